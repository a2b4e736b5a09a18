//! Plays what a link holds, and offers words as one.

use super::context::Context;
use super::import::Found;
use super::screen::{Go, Naming, Offer, Origin, Page, Shared};
use crate::language::say;
use crate::session::link::{Carried, Link, LinkError, Site, Words};
use crate::session::shelf::Opened;
use crate::store::{Item, Source};
use crate::text;
use crate::words::{Entry, ReadOptions, Reading, WordList, packs};

/// Of a name that is no pack's, which would otherwise crowd the reason out of the notice.
const LONGEST_QUOTE: usize = 40;

impl Context {
    pub fn follow_fragment(&mut self, fragment: &str) -> Go {
        self.take_in(fragment).unwrap_or_else(|| self.follow(Link::of_fragment(fragment)))
    }

    /// A link that cannot be played changes nothing.
    pub fn follow(&mut self, link: Result<Link, LinkError>) -> Go {
        let link = match link {
            Ok(link) => link,
            Err(error) => return self.refuse(error),
        };
        let found = match &link.words {
            Words::Daily => return self.play_daily(Origin::Round),
            Words::Secret(word, hint) => return self.play_secret(&link, word, hint),
            Words::Classic => Ok((packs::classic().into(), Some(Source::Classic))),
            Words::Pack(name) => self.find(Source::Pack(text::excerpt(name, LONGEST_QUOTE))),
            Words::List(carried) => self.receive(carried),
        };
        let Some(list) = self.accept(found) else { return Go::Stay };
        self.session.set_list_from(&link, list);
        match link.asks_name {
            true => {
                Go::PlayAfter(self.session.deal(self.now.date).into(), Page::Name(Naming::Arrival))
            }
            false => Go::NextWord,
        }
    }

    fn play_secret(&mut self, link: &Link, word: &str, hint: &str) -> Go {
        match Entry::new(word, hint) {
            Ok(entry) => {
                self.session.take_rules_from(link);
                Go::Play(self.session.deal_secret(entry).into())
            }
            Err(reason) => self.refuse(reason.as_refusal()),
        }
    }

    /// Whoever has the list already, its sender perhaps, gets no second copy.
    fn receive(&mut self, carried: &Carried) -> Found {
        let name = self.session.home().list_names().into_iter().find(|name| *name == carried.name);
        match name.map(|name| self.find(Source::List(name))) {
            Some(Ok(found)) if carried.is_same_as(&found.0.list) => Ok(found),
            _ => self.keep(&say!("link"), &carried.file_name(), &carried.file()),
        }
    }

    /// Nothing is kept until the list has proved playable.
    fn keep(&mut self, origin: &str, name: &str, bytes: &[u8]) -> Found {
        let mut reading = Reading::of_bytes(origin, bytes, &ReadOptions::default())?;
        reading.ensure_playable()?;
        let kept = self.session.home().keep_list(name, bytes);
        let kept = self.session.check_saved(kept);
        reading.name = match &kept {
            Some(kept) => self.session.home().place_of(Item::List(kept)),
            None => name.to_owned(),
        };
        Ok((Opened::from_reading(reading)?, kept.map(Source::List)))
    }

    pub fn site(&self) -> Option<Site> {
        self.host.own_site().cloned().or_else(|| self.session.remembered_site())
    }

    pub fn share_kept(&mut self, source: Source, origin: Origin) -> Go {
        match self.find(source) {
            Ok((Opened { list, .. }, _)) => self.share_list(&list, origin),
            Err(error) => self.refuse(error.as_warning().for_window),
        }
    }

    pub fn share_list(&self, list: &WordList, origin: Origin) -> Go {
        self.share(list.title(), Words::of_list(list), origin)
    }

    pub fn share(&self, title: String, words: Words, origin: Origin) -> Go {
        Go::To(Page::Share(
            Offer { title, shared: Shared::Words(self.session.link_to(words)), origin }.into(),
        ))
    }
}
