//! The app itself: it hands each event to the screen in front, and goes where that leads.

use std::collections::VecDeque;
use std::time::Duration;

use banana_core::i18n::{Audience, say};
use banana_core::link::Link;
use banana_core::words::File;
use banana_reader::{Errand, Origin};
use jiff::civil::Date;

use super::audio::Audio;
use super::double_click::{Change, DoubleClick};
use super::event::{Effect, Event, Extent};
use super::gameplay::Gameplay;
use super::host::Host;
use super::navigation::{Go, Page};
use super::navigator::{Arrival, Navigator};
use super::parts::notice::Notice;
use super::reading::Reading;
use super::screen::Keystroke;
use super::start::Start;
use super::state::State;
use super::ui::Ui;
use super::{links, results};
use crate::game::{Input, Style};
use crate::play::{Now, Opening, Session, coaching};
use crate::view::{self, Control, Focus, Layout, LayoutChoice, Look, Point, Scene, View};

pub struct App {
    pub(super) state: State,
    pub(super) ui: Ui,
    pub(super) navigator: Navigator,
    pub(super) focus: Focus,
    pointer: Point,
    double_click: DoubleClick,
    layout_choice: LayoutChoice,
}

impl App {
    pub fn new(mut session: Session, start: Start, now: Now) -> App {
        let Start {
            host,
            opening,
            volume,
            mute,
            task,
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
                    pages if !pages.is_empty() => Go::Through(pages),
                    _ if first.opens_lesson() => Go::BackToRound,
                    _ => Go::Stay,
                };
                (first, task.map_or(alone, |task| Go::OpenTask(task.into())))
            }
            Opening::Daily if session.has_played_daily(now.date) => {
                (session.deal(now.date), Go::To(Page::Calendar))
            }
            Opening::Daily => (session.deal_daily(now.date), Go::Stay),
            Opening::TwoPlayers => {
                let first = session.deal(now.date);
                session.lineup.begin_duel();
                (first, Go::NextWord)
            }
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
        let audio = Audio::new(volume, mute, session.home.settings().voices);
        let mut app = App {
            state: State::new(session, first, audio),
            ui,
            navigator: Navigator::default(),
            focus: Focus::NONE,
            pointer: Point::default(),
            double_click: DoubleClick::default(),
            layout_choice: layout,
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
        if let Some((next, events)) = self.navigator.stop_waiting(self.state.home(), &mut self.ui) {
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

    fn receive(&mut self, event: Event) {
        match (&mut self.navigator.waiting, &mut self.navigator.reading) {
            (Some(waiting), _) if event.is_deliberate() => waiting.events.push_back(event),
            (_, Some(reading)) if reading.is_stopped_by(&event, &self.ui) => {
                if let Event::Click(point) = event {
                    self.double_click.begin(Change::Screen, point, self.ui.elapsed);
                }
                if let Some(reading) = self.navigator.reading.take() {
                    let next = reading.stop(self.state.home(), &mut self.ui);
                    self.go(next);
                }
            }
            (_, Some(reading)) if event.is_deliberate() => reading.hold_back(event),
            (_, Some(reading)) if matches!(event, Event::Read(_) | Event::Imported(_)) => {
                let held_back = std::mem::take(&mut reading.events);
                self.take_answer(event);
                for event in held_back {
                    self.receive(event);
                }
            }
            _ => {
                let next = self.handle(event);
                self.go(next);
                self.keep_up();
            }
        }
    }

    fn take_answer(&mut self, event: Event) {
        let App { navigator, state, ui, .. } = self;
        let reading = navigator.reading.take();
        let next = match (navigator.stack.front_mut().offer(&event, state, ui), reading, event) {
            (None, Some(reading), Event::Read(answer)) => reading.finish(*answer, state.home(), ui),
            (None, _, Event::Imported(outcome)) => results::tell_of_import(*outcome, ui),
            (next, ..) => next.unwrap_or(Go::Stay),
        };
        self.go(next);
        self.keep_up();
    }

    /// For when another tab has changed what is stored.
    pub fn read_ahead(&mut self) {
        if !self.is_reading() && !self.state.home().is_in_doubt() {
            self.go(Go::ReadAhead(Go::Stay.into()));
        }
    }

    pub fn is_reading(&self) -> bool {
        self.navigator.reading.is_some()
    }

    fn pass_on_notices(&mut self) {
        let Session { notices, home, .. } = &mut self.state.play.session;
        let notices = notices.take(home);
        if !notices.is_empty() {
            let texts = Vec::from_iter(notices.iter().map(|notice| notice.for_window.as_str()));
            self.ui.notice = Some(texts.join(" "));
        }
        self.navigator.tell_of_left_draft(home, &mut self.ui);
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
        self.state.play.game.is_moving()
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

    /// For a window that is about to close.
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
        let App { state: State { play, .. }, ui, navigator: Navigator { stack, .. }, .. } = self;
        let Point { x, y } = self.pointer;
        play.game.set_style(ui.style);
        play.game.play(Input::Pointer { x, y }, ui.elapsed);
        ui.backdrop = play.game.landscape();
        if !stack.is_on_round() {
            return stack.playing.keep_up_unseen(play, ui);
        }
        let was_asking = stack.playing.round.is_asking();
        stack.playing.keep_up(play, ui);
        if stack.playing.round.is_asking() && !was_asking {
            // Enter now means Play again.
            self.focus = Focus::NONE;
        }
    }

    fn handle(&mut self, event: Event) -> Go {
        match event {
            Event::Click(point) if self.double_click.is_completed_by(point, self.ui.elapsed) => {
                return Go::Stay;
            }
            Event::Click(_) | Event::Typed(_) | Event::Enter | Event::Escape | Event::Step(_) => {
                self.double_click.forget()
            }
            _ => {}
        }
        if let Some(text) = self.ui.notice.take_if(|_| event.is_deliberate()) {
            // A click on a notice puts it away, and presses nothing beneath it.
            let covered = Notice::new(&text, self.view().notice).area;
            if matches!(event, Event::Click(point) if covered.contains(point)) {
                return Go::Stay;
            }
        }
        let is_steering = matches!(event, Event::Step(_)) && self.is_on_a_control();
        if !is_steering
            && let Some(next) =
                self.navigator.stack.front_mut().offer(&event, &mut self.state, &mut self.ui)
        {
            self.focus = Focus::NONE;
            return next;
        }
        let is_typing = self.navigator.stack.front().has_text_field();
        match event {
            Event::Pointer(point) => self.pointer = point,
            Event::Touched(time) => self.double_click.note_touch(time),
            Event::Click(point) => self.click(point),
            Event::Focus(point) => self.focus = Focus::at(point),
            Event::Press(point) => {
                self.focus = Focus::at(point);
                return self.press_focused();
            }
            Event::Edited(text) => return self.strike(Keystroke::Text(text)),
            Event::Voices(found) => {
                self.ui.effects.extend(self.state.play.audio.voices.found(found))
            }
            Event::Extended(extent) => self.ui.extent = extent,
            Event::Failed(reason) => self.state.play.session.notices.warn(reason),
            Event::Link(fragment) => return self.follow_address(&fragment),
            Event::Saved { place, checksum } => {
                self.ui.notice = Some(if self.ui.host.can_see_files() {
                    say!("saved-as", place = place)
                } else {
                    say!("downloading", name = place)
                });
                self.state.exports.note_saved_file(checksum, &mut self.ui);
            }
            Event::StorageChanged => self.state.play.session.progress.refresh(),
            Event::Lasting(promised) => {
                if let Host::Browser { is_lasting, .. } = &mut self.ui.host {
                    *is_lasting = promised;
                }
            }
            Event::Resized { width, height } => self.resize(width, height),
            Event::Step(step) => self.focus.step(&self.controls(), step),
            Event::Typed(character) if is_typing => {
                self.focus = Focus::NONE;
                return self.strike(Keystroke::Character(character));
            }
            Event::Enter | Event::Typed(' ') if self.is_on_a_control() => {
                return self.press_focused();
            }
            Event::Typed(character) => return self.strike(Keystroke::Character(character)),
            Event::Enter => {
                self.focus = Focus::NONE;
                return self.strike(Keystroke::Enter);
            }
            Event::Backspace => return self.strike(Keystroke::Backspace),
            Event::Escape => {
                // Whoever opens the menu by a key will steer it by keys.
                if self.navigator.stack.is_on_round() {
                    self.focus = Focus::on(&self.controls(), 0);
                }
                return self.strike(Keystroke::Escape);
            }
            Event::Back if self.navigator.stack.is_on_round() => {}
            Event::Back => return self.navigator.stack.front_mut().go_back(&mut self.state),
            Event::PlayAgain if self.navigator.stack.playing.round.is_asking() => {
                return Go::NextWord;
            }
            Event::Scanned(_) | Event::NoCamera | Event::Selected(_) | Event::Read(_) => {}
            Event::PlayAgain | Event::Edit(_) | Event::Scroll(_) | Event::Drag { .. } => {}
            Event::Paste => self.ui.effects.push(Effect::Paste),
            Event::Copied => self.ui.notice = Some(say!("copied")),
            Event::ToggleFullScreen => self.ui.toggle_full_screen(),
            Event::Quit => self.ui.effects.push(Effect::Quit),
            Event::Pasted(text) if is_typing => {
                for character in text.chars() {
                    let _ = self.strike(Keystroke::Character(character));
                }
            }
            Event::Pasted(text) => return self.open_pasted(text),
            Event::Dropped { .. } if self.state.play.session.task.is_some() => {
                return self.ui.refuse(say!("task-is-open"));
            }
            Event::Dropped { name, bytes } => {
                return results::take_in_file(File::new(&name, &bytes), Errand::TakeIn);
            }
            // Stop came too late.
            Event::Imported(outcome) => return results::tell_of_import(*outcome, &mut self.ui),
        }
        Go::Stay
    }

    /// Results, a link, or else a list. A task gives way only to another task.
    fn open_pasted(&mut self, text: String) -> Go {
        let session = &mut self.state.play.session;
        let link = Link::in_pasted(&text);
        if matches!(&link, Some(Ok(link)) if link.is_task()) {
            links::learn_site(&text, &session.home, &self.ui);
        } else if session.task.is_some() {
            return self.ui.refuse(say!("task-is-open"));
        }
        if let Some(next) = results::take_in(&text, &session.home, &mut self.ui) {
            return next;
        }
        match link {
            Some(link) => links::follow(link, session, &mut self.ui),
            None => Go::read_pasted(&text, Errand::Open(Origin::Clipboard)),
        }
    }

    /// Opening another address is a deliberate step, so it leaves any task.
    pub(super) fn follow_address(&mut self, fragment: &str) -> Go {
        if self.state.play.session.task.is_some() && links::leads_out_of_task(fragment) {
            self.go(Go::LeaveTask);
        }
        links::follow_fragment(fragment, &mut self.state.play.session, &mut self.ui)
    }

    fn is_on_a_control(&self) -> bool {
        self.focus.index_among(&self.controls()).is_some()
    }

    fn strike(&mut self, key: Keystroke) -> Go {
        self.navigator.stack.front_mut().strike(key, &mut self.state, &mut self.ui)
    }

    fn click(&mut self, point: Point) {
        self.pointer = point;
        self.focus = Focus::NONE;
        let Some((index, before)) = self.control_at(point) else { return };
        let was_classic = self.is_on_classic_scene();
        let next = self.navigator.stack.front_mut().press(index, &mut self.state, &mut self.ui);
        let has_left = !matches!(next, Go::Stay);
        self.go(next);
        self.keep_up();
        let after =
            self.control_at(point).map(|(_, now)| now).filter(|now| now.area == before.area);
        // A switch looks different once it is pressed, and a second click would only undo it.
        // Where a row has been removed, it would remove the next.
        let is_same = |now: Control| {
            now.look == before.look && (now.look != Look::Region || now.remark == before.remark)
        };
        let change = match after.filter(|_| !has_left).map(is_same) {
            Some(true) => return,
            // The classic scene's keys stay where they are, and far from its buttons.
            None if !(was_classic && self.is_on_classic_scene()) => Change::Screen,
            _ => Change::Control,
        };
        self.double_click.begin(change, point, self.ui.elapsed);
    }

    fn is_on_classic_scene(&self) -> bool {
        self.navigator.stack.is_on_round() && self.state.play.game.is_classic()
    }

    fn control_at(&self, point: Point) -> Option<(usize, Control)> {
        let mut controls = self.controls();
        view::control_at(&controls, point).map(|index| (index, controls.swap_remove(index)))
    }

    fn press_focused(&mut self) -> Go {
        let Some(index) = self.focus.index_among(&self.controls()) else { return Go::Stay };
        self.navigator.stack.front_mut().press(index, &mut self.state, &mut self.ui)
    }

    fn resize(&mut self, width: f32, height: f32) {
        let before = self.controls();
        self.ui.style.layout = Layout::for_size(width, height, self.layout_choice);
        self.keep_up();
        self.focus = self.focus.carried_over(&before, &self.controls());
    }

    pub(super) fn go(&mut self, next: Go) {
        let is_steering = self.focus != Focus::NONE;
        match self.navigator.go(next, &mut self.state, &mut self.ui) {
            Arrival::SamePage => {}
            // Someone who steers by keyboard lands on the first control.
            Arrival::NewPage if is_steering && !self.navigator.stack.front().has_text_field() => {
                self.focus = Focus::on(&self.controls(), 0);
            }
            Arrival::NewPage | Arrival::Round => self.focus = Focus::NONE,
        }
    }
}
