//! Turns the rounds of one test, or of one list's practice, into a report.

use std::collections::{HashMap, HashSet};

use jiff::tz::Offset;

use super::report::{Answer, Report, Row, Score, Success};
use crate::classroom::archive::Filed;
use crate::library::{Library, ListKey};
use crate::rules::{self, Capitals, Mode, Step};
use crate::sorting::Sorting;
use crate::store::{Player, Record, Task, When, list_title};
use crate::text;
use crate::words::packs::BuiltIn;
use crate::words::{WordList, guess_language, word_in};

/// Of a longer list, only the words that someone has tried are shown.
const LONGEST_WHOLE_LIST: usize = 40;
const LONGEST_SHOWN: usize = 60;

/// With no rows yet. Other work on a task's words, such as learning the missed ones, has no words either.
pub fn for_task(task: &Task, mode: Mode) -> Report {
    let entries = task.entries.iter().filter(|_| mode == task.mode.skill());
    Report {
        id: task.id,
        mode,
        title: text::clean(&task.title),
        list: task.list.clone(),
        list_id: task.list_id,
        revision: task.revision,
        language: task.language(),
        treatment: task.treatment.clone(),
        date: task.date,
        words: entries.map(|(cell, hint)| (shown(word_in(cell)), hint.clone())).collect(),
        cells: task
            .entries
            .iter()
            .map(|(cell, _)| (word_in(cell).to_lowercase(), cell.clone()))
            .collect(),
        answers: task.words().map(|list| answers_of(&list)).unwrap_or_default(),
        ..Report::default()
    }
}

/// For rounds that had no task. A test is dated by its first round, and practice by its last.
pub fn for_list(rounds: &[&Filed], library: &Library) -> Report {
    let Filed { record, list: key, .. } = rounds[0];
    let list = library.reopen(key);
    let entries = list.as_ref().map_or(&[][..], WordList::entries);
    let tried = HashSet::<&str>::from_iter(rounds.iter().map(|round| round.record.word.as_str()));
    let shown = entries
        .iter()
        .filter(|entry| entries.len() <= LONGEST_WHOLE_LIST || tried.contains(entry.word()));
    let times = rounds.iter().map(|round| round.when.time());
    let time = if record.mode() == Mode::Test { times.min() } else { times.max() };
    let kept = match key {
        ListKey::Kept(id) => library.catalogue().list(*id).cloned(),
        ListKey::Named(_) => None,
    };
    Report {
        mode: record.mode().skill(),
        title: BuiltIn::named(&record.list)
            .map_or_else(|| list_title(&record.list), BuiltIn::title),
        list: record.list.clone(),
        list_id: record.list_id,
        revision: kept.map_or(0, |kept| kept.revision),
        language: list.as_ref().map_or_else(
            || guess_language::of_words(rounds.iter().map(|round| round.record.word.as_str())),
            WordList::spoken_language,
        ),
        treatment: list.as_ref().map(|list| list.treatment.clone()).unwrap_or_default(),
        date: Offset::UTC.to_datetime(time.unwrap_or_default()).date(),
        cells: shown
            .clone()
            .map(|entry| (entry.word().to_lowercase(), entry.cells()[0].to_owned()))
            .collect(),
        words: shown.map(|entry| (entry.word().to_owned(), entry.cells()[1].to_owned())).collect(),
        answers: list.iter().filter(|_| record.mode() == Mode::Test).flat_map(answers_of).collect(),
        ..Report::default()
    }
}

fn answers_of(list: &WordList) -> HashMap<String, rules::Answer> {
    let entries = list.entries().iter().enumerate();
    entries.map(|(index, entry)| (entry.word().to_lowercase(), list.answer(index))).collect()
}

/// Gives a row to each of `class` who has a round. The rounds are in the order of their arrival.
pub fn add_rounds(report: &mut Report, rounds: &[&Filed], class: &[Player]) {
    let words = report.words.iter().map(|(word, _)| word.to_lowercase());
    let mut places: HashMap<String, usize> = words.zip(0..).collect();
    let mut by_pupil = HashMap::<_, Vec<(usize, &Filed)>>::new();
    for &round in rounds {
        let place = *places.entry(round.record.word.to_lowercase()).or_insert_with(|| {
            report.words.push((shown(&round.record.word), String::new()));
            report.words.len() - 1
        });
        by_pupil.entry(round.player).or_default().push((place, round));
        if let When::Recorded(time) = round.when {
            report.latest = report.latest.max(Some(time));
        }
    }
    for pupil in class {
        let Some(mut own) = by_pupil.remove(&pupil.id) else { continue };
        // A clock that cannot be believed must not make a resit the first sitting.
        if !report.is_test() || own.iter().all(|(_, round)| matches!(round.when, When::Recorded(_)))
        {
            own.order_by(|(_, round)| round.when.time());
        }
        let mut row = Row::blank(pupil.clone(), report.words.len());
        if report.is_test() {
            mark(&mut row, &own, report);
        } else {
            for (word, Filed { record, .. }) in own {
                let answer = &mut row.answers[word];
                if record.is_of_tiles() {
                    answer.was_built = true;
                } else {
                    answer.played = answer.played.after(record);
                }
                // Jumbled letters can only be put in the wrong order, which says little.
                if record.spelling.as_ref().is_none_or(|spelling| spelling.step != Step::Build) {
                    note_misspellings(answer, record);
                }
            }
        }
        report.rows.push(row);
    }
}

/// A word's first answer is its mark, so a sitting that was cut short is completed by the next.
fn mark(row: &mut Row, rounds: &[(usize, &Filed)], report: &Report) {
    let mut times_asked = vec![0; report.words.len()];
    let mut sittings: Vec<(u32, Score)> = Vec::new();
    for &(word, Filed { record, .. }) in rounds {
        // The child may have been right, and the list wrong until it was corrected.
        let strict = rules::Answer::new([record.word.as_str()], report.language, Capitals::Count);
        let right = report.answers.get(&record.word.to_lowercase()).unwrap_or(&strict);
        let is_spelled = |typed: &String| right.accepts(typed);
        let is_right = !record.is_missed() || record.tries().first().is_some_and(is_spelled);
        let answer = &mut row.answers[word];
        if answer.played == Success::NotTried {
            answer.played = Success::of_test(is_right);
            answer.was_seen = record.spelling.as_ref().is_some_and(|spelling| spelling.seen);
            if !is_right {
                note_misspellings(answer, record);
            }
        }
        let sitting = record.task.map_or(times_asked[word], |step| step.sitting);
        times_asked[word] += 1;
        let place = sittings.iter().position(|&(own, _)| own == sitting).unwrap_or_else(|| {
            sittings.push((sitting, Score::default()));
            sittings.len() - 1
        });
        sittings[place].1.right += usize::from(is_right);
        sittings[place].1.out_of += 1;
    }
    row.resits = sittings.into_iter().skip(1).map(|(_, score)| score).collect();
}

fn note_misspellings(answer: &mut Answer, round: &Record) {
    for typed in round.tries().iter().take(round.misses) {
        // Where a capital was the only slip, the capitals are what there is to see.
        let is_of_capitals = typed.to_lowercase() == round.word.to_lowercase();
        let typed = if is_of_capitals { shown(typed) } else { shown(typed).to_lowercase() };
        if !answer.misspellings.contains(&typed) {
            answer.misspellings.push(typed);
        }
    }
}

fn shown(text: &str) -> String {
    text::excerpt(&text::clean(text), LONGEST_SHOWN)
}
