//! Which part of a file each row is in: a week, say, or a category.

use std::collections::HashMap;

use banana_core::words::reading::{MOST_OFFERED, choices};

use crate::structure::{Role, Rows};
use crate::titles;

#[derive(Default)]
pub struct Parts {
    pub names: Vec<String>,
    /// The row at which each stretch begins, and its place among the names.
    starts: Vec<(usize, Option<u8>)>,
}

impl Parts {
    /// Headings come first, since a teacher sets a week and not a category.
    pub fn of(rows: &Rows) -> Parts {
        let headed = Parts::named(sections(rows));
        let categories = rows.iter().filter(|row| row.role == Role::Category);
        let categories =
            Parts::named(categories.map(|row| (row.index, choices::sample(row.cell(0)))));
        if headed.names.len() > 1 || categories.names.is_empty() { headed } else { categories }
    }

    pub fn of_row(&self, index: usize) -> Option<u8> {
        let after = self.starts.partition_point(|&(start, _)| start <= index);
        self.starts.get(after.checked_sub(1)?)?.1
    }

    fn named(stretches: impl IntoIterator<Item = (usize, String)>) -> Parts {
        let mut parts = Parts::default();
        let mut places = HashMap::new();
        for (start, name) in stretches {
            if !places.contains_key(&name) && !name.is_empty() && places.len() < MOST_OFFERED {
                places.insert(name.clone(), places.len() as u8);
                parts.names.push(name.clone());
            }
            parts.starts.push((start, places.get(&name).copied()));
        }
        parts
    }
}

/// `Challenge words` under every week is no part of its own, but each term's `Week 1` is.
fn sections(rows: &Rows) -> Vec<(usize, String)> {
    let mut sections = headed(rows);
    let mut counts = HashMap::<String, usize>::new();
    for (_, name) in &sections {
        *counts.entry(name.clone()).or_default() += 1;
    }
    if sections.iter().any(|(_, name)| titles::is_numbered(name)) {
        sections.retain(|(_, name)| counts[name] == 1 || titles::is_numbered(name));
    }
    counts.clear();
    for (_, name) in &mut sections {
        let count = counts.entry(name.clone()).or_default();
        *count += 1;
        if *count > 1 && !name.is_empty() {
            *name = format!("{name} ({count})");
        }
    }
    sections
}

/// Of several headings in a row, `Week 2` names the section, or else the last one.
fn headed(rows: &Rows) -> Vec<(usize, String)> {
    let mut sections = Vec::new();
    let mut above: Option<(usize, &str)> = None;
    for row in rows.iter() {
        match row.role {
            Role::Heading | Role::Comment => {
                let heading = row.filled().next().unwrap_or_default();
                let heading = heading.trim_matches(['#', ':', ' ', '-', '=', '*', '[', ']']);
                let has_title = above.is_some_and(|(_, name)| titles::is_numbered(name));
                if !heading.is_empty() && (!has_title || titles::is_numbered(heading)) {
                    above = Some((row.index, heading));
                }
            }
            // Those past the limit are in no part.
            Role::Entry | Role::Word if above.is_some() && sections.len() == 10 * MOST_OFFERED => {
                sections.push((row.index, String::new()));
                break;
            }
            Role::Entry | Role::Word => {
                sections.extend(above.take().map(|(start, name)| (start, choices::sample(name))));
            }
            _ => {}
        }
    }
    sections
}
