//! Runs the app for the page: a message or a frame at a time, and nothing in between.

use banana_core::checksum::crc32;
use banana_core::i18n::{Locales, say};
use banana_core::store::Store;
use banana_core::words::File;

use super::message::Message;
use super::request::{self, Fallback, Request};
use super::shown::Shown;
use super::{bridge, storage};
use crate::app::{App, Effect, Event, Extent};
use crate::play::bookmark::Tab;
use crate::view::Scene;
use crate::window::{Canvas, tunes};

/// The app, and what the page has of it.
pub struct Front {
    app: App,
    store: Store,
    has_asked_to_last: bool,
    frames: u32,
    painted: Scene,
    shown: Option<Shown>,
    tab: Tab,
    bookmark: Option<String>,
}

impl Front {
    pub fn new(app: App, store: Store) -> Front {
        Front {
            app,
            tab: Tab::new(&store),
            store,
            has_asked_to_last: false,
            frames: 0,
            painted: Scene::default(),
            shown: None,
            bookmark: None,
        }
    }

    /// It acts at once, since a browser allows sound, the clipboard and a keyboard only during a tap.
    pub fn receive(&mut self, whole: &[u8], canvas: &Canvas) {
        let (message, bytes): (Message, _) = bridge::split(whole);
        match message {
            Message::Stored { ticket, refusal } => storage::settle(&self.store, ticket, refusal),
            Message::StorageChanged => self.app.read_ahead(),
            Message::Closing => {
                Request::Leave { note: self.store.parting_note().as_deref() }.tell()
            }
            _ => {}
        }
        let scene = self.app.canvas();
        if let Some(event) = message.event(bytes, |share| canvas.point_at(share, scene)) {
            self.handle(event, canvas);
        }
    }

    fn handle(&mut self, event: Event, canvas: &Canvas) {
        let may_move_on = event.is_deliberate();
        let has_stored = event == Event::StorageChanged;
        self.update(Some(event), canvas);
        if may_move_on || has_stored {
            self.keep_place();
        }
        if has_stored {
            self.ask_to_last();
        }
        if self.app.is_moving() || self.app.is_reading() || self.app.draw() != self.painted {
            Request::Frame.tell();
        }
    }

    pub fn next_scene(&mut self, canvas: &Canvas) -> Scene {
        // What the first scene does not need waits for the second.
        self.frames = self.frames.saturating_add(1);
        if self.frames > 1 {
            self.app.frame_shown();
        }
        if self.frames == 2 {
            self.keep_place();
            self.ask_to_last();
        }
        self.update(None, canvas);
        if self.app.is_moving() || self.app.has_news() || self.frames == 1 {
            Request::Frame.tell();
        }
        self.painted = self.app.draw();
        self.painted.clone()
    }

    fn update(&mut self, event: Option<Event>, canvas: &Canvas) {
        let (elapsed, now) = request::clock();
        for effect in self.app.update(event, elapsed, now) {
            carry_out(effect, &self.store);
        }
        let is_busy = self.store.is_sending() || self.app.is_reading();
        let shown = Shown::new(self.app.outline(), is_busy, canvas);
        if self.shown.as_ref() != Some(&shown) {
            Request::Show(self.shown.insert(shown)).tell();
        }
    }

    fn keep_place(&mut self) {
        // A link whose results are not stored yet is to be followed again by a reload.
        if self.store.is_in_doubt() {
            return;
        }
        let bookmark = self.app.keep_place(&mut self.tab).unwrap_or_default();
        if self.bookmark.as_ref() != Some(&bookmark) {
            Request::Bookmark { bookmark: self.bookmark.insert(bookmark) }.tell();
        }
    }

    /// Some browsers put the question to the user, which a child is to be spared.
    fn ask_to_last(&mut self) {
        if !self.has_asked_to_last && self.app.holds_own_work() {
            self.has_asked_to_last = true;
            Request::AskToLast.tell();
        }
    }
}

fn carry_out(effect: Effect, store: &Store) {
    match effect {
        Effect::Play(sound) => {
            let samples: Vec<u8> =
                tunes::samples(sound).into_iter().flat_map(f32::to_le_bytes).collect();
            bridge::ask(&Request::Play { rate: tunes::SAMPLE_RATE }, &[&samples])
        }
        Effect::FindVoices => Request::FindVoices { online: store.settings().online_voices }.tell(),
        Effect::Say { speech, ref voice, after } => {
            let text = speech.text();
            let language = speech.language.code();
            Request::Say { text, language, voice, tempo: speech.tempo, after: after.as_millis() }
                .tell()
        }
        Effect::Hush => Request::Hush.tell(),
        Effect::Copy(text) => {
            let fallback = Fallback { advice: say!("copy-refused"), done: say!("done") };
            Request::Copy { text: &text, fallback }.tell()
        }

        Effect::Read(file) => request::ask_reader(&file),
        Effect::StopReading => Request::StopReader.tell(),
        Effect::OpenDesk(page) => Request::OpenDesk { address: &page.address() }.tell(),
        Effect::Extend(extent) => Request::FillScreen { on: extent == Extent::FullScreen }.tell(),
        // There is no console and no Quit, and the browser sends what is pasted unasked.
        Effect::Ask { .. }
        | Effect::Answered
        | Effect::Print(_)
        | Effect::Notify(_)
        | Effect::Paste
        | Effect::Quit => {}
    }
}
