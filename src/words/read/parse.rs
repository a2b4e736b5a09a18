//! The steps of a reading: unpack, decode, tidy, tell the format, read that, and judge the result.

use super::collect::Collector;
use super::format::Format;
use super::options::ReadOptions;
use super::preamble::Preamble;
use super::{
    anki, blocks, decode, detect, json, judge, kvtml, markdown, packed, plain, quizlet, rows,
    suffix, table, worksheet,
};
use crate::rules::Language;
use crate::words::doubt::Doubt;
use crate::words::lexicon::Borrowing;
use crate::words::problem::{MAX_FILE_BYTES, Problem};

/// What a file turned out to be.
pub struct Kind {
    pub package: Option<&'static str>,
    pub format: Format,
    pub encoding: String,
    pub borrowing: Borrowing,
    pub is_saved: bool,
}

pub fn parse(
    name: &str,
    bytes: &[u8],
    options: &ReadOptions,
    found: &mut Collector,
) -> Result<Kind, Problem> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Problem::TooLarge);
    }
    let unpacked = packed::unpack(name, bytes, options, found)?;
    let (name, bytes) =
        unpacked.as_ref().map_or((name, bytes), |inner| (&inner.name, &inner.bytes));
    let (mut text, encoding) = decode::decode(bytes, options, found)?;
    if text.trim().is_empty() && found.report.skipped.count() == 0 {
        return Err(Problem::Empty);
    }
    let Preamble { language, borrowing, is_saved } = Preamble::of(&text);
    found.language = options.language.or_else(|| Language::named(language.as_ref()?));
    if let Some(unknown) = language.filter(|_| found.language.is_none()) {
        found.doubt(Doubt::UnknownLanguage(unknown));
    }

    let known = match options.format {
        Some(format) => Some(format),
        None => detect::self_evident(&text, name)?,
    };
    if !is_saved && !known.is_some_and(Format::is_self_evident) {
        text = quizlet::with_a_card_a_line(text, known);
        text = markdown::plain(text, name, found);
        text = worksheet::without_form(text, found);
    }
    let format = known.unwrap_or_else(|| detect::likeliest(&text, name, options, found));
    read(&text, format, options, found)?;

    if let Some(wanted) = options.part.clone().filter(|_| found.choices.part.is_none()) {
        return Err(Problem::NoSuchPart { wanted, known: found.choices.parts.clone() });
    }
    found.report.skipped.put_in_order();
    if !is_saved {
        judge::judge(format, found);
    }
    Ok(Kind { package: unpacked.map(|inner| inner.package), format, encoding, borrowing, is_saved })
}

fn read(
    text: &str,
    format: Format,
    options: &ReadOptions,
    found: &mut Collector,
) -> Result<(), Problem> {
    match format {
        Format::Json => json::read(text, options, found)?,
        Format::Kvtml => kvtml::read(text, options, found)?,
        Format::Anki => anki::read(text, options, found)?,
        Format::Quizlet => quizlet::read(text, options, found)?,
        Format::Table(separator) => {
            table::read(rows::rows(text, separator), separator, options, found)?
        }
        Format::Lines => plain::read_lines(text, found),
        Format::Run => plain::read_run(text, found),
        Format::Blocks => blocks::read(text, found),
        Format::Trimmed(extra) => suffix::read(text, extra, found),
    }
    Ok(())
}
