//! Runs the app for the page: a message or a frame at a time, and nothing in between.

use super::bridge;
use super::message::Message;
use super::request::{self, Fallback, Request};
use super::shown::Shown;
use crate::app::{App, Effect, Event, Extent};
use crate::language::say;
use crate::view::Scene;
use crate::window::{Canvas, tunes};

/// The app, and what the page has of it.
pub struct Front {
    app: App,
    frames: u32,
    painted: Scene,
    shown: Option<Shown>,
    bookmark: Option<String>,
}

impl Front {
    pub fn new(app: App) -> Front {
        Front { app, frames: 0, painted: Scene::default(), shown: None, bookmark: None }
    }

    /// It acts at once, since a browser allows sound, the clipboard and a keyboard only during a tap.
    pub fn receive(&mut self, whole: &[u8], canvas: &Canvas) {
        let (message, bytes): (Message, _) = bridge::split(whole);
        let scene = self.app.canvas();
        if let Some(event) = message.event(bytes, |share| canvas.point_at(share, scene)) {
            self.handle(event, canvas);
        }
    }

    fn handle(&mut self, event: Event, canvas: &Canvas) {
        let may_move_on = event.is_deliberate();
        self.update(Some(event), canvas);
        if may_move_on {
            self.keep_place();
        }
        if self.app.is_moving() || self.app.draw() != self.painted {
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
        self.app.update(event, elapsed, now).into_iter().for_each(carry_out);
        let shown = Shown::new(self.app.outline(), canvas);
        if self.shown.as_ref() != Some(&shown) {
            Request::Show(self.shown.insert(shown)).tell();
        }
    }

    fn keep_place(&mut self) {
        let bookmark = self.app.bookmark();
        if bookmark != self.bookmark {
            Request::Bookmark { bookmark: bookmark.as_deref() }.tell();
            self.bookmark = bookmark;
        }
    }
}

fn carry_out(effect: Effect) {
    let fallback = |advice| Fallback { advice, done: say!("done") };
    match effect {
        Effect::Play(sound) => {
            let samples: Vec<u8> =
                tunes::samples(sound).into_iter().flat_map(f32::to_le_bytes).collect();
            bridge::ask(&Request::Play { rate: tunes::SAMPLE_RATE }, &samples)
        }
        Effect::FindVoices => Request::FindVoices.tell(),
        Effect::Say { speech, after } => {
            let (text, language) = (speech.text(), speech.language.code());
            Request::Say { text, language, tempo: speech.tempo, after: after.as_millis() }.tell()
        }
        Effect::Hush => Request::Hush.tell(),
        Effect::Copy(text) => {
            Request::Copy { text: &text, fallback: fallback(say!("copy-refused")) }.tell()
        }
        Effect::Paste => Request::Paste { fallback: fallback(say!("paste-refused")) }.tell(),
        Effect::OpenFile => Request::OpenFile.tell(),
        Effect::Save { name, bytes } => bridge::ask(&Request::Save { name: &name }, &bytes),
        Effect::Extend(extent) => Request::FillScreen { on: extent == Extent::FullScreen }.tell(),
        // There is no console, and no Quit.
        Effect::Ask { .. }
        | Effect::Answered
        | Effect::Print(_)
        | Effect::Notify(_)
        | Effect::Quit => {}
    }
}
