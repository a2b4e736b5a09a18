//! One pupil's year: marks by week, what was written, and the words that are still wrong.

use banana_core::classroom::markbook::{Markbook, Score};
use banana_core::i18n::say;
use banana_core::store::{Player, Store};

use super::reading;
use super::reteach::{self, Request};
use crate::app::actions::files::{self, Missed};
use crate::app::navigation::Go;
use crate::app::parts::card::Card;
use crate::app::parts::matrix;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::printing::{self, FileKind, PupilSummary};
use crate::view::{Align, CellSize, Colour, Look, Prose, Sheet, Symbol, View};

const TEST: CellSize = CellSize { least_width: 380.0, least_height: 58.0, most_height: 72.0 };

pub struct PupilScreen {
    book: Markbook,
    summary: PupilSummary,
    sheet: Sheet,
}

pub enum Action {
    Print,
    ListMissed,
    Reteach(Request),
    Turn(Sheet),
}

impl PupilScreen {
    pub fn new(pupil: Player, store: &Store, ui: &mut Ui) -> PupilScreen {
        let book = reading::read(store, ui).of_pupils(vec![pupil.clone()]);
        PupilScreen { summary: PupilSummary::new(&book, &pupil), book, sheet: Sheet::default() }
    }
}

impl Screen for PupilScreen {
    type Action = Action;
    type Model = Store;

    fn view(&self, _: &Store, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        card.footer(vec![
            (say!("print"), Look::Labelled(Colour::BLUE, Symbol::Printer), Action::Print),
            (say!("make-list"), Look::Button(Colour::GREEN), Action::ListMissed),
        ]);
        reteach::add_banner(&mut card, &self.summary.weaknesses, Action::Reteach);
        let wrong = format!("{}: {}", say!("still-wrong"), self.summary.still_wrong_line());
        let room = card.body.take_top((card.body.h * 0.25).min(76.0), card.gap);
        Prose::new(wrong, 20.0, Colour::INK).draw(&mut card.scene, room);
        for (mut area, test) in
            card.arrange(self.summary.tests.iter().rev(), TEST, self.sheet, Action::Turn)
        {
            let scene = &mut card.scene;
            scene.panel(area, 10.0, Colour::WHITE);
            let mark = area.take_left(70.0, 4.0).inset(5.0);
            let ink =
                matrix::draw_ground(scene, mark, test.score.map(Score::band).unwrap_or_default());
            matrix::draw_mark(scene, mark, &test.mark(), ink);
            area.take_right(6.0, 0.0);
            scene.label(
                &format!("{} · {}", test.date, test.title),
                area.take_top(24.0, 0.0),
                Align::Left,
                18.0,
                Colour::INK,
            );
            scene.label(&test.detail, area, Align::Left, 16.0, Colour::RED);
        }
        card.titled(&self.summary.name)
    }

    fn act(&mut self, action: Action, store: &mut Store, ui: &mut Ui) -> Go {
        let name = &self.summary.name;
        match action {
            Action::Print => {
                let page = printing::pupil_page(&self.summary, &reading::as_of_today(ui));
                files::offer(name, FileKind::Html, page.into_bytes(), ui);
            }
            Action::ListMissed => {
                return files::list_missed(
                    &self.book.reports,
                    Missed::By(&self.book.pupils[0]),
                    store,
                    ui,
                );
            }
            Action::Reteach(request) => return request.follow(&self.summary.weaknesses, store, ui),
            Action::Turn(sheet) => self.sheet = sheet,
        }
        Go::Stay
    }
}
