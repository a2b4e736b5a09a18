//! What a child's sittings of Find my level have found, worked out from their rounds.

use crate::i18n::say;
use crate::store::Record;
use crate::teaching::placement::{Answer, Level};
use crate::words::course;

#[derive(Clone, Debug, Default)]
pub struct Placings {
    /// It comes from the last sitting that was finished.
    pub level: Option<Level>,
    /// Whether that sitting had no voice, so that its words were shown before they were written.
    pub was_seen: bool,
    answers: Vec<Answer>,
    is_seen_so_far: bool,
}

impl Placings {
    pub fn of(rounds: &[&Record]) -> Placings {
        let mut rounds = rounds.to_vec();
        rounds.sort_by_key(|round| (round.time, round.task.map(|step| step.number)));
        let mut placings = Placings::default();
        for round in rounds {
            placings.add(round);
        }
        placings
    }

    /// Rounds are added in the order of time. Returns the level if this one finishes a sitting.
    pub(super) fn add(&mut self, round: &Record) -> Option<&Level> {
        let place = course::place_of(&round.word)?;
        // Every sitting begins with the course's first word.
        if place == 0 {
            (self.answers, self.is_seen_so_far) = Default::default();
        } else if self.answers.is_empty() || self.answers.iter().any(|answer| answer.place == place)
        {
            return None;
        }
        let typed = round.tries().first().cloned().unwrap_or_default();
        self.answers.push(Answer { place, is_right: !round.is_missed(), typed });
        self.is_seen_so_far |= round.spelling.as_ref().is_some_and(|spelling| spelling.seen);
        let level = Level::of(&self.answers)?;
        self.answers.clear();
        self.was_seen = self.is_seen_so_far;
        Some(self.level.insert(level))
    }

    /// Returns all that a grown-up should be told.
    pub fn in_words(&self) -> Option<String> {
        let level = self.level.as_ref()?;
        let found =
            say!("level-found", week = level.week.short_title(), patterns = level.patterns());
        Some(if self.was_seen { format!("{found} {}", say!("level-seen")) } else { found })
    }
}
