//! Asks for a kept list's new name.

use banana_core::i18n::say;
use banana_core::library::{self, Library};
use banana_core::store::{KeptList, Store};

use crate::app::navigation::Go;
use crate::app::parts::question::Question;
use crate::app::parts::text_entry::{TextEntry, Typing, Wording};
use crate::app::ui::Ui;
use crate::view::{Content, View};

pub struct RenameList {
    list: KeptList,
    entry: TextEntry,
}

impl RenameList {
    pub fn new(list: KeptList) -> RenameList {
        let entry = TextEntry::new(Content::Plain).holding(list.title.clone());
        RenameList { list, entry }
    }
}

impl Question for RenameList {
    type Model = Store;

    fn ask(&self, _: &Store, ui: &Ui) -> View<Typing> {
        let request = say!("rename-request", name = &self.list.title);
        self.entry.view(Wording { title: say!("rename"), request, submit: say!("done") }, ui)
    }

    fn entry(&mut self) -> &mut TextEntry {
        &mut self.entry
    }

    fn submit(&self, store: &mut Store, ui: &mut Ui) -> Result<Go, String> {
        let renamed = library::rename(&Library::new(store), self.list.id, self.entry.text());
        Ok(renamed.map_or_else(|error| ui.refuse_to_save(error, store), |()| Go::Back))
    }
}
