//! Corrects one cell of a pasted register.

use banana_core::i18n::say;
use banana_core::text;
use banana_reader::register::RegisterTable;

use crate::app::navigation::{Go, Page, RegisterColumn};
use crate::app::parts::question::Question;
use crate::app::parts::text_entry::{TextEntry, Typing, Wording};
use crate::app::ui::Ui;
use crate::view::{Content, View};

pub struct RegisterCell {
    table: RegisterTable,
    row: usize,
    column: RegisterColumn,
    entry: TextEntry,
}

impl RegisterCell {
    pub fn new(table: RegisterTable, row: usize, column: RegisterColumn) -> RegisterCell {
        let entry = match column {
            RegisterColumn::Name => {
                TextEntry::new(Content::Name).holding(table.rows[row].name.clone())
            }
            RegisterColumn::Group => TextEntry::for_group().holding(table.rows[row].group.clone()),
        };
        RegisterCell { table, row, column, entry }
    }
}

impl Question for RegisterCell {
    type Model = ();

    fn ask(&self, _: &(), ui: &Ui) -> View<Typing> {
        let request = match self.column {
            RegisterColumn::Name => say!("register-name-request"),
            RegisterColumn::Group => say!("group-of", name = &self.table.rows[self.row].name),
        };
        self.entry.view(Wording { title: say!("register"), request, submit: say!("done") }, ui)
    }

    fn entry(&mut self) -> &mut TextEntry {
        &mut self.entry
    }

    fn submit(&self, _: &mut (), _: &mut Ui) -> Result<Go, String> {
        let mut table = self.table.clone();
        let typed = text::clean(self.entry.text());
        match self.column {
            RegisterColumn::Name if typed.is_empty() => drop(table.rows.remove(self.row)),
            RegisterColumn::Name => table.rows[self.row].name = typed,
            RegisterColumn::Group => table.rows[self.row].group = typed,
        }
        Ok(Go::To(Page::CheckRegister(table.into(), self.row)))
    }
}
