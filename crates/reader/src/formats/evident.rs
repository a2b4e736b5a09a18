//! The formats that say what they are. A file's name only breaks ties.

use banana_core::words::{Format, Problem};

use super::{anki, delimited, json};

/// The format of a text that says what it is.
pub fn format_of(text: &str, name: &str) -> Result<Option<Format>, Problem> {
    if text.trim_start().starts_with('<') {
        let opening = text.chars().take(100).collect::<String>().to_lowercase();
        if text.contains("<kvtml") {
            return Ok(Some(Format::Kvtml));
        } else if opening.contains("html") {
            return Err(Problem::NotAList("web-page".into()));
        } else if opening.contains("<svg") {
            return Err(Problem::NotAList("picture".into()));
        } else if opening.contains("<?xml") || opening.contains("<!doctype") {
            return Err(Problem::NotAList("xml".into()));
        }
    }
    Ok(if json::is_json(text, Format::of_extension(name) == Some(Format::Json)) {
        Some(Format::Json)
    } else if anki::is_export(text) {
        Some(Format::Anki)
    } else {
        delimited::declared_separator(text).map(Format::Table)
    })
}
