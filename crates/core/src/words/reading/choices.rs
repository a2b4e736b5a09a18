//! The other ways in which a file could be read, for a person to pick from.

use encoding_rs::{
    Encoding, IBM866, ISO_8859_2, ISO_8859_15, KOI8_U, MACINTOSH, UTF_8, WINDOWS_1250,
    WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254, WINDOWS_1257, X_MAC_CYRILLIC,
};
use serde::{Deserialize, Serialize};

use crate::text;
use crate::words::reading::format::Format;

const SAMPLE_CELLS: usize = 3;
const SAMPLE_LENGTH: usize = 40;
/// Nobody picks among more.
pub const MOST_OFFERED: usize = 200;

const OFFERED_ENCODINGS: [&Encoding; 13] = [
    WINDOWS_1252,
    MACINTOSH,
    WINDOWS_1250,
    WINDOWS_1251,
    WINDOWS_1253,
    WINDOWS_1254,
    ISO_8859_2,
    WINDOWS_1257,
    ISO_8859_15,
    KOI8_U,
    IBM866,
    X_MAC_CYRILLIC,
    UTF_8,
];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    /// It is empty unless the file has columns.
    pub columns: Vec<ColumnSample>,
    /// The places among them of those that were read.
    pub word: usize,
    pub hint: Option<usize>,
    /// The names of its sheets, if there are several, and of the one that was read.
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    /// The names of the headings or categories in what was read, and of the one that was chosen.
    pub parts: Vec<String>,
    pub part: Option<String>,
    /// Another format that is likely too.
    pub rival: Option<Format>,
    /// The first entry whose slash can be taken in several ways.
    pub slashed: Option<String>,
    /// A file that is not Unicode has each likely encoding here, with some words as they read in it.
    /// The first was used.
    pub encodings: Vec<(&'static Encoding, String)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ColumnSample {
    pub heading: String,
    pub cells: Vec<String>,
}

/// Short, and safe to show.
pub fn sample(text: &str) -> String {
    text::clean(&text::excerpt(text.trim(), SAMPLE_LENGTH))
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    sample(one).to_lowercase() == sample(other).to_lowercase()
}

impl Choices {
    pub fn name_columns<'a>(&mut self, headings: impl Iterator<Item = &'a str>) {
        for (index, heading) in headings.take(MOST_OFFERED).enumerate() {
            self.column(index).heading = sample(heading);
        }
    }

    pub fn sample_cell(&mut self, index: usize, cell: &str) {
        if index < MOST_OFFERED && !cell.trim().is_empty() {
            let cells = &mut self.column(index).cells;
            if cells.len() < SAMPLE_CELLS {
                cells.push(sample(cell));
            }
        }
    }

    pub fn offer_encodings(&mut self, used: &'static Encoding, bytes: &[u8]) {
        let words = bytes.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
        let accented: Vec<&[u8]> =
            words.filter(|word| !word.is_ascii()).take(SAMPLE_CELLS).collect();
        let accented = accented.join(&b", "[..]);
        let others = OFFERED_ENCODINGS.into_iter().filter(|&other| other != used);
        for encoding in [used].into_iter().chain(others) {
            let (text, _) = encoding.decode_without_bom_handling(&accented);
            self.encodings.push((encoding, sample(&text.replace(char::is_control, "?"))));
        }
    }

    fn column(&mut self, index: usize) -> &mut ColumnSample {
        self.columns.resize_with(self.columns.len().max(index + 1), ColumnSample::default);
        &mut self.columns[index]
    }
}
