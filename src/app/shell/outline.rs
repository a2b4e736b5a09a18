//! What a web page needs of the app: its controls and words without the pictures, and its place.

use banana_core::classroom::Class;
use banana_core::library::Library;
use banana_core::store::{KeptList, Provenance};

use super::App;
use crate::app::actions::links;
use crate::app::gameplay::Gameplay;
use crate::app::navigation::Go;
use crate::app::parts::narration::narrate;
use crate::play::bookmark::{self, Tab};
use crate::view::{Control, Field, Rect, View};

pub struct Outline {
    pub canvas: Rect,
    pub controls: Vec<Control>,
    /// The index of the control that the keyboard is on.
    pub focus: Option<usize>,
    pub field: Option<Field>,

    pub narration: String,
    /// How many times Back can be pressed before the round shows.
    pub depth: usize,
}

impl App {
    /// Saves the place, and returns what the tab is to come back with.
    pub fn keep_place(&self, tab: &mut Tab) -> Option<String> {
        let Gameplay { session, game, .. } = &self.state.play;
        // A reload is to show the same first page again.
        if self.navigator.stack.is_greeting() {
            None
        } else {
            tab.keep_place(session, &game.attempt)
        }
    }

    /// A page that is loaded again has a bookmark, which is newer than the link in its address.
    /// A task that is open is newer still.
    pub fn open_at(&mut self, bookmark: Option<&str>, fragment: &str) {
        let is_in_task = self.state.play.session.task.is_some();
        let next = match bookmark {
            Some(bookmark) if is_in_task || self.return_to(bookmark) => return,
            _ if fragment.is_empty() => return,
            Some(_) => {
                links::follow_fragment_again(fragment, &mut self.state.play.session, &mut self.ui)
            }
            None => self.follow_address(fragment),
        };
        self.go(next);
    }

    /// Whether there is a class or a list that could not be had again from a link.
    pub fn holds_own_work(&self) -> bool {
        let store = self.state.store();
        let is_own = |list: &KeptList| list.provenance != Provenance::Received;
        Class::new(store).roster().pupils().len() > 1
            || Library::new(store).lists().iter().any(is_own)
    }

    /// Whether the bookmark could still be followed.
    pub(in crate::app) fn return_to(&mut self, mark: &str) -> bool {
        let session = &mut self.state.play.session;
        let Some(attempt) = bookmark::restore(mark, session, self.ui.now.date) else {
            return false;
        };
        self.go(Go::Play(attempt.into()));
        true
    }

    pub fn canvas(&self) -> Rect {
        self.ui.style.layout.canvas
    }

    pub fn outline(&self) -> Outline {
        let View { scene, controls, narration, field, .. } = self.view();
        let narration = narrate(self.ui.notice.iter().chain([&narration]));
        let focus = self.focus.index_among(&controls);
        let depth = self.navigator.stack.depth();
        Outline { canvas: scene.canvas, controls, focus, field, narration, depth }
    }
}
