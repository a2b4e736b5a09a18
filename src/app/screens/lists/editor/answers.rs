//! What the editor asks of the reader, and what it does with each answer.

use std::rc::Rc;

use banana_core::i18n::say;
use banana_core::rules::Language;
use banana_core::store::Row;
use banana_core::words::{ReadOptions, Topic};
use banana_reader::{Answer, Import, Query};

use super::picker::Picker;
use super::state::Editor;
use super::table::About;
use crate::app::navigation::Go;
use crate::app::ui::Ui;

impl Editor {
    fn ask(&self, query: impl FnOnce(&Import) -> Query) -> Go {
        let import = self.table.about.import.as_deref();
        import.map_or(Go::Stay, |import| Go::read(self.source.clone(), query(import)))
    }

    pub(super) fn try_formats(&self) -> Go {
        self.ask(|import| Query::TryFormats(import.options.clone(), import.format))
    }

    pub(super) fn read_again(&self, options: ReadOptions) -> Go {
        self.ask(|old| {
            let is_chosen = |&language: &Language| {
                Some(language) != old.language || old.options.language.is_some()
            };
            Query::ReadAgain(ReadOptions {
                language: self.table.about.language.filter(is_chosen),
                ..options
            })
        })
    }

    /// It settles a doubt about the language too, unless that would undo someone's typing.
    pub(super) fn set_language(&mut self, language: Option<Language>) -> Go {
        self.table.change(0..0, Vec::new(), About { language, ..self.table.about.clone() });
        let is_open_to_doubt = |import: &&Rc<Import>| {
            import.doubts.iter().any(|doubt| doubt.topic() == Some(Topic::Language))
        };
        match self.table.about.import.as_ref().filter(is_open_to_doubt) {
            Some(import) if language.is_some() && !self.table.about.is_handmade => {
                self.read_again(import.options.clone())
            }
            _ => Go::Stay,
        }
    }

    /// Returns `None` for an answer to someone else's question.
    pub(super) fn take_answer(&mut self, answer: &Answer, ui: &mut Ui) -> Option<Go> {
        match answer {
            Answer::ReadAgain(import, rows) => self.replace_rows(import.clone(), rows.clone(), ui),
            Answer::MoreRows(import, rows) => {
                ui.notice =
                    import.doubts.first().map(|doubt| doubt.advising(&say!("remedy-correct")));
                self.add_rows(rows.clone(), ui);
            }
            Answer::Formats(previews) => {
                self.picker = Picker::of_formats(&self.table, previews);
                return Some(Go::Within);
            }
            _ => return None,
        }
        Some(self.picker.take().map_or(Go::Stay, |_| Go::Within))
    }

    /// Rows that were corrected by hand come back only by Undo.
    fn replace_rows(&mut self, import: Import, rows: Vec<Row>, ui: &mut Ui) {
        let has_own_name = self.table.about.name != self.proposed_name();
        if self.table.about.is_handmade {
            ui.notice = Some(say!("read-again"));
        }
        let about = About {
            language: import.language,
            import: Some(Rc::new(import)),
            ..self.table.about.clone()
        };
        self.close_cell();
        self.table.change(0..self.table.rows().len(), rows, about);
        if !has_own_name {
            self.table.about.name = self.proposed_name();
        }
        self.top = 0.0;
        self.is_doubt_dismissed = false;
    }

    /// The rows replace the open row if it is empty, or else go under it, or at the end.
    fn add_rows(&mut self, rows: Vec<Row>, ui: &Ui) {
        let is_empty = |row: usize| self.table.rows().get(row).is_none_or(Row::is_empty);
        let end = self.table.rows().len();
        let at = self.open_row().map_or(end, |row| if is_empty(row) { row } else { row + 1 });
        self.close_cell();
        self.table.edit(at..at, rows);
        self.bring_into_view(at, &self.plan(ui));
    }
}
