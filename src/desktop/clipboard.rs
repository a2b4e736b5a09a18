//! Copy and paste. A paste is another program's answer, so the window never waits long for it.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use banana_core::i18n::say;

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
    awaited: Option<Request>,
    answer: Option<Event>,
}

/// A paste that is being read on another thread.
struct Request {
    text: Receiver<Result<String, arboard::Error>>,
    deadline: Instant,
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
        thread::spawn(move || {
            sender.send(arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text()))
        });
        self.awaited = Some(Request { text: receiver, deadline: Instant::now() + LONGEST_WAIT });
        self.wait(USUAL_WAIT);
        self.answer.take()
    }

    /// The player has gone on to something that a late answer is not meant for.
    pub fn stop_waiting(&mut self) {
        self.awaited = None;
        self.answer = None;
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
        let Some(Request { text, deadline }) = &self.awaited else { return };
        self.answer = Some(match text.recv_timeout(limit) {
            Err(RecvTimeoutError::Timeout) if Instant::now() < *deadline => return,
            Ok(Ok(text)) => Event::Pasted(text),
            Ok(Err(arboard::Error::ContentNotAvailable)) => Event::Pasted(String::new()),
            Ok(Err(_)) => Event::notice(|| say!("paste-unreadable")),
            Err(_) => Event::notice(|| say!("paste-failed")),
        });
        self.awaited = None;
    }
}
