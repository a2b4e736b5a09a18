//! Makes a list's entries of cells that have been marked, whether by the reader or by a person.

mod collect;
mod gather;
mod meaning;
mod parts;
mod run;

use banana_core::rules::Language;
use banana_core::words::reading::{Collector, Findings};
use banana_core::words::{Problem, ReadOptions};

use crate::marking::Marked;

pub fn of(
    marked: &Marked,
    language: Option<Language>,
    options: &ReadOptions,
    findings: Findings,
) -> Result<Collector, Problem> {
    let mut found = Collector::new(language, findings);
    collect::take(&mut found, &gather::gather(marked)?, options)?;
    Ok(found)
}
