//! The daily word: today's result, the streak, and a calendar.

use banana_core::classroom::Stats;
use banana_core::i18n::{Audience, say};
use banana_core::text;
use jiff::ToSpan;
use jiff::civil::Date;

use crate::app::event::Effect;
use crate::app::navigation::Go;
use crate::app::parts::card::Card;
use crate::app::parts::month;
use crate::app::parts::narration::narrate;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::game::Game;
use crate::play::{self, Session};
use crate::view::{Colour, Emblem, Look, Picture, Prose, Rect, Scene, Symbol, View};

pub struct Calendar {
    stats: Stats,
    today: Date,
    /// It is the meaning of today's word.
    meaning: Option<String>,
    /// The first day of the month that shows.
    month: Date,
}

pub enum Action {
    Show(Date),
    Copy(String),
    Play,
}

impl Calendar {
    pub fn new(stats: &Stats, game: &Game, Ui { now, effects, .. }: &mut Ui) -> Calendar {
        let calendar = Calendar {
            stats: stats.clone(),
            today: now.date,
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

    fn draw_summary(&self, scene: &mut Scene, mut area: Rect) {
        if area.h > 240.0 {
            let sun = Picture::Emblem(Emblem::Sunshine);
            scene.picture(sun, sun.fitted_in(area.take_top(area.h * 0.3, 0.0)));
        }
        let streak = say!("daily-streak", count = self.stats.daily_streak(self.today));
        let prose = Prose::new(streak, 30.0, Colour::PURPLE);
        match self.stats.daily(self.today) {
            None => prose.then(say!("daily-waiting"), 20.0, Colour::INK),
            Some(record) => prose
                .then(say!("word-was", word = text::clean(&record.word)), 22.0, Colour::INK)
                .then(self.meaning.clone(), 19.0, Colour::BLUE)
                .then(say!("daily-tomorrow"), 17.0, Colour::WOOD),
        }
        .draw(scene, area);
    }
}

impl Screen for Calendar {
    type Action = Action;
    type Model = Session;

    fn view(&self, _: &Session, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        card.footer(vec![match self.share_line() {
            Some(line) => (say!("copy-result"), Look::Button(Colour::BLUE), Action::Copy(line)),
            None => {
                (say!("daily-play"), Look::Labelled(Colour::GREEN, Symbol::Right), Action::Play)
            }
        }]);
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
        self.draw_summary(&mut card.scene, summary);
        let title = month::name(self.month);
        let narration = narrate([&title, &card.text(), &month::results(self.month, &self.stats)]);
        month::draw(&mut card.scene, body, self.month, self.today, &self.stats);
        View { narration, ..card.titled(&title) }
    }

    fn act(&mut self, action: Action, session: &mut Session, ui: &mut Ui) -> Go {
        match action {
            Action::Show(month) => self.month = month,
            Action::Copy(line) => ui.copy(line),
            Action::Play => return Go::Play(session.deal_daily(self.today).into()),
        }
        Go::Stay
    }
}
