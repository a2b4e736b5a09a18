//! What teams add to a game in the console.

use std::io::{BufRead, Write};

use banana_core::i18n::say;

use super::dialogue::{Closed, Console};
use crate::desktop::clock;
use crate::play::{Attempt, Deal, Session};

impl<R: BufRead, W: Write> Console<R, W> {
    pub fn say_turn(&mut self, deal: &Deal) -> Result<(), Closed> {
        let Some(team) = deal.team() else { return Ok(()) };
        self.say(say!("team-commands", turn = team.turn()))
    }

    pub fn say_scores(&mut self, session: &Session) -> Result<(), Closed> {
        let Some(contest) = session.lineup.contest() else { return Ok(()) };
        self.say(contest.scores())?;
        if contest.is_over() { self.say(contest.outcome()) } else { Ok(()) }
    }
}

/// The round to go on with, if the line is one of a team's commands.
pub fn remedy(line: &str, attempt: &Attempt, session: &mut Session) -> Option<Attempt> {
    attempt.deal.team()?;
    match line.to_lowercase().as_str() {
        "!pass" => Some(session.deal(clock::now().date)),
        // A round that is over takes no line, so it goes back to that round's last move.
        "!undo" => {
            let open =
                std::iter::from_fn(|| session.undo()).find(|back| back.round.verdict().is_none());
            open.or_else(|| Some(attempt.clone()))
        }
        _ => None,
    }
}
