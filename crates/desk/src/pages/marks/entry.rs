//! Entering a paper test, or correcting a mark, by typing each pupil's wrong words.

use std::collections::{BTreeMap, BTreeSet};

use banana_core::classroom::Tasks;
use banana_core::classroom::markbook::{Report, Row, Success};
use banana_core::i18n::desk::say;
use banana_core::store::{Choice, Player, Purpose, Ruling};
use banana_core::text;
use maud::html;

use crate::html::marks::report_address;
use crate::html::{Page, dates, scrolling};
use crate::visit::{Outcome, Refusal, Reply, Visit};

const ALL_RIGHT: &str = "0";

fn test_of(visit: &Visit) -> Outcome<Report> {
    visit.tasks()?;
    visit.chosen_marks()?.reports.into_iter().find(Report::is_test).ok_or_else(Refusal::gone)
}

fn pupils_of(test: &Report) -> Vec<Player> {
    test.pupils().into_iter().chain(test.newcomers.iter().cloned()).collect()
}

/// A word that was not answered is among them, since it earned no mark.
fn wrong_numbers(row: &Row) -> String {
    let wrong =
        (1..).zip(&row.answers).filter(|(_, answer)| answer.success() != Success::FirstTime);
    let numbers = Vec::from_iter(wrong.map(|(number, _): (usize, _)| number.to_string()));
    if numbers.is_empty() { ALL_RIGHT.to_owned() } else { numbers.join(" ") }
}

pub fn show(visit: &Visit) -> Outcome {
    let test = test_of(visit)?;
    let form = visit.form("mark");
    let table = html! {
        table.entry data-words=(test.words.len()) {
            thead {
                tr {
                    @for name in [say!("column-pupil"), say!("wrong-words"), say!("column-mark"), say!("misspellings")] { th scope="col" { (name) } }
                }
            }
            tbody {
                @for (place, pupil) in pupils_of(&test).iter().enumerate() {
                    @let row = test.row_of(pupil);
                    @let (name, before) = (pupil.id.to_string(), row.map(wrong_numbers).unwrap_or_default());
                    tr {
                        th scope="row" { label for=(name) { (pupil.title()) } }
                        td {
                            input id=(name) name=(name) value=(form.value(&name, &before)) size="14" autocomplete="off" autofocus[place == 0];
                            input type="hidden" name={ "was" (name) } value=(before);
                        }
                        td.mark { (row.map(Row::mark_in_words).unwrap_or_default()) }
                        td.quiet { @for answer in row.iter().flat_map(|row| &row.answers) { @for typed in &answer.misspellings { (typed) " " } } }
                    }
                }
            }
        }
    };
    let body = html! {
        div.card {
            p { (say!("marks-how")) }
            ol.words { @for (word, _) in &test.words { li { (word) } } }
        }
        (form.around(html! { (scrolling(&say!("marks-enter"), table)) div.bar { button.main { (say!("save-marks")) } } }))
    };
    Page::new(say!("marks-enter"), body)
        .about(format!("{} · {}", test.title, dates::long(test.date)))
        .reply()
}

/// A word may be given by its number, or be written out.
fn wrong_places(typed: &str, test: &Report) -> Result<BTreeSet<usize>, String> {
    let place_of = |piece: &str| {
        let by_number =
            piece.parse::<usize>().ok().filter(|number| (1..=test.words.len()).contains(number));
        let by_word =
            || test.words.iter().position(|(word, _)| text::folded(word) == text::folded(piece));
        by_number.map(|number| number - 1).or_else(by_word).ok_or_else(|| {
            say!("no-such-word", word = text::excerpt(piece, 40), count = test.words.len())
        })
    };
    let pieces =
        typed.split([' ', ',', ';', '.']).filter(|piece| !piece.is_empty() && typed != ALL_RIGHT);
    pieces.map(place_of).collect()
}

/// It has only the verdicts that differ from what was played, so a correction still moves the rest.
fn verdicts(typed: &str, pupil: &Player, test: &Report) -> Result<BTreeMap<String, bool>, String> {
    let wrong =
        wrong_places(typed, test).map_err(|reason| format!("{}: {reason}", pupil.title()))?;
    let played = |place: usize| test.row_of(pupil).map(|row| row.answers[place].played);
    let verdicts = test.words.iter().enumerate().filter(|_| !typed.is_empty()).filter_map(
        |(place, (word, _))| {
            let is_right = !wrong.contains(&place);
            (played(place) != Some(Success::of_test(is_right))).then(|| (word.clone(), is_right))
        },
    );
    Ok(verdicts.collect())
}

pub fn act(visit: &Visit) -> Outcome {
    let test = test_of(visit)?;
    let mut rulings = Vec::new();
    for pupil in pupils_of(&test) {
        let typed = visit.text(&pupil.id.to_string()).trim();
        if typed != visit.text(&format!("was{}", pupil.id)) {
            let words = verdicts(typed, &pupil, &test)?;
            rulings.push(Ruling {
                test: test.id,
                pupil: pupil.id,
                time: visit.now.time,
                words,
                ..Ruling::default()
            });
        }
    }
    if !rulings.is_empty() {
        let tasks = Tasks::new(visit.store);
        let saved = visit.store.transact(Purpose::Tasks, |_| {
            visit.store.choose(Choice::BackupDue(true));
            tasks.note_sent(&[test.id])?;
            rulings.into_iter().try_for_each(|ruling| tasks.rule(ruling))
        });
        visit.saved(Purpose::Tasks, saved)?;
        visit.tell(say!("saved"));
    }
    Ok(Reply::Go(report_address(visit, [&test])))
}
