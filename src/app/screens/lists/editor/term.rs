//! The lists that the parts of a file would make.

use std::collections::HashSet;

use banana_core::rules;
use banana_core::store::Row;
use banana_core::words::Entry;

use super::table::Table;

pub struct List<'a> {
    pub title: String,
    rows: Vec<&'a Row>,
}

/// Makes lists of the rows as they now are, and of a workbook's other sheets. Returns none unless there
/// are several.
pub fn lists(table: &Table) -> Vec<List<'_>> {
    let import = table.about.import.as_deref();
    let lists = match import.map(|import| (import, &import.choices)) {
        // The other parts are not in the table, and so cannot be seen.
        Some((_, choices)) if choices.part.is_some() => Vec::new(),
        Some((import, choices)) if choices.sheet.is_some() => {
            let sheets = import.sheets.iter().flat_map(|(name, rows)| {
                let rows = if choices.sheet.as_ref() == Some(name) { table.rows() } else { rows };
                let mut lists =
                    by_part(rows, name, |part| banana_reader::part_of_sheet(name, part));
                if let [only] = &mut lists[..] {
                    only.title.clone_from(name);
                }
                lists
            });
            sheets.collect()
        }
        _ => by_part(table.rows(), &table.about.name, str::to_owned),
    };
    if lists.len() > 1 { lists } else { Vec::new() }
}

/// A row that was typed is in the part of the one above it. Those above every part are called `rest`.
fn by_part<'a>(rows: &'a [Row], rest: &str, title_of: impl Fn(&str) -> String) -> Vec<List<'a>> {
    let mut parts: Vec<(Option<&str>, Vec<&Row>)> = Vec::new();
    let mut part = None;
    for row in rows {
        part = row.part.as_deref().or(part);
        if row.aside.is_none() && row.word.contains(rules::is_letter) {
            match parts.iter_mut().rfind(|(name, _)| *name == part) {
                Some((_, rows)) => rows.push(row),
                None => parts.push((part, vec![row])),
            }
        }
    }
    let title = |part: Option<&str>| part.map_or_else(|| rest.to_owned(), &title_of);
    let lists = parts.into_iter().map(|(part, rows)| List { title: title(part), rows });
    lists.filter(|list| list.entries().next().is_some()).collect()
}

impl List<'_> {
    /// A word that two weeks share is in both.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        let mut seen = HashSet::new();
        let entries = self.rows.iter().filter_map(|row| Entry::new(&row.word, &row.hint).ok());
        entries.filter(move |entry| seen.insert(entry.word().to_lowercase()))
    }
}
