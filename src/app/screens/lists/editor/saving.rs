//! Keeps the editor's work: as a draft at every change, and as a list on request.

use banana_core::classroom::corrections::{self, Proposal};
use banana_core::i18n::say;
use banana_core::id::ListId;
use banana_core::library::{self, Edition, FEW_ROWS, Library, Opened, SaveError, Saved};
use banana_core::store::{Amendment, Draft, Purpose, Row, Transaction};
use banana_core::text;
use banana_core::words::{self, Entry, ReadOptions, word_in};

use super::state::Editor;
use super::table::About;
use super::term;
use crate::app::actions::choosing;
use crate::app::navigation::{ChosenList, Go, Page};
use crate::app::ui::Ui;

/// A change to more rows is folded into the draft.
const MOST_AMENDED: usize = 2000;

impl Editor {
    /// Whether leaving would lose something. A file that was only opened can be opened again.
    pub(super) fn has_work(&self) -> bool {
        self.is_pasted
            || self.table.about.is_handmade
            || (self.replaces.is_some() && self.table.is_changed())
    }

    pub(super) fn keep_draft(&mut self) {
        let heading = Draft {
            id: self.draft_id,
            replaces: self.replaces.clone(),
            name: self.table.about.name.clone(),
            language: self.table.about.language.map(|language| language.code().to_owned()),
            list_settings: self.table.about.list_settings.clone(),
            rows: Vec::new(),
        };
        if self.has_work() && self.amend_draft(heading.clone()) {
            return;
        }
        let draft = self.has_work().then(|| Draft { rows: self.table.rows().to_vec(), ..heading });
        let old = self.stored_draft();
        (self.draft, self.amendment) = (draft.clone(), None);
        if old != draft {
            self.store.attempt(Purpose::Draft, |transaction| {
                library::replace_draft(transaction, old.as_ref(), draft)
            });
        }
    }

    /// Returns whether that was enough.
    fn amend_draft(&mut self, heading: Draft) -> bool {
        let is_own_and_long =
            |saved: &&Draft| saved.id == heading.id && saved.rows.len() > FEW_ROWS;
        let Some(saved) = self.draft.as_ref().filter(is_own_and_long) else { return false };
        let amendment = Amendment::between(&saved.rows, self.table.rows(), heading);
        let amend =
            |transaction: &Transaction| library::amend_draft(transaction, amendment.clone());
        let is_amended = amendment.draft.rows.len() <= MOST_AMENDED
            && self.store.attempt(Purpose::Draft, amend) == Some(true);
        if is_amended {
            self.amendment = Some(amendment);
        }
        is_amended
    }

    fn stored_draft(&self) -> Option<Draft> {
        let saved = self.draft.as_ref()?;
        Some(self.amendment.as_ref().map_or_else(|| saved.clone(), |own| own.apply_to(saved)))
    }

    pub(super) fn leave(&self) -> Go {
        if self.has_work() { Go::BackFromDraft } else { Go::Back }
    }

    pub(super) fn save(&self, ui: &mut Ui) -> Go {
        let before = self.proposals(&[]);
        match self.write(Purpose::Lists, ui).map(|_| self.proposals(&before)) {
            Ok(proposals) if proposals.is_empty() => Go::Instead(Page::Lists),
            Ok(proposals) => Go::Instead(Page::Correct(proposals.into())),
            Err(error) => ui.refuse_to_save(error, &self.store),
        }
    }

    /// How the list's tasks differ from it, apart from what was passed over before.
    fn proposals(&self, passed_over: &[Proposal]) -> Vec<Proposal> {
        let Some(base) = &self.replaces else { return Vec::new() };
        let mut proposals = corrections::proposals(&self.store, base.list);
        for Proposal { task, changes, .. } in &mut proposals {
            let old = passed_over.iter().find(|old| old.task.id == task.id);
            changes.retain(|change| old.is_none_or(|old| !old.changes.contains(change)));
        }
        proposals.retain(|proposal| !proposal.changes.is_empty());
        proposals
    }

    /// Saves a list for each part of the file, or none at all.
    pub(super) fn save_parts(&self, ui: &mut Ui) -> Go {
        let About { language, list_settings, .. } = &self.table.about;
        let parts = term::lists(&self.table);
        let saved = self.store.transact(Purpose::Lists, |transaction| {
            library::replace_draft(transaction, self.stored_draft().as_ref(), None)?;
            parts.iter().try_for_each(|list| {
                let entries = Vec::from_iter(list.entries());
                let cells = Vec::from_iter(entries.iter().map(Entry::cells));
                let file = words::to_file(&cells, *language, list_settings);
                library::keep(&Library::new(transaction), &list.title, &file, None).map(drop)
            })
        });
        ui.if_saved(saved, Purpose::Lists, &self.store, |(), ui| {
            ui.notice = Some(say!("lists-made", count = parts.len()));
            Go::Instead(Page::Lists)
        })
    }

    /// Where nothing can be saved, the words are played all the same.
    pub(super) fn play(&self, ui: &mut Ui) -> Go {
        let before = self.proposals(&[]);
        let next = match self.write(Purpose::PlayedList, ui) {
            Ok(list) => {
                if !self.proposals(&before).is_empty() {
                    ui.notice = Some(say!("correct-later"));
                }
                choosing::first_page_of(list, &self.store).map(Go::Instead)
            }
            // The editor stays open beneath, since the words are nowhere else.
            Err(SaveError::Storage(error)) => {
                ui.notice = Some(self.store.explain(Purpose::PlayedList, &error));
                self.store
                    .read_list(&self.table.about.name, &self.file(), &ReadOptions::default())
                    .and_then(Opened::from_reading)
                    .map(|opened| Go::To(Page::How(ChosenList { opened, source: None }.into())))
            }
            Err(error) => return ui.refuse_to_save(error, &self.store),
        };
        next.unwrap_or_else(|error| ui.refuse(error.as_warning().for_window))
    }

    fn write(&self, purpose: Purpose, ui: &mut Ui) -> Result<ListId, SaveError> {
        if self.table.words == 0 {
            return Err(SaveError::Refused(say!("editor-no-words")));
        }
        let is_sure = self.table.about.import.as_ref().is_none_or(|import| {
            import.doubts.is_empty() && (import.is_saved || self.table.left_out == 0)
        });
        if let Some(base) = self.replaces.as_ref().filter(|_| !self.has_work() && is_sure) {
            return Ok(base.list);
        }
        let edition = Edition {
            replaces: self.replaces.as_ref(),
            title: &self.table.about.name,
            file: &self.file(),
            corrections: self.corrections(),
            left_out: self.left_out(),
        };
        let saved = self.store.transact(purpose, |transaction| {
            library::replace_draft(transaction, self.stored_draft().as_ref(), None)?;
            library::save(transaction, edition)
        });
        Ok(match saved? {
            Saved::InPlace(list) => list.id,
            Saved::AsCopy(list) => {
                ui.notice = Some(say!("saved-as-copy", name = &list.title));
                list.id
            }
        })
    }

    fn left_out(&self) -> Vec<(usize, Row)> {
        let rows = self.table.rows().iter().enumerate();
        let written = rows.filter(|(_, row)| !row.is_empty()).enumerate();
        let left_out = written.filter(|&(_, (at, _))| self.table.fault(at).is_some());
        left_out
            .map(|(place, (_, row))| (place, Row { was: None, part: None, ..row.clone() }))
            .collect()
    }

    fn corrections(&self) -> Vec<[String; 2]> {
        let is_still_there = |word: &str| {
            self.table
                .rows()
                .iter()
                .any(|row| word_in(&row.word).to_lowercase() == word.to_lowercase())
        };
        let changed = self.table.entries().filter_map(|(entry, row)| {
            Some([text::clean(word_in(row.was.as_ref()?)), entry.word().to_owned()])
        });
        changed
            .filter(|[was, now]| library::is_correction(was, now) && !is_still_there(was))
            .collect()
    }
}
