//! The words that are still wrong and those that are learned, across any number of weeks.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::report::{Report, Success};
use crate::id::PlayerId;
use crate::rules::Skill;
use crate::store::Player;

#[derive(Default)]
pub struct Missed {
    pub word: String,
    /// It is the word as a list writes it, with any other spellings.
    pub cell: String,
    pub hint: String,
    /// Each pupil who still has it wrong is here, with the surest skill in which they missed it.
    pupils: HashMap<PlayerId, Skill>,
    times: usize,
    /// The place of the last report in which it was missed.
    latest: usize,
}

/// The worst first. The reports are by date.
///
/// A word that was missed in a test stays wrong until a later test has it right. Practice does not
/// clear it, since that may follow straight after the answer was shown.
pub fn still_wrong(reports: &[Report]) -> Vec<Missed> {
    let mut words = BTreeMap::<String, Missed>::new();
    for (latest, report) in reports.iter().enumerate() {
        for (place, (word, hint)) in report.words.iter().enumerate() {
            let missed = words.entry(word.to_lowercase()).or_default();
            missed.word.clone_from(word);
            missed.cell = report.cell_of_word(place);
            if !hint.is_empty() {
                missed.hint.clone_from(hint);
            }
            for row in &report.rows {
                let earlier = missed.pupils.get(&row.pupil.id).copied();
                match row.answers[place].success() {
                    Success::Missed => {
                        missed.times += 1;
                        missed.latest = latest;
                        missed
                            .pupils
                            .insert(row.pupil.id, earlier.unwrap_or_default().max(report.skill));
                    }
                    Success::FirstTime if earlier <= Some(report.skill) => {
                        missed.pupils.remove(&row.pupil.id);
                    }
                    Success::FirstTime | Success::Later | Success::NotTried => {}
                }
            }
        }
    }
    let wrong = words.into_values().filter(|missed| !missed.pupils.is_empty());
    let mut wrong = Vec::from_iter(wrong);
    wrong.sort_by_cached_key(|missed| {
        (Reverse((missed.pupils.len(), missed.times, missed.latest)), missed.word.to_lowercase())
    });
    wrong
}

/// Returns, in small letters, each word that the pupil has written rightly at the first try and
/// does not still have wrong.
pub fn learned(reports: &[Report], pupil: &Player) -> BTreeSet<String> {
    let mut missed_in = HashMap::<String, Skill>::new();
    let mut words = BTreeSet::new();
    for report in reports.iter().filter(|report| report.skill.is_written()) {
        let answers = report.row_of(pupil).into_iter().flat_map(|row| &row.answers);
        for (answer, (word, _)) in answers.zip(&report.words) {
            let word = word.to_lowercase();
            let earlier = missed_in.get(&word).copied();
            match answer.success() {
                Success::Missed => {
                    words.remove(&word);
                    missed_in.insert(word, earlier.unwrap_or_default().max(report.skill));
                }
                Success::FirstTime if earlier <= Some(report.skill) => {
                    missed_in.remove(&word);
                    words.insert(word);
                }
                Success::FirstTime | Success::Later | Success::NotTried => {}
            }
        }
    }
    words
}
