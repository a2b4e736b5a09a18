//! Teams, who take a word each in turn. Their rounds are in nobody's history.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::language::say;
use crate::rules::{Language, Round, Verdict};
use crate::words::{Borrowing, Illustration};

pub const TEAMS: RangeInclusive<usize> = 2..=MASCOTS.len();
const MASCOTS: [&str; 6] = ["lion", "frog", "whale", "fox", "owl", "panda"];

/// By its place in the order of play, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Team(pub usize);

#[derive(Clone, Serialize, Deserialize)]
pub struct Contest {
    scores: Vec<usize>,
    /// The list's words as they are to come, with some to spare for those that are passed over.
    words: Vec<usize>,
    dealt: usize,
    pub(super) turns: usize,
    pub(super) turns_taken: usize,
}

/// A team's result. Teams that tie share a rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub team: Team,
    pub score: usize,
    pub rank: usize,
}

impl Team {
    pub fn mascot(self) -> Option<Illustration> {
        Borrowing::On.loan(MASCOTS[self.0], Language::named("en")).picture
    }

    pub fn turn(self) -> String {
        say!("team-turn", team = self.to_string())
    }
}

impl fmt::Display for Team {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&say!("team", mascot = MASCOTS[self.0]))
    }
}

impl Contest {
    /// Every team gets as many turns as the others, out of `most_turns` if that is enough.
    pub(super) fn new(teams: usize, most_turns: usize, words: Vec<usize>) -> Contest {
        let turns = (most_turns / teams).max(1) * teams;
        Contest { scores: vec![0; teams], words, dealt: 0, turns, turns_taken: 0 }
    }

    pub fn teams(&self) -> usize {
        self.scores.len()
    }

    pub fn is_over(&self) -> bool {
        self.turns_taken >= self.turns
    }

    pub(super) fn next_word(&mut self) -> (Team, usize) {
        self.dealt += 1;
        (Team(self.turns_taken % self.teams()), self.words[(self.dealt - 1) % self.words.len()])
    }

    /// A guessed word is a point. A spelled one is a point for each banana that is left.
    pub(super) fn finish_turn(&mut self, team: Team, round: &Round) {
        let worth = if round.is_spelling() { round.left() } else { 1 };
        if let Some(score) = self.scores.get_mut(team.0) {
            *score += if round.verdict() == Some(Verdict::Won) { worth } else { 0 };
        }
        self.turns_taken += 1;
    }

    /// In the order of play.
    pub fn standings(&self) -> Vec<Standing> {
        let rank = |score| 1 + self.scores.iter().filter(|&&other| other > score).count();
        let standing = |(at, &score)| Standing { team: Team(at), score, rank: rank(score) };
        self.scores.iter().enumerate().map(standing).collect()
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
