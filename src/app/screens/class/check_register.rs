//! A pasted register as a table, before its names become pupils.

use banana_core::classroom::Class;
use banana_core::i18n::say;
use banana_core::store::{Purpose, Store};
use banana_reader::register::{RegisterTable, Role};

use crate::app::navigation::{Go, Page, RegisterColumn};
use crate::app::parts::card::{Card, DESCRIBED, cheerful};
use crate::app::screen::{Keystroke, Screen};
use crate::app::ui::Ui;
use crate::view::{CellSize, Colour, Control, Look, Sheet, Symbol, TARGET, View};

const ROW: CellSize = CellSize { least_width: 250.0, least_height: TARGET, most_height: 52.0 };

pub struct CheckRegister {
    table: RegisterTable,
    /// The role whose column is being picked.
    picking: Option<Role>,
    sheet: Sheet,
}

pub enum Action {
    Add,
    Correct(usize, RegisterColumn),
    Pick(Role),
    Choose(Role, Option<usize>),
    Turn(Sheet),
}

fn name_of(role: Role) -> String {
    match role {
        Role::FirstName => say!("role-first-name"),
        Role::Surname => say!("role-surname"),
        Role::Group => say!("role-group"),
    }
}

impl CheckRegister {
    pub fn new(table: RegisterTable, row: usize) -> CheckRegister {
        CheckRegister { table, picking: None, sheet: Sheet::with_cell(row) }
    }

    fn column_name(&self, column: Option<usize>) -> String {
        let Some(column) = column else { return say!("no-column") };
        self.table
            .register
            .heading(column)
            .map_or_else(|| say!("column", number = column + 1), str::to_owned)
    }

    fn column_picker(&self, role: Role, mut card: Card<Action>) -> View<Action> {
        let register = &self.table.register;
        let button = |column: Option<usize>| {
            let samples = column.into_iter().flat_map(|column| register.column(column).take(3));
            let look = Look::Described(
                column.map_or(Colour::WOOD, cheerful),
                None,
                Vec::from_iter(samples).join(", "),
            );
            (self.column_name(column), look, Action::Choose(role, column))
        };
        let columns = (0..register.width()).map(Some).chain([None]);
        card.fill(columns.map(button).collect(), DESCRIBED, self.sheet, Action::Turn);
        card.titled(&name_of(role))
    }

    fn turn_to(&mut self, picking: Option<Role>) -> Go {
        self.picking = picking;
        self.sheet = Sheet::default();
        Go::Within
    }

    fn add(&mut self, store: &Store, ui: &mut Ui) -> Go {
        let mut pupils = Vec::new();
        for (at, row) in self.table.rows.iter().enumerate() {
            match row.parsed() {
                Ok(pupil) => pupils.push(pupil),
                Err(reason) => {
                    self.sheet = Sheet::with_cell(at);
                    return ui.refuse(format!("{}: {reason}", row.name));
                }
            }
        }
        let added = Class::new(store).enrol(&pupils);
        ui.if_saved(added, Purpose::Players, store, |(), _| Go::Instead(Page::Register(None)))
    }
}

impl Screen for CheckRegister {
    type Action = Action;
    type Model = Store;

    fn view(&self, _: &Store, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        if let Some(role) = self.picking {
            return self.column_picker(role, card);
        }
        let rows = &self.table.rows;
        let add = say!("add-players", count = rows.len());
        card.footer(vec![(add, Look::Labelled(Colour::GREEN, Symbol::Plus), Action::Add)]);
        let pickers = card.body.take_top(TARGET + 4.0, card.gap);
        for (at, (role, column)) in Role::ALL.into_iter().zip(self.table.columns).enumerate() {
            let look = Look::Described(Colour::WOOD, None, self.column_name(column));
            card.add(
                pickers.column(at, Role::ALL.len(), card.gap),
                name_of(role),
                look,
                Action::Pick(role),
            );
        }
        for (mut area, (at, row)) in
            card.arrange(rows.iter().enumerate(), ROW, self.sheet, Action::Turn)
        {
            let group = area.take_right(area.w * 0.3, 2.0);
            let colour = if row.parsed().is_ok() { Colour::WHITE } else { Colour::RED };
            card.add(
                area,
                &row.name,
                Look::Button(colour),
                Action::Correct(at, RegisterColumn::Name),
            );
            let label = if row.group.is_empty() { "–" } else { &row.group };
            let group = Control::button(
                group,
                label,
                Colour::SAND,
                Action::Correct(at, RegisterColumn::Group),
            );
            card.push(group.remarking(say!("group-of", name = &row.name)));
        }
        card.titled(&say!("check-register"))
    }

    fn holds_input(&self) -> bool {
        true
    }

    fn is_on_inner_page(&self) -> bool {
        self.picking.is_some()
    }

    fn back(&mut self, _: &mut Store) -> Go {
        if self.picking.is_some() { self.turn_to(None) } else { Go::Back }
    }

    fn action_for(&self, key: Keystroke) -> Option<Action> {
        (key == Keystroke::Enter && self.picking.is_none()).then_some(Action::Add)
    }

    fn act(&mut self, action: Action, store: &mut Store, ui: &mut Ui) -> Go {
        match action {
            Action::Add => self.add(store, ui),
            Action::Correct(row, column) => {
                Go::To(Page::RegisterCell(self.table.clone().into(), row, column))
            }
            Action::Pick(role) => self.turn_to(Some(role)),
            Action::Choose(role, column) => {
                self.table.pick(role, column);
                self.turn_to(None)
            }
            Action::Turn(sheet) => {
                self.sheet = sheet;
                Go::Stay
            }
        }
    }
}
