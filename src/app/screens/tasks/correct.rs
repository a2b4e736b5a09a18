//! Asks whether tasks are to take their list's corrections, and shows whose marks would move.

use std::rc::Rc;

use banana_core::classroom::corrections::{self, Change, Move, Proposal};
use banana_core::i18n::say;
use banana_core::store::{Purpose, Store};

use crate::app::navigation::Go;
use crate::app::parts::card::Card;
use crate::app::parts::narration::narrate;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::view::{CellSize, Colour, Look, Prose, Sheet, Symbol, View};

const LINE: CellSize = CellSize { least_width: 280.0, least_height: 44.0, most_height: 52.0 };

pub struct Correct {
    proposals: Rc<[Proposal]>,
    lines: Vec<(String, Colour)>,
    sheet: Sheet,
}

pub enum Action {
    Apply,
    Leave,
    Turn(Sheet),
}

impl Correct {
    pub fn new(proposals: Rc<[Proposal]>, store: &Store, ui: &Ui) -> Correct {
        let pale = |colour: Colour| colour.towards(Colour::WHITE, 0.8);
        let mut lines = Vec::new();
        for proposal @ Proposal { task, changes, .. } in proposals.iter() {
            lines.push((task.caption(), Colour::YELLOW));
            lines.extend(changes.iter().map(|change| (in_words(change), Colour::WHITE)));
            let moved = |Move { pupil, from, to }: &Move| {
                let colour = if to.right > from.right { Colour::GREEN } else { Colour::RED };
                let (from, to) = (from.to_string(), to.to_string());
                (say!("correct-move", name = pupil.title(), from = from, to = to), pale(colour))
            };
            match proposal.moves(store, ui.now.time).as_deref() {
                Ok([]) => lines.push((say!("correct-no-moves"), Colour::WHITE)),
                Ok(moves) => lines.extend(moves.iter().map(moved)),
                Err(error) => lines.push((
                    say!("report-unreadable", cause = error.to_string()),
                    pale(Colour::RED),
                )),
            }
        }
        Correct { proposals, lines, sheet: Sheet::default() }
    }
}

fn in_words(Change { was, now }: &Change) -> String {
    match now.cells() {
        [cell, _] if cell == was => say!("correct-hint", word = now.word()),
        [cell, _] => say!("correct-word", was = was, now = cell),
    }
}

impl Screen for Correct {
    type Action = Action;
    type Model = Store;

    fn view(&self, _: &Store, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        card.footer(vec![
            (say!("correct-leave"), Look::Button(Colour::GREEN), Action::Leave),
            (say!("correct-apply"), Look::Labelled(Colour::ORANGE, Symbol::Pencil), Action::Apply),
        ]);
        let question = say!("correct-question", count = self.proposals.len());
        let prose = Prose::new(&question, 20.0, Colour::INK);
        let height = prose.height(card.body.w).min(card.body.h * 0.4);
        prose.draw(&mut card.scene, card.body.take_top(height, card.gap));
        let mut told = vec![say!("correct-words"), question];
        for (area, (line, colour)) in card.arrange(&self.lines, LINE, self.sheet, Action::Turn) {
            card.scene.panel(area, 10.0, *colour);
            Prose::new(line, 18.0, Colour::INK)
                .draw(&mut card.scene, area.centred(area.w - 16.0, area.h));
            told.push(line.clone());
        }
        View { narration: narrate(told), ..card.titled(&say!("correct-words")) }
    }

    fn act(&mut self, action: Action, store: &mut Store, ui: &mut Ui) -> Go {
        match action {
            Action::Apply => ui.if_saved(
                corrections::apply(store, &self.proposals),
                Purpose::Tasks,
                store,
                |(), ui| {
                    ui.notice = Some(say!("correct-done"));
                    Go::Back
                },
            ),
            Action::Leave => Go::Back,
            Action::Turn(sheet) => {
                self.sheet = sheet;
                Go::Stay
            }
        }
    }
}
