//! Whatever is in front when no page is: the round, guessed or spelled, and any teams' scoreboard.

use super::round::{self, RoundScreen};
use super::scoreboard::{self, Remedy};
use super::spell::{self, SpellScreen};
use crate::app::event::Event;
use crate::app::gameplay::Gameplay;
use crate::app::navigation::Go;
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::game::Game;
use crate::play::Attempt;
use crate::view::View;

#[derive(Default)]
pub struct Playing {
    pub round: RoundScreen,
    spell: SpellScreen,
    has_met_words: bool,
}

pub enum Action {
    Guess(round::Action),
    Spell(spell::Action),
    Remedy(Remedy),
    /// What a key does depends on the kind of round.
    Key(Keystroke),
}

impl Playing {
    pub fn start(&mut self, attempt: Attempt, play: &mut Gameplay, ui: &mut Ui) {
        self.round.close_question(ui);
        play.begin(attempt, ui);
        *self = Playing::default();
    }

    /// True once, for the first round of a set that is to be learnt.
    pub fn take_lesson(&mut self, game: &Game) -> bool {
        game.attempt.opens_lesson() && !std::mem::replace(&mut self.has_met_words, true)
    }

    /// A guessed round goes on beneath a page too, since a banana may be falling.
    pub fn keep_up_unseen(&mut self, play: &mut Gameplay, ui: &mut Ui) {
        if !play.game.round().is_spelling() {
            self.round.keep_up(play, ui);
        }
    }

    pub fn keep_up(&mut self, play: &mut Gameplay, ui: &mut Ui) {
        if play.game.round().is_spelling() {
            self.spell.keep_up(play, ui)
        } else {
            self.round.say_word(play, ui);
            self.round.keep_up(play, ui)
        }
    }

    pub fn awaits_score(&self, game: &Game) -> bool {
        !game.round().is_spelling() && self.round.awaits_score()
    }
}

impl Screen for Playing {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, play: &Gameplay, ui: &Ui) -> View<Action> {
        let mut view = if play.game.round().is_spelling() {
            self.spell.view(play, ui).map(Action::Spell)
        } else {
            self.round.view(play, ui).map(Action::Guess)
        };
        scoreboard::add_to(&mut view, Action::Remedy, play);
        view
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        Some(Action::Key(key))
    }

    fn intercept(&mut self, event: &Event, play: &mut Gameplay, ui: &mut Ui) -> Option<Go> {
        if play.game.round().is_spelling()
            && let Some(next) = self.spell.intercept(event, play, ui)
        {
            return Some(next);
        }
        scoreboard::shortcut(event, play)
    }

    fn act(&mut self, action: Action, play: &mut Gameplay, ui: &mut Ui) -> Go {
        match action {
            Action::Guess(action) => self.round.act(action, play, ui),
            Action::Spell(action) => self.spell.act(action, play, ui),
            Action::Remedy(remedy) => remedy.apply(play),
            Action::Key(key) if play.game.round().is_spelling() => {
                self.spell.take_key(key, play, ui)
            }
            Action::Key(key) => self.round.take_key(key, play, ui),
        }
    }
}
