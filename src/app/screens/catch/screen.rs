//! How far a game of Catch has got, and what can be done in it.

use std::rc::Rc;
use std::time::Duration;

use banana_core::i18n::say;
use banana_core::store::Motion;
use banana_core::words::{Tempo, WordList};

use super::falling::{Falling, middle_of};
use crate::app::event::{Event, Sound};
use crate::app::gameplay::Gameplay;
use crate::app::navigation::Go;
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::play::{Catch, Caught};
use crate::view::{Step, View};

/// A finished word stays for this long, to be read and enjoyed.
pub const AFTER_A_WORD: f32 = 1.7;
/// The game waits for a child who has done nothing for this many falls.
const IDLE_FALLS: usize = 4;

pub struct CatchScreen {
    pub(super) game: Catch,
    pub(super) phase: Phase,
    /// It is `None` turn by turn.
    pub(super) falling: Option<Falling>,
    pub(super) landing: Option<Landing>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Waiting,
    Playing,
    Over { at: Duration },
}

/// What became of the last bananas.
pub struct Landing {
    pub caught: Caught,
    pub lane: Option<usize>,
    pub choices: Vec<String>,
    pub at: Duration,
}

#[derive(Clone, Copy)]
pub enum Pace {
    Falling,
    Turns,
}

pub enum Action {
    Start(Pace),
    Take(usize),
    Hurry,
    NextWord,
    Listen,
    ToggleSound,
}

impl CatchScreen {
    pub fn new(list: Rc<WordList>, play: &mut Gameplay, ui: &mut Ui) -> CatchScreen {
        play.audio.tell(&say!("catch-how"), ui);
        let game = Catch::new(list, &mut play.session);
        CatchScreen { game, phase: Phase::Waiting, falling: None, landing: None }
    }

    fn start(&mut self, pace: Pace, play: &mut Gameplay, ui: &mut Ui) -> Go {
        if self.game.is_over() {
            self.game.play_again();
        }
        let may_fall = matches!(pace, Pace::Falling) && ui.style.looks.motion == Motion::Full;
        self.falling = may_fall.then(|| Falling::new(ui.elapsed));
        (self.phase, self.landing) = (Phase::Playing, None);
        play.audio.dictate(self.game.speech(), ui);
        Go::Within
    }

    fn land(&mut self, lane: Option<usize>, play: &mut Gameplay, ui: &mut Ui) {
        let choices = self.game.choices();
        let caught = self.game.take(lane);
        let sound = match caught {
            Caught::Right { .. } => Sound::Catch { run: self.game.tally.run },
            Caught::Wrong { .. } | Caught::Nothing => Sound::Bump,
        };
        play.audio.sound(sound, ui);
        if self.game.is_word_done() {
            play.audio.sound(Sound::Win, ui);
            self.game.keep_best(&play.session);
        } else if self.game.lead().is_some() {
            play.audio.dictate(self.game.speech(), ui);
        }
        self.landing = Some(Landing { caught, lane, choices, at: ui.elapsed });
    }

    fn go_on(&mut self, play: &mut Gameplay, ui: &mut Ui) {
        self.landing = None;
        if self.game.is_over() {
            self.phase = Phase::Over { at: ui.elapsed };
            play.audio
                .sound(if self.game.tally.is_record() { Sound::Gift } else { Sound::Win }, ui);
            return play.audio.tell(&self.game.tally.verdict(), ui);
        }
        self.game.next_word();
        play.audio.dictate(self.game.speech(), ui);
    }

    /// Turn by turn, he stands under the banana that was last chosen.
    pub(super) fn monkey(&self) -> f32 {
        let lane = self.landing.as_ref().and_then(|landing| landing.lane);
        self.falling.as_ref().map_or(lane.map_or(0.5, middle_of), |falling| falling.monkey)
    }

    pub(super) fn since_landing(&self, seconds: f32, ui: &Ui) -> Option<f32> {
        ui.movement(self.landing.as_ref()?.at, seconds)
    }
}

impl Screen for CatchScreen {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, play: &Gameplay, ui: &Ui) -> View<Action> {
        self.page(play, ui)
    }

    fn advance(&mut self, play: &mut Gameplay, ui: &mut Ui) {
        let is_resting = self.since_landing(AFTER_A_WORD, ui).is_some();
        let Some(falling) = self.falling.as_mut().filter(|_| self.phase == Phase::Playing) else {
            return;
        };
        let seconds = falling.run(ui.elapsed);
        if self.game.is_word_done() {
            falling.hang_afresh();
            if !is_resting {
                self.go_on(play, ui);
            }
        } else if falling.fall(seconds, self.game.tally.level) {
            falling.hang_afresh();
            if falling.idle_falls > IDLE_FALLS {
                self.phase = Phase::Waiting;
                return;
            }
            let lane = falling.lane_in_reach();
            self.land(lane, play, ui);
            self.game.jumble();
        }
    }

    fn is_moving(&self, ui: &Ui) -> bool {
        match self.phase {
            Phase::Waiting => false,
            Phase::Playing => {
                self.falling.is_some() || self.since_landing(AFTER_A_WORD, ui).is_some()
            }
            Phase::Over { at } => ui.movement(at, AFTER_A_WORD).is_some(),
        }
    }

    fn intercept(&mut self, event: &Event, play: &mut Gameplay, ui: &mut Ui) -> Option<Go> {
        if self.phase != Phase::Playing {
            // Only a screen reader presses in this way, and its user could not aim at what falls.
            let &Event::Press(point) = event else { return None };
            let controls = self.page(play, ui).controls;
            let pressed = controls.iter().find(|control| control.area.contains(point))?;
            return matches!(pressed.action, Action::Start(_))
                .then(|| self.start(Pace::Turns, play, ui));
        }
        let field = self.field(ui);
        let falling = self.falling.as_mut()?;
        let canvas = ui.style.layout.canvas;
        let is_in_field = |y: f32| (field.area.y..field.area.bottom()).contains(&y);
        match *event {
            Event::Pointer(point) if canvas.contains(point) => {
                falling.steer_to(field.place_of(point.x));
                return None;
            }
            Event::Drag { to, .. } => falling.steer_to(field.place_of(to.x)),
            Event::Click(point) if is_in_field(point.y) => {
                if (point.x - field.x_of(falling.monkey)).abs() < field.monkey.w / 2.0 {
                    falling.hurry();
                }
                falling.steer_to(field.place_of(point.x));
            }
            Event::Step(Step::Left) => falling.step_aside(-1.0),
            Event::Step(Step::Right) => falling.step_aside(1.0),
            Event::Step(Step::Down) => falling.hurry(),
            _ => return None,
        }
        Some(Go::Stay)
    }

    fn holds_input(&self) -> bool {
        true
    }

    fn back(&mut self, play: &mut Gameplay) -> Go {
        self.game.keep_best(&play.session);
        Go::Back
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        let is_go = matches!(key, Keystroke::Enter | Keystroke::Character(' '));
        match (self.phase, &self.falling, key) {
            (Phase::Waiting | Phase::Over { .. }, _, key) => {
                (key == Keystroke::Enter).then_some(Action::Start(Pace::Falling))
            }
            (_, _, Keystroke::Character('?')) => Some(Action::Listen),
            (_, Some(_), _) => is_go.then_some(Action::Hurry),
            (_, None, _) if self.game.is_word_done() => is_go.then_some(Action::NextWord),
            (_, None, Keystroke::Character(digit)) => {
                let lane = (digit.to_digit(10)? as usize).checked_sub(1)?;
                (lane < self.game.choices().len()).then_some(Action::Take(lane))
            }
            _ => None,
        }
    }

    fn act(&mut self, action: Action, play: &mut Gameplay, ui: &mut Ui) -> Go {
        match action {
            Action::Start(pace) => {
                let next = self.start(pace, play, ui);
                // The arrows are to steer the monkey, and not a mark among the buttons.
                return if self.falling.is_some() { Go::Unfocused } else { next };
            }
            Action::Take(lane) => {
                self.land(Some(lane), play, ui);
                return Go::Within;
            }
            Action::Hurry => self.falling.iter_mut().for_each(Falling::hurry),
            Action::NextWord => {
                self.go_on(play, ui);
                return Go::Within;
            }
            Action::Listen => {
                play.audio.dictate(self.game.list.dictation(self.game.index, Tempo::Usual), ui)
            }
            Action::ToggleSound => play.toggle_sound(ui),
        }
        Go::Stay
    }
}
