//! The editor's state, and the changes that are made to it.

use std::ops::Range;
use std::path::Path;
use std::rc::Rc;

use super::action::Action;
use super::import::Import;
use super::picker::Picker;
use super::plan::Plan;
use super::table::{About, Cell, Table};
use crate::app::context::Context;
use crate::app::double_click::DoubleClick;
use crate::app::parts::card::Card;
use crate::app::parts::caret::Caret;
use crate::app::screen::{Material, Origin};
use crate::language::say;
use crate::rules::Language;
use crate::session::shelf;
use crate::store::{Aside, Draft, Drafts, Item, Row, list_file_name, list_title};
use crate::view::{Colour, Point, Prose};
use crate::words::{self, Borrowing, Entry, ListError, ReadOptions, Topic};

pub struct Editor {
    pub(super) table: Table,
    /// The kept list that it replaces.
    pub(super) list: Option<String>,
    pub(super) draft_id: i64,
    pub(super) origin: Origin,
    /// The name that was proposed, less that of any sheet.
    stem: String,
    /// The cell that is being typed in.
    pub(super) open: Option<(Cell, Caret)>,
    /// The first row that shows. What a slow scroll has added so far is in the fraction.
    pub(super) top: f32,
    pub(super) picker: Option<Picker>,
    pub(super) is_doubt_dismissed: bool,
    pub(super) double_click: DoubleClick,
    /// Where the drag under way began, and the first row then.
    pub(super) drag: Option<(Point, f32)>,
}

impl Editor {
    pub fn open(
        material: Material,
        origin: Origin,
        context: &mut Context,
    ) -> Result<Editor, ListError> {
        let dated = say!("list-of-date", date = context.now.date.to_string());
        let stem_of = |name: &str| {
            Path::new(name.trim_end_matches(".gz"))
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned()
        };
        let read = |name: &str, bytes| Import::read(name, bytes, ReadOptions::default());
        let latest = context.session.drafts().iter().map(|draft| draft.id.saturating_add(1)).max();
        let mut editor = Editor {
            table: Table::default(),
            list: None,
            draft_id: latest.unwrap_or(0).max(context.now.time.as_millisecond()),
            origin,
            stem: dated,
            open: None,
            top: 0.0,
            picker: None,
            is_doubt_dismissed: false,
            double_click: DoubleClick::default(),
            drag: None,
        };
        let (import, rows) = match material {
            Material::Nothing => (None, Vec::new()),
            Material::Draft(draft) => return Ok(editor.continuing(draft)),
            Material::Kept(name) => {
                let bytes = shelf::bytes_of(Item::List(&name), context.session.home())?;
                let (import, rows) = read(&name, bytes.into())?;
                (editor.stem, editor.list) = (stem_of(&name), Some(name));
                (Some(import), rows)
            }
            Material::File { name, bytes } => {
                let (import, rows) = read(&name, bytes)?;
                editor.stem = stem_of(&name);
                (Some(import), rows)
            }
            Material::Pasted(text) => {
                let (import, rows) = read(&say!("clipboard"), text.into_bytes().into())?;
                // The scene shows the name, so no word that is to be guessed can go in it.
                let title = rows
                    .first()
                    .filter(|row| row.aside == Some(Aside::Heading) && row.word.len() <= 40);
                editor.stem =
                    title.map_or(editor.stem, |row| row.word.trim_end_matches(':').to_owned());
                (Some(import), rows)
            }
        };
        let language = import.as_ref().and_then(|import| import.language);
        let borrowing = import.as_ref().map(|import| import.borrowing).unwrap_or_default();
        editor.table = Table::new(
            rows,
            About { language, borrowing, import: import.map(Rc::new), ..About::default() },
        );
        editor.table.about.name = editor.proposed_name(context);
        if editor.table.rows().is_empty() {
            editor.open_cell(Cell::Word(0));
        }
        Ok(editor)
    }

    fn continuing(self, Draft { id, list, name, language, borrowing, rows }: Draft) -> Editor {
        let language = language.and_then(|code| Language::named(&code));
        let table =
            Table::new(rows, About { name, language, borrowing, import: None, is_handmade: true });
        Editor { table, list, draft_id: id, ..self }
    }

    /// One that no other list or draft has.
    fn proposed_name(&self, context: &Context) -> String {
        if self.list.is_some() {
            return self.stem.clone();
        }
        let part = self.table.about.import.as_ref().and_then(|import| import.choices.part.as_ref());
        let title = part.map_or_else(|| self.stem.clone(), |part| format!("{} {part}", self.stem));
        let (home, file) = (context.session.home(), self.file());
        let drafts = home.document::<Drafts>().unwrap_or_default().drafts;
        let is_drafted = |title: &String| {
            drafts.iter().any(|draft| draft.name == *title && draft.id != self.draft_id)
        };
        let numbered = (2..).map(|number| format!("{title}-{number}"));
        let free = [title.clone()].into_iter().chain(numbered).find(|title| !is_drafted(title));
        let wanted = free.and_then(|title| list_file_name(&title)).unwrap_or_default();
        list_title(&home.name_for_list(&wanted, &file).unwrap_or(wanted))
    }

    pub(super) fn file(&self) -> Vec<u8> {
        let entries: Vec<Entry> = self.table.entries().map(|(entry, _)| entry).collect();
        let About { language, borrowing, .. } = self.table.about;
        words::to_file(&Vec::from_iter(entries.iter().map(Entry::cells)), language, borrowing)
    }

    /// What may be wrong with the reading, and the topic that would settle it.
    pub(super) fn doubt(&self) -> Option<(String, Option<Topic>)> {
        let import = self.table.about.import.as_ref().filter(|_| !self.is_doubt_dismissed)?;
        let is_guessed = import.offers(Topic::Encoding) && import.options.encoding.is_none();
        let Some(doubt) = import.doubts.first() else {
            return is_guessed.then(|| (say!("accents-guessed"), Some(Topic::Encoding)));
        };
        let topic = doubt.topic().filter(|&topic| import.offers(topic));
        let remedy = if topic.is_some() { say!("remedy-press") } else { say!("remedy-correct") };
        Some((doubt.advising(&remedy), topic))
    }

    pub(super) fn doubt_prose(&self) -> Option<Prose> {
        self.doubt().map(|(text, _)| Prose::new(text, 15.0, Colour::INK))
    }

    pub(super) fn plan(&self, context: &Context) -> Plan {
        Plan::new(
            &Card::new(context, Action::Leave),
            context.style.layout,
            self.doubt_prose().as_ref(),
        )
    }

    /// With the empty one at the end.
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
            None => Row { word: row.hint.clone(), hint: row.word.clone(), ..Row::default() },
        };
        let rows: Vec<Row> = self.table.rows().iter().map(swapped).collect();
        let import = self.table.about.import.as_ref().map(|import| Rc::new(import.swapped()));
        self.close_cell();
        self.table.change(0..rows.len(), rows, About { import, ..self.table.about.clone() });
    }

    /// The rows are replaced, so any that were corrected by hand come back only by Undo.
    pub(super) fn read_again(&mut self, options: ReadOptions, context: &mut Context) {
        let Some(old) = self.table.about.import.clone() else { return };
        let chosen =
            self.table.about.language.filter(|&language| {
                Some(language) != old.language || old.options.language.is_some()
            });
        let (import, rows) = match old.again(ReadOptions { language: chosen, ..options }) {
            Ok(read) => read,
            Err(error) => return context.notice = Some(error.to_string()),
        };
        let has_own_name = self.table.about.name != self.proposed_name(context);
        if self.table.about.is_handmade {
            context.notice = Some(say!("read-again"));
        }
        let about = About {
            language: import.language,
            import: Some(Rc::new(import)),
            ..self.table.about.clone()
        };
        self.close_cell();
        self.table.change(0..self.table.rows().len(), rows, about);
        if !has_own_name {
            self.table.about.name = self.proposed_name(context);
        }
        (self.top, self.is_doubt_dismissed) = (0.0, false);
    }

    pub(super) fn set_borrowing(&mut self, borrowing: Borrowing) {
        self.table.change(0..0, Vec::new(), About { borrowing, ..self.table.about.clone() });
    }

    /// It settles a guessed encoding too, unless that would undo someone's typing.
    pub(super) fn set_language(&mut self, language: Option<Language>, context: &mut Context) {
        self.table.change(0..0, Vec::new(), About { language, ..self.table.about.clone() });
        let is_open_to_doubt = |import: &&Rc<Import>| {
            import.offers(Topic::Encoding)
                || import.doubts.iter().any(|doubt| doubt.topic() == Some(Topic::Language))
        };
        if let Some(import) = self.table.about.import.as_ref().filter(is_open_to_doubt)
            && language.is_some()
            && !self.table.about.is_handmade
        {
            self.read_again(import.options.clone(), context);
        }
    }
}
