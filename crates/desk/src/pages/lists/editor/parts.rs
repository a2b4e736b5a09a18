//! The lists that the parts of a file would make, such as the weeks of a term.

use banana_core::store::{Draft, Row};
use banana_core::words::Entry;
use banana_reader::Import;

use super::checking::verdicts;

pub struct Part {
    pub title: String,
    /// A word that two weeks share is in both.
    pub entries: Vec<Entry>,
}

/// Makes lists of the rows as they now are, and of a workbook's other sheets. Returns none unless
/// there are several.
pub fn parts(draft: &Draft, import: Option<&Import>) -> Vec<Part> {
    let parts = match import.map(|import| (import, &import.choices)) {
        // The other parts are not in the table, and so cannot be seen.
        Some((_, choices)) if choices.part.is_some() => Vec::new(),
        Some((import, choices)) if choices.sheet.is_some() => {
            let sheets = import.sheets.iter().flat_map(|(name, rows)| {
                let rows = if choices.sheet.as_ref() == Some(name) { &draft.rows } else { rows };
                let mut parts =
                    by_part(rows, name, |part| banana_reader::part_of_sheet(name, part));
                if let [only] = &mut parts[..] {
                    only.title.clone_from(name);
                }
                parts
            });
            sheets.collect()
        }
        _ => by_part(&draft.rows, &draft.name, str::to_owned),
    };
    if parts.len() > 1 { parts } else { Vec::new() }
}

/// A row that was typed is in the part of the one above it. Those above every part are called `rest`.
fn by_part(rows: &[Row], rest: &str, title_of: impl Fn(&str) -> String) -> Vec<Part> {
    let mut parts: Vec<(Option<&str>, Vec<&Row>)> = Vec::new();
    let mut part = None;
    for row in rows {
        part = row.part.as_deref().or(part);
        match parts.iter_mut().rfind(|(name, _)| *name == part) {
            Some((_, rows)) => rows.push(row),
            None => parts.push((part, vec![row])),
        }
    }
    let parts = parts.into_iter().map(|(part, rows)| Part {
        title: part.map_or_else(|| rest.to_owned(), &title_of),
        entries: verdicts(rows, None).into_iter().flatten().collect(),
    });
    parts.filter(|part| !part.entries.is_empty()).collect()
}
