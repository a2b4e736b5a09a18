//! A deal, and the round that is being played on it.

use std::rc::Rc;

use banana_core::rules::pattern::Highlight;
use banana_core::rules::{Move, Round, Step};
use banana_core::store::Player;
use banana_core::teaching::{Diagnosis, Tip};
use banana_core::words::WordList;
use serde::{Deserialize, Serialize};

use super::deal::{Deal, Occasion, Position};
use super::rules::Rules;

#[derive(Clone, Debug)]
pub struct Attempt {
    pub deal: Deal,
    pub round: Round,
}

/// An attempt without its list, as it can be kept and played again.
#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot {
    index: usize,
    pub player: Player,
    pub rules: Rules,
    pub occasion: Occasion,
    position: Option<Position>,
    step: Step,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tiles: Vec<String>,
    fallen: usize,
    moves: Vec<Move>,
}

impl Snapshot {
    pub fn of(Attempt { deal, round }: &Attempt) -> Snapshot {
        let Deal { index, rules, occasion, position, step, fallen, .. } = *deal;
        let (player, tiles) = (deal.player.clone(), deal.tiles.clone());
        Snapshot {
            index,
            player,
            rules,
            occasion,
            position,
            step,
            tiles,
            fallen,
            moves: round.moves(),
        }
    }

    pub fn replay(self, list: Rc<WordList>) -> Option<Attempt> {
        let Snapshot { index, player, rules, occasion, position, step, tiles, fallen, moves } =
            self;
        list.entries().get(index)?;
        let deal = Deal {
            player,
            rules,
            occasion,
            position,
            step,
            tiles,
            fallen,
            ..Deal::plain(list, index)
        };
        Some(deal.begin().replaying(moves))
    }
}

impl Attempt {
    /// It is for the last try, if that was wrong. A test gives none.
    pub fn tip(&self) -> Option<Tip> {
        let mode = self.deal.mode();
        let (typed, word) =
            self.round.last_miss().filter(|_| !mode.is_guessing() && !mode.hides_marks())?;
        Some(Diagnosis::new(self.deal.list.spoken_language()).tip(typed, word))
    }

    /// The word to learn from, with the part that the last try had wrong.
    pub fn correction(&self) -> (&str, Highlight) {
        let diagnosis = Diagnosis::new(self.deal.list.spoken_language());
        match self.round.last_miss() {
            Some((typed, word)) => (word, diagnosis.highlight(typed, word)),
            None => (self.round.word(), Highlight::new()),
        }
    }

    /// Whether the words of its set are still to be met.
    pub fn opens_lesson(&self) -> bool {
        let is_first = self.deal.position.is_some_and(|position| position.number == 1);
        self.deal.mode().climbs() && is_first && !self.round.is_begun()
    }

    /// Whether both are one round, at the same move.
    pub fn is_same_as(&self, other: &Attempt) -> bool {
        let facts = |Attempt { deal, round }: &Attempt| {
            (
                deal.player.id,
                deal.list.checksum(),
                deal.index,
                deal.mode(),
                deal.position,
                round.moves(),
            )
        };
        facts(self) == facts(other)
    }

    pub(super) fn replaying(mut self, moves: Vec<Move>) -> Attempt {
        for made in moves {
            self.round.play(made);
        }
        self
    }
}
