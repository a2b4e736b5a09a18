//! The body of a Word document.

use super::transcript::{Kind, Part, Transcript};
use crate::words::problem::Problem;
use crate::words::read::xml::{self, Node};

/// How the ids of the heading styles begin in Word's commoner languages, which drop accented letters.
const HEADINGS: [&str; 9] =
    ["heading", "title", "subtitle", "titre", "titel", "titolo", "ttulo", "berschrift", "kop"];

pub fn read(body: &str) -> Result<Vec<Part>, Problem> {
    let mut page = Transcript::default();
    page.begin_part("");
    xml::walk(body, "Word XML", |path, node| {
        // A text box is there twice, and moved text is still where it came from.
        if path.iter().any(|&name| matches!(name, "Fallback" | "moveFrom" | "del" | "pPrChange")) {
            return Ok(());
        }
        match (node, path) {
            (Node::Text(text) | Node::Entity(text), [.., "t"]) => {
                page.write(&text.replace(['\n', '\r'], " "))
            }
            (Node::Open(_), [.., "r", "tab"]) => page.write("\t"),
            (Node::Open(_), [.., "r", "br" | "cr"]) => page.write("\n"),
            (Node::Open(_), [.., "noBreakHyphen"]) => page.write("-"),
            (Node::Open(tag), [.., "pStyle"]) => {
                let style = tag.attribute("val").unwrap_or_default().to_lowercase();
                if HEADINGS.iter().any(|heading| style.starts_with(heading)) {
                    page.kind = Kind::Heading;
                } else if style.starts_with("listnumber") || style.starts_with("listbullet") {
                    page.kind = Kind::Listed;
                }
            }
            (Node::Open(_), [.., "numPr"]) if page.kind != Kind::Heading => {
                page.kind = Kind::Listed
            }
            (Node::Close, [.., "p"]) if path.contains(&"tc") => page.write("\n"),
            (Node::Close, [.., "p"]) => page.end_paragraph()?,
            (Node::Close, [.., "tc"]) => page.end_cell(1)?,
            (Node::Close, [.., "tr"]) => page.end_row(1)?,
            _ => {}
        }
        Ok(())
    })?;
    Ok(page.into_parts())
}
