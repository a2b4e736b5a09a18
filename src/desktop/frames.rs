//! Opens the window, and runs the app in it frame by frame.

use std::cell::Cell;
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::rc::Rc;
use std::thread;
use std::time::{Duration, Instant};

use super::clipboard::Clipboard;
use super::clock;
use super::console::questions::YesNo;
use super::courier::GamesCourier;
use super::pace::{Pace, Watch};
use super::platform::{self, DeadKeys, Display};
use super::sound::Speaker;
use super::terminal::Terminal;
use super::voice::Narrator;
use crate::app::{App, Effect, Event, Start};
use crate::desktop::desk::GamesDesk;
use crate::game;
use crate::play::Session;
use crate::window::{self, Frame, Prerendered, Renderer, Theme, Window};
use banana_core::store::Store;

/// Why no window opened, with the session that is still to be played.
pub struct NoWindow {
    pub cause: String,
    pub session: Session,
}

/// Opens the window and plays until the player leaves. `link` is followed first.
pub fn play(
    session: Session,
    start: Start,
    theme: Theme,
    link: Option<String>,
) -> Result<(), Box<NoWindow>> {
    let prerendered = thread::spawn(Prerendered::job(&theme));
    let backend = match platform::choose_backend() {
        Ok(backend) => backend,
        Err(cause) => return Err(Box::new(NoWindow { cause, session })),
    };

    // macroquad panics when it cannot open a window. Until the first frame, that is expected.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let unstarted = Rc::new(Cell::new(Some((session, usual_hook))));
    let handed_over = unstarted.clone();
    let frames = async move {
        if let Some((session, usual_hook)) = handed_over.take() {
            panic::set_hook(usual_hook);
            let prerendered = prerendered.join().unwrap_or_default();
            let renderer =
                Renderer::new(theme, window::built_in_sheet, prerendered, platform::quick_copier());
            let store = session.store.clone();
            let mut app = App::new(session, start, clock::now());
            app.open_link(&link.unwrap_or_default());
            run(app, Window::new(renderer), store).await;
        }
    };
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| window::open(backend, frames)));

    if let Some((session, usual_hook)) = unstarted.take() {
        panic::set_hook(usual_hook);
        return Err(Box::new(NoWindow { cause: platform::why_no_window(backend), session }));
    }
    outcome.map_err(|panic| panic::resume_unwind(panic))
}

/// What the app's effects act on.
struct Surroundings {
    terminal: Terminal,
    speaker: Speaker,
    narrator: Narrator,
    clipboard: Clipboard,
    desk: GamesDesk,
    courier: GamesCourier,
}

async fn run(mut app: App, mut window: Window, store: Store) {
    platform::prepare_process();
    let display = Display::current();
    if let Some(display) = display.as_ref() {
        window.enlarge_for_dense_screen(display.screen_size());
    }
    let mut dead_keys = display.as_ref().and_then(DeadKeys::watch);
    let mut pace = Pace::new(display.as_ref());
    let mut around = Surroundings::new(store.clone());
    let start = Instant::now();
    let mut has_painted = false;
    // miniquad gives a click no time. This is the earliest that one which is waiting can have come.
    let mut unread_since = Duration::ZERO;

    while !window.is_closing() {
        let mut events = VecDeque::from(window.take_events());
        if let (Some(dead_keys), Some(display)) = (&mut dead_keys, &display) {
            dead_keys.add_accents(events.make_contiguous(), display);
        }
        events.extend(dropped_files().chain(around.take_answers()));
        let touched_at = std::mem::replace(&mut unread_since, start.elapsed());
        events = events.into_iter().flat_map(|event| with_time(event, touched_at)).collect();
        let has_acted = events.iter().any(Event::is_deliberate);

        // One event at a time, so that what an effect brings in comes before the next.
        loop {
            let event = events.pop_front();
            if event.as_ref().is_some_and(Event::is_deliberate) {
                around.clipboard.stop_waiting();
            }
            for effect in app.update(event, start.elapsed(), clock::now()) {
                match around.carry_out(effect, &mut window, &store) {
                    ControlFlow::Continue(reply) => {
                        if let Some(reply) = reply {
                            events.push_front(reply);
                        }
                    }
                    ControlFlow::Break(()) => return app.close(),
                }
            }
            if events.is_empty() {
                break;
            }
        }

        let frame = window.paint(app.draw());
        has_painted |= frame != Frame::Same;
        if has_acted {
            pace.hurry();
        } else if app.is_moving() {
            pace.animate();
        } else if frame == Frame::Same {
            if std::mem::take(&mut has_painted) {
                platform::release_memory();
            }
            let has_news = || app.has_news() || clock::now().date != app.today();
            // A card may just have been opened, and then the window must not sleep long.
            around.courier.start_if_connected();
            pace.idle(around.watch(), || around.has_answer() || has_news());
            unread_since = start.elapsed();
        }
        window.show().await;
        app.frame_shown();
    }
    app.close();
}

fn with_time(event: Event, time: Duration) -> impl Iterator<Item = Event> {
    matches!(event, Event::Click(_)).then_some(Event::Touched(time)).into_iter().chain([event])
}

fn dropped_files() -> impl Iterator<Item = Event> {
    let paths = platform::take_dropped_paths();
    let first = paths.first().map(|path| read_dropped(path));
    first.into_iter().chain((paths.len() > 1).then(Event::more_files))
}

fn read_dropped(path: &Path) -> Event {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
    match game::read_bytes(path, &name) {
        Ok(bytes) => Event::Dropped { name, bytes },
        Err(error) => Event::Notice(error.as_warning()),
    }
}

impl Surroundings {
    fn new(store: Store) -> Surroundings {
        let (terminal, speaker, narrator, clipboard, desk) = Default::default();
        let courier = GamesCourier::new(store);
        Surroundings { terminal, speaker, narrator, clipboard, desk, courier }
    }

    fn carry_out(
        &mut self,
        effect: Effect,
        window: &mut Window,
        store: &Store,
    ) -> ControlFlow<(), Option<Event>> {
        match effect {
            Effect::Play(sound) => self.speaker.play(sound),
            Effect::FindVoices => self.narrator.find_voices(),
            Effect::Say { speech, voice, after } => self.narrator.say(speech, voice, after),
            Effect::Hush => self.narrator.hush(),
            Effect::Ask { round, share_line } => self.terminal.ask(&round, share_line.as_deref()),
            Effect::Answered => self.terminal.clear(),
            Effect::Print(line) => self.terminal.say(&line),
            Effect::Notify(notice) => self.terminal.notify(&notice),
            Effect::Copy(text) => {
                self.clipboard.copy(&text, window);
                return ControlFlow::Continue(Some(Event::Copied));
            }
            Effect::Paste => return ControlFlow::Continue(self.clipboard.paste(window)),
            Effect::Read(file) => {
                return ControlFlow::Continue(Some(Event::Read(
                    banana_reader::digest(&file).into(),
                )));
            }
            Effect::StopReading => {}
            Effect::OpenDesk(page) => self.desk.open(page, store),
            Effect::Extend(extent) => window.extend(extent, platform::ask_manager(extent)),
            Effect::Quit => return ControlFlow::Break(()),
        }
        ControlFlow::Continue(None)
    }

    fn watch(&self) -> Watch {
        let is_expecting =
            self.terminal.is_asking() || self.clipboard.is_waiting() || self.narrator.is_finding();
        if is_expecting {
            Watch::Close
        } else if self.courier.is_running() || self.desk.is_running() || self.narrator.is_running()
        {
            Watch::Loose
        } else {
            Watch::Rare
        }
    }

    fn has_answer(&mut self) -> bool {
        self.terminal.has_answer()
            || self.clipboard.has_answer()
            || self.desk.has_news()
            || self.courier.has_news()
            || self.narrator.has_voices()
    }

    fn take_answers(&mut self) -> impl Iterator<Item = Event> + use<> {
        let typed = self.terminal.take_answer().map(|answer| match answer {
            YesNo::Yes => Event::PlayAgain,
            YesNo::No => Event::Quit,
        });
        let voices = self.narrator.take_voices().map(Event::Voices);
        let (desk, courier) = (self.desk.take_news(), self.courier.take_news());
        [self.clipboard.take_answer(), desk, voices, typed, courier].into_iter().flatten()
    }
}
