//! Copy and paste. A paste is another program's answer, so the window never waits long for it.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::platform;
use crate::app::Event;
use crate::window::Window;

/// Time enough for any usual answer, which then comes before whatever was typed next.
const USUAL_WAIT: Duration = Duration::from_millis(250);
const LONGEST_WAIT: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Clipboard {
    /// On X11, what was copied can be pasted only while this lives.
    owner: Option<arboard::Clipboard>,
    awaited: Option<Receiver<String>>,
    answer: Option<Event>,
}

impl Clipboard {
    pub fn copy(&mut self, text: &str, window: &Window) {
        self.owner = self.owner.take().or_else(|| arboard::Clipboard::new().ok());
        if self.owner.as_mut().is_none_or(|owner| owner.set_text(text).is_err()) {
            window.set_clipboard(text);
        }
    }

    /// Asks for the text. If that does not come at once, it comes from [`Self::take_answer`].
    pub fn paste(&mut self, window: &Window) -> Option<Event> {
        if platform::is_wayland() {
            // There, only the window that has the keyboard may ask.
            return Some(Event::Pasted(window.clipboard().unwrap_or_default()));
        }
        let (sender, receiver) = mpsc::channel();
        let deadline = Instant::now() + LONGEST_WAIT;
        thread::spawn(move || {
            drop(platform::clipboard_text(deadline).map(|text| sender.send(text)))
        });
        self.awaited = Some(receiver);
        self.wait(USUAL_WAIT);
        self.answer.take()
    }

    /// For when the player has gone on to something that a late answer is not meant for.
    pub fn stop_waiting(&mut self) {
        (self.awaited, self.answer) = (None, None);
    }

    pub fn is_waiting(&self) -> bool {
        self.awaited.is_some()
    }

    pub fn has_answer(&mut self) -> bool {
        self.wait(Duration::ZERO);
        self.answer.is_some()
    }

    pub fn take_answer(&mut self) -> Option<Event> {
        self.wait(Duration::ZERO);
        self.answer.take()
    }

    fn wait(&mut self, limit: Duration) {
        let answer = match self.awaited.as_ref().map(|awaited| awaited.recv_timeout(limit)) {
            None | Some(Err(RecvTimeoutError::Timeout)) => return,
            Some(Ok(text)) => Event::Pasted(text),
            Some(Err(RecvTimeoutError::Disconnected)) => Event::PasteFailed,
        };
        (self.awaited, self.answer) = (None, Some(answer));
    }
}
