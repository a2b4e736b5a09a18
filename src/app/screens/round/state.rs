//! The round's state, and what its controls do.

use std::time::Duration;

use jiff::civil::Date;

use super::news::News;
use super::parts::{Action, Button, Parts};
use super::{classic, fitted, spoken};
use crate::app::context::Context;
use crate::app::event::{Effect, Sound, Volume};
use crate::app::screen::{Go, Keystroke, Page, Screen};
use crate::language::{Audience, say};
use crate::rules::{Move, Outcome, Verdict};
use crate::session;
use crate::session::Team;
use crate::store::Record;
use crate::view::{Colour, Symbol, View};
use crate::words::Speech;

/// For this long after the verdict, a click where the keys or Solve were is taken for one more guess.
const LATE_GUESS: Duration = Duration::from_millis(600);

#[derive(Default)]
pub struct RoundScreen {
    stage: Stage,
    daily: Option<(Date, Record)>,
    score: Option<String>,
    news: Option<News>,
    /// Once it shows, for a voice to read.
    hint: Option<Speech>,
    verdict_at: Duration,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stage {
    /// Until the verdict shows, which waits for the last banana to land.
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

    fn parts(&self, context: &Context) -> Parts {
        let Context { game, volume, host, .. } = context;
        let button =
            |label, colour, symbol, action| Button { label, remark: None, colour, symbol, action };
        let hint = || button(say!("hint"), Colour::BLUE, Symbol::Bulb, Action::Make(Move::Hint));
        let can_listen = game.round().verdict().is_none()
            && context.can_say(self.hint.as_ref().map(|hint| hint.language)) == Some(true);
        let listen = || button(say!("listen"), Colour::TEAL, Symbol::Speech, Action::Listen);
        let (onward, arrow) = match game.deal().position {
            None => (say!("play-again"), Symbol::Again),
            Some(position) if position.number < position.count => {
                (say!("next-word"), Symbol::Right)
            }
            Some(_) if game.deal().team().is_some() => (say!("see-podium"), Symbol::Right),
            Some(_) => (say!("see-stars"), Symbol::Right),
        };
        let news = self.news.and_then(News::remark);
        Parts {
            title: game.deal().title(),
            score: self.score.clone().unwrap_or_default(),
            share_line: self.share_line(),
            menu: button(say!("menu"), Colour::WOOD, Symbol::Menu, Action::Open(Page::Menu)),
            sound: Button {
                remark: Some(volume.state()),
                ..button(say!("sound"), Colour::WOOD, volume.symbol(), Action::ToggleSound)
            },
            narration: spoken::round(game, news.clone()),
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
        self.daily.as_ref().map(|(day, record)| session::share_line(*day, record))
    }

    fn offer_to_read(&mut self, context: &mut Context) {
        if context.game.round().shown_hint().is_some() && context.volume == Volume::On {
            let deal = context.game.deal();
            self.hint = self.hint.take().or_else(|| deal.list.spoken_hint(deal.index));
            context.effects.extend(self.hint.as_ref().and_then(|_| context.voices.seek()));
        }
    }

    fn read_hint(&mut self, context: &mut Context) {
        self.offer_to_read(context);
        context.say(self.hint.clone(), Duration::ZERO);
    }

    pub fn awaits_score(&self) -> bool {
        self.score.is_none()
    }

    pub fn close_question(&mut self, context: &mut Context) {
        if self.is_asking() {
            self.stage = Stage::Answered;
            context.effects.push(Effect::Answered);
        }
    }

    /// Gives the verdict when its time has come.
    pub fn keep_up(&mut self, context: &mut Context) {
        self.offer_to_read(context);
        let verdict = context.game.shown_verdict();
        // A losing click must not show in the score before its banana has landed.
        if verdict == context.game.round().verdict() {
            self.score =
                context.game.deal().team().map(Team::turn).or_else(|| context.session.score());
        }
        if let (Stage::Playing, Some(verdict)) = (self.stage, verdict) {
            (self.stage, self.verdict_at) = (Stage::Asking, context.elapsed);
            self.daily = context.session.daily_result_of(context.game.deal());
            self.news = News::of_round(context);
            context.sound(if verdict == Verdict::Won { Sound::Win } else { Sound::Loss });
            context.say_word();
            let share_line = Audience::Console.hears(|| self.share_line());
            context.effects.push(Effect::Ask { round: context.game.round().clone(), share_line });
        }
    }
}

impl Screen for RoundScreen {
    type Action = Action;

    fn view(&self, context: &Context) -> View<Action> {
        let (game, parts) = (&context.game, self.parts(context));
        match game.plan.surround {
            None => classic::view(game, parts),
            Some(places) => fitted::view(game, parts, places),
        }
    }

    fn back(&self) -> Action {
        Action::Open(Page::Menu)
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        match key {
            Keystroke::Character(character) => Some(Action::Make(Move::typed(character))),
            Keystroke::Enter => self.is_over().then_some(Action::PlayAgain),
            Keystroke::Escape | Keystroke::Backspace | Keystroke::Text(_) => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Make(chosen) => {
                if context.make(chosen) == Outcome::HintShown {
                    self.read_hint(context);
                }
            }
            Action::Listen => self.read_hint(context),
            Action::Open(page) => return Go::To(page),
            Action::ToggleSound => context.toggle_sound(),
            Action::CopyResult => context.copy(self.share_line().unwrap_or_default()),
            Action::PressPlayAgain | Action::Quit
                if context.game.shown_keys().is_empty()
                    && context.elapsed < self.verdict_at + LATE_GUESS => {}
            Action::PressPlayAgain | Action::PlayAgain => return Go::NextWord,
            Action::MoreKeys => context.game.show_more_keys(),
            Action::Quit => context.effects.push(Effect::Quit),
        }
        Go::Stay
    }
}
