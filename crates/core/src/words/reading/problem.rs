//! Why a file cannot be used as a word list.

use std::{fmt, io};

use serde::{Deserialize, Serialize};

use super::doubt::Warning;
use crate::i18n::say;
use crate::text;
use crate::words::entry::SkipReason;

pub const MAX_FILE_BYTES: usize = 64 << 20;
/// What a packed file may swell to.
pub const MAX_UNPACKED_BYTES: usize = 32 << 20;
pub const MAX_ENTRIES: usize = 2_000_000;
/// Empty cells count too.
pub const MAX_CELLS: usize = 20_000_000;
pub const MAX_SHEETS: usize = 1000;
pub const MAX_COLUMNS: usize = 1000;
pub const MAX_NESTING: usize = 64;

/// A word list that cannot be used. It displays as one line with the file's name and the cause.
#[derive(Debug)]
pub struct ListError {
    name: String,
    problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Problem {
    Missing,
    /// It holds the system's reason.
    Unreadable(String),
    /// The browser could not download the reader.
    NoReader,
    /// The reader stopped, as it does when it runs out of memory.
    Crashed,
    Folder,
    Empty,
    HeaderAlone,
    TooLarge,
    TooSwollen,
    TooDeep(usize),
    TooWide {
        line: usize,
    },
    TooManyRows(usize),
    TooManyCells,
    TooManyOldCells(usize),
    TooManyEntries,
    TooManySheets,
    Locked,
    /// A workbook, document or archive that cannot be unpacked.
    Damaged,
    Binary,
    /// A PDF has pictures of pages, and no text.
    Scanned,
    /// Another kind of file, as the message `list-other-kind` names it.
    NotAList(String),
    Malformed {
        format: String,
        line: Option<usize>,
        mistake: Mistake,
    },
    ParallelArrays,
    NoSuchColumn(String),
    /// It holds the names of the parts that there are.
    NoSuchPart {
        wanted: String,
        known: Vec<String>,
    },
    NoSuchPack,
    /// It holds the first line that was skipped, if any was.
    NothingPlayable(Option<(usize, SkipReason)>),
    NoSuchWord {
        index: usize,
        count: usize,
    },
}

/// What makes a file invalid in its format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mistake {
    CutShort,
    UnknownSeparator(String),
    /// A sign is missing there, or is one too many.
    Syntax,
}

impl Mistake {
    fn in_words(&self) -> String {
        match self {
            Mistake::CutShort => say!("list-cut-short"),
            Mistake::UnknownSeparator(name) => say!("list-unknown-separator", name = name),
            Mistake::Syntax => say!("list-syntax"),
        }
    }
}

impl ListError {
    #[doc(hidden)]
    pub fn new(name: &str, problem: Problem) -> ListError {
        ListError { name: name.to_owned(), problem }
    }

    #[doc(hidden)]
    pub fn into_problem(self) -> Problem {
        self.problem
    }

    #[doc(hidden)]
    pub fn as_warning(&self) -> Warning {
        Warning::worded(|| self.to_string())
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Problem {
        match error.kind() {
            io::ErrorKind::IsADirectory => Problem::Folder,
            io::ErrorKind::NotFound => Problem::Missing,
            _ => Problem::Unreadable(error.to_string()),
        }
    }
}

impl std::error::Error for ListError {}

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Both parts can quote the outside world, which must not steer the terminal.
        let problem = text::excerpt(&text::clean(&self.problem.to_string()), 400);
        write!(f, "{}: {problem}", text::clean(&self.name))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Missing => say!("list-missing"),
            Self::Unreadable(cause) => say!("list-unreadable", cause = cause),
            Self::NoReader => say!("list-no-reader"),
            Self::Crashed => say!("list-crashed"),
            Self::Folder => say!("list-folder"),
            Self::HeaderAlone => say!("list-header-alone"),
            Self::Empty => say!("list-empty"),
            Self::TooLarge => say!("list-too-large", mebibytes = MAX_FILE_BYTES >> 20),
            Self::TooSwollen => say!("list-too-swollen", mebibytes = MAX_UNPACKED_BYTES >> 20),
            Self::TooWide { line } => say!("list-too-wide", line = line, columns = MAX_COLUMNS),
            Self::TooManyRows(most) => say!("list-too-many-rows", rows = most),
            Self::TooManyCells => say!("list-too-many-cells", millions = MAX_CELLS / 1_000_000),
            Self::TooManyOldCells(most) => say!("list-too-many-old-cells", cells = most),
            Self::TooManyEntries => {
                say!("list-too-many-entries", millions = MAX_ENTRIES / 1_000_000)
            }
            Self::TooManySheets => say!("list-too-many-sheets", sheets = MAX_SHEETS),
            Self::Damaged => say!("list-damaged"),
            Self::Locked => say!("list-locked"),
            Self::TooDeep(most) => say!("list-too-deep", levels = most),
            Self::Scanned => say!("list-scanned"),
            Self::Binary => say!("list-binary"),
            Self::NotAList(kind) => say!("list-other-kind", kind = kind),
            Self::Malformed { format, line, mistake } => {
                let mut detail = mistake.in_words();
                if let Some(line) = line {
                    detail = say!("list-at-line", line = line, detail = detail);
                }
                say!("list-malformed", format = format, detail = detail)
            }
            Self::ParallelArrays => say!("list-parallel-arrays"),
            Self::NoSuchPart { wanted, known } if known.is_empty() => {
                say!("list-no-parts", wanted = wanted)
            }
            Self::NoSuchPart { wanted, known } => {
                say!("list-no-part", wanted = wanted, known = known.join(", "))
            }
            Self::NoSuchColumn(column) => say!("list-no-column", column = column),
            Self::NoSuchPack => say!("list-no-pack"),
            Self::NothingPlayable(None) => say!("list-no-words"),
            Self::NothingPlayable(Some((line, reason))) => {
                say!("list-no-words-because", line = line, reason = reason.to_string())
            }
            // As text, because Fluent would round a huge number.
            Self::NoSuchWord { index, count } => {
                say!("list-no-index", index = index.to_string(), last = count - 1)
            }
        })
    }
}
