//! The round's state, and what its controls do.

use std::time::Duration;

use banana_core::i18n::{Audience, say};
use banana_core::rules::{Advice, Certainty, Move, Outcome, Verdict};
use banana_core::store::Record;
use banana_core::words::{Speech, WordList};
use jiff::civil::Date;

use super::news::News;
use super::parts::{Action, Button, Parts};
use super::{classic, coach, fitted, spoken};
use crate::app::event::{Effect, Volume};
use crate::app::gameplay::Gameplay;
use crate::app::host::Host;
use crate::app::navigation::{Go, Page};
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::game::Game;
use crate::play::{self, Team, coaching, score};
use crate::view::{Colour, Symbol, View};

/// For this long after the verdict, a click where the keys or Solve were is taken for one more guess.
const LATE_GUESS: Duration = Duration::from_millis(600);

#[derive(Default)]
pub struct RoundScreen {
    stage: Stage,
    daily: Option<(Date, Record)>,
    score: Option<String>,
    news: Option<News>,
    /// A voice reads this: the hint once it shows, or for a beginner the word.
    clue: Option<Speech>,
    has_said_word: bool,
    advice: Option<Advice>,
    /// Whether the hint has been asked for since the advice, and so has the bubble.
    is_hint_newer: bool,
    bananas_saved: usize,
    verdict_at: Duration,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stage {
    /// This lasts until the verdict shows, which waits for the last banana to land.
    #[default]
    Playing,
    Asking,
    /// Answered, with the next word still to be typed by one of two players.
    Answered,
}

impl RoundScreen {
    pub fn is_asking(&self) -> bool {
        self.stage == Stage::Asking
    }

    fn is_over(&self) -> bool {
        self.stage != Stage::Playing
    }

    fn parts(&self, play: &Gameplay, host: &Host) -> Parts {
        let game = &play.game;
        let volume = play.audio.volume;
        let button =
            |label, colour, symbol, action| Button { label, remark: None, colour, symbol, action };
        let hint = || button(say!("hint"), Colour::BLUE, Symbol::Bulb, Action::Make(Move::Hint));
        let can_listen = game.round().verdict().is_none()
            && play.audio.can_say(self.clue.as_ref().map(|clue| clue.language)) == Some(true);
        let listen = || button(say!("listen"), Colour::TEAL, Symbol::Speech, Action::Listen);
        let (onward, arrow) = match game.deal().position {
            None if self.daily.is_some() => (say!("set-next"), Symbol::Right),
            None if game.deal().is_secret() => (say!("pair-swap"), Symbol::People),
            None => (say!("play-again"), Symbol::Again),
            Some(position) if position.number < position.count => {
                (say!("next-word"), Symbol::Right)
            }
            Some(_) if game.deal().team().is_some() => (say!("see-podium"), Symbol::Right),
            Some(_) => (say!("see-stars"), Symbol::Right),
        };
        let advice = self
            .advice
            .as_ref()
            .filter(|_| !self.is_hint_newer)
            .map(|advice| coach::words(advice, game));
        let news = self.news.and_then(News::remark);
        let guesser = game.deal().guesser().map(|seat| play.session.lineup.name_of(seat));
        let title = match &guesser {
            Some(name) => say!("title-two-players", seat = name),
            None => game.deal().heading(game.wording()),
        };
        let point = guesser.zip(game.shown_verdict()).map(|(name, verdict)| match verdict {
            Verdict::Won => say!("pair-point", name = name),
            Verdict::Lost => say!("pair-no-point", name = name),
        });
        Parts {
            narration: spoken::round(game, &title, point.clone().or(news.clone()), advice.clone()),
            point,
            title,
            praise: match self.bananas_saved {
                0 => say!("remark-guessed"),
                count => say!("remark-won", count = count),
            },
            pointed: match &self.advice {
                Some(advice) => Some((advice.key, advice.certainty())),
                None => coaching::lead(&game.attempt).map(|key| (key, Certainty::Sure)),
            },
            advice,
            how_to_guess: if host.has_touch() {
                say!("how-to-guess-by-touch")
            } else {
                say!("how-to-guess")
            },
            score: self.score.clone().unwrap_or_default(),
            share_line: self.share_line(),
            menu: button(say!("menu"), Colour::WOOD, Symbol::Menu, Action::Open(Page::Menu)),
            sound: Button {
                remark: Some(volume.state()),
                ..button(say!("sound"), Colour::WOOD, volume.symbol(), Action::ToggleSound)
            },
            news,
            left: game
                .round()
                .offers_hint()
                .then(hint)
                .or(can_listen.then(listen))
                .or(self.news.map(News::button)),
            right: match game.round().verdict() {
                None => Some(button(
                    say!("solve"),
                    Colour::PURPLE,
                    Symbol::Pencil,
                    Action::Open(Page::Solve),
                )),
                Some(_) => (self.is_over() && host.can_quit())
                    .then(|| button(say!("quit"), Colour::RED, Symbol::Power, Action::Quit)),
            },
            play_again: self
                .is_over()
                .then(|| button(onward, Colour::GREEN, arrow, Action::PressPlayAgain)),
        }
    }

    fn share_line(&self) -> Option<String> {
        self.daily.as_ref().map(|(day, record)| play::share_line(*day, record))
    }

    fn offer_to_read(&mut self, play: &mut Gameplay, ui: &mut Ui) {
        let deal = play.game.deal();
        let has_clue = deal.is_for_beginner() || play.game.round().shown_hint().is_some();
        if has_clue && play.audio.volume == Volume::On {
            let read =
                if deal.is_for_beginner() { WordList::spoken_word } else { WordList::spoken_hint };
            self.clue = self.clue.take().or_else(|| read(&deal.list, deal.index));
            ui.effects.extend(self.clue.as_ref().and_then(|_| play.audio.voices.seek()));
        }
    }

    fn read_clue(&mut self, play: &mut Gameplay, ui: &mut Ui) {
        self.offer_to_read(play, ui);
        play.audio.say(self.clue.clone(), Duration::ZERO, ui);
    }

    /// A beginner hears the word as soon as its round is in front.
    pub fn say_word(&mut self, play: &mut Gameplay, ui: &mut Ui) {
        let is_open = play.game.deal().is_for_beginner() && play.game.round().verdict().is_none();
        if is_open && !std::mem::replace(&mut self.has_said_word, true) {
            self.read_clue(play, ui);
        }
    }

    /// It stands until the next guess.
    fn follow_advice(&mut self, game: &Game) {
        self.advice = game
            .round()
            .has_fresh_advice()
            .then(|| self.advice.take().or_else(|| coaching::advice(&game.attempt)))
            .flatten();
    }

    pub fn awaits_score(&self) -> bool {
        self.score.is_none()
    }

    pub fn close_question(&mut self, ui: &mut Ui) {
        if self.is_asking() {
            self.stage = Stage::Answered;
            ui.effects.push(Effect::Answered);
        }
    }

    /// Gives the verdict when its time has come.
    pub fn keep_up(&mut self, play: &mut Gameplay, ui: &mut Ui) {
        self.offer_to_read(play, ui);
        self.follow_advice(&play.game);
        let verdict = play.game.shown_verdict();
        // A losing click must not show in the score before its banana has landed.
        if verdict == play.game.round().verdict() {
            let turn = play.game.deal().team().map(Team::turn);
            self.score = turn.or_else(|| score::line(&mut play.session, play.game.wording()));
        }
        if let (Stage::Playing, Some(verdict)) = (self.stage, verdict) {
            self.stage = Stage::Asking;
            self.verdict_at = ui.elapsed;
            self.daily = play.session.daily_result_of(play.game.deal());
            self.bananas_saved = play.session.rewards.bananas;
            play.announce(verdict, ui);
            let share_line = Audience::Console.hears(|| self.share_line());
            ui.effects.push(Effect::Ask { round: play.game.round().clone(), share_line });
        }
        if self.is_over() {
            self.news = News::of_round(play);
        }
    }
}

impl Screen for RoundScreen {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, play: &Gameplay, ui: &Ui) -> View<Action> {
        let game = &play.game;
        let parts = self.parts(play, &ui.host);
        match game.plan.surround {
            None => classic::view(game, parts),
            Some(places) => fitted::view(game, parts, places),
        }
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        match key {
            Keystroke::Character(character) => Some(Action::Make(Move::typed(character))),
            Keystroke::Enter => self.is_over().then_some(Action::PlayAgain),
            Keystroke::Escape => Some(Action::Open(Page::Menu)),
            Keystroke::Backspace | Keystroke::Text(_) => None,
        }
    }

    fn act(&mut self, action: Action, play: &mut Gameplay, ui: &mut Ui) -> Go {
        match action {
            Action::Make(chosen) => match play.make(chosen, ui) {
                Outcome::HintShown => {
                    self.is_hint_newer = true;
                    self.read_clue(play, ui);
                }
                Outcome::Advised => {
                    self.is_hint_newer = false;
                    self.follow_advice(&play.game);
                    let words = self.advice.as_ref().map(|advice| coach::words(advice, &play.game));
                    play.audio.say(
                        words.and_then(|words| Speech::of_message(&words)),
                        Duration::ZERO,
                        ui,
                    );
                }
                _ => {}
            },
            Action::Listen => self.read_clue(play, ui),
            Action::Open(page) => return Go::To(page),
            Action::ToggleSound => play.toggle_sound(ui),
            Action::CopyResult => ui.copy(self.share_line().unwrap_or_default()),
            Action::PressPlayAgain | Action::Quit
                if play.game.shown_keys().is_empty()
                    && ui.elapsed < self.verdict_at + LATE_GUESS => {}
            Action::PressPlayAgain | Action::PlayAgain => return Go::NextWord,
            Action::MoreKeys => play.game.show_more_keys(),
            Action::Quit => ui.effects.push(Effect::Quit),
        }
        Go::Stay
    }
}
