//! The editor's state, and the changes that are made to it.

use std::cell::LazyCell;
use std::ops::Range;
use std::rc::Rc;

use banana_core::i18n::say;
use banana_core::library::{self, Library};
use banana_core::store::{Amendment, Base, Draft, Row, Store};
use banana_core::text;
use banana_core::words::{self, Doubt, Entry, File, ListSettings, Topic};
use banana_reader::Import;

use super::action::{Action, Question};
use super::picker::Picker;
use super::plan::Plan;
use super::table::{About, Cell, Table};
use crate::app::parts::card::Card;
use crate::app::parts::caret::Caret;
use crate::app::shell::double_click::DoubleClick;
use crate::app::ui::Ui;
use crate::view::{Colour, Point, Prose};

pub struct Editor {
    pub(super) store: Store,
    pub(super) table: Table,
    /// What the table was read from, so that it can be read another way.
    pub(super) source: File,
    pub(super) replaces: Option<Base>,
    /// A new id, so that two windows which continue the same draft do not overwrite each other.
    pub(super) draft_id: u64,
    /// It is the draft as it was last read or written.
    pub(super) draft: Option<Draft>,
    /// What has been saved of it since, if it is long.
    pub(super) amendment: Option<Amendment>,
    /// Whether it began as a list on the clipboard, which may be nowhere else by now.
    pub(super) is_pasted: bool,
    /// The name that was proposed, less that of any sheet.
    pub(super) stem: String,
    /// The cell that is being typed in.
    pub(super) open: Option<(Cell, Caret)>,
    /// The first row that shows. What a slow scroll has added so far is in the fraction.
    pub(super) top: f32,
    pub(super) picker: Option<Picker>,
    pub(super) is_doubt_dismissed: bool,
    pub(super) double_click: DoubleClick,
    /// It has where the drag under way began, and which row was first then.
    pub(super) drag: Option<(Point, f32)>,
}

impl Editor {
    /// Opens an empty editor. `stem` begins the name that it proposes.
    pub(super) fn new(stem: String, store: &Store) -> Editor {
        Editor {
            store: store.clone(),
            table: Table::default(),
            source: File::default(),
            replaces: None,
            draft_id: store.new_id(),
            draft: None,
            amendment: None,
            is_pasted: false,
            stem,
            open: None,
            top: 0.0,
            picker: None,
            is_doubt_dismissed: false,
            double_click: DoubleClick::default(),
            drag: None,
        }
    }

    /// No other list or draft has this name.
    pub(super) fn proposed_name(&self) -> String {
        if self.replaces.is_some() {
            return self.stem.clone();
        }
        let choices = self.table.about.import.iter().map(|import| &import.choices);
        let parts = choices.flat_map(|choices| choices.sheet.iter().chain(&choices.part));
        let title =
            text::clean(&parts.fold(self.stem.clone(), |title, part| format!("{title} {part}")));
        let lists = Library::new(&self.store).lists();
        let drafts = library::drafts(&Library::new(&self.store));
        let file = LazyCell::new(|| self.file());
        let is_taken = |title: &String| {
            drafts.iter().any(|draft| draft.name == *title && draft.id != self.draft_id)
                || lists.iter().any(|list| list.is_called(title) && !list.holds(&file))
        };
        let numbered = (2..).map(|number| format!("{title}-{number}"));
        [title.clone()]
            .into_iter()
            .chain(numbered)
            .find(|title| !is_taken(title))
            .unwrap_or_default()
    }

    pub(super) fn file(&self) -> Vec<u8> {
        let entries: Vec<Entry> = self.table.entries().map(|(entry, _)| entry).collect();
        let About { language, ref list_settings, .. } = self.table.about;
        words::to_file(&Vec::from_iter(entries.iter().map(Entry::cells)), language, list_settings)
    }

    /// What may be wrong with the list, and what a press on that does.
    pub(super) fn doubt(&self) -> Option<(String, Action)> {
        if self.is_doubt_dismissed {
            return None;
        }
        let has_no_voice = self.table.spoken_language.is_none() && self.table.words > 0;
        let language = Action::Offer(Question::About(Topic::Language));
        let import = self.table.about.import.as_deref();
        let homophone = || {
            let (row, warning) = self.table.bare_homophone()?;
            Some((warning, Action::Open(Cell::Hint(row))))
        };
        import
            .and_then(doubt_of)
            .or_else(|| has_no_voice.then(|| (say!("ask-language"), language)))
            .or_else(homophone)
    }

    pub(super) fn doubt_prose(&self) -> Option<Prose> {
        self.doubt().map(|(text, _)| Prose::new(text, 15.0, Colour::INK))
    }

    pub(super) fn plan(&self, ui: &Ui) -> Plan {
        Plan::new(&Card::<()>::new(ui), ui.style.layout, self.doubt_prose().as_ref())
    }

    /// It includes the empty row at the end.
    pub(super) fn row_count(&self) -> usize {
        self.table.rows().len() + 1
    }

    /// The open cell is always among them.
    pub(super) fn showing(&self, plan: &Plan) -> Range<usize> {
        let mut top = (self.top as usize).min(self.row_count().saturating_sub(plan.page()));
        if let Some(row) = self.open_row() {
            top = top.clamp((row + 1).saturating_sub(plan.page()), row);
        }
        top..self.row_count().min(top + plan.page())
    }

    pub(super) fn open_row(&self) -> Option<usize> {
        self.open?.0.row()
    }

    /// The rule takes the name's place while it is being typed.
    pub(super) fn top_cell(&self) -> Cell {
        if matches!(self.open, Some((Cell::Rule, _))) { Cell::Rule } else { Cell::Name }
    }

    pub(super) fn scroll_to(&mut self, top: f32, plan: &Plan) {
        self.top = top.clamp(0.0, self.row_count().saturating_sub(plan.page()) as f32);
        let top = self.top as usize;
        if self.open_row().is_some_and(|row| !(top..top + plan.page()).contains(&row)) {
            self.close_cell();
        }
    }

    pub(super) fn bring_into_view(&mut self, row: usize, plan: &Plan) {
        if !self.showing(plan).contains(&row) {
            self.scroll_to(row as f32 - (plan.page() / 2) as f32, plan);
        }
    }

    pub(super) fn open_cell(&mut self, cell: Cell) {
        self.table.stop_typing();
        self.open = Some((cell, Caret::at(self.table.text(cell).len())));
    }

    pub(super) fn close_cell(&mut self) {
        self.open = None;
    }

    /// With no cell open, typing begins a new row.
    pub(super) fn type_in(&mut self, change: impl FnOnce(&mut Caret, &str) -> String) {
        if self.open.is_none() {
            self.open_cell(Cell::Word(self.table.rows().len()));
        }
        if let Some((cell, caret)) = &mut self.open {
            let text = change(caret, self.table.text(*cell));
            self.table.type_in(*cell, text);
        }
    }

    pub(super) fn swap(&mut self) {
        let swapped = |row: &Row| match row.aside {
            Some(_) => row.clone(),
            None => Row {
                word: row.hint.clone(),
                hint: row.word.clone(),
                part: row.part.clone(),
                ..Row::default()
            },
        };
        let rows: Vec<Row> = self.table.rows().iter().map(swapped).collect();
        let import = self.table.about.import.as_ref().map(|import| Rc::new(import.swapped()));
        self.close_cell();
        self.table.change(0..rows.len(), rows, About { import, ..self.table.about.clone() });
    }

    pub(super) fn set_list_settings(&mut self, list_settings: ListSettings) {
        self.table.change(0..0, Vec::new(), About { list_settings, ..self.table.about.clone() });
    }
}

fn doubt_of(import: &Import) -> Option<(String, Action)> {
    let press = say!("remedy-press");
    let doubts = import.doubts.iter().filter(|doubt| doubt.topic() != Some(Topic::Slash));
    // The encoding has a button of its own, so a doubt about the words comes first.
    let Some(doubt) = doubts.min_by_key(|doubt| doubt.is_of_encoding()) else {
        let slash = import.options.slash.unwrap_or_default().name();
        let entry = import.choices.slashed.as_ref()?;
        let text = say!("doubt-slash", entry = entry, state = slash, remedy = press);
        return Some((text, Action::Read(import.with_next_slash())));
    };
    let (mut text, action) = match doubt.topic().filter(|&topic| import.offers(topic)) {
        Some(topic) => (doubt.advising(&press), Action::Offer(Question::About(topic))),
        None => (doubt.advising(&say!("remedy-correct")), Action::DismissDoubt),
    };
    if !doubt.is_of_encoding() && import.doubts.iter().any(Doubt::is_of_encoding) {
        text = format!("{} {text}", say!("accents-guessed"));
    }
    Some((text, action))
}
