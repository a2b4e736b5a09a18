//! The links that a session makes, and those that it plays.

use banana_core::link::{Link, Words};
use banana_core::store::Choice;
use banana_core::words::{Seed, WordList};

use super::profile::Profile;
use super::session::Session;
use super::word_order::deck::{Order, Pacing};

/// A class that opens it gets this session's order and difficulty.
pub fn link_to(words: Words, session: &Session) -> Link {
    let rules = session.profile.rules;
    Link {
        words,
        seed: Some(session.deck.seed.number()),
        rules: Some((rules.difficulty(), rules.accents)),
        mode: rules.mode,
        asks_name: false,
    }
}

/// Like options on a command line, a link's rules hold for the session and are not saved.
pub fn take_rules_from(link: &Link, profile: &mut Profile) {
    if let Some((difficulty, accents)) = link.rules {
        profile.overrides = difficulty;
        profile.rules.accents = accents;
        profile.apply_difficulty(difficulty);
    }
}

pub fn play_list_from(link: &Link, list: WordList, session: &mut Session) {
    take_rules_from(link, &mut session.profile);
    if let Some(code) = link.seed {
        session.deck.seed = Seed::ClassCode(code);
        session.deck.order = Order::Shuffled;
    }
    session.set_teams(None);
    session.store.choose(Choice::Mode(link.mode));
    session.set_mode(link.mode);
    session.set_list(list);
    // A link that was typed by hand is guessed without end, as on a command line.
    if link.rules.is_none() && link.mode.is_guessing() {
        session.deck.pacing = Pacing::Endless;
    }
}
