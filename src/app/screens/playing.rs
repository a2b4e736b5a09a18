//! Whatever is in front when no page is: the round, guessed or spelled, and any teams' scoreboard.

use super::round::RoundScreen;
use super::scoreboard;
use super::spell::SpellScreen;
use crate::app::context::Context;
use crate::app::event::Event;
use crate::app::screen::{AnyScreen, Go, Keystroke};
use crate::session::Attempt;
use crate::view::View;

#[derive(Default)]
pub struct Playing {
    pub round: RoundScreen,
    spell: SpellScreen,
}

impl Playing {
    pub fn start(&mut self, attempt: Attempt, context: &mut Context) {
        self.round.close_question(context);
        context.begin(attempt);
        *self = Playing::default();
    }

    /// A guessed round goes on beneath a page too, since a banana may be falling.
    pub fn keep_up_unseen(&mut self, context: &mut Context) {
        if !context.game.round().is_spelling() {
            self.round.keep_up(context);
        }
    }

    pub fn keep_up(&mut self, context: &mut Context) {
        match context.game.round().is_spelling() {
            true => self.spell.keep_up(context),
            false => self.round.keep_up(context),
        }
    }

    pub fn awaits_score(&self, context: &Context) -> bool {
        !context.game.round().is_spelling() && self.round.awaits_score()
    }

    fn scene(&self, context: &Context) -> &dyn AnyScreen {
        if context.game.round().is_spelling() { &self.spell } else { &self.round }
    }

    fn scene_mut(&mut self, context: &Context) -> &mut dyn AnyScreen {
        if context.game.round().is_spelling() { &mut self.spell } else { &mut self.round }
    }
}

impl AnyScreen for Playing {
    fn shown(&self, context: &Context) -> View {
        let mut view = self.scene(context).shown(context);
        scoreboard::add_to(&mut view, context);
        view
    }

    fn press(&mut self, index: usize, context: &mut Context) -> Go {
        let own = self.scene(context).shown(context).controls.len();
        match index.checked_sub(own) {
            None => self.scene_mut(context).press(index, context),
            Some(index) => scoreboard::press(index, context),
        }
    }

    fn strike(&mut self, key: Keystroke, context: &mut Context) -> Go {
        self.scene_mut(context).strike(key, context)
    }

    fn offer(&mut self, event: &Event, context: &mut Context) -> Option<Go> {
        scoreboard::shortcut(event, context)
            .or_else(|| self.scene_mut(context).offer(event, context))
    }

    fn has_text_field(&self) -> bool {
        false
    }
}
