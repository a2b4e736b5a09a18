//! One test, or the practice on one list: as a grid, or word by word.

use std::rc::Rc;

use banana_core::classroom::markbook::{Report, Weakness, weaknesses};
use banana_core::i18n::say;
use banana_core::id::TaskId;
use banana_core::rules::Skill;
use banana_core::store::{Player, Store};
use banana_core::text::font;

use super::reteach::{self, Request};
use super::{reading, report_grid};
use crate::app::actions::files::{self, Missed};
use crate::app::event::Event;
use crate::app::navigation::{Go, Page};
use crate::app::parts::card::Card;
use crate::app::parts::matrix::Pressed;
use crate::app::parts::narration::narrate;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::printing;
use crate::view::{Align, CellSize, Colour, Emblem, Look, Prose, Sheet, Symbol, View};

const PANEL: CellSize = CellSize { least_width: 320.0, least_height: 70.0, most_height: 84.0 };
/// A panel holds this many names, however long they are.
const NAMES_A_PANEL: usize = 4;

pub struct ReportScreen {
    report: Rc<Report>,
    weaknesses: Rc<[Weakness]>,
    correction: Option<Page>,
    group: Option<String>,
    pupils: Vec<Player>,
    tab: Tab,
    pressed: Pressed,
    sheet: Sheet,
    part: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Grid,
    Words,
}

pub enum Action {
    Show(Tab),
    Open(Page),
    Save,
    ListMissed,
    Reteach(Request),
    Turn(Sheet),
    TurnGrid(usize),
}

/// Something for the page of words: its first line, and the rest.
struct Panel {
    heading: String,
    detail: Option<String>,
    text: String,
}

impl ReportScreen {
    pub fn new(
        id: TaskId,
        skill: Skill,
        group: Option<String>,
        store: &Store,
        ui: &mut Ui,
    ) -> ReportScreen {
        let book = reading::read(store, ui).of_group(group.as_deref());
        let report =
            book.report(id, skill).cloned().unwrap_or(Report { id, skill, ..Report::default() });
        ReportScreen {
            pupils: report.pupils(),
            correction: Page::to_correct(id, report.list_id, store),
            weaknesses: weaknesses([&report]).into(),
            report: report.into(),
            group,
            tab: Tab::Grid,
            pressed: Pressed::default(),
            sheet: Sheet::default(),
            part: 0,
        }
    }

    fn panels(&self) -> Vec<Panel> {
        let report = &self.report;
        let word = |word: usize| Panel {
            heading: report.words[word].0.clone(),
            detail: Some(report.tally(word)),
            text: report.written(word),
        };
        let noted =
            report.rows.iter().filter(|row| report.is_test() && !row.notes().is_empty()).map(
                |row| Panel {
                    heading: row.pupil.title(),
                    detail: Some(row.score().to_string()),
                    text: row.notes().join("; "),
                },
            );
        let missing = report.missing.chunks(NAMES_A_PANEL).map(|pupils| {
            let names = Vec::from_iter(pupils.iter().map(Player::title));
            Panel { heading: say!("not-played"), detail: None, text: names.join(", ") }
        });
        report.hardest_first().into_iter().map(word).chain(noted).chain(missing).collect()
    }

    /// Returns it in words.
    fn add_words(&self, card: &mut Card<Action>) -> Vec<String> {
        let mut told = Vec::new();
        for (area, Panel { heading, detail, text }) in
            card.arrange(self.panels(), PANEL, self.sheet, Action::Turn)
        {
            card.scene.panel(area, 10.0, Colour::WHITE);
            let mut room = area.centred(area.w - 16.0, area.h - 6.0);
            let mut first = room.take_top(26.0, 0.0);
            if let Some(detail) = &detail {
                let width = font::width(detail, 14.0).ceil();
                let (place, align) = if first.w - width >= font::width(&heading, 17.0) + 4.0 {
                    (first.take_right(width, 4.0), Align::Right)
                } else {
                    (room.take_top(18.0, 0.0), Align::Left)
                };
                card.scene.label(detail, place, align, 14.0, Colour::WOOD);
            }
            card.scene.label(&heading, first, Align::Left, 21.0, Colour::INK);
            Prose::new(&text, 17.0, Colour::RED).draw(&mut card.scene, room);
            told.extend([Some(heading), detail, Some(text)].into_iter().flatten());
        }
        told
    }

    /// A press on a pupil's column opens that pupil's marks.
    fn add_grid(&self, card: &mut Card<Action>) -> Vec<String> {
        let (table, told) =
            report_grid::add_to(card, &self.report, &self.pupils, self.part, Action::TurnGrid);
        if self.report.is_test() {
            let column = self.pressed.0.and_then(|point| table.column_at(point));
            let column = column.or(table.columns.first().map(|&(first, _)| first)).unwrap_or(0);
            card.add(
                table.field,
                say!("marks-correct"),
                Look::Region,
                self.marking(&self.pupils[column]),
            );
        }
        told
    }

    fn marking(&self, pupil: &Player) -> Action {
        Action::Open(Page::Marking(self.report.clone(), pupil.clone()))
    }
}

impl Screen for ReportScreen {
    type Action = Action;
    type Model = Store;

    fn view(&self, _: &Store, ui: &Ui) -> View<Action> {
        let mut card = Card::widest(ui);
        let Report { missing, newcomers, .. } = &*self.report;
        let Some(first) = missing.first().or(self.pupils.first()).or(newcomers.first()) else {
            card.explain(Emblem::Clipboard, say!("report-empty"));
            return card.titled(&say!("report"));
        };
        let (other, tab) = match self.tab {
            Tab::Grid => (say!("by-word"), Tab::Words),
            Tab::Words => (say!("by-pupil"), Tab::Grid),
        };
        let mut buttons = vec![
            (other, Look::Button(Colour::WOOD), Action::Show(tab)),
            (say!("save"), Look::Button(Colour::BLUE), Action::Save),
            (say!("make-list"), Look::Button(Colour::GREEN), Action::ListMissed),
        ];
        // There is room for only one of these.
        if let Some(page) = self.correction.clone().filter(|_| self.tab == Tab::Words) {
            buttons.insert(
                0,
                (say!("correct-words"), Look::Button(Colour::PURPLE), Action::Open(page)),
            );
        } else if self.report.is_test() {
            let look = Look::Labelled(Colour::ORANGE, Symbol::Pencil);
            buttons.insert(0, (say!("marks-enter"), look, self.marking(first)));
        }
        card.long_footer(buttons);
        let lead = reteach::add_banner(&mut card, &self.weaknesses, Action::Reteach);
        let told = match self.tab {
            Tab::Grid => self.add_grid(&mut card),
            Tab::Words => self.add_words(&mut card),
        };
        let title = self.report.heading();
        View {
            narration: narrate([title.clone()].into_iter().chain(lead).chain(told)),
            ..card.titled(&title)
        }
    }

    fn holds_input(&self) -> bool {
        true
    }

    fn refresh(&mut self, store: &mut Store, ui: &mut Ui) {
        let fresh =
            ReportScreen::new(self.report.id, self.report.skill, self.group.take(), store, ui);
        *self = ReportScreen { tab: self.tab, sheet: self.sheet, part: self.part, ..fresh };
    }

    fn intercept(&mut self, event: &Event, _: &mut Store, _: &mut Ui) -> Option<Go> {
        self.pressed.follow(event);
        None
    }

    fn act(&mut self, action: Action, store: &mut Store, ui: &mut Ui) -> Go {
        let report = &*self.report;
        match action {
            Action::Show(tab) => {
                self.tab = tab;
                return Go::Within;
            }
            Action::Open(page) => return Go::To(page),
            Action::Save => {
                return Go::To(Page::Save(
                    printing::reports(&[report], &reading::as_of_today(ui)).into(),
                ));
            }
            Action::ListMissed => {
                return files::list_missed(
                    std::slice::from_ref(report),
                    Missed::Titled(say!("missed-list", list = &report.title)),
                    store,
                    ui,
                );
            }
            Action::Reteach(request) => return request.follow(&self.weaknesses, store, ui),
            Action::Turn(sheet) => self.sheet = sheet,
            Action::TurnGrid(part) => self.part = part,
        }
        Go::Stay
    }
}
