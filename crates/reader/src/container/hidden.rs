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

/// Returns the name and the file of each `element` of a workbook or a presentation, in their order.
pub fn linked_files(
    zip: &mut Zip,
    folder: &str,
    main: &str,
    element: &str,
) -> Result<Vec<(String, String)>, Problem> {
    let mut targets = HashMap::new();
    each_tag(&zip.read_text(&format!("{folder}/_rels/{main}.rels"))?, |_, tag| {
        targets.extend(tag.attribute("Id").zip(tag.attribute("Target")));
    })?;
    let mut links = Vec::new();
    each_tag(&zip.read_text(&format!("{folder}/{main}"))?, |name, tag| {
        // A slide has two ids, and the link's has a prefix.
        let id = tag.values("id").find(|id| targets.contains_key(id));
        links.extend(id.filter(|_| name == element).map(|id| (tag.attribute("name"), id)));
    })?;
    let file = |(name, id): (Option<String>, String)| {
        let target =
            Some(&targets[&id]).filter(|target| target.len() < 1000).ok_or(Problem::Damaged)?;
        let file =
            target.strip_prefix('/').map_or_else(|| format!("{folder}/{target}"), str::to_owned);
        Ok((name.unwrap_or_default(), file))
    };
    links.into_iter().map(file).collect()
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
