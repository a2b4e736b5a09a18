//! The end of a set: stars, the words that were missed, and the way on.

use banana_core::i18n::say;
use banana_core::store::Outfit;

use crate::app::actions::results;
use crate::app::navigation::Go;
use crate::app::parts::card::Card;
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::game::Game;
use crate::play::{MOST_STARS, Session};
use crate::view::{
    Align, CellSize, Colour, Look, Mood, Picture, Prose, Rect, Scene, Sheet, Symbol, View,
};

const WORD: CellSize = CellSize { least_width: 130.0, least_height: 34.0, most_height: 56.0 };

#[derive(Default)]
pub struct SetEnd {
    size: usize,
    stars: usize,
    missed: Vec<String>,
    sheet: Sheet,
}

pub enum Action {
    PlayMissed,
    NextSet,
    NextChild,
    HandIn,
    Turn(Sheet),
}

impl SetEnd {
    pub fn new(session: &Session, game: &Game) -> SetEnd {
        let word = |(index, _): (usize, _)| {
            game.in_chosen_case(session.deck.list().entries()[index].word())
        };
        session.finished_set().map_or_else(SetEnd::default, |set| SetEnd {
            size: set.results().count(),
            stars: set.stars(),
            missed: set.missed().into_iter().map(word).collect(),
            sheet: Sheet::default(),
        })
    }

    /// The monkey, with the stars over the score beside him or above him.
    fn draw_praise(&self, scene: &mut Scene, area: Rect, outfit: Option<Outfit>) {
        scene.panel(area, 16.0, Colour::SKY);
        let mut inside = area.inset(10.0);
        let stage = if inside.w > 1.5 * inside.h {
            inside = inside.at_most(inside.h * 2.7, inside.h);
            inside.take_left(inside.w * 0.3, 6.0)
        } else {
            inside.take_bottom(inside.h * 0.48, 0.0)
        };
        let monkey =
            Picture::Monkey(if self.stars > 1 { Mood::Cheering } else { Mood::Pleased }, outfit);
        scene.picture(monkey, monkey.fitted_in(stage));

        let mut inside = inside.at_most(inside.w, inside.w * 0.56);
        let score = say!("set-score", won = self.size - self.missed.len(), count = self.size);
        let line = inside.take_bottom((inside.h * 0.28).max(24.0), 2.0);
        Prose::new(score, (line.h * 0.7).floor(), Colour::INK).draw(scene, line);
        let row = inside.at_most(inside.h * MOST_STARS as f32, inside.h);
        for index in 0..MOST_STARS {
            let tint = if index < self.stars {
                Colour::WHITE
            } else {
                Colour::rgb(0, 40, 90).with_opacity(0.22)
            };
            scene.tinted(
                Picture::Star,
                Picture::Star.fitted_in(row.column(index, MOST_STARS, 0.0)),
                tint,
            );
        }
    }
}

impl Screen for SetEnd {
    type Action = Action;
    type Model = Session;

    fn view(&self, session: &Session, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        let is_whole_list = self.size == session.deck.list().entries().len();
        let onward = match is_whole_list {
            true if self.missed.is_empty() => say!("play-again"),
            true => say!("set-all"),
            false => say!("set-next"),
        };
        let replay =
            (say!("set-replay"), Look::Labelled(Colour::BLUE, Symbol::Again), Action::PlayMissed);
        let mut buttons = Vec::from_iter((!self.missed.is_empty()).then_some(replay));
        buttons.push(match &session.task {
            Some(held) if held.is_from_school() && !held.task.mode.is_test() => {
                (say!("done"), Look::Labelled(Colour::GREEN, Symbol::Tick), Action::NextChild)
            }
            Some(_) => (
                say!("next-child"),
                Look::Labelled(Colour::GREEN, Symbol::People),
                Action::NextChild,
            ),
            None => (onward, Look::Labelled(Colour::GREEN, Symbol::Right), Action::NextSet),
        });
        card.footer(buttons);
        card.show_delivery(session.delivery(), Action::HandIn);

        let Card { body, gap, .. } = &mut card;
        let praise = match *body {
            whole if self.missed.is_empty() => whole,
            Rect { w, h, .. } if w > 2.0 * h => body.take_left(w * 0.45, *gap),
            Rect { h, .. } => body.take_top(h * 0.5, *gap),
        };
        self.draw_praise(&mut card.scene, praise, ui.style.appearance.outfit);
        if !self.missed.is_empty() {
            card.scene.label(
                &say!("set-missed"),
                card.body.take_top(26.0, 4.0),
                Align::Centre,
                20.0,
                Colour::WOOD,
            );
            for (area, word) in card.arrange(&self.missed, WORD, self.sheet, Action::Turn) {
                card.scene.panel(area, 10.0, Colour::WHITE);
                Prose::new(word, (area.h * 0.56).floor(), Colour::INK)
                    .draw(&mut card.scene, area.centred(area.w - 12.0, area.h));
            }
        }
        card.titled(&say!("set-title", stars = self.stars))
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        (key == Keystroke::Enter).then_some(Action::NextSet)
    }

    fn act(&mut self, action: Action, session: &mut Session, ui: &mut Ui) -> Go {
        match action {
            Action::PlayMissed => Go::Play(session.deal_missed(ui.now.date).into()),
            // In a task, a stray Enter must not begin a sitting under the last child's name.
            Action::NextSet if session.task.is_some() => Go::Stay,
            Action::NextSet => Go::Play(session.deal(ui.now.date).into()),
            Action::NextChild => Go::NextChild,
            Action::HandIn => results::hand_in(session, ui),
            Action::Turn(sheet) => {
                self.sheet = sheet;
                Go::Stay
            }
        }
    }
}
