//! How far a round of spelling has got, and what can be done in it.

use std::time::Duration;

use banana_core::i18n::say;
use banana_core::rules::{Move, Outcome, Step, Verdict};
use banana_core::store::Prompt;
use banana_core::text;
use banana_core::words::{Speech, Tempo};

use crate::app::event::{Sound, Volume};
use crate::app::gameplay::Gameplay;
use crate::app::navigation::{Go, Page};
use crate::app::parts::draft::Draft;
use crate::app::ui::Ui;
use crate::game::Game;

/// The banana has fallen by then.
const BEFORE_A_TIP: Duration = Duration::from_millis(600);
/// An Enter that comes sooner than this was meant for the word before.
const SHORTEST_LOOK: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct SpellScreen {
    giving: Giving,
    shown_at: Duration,
    pub(super) draft: Draft,
    /// Whether the next key on the screen gives a capital.
    pub(super) is_shifted: bool,
    pub(super) copy: Copying,
    is_announced: bool,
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
    /// There is no voice, but the tiles and the hint tell which word it is.
    Clued,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Copying {
    #[default]
    Unstudied,
    Untried,
    Differs,
    Done,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Look,
    Write,
    /// After the third wrong try in Learn, the word stands alone.
    Study,
    /// The word is copied after it has been studied, or in Spell after the third wrong try.
    Copy,
    Over,
}

pub enum Action {
    Type(char),
    Tap(usize),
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
            Some(Verdict::Lost)
                if self.copy == Copying::Unstudied && game.deal().mode().climbs() =>
            {
                Phase::Study
            }
            Some(Verdict::Lost) if self.copy != Copying::Done && !game.hides_marks() => Phase::Copy,
            Some(_) => Phase::Over,
        }
    }

    pub(super) fn is_said_by_teacher(&self) -> bool {
        self.giving == Giving::ByTeacher
    }

    /// The last step of Learn has no hint and no picture, as long as the sound tells which word it is.
    pub(super) fn is_from_sound_alone(&self, game: &Game) -> bool {
        let deal = game.deal();
        deal.is_by_ear() && self.giving == Giving::Spoken
    }

    pub(super) fn hint<'a>(&self, game: &'a Game) -> Option<&'a str> {
        game.round().shown_hint().filter(|_| !self.is_from_sound_alone(game))
    }

    /// Gentle has written the first letter, so a try is the same with it or without it.
    pub(super) fn written(&self, game: &Game) -> String {
        let Some(first) = given_letter(game) else { return self.draft.text.clone() };
        let leading = |text: &str| {
            text::clusters(text)
                .take_while(|own| own.to_lowercase() == first.to_lowercase())
                .count()
        };
        let has_it = leading(&self.draft.text) >= leading(game.round().word()).max(1);
        if has_it { self.draft.text.clone() } else { format!("{first}{}", self.draft.text) }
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
            play.announce(verdict, ui);
        }
    }

    /// Outside a test, a word that has been spoken is shown too if the voice is then lost or turned off.
    fn give_word(&mut self, play: &mut Gameplay, ui: &mut Ui) {
        let deal = play.game.deal();
        if self.giving != Giving::Spoken && play.session.prompt() == Prompt::Look {
            self.giving = Giving::Shown;
            return;
        }
        let language = deal.list.spoken_language();
        let is_first = deal.position.is_some_and(|at| at.number == 1);
        play.audio.voices.expect_test(language.filter(|_| deal.mode().hides_marks()));
        let can_dictate = play.audio.prepare_dictation(language, ui);
        if let Some(language) = language.filter(|_| can_dictate == Some(false))
            && let Some(lack) = play.audio.voices.take_lack(language)
        {
            ui.notice = Some(lack.cause());
        }
        match (can_dictate, self.giving) {
            (None, _) | (Some(true), Giving::Spoken) => {}
            (Some(true), _) => {
                self.giving = Giving::Spoken;
                dictate(Tempo::Usual, play, ui);
            }
            (Some(false), _) if deal.mode().is_test() => self.giving = Giving::ByTeacher,
            (Some(false), _) if deal.is_clued() => self.giving = Giving::Clued,
            (Some(false), _) => {
                self.giving = Giving::Shown;
                if language.is_none() && is_first && play.audio.volume == Volume::On {
                    ui.notice = Some(say!("spell-no-language"));
                }
                // It is said if a voice comes late. It has been seen by then, and stays so.
                dictate(Tempo::Usual, play, ui);
            }
        }
    }

    pub(super) fn carry_out(&mut self, action: Action, play: &mut Gameplay, ui: &mut Ui) -> Go {
        match (action, self.phase(&play.game)) {
            (Action::Type(_) | Action::Tap(_) | Action::Erase, Phase::Study | Phase::Over) => {}
            (Action::Type(character), phase) => {
                if phase == Phase::Look {
                    play.make(Move::Cover, ui);
                }
                self.draft.write(character, tiles_of(&play.game));
                self.is_shifted = false;
            }
            (Action::Shift, _) => self.is_shifted = !self.is_shifted,
            (Action::Tap(tile), _) => self.draft.tap(tile, tiles_of(&play.game)),
            (Action::Erase, _) => self.draft.erase(tiles_of(&play.game)),
            (Action::Listen(tempo), _) => dictate(tempo, play, ui),
            (Action::Onward, Phase::Look | Phase::Study)
                if ui.elapsed < self.shown_at + SHORTEST_LOOK => {}
            (Action::Onward, Phase::Look) => drop(play.make(Move::Cover, ui)),
            (Action::Onward, Phase::Write) => return self.hand_in(play, ui),
            (Action::Onward, Phase::Study) => {
                self.copy = Copying::Untried;
                say_tip(Duration::ZERO, play, ui);
            }
            (Action::Onward, Phase::Copy) => self.check_copy(play, ui),
            (Action::Onward, Phase::Over) => return Go::NextWord,
            (Action::MoreKeys, _) => play.game.show_more_keys(),
            (Action::ToggleSound, _) => play.toggle_sound(ui),
            (Action::Open(page), _) => return Go::To(page),
        }
        Go::Stay
    }

    fn hand_in(&mut self, play: &mut Gameplay, ui: &mut Ui) -> Go {
        let tiles = tiles_of(&play.game);
        if play.game.deal().step == Step::Build && self.draft.used(tiles).len() < tiles.len() {
            return ui.refuse(say!("tiles-left"));
        }
        let written = self.written(&play.game).replace('_', "");
        let is_try = !self.draft.text.is_empty() || play.game.round().is_spelled_by(&written);
        if !is_try || matches!(play.make(Move::Solve(written), ui), Outcome::Refused(_)) {
            return ui.refuse(say!("spell-empty"));
        }
        self.draft = Draft::default();
        self.shown_at = ui.elapsed;
        if play.game.round().verdict().is_none() {
            say_tip(BEFORE_A_TIP, play, ui);
        }
        let has_more = play.session.finished_set().is_none();
        let mode = play.game.deal().mode();
        if mode.adapts() || (mode.is_test() && has_more) { Go::NextWord } else { Go::Stay }
    }

    fn check_copy(&mut self, play: &mut Gameplay, ui: &mut Ui) {
        let written = self.written(&play.game);
        if play.game.round().is_spelled_by(&written) {
            (self.copy, self.draft.text) = (Copying::Done, written);
            play.audio.sound(Sound::Hit, ui);
        } else if !text::clean(&self.draft.text).is_empty() {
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
            Phase::Write => game.attempt.tip()?.shown,
            Phase::Study => say!("study-word"),
            Phase::Copy if self.copy == Copying::Differs => say!("copy-differs"),
            Phase::Copy => say!("how-to-copy"),
            Phase::Over if game.deal().mode().adapts() => say!("level-finished"),
            Phase::Over if game.hides_marks() => say!("test-finished"),
            Phase::Over if round.is_achieved() && !game.deal().step.is_writing() => say!("built"),
            Phase::Over if round.remark_on_capital().is_some() => round.remark_on_capital()?,
            Phase::Over if round.is_achieved() => say!("spelled"),
            Phase::Over if round.verdict() == Some(Verdict::Won) => say!("spelled-at-last"),
            Phase::Over => say!("copied-word"),
        })
    }

    /// A word that has neither a hint nor a remark shows this.
    pub(super) fn instruction(&self, game: &Game) -> String {
        match self.phase(game) {
            Phase::Look => say!("how-to-look"),
            _ if game.round().was_seen() && game.deal().step.is_writing() => say!("how-to-recall"),
            _ => game.deal().step.instruction(),
        }
    }
}

/// A word of tiles has none, since its first letter is on a tile that must be used.
fn given_letter(game: &Game) -> Option<&str> {
    let is_given = game.deal().rules.gentle && game.deal().step.is_writing();
    game.round().to_be_written().first().copied().filter(|_| is_given)
}

pub(super) fn tiles_of(game: &Game) -> &[String] {
    game.plan.desk.as_ref().map_or(&[], |desk| &desk.tiles)
}

fn say_tip(after: Duration, play: &mut Gameplay, ui: &mut Ui) {
    play.audio.say(
        play.game.attempt.tip().and_then(|tip| Speech::of_message(&tip.spoken)),
        after,
        ui,
    );
}

fn dictate(tempo: Tempo, play: &mut Gameplay, ui: &mut Ui) {
    let deal = play.game.deal();
    play.audio.dictate(deal.list.dictation(deal.index, tempo), ui);
}
