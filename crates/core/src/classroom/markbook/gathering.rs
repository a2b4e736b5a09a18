//! Turns a task and its rounds into a report. Every column of the markbook is made here.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

use super::report::{Report, Row, Success, WordResult};
use super::score::Score;
use super::teacher_marks::TeacherMarks;
use crate::classroom::archive::Filed;
use crate::classroom::standing::Standing;
use crate::classroom::{Placings, tasks};
use crate::id::PlayerId;
use crate::library::Stock;
use crate::rules::{self, Capitals, LARGEST_WHOLE_TEST, Skill, Step};
use crate::store::{
    Books, KeptList, Player, Record, Respelling, Task, TaskOrigin, When, list_title,
};
use crate::text;
use crate::words::packs::BuiltIn;
use crate::words::{WordList, guess_language, word_in};

const LONGEST_SHOWN: usize = 60;

pub struct Gatherer<'a> {
    books: &'a Books,
    marks: TeacherMarks<'a>,
    today: Date,
    /// They are sorted by name, with Guest last.
    pub pupils: Vec<Player>,
}

impl Gatherer<'_> {
    pub fn new(books: &Books, today: Date) -> Gatherer<'_> {
        let mut pupils = books.class.present();
        pupils.push(Player::default());
        Gatherer { books, marks: TeacherMarks::new(books), today, pupils }
    }

    /// The rounds are all of this `skill`, and in the order of their arrival.
    pub fn report(&self, task: &Task, skill: Skill, rounds: &[&Filed]) -> Report {
        let roster = &self.books.class;
        let mut report = without_rows(task, skill);
        let kept = task.list_id.and_then(|id| self.books.library.list(id));
        let played = rounds.first().map(|round| round.record.list.clone());
        report.list = played.or(kept.map(KeptList::name)).unwrap_or(report.list);

        let is_own = skill == task.mode.skill();
        let expected = tasks::expected(task, roster);
        let mut by_pupil = place_rounds(&mut report, task, rounds);
        // Each pupil is asked other words, and none of them is a mark.
        if task.mode.adapts() {
            report.words.clear();
        }
        for pupil in &self.pupils {
            let own = by_pupil.remove(&pupil.id).unwrap_or_default();
            let mut row = Row::blank(pupil.clone(), report.words.len());
            let is_here = if report.is_test() {
                mark(&mut row, own, &report);
                self.marks.lay_over(&mut row, &report);
                !row.is_blank()
            } else {
                let records = Vec::from_iter(own.iter().map(|(_, round)| &round.record));
                let level = roster.preferences_of(pupil).support().level;
                row.practice = (is_own && task.origin != TaskOrigin::Menu)
                    .then(|| Standing::in_practice(task, &records, level));
                if task.mode.adapts() {
                    row.placings = Placings::of(&records);
                } else {
                    practise(&mut row, own);
                }
                !records.is_empty()
            };
            if is_here {
                report.rows.push(row);
            } else if is_own && expected.contains(&pupil.id) {
                report.missing.push(pupil.clone());
            } else if is_own && !pupil.is_guest() && tasks::is_open_to(task, pupil, roster) {
                report.newcomers.push(pupil.clone());
            }
        }
        if task.due >= Some(self.today) || (task.unsent && report.rows.is_empty()) {
            report.awaited = std::mem::take(&mut report.missing);
        }
        report
    }
}

/// Other work on a task's words, such as learning the missed ones, begins with no words.
fn without_rows(task: &Task, skill: Skill) -> Report {
    let entries = task.entries.iter().filter(|_| skill == task.mode.skill());
    let cells = task.entries.iter().map(|(cell, _)| (word_in(cell).to_lowercase(), cell.clone()));
    Report {
        id: task.id,
        skill,
        title: text::clean(&task.title),
        list: task.list.clone(),
        list_id: task.list_id,
        respellings: task.respellings.clone(),
        language: task.language(),
        list_settings: task.list_settings.clone(),
        date: task.date,
        cohort: task.cohort,
        week: task.week.filter(|_| skill == task.mode.skill()),
        due: task.due,
        is_sent: !task.unsent,
        words: entries.map(|(cell, hint)| (shown(word_in(cell)), hint.clone())).collect(),
        cells: Rc::new(cells.collect()),
        answers: task
            .words()
            .ok()
            .filter(|_| !task.mode.adapts())
            .map(|list| answers_of(&list))
            .unwrap_or_default()
            .into(),
        ..Report::default()
    }
}

/// Makes up a task for practice that had none, or whose task has been lost. Of a long list it has only
/// the words that someone has tried.
pub fn stand_in(rounds: &[&Filed], stock: &Stock, now: Timestamp) -> Task {
    let Filed { record, list: key, .. } = rounds[0];
    let tried = HashSet::<&str>::from_iter(rounds.iter().map(|round| round.record.word.as_str()));
    let task = match stock.words(key) {
        Some(list) => {
            let is_whole = record.task.is_none() && list.entries().len() <= LARGEST_WHOLE_TEST;
            let is_shown =
                |&index: &usize| is_whole || tried.contains(list.entries()[index].word());
            Task::on(&list, (0..list.entries().len()).filter(is_shown))
        }
        None => {
            let language =
                guess_language::of_words(rounds.iter().map(|round| round.record.word.as_str()));
            Task {
                language: language.map(|language| language.code().to_owned()),
                ..Task::default()
            }
        }
    };
    as_played(
        Task { mode: record.mode(), list_id: record.list_id, origin: TaskOrigin::Menu, ..task },
        rounds,
        now,
    )
}

/// What nobody set goes by its list's name. A test is dated by its first round, and practice by its last.
pub fn as_played(task: Task, rounds: &[&Filed], now: Timestamp) -> Task {
    let Some(Filed { record, .. }) = rounds.first() else { return task };
    let time = if task.mode.is_test() {
        // A guess from the rounds beside it would differ between devices.
        rounds.iter().filter_map(|round| round.record.when(now)).map(When::time).min()
    } else {
        rounds.iter().map(|round| round.when.time()).max()
    };
    Task {
        title: BuiltIn::named(&record.list)
            .map_or_else(|| list_title(&record.list), BuiltIn::title),
        date: Offset::UTC.to_datetime(time.unwrap_or(now)).date(),
        ..task
    }
}

fn answers_of(list: &WordList) -> HashMap<String, rules::AnswerKey> {
    let entries = list.entries().iter().enumerate();
    entries.map(|(index, entry)| (entry.word().to_lowercase(), list.answer(index))).collect()
}

/// Returns each pupil's rounds, with their words' places. A word that the report lacks is added to it.
fn place_rounds<'a>(
    report: &mut Report,
    task: &Task,
    rounds: &[&'a Filed],
) -> HashMap<PlayerId, Vec<(usize, &'a Filed)>> {
    let words = report.words.iter().map(|(word, _)| word.to_lowercase());
    let mut places: HashMap<String, usize> = words.zip(0..).collect();
    let in_order =
        if report.is_test() && task.origin != TaskOrigin::Menu { report.words.len() } else { 0 };
    let mut by_pupil = HashMap::<_, Vec<_>>::new();
    for &round in rounds {
        let step = round.record.task;
        let word = step
            .map_or(&*round.record.word, |_| Respelling::apply(&task.respellings, round.asked()));
        // It may have been corrected on a device whose export has yet to come.
        let by_number = step
            .and_then(|step| (step.number as usize).checked_sub(1))
            .filter(|&place| place < in_order);
        let place = places.get(&word.to_lowercase()).copied().or(by_number).unwrap_or_else(|| {
            places.insert(word.to_lowercase(), report.words.len());
            report.words.push((shown(word), String::new()));
            report.words.len() - 1
        });
        by_pupil.entry(round.player).or_default().push((place, round));
        if let When::Recorded(time) = round.when {
            report.latest = report.latest.max(Some(time));
        }
    }
    by_pupil
}

fn practise(row: &mut Row, mut rounds: Vec<(usize, &Filed)>) {
    rounds.sort_by_cached_key(|(_, round)| round.when.time());
    for (word, Filed { record, .. }) in rounds {
        let answer = &mut row.answers[word];
        if record.is_of_tiles() {
            answer.was_built = true;
        } else {
            answer.played = answer.played.after(record);
        }
        // Jumbled letters can only be put in the wrong order, which says little.
        if record.spelling.as_ref().is_none_or(|spelling| spelling.step != Step::Build) {
            note_misspellings(answer, record, record.misses);
        }
    }
}

/// A word's first answer is its mark, so a sitting that was cut short is completed by the next.
fn mark(row: &mut Row, mut rounds: Vec<(usize, &Filed)>, report: &Report) {
    // Only the rounds themselves decide, so that every device gives the same mark.
    rounds.sort_by_cached_key(|(_, Filed { record, .. })| {
        let step = record.task.map(|step| (step.number, step.sitting));
        (record.resit, record.received.unwrap_or(record.time), record.time, step)
    });
    let mut sittings: Vec<(Option<u32>, Score)> = Vec::new();
    for (word, round) in rounds {
        let record = &round.record;
        let is_right = is_right(round, &report.words[word].0, report);
        let answer = &mut row.answers[word];
        if answer.played == Success::NotTried {
            answer.played = Success::of_test(is_right);
            answer.was_seen = record.spelling.as_ref().is_some_and(|spelling| spelling.seen);
            note_misspellings(answer, record, usize::from(!is_right));
        }
        let sitting = record.task.map(|step| step.sitting);
        let place = sittings.iter().position(|&(own, _)| own == sitting).unwrap_or_else(|| {
            sittings.push((sitting, Score::default()));
            sittings.len() - 1
        });
        sittings[place].1.right += usize::from(is_right);
        sittings[place].1.out_of += 1;
    }
    row.resits = sittings.into_iter().skip(1).map(|(_, score)| score).collect();
}

/// The answer to a word that has been corrected is marked afresh, so a mark can move either way.
fn is_right(round: &Filed, word: &str, report: &Report) -> bool {
    let strict = rules::AnswerKey::new([word], report.language, Capitals::Count);
    let right = report.answers.get(&word.to_lowercase()).unwrap_or(&strict);
    let is_spelled = round.record.tries().first().is_some_and(|typed| right.accepts(typed));
    let respelling = Respelling::find(&report.respellings, round.asked());
    is_spelled || (!round.record.is_missed() && respelling.is_none_or(|each| each.keeps_marks))
}

fn note_misspellings(answer: &mut WordResult, round: &Record, wrong_tries: usize) {
    for typed in round.tries().iter().take(wrong_tries) {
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
