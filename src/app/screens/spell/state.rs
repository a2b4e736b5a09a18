//! How far a round of spelling has got, and what can be done in it.

use std::time::Duration;

use crate::app::context::Context;
use crate::app::event::{Sound, Volume};
use crate::app::screen::{Go, Page};
use crate::game::Game;
use crate::language::say;
use crate::rules::{Move, Outcome, Verdict};
use crate::session::Treasure;
use crate::store::Prompt;
use crate::text::{self, font};
use crate::words::Tempo;

/// More than any word has.
const MOST_TYPED: usize = 80;
/// An Enter that comes sooner than this was meant for the word before.
const SHORTEST_LOOK: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct SpellScreen {
    giving: Giving,
    shown_at: Duration,
    pub(super) typed: String,
    pub(super) copy: Copying,
    is_announced: bool,
    pub(super) earned: Option<Treasure>,
}

/// How the word has been given to the player.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Giving {
    #[default]
    NotYet,
    Spoken,
    Shown,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Copying {
    #[default]
    Untried,
    Differs,
    Done,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Look,
    Write,
    /// After the third wrong try.
    Copy,
    Over,
}

pub enum Action {
    Type(char),
    Erase,
    Listen(Tempo),
    /// Cover the word, hand it in, or go on to the next, as the phase has it.
    Onward,
    MoreKeys,
    ToggleSound,
    Open(Page),
}

impl SpellScreen {
    pub(super) fn phase(&self, game: &Game) -> Phase {
        match game.round().verdict() {
            None if self.giving == Giving::Shown && !game.round().was_seen() => Phase::Look,
            None => Phase::Write,
            Some(Verdict::Lost) if self.copy != Copying::Done && !game.is_test() => Phase::Copy,
            Some(_) => Phase::Over,
        }
    }

    /// Gives the word once it is known how, and the verdict once it shows.
    pub fn keep_up(&mut self, context: &mut Context) {
        let round = context.game.round();
        if round.verdict().is_none() && !round.was_seen() && self.giving != Giving::Shown {
            self.shown_at = context.elapsed;
            self.give_word(context);
        }
        if let Some(verdict) = context.game.shown_verdict()
            && !std::mem::replace(&mut self.is_announced, true)
        {
            self.earned = context.session.new_treasure.take();
            context.sound(if verdict == Verdict::Won { Sound::Win } else { Sound::Loss });
            context.say_word();
        }
    }

    /// A word that has been spoken is shown too if the voice is then lost or turned off.
    fn give_word(&mut self, context: &mut Context) {
        let deal = context.game.deal();
        let (language, is_first) =
            (deal.list.tongue(), deal.position.is_some_and(|at| at.number == 1));
        match (context.can_say(language), self.giving) {
            (Some(true), Giving::Spoken) => {}
            _ if context.session.prompt() == Prompt::Look => self.giving = Giving::Shown,
            (None, _) => context.effects.extend(context.voices.seek()),
            (Some(true), _) => {
                self.giving = Giving::Spoken;
                dictate(Tempo::Usual, context);
            }
            (Some(false), _) => {
                self.giving = Giving::Shown;
                if language.is_none() && is_first && context.volume == Volume::On {
                    context.notice = Some(say!("spell-no-language"));
                }
            }
        }
    }

    pub(super) fn carry_out(&mut self, action: Action, context: &mut Context) -> Go {
        match (action, self.phase(&context.game)) {
            (Action::Type(_) | Action::Erase, Phase::Over) => {}
            (Action::Type(character), phase) => {
                if phase == Phase::Look {
                    context.make(Move::Cover);
                }
                self.write(character);
            }
            (Action::Erase, _) => drop(self.typed.pop()),
            (Action::Listen(tempo), _) => dictate(tempo, context),
            (Action::Onward, Phase::Look) if context.elapsed < self.shown_at + SHORTEST_LOOK => {}
            (Action::Onward, Phase::Look) => drop(context.make(Move::Cover)),
            (Action::Onward, Phase::Write) => return self.hand_in(context),
            (Action::Onward, Phase::Copy) => self.check_copy(context),
            (Action::Onward, Phase::Over) => return Go::NextWord,
            (Action::MoreKeys, _) => context.game.show_more_keys(),
            (Action::ToggleSound, _) => context.toggle_sound(),
            (Action::Open(page), _) => return Go::To(page),
        }
        Go::Stay
    }

    fn write(&mut self, character: char) {
        let is_stray_space =
            character == ' ' && (self.typed.is_empty() || self.typed.ends_with(' '));
        if font::can_draw(character)
            && !character.is_control()
            && !is_stray_space
            && self.typed.chars().count() < MOST_TYPED
        {
            self.typed.push(character);
        }
    }

    fn hand_in(&mut self, context: &mut Context) -> Go {
        if let Outcome::Refused(_) = context.make(Move::Solve(self.typed.clone())) {
            return context.refuse(say!("spell-empty"));
        }
        self.typed.clear();
        let has_more = context.session.finished_set().is_none();
        if context.game.is_test() && has_more { Go::NextWord } else { Go::Stay }
    }

    fn check_copy(&mut self, context: &mut Context) {
        if context.game.round().is_spelled_by(&self.typed) {
            self.copy = Copying::Done;
            context.sound(Sound::Hit);
        } else if !text::clean(&self.typed).is_empty() {
            self.copy = Copying::Differs;
        }
    }

    /// What the monkey says, besides the hint.
    pub(super) fn remark(&self, game: &Game) -> Option<String> {
        let round = game.round();
        Some(match self.phase(game) {
            Phase::Look => return None,
            Phase::Write => round.marking(round.words_tried().last()?.1).summary(),
            Phase::Copy if self.copy == Copying::Differs => say!("copy-differs"),
            Phase::Copy => say!("how-to-copy"),
            Phase::Over if game.is_test() => say!("test-handed-in"),
            Phase::Over if round.is_achieved() => say!("spelled"),
            Phase::Over if round.verdict() == Some(Verdict::Won) => say!("spelled-at-last"),
            Phase::Over => say!("copied-word"),
        })
    }

    /// For a word that has neither a hint nor a remark.
    pub(super) fn instruction(&self, game: &Game) -> String {
        match self.phase(game) {
            Phase::Look => say!("how-to-look"),
            _ if game.round().was_seen() => say!("how-to-recall"),
            _ => say!("how-to-spell"),
        }
    }
}

fn dictate(tempo: Tempo, context: &mut Context) {
    let deal = context.game.deal();
    context.say(deal.list.dictation(deal.index, tempo), Duration::ZERO);
}
