//! The content of an OpenDocument text or spreadsheet, which write their tables alike.
//!
//! calamine reads the latter too, but lays out every repeated cell before any limit can be applied.

use super::transcript::{Kind, Part, Transcript};
use crate::words::problem::Problem;
use crate::words::read::xml::{self, Node};

const UNSEEN: [&str; 6] =
    ["annotation", "note", "tracked-changes", "table-of-content", "desc", "shapes"];

pub fn read(content: &str) -> Result<Vec<Part>, Problem> {
    let mut page = Transcript::default();
    let (mut cells, mut rows) = (1, 1);
    xml::walk(content, "OpenDocument XML", |path, node| {
        if path.iter().any(|name| UNSEEN.contains(name)) {
            return Ok(());
        }
        let is_in = |names: [&str; 2]| names.iter().any(|name| path.contains(name));
        match (node, path) {
            (Node::Open(_), [_, "body", "text"]) => page.begin_part(""),
            (Node::Open(tag), [_, "body", "spreadsheet", "table"]) => {
                page.begin_part(&tag.attribute("name").unwrap_or_default())
            }
            (Node::Text(text) | Node::Entity(text), _) if is_in(["p", "h"]) => {
                page.write(&text.replace(['\n', '\r', '\t'], " "))
            }
            (Node::Open(_), [.., "s"]) => page.write(" "),
            (Node::Open(_), [.., "tab"]) => page.write("\t"),
            (Node::Open(_), [.., "line-break"]) => page.write("\n"),
            (Node::Open(_), [.., "h"]) => page.kind = Kind::Heading,
            (Node::Open(_), [.., "list-item", "p"]) => page.kind = Kind::Listed,
            (Node::Open(tag), [.., "p"])
                if tag.attribute("style-name").is_some_and(|style| style.ends_with("itle")) =>
            {
                page.kind = Kind::Heading
            }
            (Node::Close, [.., "p" | "h"]) if is_in(["table-cell", "covered-table-cell"]) => {
                page.write("\n")
            }
            (Node::Close, [.., "p" | "h"]) => page.end_paragraph()?,
            (Node::Open(tag), [.., "table-cell" | "covered-table-cell"]) => {
                cells = tag.number("number-columns-repeated").unwrap_or(1)
            }
            (Node::Close, [.., "table-cell" | "covered-table-cell"]) => page.end_cell(cells)?,
            (Node::Open(tag), [.., "table-row"]) => {
                rows = tag.number("number-rows-repeated").unwrap_or(1)
            }
            (Node::Close, [.., "table-row"]) => page.end_row(rows)?,
            _ => {}
        }
        Ok(())
    })?;
    Ok(page.into_parts())
}
