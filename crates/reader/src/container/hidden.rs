//! The rows and columns of a sheet that are hidden or filtered out, which calamine does not tell.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use banana_core::words::Problem;

use super::archive::Zip;
use crate::formats::xml::{self, Node, Tag};

/// Rows and columns count from 0.
#[derive(Default)]
pub struct Hidden {
    pub rows: HashSet<usize>,
    pub columns: Vec<Range<usize>>,
}

/// The file of each sheet of an xlsx workbook, by the sheet's name.
pub fn sheet_files(zip: &mut Zip) -> Result<HashMap<String, String>, Problem> {
    let mut pairs = |file: &str, element: &str, key: &str, value: &str| {
        let mut pairs = HashMap::new();
        each_tag(&zip.read_text(file)?, |name, tag| {
            if name == element {
                pairs.extend(tag.attribute(key).zip(tag.attribute(value)));
            }
        })
        .map(|()| pairs)
    };
    let targets = pairs("xl/_rels/workbook.xml.rels", "Relationship", "Id", "Target")?;
    let mut files = pairs("xl/workbook.xml", "sheet", "name", "id")?;
    for id in files.values_mut() {
        let target =
            targets.get(id).filter(|target| target.len() < 1000).ok_or(Problem::Damaged)?;
        *id = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned);
    }
    Ok(files)
}

impl Hidden {
    pub fn in_xlsx_sheet(sheet: &str) -> Result<Hidden, Problem> {
        let mut hidden = Hidden::default();
        if !sheet.contains("hidden") {
            return Ok(hidden);
        }
        let is_hidden =
            |tag: &Tag| matches!(tag.attribute("hidden").as_deref(), Some("1" | "true"));
        let mut row = 0usize;
        each_tag(sheet, |name, tag| match name {
            "row" => {
                row = tag.number("r").unwrap_or(row.saturating_add(1));
                hidden.rows.extend(row.checked_sub(1).filter(|_| is_hidden(tag)));
            }
            "col" if is_hidden(tag) => {
                let ends = tag.number("min").zip(tag.number("max"));
                hidden.columns.extend(ends.map(|(first, last)| first.saturating_sub(1)..last));
            }
            _ => {}
        })?;
        Ok(hidden)
    }
}

fn each_tag(text: &str, mut visit: impl FnMut(&str, &Tag)) -> Result<(), Problem> {
    xml::walk(text, "Excel XML", |path, node| {
        if let (Node::Open(tag), [.., name]) = (node, path) {
            visit(name, &tag);
        }
        Ok(())
    })
}
