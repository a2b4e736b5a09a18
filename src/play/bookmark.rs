//! A session's place, so that a page that is loaded again goes on where it was.
//!
//! The tab is given a mark to come back with. That is its id, or the place itself until that is saved.

use std::rc::Rc;

use banana_core::id::{ListId, TabId};
use banana_core::library::Library;
use banana_core::link::{Words, packing};
use banana_core::store::{
    Bookmark, Difficulty, Item, KeptList, Player, Purpose, Saving, Store, Unfinished,
};
use banana_core::words::packs::{self, BuiltIn};
use banana_core::words::{Entry, Label, ReadOptions, Seed, Shuffle, WordList};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Snapshot};
use super::deal::Occasion;
use super::lineup::Lineup;
use super::rules::Rules;
use super::session::Session;
use super::word_order::daily;
use super::word_order::deck::{Deck, Order, Pacing};

/// The most words that a place holds of a list that is not kept. Packing more would slow each move.
const MOST_INSIDE: usize = 5000;

#[derive(Serialize, Deserialize)]
struct Place {
    list: SavedList,
    /// The words' checksum shows whether a kept list has changed since.
    checksum: u32,
    seed: Seed,
    dealt: usize,
    pacing: Pacing,
    order: Order,
    lineup: Lineup,
    player: Player,
    rules: Rules,
    overrides: Difficulty,
    /// A two-player word is kept here, since it is in no list.
    secret: Option<Words>,
    round: Snapshot,
}

#[derive(Serialize, Deserialize)]
enum SavedList {
    Kept(ListId),
    Inside(Box<Words>, Option<Label>),
}

pub struct Tab {
    id: TabId,
    last_saved: Option<String>,
}

impl Tab {
    /// A tab can be duplicated, so each loading of the page has an id of its own.
    pub fn new(store: &Store) -> Tab {
        Tab { id: store.new_id(), last_saved: None }
    }

    /// Saves the place, and returns the mark. A task has none, since its place is in the history.
    pub fn keep_place(&mut self, session: &Session, attempt: &Attempt) -> Option<String> {
        let (store, place) = (&session.store, packed_place(session, attempt)?);
        let bookmark = Bookmark { id: self.id, player: session.profile.player.id, place };
        // Every change wakes the other tabs, which must not answer with changes of their own.
        if self.last_saved.as_ref() != Some(&bookmark.place) {
            self.last_saved = Some(bookmark.place.clone());
            store.attempt(Purpose::Bookmark, |transaction| {
                transaction.change(|work: &mut Unfinished| work.bookmarks.keep(bookmark.clone()))
            });
        }
        let is_saved = matches!(store.saving(Purpose::Bookmark), Saving::Done)
            && store.unfinished().bookmarks.find(self.id) == Some(&bookmark);
        Some(if is_saved { self.id.to_string() } else { bookmark.place })
    }
}

/// It is packed like a link, so that it gives no word away.
fn packed_place(session: &Session, attempt: &Attempt) -> Option<String> {
    let Session { profile, deck, lineup, task: None, .. } = session else { return None };
    // Its word is not in the deck, and the history says which are still due.
    if attempt.deal.occasion == Occasion::Review {
        return None;
    }
    let place = Place {
        list: SavedList::of(deck, &session.store)?,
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
    packing::pack(&place).ok()
}

/// A round that was over comes back without being scored again. After `None` nothing has changed.
pub fn restore(mark: &str, session: &mut Session, today: Date) -> Option<Attempt> {
    let place: Place = match mark.parse::<TabId>() {
        Ok(tab) => packing::unpack(&session.store.unfinished().bookmarks.find(tab)?.place).ok()?,
        Err(_) => packing::unpack(mark).ok()?,
    };
    let library = Library::new(&session.store);
    let list = Rc::new(place.list.open(&library).filter(|list| list.checksum() == place.checksum)?);
    let attempt = replay(place.round, place.secret, list.clone(), today)?;
    let mut shuffle = Shuffle::new(list, place.seed.number());
    for _ in 0..place.dealt {
        shuffle.next_index();
    }
    session.deck = Deck::new(shuffle, place.seed, &library);
    session.deck.pacing = place.pacing;
    session.deck.order = place.order;
    session.profile.player = place.player;
    session.profile.rules = place.rules;
    session.profile.overrides = place.overrides;
    session.lineup = place.lineup;
    Some(attempt)
}

impl SavedList {
    fn of(deck: &Deck, store: &Store) -> Option<SavedList> {
        let list = deck.list();
        let is_in_play = |kept: &&KeptList| {
            !kept.deleted && store.place_of(Item::List(&kept.file)) == list.name()
        };
        let is_saved = matches!(store.saving(Purpose::PlayedList), Saving::Done);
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
                Words::Daily
                | Words::Secret(..)
                | Words::Task(_)
                | Words::Tasks(_)
                | Words::Card(_)
                | Words::Tablets(_) => None,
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
