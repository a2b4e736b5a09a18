//! Starts play on other words.

use std::fmt::Display;

use super::context::Context;
use super::screen::{Go, Material, Origin, Page};
use crate::language::say;
use crate::session::SaveError;
use crate::session::shelf::{self, Opened};
use crate::store::{Choice, Source};
use crate::words::{ListError, ReadOptions, WordList};

impl Context {
    pub fn choose_words(&mut self, source: Source) -> Go {
        match (self.find(source.clone()), source) {
            (Err(error), Source::List(name)) if error.is_ambiguous() => {
                Go::To(Page::Editor(Material::Kept(name), Origin::Lists))
            }
            (found, _) => self.play_list(found),
        }
    }

    pub fn play_daily(&mut self, origin: Origin) -> Go {
        match self.session.daily_result(self.now.date) {
            Some(_) => Go::To(Page::Calendar(origin)),
            None => Go::Play(self.session.deal_daily(self.now.date).into()),
        }
    }

    pub(super) fn find(&self, source: Source) -> Found {
        Ok((shelf::open(&source, self.session.home(), &ReadOptions::default())?, Some(source)))
    }

    pub(super) fn play_list(&mut self, found: Found) -> Go {
        let Some(list) = self.accept(found) else { return Go::Stay };
        self.session.set_list(list);
        Go::NextWord
    }

    /// Tells of whatever is wrong with the list, and remembers one that can be played.
    pub(super) fn accept(&mut self, found: Found) -> Option<WordList> {
        let (Opened { list, warning }, source) =
            found.inspect_err(|error| self.notice = Some(error.as_warning().for_window)).ok()?;
        warning.into_iter().for_each(|warning| self.session.notices.warn(warning));
        if let Some(source) = source {
            self.session.remember(Choice::Words(source));
        }
        Some(list)
    }

    pub fn refuse_to_save(&mut self, error: SaveError) -> Go {
        self.refuse(match error {
            SaveError::Refused(reason) => reason,
            SaveError::Storage(error) => say!(
                "cannot-change",
                place = self.session.home().place(),
                cause = error.to_string()
            ),
        })
    }

    pub fn refuse(&mut self, reason: impl Display) -> Go {
        self.notice = Some(reason.to_string());
        Go::Stay
    }
}

/// A list, and where it can be found again unless it could not be saved.
pub(super) type Found = Result<(Opened, Option<Source>), ListError>;
