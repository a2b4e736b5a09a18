//! The daily word: today's result, the streak, and a calendar.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::app::context::Context;
use crate::app::event::Effect;
use crate::app::parts::card::Card;
use crate::app::parts::month;
use crate::app::parts::narration::narrate;
use crate::app::screen::{Go, Origin, Screen};
use crate::language::{Audience, say};
use crate::store::Stats;
use crate::view::{Colour, Emblem, Look, Picture, Prose, Rect, Scene, Symbol, View};
use crate::{session, text};

pub struct Calendar {
    origin: Origin,
    stats: Stats,
    today: Date,
    /// Of today's word.
    meaning: Option<String>,
    /// The first day of the month that shows.
    month: Date,
}

pub enum Action {
    Show(Date),
    Copy(String),
    Play,
    Back,
}

impl Calendar {
    pub fn new(
        origin: Origin,
        Context { session, now, effects, game, .. }: &mut Context,
    ) -> Calendar {
        let _ = session.progress.refresh();
        let stats = session.progress.stats(&session.player).into_owned();
        let calendar = Calendar {
            origin,
            stats,
            today: now.date,
            meaning: session::daily_meaning(now.date),
            month: now.date.first_of_month(),
        };
        // A daily round that has just ended has printed the line itself.
        if game.deal().occasion.day().is_none() {
            effects.extend(Audience::Console.hears(|| calendar.share_line()).map(Effect::Print));
        }
        calendar
    }

    fn share_line(&self) -> Option<String> {
        Some(session::share_line(self.today, self.stats.daily(self.today)?))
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

    fn view(&self, context: &Context) -> View<Action> {
        let mut card = Card::new(context, Action::Back);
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
        let summary = match body.w > 1.2 * body.h {
            true => body.take_left(body.w * 0.38, gap),
            false => body.take_top(body.h * 0.3, gap),
        };
        self.draw_summary(&mut card.scene, summary);
        let title = month::name(self.month);
        let narration = narrate([&title, &card.text(), &month::results(self.month, &self.stats)]);
        month::draw(&mut card.scene, body, self.month, self.today, &self.stats);
        View { narration, ..card.titled(&title) }
    }

    fn back(&self) -> Action {
        Action::Back
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Show(month) => self.month = month,
            Action::Copy(line) => context.copy(line),
            Action::Play => return Go::Play(context.session.deal_daily(self.today).into()),
            Action::Back => return self.origin.back(),
        }
        Go::Stay
    }
}
