//! The player's score, as one line.

use banana_core::classroom::Stats;
use banana_core::i18n::say;

use super::heading::Wording;
use super::lineup::Lineup;
use super::session::Session;

/// Returns `None` while the history is still being read.
pub fn line(session: &mut Session, wording: Wording) -> Option<String> {
    if let Lineup::TwoPlayers { duel, .. } = &session.lineup {
        return Some(duel.score());
    }
    let player = session.profile.player.title();
    let &Stats { wins, streak, .. } = session.progress.is_loaded().then(|| session.stats())?;
    Some(match (wording, wins, streak) {
        (Wording::Classic, ..) => say!("score", player = player, wins = wins, streak = streak),
        (Wording::ForChildren, 0, _) => player,
        (Wording::ForChildren, _, 0 | 1) => say!("score-wins", player = player, wins = wins),
        (Wording::ForChildren, ..) => say!("score-run", player = player, streak = streak),
    })
}
