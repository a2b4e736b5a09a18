//! What a teacher does with a whole class.

use super::new_players;
use crate::app::context::Context;
use crate::app::event::{Effect, Event};
use crate::app::parts::card::Card;
use crate::app::screen::{Go, Page, Screen};
use crate::language::say;
use crate::view::{CellSize, Colour, Look, Sheet, Symbol, View};

const ROW: CellSize = CellSize { least_width: 260.0, least_height: 56.0, most_height: 110.0 };

#[derive(Default)]
pub struct Class {
    awaited: Option<Wanted>,
    sheet: Sheet,
}

/// What the clipboard or the next file was asked for, so that neither is taken for a word list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Names,
    Results,
    Export,
}

pub enum Action {
    Open(Page),
    Ask(Wanted),
    Export,
    Turn(Sheet),
}

impl Screen for Class {
    type Action = Action;

    fn view(&self, context: &Context) -> View<Action> {
        let look = |colour, symbol, caption| Look::Described(colour, Some(symbol), caption);
        let rows = [
            (
                say!("teams"),
                look(Colour::ORANGE, Symbol::Play, say!("teams-caption")),
                Action::Open(Page::Teams),
            ),
            (
                say!("report"),
                look(Colour::GREEN, Symbol::Chart, say!("report-caption")),
                Action::Open(Page::Report),
            ),
            (
                say!("paste-names"),
                look(Colour::BLUE, Symbol::People, say!("paste-names-caption")),
                Action::Ask(Wanted::Names),
            ),
            (
                say!("paste-results"),
                look(Colour::PURPLE, Symbol::Tick, say!("paste-results-caption")),
                Action::Ask(Wanted::Results),
            ),
            (
                say!("export"),
                look(Colour::WOOD, Symbol::Up, say!("export-caption")),
                Action::Export,
            ),
            (
                say!("import"),
                look(Colour::WOOD, Symbol::Down, say!("import-caption")),
                Action::Ask(Wanted::Export),
            ),
        ];
        let mut card = Card::new(context, self.back());
        for (area, (label, look, action)) in card.arrange(rows, ROW, self.sheet, Action::Turn) {
            card.add(area, label, look, action);
        }
        card.titled(&say!("class"))
    }

    fn back(&self) -> Action {
        Action::Open(Page::Menu)
    }

    fn intercept(&mut self, event: &Event, context: &mut Context) -> Option<Go> {
        Some(match (event, self.awaited?) {
            (Event::Pasted(text), Wanted::Names) => {
                context.take_in(text).unwrap_or_else(|| new_players::offer(text, context))
            }
            (Event::Pasted(text), Wanted::Results) => {
                context.take_in(text).unwrap_or_else(|| context.refuse(say!("no-results")))
            }
            (Event::Dropped { name, bytes }, Wanted::Export) => {
                context.take_in_file(name, bytes).unwrap_or_else(|| context.import(name, bytes))
            }
            _ => return None,
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Open(page) => return Go::To(page),
            Action::Export => return context.export(),
            Action::Ask(wanted) => {
                self.awaited = Some(wanted);
                context.effects.push(if wanted == Wanted::Export {
                    Effect::OpenFile
                } else {
                    Effect::Paste
                });
            }
            Action::Turn(sheet) => self.sheet = sheet,
        }
        Go::Stay
    }
}
