//! One test, or the practice on one list: pupils against words.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::rc::Rc;

use jiff::Timestamp;
use jiff::civil::Date;

use super::score::{Band, Score};
use super::trend::mean;
use crate::classroom::{Placings, Standing};
use crate::i18n::say;
use crate::id::{CohortId, ListId, TaskId};
use crate::rules::{self, Language, Skill};
use crate::store::{Player, Record, Respelling};
use crate::words::ListSettings;

#[derive(Clone, Debug, Default)]
pub struct Report {
    /// It is the task's id. Practice that had no task derives one from its list.
    pub id: TaskId,
    pub skill: Skill,
    pub title: String,
    /// It is the list's name, as the console gives it.
    pub list: String,
    pub list_id: Option<ListId>,
    pub respellings: Vec<Respelling>,
    pub language: Option<Language>,
    pub list_settings: ListSettings,
    /// What is right for each word today, by the word in small letters.
    pub answers: Rc<HashMap<String, rules::AnswerKey>>,
    /// It has the same words as their list writes them.
    pub cells: Rc<HashMap<String, String>>,
    pub date: Date,
    pub due: Option<Date>,
    pub cohort: Option<CohortId>,
    /// The Monday of the week that the plan has it in.
    pub week: Option<Date>,
    pub is_sent: bool,
    /// It is the time of the last round whose clock can be believed.
    pub latest: Option<Timestamp>,
    /// Each word has its hint, and they are in the order of the test.
    pub words: Vec<(String, String)>,
    /// They are sorted by name.
    pub rows: Vec<Row>,
    /// These pupils were set the task, and have no row although it is overdue.
    pub missing: Vec<Player>,
    /// These pupils were set the task, and still have time.
    pub awaited: Vec<Player>,
    /// These pupils were not set the test and have no row, but can be given a mark.
    pub newcomers: Vec<Player>,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub pupil: Player,
    /// There is one for each of the report's words.
    pub answers: Vec<WordResult>,
    pub resits: Vec<Score>,
    /// How far the pupil has got with practice that was set.
    pub practice: Option<Standing>,
    pub placings: Placings,
}

#[derive(Clone, Debug, Default)]
pub struct WordResult {
    pub played: Success,
    /// Whether the teacher has said that it is right.
    pub ruling: Option<bool>,
    pub misspellings: Vec<String>,
    /// Whether the word of a test was on show.
    pub was_seen: bool,
    /// Whether it has been made of tiles in Learn.
    pub was_built: bool,
}

/// How one pupil has done with one word. A test knows no "later".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Success {
    FirstTime,
    Later,
    Missed,
    #[default]
    NotTried,
}

impl Success {
    pub const ALL: [Success; 4] =
        [Success::FirstTime, Success::Later, Success::Missed, Success::NotTried];

    pub fn of_test(is_right: bool) -> Success {
        if is_right { Success::FirstTime } else { Success::Missed }
    }

    pub fn band(self) -> Band {
        match self {
            Success::FirstTime => Band::Good,
            Success::Later => Band::Middling,
            Success::Missed => Band::Poor,
            Success::NotTried => Band::Unmarked,
        }
    }

    /// In practice, the latest round decides whether it is missed.
    pub(super) fn after(self, round: &Record) -> Success {
        match self {
            _ if !round.won => Success::Missed,
            Success::NotTried | Success::FirstTime if !round.is_missed() => Success::FirstTime,
            _ => Success::Later,
        }
    }
}

impl WordResult {
    pub fn success(&self) -> Success {
        self.ruling.map_or(self.played, Success::of_test)
    }

    pub fn is_on_tiles(&self) -> bool {
        self.was_built && self.played == Success::NotTried
    }

    /// Returns the misspellings, unless the teacher has let the word pass.
    pub fn wrote(&self) -> &[String] {
        if self.ruling == Some(true) { &[] } else { &self.misspellings }
    }
}

impl Row {
    pub fn blank(pupil: Player, words: usize) -> Row {
        Row {
            pupil,
            answers: vec![WordResult::default(); words],
            resits: Vec::new(),
            practice: None,
            placings: Placings::default(),
        }
    }

    pub fn count(&self, success: Success) -> usize {
        self.answers.iter().filter(|answer| answer.success() == success).count()
    }

    pub fn is_blank(&self) -> bool {
        self.count(Success::NotTried) == self.answers.len()
    }

    pub fn score(&self) -> Score {
        Score { right: self.count(Success::FirstTime), out_of: self.answers.len() }
    }

    /// Whatever must be known to read a test's mark rightly.
    pub fn cautions(&self) -> Vec<String> {
        let unanswered = self.count(Success::NotTried);
        let seen = self.answers.iter().filter(|answer| answer.was_seen).count();
        let cautions = [
            (unanswered > 0).then(|| say!("mark-unfinished", count = unanswered)),
            (seen > 0).then(|| say!("mark-seen", count = seen)),
        ];
        cautions.into_iter().flatten().collect()
    }

    /// Returns all that goes with a test's mark.
    pub fn notes(&self) -> Vec<String> {
        let resits = self.resits.iter().map(|score| say!("mark-resit", score = score.to_string()));
        self.cautions().into_iter().chain(resits).collect()
    }

    /// Says so if the pupil has not finished, or has practised words without yet writing them.
    pub fn practice_note(&self) -> Option<String> {
        let count = self.answers.iter().filter(|answer| answer.is_on_tiles()).count();
        let notes = [
            (self.practice == Some(Standing::Begun)).then(|| say!("practice-unfinished")),
            (count > 0).then(|| say!("words-on-tiles", count = count)),
            self.placings.in_words(),
        ];
        notes.into_iter().flatten().reduce(|first, second| format!("{first}; {second}"))
    }

    pub fn mark_in_words(&self) -> String {
        match self.notes().join("; ") {
            notes if notes.is_empty() => self.score().to_string(),
            notes => format!("{} ({notes})", self.score()),
        }
    }
}

impl Report {
    pub fn is_test(&self) -> bool {
        self.skill.is_test()
    }

    pub fn heading(&self) -> String {
        say!("report-heading", list = &self.title, skill = self.skill.to_string())
    }

    /// Returns the word as a list writes it, with any other spellings.
    pub(super) fn cell_of_word(&self, place: usize) -> String {
        let (word, _) = &self.words[place];
        self.cells.get(&word.to_lowercase()).unwrap_or(word).clone()
    }

    pub fn row_of(&self, pupil: &Player) -> Option<&Row> {
        self.rows.iter().find(|row| row.pupil == *pupil)
    }

    pub fn standing_of(&self, pupil: &Player) -> Standing {
        match self.row_of(pupil) {
            None => Standing::NotBegun,
            Some(row) if self.is_test() && row.count(Success::NotTried) > 0 => Standing::Begun,
            Some(row) => row.practice.unwrap_or(Standing::Done),
        }
    }

    /// Returns the pupils who were set the task or have begun it, sorted by name.
    pub fn roll(&self) -> Vec<(Player, Standing)> {
        let pupils = self.pupils().into_iter().filter(|pupil| !pupil.is_guest());
        pupils.map(|pupil| (pupil.clone(), self.standing_of(&pupil))).collect()
    }

    /// In the markbook's cell, a star marks a caution or a note, and a dash a pupil who is missing.
    pub fn cell_of(&self, pupil: &Player) -> String {
        match self.row_of(pupil) {
            Some(row) if self.is_test() && !row.cautions().is_empty() => {
                format!("{}*", row.score().right)
            }
            Some(row) if row.practice_note().is_some() => format!("{}*", row.score().right),
            Some(row) => row.score().right.to_string(),
            None if self.missing.contains(pupil) => "–".to_owned(),
            None => String::new(),
        }
    }

    /// Returns `None` for a pupil who has nothing to do with it.
    pub fn band_of(&self, pupil: &Player) -> Option<Band> {
        match self.row_of(pupil) {
            Some(row) if row.is_blank() => Some(Band::Unmarked),
            Some(row) => Some(row.score().band()),
            None => self.missing.contains(pupil).then_some(Band::Unmarked),
        }
    }

    /// Returns the pupils who have a row or are missing, sorted by name.
    pub fn pupils(&self) -> Vec<Player> {
        let pupils =
            self.rows.iter().map(|row| &row.pupil).chain(&self.missing).chain(&self.awaited);
        let mut pupils = Vec::from_iter(pupils.cloned());
        Player::sort(&mut pupils);
        pupils
    }

    /// Leaves out every other pupil.
    pub fn of_pupils(&self, pupils: &[Player]) -> Report {
        let own =
            |all: &[Player]| all.iter().filter(|pupil| pupils.contains(pupil)).cloned().collect();
        Report {
            title: self.title.clone(),
            list: self.list.clone(),
            respellings: self.respellings.clone(),
            list_settings: self.list_settings.clone(),
            answers: self.answers.clone(),
            cells: self.cells.clone(),
            words: self.words.clone(),
            rows: self.rows.iter().filter(|row| pupils.contains(&row.pupil)).cloned().collect(),
            missing: own(&self.missing),
            awaited: own(&self.awaited),
            newcomers: own(&self.newcomers),
            ..*self
        }
    }

    /// A test that is not finished has no share, since its mark would pass for a low one.
    pub fn share_of(&self, pupil: &Player) -> Option<f32> {
        let Score { right, out_of } = self.row_of(pupil)?.score();
        (self.standing_of(pupil) == Standing::Done).then(|| right as f32 / out_of.max(1) as f32)
    }

    pub fn average(&self) -> Option<f32> {
        mean(self.rows.iter().map(|row| self.share_of(&row.pupil)))
    }

    /// The results that it can have.
    pub fn successes(&self) -> Vec<Success> {
        Success::ALL.into_iter().filter(|&each| !self.is_test() || each != Success::Later).collect()
    }

    pub fn missing_line(&self) -> Option<String> {
        let names = Vec::from_iter(self.missing.iter().map(Player::title));
        (!names.is_empty()).then(|| say!("report-absent", names = names.join(", ")))
    }

    /// A line for each mark that is more than its number.
    pub fn remarks(&self) -> Vec<String> {
        let remark = |row: &Row| {
            let is_notable = self.is_test() && !row.notes().is_empty();
            let note = is_notable.then(|| row.mark_in_words()).or_else(|| row.practice_note())?;
            Some(format!("{}: {note}", row.pupil.title()))
        };
        self.rows.iter().filter_map(remark).collect()
    }

    pub fn count(&self, word: usize, success: Success) -> usize {
        self.rows.iter().filter(|row| row.answers[word].success() == success).count()
    }

    /// Returns the words' indices. Being missed weighs twice what being late does.
    pub fn hardest_first(&self) -> Vec<usize> {
        let hardness = |word| {
            let trouble = 2 * self.count(word, Success::Missed) + self.count(word, Success::Later);
            (1000 * trouble).checked_div(self.rows.len() - self.count(word, Success::NotTried))
        };
        let hardness = Vec::from_iter((0..self.words.len()).map(hardness));
        let mut words = Vec::from_iter(0..self.words.len());
        words.sort_by_cached_key(|&word| (Reverse(hardness[word]), word));
        words
    }

    pub fn tally(&self, word: usize) -> String {
        let [first, later, missed, _] = Success::ALL.map(|success| self.count(word, success));
        if self.is_test() {
            say!("test-tally", missed = missed, right = first)
        } else {
            say!("report-tally", missed = missed, later = later, first = first)
        }
    }

    /// Returns each misspelling, with how many pupils wrote it, the commonest first.
    pub fn written(&self, word: usize) -> String {
        let mut counts = BTreeMap::<&str, usize>::new();
        for typed in self.rows.iter().flat_map(|row| row.answers[word].wrote()) {
            *counts.entry(typed).or_default() += 1;
        }
        let mut ranked = Vec::from_iter(counts);
        ranked.sort_by_cached_key(|&(typed, count)| (Reverse(count), typed));
        let named = |(typed, count): (&str, usize)| match count {
            1 => typed.to_owned(),
            _ => format!("{typed} ×{count}"),
        };
        Vec::from_iter(ranked.into_iter().map(named)).join(", ")
    }
}

impl fmt::Display for WordResult {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let success =
            if self.is_on_tiles() { say!("result-on-tiles") } else { self.success().to_string() };
        f.write_str(&if self.was_seen { say!("answer-seen", result = success) } else { success })
    }
}

impl fmt::Display for Success {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Success::FirstTime => say!("result-first-time"),
            Success::Later => say!("result-later"),
            Success::Missed => say!("result-missed"),
            Success::NotTried => say!("result-not-tried"),
        })
    }
}
