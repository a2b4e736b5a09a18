//! When a painted frame goes to the screen: at once, on the beat, or when something happens.

use std::thread;
use std::time::{Duration, Instant};

use super::platform::{self, Display};

/// Vsync holds an animation to the display's rate. This does it where there is none, and is just
/// under a sixtieth of a second so that it never makes a frame miss its vsync.
const FRAME: Duration = Duration::from_millis(16);
const GLANCE: Duration = Duration::from_millis(40);

/// How a waiting window looks out for what cannot wake it, such as the console's answer.
#[derive(Clone, Copy)]
pub enum Watch {
    /// Something has been asked.
    Close,
    /// Another thread may have news.
    Loose,
    /// Only the date or the data folder can change.
    Rare,
}

impl Watch {
    fn gap(self) -> Duration {
        match self {
            Watch::Close => GLANCE,
            Watch::Loose => Duration::from_millis(400),
            Watch::Rare => Duration::from_secs(2),
        }
    }
}

pub struct Pace<'a> {
    display: Option<&'a Display>,
    last_frame: Instant,
    /// Whether a frame has been shown since the last event, which may have uncovered the window.
    is_settled: bool,
}

impl Pace<'_> {
    pub fn new(display: Option<&Display>) -> Pace<'_> {
        Pace { display, last_frame: Instant::now(), is_settled: false }
    }

    /// A frame that answers a click or a key does not wait its turn.
    pub fn hurry(&mut self) {
        self.last_frame = Instant::now();
        self.is_settled = false;
    }

    pub fn animate(&mut self) {
        platform::start_rendering();
        thread::sleep(FRAME.saturating_sub(self.last_frame.elapsed()));
        self.hurry();
    }

    /// Sleeps until the window has an event or `has_news` says so.
    ///
    /// macroquad reads events only after showing the frame in hand, so that frame is rendered
    /// before the sleep, not after the click that ends it.
    pub fn idle(&mut self, watch: Watch, mut has_news: impl FnMut() -> bool) {
        platform::start_rendering();
        let Some(display) = self.display else { return thread::sleep(GLANCE) };
        while !has_news() {
            if display.wait_for_event(if self.is_settled { watch.gap() } else { GLANCE }) {
                return self.hurry();
            }
            if !std::mem::replace(&mut self.is_settled, true) {
                return;
            }
        }
    }
}
