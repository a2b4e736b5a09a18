//! Saving, renaming and deleting the kept lists, and the drafts that are not lists yet.

use std::io;
use std::path::Path;
use std::rc::Rc;

use jiff::Timestamp;

use super::deal::Deal;
use super::shelf;
use super::sitting::Session;
use crate::language::say;
use crate::store::{
    Choice, Draft, Drafts, Item, ListChange, ListChanges, SettingsFile, Source, list_file_name,
    list_title,
};
use crate::words::{ReadOptions, Reading, WordList};

/// A list as the editor hands it over.
pub struct Edition<'a> {
    /// The kept list that it replaces.
    pub replaces: Option<&'a str>,
    pub title: &'a str,
    pub file: &'a [u8],
    /// The words that were put right, from what to what.
    pub corrections: Vec<[String; 2]>,
}

pub enum SaveError {
    /// Why the list or its name will not do.
    Refused(String),
    Storage(io::Error),
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> SaveError {
        SaveError::Storage(error)
    }
}

impl Session {
    /// Returns the list's file name. `deal` is that of the round under way, which follows its list.
    pub fn save_list(
        &mut self,
        edition: Edition,
        deal: &mut Deal,
        now: Timestamp,
    ) -> Result<String, SaveError> {
        let Edition { replaces, title, file, corrections } = edition;
        let home = self.home().clone();
        let name =
            list_file_name(title).ok_or_else(|| SaveError::Refused(say!("list-name-empty")))?;
        let Some(old) = replaces.filter(|old| home.has(Item::List(old))) else {
            let twin = home.list_like(&name).filter(|like| {
                home.read(Item::List(like)).is_ok_and(|kept| kept.as_deref() == Some(file))
            });
            self.ensure_free(&name, twin.as_deref())?;
            return Ok(
                twin.map_or_else(|| home.replace(Item::List(&name), file).map(|()| name), Ok)?
            );
        };
        self.ensure_free(&name, Some(old))?;
        let before = home.read(Item::List(old))?.unwrap_or_default();
        if !Reading::to_show(old, &before, &ReadOptions::default())
            .is_ok_and(|before| before.is_saved)
        {
            home.keep_original(old, &before)?;
        }
        home.replace(Item::List(old), file)?;
        let changes = corrections.into_iter().map(|[from, to]| (Some(from), to));
        self.record_changes(old, changes.collect(), now);
        if self.is_kept_as(self.list(), old)
            && let Ok(opened) =
                shelf::open(&Source::List(old.to_owned()), &home, &ReadOptions::default())
        {
            self.set_list(opened.list);
        }
        self.move_list(old, name, deal, now)
    }

    /// The file is left as it is, and so keeps its extension.
    pub fn rename_list(
        &mut self,
        old: &str,
        title: &str,
        deal: &mut Deal,
        now: Timestamp,
    ) -> Result<String, SaveError> {
        let extension = Path::new(old)
            .extension()
            .map(|end| format!(".{}", end.to_string_lossy()))
            .unwrap_or_default();
        let name = list_file_name(title.trim_end_matches(&extension))
            .ok_or_else(|| SaveError::Refused(say!("list-name-empty")))?;
        let name = if extension.is_empty() { name } else { list_title(&name) + &extension };
        self.ensure_free(&name, Some(old))?;
        self.move_list(old, name, deal, now)
    }

    fn ensure_free(&self, name: &str, own: Option<&str>) -> Result<(), SaveError> {
        let is_another = |kept: &String| {
            kept.to_lowercase() == name.to_lowercase() && Some(kept.as_str()) != own
        };
        match self.home().lists().into_iter().find(is_another) {
            Some(taken) => {
                Err(SaveError::Refused(say!("list-name-taken", name = list_title(&taken))))
            }
            None => Ok(()),
        }
    }

    fn move_list(
        &mut self,
        old: &str,
        name: String,
        deal: &mut Deal,
        now: Timestamp,
    ) -> Result<String, SaveError> {
        if old == name {
            return Ok(name);
        }
        self.home().rename(Item::List(old), Item::List(&name))?;
        self.record_changes(old, vec![(None, name.clone())], now);
        self.forget_choice_of(old, Source::List(name.clone()));
        if let Some(draft) = self.draft_of(old) {
            self.keep_draft(Draft { list: Some(name.clone()), name: list_title(&name), ..draft });
        }
        let place = self.home().place_of(Item::List(&name));
        if self.is_kept_as(self.list(), old) {
            self.dealer.rename(place.clone());
        }
        if self.is_kept_as(&deal.list, old) {
            deal.list = Rc::new(deal.list.renamed(place));
        }
        Ok(name)
    }

    fn is_kept_as(&self, list: &WordList, name: &str) -> bool {
        list.name() == self.home().place_of(Item::List(name))
    }

    /// Each is a word, or else the list itself, and what that is now.
    fn record_changes(
        &mut self,
        list: &str,
        changes: Vec<(Option<String>, String)>,
        now: Timestamp,
    ) {
        if changes.is_empty() {
            return;
        }
        // A clock may have been wrong.
        let time =
            self.progress.all().filter_map(|stats| stats.last_played).fold(now, Timestamp::max);
        let changes = changes.into_iter().map(|(word, to)| ListChange {
            time,
            list: list.to_owned(),
            word,
            to,
        });
        self.change(|file: &mut ListChanges| file.changes.extend(changes));
        let _ = self.progress.refresh();
    }

    fn forget_choice_of(&mut self, list: &str, instead: Source) {
        let chosen = self.home().document::<SettingsFile>().unwrap_or_default().settings().words;
        if chosen == Source::List(list.to_owned()) {
            self.remember(Choice::Words(instead));
        }
    }

    /// Returns what the file held, for undoing it. The results stay in the history.
    pub fn delete_list(&mut self, name: &str) -> io::Result<Vec<u8>> {
        let bytes = self.home().read(Item::List(name))?.unwrap_or_default();
        self.home().remove(Item::List(name))?;
        self.forget_choice_of(name, Source::Classic);
        Ok(bytes)
    }

    pub fn drafts(&mut self) -> Vec<Draft> {
        self.document::<Drafts>().drafts
    }

    pub fn draft_of(&mut self, list: &str) -> Option<Draft> {
        self.drafts().into_iter().find(|draft| draft.list.as_deref() == Some(list))
    }

    pub fn keep_draft(&mut self, draft: Draft) {
        self.change(|file: &mut Drafts| {
            file.drafts.retain(|other| other.id != draft.id);
            file.drafts.push(draft);
        });
    }

    pub fn drop_draft(&mut self, id: i64) {
        if self.drafts().iter().any(|draft| draft.id == id) {
            self.change(|file: &mut Drafts| file.drafts.retain(|draft| draft.id != id));
        }
    }
}
