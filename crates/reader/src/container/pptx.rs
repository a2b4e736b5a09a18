//! A PowerPoint presentation, slide after slide, each with its title first.

use banana_core::words::Problem;
use banana_core::words::reading::MAX_SHEETS;

use super::archive::Zip;
use super::budget::Budget;
use super::hidden::linked_files;
use super::transcript::{Sheet, Transcript};
use crate::clutter::surroundings::Kind;
use crate::formats::xml::{self, Node};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Title,
    Body,
    /// It is a slide's number, date or footer, or is hidden.
    Unseen,
}

pub fn read(zip: &mut Zip, budget: &Budget) -> Result<Vec<Sheet>, Problem> {
    let slides = linked_files(zip, "ppt", "presentation.xml", "sldId")?;
    if slides.len() > MAX_SHEETS {
        return Err(Problem::TooManySheets);
    }
    let mut page = Transcript::new(budget);
    page.begin_sheet("");
    for (_, file) in slides {
        let slide = zip.read_text(&file)?;
        // Above a single line, a title is a word with its sentence.
        let has_list = slide.matches("<a:p>").nth(2).is_some();
        write(&slide, Shape::Title, has_list, &mut page)?;
        write(&slide, Shape::Body, false, &mut page)?;
    }
    Ok(page.into_sheets())
}

fn write(
    slide: &str,
    wanted: Shape,
    is_heading: bool,
    page: &mut Transcript,
) -> Result<(), Problem> {
    let (mut shape, mut is_shown) = (Shape::Body, true);
    xml::walk(slide, "PowerPoint XML", |path, node| {
        match (node, path) {
            (Node::Open(tag), ["sld"]) => is_shown = tag.number("show") != Some(0),
            (Node::Open(tag), [.., "cNvPr"]) => {
                shape = if tag.number("hidden") == Some(1) { Shape::Unseen } else { Shape::Body }
            }
            (Node::Open(tag), [.., "ph"]) => match tag.attribute("type").as_deref() {
                Some("title" | "ctrTitle") if shape == Shape::Body => shape = Shape::Title,
                Some("sldNum" | "dt" | "ftr") => shape = Shape::Unseen,
                _ => {}
            },
            _ if !is_shown || shape != wanted || path.contains(&"Fallback") => {}
            (Node::Open(_), [.., "tc"]) => page.begin_cell(),
            (Node::Close, [.., "tc"]) => page.end_cell(1)?,
            (Node::Close, [.., "tr"]) => page.end_row(1)?,
            (Node::Open(_), [.., "p"]) if is_heading => page.set_kind(Kind::Heading),
            (Node::Close, [.., "p"]) => page.end_paragraph()?,
            (Node::Open(_), [.., "br"]) => page.write("\n")?,
            (Node::Text(text) | Node::Entity(text), [.., "t"]) => page.write(text)?,
            _ => {}
        }
        Ok(())
    })
}
