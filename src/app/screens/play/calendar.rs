//! The daily word: today's result, the streak, and a calendar.

use std::time::Duration;

use banana_core::classroom::Stats;
use banana_core::i18n::{Audience, say};
use banana_core::rules::Language;
use banana_core::store::Outfit;
use banana_core::text;
use banana_core::words::Speech;
use jiff::ToSpan;
use jiff::civil::Date;

use crate::app::event::{Effect, Event};
use crate::app::gameplay::Gameplay;
use crate::app::navigation::Go;
use crate::app::parts::card::Card;
use crate::app::parts::month::{self, Month};
use crate::app::parts::narration::narrate;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::game::Game;
use crate::play;
use crate::view::{Colour, Look, Mood, Picture, Prose, Rect, Scene, Symbol, View};

pub struct Calendar {
    stats: Stats,
    today: Date,
    /// Its word is on show. It is today, until a day that was played is tapped.
    day: Date,
    /// It is the meaning of that word.
    meaning: Option<String>,
    /// The first day of the month that shows.
    month: Date,
}

pub enum Action {
    Show(Date),
    Copy(String),
    Play,
    Listen,
}

impl Calendar {
    pub fn new(stats: &Stats, game: &Game, Ui { now, effects, .. }: &mut Ui) -> Calendar {
        let calendar = Calendar {
            stats: stats.clone(),
            today: now.date,
            day: now.date,
            meaning: play::daily_meaning(now.date),
            month: now.date.first_of_month(),
        };
        // A daily round that has just ended has printed the line itself.
        if game.deal().occasion.day().is_none() {
            effects.extend(Audience::Console.hears(|| calendar.share_line()).map(Effect::Print));
        }
        calendar
    }

    fn share_line(&self) -> Option<String> {
        Some(play::share_line(self.today, self.stats.daily(self.today)?))
    }

    fn draw_summary(&self, scene: &mut Scene, mut area: Rect, outfit: Option<Outfit>) {
        let played = self.stats.daily(self.day);
        let mood =
            if played.is_some_and(|record| record.won) { Mood::Cheering } else { Mood::Pleased };
        let picture = Picture::Monkey(mood, outfit);
        if area.h > 240.0 {
            scene.picture(picture, picture.fitted_in(area.take_top(area.h * 0.36, 0.0)));
        } else if area.w > 300.0 {
            scene.picture(picture, picture.fitted_in(area.take_left(area.w * 0.25, 4.0)));
        }
        let streak = say!("daily-streak", count = self.stats.daily_streak(self.today));
        let prose = Prose::new(streak, 30.0, Colour::PURPLE);
        match played {
            None => prose.then(say!("daily-waiting"), 20.0, Colour::INK),
            Some(record) => prose
                .then(say!("word-was", word = text::clean(&record.word)), 22.0, Colour::INK)
                .then(self.meaning.clone(), 19.0, Colour::BLUE)
                .then((self.day == self.today).then(|| say!("daily-tomorrow")), 17.0, Colour::WOOD),
        }
        .draw(scene, area);
    }

    fn say_word(&self, play: &mut Gameplay, ui: &mut Ui) {
        let Some(record) = self.stats.daily(self.day) else { return };
        let words = narrate([&record.word].into_iter().chain(&self.meaning));
        play.audio.say(Speech::of_words(&words, Some(Language::ENGLISH)), Duration::ZERO, ui);
    }

    /// Returns the card with its buttons, the room for the summary, and the month.
    fn lay_out(&self, ui: &Ui) -> (Card<Action>, Rect, Month) {
        let mut card = Card::new(ui);
        let listen = (say!("listen"), Look::Labelled(Colour::TEAL, Symbol::Speech), Action::Listen);
        let main = match self.share_line() {
            Some(line) => (say!("copy-result"), Look::Button(Colour::BLUE), Action::Copy(line)),
            None => {
                (say!("daily-play"), Look::Labelled(Colour::GREEN, Symbol::Right), Action::Play)
            }
        };
        card.footer(self.stats.daily(self.day).map(|_| listen).into_iter().chain([main]).collect());
        let latest = self.today.first_of_month();
        card.arrows(
            [-1, 1].map(|step| Action::Show(self.month.saturating_add(step.month()).min(latest))),
        );
        let Card { mut body, gap, .. } = card;
        let summary = if body.w > 1.2 * body.h {
            body.take_left(body.w * 0.38, gap)
        } else {
            body.take_top(body.h * 0.3, gap)
        };
        (card, summary, Month::new(self.month, body))
    }
}

impl Screen for Calendar {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, _: &Gameplay, ui: &Ui) -> View<Action> {
        let (mut card, summary, days) = self.lay_out(ui);
        self.draw_summary(&mut card.scene, summary, ui.style.appearance.outfit);
        let title = month::name(self.month);
        let narration = narrate([&title, &card.text(), &month::results(self.month, &self.stats)]);
        days.draw(&mut card.scene, self.day, &self.stats);
        View { narration, ..card.titled(&title) }
    }

    /// A phone's days are too small to be buttons, but a tap on one shows and says its word.
    fn intercept(&mut self, event: &Event, play: &mut Gameplay, ui: &mut Ui) -> Option<Go> {
        let &Event::Click(tap) = event else { return None };
        let day = self.lay_out(ui).2.day_at(tap);
        self.day = day.filter(|&day| day == self.today || self.stats.daily(day).is_some())?;
        self.meaning = play::daily_meaning(self.day);
        self.say_word(play, ui);
        Some(Go::Stay)
    }

    fn act(&mut self, action: Action, play: &mut Gameplay, ui: &mut Ui) -> Go {
        match action {
            Action::Listen => self.say_word(play, ui),
            Action::Show(month) => self.month = month,
            Action::Copy(line) => ui.copy(line),
            Action::Play => return Go::Play(play.session.deal_daily(self.today).into()),
        }
        Go::Stay
    }
}
