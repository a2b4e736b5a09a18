//! Cuts a text at its headings, for a file whose sections are not all written alike.

use crate::formats::plain;
use crate::marking::headings;
use crate::structure::{Role, Rows, Shape};

/// Its lines are numbered from 1.
#[derive(Default)]
pub struct Section {
    pub lines_above: usize,
    /// The heading, and whatever else was set aside from among its lines.
    pub aside: Rows,
    pub text: String,
}

/// Each section has its format guessed, which takes a while.
const MOST: usize = 400;

/// Returns none if there are too many.
pub fn of(text: &str, aside: &Rows) -> Vec<Section> {
    let mut lines = aside.clone();
    plain::read_lines(text, &mut lines);
    lines.put_in_order();
    headings::mark_headings(&mut lines, &Shape::Lines);
    // `Week 1: cat, dog` and `Week 1,Week 2` have more than a name in them.
    let is_name = |text: &str| {
        text.ends_with(':') || text.starts_with('#') || !text.contains([',', '\t', '|', ';'])
    };
    let source = Vec::from_iter(text.lines());
    let mut sections: Vec<Section> = Vec::new();
    let mut written = 0;
    for row in lines.iter() {
        let is_aside = source.get(row.line - 1).is_none_or(|line| line.trim().is_empty());
        let is_heading =
            matches!(row.role, Role::Heading | Role::Comment) && (is_aside || is_name(row.cell(0)));
        if sections.last().is_none_or(|last| is_heading && !last.text.is_empty()) {
            if sections.len() == MOST {
                return Vec::new();
            }
            sections.push(Section { lines_above: row.line - 1, ..Section::default() });
            written = row.line - 1;
        }
        let Some(section) = sections.last_mut() else { break };
        if is_heading || is_aside {
            section.aside.copy(row.at_line(row.line - section.lines_above));
        } else {
            section.text += &"\n".repeat(row.line - 1 - written);
            section.text += source[row.line - 1];
            written = row.line - 1;
        }
    }
    sections
}
