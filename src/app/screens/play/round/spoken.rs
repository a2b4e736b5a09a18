//! The round in words, with the latest news first.

use banana_core::i18n::say;

use crate::app::parts::narration::{narrate, word_so_far};
use crate::game::Game;

/// It holds the answer only once the verdict shows.
pub fn round(game: &Game, title: &str, news: Option<String>, advice: Option<String>) -> String {
    let round = game.round();
    let bananas = Some(say!("bananas-left", count = round.left()));
    let parts = match game.shown_verdict() {
        Some(verdict) => [
            Some(verdict.headline()),
            Some(round.disclosure()),
            game.deal().meaning(),
            bananas,
            news,
        ],
        None => {
            let latest = round
                .was_last_guess_right()
                .map(|is_right| if is_right { say!("spoken-right") } else { say!("spoken-wrong") });
            let title = latest.is_none().then(|| title.to_owned());
            let hint = round.shown_hint().map(|hint| say!("spoken-hint", hint = hint));
            [
                title.filter(|_| advice.is_none()),
                advice.or(latest),
                Some(word_so_far(round)),
                bananas,
                hint,
            ]
        }
    };
    narrate(parts.into_iter().flatten())
}
