//! How far a round of spelling has got, and what can be done in it.

use std::time::Duration;

use crate::app::event::{Sound, Volume};
use crate::app::gameplay::Gameplay;
use crate::app::navigation::{Go, Page};
use crate::app::ui::Ui;
use crate::game::Game;
use crate::i18n::say;
use crate::play::Treasure;
use crate::rules::{Move, Outcome, Verdict};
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
    /// Whether the next key on the screen gives a capital.
    pub(super) is_shifted: bool,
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
    /// A test has no voice, and never shows its word.
    ByTeacher,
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
    Shift,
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

    pub(super) fn is_said_by_teacher(&self) -> bool {
        self.giving == Giving::ByTeacher
    }

    /// Gives the word once it is known how, and the verdict once it shows.
    pub fn keep_up(&mut self, play: &mut Gameplay, ui: &mut Ui) {
        let round = play.game.round();
        if round.verdict().is_none() && !round.was_seen() && self.giving != Giving::Shown {
            self.shown_at = ui.elapsed;
            self.give_word(play, ui);
        }
        if let Some(verdict) = play.game.shown_verdict()
            && !std::mem::replace(&mut self.is_announced, true)
        {
            self.earned = play.session.new_treasure.take();
            play.announce(verdict, ui);
        }
    }

    /// Outside a test, a word that has been spoken is shown too if the voice is then lost or turned off.
    fn give_word(&mut self, play: &mut Gameplay, ui: &mut Ui) {
        let deal = play.game.deal();
        let language = deal.list.spoken_language();
        let is_first = deal.position.is_some_and(|at| at.number == 1);
        match (play.audio.can_say(language), self.giving) {
            (Some(true), Giving::Spoken) => {}
            _ if play.session.prompt() == Prompt::Look => self.giving = Giving::Shown,
            (None, _) => ui.effects.extend(play.audio.voices.seek()),
            (Some(true), _) => {
                self.giving = Giving::Spoken;
                dictate(Tempo::Usual, play, ui);
            }
            (Some(false), _) if play.game.is_test() => self.giving = Giving::ByTeacher,
            (Some(false), _) => {
                self.giving = Giving::Shown;
                if language.is_none() && is_first && play.audio.volume == Volume::On {
                    ui.notice = Some(say!("spell-no-language"));
                }
            }
        }
    }

    pub(super) fn carry_out(&mut self, action: Action, play: &mut Gameplay, ui: &mut Ui) -> Go {
        match (action, self.phase(&play.game)) {
            (Action::Type(_) | Action::Erase, Phase::Over) => {}
            (Action::Type(character), phase) => {
                if phase == Phase::Look {
                    play.make(Move::Cover, ui);
                }
                self.write(character);
                self.is_shifted = false;
            }
            (Action::Shift, _) => self.is_shifted = !self.is_shifted,
            (Action::Erase, _) => drop(self.typed.pop()),
            (Action::Listen(tempo), _) => dictate(tempo, play, ui),
            (Action::Onward, Phase::Look) if ui.elapsed < self.shown_at + SHORTEST_LOOK => {}
            (Action::Onward, Phase::Look) => drop(play.make(Move::Cover, ui)),
            (Action::Onward, Phase::Write) => return self.hand_in(play, ui),
            (Action::Onward, Phase::Copy) => self.check_copy(play, ui),
            (Action::Onward, Phase::Over) => return Go::NextWord,
            (Action::MoreKeys, _) => play.game.show_more_keys(),
            (Action::ToggleSound, _) => play.toggle_sound(ui),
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

    fn hand_in(&mut self, play: &mut Gameplay, ui: &mut Ui) -> Go {
        if let Outcome::Refused(_) = play.make(Move::Solve(self.typed.clone()), ui) {
            return ui.refuse(say!("spell-empty"));
        }
        self.typed.clear();
        let has_more = play.session.finished_set().is_none();
        if play.game.is_test() && has_more { Go::NextWord } else { Go::Stay }
    }

    fn check_copy(&mut self, play: &mut Gameplay, ui: &mut Ui) {
        if play.game.round().is_spelled_by(&self.typed) {
            self.copy = Copying::Done;
            play.audio.sound(Sound::Hit, ui);
        } else if !text::clean(&self.typed).is_empty() {
            self.copy = Copying::Differs;
        }
    }

    /// What the monkey says, besides the hint.
    pub(super) fn remark(&self, game: &Game) -> Option<String> {
        let round = game.round();
        Some(match self.phase(game) {
            Phase::Look => return None,
            // The paper says it, unless Gentle's boxes are in the way.
            Phase::Write if self.is_said_by_teacher() && game.deal().rules.gentle => {
                game.deal().teacher_will_say()
            }
            Phase::Write => round.marking(round.words_tried().last()?.1).summary(),
            Phase::Copy if self.copy == Copying::Differs => say!("copy-differs"),
            Phase::Copy => say!("how-to-copy"),
            Phase::Over if game.is_test() => say!("test-finished"),
            Phase::Over if round.remark_on_capital().is_some() => round.remark_on_capital()?,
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

fn dictate(tempo: Tempo, play: &mut Gameplay, ui: &mut Ui) {
    let deal = play.game.deal();
    play.audio.say(deal.list.dictation(deal.index, tempo), Duration::ZERO, ui);
}
