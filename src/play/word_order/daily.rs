//! The word of the day, the same for everyone.

use std::rc::Rc;

use banana_core::i18n::say;
use banana_core::rules::{Move, Round};
use banana_core::store::{BegunDaily, Dailies, Player, Record, Store, Unfinished};
use banana_core::words::{Shuffle, packs};
use jiff::civil::{Date, date};

use crate::play::attempt::Attempt;
use crate::play::deal::{Deal, Occasion};
use crate::play::profile::Profile;
use crate::play::rules::{MAX_BANANAS, Rules};

const FIRST_DAY: Date = date(2026, 1, 1);
const SEED: u64 = 0xba_0a_0a;
/// The classic list cannot change and has this in it, but nobody could be expected to guess it.
const NOT_A_WORD: &str = "wollborn";

/// Walks one fixed shuffle of the built-in classic list, so no word returns for three years.
pub fn deal(day: Date, player: Player, rules: Rules) -> Deal {
    let list = Rc::new(packs::classic());
    let mut shuffle = Shuffle::new(list.clone(), SEED);
    let shuffled = list.entries().iter().map(|_| shuffle.next_index());
    let order: Vec<usize> =
        shuffled.filter(|&index| list.entries()[index].word() != NOT_A_WORD).collect();
    let days = day.duration_since(FIRST_DAY).as_hours() / 24;
    let index = order[days.rem_euclid(order.len() as i64) as usize];
    Deal { player, rules, occasion: Occasion::Daily(day), ..Deal::plain(list, index) }
}

pub fn meaning(day: Date) -> Option<String> {
    deal(day, Player::default(), Rules::default()).meaning()
}

/// The day's word with the moves that were kept, and the bananas that it was begun with.
pub fn resume(day: Date, profile: &Profile, begun: &Dailies) -> Attempt {
    let kept = begun.find(profile.player.id, day);
    let bananas = kept.map(|kept| kept.bananas.clamp(1, MAX_BANANAS)).or(profile.rules.bananas);
    let mut attempt = deal(day, profile.player.clone(), Rules { bananas, ..profile.rules }).begin();
    if let Some(kept) = kept {
        catch_up(&mut attempt.round, kept);
    }
    attempt
}

/// The same daily word may be open in a second window. Any other round is left alone.
pub fn load_moves(attempt: &mut Attempt, store: &Store) {
    let Some(day) = attempt.deal.occasion.day() else { return };
    if let Some(kept) = store.unfinished().dailies.find(attempt.deal.player.id, day) {
        catch_up(&mut attempt.round, kept);
    }
}

/// Keeps an unfinished daily word, so that starting again brings no fresh bananas.
pub fn save_moves(attempt: &Attempt, store: &Store) {
    let Some(day) = attempt.deal.occasion.day() else { return };
    store.remember(|work: &mut Unfinished| match attempt.round.verdict() {
        Some(_) => work.dailies.forget(attempt.deal.player.id, day),
        None => work.dailies.keep(to_keep(attempt, day)),
    });
}

fn to_keep(Attempt { deal, round }: &Attempt, date: Date) -> BegunDaily {
    BegunDaily {
        player: deal.player.id,
        date,
        bananas: round.allowance(),
        letters: round.letters_tried(),
        hint: round.shown_hint().is_some(),
        solves: round.words_tried().map(|(place, typed)| (place, typed.to_owned())).collect(),
        advice: round.advised_after().is_some(),
    }
}

/// Makes the kept moves that the round lacks. Letters and the hint cost nothing to repeat.
fn catch_up(round: &mut Round, kept: &BegunDaily) {
    let mut moves: Vec<Move> = kept.letters.chars().map(Move::Letter).collect();
    let known = round.words_tried().count();
    for (place, typed) in kept.solves.iter().skip(known) {
        moves.insert(place.saturating_sub(known).min(moves.len()), Move::Solve(typed.clone()));
    }
    if kept.advice && round.advised_after().is_none() {
        moves.insert(0, Move::Advice);
    }
    for kept_move in moves.into_iter().chain(kept.hint.then_some(Move::Hint)) {
        // The file may have been edited. A move from it must not end the round, which would go unrecorded.
        let mut next = round.clone();
        next.play(kept_move);
        if next.verdict().is_none() {
            *round = next;
        }
    }
}

/// A result that shows how the round went and names no letter.
pub fn share_line(day: Date, record: &Record) -> String {
    let trail: String =
        record.trail.chars().map(|mark| if mark == '+' { '●' } else { '○' }).collect();
    let verdict = if record.won { "won" } else { "lost" };
    let left = record.bananas.saturating_sub(record.misses);
    say!(
        "share-line",
        date = day.to_string(),
        verdict = verdict,
        left = left,
        bananas = record.bananas,
        trail = trail
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn word(day: Date) -> String {
        deal(day, Player::default(), Rules::default()).entry().word().to_owned()
    }

    #[test]
    fn a_date_gives_the_same_word_in_every_release() {
        let days = [
            date(1999, 12, 31),
            date(2026, 1, 1),
            date(2026, 12, 25),
            date(2028, 2, 29),
            date(2040, 7, 4),
        ];
        assert_eq!(days.map(word), ["cereal", "platypus", "juniper", "grumpy", "imagine"]);
    }

    /// Changing any word of words1.txt would change some day's word.
    #[test]
    fn the_list_behind_the_daily_word_is_frozen() {
        let list = packs::classic();
        let bytes = list.entries().iter().flat_map(|entry| entry.word().bytes().chain([0]));
        assert_eq!(
            bytes.fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into())),
            2_182_810_256
        );
    }
}
