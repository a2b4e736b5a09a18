//! The teaching, held to the real dictionary and the whole course.

mod course;
mod exercises;
mod placement;
mod slips;
mod tiles;

use crate::i18n::{English, Locales};
use crate::words::WordList;
use crate::words::course::{WEEKS, Week};
use crate::words::packs::BuiltIn;

/// Runs a check on each week in both spellings, and fails with all that it finds.
fn assert_of_every_week(faults_of: impl Fn(&'static Week, &WordList) -> Vec<String>) {
    let mut faults = Vec::new();
    for english in [English::American, English::British] {
        Locales::change(|locales| locales.english = english);
        for week in WEEKS.iter() {
            let own = faults_of(week, &BuiltIn::Week(week).list());
            faults.extend(
                own.into_iter().map(|fault| format!("{}.{} {fault}", week.stage, week.number)),
            );
        }
    }
    faults.sort();
    faults.dedup();
    assert_eq!(faults, [""; 0]);
}

fn week_about(topic: &str) -> WordList {
    BuiltIn::Week(WEEKS.iter().find(|week| week.topic() == topic).expect(topic)).list()
}
