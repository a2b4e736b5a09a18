//! The end of a contest: every team on its step, with the winners in the middle.

use std::collections::VecDeque;
use std::time::Duration;

use banana_core::i18n::say;

use super::scoreboard::colour_of;
use crate::app::event::Event;
use crate::app::navigation::Go;
use crate::app::parts::card::Card;
use crate::app::parts::narration::narrate;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::play::{Contest, Session, Standing, TEAMS, Team};
use crate::view::{Align, Colour, Look, Picture, Rect, Scene, Symbol, View, fits_in_a_line};

/// An Enter that comes sooner than this was meant for the last word.
const SHORTEST_LOOK: Duration = Duration::from_millis(1500);

pub struct Podium {
    pub shown_at: Duration,
}

pub enum Action {
    Again,
    Stop,
}

/// Second to the left of first, third to the right, and so on outward.
fn from_the_middle(mut standings: Vec<Standing>) -> VecDeque<Standing> {
    standings.sort_by_cached_key(|standing| (standing.rank, standing.team.0));
    let mut row = VecDeque::new();
    for (at, standing) in standings.into_iter().enumerate() {
        if at % 2 == 1 { row.push_front(standing) } else { row.push_back(standing) }
    }
    row
}

fn draw_step(scene: &mut Scene, mut column: Rect, Standing { team, score, rank }: Standing) {
    let side = (column.w - 8.0).min(column.h * 0.34).floor();
    let lowest = 46.0;
    let tallest = column.h - side * 1.4 - 8.0;
    let height = lowest + (tallest - lowest).max(0.0) * 0.62_f32.powi(rank as i32 - 1);
    let step = column.take_bottom(height, 5.0);
    scene.panel(step, 10.0, colour_of(team));
    let mut face = step.centred(step.w - 4.0, step.h - 4.0).at_most(step.w, 110.0);
    // In a crowd, the mascot alone tells the team.
    if (0..*TEAMS.end()).all(|each| fits_in_a_line(&Team(each).to_string(), face.w)) {
        let name = face.take_bottom((face.h * 0.34).max(18.0), 0.0);
        scene.label(&team.to_string(), name, Align::Centre, (name.h * 0.8).floor(), Colour::WHITE);
    }
    scene.label(&score.to_string(), face, Align::Centre, (face.h * 0.86).floor(), Colour::WHITE);
    let place = column.take_bottom(side, 2.0);
    if let Some(mascot) = team.mascot() {
        scene.illustration(mascot, place);
    }
    if rank == 1 {
        scene.picture(Picture::Star, Picture::Star.fitted_in(column.take_bottom(side * 0.4, 0.0)));
    }
}

impl Screen for Podium {
    type Action = Action;
    type Model = Session;

    fn view(&self, session: &Session, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        card.footer(vec![
            (say!("teams-stop"), Look::Button(Colour::WOOD), Action::Stop),
            (say!("play-again"), Look::Labelled(Colour::GREEN, Symbol::Again), Action::Again),
        ]);
        let contest = session.lineup.contest();
        let row = from_the_middle(contest.map(Contest::standings).unwrap_or_default());
        card.scene.panel(card.body, 16.0, Colour::SKY);
        let stage = card.body.inset(6.0).at_most(200.0 * row.len() as f32, card.body.h);
        for (at, &standing) in row.iter().enumerate() {
            draw_step(&mut card.scene, stage.column(at, row.len(), 3.0), standing);
        }
        let [outcome, scores] =
            [Contest::outcome, Contest::scores].map(|tell| contest.map(tell).unwrap_or_default());
        View { narration: narrate([&outcome, &scores]), ..card.titled(&outcome) }
    }

    fn intercept(&mut self, event: &Event, _: &mut Session, ui: &mut Ui) -> Option<Go> {
        (*event == Event::Enter && ui.elapsed < self.shown_at + SHORTEST_LOOK).then_some(Go::Stay)
    }

    fn act(&mut self, action: Action, session: &mut Session, ui: &mut Ui) -> Go {
        match action {
            Action::Again => {}
            Action::Stop => session.set_teams(None),
        }
        Go::Play(session.deal(ui.now.date).into())
    }
}
