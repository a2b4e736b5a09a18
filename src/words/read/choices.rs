//! The other ways in which a file could be read, for a person to pick from.

use encoding_rs::Encoding;

use crate::text;

const SAMPLE_CELLS: usize = 3;
const SAMPLE_LENGTH: usize = 40;
/// Nobody picks among more.
pub const MOST_OFFERED: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Choices {
    /// Empty unless the file has columns.
    pub columns: Vec<ColumnSample>,
    /// The places among them of those that were read.
    pub word: usize,
    pub hint: Option<usize>,
    /// The names of its sheets, or else of its categories.
    pub parts: Vec<String>,
    /// The one that was read. Categories are all read, unless one is chosen.
    pub part: Option<String>,
    pub has_sheets: bool,
    /// If it is not Unicode, each encoding with some words as they read in it. The first was used.
    pub encodings: Vec<(&'static Encoding, String)>,
}

#[derive(Clone, Debug, Default)]
pub struct ColumnSample {
    pub heading: String,
    pub cells: Vec<String>,
}

/// Short, and safe to show.
pub fn sample(text: &str) -> String {
    text::clean(&text::excerpt(text.trim(), SAMPLE_LENGTH))
}

impl Choices {
    pub(super) fn name_columns<'a>(&mut self, headings: impl Iterator<Item = &'a str>) {
        for (index, heading) in headings.take(MOST_OFFERED).enumerate() {
            self.column(index).heading = sample(heading);
        }
    }

    pub(super) fn sample_cell(&mut self, index: usize, cell: &str) {
        if index < MOST_OFFERED && !cell.trim().is_empty() {
            let cells = &mut self.column(index).cells;
            if cells.len() < SAMPLE_CELLS {
                cells.push(sample(cell));
            }
        }
    }

    pub(super) fn offer_part(&mut self, name: &str) {
        let is_new =
            self.parts.len() < MOST_OFFERED && !self.parts.iter().any(|known| known == name);
        if is_new && !name.is_empty() {
            self.parts.push(name.to_owned());
        }
    }

    fn column(&mut self, index: usize) -> &mut ColumnSample {
        self.columns.resize_with(self.columns.len().max(index + 1), ColumnSample::default);
        &mut self.columns[index]
    }
}
