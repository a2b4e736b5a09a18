//! Starts play on other words: chosen in the menu, or pasted or dropped and then kept.

use std::fmt::Display;

use super::context::Context;
use super::screen::{Go, Origin, Page};
use crate::language::say;
use crate::session::shelf::{self, Opened};
use crate::store::{Choice, Item, Source};
use crate::words::{ListError, ReadOptions, Reading, WordList};

impl Context {
    pub fn choose_words(&mut self, source: Source) -> Go {
        self.play_list(self.find(source))
    }

    pub fn play_daily(&mut self, origin: Origin) -> Go {
        match self.session.daily_result(self.now.date) {
            Some(_) => Go::To(Page::Calendar(origin)),
            None => Go::Play(self.session.deal_daily(self.now.date).into()),
        }
    }

    pub fn import_pasted(&mut self, text: &str) -> Go {
        // Named by the date, since the scene shows the name and its words would be answers.
        let name = format!("pasted-{}.txt", self.now.date);
        let kept = self.keep(&say!("clipboard"), &name, text.as_bytes());
        self.play_list(kept)
    }

    pub fn import_dropped(&mut self, name: &str, bytes: &[u8]) -> Go {
        let kept = self.keep(name, name, bytes);
        self.play_list(kept)
    }

    pub(super) fn find(&self, source: Source) -> Found {
        Ok((shelf::open(&source, self.session.home(), &ReadOptions::default())?, Some(source)))
    }

    /// Nothing is kept until the list has proved playable.
    pub(super) fn keep(&mut self, origin: &str, name: &str, bytes: &[u8]) -> Found {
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

    fn play_list(&mut self, found: Found) -> Go {
        let Some(list) = self.accept(found) else { return Go::Stay };
        self.session.set_list(list);
        Go::NextWord
    }

    /// Tells of whatever is wrong with the list, and remembers one that can be played.
    pub(super) fn accept(&mut self, found: Found) -> Option<WordList> {
        let (Opened { list, warning }, source) =
            found.inspect_err(|error| self.notice = Some(error.to_string())).ok()?;
        warning.into_iter().for_each(|warning| self.session.notices.warn(warning));
        if let Some(source) = source {
            self.session.remember(Choice::Words(source));
        }
        Some(list)
    }

    pub(super) fn refuse(&mut self, reason: impl Display) -> Go {
        self.notice = Some(reason.to_string());
        Go::Stay
    }
}

/// A list, and where it can be found again unless it could not be saved.
pub(super) type Found = Result<(Opened, Option<Source>), ListError>;
