//! Teams, who take a word each in turn. Their rounds are in nobody's history.

use std::rc::Rc;

use banana_core::i18n::say;
use banana_core::rules::{Mode, Round, Verdict};
use banana_core::words::WordList;
use serde::{Deserialize, Serialize};

use super::team::Team;
use crate::play::attempt::{Attempt, Snapshot};
use crate::play::deal::{Deal, Occasion, Position};
use crate::play::word_order::deck::Deck;

#[derive(Clone, Serialize, Deserialize)]
pub struct Contest {
    /// The list's words as they are to come, with some to spare for those that are passed over.
    words: Vec<usize>,
    turns: usize,
    board: Board,
    /// The board and the round as they were after each move, for undoing.
    steps: Vec<(Board, Snapshot)>,
}

/// What changes as the teams play.
#[derive(Clone, Serialize, Deserialize)]
struct Board {
    scores: Vec<usize>,
    dealt: usize,
    turns_taken: usize,
    /// The bananas that have been lost in this turn, which a pass does not bring back.
    fallen: usize,
}

/// A team's result. Teams that tie share a rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub team: Team,
    pub score: usize,
    pub rank: usize,
}

impl Contest {
    /// Every team gets as many turns as the others: a set's worth in all, or two each if that is more.
    pub fn new(teams: usize, deck: &mut Deck) -> Contest {
        let count = deck.list().entries().len();
        let most_turns = Mode::Guess.set_size(count).max(count.min(2 * teams));
        Contest {
            words: deck.pick_for_teams(),
            turns: (most_turns / teams).max(1) * teams,
            board: Board { scores: vec![0; teams], dealt: 0, turns_taken: 0, fallen: 0 },
            steps: Vec::new(),
        }
    }

    pub fn change_words(&mut self, deck: &mut Deck) {
        self.words = deck.pick_for_teams();
        self.steps.clear();
    }

    pub fn teams(&self) -> usize {
        self.board.scores.len()
    }

    pub fn is_over(&self) -> bool {
        self.board.turns_taken >= self.turns
    }

    /// If the last word was not finished, it is passed over and the same team has another.
    pub fn next_word(&mut self, list: Rc<WordList>) -> Deal {
        let Board { dealt, turns_taken, fallen, .. } = self.board;
        self.board.dealt += 1;
        Deal {
            occasion: Occasion::Team(Team(turns_taken % self.teams())),
            position: Some(Position { number: turns_taken + 1, count: self.turns }),
            fallen,
            ..Deal::plain(list, self.words[dealt % self.words.len()])
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.board.turns_taken > 0 && !self.is_over()
    }

    pub fn remember_step(&mut self, attempt: &Attempt) {
        if attempt.round.verdict().is_none() {
            self.board.fallen = attempt.deal.fallen + attempt.round.misses();
        }
        self.steps.push((self.board.clone(), Snapshot::of(attempt)));
    }

    pub fn can_undo(&self) -> bool {
        self.steps.len() > 1
    }

    /// The round as it was before the last move or the last new word, with the scores of then.
    pub fn undo(&mut self, list: Rc<WordList>) -> Option<Attempt> {
        let [.., (board, attempt), _] = &self.steps[..] else { return None };
        let attempt = attempt.clone().replay(list)?;
        self.board = board.clone();
        self.steps.pop();
        Some(attempt)
    }

    /// A guessed word is a point. A spelled one is a point for each banana that is left.
    pub fn finish_turn(&mut self, team: Team, round: &Round) {
        let worth = if round.is_spelling() { round.left() } else { 1 };
        if let Some(score) = self.board.scores.get_mut(team.0) {
            *score += if round.verdict() == Some(Verdict::Won) { worth } else { 0 };
        }
        self.board.turns_taken += 1;
        self.board.fallen = 0;
    }

    /// The teams are in the order of play.
    pub fn standings(&self) -> Vec<Standing> {
        let rank = |score| 1 + self.board.scores.iter().filter(|&&other| other > score).count();
        let standing = |(at, &score)| Standing { team: Team(at), score, rank: rank(score) };
        self.board.scores.iter().enumerate().map(standing).collect()
    }

    pub fn scores(&self) -> String {
        let line = |each: &Standing| format!("{} {}", each.team, each.score);
        self.standings().iter().map(line).collect::<Vec<_>>().join(", ")
    }

    pub fn outcome(&self) -> String {
        match Vec::from_iter(self.standings().into_iter().filter(|each| each.rank == 1))[..] {
            [winner] => say!("teams-winner", team = winner.team.to_string()),
            _ => say!("teams-tie"),
        }
    }
}
