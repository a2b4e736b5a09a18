//! One list's results in one skill, as data.

use std::fmt;

use crate::language::say;
use crate::store::{Player, Record};
use crate::words::Entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Skill {
    Spelling,
    Guessing,
}

/// How one pupil has done with one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Success {
    FirstTime,
    Later,
    Missed,
    #[default]
    NotTried,
}

pub struct Report {
    pub title: String,
    pub skill: Skill,
    /// By name, and then those who have not played.
    pub pupils: Vec<Player>,
    pub played: usize,
    /// The hardest first.
    pub words: Vec<WordRow>,
}

pub struct WordRow {
    pub word: String,
    /// As the list has it, if it still does.
    pub entry: Option<Entry>,
    /// One for each pupil.
    pub results: Vec<Success>,
    /// Each with how many pupils wrote it, the commonest first.
    pub misspellings: Vec<(String, usize)>,
}

impl Skill {
    pub fn of(round: &Record) -> Skill {
        if round.spelling.is_some() { Skill::Spelling } else { Skill::Guessing }
    }
}

impl Success {
    pub const ALL: [Success; 4] =
        [Success::FirstTime, Success::Later, Success::Missed, Success::NotTried];

    /// The latest round decides whether it is missed, so Friday's test outweighs Monday's luck.
    pub(super) fn after(self, round: &Record) -> Success {
        match self {
            _ if !round.won => Success::Missed,
            Success::NotTried | Success::FirstTime if !round.is_missed() => Success::FirstTime,
            _ => Success::Later,
        }
    }
}

impl Report {
    pub fn heading(&self) -> String {
        say!("report-heading", list = &self.title, skill = self.skill.to_string())
    }

    pub fn absent(&self) -> &[Player] {
        &self.pupils[self.played..]
    }

    pub fn absent_line(&self) -> Option<String> {
        let names: Vec<String> = self.absent().iter().map(Player::title).collect();
        (!names.is_empty()).then(|| say!("report-absent", names = names.join(", ")))
    }

    /// Those that someone did not get right first time.
    pub fn missed(&self) -> impl Iterator<Item = Entry> {
        let missed = self
            .words
            .iter()
            .filter(|row| row.count(Success::Missed) + row.count(Success::Later) > 0);
        missed.filter_map(|row| row.entry.clone().or_else(|| Entry::new(&row.word, "").ok()))
    }
}

impl WordRow {
    pub fn count(&self, success: Success) -> usize {
        self.results.iter().filter(|&&result| result == success).count()
    }

    /// In thousandths, over those who tried it. Being missed weighs twice what being late does.
    pub(super) fn hardness(&self) -> Option<usize> {
        let trouble = 2 * self.count(Success::Missed) + self.count(Success::Later);
        (1000 * trouble).checked_div(self.results.len() - self.count(Success::NotTried))
    }

    pub fn tally(&self) -> String {
        let [first, later, missed, _] = Success::ALL.map(|success| self.count(success));
        say!("report-tally", missed = missed, later = later, first = first)
    }

    pub fn written(&self) -> String {
        let named = |(typed, count): &(String, usize)| match count {
            1 => typed.clone(),
            _ => format!("{typed} ×{count}"),
        };
        self.misspellings.iter().map(named).collect::<Vec<_>>().join(", ")
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Skill::Spelling => say!("spelling"),
            Skill::Guessing => say!("guessing"),
        })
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
