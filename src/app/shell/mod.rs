//! The app itself: it moves on in time, goes where each event leads, and draws what is in front.

pub mod double_click;
mod input;
pub mod outline;
mod waiting;

use std::collections::VecDeque;
use std::time::Duration;

use banana_core::Now;
use banana_core::i18n::Audience;
use banana_core::id::TaskId;
use jiff::civil::Date;

use super::event::{Effect, Event, Extent};
use super::gameplay::Gameplay;
use super::navigation::navigator::{Arrival, Navigator};
use super::navigation::reading::Reading;
use super::navigation::{Go, Page};
use super::parts::notice::Notice;
use super::shell::double_click::DoubleClick;
use super::sound::audio::Audio;
use super::start::Start;
use super::state::State;
use super::ui::Ui;
use crate::game::{Input, Style};
use crate::play::{Opening, Session, coaching};
use crate::view::{self, Control, Focus, LayoutChoice, Point, Scene, View};

pub struct App {
    pub(super) state: State,
    pub(super) ui: Ui,
    pub(super) navigator: Navigator,
    pub(super) focus: Focus,
    pointer: Point,
    double_click: DoubleClick,
    layout_choice: LayoutChoice,
    /// The school had these open when it was last looked at.
    open_tests: Vec<TaskId>,
}

impl App {
    pub fn new(mut session: Session, start: Start, now: Now) -> App {
        let Start {
            host,
            opening,
            volume,
            mute,
            tasks,
            first_pages,
            layout,
            pacing,
            looks,
            locale_choice,
            extent,
        } = start;
        Audience::Window.address();
        session.deck.pacing = pacing;
        let (first, next) = match opening {
            Opening::Words => {
                let first = session.deal(now.date);
                let alone = match first_pages {
                    pages if pages.first().is_some_and(Page::is_school_s) => Go::School,
                    pages if !pages.is_empty() => Go::Through(pages),
                    _ if first.opens_lesson() => Go::BackToRound,
                    _ => Go::Stay,
                };
                (first, if tasks.is_empty() { alone } else { Go::OpenTasks(tasks) })
            }
            Opening::Today | Opening::TodayOnList | Opening::Placement => {
                (session.deal(now.date), Go::BackToRound)
            }
            Opening::Daily if session.has_played_daily(now.date) => {
                (session.deal(now.date), Go::To(Page::Calendar))
            }
            Opening::Daily => (session.deal_daily(now.date), Go::Stay),
            Opening::Catch => {
                (session.deal(now.date), Go::To(Page::Catch(session.deck.list().clone())))
            }
            Opening::TwoPlayers => (session.deal(now.date), Go::To(Page::Pair)),
        };
        let ui = Ui {
            host,
            style: Style {
                looks,
                appearance: session.profile.appearance(),
                support: session.support(),
                ..Style::default()
            },
            backdrop: Scene::default(),
            locale_choice,
            extent,
            now,
            elapsed: Duration::ZERO,
            notice: None,
            effects: Vec::from_iter(
                (extent == Extent::FullScreen).then_some(Effect::Extend(extent)),
            ),
        };
        let audio = Audio::new(volume, mute, session.store.settings().voices);
        let mut app = App {
            state: State::new(session, first, audio),
            ui,
            navigator: Navigator::default(),
            focus: Focus::NONE,
            pointer: Point::default(),
            double_click: DoubleClick::default(),
            layout_choice: layout,
            open_tests: Vec::new(),
        };
        app.go(next);
        app
    }

    /// Moves on in time, handles the event if there is one, and returns what the window is to do.
    pub fn update(&mut self, event: Option<Event>, elapsed: Duration, now: Now) -> Vec<Effect> {
        self.ui.elapsed = elapsed;
        let is_new_day = std::mem::replace(&mut self.ui.now, now).date != now.date;
        if is_new_day {
            self.navigator.stack.refresh(&mut self.state, &mut self.ui);
        }
        self.state.play.session.progress.now = now.time;
        self.keep_up();
        let mut held_back = VecDeque::new();
        if let Some((next, events)) = self.navigator.stop_waiting(self.state.store(), &mut self.ui)
        {
            if !matches!(next, Go::Stay) {
                self.double_click.renew(elapsed);
            }
            self.go(next);
            held_back = events;
        }
        for event in held_back.into_iter().chain(event) {
            self.receive(event);
        }
        if self.navigator.waiting.is_none()
            && let Some(language) = self.state.play.audio.voices.take_doubt()
        {
            self.go(Go::To(Page::Voice(language)));
        }
        self.pass_on_notices();
        std::mem::take(&mut self.ui.effects)
    }

    fn pass_on_notices(&mut self) {
        let Session { notices, store, .. } = &mut self.state.play.session;
        let notices = notices.take(store);
        if !notices.is_empty() {
            let texts = Vec::from_iter(notices.iter().map(|notice| notice.for_window.as_str()));
            self.ui.notice = Some(texts.join(" "));
        }

        self.ui
            .effects
            .extend(notices.into_iter().map(|notice| Effect::Notify(notice.for_console)));
    }

    pub fn draw(&self) -> Scene {
        let View { mut scene, controls, notice: room, .. } = self.view();
        view::draw_controls(&mut scene, &controls, self.pointer, self.focus.index_among(&controls));
        if let Some(text) = &self.ui.notice {
            Notice::new(text, room).draw(&mut scene);
        }
        scene
    }

    pub fn controls(&self) -> Vec<Control> {
        self.view().controls
    }

    /// With a scene on the screen, there is time to read the history.
    pub fn frame_shown(&mut self) {
        let Gameplay { session, game, .. } = &mut self.state.play;
        if !session.progress.is_loaded() {
            session.stats();
        }
        if !game.is_classic() {
            coaching::prepare(&game.attempt);
        }
    }

    pub fn is_moving(&self) -> bool {
        self.state.play.game.is_moving() || self.navigator.stack.front().is_animated(&self.ui)
    }

    /// Whether the scene would change even with no event: the history or a file is being read.
    pub fn has_news(&self) -> bool {
        let is_unseen = |reading: &Reading| reading.view(&self.ui).is_none();
        self.navigator.reading.as_ref().is_some_and(is_unseen)
            || self.navigator.stack.playing.awaits_score(&self.state.play.game)
    }

    /// The scene may have to change when this day ends.
    pub fn today(&self) -> Date {
        self.ui.now.date
    }

    pub fn close(mut self) {
        self.state.play.session.abandon(&self.state.play.game.attempt, self.ui.now);
    }

    pub(super) fn view(&self) -> View {
        let front = || self.navigator.stack.front().shown(&self.state, &self.ui);
        let Some(reading) = &self.navigator.reading else { return front() };
        // The answer may close the field, so what is typed meanwhile must come as keys.
        reading.view(&self.ui).unwrap_or_else(|| View { field: None, ..front() })
    }

    fn keep_up(&mut self) {
        let App { state, ui, navigator: Navigator { stack, .. }, .. } = self;
        let play = &mut state.play;
        let Point { x, y } = self.pointer;
        play.game.set_style(ui.style);
        play.game.play(Input::Pointer { x, y }, ui.elapsed);
        ui.backdrop = play.game.landscape();
        if !stack.is_on_round() {
            stack.playing.keep_up_unseen(play, ui);
            return stack.front_mut().move_on(state, ui);
        }
        let was_asking = stack.playing.round.is_asking();
        stack.playing.keep_up(play, ui);
        if stack.playing.round.is_asking() && !was_asking {
            // Enter now means Play again.
            self.focus = Focus::NONE;
        }
    }

    pub(super) fn go(&mut self, next: Go) {
        let is_steering = self.focus != Focus::NONE;
        match self.navigator.go(next, &mut self.state, &mut self.ui) {
            Arrival::SamePage => {}
            // Someone who steers by keyboard lands on the first control.
            Arrival::NewPage if is_steering && !self.navigator.stack.front().has_text_field() => {
                self.focus = Focus::on(&self.controls(), 0);
            }
            Arrival::NewPage | Arrival::Unfocused => self.focus = Focus::NONE,
        }
    }
}
