//! Chooses how many teams play. In a window too small for a scoreboard, it stands for that too.

use super::scoreboard::{REMEDIES, Remedy};
use crate::app::context::Context;
use crate::app::parts::card::Card;
use crate::app::screen::{Go, Page, Screen};
use crate::language::say;
use crate::session::{TEAMS, Team};
use crate::view::{CellSize, Colour, Look, Picture, Prose, Sheet, View};

const TILE: CellSize = CellSize { least_width: 80.0, least_height: 80.0, most_height: 170.0 };

#[derive(Default)]
pub struct Teams(Sheet);

pub enum Action {
    Play(Option<usize>),
    Remedy(Remedy),
    Turn(Sheet),
    Back,
}

impl Screen for Teams {
    type Action = Action;

    fn view(&self, context: &Context) -> View<Action> {
        let mut card = Card::new(context, Action::Back);
        let contest = context.session.contest();
        if contest.is_some() {
            let button = |remedy: Remedy| {
                let (label, colour, symbol) = remedy.button(context);
                (label, Look::Labelled(colour, symbol), Action::Remedy(remedy))
            };
            let stop = (say!("teams-stop"), Look::Button(Colour::RED), Action::Play(None));
            card.long_footer(REMEDIES.map(button).into_iter().chain([stop]).collect());
        }
        let words = contest.map_or_else(|| say!("teams-advice"), |contest| contest.scores());
        let room = card.body.take_top(card.body.h * 0.3, card.gap);
        let turn = context.game.deal().team().map(Team::turn);
        Prose::new(words, 24.0, Colour::INK)
            .then(turn, 20.0, Colour::WOOD)
            .draw(&mut card.scene, room);
        for (area, count) in card.arrange(TEAMS, TILE, self.0, Action::Turn) {
            let newest = Team(count - 1).mascot().map_or(Picture::Star, Picture::Word);
            let look = Look::pictured(Colour::YELLOW, newest);
            card.add(area, say!("teams-count", count = count), look, Action::Play(Some(count)));
        }
        card.titled(&say!("teams"))
    }

    fn back(&self) -> Action {
        Action::Back
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Play(teams) => {
                context.session.set_teams(teams);
                Go::NextWord
            }
            Action::Remedy(remedy) => remedy.apply(context),
            Action::Turn(sheet) => {
                self.0 = sheet;
                Go::Stay
            }
            Action::Back => Go::To(Page::Class),
        }
    }
}
