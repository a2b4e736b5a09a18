//! What may be wrong with a reading, and what would settle it.

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use super::format::{Format, Separator};
use crate::i18n::{Audience, say};
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    /// A run of words that may be a table.
    Rows,
    /// Phrases that may hold hints, in this format.
    Hints(Format),
    /// A table that may be runs of words.
    Runs,
    /// A table that may be phrases.
    Phrases,
    /// Lines were joined to the hint above. This format keeps them apart.
    Wrapped(Format),
    HintColumn,
    HintsFirst,
    Columns(usize),
    Sheets {
        read: String,
        count: usize,
    },
    Encoding(&'static Encoding),
    UnknownLanguage(String),
    FirstRow(String),
    /// This entry was read as two words.
    Slash(String),
    /// A cell was TRUE or FALSE, and was read as this.
    TruthValue(String),
    /// Many of the words have this flaw. With one of them.
    Words(Flaw, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    Markup,
    Sentence,
    Flattened,
    Garbled,
    /// Among words, a few entries are something else.
    Stray,
}

/// Something to tell a player, in two wordings and perhaps two languages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// It may name options and commands.
    pub for_console: String,
    pub for_window: String,
}

impl Warning {
    /// `words` is called once for each audience, in that audience's language.
    pub fn worded(words: impl Fn() -> String) -> Warning {
        let [for_console, for_window] =
            [Audience::Console, Audience::Window].map(|each| text::clean(&each.hears(&words)));
        Warning { for_console, for_window }
    }
}

impl Doubt {
    /// It is the doubt of a text that was `read` one way, and could be read as its `rival`.
    pub fn between(read: Format, rival: Format) -> Option<Doubt> {
        match (read, rival) {
            (Format::Run, Format::Table(_)) => Some(Doubt::Rows),
            (Format::Lines, Format::Table(_)) => Some(Doubt::Hints(rival)),
            (Format::Table(_), Format::Run) => Some(Doubt::Runs),
            (Format::Table(Separator::COMMA), Format::Lines) => Some(Doubt::Phrases),
            _ => None,
        }
    }

    /// Whether the text seems to be no list at all.
    pub fn is_of_prose(&self) -> bool {
        matches!(self, Doubt::Words(Flaw::Sentence, _))
    }

    pub fn is_of_encoding(&self) -> bool {
        matches!(self, Doubt::Encoding(_))
    }

    /// Whether pointing at the file's cells settles it.
    pub fn is_of_layout(&self) -> bool {
        !matches!(
            self,
            Doubt::Encoding(_)
                | Doubt::UnknownLanguage(_)
                | Doubt::Slash(_)
                | Doubt::TruthValue(_)
                | Doubt::Words(Flaw::Garbled | Flaw::Markup, _)
        )
    }

    /// Returns a sentence that ends in the option to use.
    pub fn for_console(&self) -> String {
        let options = match self {
            Doubt::Rows | Doubt::HintsFirst => "--word-column".to_owned(),
            Doubt::Hints(format) | Doubt::Wrapped(format) => format!("--format {}", format.name()),
            Doubt::Runs => "--format run".to_owned(),
            Doubt::Phrases => "--format lines".to_owned(),
            Doubt::HintColumn => "--hint-column".to_owned(),
            Doubt::Columns(_) => say!("either", one = "--word-column", other = "--hint-column"),
            Doubt::Sheets { .. } => "--sheet".to_owned(),
            Doubt::Encoding(_) => "--encoding".to_owned(),
            Doubt::UnknownLanguage(_) => "--language".to_owned(),
            Doubt::Words(Flaw::Flattened | Flaw::Sentence, _) => {
                say!("either", one = "--format", other = "--word-column")
            }
            Doubt::Slash(_) => "--slash".to_owned(),
            Doubt::FirstRow(_) | Doubt::TruthValue(_) | Doubt::Words(..) => {
                return self.advising(&say!("remedy-correct"));
            }
        };
        self.advising(&say!("remedy-option", options = options))
    }

    /// Returns a sentence that ends in `remedy`.
    pub fn advising(&self, remedy: &str) -> String {
        match self {
            Doubt::Rows => say!("doubt-rows", remedy = remedy),
            Doubt::Hints(_) => say!("doubt-hints", remedy = remedy),
            Doubt::Runs => say!("doubt-runs", remedy = remedy),
            Doubt::Phrases => say!("doubt-phrases", remedy = remedy),
            Doubt::Wrapped(_) => say!("doubt-wrapped", remedy = remedy),
            Doubt::HintColumn => say!("doubt-hint-column", remedy = remedy),
            Doubt::HintsFirst => say!("doubt-hints-first", remedy = remedy),
            Doubt::Columns(count) => say!("doubt-columns", count = count, remedy = remedy),
            Doubt::Sheets { read, count } => {
                say!("doubt-sheets", read = read, count = count, remedy = remedy)
            }
            Doubt::Encoding(encoding) => {
                say!("doubt-encoding", name = encoding.name(), remedy = remedy)
            }
            Doubt::UnknownLanguage(name) => say!("doubt-language", name = name, remedy = remedy),
            Doubt::FirstRow(word) => say!("doubt-first-row", word = word, remedy = remedy),
            Doubt::Slash(entry) => {
                say!("doubt-slash", entry = entry, state = "words", remedy = remedy)
            }
            Doubt::TruthValue(word) => say!("doubt-truth-value", word = word, remedy = remedy),
            Doubt::Words(flaw, word) => {
                let flaw = match flaw {
                    Flaw::Markup => say!("flaw-markup"),
                    Flaw::Sentence => say!("flaw-sentence"),
                    Flaw::Flattened => say!("flaw-flattened"),
                    Flaw::Garbled => say!("flaw-garbled"),
                    Flaw::Stray => say!("flaw-stray"),
                };
                say!("doubt-words", flaw = flaw, word = word, remedy = remedy)
            }
        }
    }
}
