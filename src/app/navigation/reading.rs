//! The wait for the reader, and where its answer leads.

use std::collections::VecDeque;
use std::time::Duration;

use banana_core::i18n::say;
use banana_core::store::{ExportError, Store};
use banana_core::text;
use banana_core::words::{File, ListError, Problem};
use banana_reader::{Answer, Job, Query};

use super::{EditorStart, Go, Page};
use crate::app::event::{Effect, Event};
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
    pub fn of_job(job: Job, ui: &mut Ui) -> Reading {
        Reading::begin(job.file.clone(), Effect::Read(job), ui)
    }

    pub fn ahead(file: File, then: Go, ui: &mut Ui) -> Reading {
        Reading { then: Some(then), ..Reading::of_job(Job { file, query: Query::Digest }, ui) }
    }

    pub fn of_import(file: File, ui: &mut Ui) -> Reading {
        Reading::begin(file.clone(), Effect::Import(file), ui)
    }

    fn begin(file: File, effect: Effect, ui: &mut Ui) -> Reading {
        ui.effects.push(effect);
        Reading { file, then: None, since: ui.elapsed, events: VecDeque::new() }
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

    /// Deals with an answer that the screen in front has no use for.
    pub fn finish(self, answer: Result<Answer, Problem>, store: &Store, ui: &mut Ui) -> Go {
        match self.then {
            Some(then) if answer != Err(Problem::NoReader) => {
                keep_digest(&self.file, answer, store);
                Go::ReadAhead(then.into())
            }
            _ => follow(self.file, answer, ui),
        }
    }
}

/// A list that cannot be read is refused whenever it is opened.
pub fn keep_digest(file: &File, answer: Result<Answer, Problem>, store: &Store) {
    match (answer, store.digests()) {
        (Ok(Answer::Digest(digest)), Some(digests)) => digests.add(file, Ok(digest)),
        (Err(problem), Some(digests)) => digests.add(file, Err(problem)),
        _ => {}
    }
}

pub fn follow(file: File, answer: Result<Answer, Problem>, ui: &mut Ui) -> Go {
    match answer {
        Ok(Answer::Opened(opening)) => {
            Go::To(Page::Editor(EditorStart::Read(file, opening.into())))
        }
        Ok(Answer::Results(text)) => Go::Import(File::new(&file.name, text.as_bytes())),
        Ok(Answer::NoResults) => ui.refuse(ExportError::NotAnExport.about(&file.name)),
        Ok(_) => Go::Stay,
        Err(problem) => ui.refuse(ListError::new(&file.name, problem).as_warning().for_window),
    }
}
