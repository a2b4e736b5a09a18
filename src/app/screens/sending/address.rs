//! Asks where the game is published, which the desktop cannot know.

use std::rc::Rc;

use banana_core::i18n::say;
use banana_core::link::Site;
use banana_core::store::{Choice, Store};

use crate::app::navigation::{Go, Page, Parcel};
use crate::app::parts::question::Question;
use crate::app::parts::text_entry::{TextEntry, Typing, Wording};
use crate::app::ui::Ui;
use crate::view::{Content, View};

pub struct Address {
    parcel: Rc<Parcel>,
    entry: TextEntry,
}

impl Address {
    pub fn new(parcel: Rc<Parcel>, site: Option<Site>) -> Address {
        let entry = TextEntry::new(Content::Address)
            .holding(site.map(|site| site.to_string()).unwrap_or_default());
        Address { parcel, entry }
    }
}

impl Question for Address {
    type Model = Store;

    fn ask(&self, _: &Store, ui: &Ui) -> View<Typing> {
        let title = say!("site");
        let request = say!("site-request");
        self.entry.view(Wording { title, request, submit: say!("done") }, ui)
    }

    fn entry(&mut self) -> &mut TextEntry {
        &mut self.entry
    }

    fn submit(&self, store: &mut Store, _: &mut Ui) -> Result<Go, String> {
        store.choose(Choice::Site(self.entry.text().parse::<Site>()?.to_string()));
        Ok(Go::To(Page::Send(self.parcel.clone())))
    }
}
