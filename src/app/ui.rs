//! What every screen has: the window that it is in, and a way to speak to the player.

use std::fmt::Display;
use std::io;
use std::time::Duration;

use banana_core::Now;
use banana_core::store::{Motion, Purpose, Store};

use super::event::{Effect, Extent};
use super::host::Host;
use super::locale_choice::LocaleChoice;
use super::navigation::Go;
use crate::game::Style;
use crate::view::Scene;

pub struct Ui {
    pub host: Host,
    pub style: Style,
    /// The landscape that a card is drawn on.
    pub backdrop: Scene,
    pub locale_choice: LocaleChoice,
    pub extent: Extent,
    pub now: Now,
    /// It counts from the opening of the window. Unlike the clock, it never jumps.
    pub elapsed: Duration,
    /// It shows until the next click or key.
    pub notice: Option<String>,
    pub effects: Vec<Effect>,
}

impl Ui {
    /// How far along a movement is that began then and lasts this long, if it is under way.
    pub fn movement(&self, began: Duration, seconds: f32) -> Option<f32> {
        let share = self.elapsed.saturating_sub(began).as_secs_f32() / seconds;
        (share < 1.0 && self.style.looks.motion == Motion::Full).then_some(share)
    }

    pub fn copy(&mut self, text: String) {
        self.effects.push(Effect::Copy(text));
    }

    pub fn toggle_full_screen(&mut self) {
        self.extent =
            if self.extent == Extent::Window { Extent::FullScreen } else { Extent::Window };
        self.effects.push(Effect::Extend(self.extent));
    }

    pub fn refuse(&mut self, reason: impl Display) -> Go {
        self.notice = Some(reason.to_string());
        Go::Stay
    }

    /// Says what was not kept, or else goes on.
    pub fn if_saved<T>(
        &mut self,
        saved: io::Result<T>,
        purpose: Purpose,
        store: &Store,
        then: impl FnOnce(T, &mut Ui) -> Go,
    ) -> Go {
        match saved {
            Ok(value) => then(value, self),
            Err(error) => self.refuse(store.explain(purpose, &error)),
        }
    }
}
