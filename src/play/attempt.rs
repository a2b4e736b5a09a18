//! A deal, and the round that is being played on it.

use std::rc::Rc;

use banana_core::rules::groups::Sounds;
use banana_core::rules::pattern::Highlight;
use banana_core::rules::{Move, Round, Slip, Step, slips};
use banana_core::store::Player;
use banana_core::words::WordList;
use banana_core::words::homophones::Diagnosis;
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
    fallen: usize,
    moves: Vec<Move>,
}

impl Snapshot {
    pub fn of(Attempt { deal, round }: &Attempt) -> Snapshot {
        let Deal { index, rules, occasion, position, step, fallen, .. } = *deal;
        let player = deal.player.clone();
        Snapshot { index, player, rules, occasion, position, step, fallen, moves: round.moves() }
    }

    pub fn replay(self, list: Rc<WordList>) -> Option<Attempt> {
        let Snapshot { index, player, rules, occasion, position, step, fallen, moves } = self;
        list.entries().get(index)?;
        let deal =
            Deal { player, rules, occasion, position, step, fallen, ..Deal::plain(list, index) };
        Some(deal.begin().replaying(moves))
    }
}

impl Attempt {
    /// The first slip of a wrong try that has a tip. A test gives none.
    pub fn slip(&self) -> Option<Slip> {
        let (typed, word) = self
            .round
            .last_miss()
            .filter(|_| !self.deal.mode().is_guessing() && !self.deal.mode().is_test())?;
        let slips = Diagnosis::new(self.deal.list.spoken_language()).slips(typed, word);
        slips.into_iter().find(|slip| slip.tip().is_some())
    }

    /// The word to learn from, with the part that the last try had wrong.
    pub fn correction(&self) -> (&str, Highlight) {
        let sounds = Sounds::of(self.deal.list.spoken_language());
        match self.round.last_miss() {
            Some((typed, word)) => (word, slips::highlight(typed, word, &sounds)),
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
