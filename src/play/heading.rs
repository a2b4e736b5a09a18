//! Tells the player where a word comes from.

use banana_core::i18n::say;

use super::deal::{Deal, Occasion, Position};

/// The console and the classic scene keep the words that they have always had.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wording {
    Classic,
    ForChildren,
}

impl Deal {
    /// What a test says where there is no voice.
    pub fn teacher_will_say(&self) -> String {
        say!("teacher-will-say", number = self.position.map_or(1, |position| position.number))
    }

    /// Returns where the word comes from, for the player.
    pub fn heading(&self, wording: Wording) -> String {
        let title = match wording {
            Wording::Classic => self.list.title_as_filed(),
            Wording::ForChildren => self.list.title_for_child(),
        };
        let list = title.clone();
        let source = match self.occasion {
            Occasion::Ordinary | Occasion::Team(_) => list,
            Occasion::Practice if wording == Wording::Classic => {
                say!("title-practice", list = list)
            }
            Occasion::Practice | Occasion::Again => say!("title-again", list = list),
            Occasion::Review => say!("title-review"),
            Occasion::Daily(_) if wording == Wording::ForChildren => say!("daily"),
            Occasion::Daily(date) => say!("title-daily", date = date.to_string()),
            Occasion::TwoPlayer(guesser) => say!("title-two-players", seat = guesser.to_string()),
        };
        match self.position {
            Some(Position { number, .. }) if self.mode().adapts() => {
                say!("title-word", number = number, source = source)
            }
            // Each word that is still climbing has one round waiting.
            Some(Position { number, count }) if self.mode().climbs() => {
                say!("title-to-go", count = count + 1 - number, source = title)
            }
            Some(Position { number, count }) => {
                say!("title-in-set", number = number, count = count, source = source)
            }
            None => source,
        }
    }
}
