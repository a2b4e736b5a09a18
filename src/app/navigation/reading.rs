//! The wait for the reader, and where its answer leads.

use std::collections::VecDeque;
use std::time::Duration;

use banana_core::i18n::say;
use banana_core::library::Opened;
use banana_core::store::Store;
use banana_core::text;
use banana_core::words::{self, Digest, File, ListError, Problem};

use super::{Go, Page};
use crate::app::event::{Effect, Event};
use crate::app::navigation::ChosenList;
use crate::app::parts::card::Card;
use crate::app::ui::Ui;
use crate::view::{self, Colour, Emblem, Look, View};

/// A page that showed for less would only be a flash.
const SHOWN_AFTER: Duration = Duration::from_millis(400);

pub struct Reading {
    file: File,
    /// After a stored list has been read ahead, the player goes on to here.
    then: Option<Go>,
    since: Duration,
    /// What the player has typed meanwhile.
    pub events: VecDeque<Event>,
}

impl Reading {
    pub fn of_file(file: File, ui: &mut Ui) -> Reading {
        ui.effects.push(Effect::Read(file.clone()));
        Reading { file, then: None, since: ui.elapsed, events: VecDeque::new() }
    }

    pub fn ahead(file: File, then: Go, ui: &mut Ui) -> Reading {
        Reading { then: Some(then), ..Reading::of_file(file, ui) }
    }

    /// Returns `None` at first, so that a quick reading shows no page of its own.
    pub fn view(&self, ui: &Ui) -> Option<View> {
        (ui.elapsed >= self.since + SHOWN_AFTER).then(|| {
            let mut card = Card::new(ui).without_back();
            card.footer(vec![(say!("stop-reading"), Look::Button(Colour::WOOD), ())]);
            let name = text::excerpt(&text::clean(&self.file.name), 60);
            card.explain(Emblem::Clipboard, say!("reading-file", name = name));
            card.titled(&say!("reading"))
        })
    }

    pub fn is_stopped_by(&self, event: &Event, ui: &Ui) -> bool {
        match event {
            Event::Escape | Event::Back => true,
            Event::Click(point) | Event::Press(point) => {
                self.view(ui).is_some_and(|view| view::control_at(&view.controls, *point).is_some())
            }
            _ => false,
        }
    }

    /// A stored list is then refused as too much for the browser, until the next start.
    pub fn stop(self, store: &Store, ui: &mut Ui) -> Go {
        ui.effects.push(Effect::StopReading);
        let Some(then) = self.then else { return Go::Stay };
        keep_digest(&self.file, Err(Problem::Crashed), store);
        then
    }

    /// A click is dropped, since what it was aimed at will be gone.
    pub fn hold_back(&mut self, event: Event) {
        if !matches!(event, Event::Click(_) | Event::Press(_)) {
            self.events.push_back(event);
        }
    }

    pub fn finish(self, digest: Result<Digest, Problem>, store: &Store, ui: &mut Ui) -> Go {
        let Reading { file, then, .. } = self;
        if let Some(then) = then.filter(|_| digest != Err(Problem::NoReader)) {
            keep_digest(&file, digest, store);
            return Go::ReadAhead(then.into());
        }
        let read = |digest| words::Reading::of_digest(&file.name, digest).ok_or(Problem::Crashed);
        play_once(digest.and_then(read).map_err(|problem| ListError::new(&file.name, problem)), ui)
    }
}

/// A list that cannot be read is refused whenever it is opened.
pub fn keep_digest(file: &File, digest: Result<Digest, Problem>, store: &Store) {
    if let Some(digests) = store.digests() {
        digests.add(file, digest);
    }
}

/// Nobody has looked its words over, so the list is not kept.
pub fn play_once(read: Result<words::Reading, ListError>, ui: &mut Ui) -> Go {
    match read.and_then(Opened::from_reading) {
        Ok(opened) => {
            ui.notice = Some(say!("played-once"));
            Go::To(Page::How(ChosenList { opened, source: None }.into()))
        }
        Err(error) => ui.refuse(error.as_warning().for_window),
    }
}
