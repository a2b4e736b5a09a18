//! The markbook: pupils down, and tests or practice across.

use banana_core::classroom::Standing;
use banana_core::classroom::markbook::{Markbook, Report, weaknesses};
use banana_core::i18n::say;
use banana_core::rules::Skill;
use banana_core::store::Store;

use super::reading;
use crate::app::actions::files::{self, Missed};
use crate::app::event::Event;
use crate::app::navigation::{Go, Page};
use crate::app::parts::card::{Card, DESCRIBED, cheerful};
use crate::app::parts::matrix::{self, Matrix, Pressed, Shape};
use crate::app::parts::narration::narrate;
use crate::app::screen::Screen;
use crate::app::ui::Ui;
use crate::printing;
use crate::view::{
    Align, Colour, Emblem, Look, Prose, Sheet, Symbol, TARGET, View, fits_in_a_line,
};

/// A column is wide enough for two digits and a star.
const COLUMN: f32 = 24.0;

pub struct MarkbookScreen {
    whole: Markbook,
    group: Option<String>,
    /// It is cut down to the group.
    book: Markbook,
    skill: Skill,
    picking: Option<Axis>,
    pressed: Pressed,
    part: usize,
    sheet: Sheet,
}

#[derive(Clone, Copy)]
pub enum Axis {
    Pupils,
    Reports,
}

pub enum Action {
    /// It holds the page for the row or the column that the pointer is on.
    Pick(Axis, Option<Page>),
    Open(Page),
    Show(Skill),
    NextGroup,
    Save,
    ListMissed,
    SeeSlips,
    TurnTable(usize),
    Turn(Sheet),
}

impl MarkbookScreen {
    pub fn new(store: &Store, ui: &mut Ui) -> MarkbookScreen {
        let whole = reading::read(store, ui);
        let skill = whole.reports.iter().map(|report| report.skill).max().unwrap_or(Skill::Test);
        MarkbookScreen {
            book: whole.clone(),
            whole,
            group: None,
            skill,
            picking: None,
            pressed: Pressed::default(),
            part: 0,
            sheet: Sheet::default(),
        }
    }

    /// The latest first, so that this week's is on the first part.
    fn reports(&self) -> Vec<&Report> {
        let reports = self.book.reports.iter().rev();
        reports.filter(|report| report.skill == self.skill).collect()
    }

    fn page_of(&self, report: &Report) -> Page {
        Page::Report(report.id, report.skill, self.group.clone())
    }

    fn group_name(&self) -> String {
        self.group.clone().unwrap_or_else(|| say!("whole-class"))
    }

    fn picker(&self, axis: Axis, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        match axis {
            Axis::Pupils => {
                let pupils = self.book.pupils.iter().enumerate();
                let buttons = pupils.map(|(at, pupil)| {
                    (
                        pupil.title(),
                        Look::Button(cheerful(at)),
                        Action::Open(Page::Pupil(pupil.clone())),
                    )
                });
                card.buttons(buttons.collect(), self.sheet, Action::Turn);
            }
            Axis::Reports => {
                let buttons = self.reports().into_iter().enumerate().map(|(at, report)| {
                    let look = Look::Described(cheerful(at), None, report.date.to_string());
                    (report.title.clone(), look, Action::Open(self.page_of(report)))
                });
                card.fill(buttons.collect(), DESCRIBED, self.sheet, Action::Turn);
            }
        }
        card.titled(&axis.name())
    }

    /// Returns it in words.
    fn add_table(&self, card: &mut Card<Action>) -> Vec<String> {
        let key = if self.skill.is_test() { say!("markbook-key") } else { say!("practice-key") };
        let key = Prose::new(key, 14.0, Colour::WOOD);
        if card.body.h > 260.0 {
            key.draw(&mut card.scene, card.body.take_bottom(key.height(card.body.w), 2.0));
        }
        let (pupils, reports) = (&self.book.pupils, self.reports());
        let shape = Shape {
            rows: pupils.len(),
            columns: reports.len(),
            label_width: (card.body.w - reports.len() as f32 * COLUMN - TARGET).clamp(112.0, 210.0),
            least_column: COLUMN,
            wanted_beside: 0.0,
        };
        let table = Matrix::new(card, &shape, self.part, Action::TurnTable);
        let scene = &mut card.scene;
        let mut corner = table.corner;
        let out_of = corner.take_bottom(16.0, 0.0);
        matrix::draw_label(scene, out_of, &say!("out-of"));
        Prose::new(say!("markbook-advice"), 14.0, Colour::WOOD).draw(scene, corner.inset(2.0));
        for &(column, mut head) in &table.columns {
            let report = reports[column];
            scene.label(
                &report.words.len().to_string(),
                head.take_bottom(16.0, 0.0),
                Align::Centre,
                14.0,
                Colour::WOOD,
            );
            matrix::draw_heading(scene, head, &end_of(&report.title, head.h - 6.0), Colour::INK);
        }
        let mut told = Vec::new();
        for &(row, label) in &table.rows {
            let pupil = &pupils[row];
            matrix::draw_label(scene, label, &pupil.title());
            let mut marks = Vec::new();
            for &(column, head) in &table.columns {
                let (report, area) = (reports[column], matrix::cell(label, head));
                let Some(band) = report.band_of(pupil) else { continue };
                let ink = matrix::draw_ground(scene, area, band);
                matrix::draw_mark(scene, area, &report.cell_of(pupil), ink);
                let mark = report.row_of(pupil).map_or_else(
                    || say!("not-played"),
                    |row| match report.standing_of(pupil) {
                        Standing::Begun => {
                            format!("{} {}", row.score(), say!("practice-unfinished"))
                        }
                        Standing::NotBegun | Standing::Done => row.score().to_string(),
                    },
                );
                marks.push(format!("{} {mark}", report.title));
            }
            told.extend(
                (!marks.is_empty()).then(|| format!("{}: {}", pupil.title(), marks.join(", "))),
            );
        }
        let pupil = self
            .pressed
            .0
            .and_then(|point| table.row_at(point))
            .map(|row| Page::Pupil(pupils[row].clone()));
        let report = self
            .pressed
            .0
            .and_then(|point| table.column_at(point))
            .map(|column| self.page_of(reports[column]));
        card.add(
            table.labels,
            Axis::Pupils.name(),
            Look::Region,
            Action::Pick(Axis::Pupils, pupil),
        );
        card.add(
            table.field,
            Axis::Reports.name(),
            Look::Region,
            Action::Pick(Axis::Reports, report),
        );
        told
    }
}

/// A term's titles differ at their ends, so a long one loses its first words.
fn end_of(title: &str, width: f32) -> String {
    let ends = title.match_indices(' ').map(|(at, _)| format!("…{}", &title[at + 1..]));
    let mut shorter = [title.to_owned()].into_iter().chain(ends);
    shorter.find(|end| fits_in_a_line(end, width)).unwrap_or_else(|| title.to_owned())
}

impl Axis {
    fn name(self) -> String {
        match self {
            Axis::Pupils => say!("choose-pupil"),
            Axis::Reports => say!("choose-report"),
        }
    }
}

impl Screen for MarkbookScreen {
    type Action = Action;
    type Model = Store;

    fn view(&self, _: &Store, ui: &Ui) -> View<Action> {
        if let Some(axis) = self.picking {
            return self.picker(axis, ui);
        }
        let mut card = Card::widest(ui);
        let (title, other, skill) = match self.skill {
            Skill::Test => (say!("markbook"), say!("spelling"), Skill::Spelling),
            Skill::Spelling => {
                (say!("title-practice", list = say!("spelling")), say!("guessing"), Skill::Guessing)
            }
            Skill::Guessing => {
                (say!("title-practice", list = say!("guessing")), say!("test-work"), Skill::Test)
            }
        };
        let mut buttons = vec![
            (self.group_name(), Look::Labelled(Colour::TEAL, Symbol::People), Action::NextGroup),
            (other, Look::Button(Colour::WOOD), Action::Show(skill)),
            (say!("save"), Look::Button(Colour::BLUE), Action::Save),
            (say!("make-list"), Look::Button(Colour::GREEN), Action::ListMissed),
        ];
        if card.title.w < 340.0 {
            buttons.insert(2, (say!("slips"), Look::Button(Colour::PURPLE), Action::SeeSlips));
        } else {
            card.corner(say!("slips"), Colour::PURPLE, Symbol::Bulb, Action::SeeSlips);
        }
        card.long_footer(buttons);
        if !self.whole.roster.unconfirmed().is_empty() {
            card.corner(
                say!("check-names"),
                Colour::ORANGE,
                Symbol::Info,
                Action::Open(Page::WhoIs),
            );
        }
        if self.reports().is_empty() || self.book.pupils.is_empty() {
            card.explain(Emblem::Clipboard, say!("report-empty"));
            return card.titled(&title);
        }
        let told = self.add_table(&mut card);
        View { narration: narrate([title.clone()].into_iter().chain(told)), ..card.titled(&title) }
    }

    fn holds_input(&self) -> bool {
        true
    }

    fn refresh(&mut self, store: &mut Store, ui: &mut Ui) {
        self.whole = reading::read(store, ui);
        self.book = self.whole.of_group(self.group.as_deref());
    }

    fn is_on_inner_page(&self) -> bool {
        self.picking.is_some()
    }

    fn back(&mut self, _: &mut Store) -> Go {
        if self.picking.take().is_some() { Go::Within } else { Go::Back }
    }

    fn intercept(&mut self, event: &Event, _: &mut Store, _: &mut Ui) -> Option<Go> {
        self.pressed.follow(event);
        None
    }

    fn act(&mut self, action: Action, store: &mut Store, ui: &mut Ui) -> Go {
        match action {
            Action::Pick(_, Some(page)) | Action::Open(page) => {
                self.picking = None;
                return Go::To(page);
            }
            Action::Pick(axis, None) => {
                self.picking = Some(axis);
                self.sheet = Sheet::default();
                return Go::Within;
            }
            Action::Show(skill) => {
                self.skill = skill;
                self.part = 0;
            }
            Action::NextGroup => {
                self.group = self.whole.roster.group_after(self.group.as_deref());
                self.book = self.whole.of_group(self.group.as_deref());
                self.part = 0;
            }
            Action::Save if self.book.tests().next().is_none() => {
                return ui.refuse(say!("no-tests-to-save"));
            }
            Action::Save => {
                return Go::To(Page::Save(
                    printing::markbook(&self.book, &reading::as_of_today(ui)).into(),
                ));
            }
            Action::ListMissed => {
                return files::list_missed(
                    &self.book.reports,
                    Missed::Titled(say!("missed-by", names = self.group_name())),
                    store,
                    ui,
                );
            }
            Action::SeeSlips => {
                return Go::To(Page::Reteach(weaknesses(&self.book.reports).into()));
            }
            Action::TurnTable(part) => self.part = part,
            Action::Turn(sheet) => self.sheet = sheet,
        }
        Go::Stay
    }
}
