//! The app itself: it hands each event to the screen in front, and goes where that leads.

use std::time::Duration;

use super::context::Context;
use super::double_click::DoubleClick;
use super::event::{Effect, Event, Extent, Volume};
use super::host::Host;
use super::parts::notice::Notice;
use super::screen::{AnyScreen, Go, Keystroke, Material, Origin, Page};
use super::screens::{self, Playing};
use super::speaking::Speaking;
use super::voice::Voices;
use crate::game::{Game, Input, Style};
use crate::language::{Audience, say};
use crate::session::link::Link;
use crate::session::{Contest, Now, Opening, Pacing, Session};
use crate::store::Looks;
use crate::view::{self, Control, Focus, Layout, LayoutChoice, Look, Point, Scene, View};

/// How the window begins, from the options and the settings.
pub struct Start {
    pub host: Host,
    pub opening: Opening,
    pub volume: Volume,
    pub layout: LayoutChoice,
    pub pacing: Pacing,
    pub looks: Looks,
    pub speaking: Speaking,
    pub extent: Extent,
}

pub struct App {
    pub(super) context: Context,
    playing: Playing,
    /// The screen that covers the round, if any.
    page: Option<Box<dyn AnyScreen>>,
    pointer: Point,
    double_click: DoubleClick,
    pub(super) focus: Focus,
    layout_choice: LayoutChoice,
}

impl App {
    pub fn new(mut session: Session, start: Start, now: Now) -> App {
        let Start { opening, volume, looks, speaking, extent, .. } = start;
        speaking.begin();
        Audience::Window.address();
        session.pacing = start.pacing;
        let result = (opening == Opening::Daily).then(|| session.daily_result(now.date));
        let first = match result {
            Some(None) => session.deal_daily(now.date),
            _ => session.deal(now.date),
        };
        let style = Style { looks, finery: session.finery(), ..Style::default() };
        let context = Context {
            host: start.host,
            session,
            game: Game::of(first),
            style,
            speaking,
            volume,
            voices: Voices::default(),
            extent,
            now,
            elapsed: Duration::ZERO,
            notice: None,
            deleted: Vec::new(),
            effects: Vec::from_iter(
                (extent == Extent::FullScreen).then_some(Effect::Extend(extent)),
            ),
        };
        let mut app = App {
            context,
            playing: Playing::default(),
            page: None,
            pointer: Point::default(),
            double_click: DoubleClick::default(),
            focus: Focus::NONE,
            layout_choice: start.layout,
        };
        if result.flatten().is_some() {
            app.go(Go::To(Page::Calendar(Origin::Round)));
        } else if opening == Opening::TwoPlayers {
            app.context.session.begin_duel();
            app.go(Go::NextWord);
        }
        app
    }

    /// Moves on in time, handles the event if there is one, and returns what the window is to do.
    pub fn update(&mut self, event: Option<Event>, elapsed: Duration, now: Now) -> Vec<Effect> {
        (self.context.elapsed, self.context.now) = (elapsed, now);
        self.keep_up();
        if let Some(event) = event {
            let next = self.handle(event);
            self.go(next);
            self.keep_up();
        }
        let notices = self.context.session.notices.take();
        if !notices.is_empty() {
            self.context.notice = Some(
                Vec::from_iter(notices.iter().map(|notice| notice.for_window.as_str())).join(" "),
            );
        }
        self.context
            .effects
            .extend(notices.into_iter().map(|notice| Effect::Notify(notice.for_console)));
        std::mem::take(&mut self.context.effects)
    }

    pub fn draw(&self) -> Scene {
        let View { mut scene, controls, notice: room, .. } = self.front().shown(&self.context);
        view::draw_controls(&mut scene, &controls, self.pointer, self.focus.index_among(&controls));
        if let Some(text) = &self.context.notice {
            Notice::new(text, room).draw(&mut scene);
        }
        scene
    }

    pub fn controls(&self) -> Vec<Control> {
        self.front().shown(&self.context).controls
    }

    /// With a scene on the screen, there is time to read the history.
    pub fn frame_shown(&mut self) {
        self.context.session.progress.load_a_little();
    }

    pub fn is_moving(&self) -> bool {
        self.context.game.is_moving()
    }

    /// Whether the scene would change even with no event: the history is being read.
    pub fn has_news(&self) -> bool {
        self.playing.awaits_score(&self.context)
    }

    /// For a window that is about to close.
    pub fn close(mut self) {
        self.context.session.abandon(&self.context.game.attempt, self.context.now);
    }

    pub(super) fn front(&self) -> &dyn AnyScreen {
        self.page.as_deref().unwrap_or(&self.playing)
    }

    fn with_front<T>(&mut self, act: impl FnOnce(&mut dyn AnyScreen, &mut Context) -> T) -> T {
        act(self.page.as_deref_mut().unwrap_or(&mut self.playing), &mut self.context)
    }

    fn keep_up(&mut self) {
        let (Context { game, style, elapsed, .. }, Point { x, y }) =
            (&mut self.context, self.pointer);
        game.set_style(*style);
        game.play(Input::Pointer { x, y }, *elapsed);
        if self.page.is_some() {
            return self.playing.keep_up_unseen(&mut self.context);
        }
        let was_asking = self.playing.round.is_asking();
        self.playing.keep_up(&mut self.context);
        if self.playing.round.is_asking() && !was_asking {
            // Enter now means Play again.
            self.focus = Focus::NONE;
        }
    }

    fn handle(&mut self, event: Event) -> Go {
        if matches!(event, Event::Click(point) if self.double_click.is_completed_by(point, self.context.elapsed))
        {
            return Go::Stay;
        }
        if let Some(text) = self.context.notice.take_if(|_| event.is_deliberate()) {
            // A click on a notice puts it away, and presses nothing beneath it.
            let covered = Notice::new(&text, self.front().shown(&self.context).notice).area;
            if matches!(event, Event::Click(point) if covered.contains(point)) {
                return Go::Stay;
            }
        }
        let is_steering = matches!(event, Event::Step(_)) && self.is_on_a_control();
        if !is_steering
            && let Some(next) = self.with_front(|screen, context| screen.offer(&event, context))
        {
            self.focus = Focus::NONE;
            return next;
        }
        let is_typing = self.front().has_text_field();
        match event {
            Event::Pointer(point) => self.pointer = point,
            Event::Click(point) => self.click(point),
            Event::Focus(point) => self.focus = Focus::at(point),
            Event::Press(point) => {
                self.focus = Focus::at(point);
                return self.press_focused();
            }
            Event::Edited(text) => return self.strike(Keystroke::Text(text)),
            Event::Voices(found) => self.context.effects.extend(self.context.voices.found(found)),
            Event::Extended(extent) => self.context.extent = extent,
            Event::Unreadable(reason) => self.context.session.notices.warn(reason),
            Event::Link(fragment) => return self.context.follow_fragment(&fragment),
            Event::Saved(place) => self.context.notice = Some(say!("saved-as", place = place)),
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
                if self.page.is_none() {
                    self.focus = Focus::on(&self.controls(), 0);
                }
                return self.strike(Keystroke::Escape);
            }
            Event::PlayAgain if self.playing.round.is_asking() => return Go::NextWord,
            Event::PlayAgain | Event::Edit(_) | Event::Scroll(_) | Event::Drag { .. } => {}
            Event::Paste => self.context.effects.push(Effect::Paste),
            Event::PasteFailed => self.context.session.notices.add(|| say!("paste-failed")),
            Event::Copied => self.context.notice = Some(say!("copied")),
            Event::ToggleFullScreen => self.context.toggle_full_screen(),
            Event::Quit => self.context.effects.push(Effect::Quit),
            Event::Pasted(text) if is_typing => {
                text.chars()
                    .for_each(|character| drop(self.strike(Keystroke::Character(character))));
            }
            Event::Pasted(text) => {
                if let Some(next) = self.context.take_in(&text) {
                    return next;
                }
                return match Link::in_pasted(&text) {
                    Some(link) => self.context.follow(link),
                    None => self.show(Material::Pasted(text)),
                };
            }
            Event::Dropped { name, bytes } => {
                let taken = self.context.take_in_file(&name, &bytes);
                return taken
                    .unwrap_or_else(|| self.show(Material::File { name, bytes: bytes.into() }));
            }
        }
        Go::Stay
    }

    fn is_on_a_control(&self) -> bool {
        self.focus.index_among(&self.controls()).is_some()
    }

    fn show(&self, material: Material) -> Go {
        Go::To(Page::Editor(
            material,
            if self.page.is_some() { Origin::Lists } else { Origin::Round },
        ))
    }

    fn strike(&mut self, key: Keystroke) -> Go {
        self.with_front(|screen, context| screen.strike(key, context))
    }

    fn click(&mut self, point: Point) {
        (self.pointer, self.focus) = (point, Focus::NONE);
        let Some((index, before)) = self.control_at(point) else { return };
        let next = self.with_front(|screen, context| screen.press(index, context));
        let has_left = !matches!(next, Go::Stay);
        self.go(next);
        self.keep_up();
        // A switch looks different once it is pressed, and a second click would only undo it.
        // Where a row has been removed, it would remove the next.
        let has_changed = |(_, now): (_, Control)| {
            now.area != before.area
                || now.look != before.look
                || (now.look == Look::Region && now.remark != before.remark)
        };
        if has_left || self.control_at(point).is_none_or(has_changed) {
            self.double_click.begin(point, self.context.elapsed);
        }
    }

    fn control_at(&self, point: Point) -> Option<(usize, Control)> {
        let mut controls = self.controls();
        view::control_at(&controls, point).map(|index| (index, controls.swap_remove(index)))
    }

    fn press_focused(&mut self) -> Go {
        let Some(index) = self.focus.index_among(&self.controls()) else { return Go::Stay };
        self.with_front(|screen, context| screen.press(index, context))
    }

    fn resize(&mut self, width: f32, height: f32) {
        let focused = self.focus.index_among(&self.controls());
        self.context.style.layout = Layout::for_size(width, height, self.layout_choice);
        self.keep_up();
        self.focus = focused.map_or(Focus::NONE, |index| Focus::on(&self.controls(), index));
    }

    /// Someone steering by keyboard lands on a new page's first control.
    fn land(&mut self) {
        let is_steering = self.focus != Focus::NONE && !self.front().has_text_field();
        self.focus = if is_steering { Focus::on(&self.controls(), 0) } else { Focus::NONE };
    }

    pub(super) fn go(&mut self, next: Go) {
        match next {
            Go::Stay => {}
            Go::Within => self.land(),
            Go::To(page) => {
                // The player may have changed.
                self.context.style.finery = self.context.session.finery();
                match screens::open(page, &mut self.context) {
                    Ok(screen) => self.page = Some(screen),
                    Err(error) => return self.context.notice = Some(error.to_string()),
                }
                self.land();
            }
            Go::BackToRound => {
                let Context { session, game, now, .. } = &mut self.context;
                if let Some(attempt) = session.replacement_for(&game.attempt, now.date) {
                    self.playing.start(attempt, &mut self.context);
                }
                (self.page, self.focus) = (None, Focus::NONE);
            }
            Go::NextWord if self.context.session.is_duel() => {
                self.playing.round.close_question(&mut self.context);
                self.go(Go::To(Page::Secret(None)));
            }
            Go::NextWord if self.context.session.contest().is_some_and(Contest::is_over) => {
                self.playing.round.close_question(&mut self.context);
                self.go(Go::To(Page::Podium));
            }
            Go::NextWord if self.context.session.finished_set().is_some() => {
                self.playing.round.close_question(&mut self.context);
                self.go(Go::To(Page::SetEnd));
            }
            Go::NextWord => {
                let attempt = self.context.session.deal(self.context.now.date);
                self.go(Go::Play(attempt.into()));
            }
            Go::PlayAfter(attempt, page) => {
                self.go(Go::Play(attempt));
                self.go(Go::To(page));
            }
            Go::Play(attempt) => {
                self.playing.start(*attempt, &mut self.context);
                self.go(Go::BackToRound);
            }
        }
    }
}
