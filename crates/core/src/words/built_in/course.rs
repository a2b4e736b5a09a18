//! The course: six stages of 36 weekly lists. assets/course has them.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::i18n::{English, say};
use crate::words::lexicon::sentence::{self, Sentence};
use crate::words::{Entry, WordList};

pub const WEEKS_A_STAGE: usize = 36;
pub const WORDS_A_WEEK: usize = 10;
/// The first stage is for children of this age.
pub const YOUNGEST_AGE: usize = 5;

macro_rules! stages {
    ($($number:literal)*) => {
        [$(include_str!(concat!("../../../assets/course/stage", $number, ".txt"))),*]
    };
}

pub static STAGES: [&str; 6] = stages!(1 2 3 4 5 6);

pub static WEEKS: LazyLock<Vec<Week>> = LazyLock::new(|| {
    let weeks_of = |(stage, text): (usize, &'static str)| {
        let texts = text.split('#').skip(1);
        (1..).zip(texts).map(move |(number, text)| Week {
            stage,
            number,
            name: format!("stage{stage}-week{number}"),
            text,
        })
    };
    (1..).zip(STAGES).flat_map(weeks_of).collect()
});

const DICTATION: &str = "> ";

/// It has each word in small letters, in both spellings.
static PLACES: LazyLock<HashMap<String, usize>> = LazyLock::new(|| {
    let in_order = |english| WEEKS.iter().flat_map(move |week| week.sentences(english)).zip(0..);
    let both = [English::American, English::British].into_iter().flat_map(in_order);
    both.map(|(sentence, place)| (sentence.word.to_lowercase(), place)).collect()
});

/// Returns where a word stands among all the course's, from 0.
pub fn place_of(word: &str) -> Option<usize> {
    PLACES.get(&word.to_lowercase()).copied()
}

#[derive(Debug, PartialEq, Eq)]
pub struct Week {
    /// Stages and weeks count from 1.
    pub stage: usize,
    pub number: usize,
    pub name: String,
    /// It begins with `Title | pattern | rule | mistakes`, and then has a line for each word, and one to dictate.
    text: &'static str,
}

impl Week {
    pub fn named(name: &str) -> Option<&'static Week> {
        name.get(..5).filter(|start| start.eq_ignore_ascii_case("stage"))?;
        WEEKS.iter().find(|week| week.name.eq_ignore_ascii_case(name))
    }

    /// Returns the week whose words these are. A task that an earlier release set may have others.
    pub fn of_list(list: &WordList) -> Option<&'static Week> {
        let week = Week::named(list.label.as_ref().map_or(list.name(), |label| &label.name))?;
        let is_own = |entry: &Entry| {
            place_of(entry.word()).is_some_and(|place| place / WORDS_A_WEEK == week.index())
        };
        list.entries().iter().all(is_own).then_some(week)
    }

    /// It is the week's place in [`WEEKS`].
    pub fn index(&self) -> usize {
        (self.stage - 1) * WEEKS_A_STAGE + self.number - 1
    }

    pub fn before(&self) -> Option<&'static Week> {
        WEEKS.get(self.index().checked_sub(1)?)
    }

    fn heading(&self, place: usize) -> &'static str {
        self.text
            .lines()
            .next()
            .and_then(|line| line.split('|').nth(place))
            .unwrap_or_default()
            .trim()
    }

    pub fn title(&self) -> String {
        say!("week-title", stage = self.stage, week = self.number, topic = self.topic())
    }

    pub fn short_title(&self) -> String {
        say!("week-name", stage = self.stage, week = self.number)
    }

    /// A child is shown this in place of the stage, whose number would say how old its readers are.
    pub fn land(&self) -> String {
        match self.stage {
            1 => say!("land-jungle"),
            2 => say!("land-beach"),
            3 => say!("land-desert"),
            4 => say!("land-forest"),
            5 => say!("land-snow"),
            _ => say!("land-moon"),
        }
    }

    pub fn title_on_map(&self) -> String {
        format!("{} {}", self.land(), self.number)
    }

    pub fn topic(&self) -> &'static str {
        self.heading(0)
    }

    /// Whether its words are a year's statutory or common ones, and follow no one pattern.
    pub fn is_of_key_words(&self) -> bool {
        self.topic().starts_with("Tricky words")
    }

    /// A review week has none, since each of its words has a tricky part of its own.
    pub fn pattern(&self) -> &'static str {
        self.heading(1)
    }

    pub fn rule(&self) -> &'static str {
        self.heading(2)
    }

    /// Each has some of the pattern's letters, and what children write for them. It is written `dge>j`.
    pub fn mistakes(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.heading(3).split_whitespace().filter_map(|mistake| mistake.split_once('>'))
    }

    /// It has only words that have been taught by then. The first weeks have too few for one.
    pub fn dictation(&self, english: English) -> Option<String> {
        let line = self.text.lines().find_map(|line| line.strip_prefix(DICTATION))?;
        Some(sentence::spelled(line, english))
    }

    pub fn lines(&self) -> impl Iterator<Item = &'static str> {
        sentence::lines(self.text).skip(1).filter(|line| !line.starts_with(DICTATION))
    }

    pub fn words(&self, english: English) -> impl Iterator<Item = String> {
        self.sentences(english).map(|sentence| sentence.word)
    }

    pub fn sentences(&self, english: English) -> impl Iterator<Item = Sentence> {
        self.lines().filter_map(move |line| Sentence::of_line(line, english))
    }
}
