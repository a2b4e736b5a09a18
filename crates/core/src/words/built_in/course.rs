//! The course: six stages of 36 weekly lists. assets/course has them.

use std::sync::LazyLock;

use crate::i18n::{English, say};
use crate::words::lexicon::sentence::{self, Sentence};

pub const WEEKS_A_STAGE: usize = 36;
/// The first stage is for children of this age.
pub const YOUNGEST_AGE: usize = 5;

macro_rules! stages {
    ($($number:literal)*) => {
        [$(include_str!(concat!("../../../assets/course/stage", $number, ".txt"))),*]
    };
}

pub const STAGES: [&str; 6] = stages!(1 2 3 4 5 6);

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

#[derive(Debug)]
pub struct Week {
    /// Stages and weeks count from 1.
    pub stage: usize,
    pub number: usize,
    pub name: String,
    /// It begins with `Title | pattern | rule`, and then has a line for each word.
    text: &'static str,
}

impl Week {
    pub fn named(name: &str) -> Option<&'static Week> {
        name.get(..5).filter(|start| start.eq_ignore_ascii_case("stage"))?;
        WEEKS.iter().find(|week| week.name.eq_ignore_ascii_case(name))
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

    pub fn lines(&self) -> impl Iterator<Item = &'static str> {
        sentence::lines(self.text).skip(1)
    }

    pub fn sentences(&self, english: English) -> impl Iterator<Item = Sentence> {
        self.lines().filter_map(move |line| Sentence::of_line(line, english))
    }
}
