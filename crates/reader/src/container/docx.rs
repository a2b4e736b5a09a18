//! The body of a Word document, as it looks on the page.

use banana_core::words::Problem;

use super::budget::Budget;
use super::transcript::{Sheet, Transcript};
use crate::clutter::surroundings::Kind;
use crate::formats::xml::{self, Node, Tag};

/// How the ids of the heading styles begin in Word's commoner languages, which drop accented letters.
const HEADINGS: [&str; 9] =
    ["heading", "title", "subtitle", "titre", "titel", "titolo", "ttulo", "berschrift", "kop"];
/// These styles mark the lines of a table of contents.
const CONTENTS: [&str; 5] = ["toc", "tm1", "tm2", "tdc", "verzeichnis"];
/// A text box is there twice, moved text is still where it came from, and `rt` is a reading aid.
const UNSEEN: [&str; 7] =
    ["Fallback", "moveFrom", "del", "pPrChange", "rPrChange", "tcPrChange", "rt"];

pub fn read(body: &str, budget: &Budget) -> Result<Vec<Sheet>, Problem> {
    let mut page = Transcript::new(budget);
    page.begin_sheet("");
    // The depth of the element whose text is not shown.
    let mut hidden_from = None;
    let mut span = 1;
    xml::walk(body, "Word XML", |path, node| {
        if path.iter().any(|name| UNSEEN.contains(name)) {
            return Ok(());
        }
        match &node {
            Node::Open(tag) => hidden_from = hidden_from.or_else(|| hidden_by(tag, path)),
            Node::Close if hidden_from == Some(path.len()) => hidden_from = None,
            _ => {}
        }
        match (node, path) {
            (Node::Open(_), [.., "txbxContent"]) => page.begin_box(),
            (Node::Close, [.., "txbxContent"]) => page.end_box(),
            (Node::Open(_), [.., "tbl"]) => page.begin_table()?,
            (Node::Close, [.., "tbl"]) => page.end_table(),
            (Node::Open(tag), [.., "gridBefore"]) => {
                page.skip_cells(tag.number("val").unwrap_or(0))
            }
            (Node::Open(tag), [.., "gridSpan"]) => span = tag.number("val").unwrap_or(1),
            (Node::Open(_), [.., "tc"]) => page.begin_cell(),
            (Node::Close, [.., "tc"]) => {
                page.end_cell(1)?;
                page.skip_cells(std::mem::replace(&mut span, 1).saturating_sub(1));
            }
            (Node::Close, [.., "tr"]) => page.end_row(1)?,
            (Node::Close, [.., "p"]) => page.end_paragraph()?,
            _ if hidden_from.is_some() => {}
            (Node::Text(text) | Node::Entity(text), [.., "t"]) => {
                page.write(&text.replace(['\n', '\r'], " "))?
            }
            (Node::Open(_), [.., "r", "tab" | "ptab"]) => page.write("\t")?,
            (Node::Open(_), [.., "r", "br" | "cr"]) => page.write("\n")?,
            (Node::Open(_), [.., "noBreakHyphen"]) => page.write("-")?,
            (Node::Open(tag), [.., "pStyle"]) if is_among(&tag, &HEADINGS) => {
                page.set_kind(Kind::Heading)
            }
            (Node::Open(tag), [.., "pStyle"]) if is_among(&tag, &["listnumber", "listbullet"]) => {
                page.set_kind(Kind::Listed)
            }
            (Node::Open(_), [.., "numPr"]) => page.set_kind(Kind::Listed),
            _ => {}
        }
        Ok(())
    })?;
    Ok(page.into_sheets())
}

fn is_among(style: &Tag, beginnings: &[&str]) -> bool {
    let id = style.attribute("val").unwrap_or_default().to_lowercase();
    beginnings.iter().any(|beginning| id.starts_with(beginning))
}

/// The depth of the run, paragraph or control that this property makes no part of the list.
fn hidden_by(property: &Tag, path: &[&str]) -> Option<usize> {
    let is_on = || !is_among(property, &["0", "false", "off"]);
    let (hides, levels_up) = match path {
        [.., "r", "rPr", "vanish"] | [.., "sdt", "sdtPr", "showingPlcHdr"] => (is_on(), 2),
        [.., "p", "pPr", "pStyle"] => (is_among(property, &CONTENTS), 2),
        [.., "sdt", "sdtPr", _, "docPartGallery"] => {
            (is_among(property, &["table of contents"]), 3)
        }
        _ => return None,
    };
    hides.then(|| path.len() - levels_up)
}
