//! A sitting's place, so that a page that is loaded again goes on where it was.
//!
//! It is not a stored format: a bookmark that another release cannot read costs one round.

use std::rc::Rc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::contest::Contest;
use super::deal::{Attempt, Deal, Occasion, Position, Rules};
use super::dealer::{Dealer, Seed};
use super::duel::Duel;
use super::homework::Homework;
use super::link::{Words, packing};
use super::set::{Pacing, WordSet};
use super::sitting::{Order, Session};
use super::{daily, shelf};
use crate::rules::Move;
use crate::store::{Difficulty, Home, Item, Player, Source};
use crate::words::packs::{self, Pack};
use crate::words::{Entry, ReadOptions, WordList};

/// The words of a list that could not be kept. Packing more at every move would be felt.
const MOST_INSIDE: usize = 5000;

#[derive(Serialize, Deserialize)]
struct Bookmark {
    list: Whence,
    /// A kept list may have changed since.
    checksum: u32,
    seed: Seed,
    dealt: usize,
    pacing: Pacing,
    order: Order,
    set: Option<WordSet>,
    duel: Option<Duel>,
    contest: Option<Contest>,
    homework: Homework,
    player: Player,
    rules: Rules,
    overruling: Difficulty,
    round: Marked,
}

#[derive(Serialize, Deserialize)]
enum Whence {
    Kept(String),
    Inside(Words),
}

#[derive(Serialize, Deserialize)]
struct Marked {
    /// For a two-player word, which is in no list.
    secret: Option<Words>,
    index: usize,
    player: Player,
    rules: Rules,
    occasion: Occasion,
    position: Option<Position>,
    moves: Vec<Move>,
}

impl Session {
    /// Packed like a link, so that it gives no word away. `None` if it would be too long.
    pub fn bookmark(&self, Attempt { deal, round }: &Attempt) -> Option<String> {
        let is_secret = matches!(deal.occasion, Occasion::TwoPlayer(_));
        let round = Marked {
            secret: is_secret.then(|| Words::of_secret(deal.entry())),
            index: deal.index,
            player: deal.player.clone(),
            rules: deal.rules,
            occasion: deal.occasion,
            position: deal.position,
            moves: round.moves(),
        };
        let bookmark = Bookmark {
            list: Whence::of(self.list(), self.home())?,
            checksum: checksum(self.list()),
            seed: self.seed,
            dealt: self.dealer.dealt_in_all,
            pacing: self.pacing,
            order: self.order,
            set: self.set.clone(),
            duel: self.duel.clone(),
            contest: self.contest.clone(),
            homework: self.homework.clone(),
            player: self.player.clone(),
            rules: self.rules,
            overruling: self.overruling,
            round,
        };
        packing::pack(&bookmark).ok()
    }

    /// A round that was over comes back without being scored again. After `None` nothing has changed.
    pub fn return_to(&mut self, packed: &str, today: Date) -> Option<Attempt> {
        let mark: Bookmark = packing::unpack(packed).ok()?;
        let list =
            Rc::new(mark.list.open(self.home()).filter(|list| checksum(list) == mark.checksum)?);
        let attempt = mark.round.replay(list.clone(), today)?;
        self.dealer = Dealer::new(list, mark.seed.number());
        for _ in 0..mark.dealt {
            self.dealer.deal();
        }
        (self.seed, self.pacing, self.order) = (mark.seed, mark.pacing, mark.order);
        (self.set, self.duel, self.player) = (mark.set, mark.duel, mark.player);
        (self.rules, self.overruling) = (mark.rules, mark.overruling);
        (self.contest, self.steps, self.homework) = (mark.contest, Vec::new(), mark.homework);
        self.remember_step(&attempt);
        Some(attempt)
    }
}

fn checksum(list: &WordList) -> u32 {
    let mut sum = crc32fast::Hasher::new();
    for entry in list.entries() {
        sum.update(entry.word().as_bytes());
        sum.update(b"\n");
    }
    sum.finalize()
}

impl Whence {
    fn of(list: &WordList, home: &Home) -> Option<Whence> {
        let name = list.name_without_folder();
        if home.place_of(Item::List(name)) == list.name() {
            return Some(Whence::Kept(name.to_owned()));
        }
        (list.entries().len() <= MOST_INSIDE).then(|| Whence::Inside(Words::of_list(list)))
    }

    fn open(self, home: &Home) -> Option<WordList> {
        match self {
            Whence::Kept(name) => {
                Some(shelf::open(&Source::List(name), home, &ReadOptions::default()).ok()?.list)
            }
            Whence::Inside(Words::Classic) => Some(packs::classic()),
            Whence::Inside(Words::Pack(name)) => Pack::named(&name).map(Pack::list),
            Whence::Inside(Words::List(carried)) => carried.read().ok()?.into_list().ok(),
            Whence::Inside(Words::Daily | Words::Secret(..)) => None,
        }
    }
}

impl Marked {
    fn replay(self, dealt_from: Rc<WordList>, today: Date) -> Option<Attempt> {
        let Marked { secret, index, player, rules, occasion, position, moves } = self;
        let list = match (secret, occasion) {
            (Some(Words::Secret(word, hint)), _) => {
                Rc::new(WordList::of_secret(Entry::new(&word, &hint).ok()?, rules.accents.into()))
            }
            // A tab that was left open on yesterday's word gives way to today's.
            (_, Occasion::Daily(day)) if day != today => return None,
            (_, Occasion::Daily(day)) => daily::deal(day, player.clone(), rules).list,
            _ => dealt_from,
        };
        list.entries().get(index)?;
        let mut attempt = Deal { list, index, player, rules, occasion, position }.begin();
        for made in moves {
            attempt.round.play(made);
        }
        Some(attempt)
    }
}
