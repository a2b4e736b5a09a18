//! Keeps play in step when the player, the rules or the list change during a round.

use std::rc::Rc;

use banana_core::classroom::Class;
use banana_core::library::Library;
use banana_core::rules::Picking;
use banana_core::store::{KeptList, Player};
use banana_core::words::{Entry, ReadOptions, WordList};
use jiff::civil::Date;

use super::attempt::Attempt;
use super::deal::{Deal, Occasion, Position};
use super::lineup::Lineup;
use super::profile::Profile;
use super::session::Session;
use super::word_order::deck::{Order, Pacing};

/// The same child goes on with the round and the set, under another name.
pub fn continue_as(session: &mut Session, attempt: &mut Attempt, new: Player) {
    let old = std::mem::replace(&mut session.profile.player, new.clone());
    session.hand_over_gifts(old.id, new.id);
    if let Some(set) = session.lineup.set_mut().filter(|set| set.player == old) {
        set.player = new.clone();
    }
    if attempt.deal.player == old {
        attempt.deal.player = new;
    }
}

/// A child who has been playing as a beginner, with no name, is one still under a name that is new to play.
pub fn play_as(session: &mut Session, player: Player) {
    let was_beginner = session.profile.player.is_guest() && session.profile.rules.beginner;
    let is_settled =
        Class::new(&session.store).roster().preferences_of(&player).knows_if_beginner();
    session.profile.choose_player(player);
    if was_beginner && !is_settled && session.stats().rounds == 0 {
        session.profile.choose_beginner(true);
    }
}

/// Takes up two players' game, and returns its word if that is still to be guessed.
pub fn resume_duel(session: &mut Session) -> Option<Attempt> {
    let (score, attempt) = session.paused.duel.clone()?;
    session.lineup.begin_duel();
    if let Lineup::TwoPlayers { duel, .. } = &mut session.lineup {
        *duel = score;
    }
    attempt.round.verdict().is_none().then_some(attempt)
}

/// The game is over for good. Anything else that is played only interrupts it.
pub fn stop_duel(session: &mut Session) {
    session.lineup.end_duel();
    session.paused.duel = None;
}

/// Follows a player who has been renamed, merged, removed or erased, here or in another game.
pub fn follow_class(session: &mut Session, attempt: &mut Attempt) {
    let old = session.profile.player.clone();
    let current = Class::new(&session.store).current(&old);
    if old.is_guest() || !current.is_guest() {
        return continue_as(session, attempt, current);
    }
    if session.lineup.set_mut().is_some_and(|set| set.player == old) {
        session.lineup.end_set();
    }
    session.profile.player = current;
    session.profile.apply_own_difficulty();
}

/// Follows a kept list that has been renamed or corrected. If the round's own word has changed,
/// [`replacement_for`] deals with that.
pub fn follow_list(session: &mut Session, attempt: &mut Attempt) {
    let library = Library::new(&session.store);
    let Some(kept) = session.deck.check_for_revision(&library) else { return };
    let Ok(opened) = library.open(&kept.id.into(), &ReadOptions::default()) else { return };
    let is_from_list = Rc::ptr_eq(&attempt.deal.list, session.deck.list());
    revise_list(session, opened.list, &kept);

    let Attempt { deal, round } = &*attempt;
    let list = session.deck.list().clone();
    let index = list.entries().iter().position(|entry| entry.word() == round.word());
    let Some(index) = index.filter(|_| is_from_list) else { return };
    let position =
        deal.position.filter(|_| session.lineup.set_mut().is_some() || deal.team().is_some());
    *attempt = Deal { list, index, position, ..deal.clone() }.begin().replaying(round.moves());
}

/// The set goes on if every word is where it was. A test's words must be the very same.
fn revise_list(session: &mut Session, list: WordList, kept: &KeptList) {
    let old = session.deck.list();
    let revision = old.label.as_ref().map_or(0, |label| label.revision);
    let is_test = session.profile.rules.mode.is_test();
    let words = old.entries().iter().map(Entry::word);
    let words = words.map(|word| if is_test { word } else { kept.corrected(word, revision) });
    if words.eq(list.entries().iter().map(Entry::word)) {
        session.deck.shuffle.revise(Rc::new(list));
    } else {
        session.set_list(list);
    }
}

/// The round to play in place of `attempt`, if its word, the player or the rules have changed since
/// it was dealt. A new player gets a new round, and new rules apply only before the first guess.
pub fn replacement_for(session: &mut Session, attempt: &Attempt, today: Date) -> Option<Attempt> {
    let Attempt { deal, round } = attempt;
    let Profile { ref player, rules, .. } = session.profile;
    if session.task.is_some() {
        None
    } else if round.verdict().is_none() && deal.mode().is_test() && deal.position.is_none() {
        Some(session.deal(today))
    } else if round.verdict().is_none() && deal.is_gone_from(session.deck.list()) {
        Some(for_corrected_word(session, deal, today))
    } else if deal.player != *player && !session.lineup.is_duel() && deal.team().is_none() {
        Some(for_new_player(session, attempt, today))
    } else if !round.is_begun()
        && deal.rules.mode != rules.mode
        && deal.occasion == Occasion::Ordinary
    {
        // Another game picks its own words, and the old set has ended.
        Some(session.deal(today))
    } else if !round.is_begun() && deal.rules != rules {
        Some(Deal { rules, ..deal.clone() }.begin().replaying(round.moves()))
    } else {
        None
    }
}

fn for_corrected_word(session: &mut Session, deal: &Deal, today: Date) -> Attempt {
    // A set would deal the corrected word next. Without a set, it is found by the old one's index.
    let list = session.deck.list().clone();
    let is_in_place = session.own_set().is_none()
        && session.deck.pacing == Pacing::Endless
        && deal.player == session.profile.player
        && deal.index < list.entries().len();
    if is_in_place { Deal { list, ..deal.clone() }.begin() } else { session.deal(today) }
}

fn for_new_player(
    session: &mut Session,
    Attempt { deal, round }: &Attempt,
    today: Date,
) -> Attempt {
    let is_for_anyone = match deal.mode().activity().picking {
        Picking::Shuffled | Picking::Untested => session.deck.order == Order::Shuffled,
        Picking::ByNeed | Picking::Adapting => false,
    };
    let is_untouched =
        !round.is_begun() && matches!(deal.position, None | Some(Position { number: 1, .. }));
    match deal.occasion {
        Occasion::Daily(day) if round.verdict().is_none() && !session.has_played_daily(day) => {
            session.deal_daily(day)
        }
        // The word stays, so that a child who gives a name is on the same word as the class.
        Occasion::Ordinary if is_untouched && is_for_anyone && session.paused().is_none() => {
            let player = session.profile.player.clone();
            if let Some(set) = session.lineup.set_mut() {
                set.player = player.clone();
            }
            Deal { player, rules: session.profile.rules, ..deal.clone() }.begin()
        }
        _ => session.deal(today),
    }
}
