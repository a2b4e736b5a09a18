//! Asks for a kept list's new name.

use crate::app::context::Context;
use crate::app::parts::question::Question;
use crate::app::parts::text_entry::{TextEntry, Typing, Wording};
use crate::app::screen::{Go, Page};
use crate::language::say;
use crate::store::list_title;
use crate::view::{Content, View};

pub struct RenameList {
    file_name: String,
    entry: TextEntry,
}

impl RenameList {
    pub fn new(file_name: String) -> RenameList {
        let mut entry = TextEntry::new(Content::Plain);
        entry.text = list_title(&file_name);
        RenameList { file_name, entry }
    }
}

impl Question for RenameList {
    fn ask(&self, context: &Context) -> View<Typing> {
        let request = say!("rename-request", name = list_title(&self.file_name));
        self.entry.view(Wording { title: say!("rename"), request, submit: say!("done") }, context)
    }

    fn entry(&mut self) -> &mut TextEntry {
        &mut self.entry
    }

    fn cancel(&self) -> Go {
        Go::To(Page::Lists)
    }

    fn submit(&self, context: &mut Context) -> Result<Go, String> {
        let Context { session, game, now, .. } = context;
        let renamed = session.rename_list(
            &self.file_name,
            &self.entry.text,
            &mut game.attempt.deal,
            now.time,
        );
        Ok(renamed.map_or_else(|error| context.refuse_to_save(error), |_| Go::To(Page::Lists)))
    }
}
