//! The other ways in which a file could be read, for a person to pick from.

use encoding_rs::{
    Encoding, IBM866, ISO_8859_2, ISO_8859_15, KOI8_U, MACINTOSH, UTF_8, WINDOWS_1250,
    WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254, WINDOWS_1257, X_MAC_CYRILLIC,
};
use serde::{Deserialize, Serialize};

use crate::text;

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
    /// The names of its sheets, if there are several.
    pub sheets: Vec<String>,
    /// The names of the headings or categories in what was read.
    pub parts: Vec<String>,
    /// The first entry whose slash can be taken in several ways.
    pub slashed: Option<String>,
    /// A file that is not Unicode has each likely encoding here, with some words as they read in it.
    /// The first was used.
    pub encodings: Vec<(&'static Encoding, String)>,
}

/// Short, and safe to show.
pub fn sample(text: &str) -> String {
    text::clean(&text::excerpt(text.trim(), SAMPLE_LENGTH))
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    sample(one).to_lowercase() == sample(other).to_lowercase()
}

impl Choices {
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
}
