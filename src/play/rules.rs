//! The rules that a player or a task has chosen to play by.

use banana_core::rules::{Accents, Mode};
use banana_core::store::{Difficulty, Task};
use banana_core::words::{BorrowedHints, Entry};
use serde::{Deserialize, Serialize};

pub const MAX_BANANAS: usize = 99;
const GENTLE_BANANAS: usize = 8;
const BEGINNERS_BANANAS: usize = 12;

/// The default is the plain game: one banana a letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    pub mode: Mode,
    pub accents: Accents,
    pub gentle: bool,
    pub bananas: Option<usize>,
    pub extra: isize,
    /// It is set for a child who is just starting to read.
    pub beginner: bool,
    pub borrowed_hints: BorrowedHints,
}

impl Rules {
    /// A link can hold any number of bananas, and one out of range is passed over.
    pub fn of_task(task: &Task) -> Rules {
        let Difficulty { gentle, bananas, extra } = task.difficulty;
        let bananas = bananas.filter(|count| (1..=MAX_BANANAS).contains(count));
        Rules { mode: task.mode, accents: task.accents, gentle, bananas, extra, ..Rules::default() }
    }

    pub fn difficulty(self) -> Difficulty {
        let Rules { gentle, bananas, extra, .. } = self;
        Difficulty { gentle, bananas, extra }
    }

    pub fn bananas_for(self, entry: &Entry) -> usize {
        let least = match self {
            Rules { beginner: true, .. } => BEGINNERS_BANANAS,
            Rules { gentle: true, .. } => GENTLE_BANANAS,
            _ => 1,
        };
        let own = entry.letter_count().max(least).saturating_add_signed(self.extra);
        self.bananas.unwrap_or(own).clamp(1, MAX_BANANAS)
    }
}
