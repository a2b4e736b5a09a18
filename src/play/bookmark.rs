//! A session's place, so that a page that is loaded again goes on where it was.
//!
//! It is not a stored format: a bookmark that another release cannot read costs one round.

use std::rc::Rc;

use banana_core::id::ListId;
use banana_core::library::Library;
use banana_core::link::{Words, packing};
use banana_core::store::{Difficulty, Home, Item, KeptList, Player, Purpose, Saving};
use banana_core::words::packs::{self, BuiltIn};
use banana_core::words::{Entry, Label, ReadOptions, WordList};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::deal::{Attempt, Occasion, Rules, Snapshot};
use super::lineup::Lineup;
use super::session::Session;
use super::word_order::daily;
use super::word_order::deck::{Deck, Order, Pacing};
use super::word_order::shuffle::{Seed, Shuffle};

/// The most words that a bookmark holds of a list that is not kept. Packing more would slow each move.
const MOST_INSIDE: usize = 5000;

#[derive(Serialize, Deserialize)]
struct Bookmark {
    list: SavedList,
    /// Of the words, which shows whether a kept list has changed since.
    checksum: u32,
    seed: Seed,
    dealt: usize,
    pacing: Pacing,
    order: Order,
    lineup: Lineup,
    player: Player,
    rules: Rules,
    overrides: Difficulty,
    /// For a two-player word, which is in no list.
    secret: Option<Words>,
    round: Snapshot,
}

#[derive(Serialize, Deserialize)]
enum SavedList {
    Kept(ListId),
    Inside(Box<Words>, Option<Label>),
}

/// Packed like a link, so that it gives no word away. `None` if it would be too long, and in a
/// task, whose place is in the history.
pub fn of(session: &Session, attempt: &Attempt) -> Option<String> {
    let Session { profile, deck, lineup, task: None, .. } = session else { return None };
    let bookmark = Bookmark {
        list: SavedList::of(deck, &session.home)?,
        checksum: deck.list().checksum(),
        seed: deck.seed,
        dealt: deck.shuffle.dealt_in_all,
        pacing: deck.pacing,
        order: deck.order,
        lineup: lineup.clone(),
        player: profile.player.clone(),
        rules: profile.rules,
        overrides: profile.overrides,
        secret: attempt.deal.is_secret().then(|| Words::of_secret(attempt.deal.entry())),
        round: Snapshot::of(attempt),
    };
    packing::pack(&bookmark).ok()
}

/// A round that was over comes back without being scored again. After `None` nothing has changed.
pub fn restore(packed: &str, session: &mut Session, today: Date) -> Option<Attempt> {
    let mark: Bookmark = packing::unpack(packed).ok()?;
    let library = Library::new(&session.home);
    let list = Rc::new(mark.list.open(&library).filter(|list| list.checksum() == mark.checksum)?);
    let attempt = replay(mark.round, mark.secret, list.clone(), today)?;
    let mut shuffle = Shuffle::new(list, mark.seed.number());
    for _ in 0..mark.dealt {
        shuffle.next_index();
    }
    session.deck = Deck::new(shuffle, mark.seed, &library);
    session.deck.pacing = mark.pacing;
    session.deck.order = mark.order;
    session.profile.player = mark.player;
    session.profile.rules = mark.rules;
    session.profile.overrides = mark.overrides;
    session.lineup = mark.lineup;
    Some(attempt)
}

impl SavedList {
    fn of(deck: &Deck, home: &Home) -> Option<SavedList> {
        let list = deck.list();
        let is_in_play = |kept: &&KeptList| {
            !kept.deleted && home.place_of(Item::List(&kept.file)) == list.name()
        };
        let is_saved = matches!(home.saving(Purpose::PlayedList), Saving::Done);
        match deck.kept.as_ref().filter(is_in_play).filter(|_| is_saved) {
            Some(kept) => Some(SavedList::Kept(kept.id)),
            None => (list.entries().len() <= MOST_INSIDE)
                .then(|| SavedList::Inside(Words::of_list(list).into(), list.label.clone())),
        }
    }

    fn open(self, library: &Library) -> Option<WordList> {
        match self {
            SavedList::Kept(id) => {
                Some(library.open(&id.into(), &ReadOptions::default()).ok()?.list)
            }
            SavedList::Inside(words, label) => match *words {
                Words::Classic => Some(packs::classic()),
                Words::Pack(name) => BuiltIn::named(&name).map(BuiltIn::list),
                Words::List(sent) => {
                    let mut list = sent.read(&sent.name).into_list().ok()?;
                    list.label = label;
                    Some(list)
                }
                Words::Daily | Words::Secret(..) | Words::Task(_) => None,
            },
        }
    }
}

fn replay(
    round: Snapshot,
    secret: Option<Words>,
    dealt_from: Rc<WordList>,
    today: Date,
) -> Option<Attempt> {
    let list = match (secret, round.occasion) {
        (Some(Words::Secret(word, hint)), _) => {
            Rc::new(WordList::of_secret(Entry::new(&word, &hint).ok()?, round.rules.accents.into()))
        }
        // A tab that was left open on yesterday's word gives way to today's.
        (_, Occasion::Daily(day)) if day != today => return None,
        (_, Occasion::Daily(day)) => daily::deal(day, round.player.clone(), round.rules).list,
        _ => dealt_from,
    };
    round.replay(list)
}
