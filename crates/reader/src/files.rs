//! The ways in: a file's name and bytes, to a reading or to its text.

use banana_core::words::reading::Findings;
use banana_core::words::{ListError, Problem, ReadOptions, Reading};

use crate::clutter::surroundings;
use crate::source::Source;
use crate::structure::Rows;
use crate::{container, decode, parse};

pub fn read(name: &str, bytes: &[u8], options: &ReadOptions) -> Result<Reading, ListError> {
    let read = with_source(name, bytes, options, parse::read);
    read.map(|(kind, found)| Reading::new(name, kind, found))
}

/// The text of a file that is no word list, such as a register. A workbook's cells are split by tabs.
pub fn text_of(name: &str, bytes: &[u8]) -> Result<String, ListError> {
    with_source(name, bytes, &ReadOptions::default(), |source, options, mut findings| {
        let (text, _) = decode::decode(source.bytes, options, &mut findings)?;
        let has_kinds = !source.kinds.is_empty();
        Ok(if has_kinds {
            surroundings::without(&text, source.kinds, &mut Rows::default())
        } else {
            text
        })
    })
}

fn with_source<T>(
    name: &str,
    bytes: &[u8],
    options: &ReadOptions,
    read: impl FnOnce(&Source, &ReadOptions, Findings) -> Result<T, Problem>,
) -> Result<T, ListError> {
    let fail = |problem| ListError::new(name, problem);
    let mut options = options.clone();
    let mut findings = Findings::default();
    let package = container::unpack(name, bytes).map_err(fail)?;
    let source = match &package {
        Some(package) => Source::chosen(package, &mut options, &mut findings).map_err(fail)?,
        None => Source::file(name, bytes),
    };
    read(&source, &options, findings).map_err(fail)
}
