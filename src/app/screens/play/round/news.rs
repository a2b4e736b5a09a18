//! What a finished round has led to, besides its verdict.

use banana_core::i18n::say;

use super::parts::{Action, Button};
use crate::app::gameplay::Gameplay;
use crate::app::navigation::Page;
use crate::play::Treasure;
use crate::view::{Colour, Symbol};

#[derive(Clone, Copy)]
pub enum News {
    Earned(Treasure),
    DailyStreak(usize),
}

impl News {
    pub fn of_round(Gameplay { session, game, .. }: &mut Gameplay) -> Option<News> {
        let earned = session.gift().filter(|_| !game.deal().is_secret()).map(News::Earned);
        let streak = |day| News::DailyStreak(session.stats().daily_streak(day));
        earned.or(game.deal().occasion.day().map(streak))
    }

    pub fn remark(self) -> Option<String> {
        match self {
            News::Earned(treasure) => Some(say!("remark-earned", name = treasure.to_string())),
            News::DailyStreak(0) => None,
            News::DailyStreak(count) => Some(say!("daily-streak", count = count)),
        }
    }

    pub fn button(self) -> Button {
        let (label, colour, symbol, page) = match self {
            News::Earned(_) => (say!("open-gift"), Colour::ORANGE, Symbol::Gift, Page::Gift),
            News::DailyStreak(_) => {
                (say!("calendar"), Colour::PURPLE, Symbol::Calendar, Page::Calendar)
            }
        };
        Button { label, remark: None, colour, symbol, action: Action::Open(page) }
    }
}
