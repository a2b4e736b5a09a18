//! What a person can settle about a file that leaves it unclear.

use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;

use encoding_rs::Encoding;

use super::format::Format;
use crate::rules::Language;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReadOptions {
    pub format: Option<Format>,
    pub word_column: Option<Column>,
    pub hint_column: Option<Column>,
    /// The name of a sheet or a category.
    pub part: Option<String>,
    /// For a file that is not Unicode.
    pub encoding: Option<&'static Encoding>,
    pub language: Option<Language>,
}

/// A column chosen by the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    /// Counted from 1.
    Number(NonZeroUsize),
    Name(String),
    /// For hints: none are wanted.
    Nothing,
}

impl Column {
    /// From 0.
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
