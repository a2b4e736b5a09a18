//! Asks what kind of file some results are to be saved as.

use std::rc::Rc;

use banana_core::i18n::say;

use crate::app::actions::files;
use crate::app::navigation::Go;
use crate::app::parts::card::Card;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::printing::{FileKind, Printout};
use crate::view::{Colour, Look, Symbol, View};

pub struct Save(pub Rc<Printout>);

impl Screen for Save {
    type Action = FileKind;
    type Model = ();

    fn view(&self, _: &(), ui: &Ui) -> View<FileKind> {
        let kinds = [
            (
                say!("save-page"),
                Colour::GREEN,
                Symbol::Printer,
                say!("save-page-caption"),
                FileKind::Html,
            ),
            (
                say!("save-sheet"),
                Colour::BLUE,
                Symbol::Chart,
                say!("save-sheet-caption"),
                FileKind::Xlsx,
            ),
            (
                say!("save-csv"),
                Colour::WOOD,
                Symbol::Letters,
                say!("save-csv-caption"),
                FileKind::Csv,
            ),
        ];
        let mut card = Card::new(ui);
        let mut room = card.body.at_most(480.0, 280.0);
        let height = (room.h + card.gap) / kinds.len() as f32 - card.gap;
        for (label, colour, symbol, caption, kind) in kinds {
            card.add(
                room.take_top(height, card.gap),
                label,
                Look::Described(colour, Some(symbol), caption),
                kind,
            );
        }
        card.titled(&say!("save"))
    }

    fn act(&mut self, kind: FileKind, _: &mut (), ui: &mut Ui) -> Go {
        files::offer_printout(&self.0, kind, ui);
        Go::Back
    }
}
