//! The formats that a list can be in.

use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::i18n::{Locale, Locales, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Lines,
    Run,
    Table(Separator),
    /// A table whose hints go on over further lines.
    Quizlet,
    /// A word, and then lines of examples.
    Blocks,
    /// An entry a line, with something beside it that is no hint.
    Trimmed(Extra),
    /// Each section is in a format of its own.
    Mixed,
    Anki,
    Json,
    Kvtml,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Separator {
    /// A character between cells, with CSV quoting.
    Cells(u8),
    /// `word - hint`
    Dash,
    /// `word: hint`
    Colon,
    /// Some other sign that the lines share. A space stands for two or more.
    Symbol(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Extra {
    /// How often the word is used.
    Count,
    /// Hunspell's flags, after a slash.
    Flags,
}

impl Separator {
    pub const TAB: Separator = Separator::Cells(b'\t');
    pub const COMMA: Separator = Separator::Cells(b',');
    pub const SEMICOLON: Separator = Separator::Cells(b';');
    pub const PIPE: Separator = Separator::Cells(b'|');
    pub const ALL: [Separator; 6] =
        [Self::TAB, Self::SEMICOLON, Self::COMMA, Self::PIPE, Self::Dash, Self::Colon];

    pub fn sign(self) -> char {
        match self {
            Separator::Cells(byte) => char::from(byte),
            Separator::Dash => '-',
            Separator::Colon => ':',
            Separator::Symbol(sign) => sign,
        }
    }
}

impl Format {
    /// Each format has its name for `--format`, and a description.
    pub const NAMED: [(Format, &str, &str); 16] = [
        (Format::Lines, "lines", "one entry a line"),
        (Format::Run, "run", "words in a run"),
        (Format::Table(Separator::COMMA), "csv", "columns split by commas"),
        (Format::Table(Separator::TAB), "tsv", "columns split by tabs"),
        (Format::Table(Separator::SEMICOLON), "semicolon", "columns split by semicolons"),
        (Format::Table(Separator::PIPE), "pipe", "columns split by bars"),
        (Format::Table(Separator::Dash), "dash", "word - hint"),
        (Format::Table(Separator::Colon), "colon", "word: hint"),
        (Format::Quizlet, "quizlet", "columns, with hints that run over several lines"),
        (Format::Blocks, "blocks", "a word, then sentences about it"),
        (Format::Trimmed(Extra::Count), "counts", "words with their counts"),
        (Format::Trimmed(Extra::Flags), "hunspell", "spelling dictionary"),
        (Format::Mixed, "mixed", "each section written its own way"),
        (Format::Anki, "anki", "Anki text export"),
        (Format::Json, "json", "JSON"),
        (Format::Kvtml, "kvtml", "KVTML 1 or 2"),
    ];

    pub fn named(name: &str) -> Option<Format> {
        Format::NAMED.iter().find(|known| known.1.eq_ignore_ascii_case(name)).map(|known| known.0)
    }

    /// What a file's name suggests. It only breaks ties.
    pub fn of_extension(file_name: &str) -> Option<Format> {
        Format::named(Path::new(file_name).extension()?.to_str()?)
    }

    /// Whether the file says what it is, so that there is no other way to read it.
    pub fn is_self_evident(self) -> bool {
        matches!(self, Format::Anki | Format::Json | Format::Kvtml)
    }

    fn names(self) -> (&'static str, &'static str) {
        let known = Format::NAMED.iter().find(|known| known.0 == self);
        known.map_or(("csv", "columns"), |known| (known.1, known.2))
    }

    pub fn name(self) -> &'static str {
        self.names().0
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, description) = self.names();
        match self {
            Format::Table(Separator::Symbol(' ')) => f.write_str(&say!("split-by-spaces")),
            Format::Table(Separator::Symbol(sign)) => {
                f.write_str(&say!("split-by", sign = sign.to_string()))
            }
            // The descriptions are those of `--help`, which is only in English.
            _ if Locales::spoken() != Locale::ENGLISH => f.write_str(name),
            _ => write!(f, "{name} ({description})"),
        }
    }
}
