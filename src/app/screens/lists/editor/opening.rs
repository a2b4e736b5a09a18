//! Fills a new editor from a file, a paste, a kept list or a draft.

use std::path::Path;
use std::rc::Rc;

use banana_core::i18n::say;
use banana_core::library::Library;
use banana_core::rules::Language;
use banana_core::store::{Aside, Draft, Row, Store};
use banana_core::words::{Doubt, File, Topic};
use banana_reader::{ListSource, Opening};
use jiff::civil::Date;

use super::picker::Picker;
use super::state::Editor;
use super::table::{About, Cell, Table};
use crate::app::navigation::EditorStart;

pub fn open(start: EditorStart, store: &Store, today: Date) -> Editor {
    let mut editor = Editor::new(say!("list-of-date", date = today.to_string()), store);
    match start {
        EditorStart::Nothing => editor.open_cell(Cell::Word(0)),
        EditorStart::Draft(draft) => return continuing(editor, *draft),
        EditorStart::Read(file, opening) => editor.fill(file, Rc::unwrap_or_clone(opening)),
    }
    editor.table.about.name = editor.proposed_name();
    editor.keep_draft();
    editor
}

impl Editor {
    fn fill(&mut self, file: File, Opening { source, import, mut rows, rival_rows }: Opening) {
        match source {
            ListSource::Kept(base) => {
                for (place, row) in Library::new(&self.store).left_out_of(base.list) {
                    rows.insert(place.min(rows.len()), row);
                }
                self.stem.clone_from(&base.title);
                self.replaces = Some(base);
            }
            ListSource::File => {
                let stem = Path::new(file.name.trim_end_matches(".gz")).file_stem();
                self.stem = stem.unwrap_or_default().to_string_lossy().into_owned();
            }
            ListSource::Clipboard => {
                // A letter that was pasted by mistake is to leave nothing behind.
                self.is_pasted = !import.doubts.iter().any(Doubt::is_of_prose);
                // The scene shows the name, so no word that is to be guessed can go in it.
                let is_title =
                    |row: &&Row| row.aside == Some(Aside::Heading) && row.word.len() <= 40;
                if let Some(row) =
                    rows.first().filter(is_title).filter(|_| !import.offers(Topic::Part))
                {
                    self.stem = row.word.trim_end_matches(':').to_owned();
                }
            }
        }
        let about = About {
            language: import.language,
            list_settings: import.list_settings.clone(),
            import: Some(import.into()),
            ..About::default()
        };
        self.source = file;
        self.table = Table::new(rows, about);
        self.picker = rival_rows.and_then(|rows| Picker::of_two_readings(&self.table, rows));
    }
}

fn continuing(editor: Editor, draft: Draft) -> Editor {
    let Draft { mut replaces, mut name, language, list_settings, rows, .. } = draft.clone();
    // The list may have been renamed since.
    if let Some(base) = replaces.as_mut().filter(|base| base.title == name)
        && let Some(list) = Library::new(&editor.store).list(base.list)
    {
        name = list.stem().to_owned();
        base.title.clone_from(&name);
    }
    let language = language.and_then(|code| Language::named(&code));
    let table =
        Table::new(rows, About { name, language, list_settings, import: None, is_handmade: true });
    Editor { table, replaces, draft: Some(draft), ..editor }
}
