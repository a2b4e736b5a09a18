//! What a person can settle about a file that leaves it unclear.

use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use crate::rules::Language;
use crate::words::reading::format::Format;
use crate::words::reading::problem::Problem;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReadOptions {
    pub format: Option<Format>,
    pub word_column: Option<Column>,
    pub hint_column: Option<Column>,
    /// The name of a sheet, a category or a heading. `Spring: Week 2` is a part of a sheet.
    pub part: Option<String>,
    /// It applies only to a file that is not Unicode.
    pub encoding: Option<&'static Encoding>,
    pub language: Option<Language>,
    pub slash: Option<Slash>,
}

/// What the slash in `mouse/mice` means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slash {
    #[default]
    Words,
    Spellings,
    Itself,
}

impl Slash {
    pub const ALL: [Slash; 3] = [Slash::Words, Slash::Spellings, Slash::Itself];

    pub fn name(self) -> &'static str {
        match self {
            Slash::Words => "words",
            Slash::Spellings => "spellings",
            Slash::Itself => "itself",
        }
    }
}

impl ReadOptions {
    pub fn says_what_to_read(&self) -> bool {
        self.format.is_some() || self.names_columns() || self.part.is_some()
    }

    pub fn names_columns(&self) -> bool {
        self.word_column.is_some() || self.hint_column.is_some()
    }
}

/// A column chosen by the user.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Column {
    /// Columns count from 1.
    Number(NonZeroUsize),
    Name(String),
    /// No hints are wanted.
    Nothing,
}

impl Column {
    /// The place of a column among `count`: the one chosen, or else the one found by its name.
    pub fn resolve(
        chosen: Option<&Column>,
        by_name: Option<usize>,
        count: usize,
    ) -> Result<Option<usize>, Problem> {
        match chosen {
            None => Ok(by_name),
            Some(Column::Nothing) => Ok(None),
            Some(Column::Number(number)) if number.get() <= count => Ok(Some(number.get() - 1)),
            Some(Column::Name(_)) if by_name.is_some() => Ok(by_name),
            Some(column) => Err(Problem::NoSuchColumn(column.to_string())),
        }
    }

    /// `index` counts from 0.
    pub fn at(index: usize) -> Column {
        Column::Number(NonZeroUsize::MIN.saturating_add(index))
    }
}

impl FromStr for Column {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Column, Self::Err> {
        match text.parse::<usize>() {
            Ok(number) => {
                NonZeroUsize::new(number).map(Column::Number).ok_or("columns are numbered from 1")
            }
            Err(_) => Ok(Column::Name(text.trim().to_owned())),
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Column::Number(number) => number.fmt(f),
            Column::Name(name) => name.fmt(f),
            Column::Nothing => Ok(()),
        }
    }
}
