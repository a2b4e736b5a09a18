//! Fills a new editor from a file, a paste, a kept list or a draft.

use std::path::Path;
use std::rc::Rc;

use jiff::civil::Date;

use super::import::Import;
use super::picker::Picker;
use super::state::Editor;
use super::table::{About, Cell, Table};
use crate::app::navigation::Material;
use crate::i18n::say;
use crate::library::Library;
use crate::rules::Language;
use crate::store::{Aside, Base, Draft, Home};
use crate::words::{Doubt, ListError, ReadOptions, Topic};

pub fn open(material: Material, home: &Home, today: Date) -> Result<Editor, ListError> {
    let dated = say!("list-of-date", date = today.to_string());
    let stem_of = |name: &str| {
        Path::new(name.trim_end_matches(".gz"))
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    };
    let read = |name: &str, bytes| Import::read(name, bytes, ReadOptions::default());
    let mut editor = Editor::new(dated, home);
    let (import, rows) = match material {
        Material::Nothing => (None, Vec::new()),
        Material::Draft(draft) => return Ok(continuing(editor, *draft)),
        Material::Kept(id) => {
            let (list, bytes) = Library::new(home).file_of(&id.to_string())?;
            let (import, mut rows) = read(&list.name(), bytes.into())?;
            for (place, row) in Library::new(home).left_out_of(list.id) {
                rows.insert(place.min(rows.len()), row);
            }
            editor.stem = list.stem().to_owned();
            editor.replaces =
                Some(Base { list: list.id, revision: list.revision, title: editor.stem.clone() });
            (Some(import), rows)
        }
        Material::File { name, bytes } => {
            let (import, rows) = read(&name, bytes)?;
            editor.stem = stem_of(&name);
            (Some(import), rows)
        }
        Material::Pasted(text) => {
            let (import, rows) = read(&say!("clipboard"), text.into_bytes().into())?;
            // A letter that was pasted by mistake is to leave nothing behind.
            editor.is_pasted = !import.doubts.iter().any(Doubt::is_of_prose);
            // The scene shows the name, so no word that is to be guessed can go in it.
            let title = rows
                .first()
                .filter(|row| row.aside == Some(Aside::Heading) && row.word.len() <= 40)
                .filter(|_| !import.offers(Topic::Part));
            editor.stem =
                title.map_or(editor.stem, |row| row.word.trim_end_matches(':').to_owned());
            (Some(import), rows)
        }
    };
    let language = import.as_ref().and_then(|import| import.language);
    let treatment = import.as_ref().map(|import| import.treatment.clone()).unwrap_or_default();
    editor.table = Table::new(
        rows,
        About { language, treatment, import: import.map(Rc::new), ..About::default() },
    );
    editor.table.about.name = editor.proposed_name();
    if editor.table.rows().is_empty() {
        editor.open_cell(Cell::Word(0));
    }
    if editor.replaces.is_none() {
        editor.picker = Picker::of_two_readings(&editor.table);
    }
    editor.keep_draft();
    Ok(editor)
}

fn continuing(editor: Editor, draft: Draft) -> Editor {
    let Draft { mut replaces, mut name, language, treatment, rows, .. } = draft.clone();
    // The list may have been renamed since.
    if let Some(base) = replaces.as_mut().filter(|base| base.title == name)
        && let Some(list) = Library::new(&editor.home).list(base.list)
    {
        name = list.stem().to_owned();
        base.title.clone_from(&name);
    }
    let language = language.and_then(|code| Language::named(&code));
    let table =
        Table::new(rows, About { name, language, treatment, import: None, is_handmade: true });
    Editor { table, replaces, draft: Some(draft), ..editor }
}
