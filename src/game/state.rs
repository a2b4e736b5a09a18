//! A round as the window has it: the word, the bananas on their way down, and the keys.

use std::time::Duration;

use banana_core::rules::{Move, Outcome, Round, Verdict};
use banana_core::store::Motion;
use banana_core::words::ListError;

use super::banana::{Banana, Phase};
use super::layout::{self, Plan};
use super::style::Style;
use crate::play::{Attempt, Deal, Wording};
use crate::view::{Arrangement, Point};

/// A round of Falling Banana on a word from a file. It needs no window.
///
/// ```
/// use falling_banana::{Game, Input};
/// use std::time::Duration;
///
/// let mut game = Game::new("words1.txt")?;
/// game.set_word(1)?;
/// assert_eq!(game.word(), "account");
///
/// game.play(Input::Typed('z'), Duration::ZERO);
/// game.play(Input::Idle, Duration::from_secs(1));
/// assert!(game.draw().texts().any(|text| text == "Bananas: 6"));
/// # Ok::<(), falling_banana::ListError>(())
/// ```
#[derive(Debug)]
pub struct Game {
    /// The file's name, the word and the guesses. The rules move at the click; the bananas catch up.
    pub(crate) attempt: Attempt,
    /// These have yet to land.
    pub(super) bananas: Vec<Banana>,
    /// The monkey is dealing with these.
    pub(super) landed: Vec<Banana>,
    /// The rectangles of the keys, and of everything else.
    pub(crate) plan: Plan,
    pub(super) style: Style,
    pub(super) pointer: Option<Point>,
    pub(super) time: Duration,
    guessed_at: Option<Duration>,
    key_sheet: usize,
}

/// What the player did. Positions are in canvas units.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// Nothing but time has passed.
    Idle,
    /// The pointer moved here.
    Pointer { x: f32, y: f32 },
    /// A click here.
    Click { x: f32, y: f32 },
    /// A typed character: a letter presses its key, and `?` shows the hint.
    Typed(char),
}

impl Game {
    pub(crate) fn of(attempt: Attempt) -> Game {
        let style = Style::default().suiting(&attempt);
        Game {
            bananas: (0..bananas_shown(&attempt))
                .map(|number| Banana { number, dropped_at: None })
                .collect(),
            landed: Vec::new(),
            plan: layout::plan(&attempt, style.layout, style.looks.keys, 0),
            style,
            pointer: None,
            time: Duration::ZERO,
            guessed_at: None,
            key_sheet: 0,
            attempt,
        }
    }

    /// The round goes on as it was, falling bananas and all.
    pub(crate) fn set_style(&mut self, style: Style) {
        let style = style.suiting(&self.attempt);
        if std::mem::replace(&mut self.style, style) != style {
            self.lay_out();
        }
    }

    pub(crate) fn show_more_keys(&mut self) {
        self.key_sheet += 1;
        self.lay_out();
    }

    fn lay_out(&mut self) {
        self.plan =
            layout::plan(&self.attempt, self.style.layout, self.style.looks.keys, self.key_sheet);
    }

    /// The word list's name, as it was given.
    pub fn file_name(&self) -> &str {
        self.deal().list.name()
    }

    /// Starts a round on the list's word at `index`, from 0. After an error nothing has changed.
    pub fn set_word(&mut self, index: usize) -> Result<(), ListError> {
        let index = banana_core::words::checked_index(&self.deal().list, index)?;
        *self = Game::of(Deal { index, ..self.deal().clone() }.begin());
        Ok(())
    }

    /// The word being guessed.
    pub fn word(&self) -> &str {
        self.round().word()
    }

    /// Moves the bananas on to `time`, which counts from any fixed start, and acts on `input`.
    pub fn play(&mut self, input: Input, time: Duration) {
        self.time = time;
        self.settle_bananas();
        if let Input::Pointer { x, y } = input {
            self.pointer = Some(Point { x, y });
        }
        if let Some(chosen) = self.move_for(input) {
            self.follow(|attempt| attempt.round.play(chosen));
        }
    }

    fn move_for(&self, input: Input) -> Option<Move> {
        match input {
            Input::Idle | Input::Pointer { .. } => None,
            Input::Typed(character) => Some(Move::typed(character)),
            Input::Click { x, y } => {
                let (key, _) =
                    self.plan.keys.iter().find(|(_, area)| area.contains(Point { x, y }))?;
                Some(Move::Letter(key.letter()))
            }
        }
    }

    /// Lets `play` make a move, and sets the scene going after it.
    pub(crate) fn follow(&mut self, play: impl FnOnce(&mut Attempt) -> Outcome) -> Outcome {
        let outcome = play(&mut self.attempt);
        if matches!(
            outcome,
            Outcome::Hit(_) | Outcome::Miss(_) | Outcome::Solved | Outcome::WrongWord
        ) {
            self.guessed_at = Some(self.time);
        }
        for lost in self.bananas.iter_mut().skip(bananas_shown(&self.attempt)) {
            lost.dropped_at.get_or_insert(self.time);
        }
        self.settle_bananas();
        outcome
    }

    fn settle_bananas(&mut self) {
        let time = self.time;
        if self.style.looks.motion == Motion::Less {
            self.landed.clear();
            return self.bananas.retain(|banana| banana.dropped_at.is_none());
        }
        self.landed.extend(self.bananas.extract_if(.., |banana| banana.has_landed(time)));
        // In the classic scene a banana vanishes where it lands.
        let is_eaten = !self.is_classic();
        self.landed.retain(|banana| is_eaten && banana.phase(time) != Phase::Gone);
    }

    /// How far along something is that began at the last guess and lasts this long, if it is under way.
    pub(super) fn since_guess(&self, seconds: f32) -> Option<f32> {
        let guessed_at = self.guessed_at.filter(|_| self.style.looks.motion == Motion::Full)?;
        Some(self.time.saturating_sub(guessed_at).as_secs_f32() / seconds)
            .filter(|&share| share < 1.0)
    }

    pub(crate) fn deal(&self) -> &Deal {
        &self.attempt.deal
    }

    pub(crate) fn round(&self) -> &Round {
        &self.attempt.round
    }

    /// The verdict, once the last falling banana has landed.
    pub(crate) fn shown_verdict(&self) -> Option<Verdict> {
        self.round().verdict().filter(|_| !self.is_banana_falling() && !self.hides_marks())
    }

    /// Returns `None` in a test, which shows no marks until its end.
    pub(super) fn was_last_guess_right(&self) -> Option<bool> {
        self.round().was_last_guess_right().filter(|_| !self.hides_marks())
    }

    pub(crate) fn is_classic(&self) -> bool {
        self.style.layout.arrangement == Arrangement::Classic
    }

    pub(crate) fn wording(&self) -> Wording {
        if self.is_classic() { Wording::Classic } else { Wording::ForChildren }
    }

    pub(crate) fn hides_marks(&self) -> bool {
        self.deal().mode().hides_marks()
    }

    pub(super) fn is_banana_falling(&self) -> bool {
        self.bananas.iter().any(|banana| banana.dropped_at.is_some())
    }
}

/// No banana falls in a test, since that would give the mark away.
fn bananas_shown(Attempt { deal, round }: &Attempt) -> usize {
    if deal.mode().hides_marks() { round.allowance() } else { round.left() }
}
