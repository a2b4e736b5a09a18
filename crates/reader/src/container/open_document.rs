//! The content of an OpenDocument text or spreadsheet, which write their tables alike.
//!
//! calamine reads the latter too, but lays out every repeated cell before any limit can be applied.

use std::collections::HashSet;

use banana_core::words::Problem;

use super::budget::Budget;
use super::transcript::{Sheet, Transcript};
use crate::clutter::surroundings::Kind;
use crate::formats::xml::{self, Node, Tag};

const UNSEEN: [&str; 8] = [
    "annotation",
    "note",
    "tracked-changes",
    "table-of-content",
    "desc",
    "shapes",
    "ruby-text",
    "placeholder",
];

/// The document's own styles, by name.
#[derive(Default)]
struct Styles {
    titles: HashSet<String>,
    hidden: HashSet<String>,
    latest: String,
}

impl Styles {
    fn learn(&mut self, tag: &Tag, path: &[&str]) {
        match path {
            [.., "style"] => {
                self.latest = tag.attribute("name").unwrap_or_default();
                if tag.attribute("parent-style-name").is_some_and(|parent| is_title(&parent)) {
                    self.titles.insert(self.latest.clone());
                }
            }
            [.., "style", _] if is_undisplayed(tag) => {
                self.hidden.insert(std::mem::take(&mut self.latest));
            }
            _ => {}
        }
    }

    fn is_title(&self, tag: &Tag) -> bool {
        tag.attribute("style-name").is_some_and(|own| is_title(&own) || self.titles.contains(&own))
    }

    /// Whether nothing inside the element is seen among the words.
    fn hides(&self, tag: &Tag, path: &[&str]) -> bool {
        match path {
            [.., name] if UNSEEN.contains(name) => true,
            [_, _, "spreadsheet", .., "frame" | "custom-shape"] => true,
            [.., parent, "title"] => !matches!(*parent, "p" | "h" | "span"),
            [.., "section"] => is_undisplayed(tag),
            [.., "table" | "p" | "span"] => {
                tag.attribute("style-name").is_some_and(|own| self.hidden.contains(&own))
            }
            _ => false,
        }
    }
}

fn is_title(style: &str) -> bool {
    style.ends_with("itle") || style.starts_with("Heading")
}

fn is_undisplayed(tag: &Tag) -> bool {
    matches!(tag.attribute("display").as_deref(), Some("false" | "none"))
}

/// A row or a column is collapsed when it is hidden or filtered out.
fn is_collapsed(tag: &Tag) -> bool {
    tag.attribute("visibility").is_some_and(|visibility| visibility != "visible")
}

pub fn read(content: &str, budget: &Budget) -> Result<Vec<Sheet>, Problem> {
    let mut page = Transcript::new(budget);
    let mut styles = Styles::default();
    let mut hidden_from = None;
    let (mut cells, mut rows, mut is_row_hidden) = (1, 1, false);
    let mut columns = 0usize;
    xml::walk(content, "OpenDocument XML", |path, node| {
        match (&node, hidden_from) {
            (Node::Close, Some(depth)) if depth == path.len() => hidden_from = None,
            (_, Some(_)) => {}
            (Node::Open(tag), None) if styles.hides(tag, path) => hidden_from = Some(path.len()),
            (_, None) => match (node, path) {
                (Node::Open(tag), [_, "automatic-styles", ..]) => styles.learn(&tag, path),
                (Node::Open(_), [_, "body", "text"]) => page.begin_sheet(""),
                (Node::Open(tag), [_, "body", "spreadsheet", "table"]) => {
                    page.begin_sheet(&tag.attribute("name").unwrap_or_default());
                    columns = 0;
                }
                (Node::Open(_), [_, "body", "text", .., "table"]) => page.begin_table()?,
                (Node::Close, [_, "body", "text", .., "table"]) => page.end_table(),
                (Node::Open(_), [.., "text-box" | "custom-shape"]) => page.begin_box(),
                (Node::Close, [.., "text-box" | "custom-shape"]) => page.end_box(),
                (Node::Text(text) | Node::Entity(text), _) if is_in_paragraph(path) => {
                    page.write(&text.replace(['\n', '\r', '\t'], " "))?
                }
                (Node::Open(_), [.., "s"]) => page.write(" ")?,
                (Node::Open(_), [.., "tab"]) => page.write("\t")?,
                (Node::Open(_), [.., "line-break"]) => page.write("\n")?,
                (Node::Open(_), [.., "h"]) => page.set_kind(Kind::Heading),
                (Node::Open(_), [.., "list-item", "p"]) => page.set_kind(Kind::Listed),
                (Node::Open(tag), [.., "p"]) if styles.is_title(&tag) => {
                    page.set_kind(Kind::Heading)
                }
                (Node::Close, [.., "p" | "h"]) => page.end_paragraph()?,
                (Node::Open(tag), [.., "table-column"]) => {
                    let first = columns;
                    columns =
                        first.saturating_add(tag.number("number-columns-repeated").unwrap_or(1));
                    if is_collapsed(&tag) {
                        page.hide_columns(first..columns)?;
                    }
                }
                (Node::Open(tag), [.., "table-cell" | "covered-table-cell"]) => {
                    cells = tag.number("number-columns-repeated").unwrap_or(1);
                    page.begin_cell();
                }
                (Node::Close, [.., "table-cell" | "covered-table-cell"]) => page.end_cell(cells)?,
                (Node::Open(tag), [.., "table-row"]) => {
                    rows = tag.number("number-rows-repeated").unwrap_or(1);
                    is_row_hidden = is_collapsed(&tag);
                }
                (Node::Close, [.., "table-row"]) if is_row_hidden => page.skip_rows(rows),
                (Node::Close, [.., "table-row"]) => page.end_row(rows)?,
                _ => {}
            },
        }
        Ok(())
    })?;
    Ok(page.into_sheets())
}

/// A picture is inside a paragraph too, and its own data is no text.
fn is_in_paragraph(path: &[&str]) -> bool {
    let nearest = path.iter().rfind(|name| matches!(**name, "p" | "h" | "frame" | "custom-shape"));
    matches!(nearest, Some(&"p" | &"h"))
}
