//! Chooses how many teams play. In a window too small for a scoreboard, it stands for that too.

use banana_core::i18n::say;

use super::scoreboard::{REMEDIES, Remedy};
use crate::app::gameplay::Gameplay;
use crate::app::navigation::{Go, Page};
use crate::app::parts::card::Card;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::play::{Contest, Session, TEAMS, Team};
use crate::view::{CellSize, Colour, Emblem, Look, Picture, Prose, Sheet, View};

const TILE: CellSize = CellSize { least_width: 80.0, least_height: 80.0, most_height: 170.0 };

#[derive(Default)]
pub struct Teams(Sheet);

pub enum Action {
    Play(Option<usize>),
    Remedy(Remedy),
    Turn(Sheet),
}

impl Screen for Teams {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, play: &Gameplay, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        let contest = play.session.lineup.contest();
        if contest.is_some() {
            let button = |remedy: Remedy| {
                let (label, colour, symbol) = remedy.button(play);
                (label, Look::Labelled(colour, symbol), Action::Remedy(remedy))
            };
            let stop = (say!("teams-stop"), Look::Button(Colour::RED), Action::Play(None));
            card.long_footer(REMEDIES.map(button).into_iter().chain([stop]).collect());
        }
        let words = contest.map_or_else(|| say!("teams-advice"), |contest| contest.scores());
        let room = card.body.take_top(card.body.h * 0.3, card.gap);
        let turn = play.game.deal().team().map(Team::turn);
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

    fn act(&mut self, action: Action, play: &mut Gameplay, _: &mut Ui) -> Go {
        match action {
            Action::Play(teams)
                if play.session.lineup.contest().is_some_and(Contest::is_under_way) =>
            {
                Go::To(Page::RestartTeams(teams))
            }
            Action::Play(teams) => {
                play.session.set_teams(teams);
                Go::NextWord
            }
            Action::Remedy(remedy) => remedy.apply(play),
            Action::Turn(sheet) => {
                self.0 = sheet;
                Go::Stay
            }
        }
    }
}

/// Asks before the teams' points are lost. With no number, the teams are to stop.
pub struct Restart(pub Option<usize>);

pub enum RestartAction {
    GoOn,
    Restart,
}

impl Screen for Restart {
    type Action = RestartAction;
    type Model = Session;

    fn view(&self, session: &Session, ui: &Ui) -> View<RestartAction> {
        let mut card = Card::new(ui);
        let label = self.0.map_or_else(|| say!("teams-stop"), |_| say!("teams-restart"));
        card.footer(vec![
            (say!("task-go-on"), Look::Button(Colour::GREEN), RestartAction::GoOn),
            (label, Look::Button(Colour::RED), RestartAction::Restart),
        ]);
        let scores = session.lineup.contest().map(Contest::scores).unwrap_or_default();
        card.explain(Emblem::Friends, say!("teams-lose-scores", scores = scores));
        card.titled(&say!("teams"))
    }

    fn act(&mut self, answer: RestartAction, session: &mut Session, _: &mut Ui) -> Go {
        match answer {
            RestartAction::GoOn => Go::BackToRound,
            RestartAction::Restart => {
                session.set_teams(self.0);
                Go::NextWord
            }
        }
    }
}
