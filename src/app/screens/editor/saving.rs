//! Keeps the editor's work: as a draft at every change, and as a list on request.

use super::state::Editor;
use crate::app::context::Context;
use crate::app::screen::{Go, Page};
use crate::language::say;
use crate::session::shelf::Opened;
use crate::session::{Edition, SaveError};
use crate::store::{Draft, Source};
use crate::text;
use crate::words::{ReadOptions, Reading};

/// A word that has more changes than this has been replaced, and leaves its results behind.
const MOST_SLIPS: usize = 2;

impl Editor {
    /// What was only opened or pasted is not kept, whatever was chosen about how to read it.
    pub(super) fn has_work(&self) -> bool {
        self.table.about.is_handmade || (self.list.is_some() && self.table.is_changed())
    }

    pub(super) fn keep_draft(&self, context: &mut Context) {
        if !self.has_work() {
            return context.session.drop_draft(self.draft_id);
        }
        context.session.keep_draft(Draft {
            id: self.draft_id,
            list: self.list.clone(),
            name: self.table.about.name.clone(),
            language: self.table.about.language.map(|language| language.code().to_owned()),
            borrowing: self.table.about.borrowing,
            rows: self.table.rows().to_vec(),
        });
    }

    pub(super) fn leave(&self, context: &mut Context) -> Go {
        if self.has_work() {
            context.notice = Some(say!("draft-kept"));
        }
        self.origin.back()
    }

    pub(super) fn save(&self, context: &mut Context) -> Go {
        self.write(context)
            .map_or_else(|error| context.refuse_to_save(error), |_| Go::To(Page::Lists))
    }

    /// Where nothing can be saved, the words are played all the same.
    pub(super) fn play(&self, context: &mut Context) -> Go {
        match self.write(context) {
            Ok(name) => context.choose_words(Source::List(name)),
            Err(SaveError::Storage(error)) => {
                context.session.check_saved::<()>(Err(error));
                let reading = Reading::of_bytes(
                    &self.table.about.name,
                    &self.file(),
                    &ReadOptions::default(),
                );
                context
                    .play_list(reading.and_then(Opened::from_reading).map(|opened| (opened, None)))
            }
            Err(error) => context.refuse_to_save(error),
        }
    }

    /// Returns the list's file name.
    fn write(&self, Context { session, game, now, .. }: &mut Context) -> Result<String, SaveError> {
        if self.table.words == 0 {
            return Err(SaveError::Refused(say!("editor-no-words")));
        }
        let is_sure =
            self.table.about.import.as_ref().is_none_or(|import| import.doubts.is_empty());
        if let Some(name) =
            self.list.clone().filter(|_| !self.has_work() && is_sure && self.table.left_out == 0)
        {
            return Ok(name);
        }
        let edition = Edition {
            replaces: self.list.as_deref(),
            title: &self.table.about.name,
            file: &self.file(),
            corrections: self.corrections(),
        };
        let name = session.save_list(edition, &mut game.attempt.deal, now.time)?;
        session.drop_draft(self.draft_id);
        Ok(name)
    }

    fn corrections(&self) -> Vec<[String; 2]> {
        let is_still_there = |word: &str| {
            self.table.rows().iter().any(|row| row.word.to_lowercase() == word.to_lowercase())
        };
        let changed = self.table.entries().filter_map(|(entry, row)| {
            Some([text::clean(row.was.as_ref()?), entry.word().to_owned()])
        });
        let is_correction = |[was, now]: &[String; 2]| {
            let slips = strsim::osa_distance(&was.to_lowercase(), &now.to_lowercase());
            slips <= MOST_SLIPS && slips * 2 <= was.chars().count() && !is_still_there(was)
        };
        changed.filter(is_correction).collect()
    }
}
