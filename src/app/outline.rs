//! What a web page needs of the app: its controls and words without the pictures, and its place.

use super::parts::narration::narrate;
use super::screen::Go;
use super::shell::App;
use crate::view::{Control, Field, Rect, View};

pub struct Outline {
    pub canvas: Rect,
    pub controls: Vec<Control>,
    /// The index of the control that the keyboard is on.
    pub focus: Option<usize>,
    pub field: Option<Field>,
    pub narration: String,
}

impl App {
    pub fn bookmark(&self) -> Option<String> {
        self.context.session.bookmark(&self.context.game.attempt)
    }

    /// A page that is loaded again has a bookmark, which is newer than the link in its address.
    pub fn open_at(&mut self, bookmark: Option<&str>, fragment: &str) {
        if !bookmark.is_some_and(|bookmark| self.return_to(bookmark)) && !fragment.is_empty() {
            let next = self.context.follow_fragment(fragment);
            self.go(next);
        }
    }

    /// Whether the bookmark could still be followed.
    pub(super) fn return_to(&mut self, bookmark: &str) -> bool {
        let Some(attempt) = self.context.session.return_to(bookmark, self.context.now.date) else {
            return false;
        };
        self.context.style.finery = self.context.session.finery();
        self.go(Go::Play(attempt.into()));
        true
    }

    pub fn canvas(&self) -> Rect {
        self.context.style.layout.canvas
    }

    pub fn outline(&self) -> Outline {
        let View { scene, controls, narration, field, .. } = self.front().shown(&self.context);
        let narration = narrate(self.context.notice.iter().chain([&narration]));
        let focus = self.focus.index_among(&controls);
        Outline { canvas: scene.canvas, controls, focus, field, narration }
    }
}
