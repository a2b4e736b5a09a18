//! Takes a file or a pasted text, to be looked over in the editor.

use banana_core::i18n::desk::say;
use banana_core::words::File;
use maud::html;

use super::editor;
use crate::html::Page;
use crate::visit::{Outcome, Visit};

pub fn show(visit: &Visit) -> Outcome {
    let form = visit.form("open");
    let fields = html! {
        div.card.narrow {
            p { (say!("open-advice")) }
            (form.text_area("text", &say!("words")))
            div.fields { (form.file(&say!("or-file"))) }
            button.main { (say!("editor-title")) }
        }
    };
    Page::new(say!("open-or-paste"), form.around_file(fields)).reply()
}

pub fn act(visit: &Visit) -> Outcome {
    match visit.file() {
        Some(file) => {
            let name = file.name.trim_end_matches(".gz");
            let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
            editor::begin_reading(visit, File::new(&file.name, &file.bytes), Some(stem))
        }
        None => editor::begin_reading(
            visit,
            File::new(&say!("words"), visit.text("text").as_bytes()),
            None,
        ),
    }
}
