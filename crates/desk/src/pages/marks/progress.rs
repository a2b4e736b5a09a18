//! One page for the head: every class's and group's trend, and how many of its year's words it knows.

use std::collections::{BTreeMap, BTreeSet};

use banana_core::classroom::markbook::{Markbook, learned, mean};
use banana_core::i18n::Locales;
use banana_core::i18n::desk::say;
use banana_core::rules::Skill;
use banana_core::store::{Cohort, Player};
use banana_core::words::course::{WEEKS, Week};
use jiff::civil::Date;
use maud::{Markup, html};

use crate::address::{Address, Route};
use crate::html::charts::{self, Line};
use crate::html::{Page, percent, scrolling};
use crate::visit::{Outcome, Visit};

pub fn show(visit: &Visit) -> Outcome {
    let book = visit.whole_markbook()?.so_far();
    let form = visit.filter();
    let body = html! {
        (form.around(html! { (visit.period_field(&form)) button { (say!("apply")) } }))
        @for class in visit.classes() { (section(visit, class, &book.of_cohort(class.id))) }
    };
    let actions = html! { button type="button" data-print-now { (say!("print")) } };
    Page::new(say!("progress"), body)
        .about(super::files::as_of_today(visit))
        .actions(actions)
        .reply()
}

/// Unless she has chosen, it is the stage that most of the class's work is from.
fn stage_of(class: &Cohort, book: &Markbook) -> Option<usize> {
    let mut counts = BTreeMap::<usize, usize>::new();
    for report in &book.reports {
        if let Some(week) = Week::named(&report.list) {
            *counts.entry(week.stage).or_default() += report.pupils().len();
        }
    }
    class.stage.or(counts.into_iter().max_by_key(|&(_, count)| count).map(|(stage, _)| stage))
}

fn key_words(stage: usize) -> BTreeSet<String> {
    let weeks = WEEKS.iter().filter(|week| week.stage == stage && week.is_of_key_words());
    weeks
        .flat_map(|week| week.sentences(Locales::current().english))
        .map(|sentence| sentence.word.to_lowercase())
        .collect()
}

/// Returns the average of each week's tests.
fn weekly(book: &Markbook, mondays: &[Date]) -> Vec<Option<f32>> {
    let columns = book.columns(Skill::Test);
    let of_week = |monday: &Date| {
        let own = columns.iter().filter(|column| column.monday == *monday);
        mean(own.flat_map(|column| book.pupils.iter().map(|pupil| column.share_of(pupil))))
    };
    mondays.iter().map(of_week).collect()
}

fn section(visit: &Visit, class: &Cohort, book: &Markbook) -> Markup {
    let mut mondays = Vec::from_iter(book.columns(Skill::Test).iter().map(|column| column.monday));
    mondays.dedup();
    let cohorts = [vec![class.clone()], visit.roster().groups(class.id)].concat();
    let line = |cohort: &Cohort| Line {
        name: cohort.title(),
        shares: weekly(&book.of_cohort(cohort.id), &mondays),
    };
    let lines = Vec::from_iter(cohorts.iter().map(line));
    let stage = stage_of(class, book);
    let words = stage.map(key_words).unwrap_or_default();
    let share_of = |pupil: &Player| {
        let known = learned(&book.reports, pupil).intersection(&words).count();
        (pupil.id, (!words.is_empty()).then(|| known as f32 / words.len() as f32))
    };
    let known = BTreeMap::from_iter(book.pupils.iter().map(share_of));
    let heads = [
        say!("role-group"),
        say!("pupils"),
        say!("average"),
        say!("trend"),
        say!("key-words-known"),
    ];
    let table = html! {
        table {
            thead { tr { @for head in heads { th scope="col" { (head) } } } }
            tbody {
                @for (cohort, line) in cohorts.iter().zip(&lines) {
                    @let pupils = visit.roster().pupils_in(cohort.id);
                    @let share = mean(pupils.iter().map(|pupil| known.get(&pupil.id).copied().flatten()));
                    tr {
                        th scope="row" { (line.name) }
                        td { (pupils.len()) }
                        td.mark { (percent(mean(line.shares.clone()))) }
                        td { (charts::trend(&line.shares)) }
                        td { @if let Some(value) = share { progress value=(value) aria-label=(line.name) {} " " (percent(share)) } }
                    }
                }
            }
        }
    };
    html! {
        section.card {
            h2 { (class.title()) }
            @if lines[0].shares.iter().flatten().count() > 0 {
                (charts::lines(&say!("marks-over-time"), &mondays, &lines))
            } @else {
                p.quiet { (say!("no-marks-yet")) }
            }
            (scrolling(&class.title(), table))
            p.quiet {
                @match stage {
                    Some(stage) => (say!("key-words-advice", count = words.len(), stage = stage)),
                    None => a href=(Address::from(Route::Classes).with("class", class.id)) { (say!("choose-stage")) },
                }
            }
        }
    }
}
