//! The steps of a reading: unpack, decode, tidy, tell the format, read that, and judge the result.

use encoding_rs::Encoding;

use super::clutter::{markdown, worksheet};
use super::collect::{Collector, ensure_few_lines};
use super::format::{Format, Separator};
use super::formats::{anki, blocks, json, kvtml, plain, quizlet, suffix, table};
use super::guessing::detect::{self, Guess};
use super::guessing::judge;
use super::options::ReadOptions;
use super::tables::rows;
use super::{container, decode};
use crate::rules::Language;
use crate::words::doubt::Doubt;
use crate::words::preamble::Preamble;
use crate::words::problem::{ListError, MAX_FILE_BYTES, Problem};
use crate::words::saved;
use crate::words::treatment::Treatment;

/// What a file turned out to be.
pub struct Kind {
    pub package: Option<&'static str>,
    pub format: Format,
    pub encoding: &'static Encoding,
    pub treatment: Treatment,
    pub is_saved: bool,
}

/// The text of a file that is no word list, such as a register. A workbook's cells are split by tabs.
pub fn text_of(name: &str, bytes: &[u8]) -> Result<String, ListError> {
    let options = ReadOptions::default();
    let mut found = Collector::new(&options);
    let decoded = container::unpack(name, bytes, &options, &mut found).and_then(|unpacked| {
        let bytes = unpacked.as_ref().map_or(bytes, |inner| &inner.bytes);
        decode::decode(bytes, &options, &mut found)
    });
    decoded.map(|(text, _)| text).map_err(|problem| ListError::new(name, problem))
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
    let unpacked = container::unpack(name, bytes, options, found)?;
    let (name, bytes) =
        unpacked.as_ref().map_or((name, bytes), |inner| (&inner.name, &inner.bytes));
    let (mut text, encoding) = decode::decode(bytes, options, found)?;
    if text.trim().is_empty() && found.report.skipped.count() == 0 {
        return Err(Problem::Empty);
    }
    let Preamble { language, treatment, is_saved } = Preamble::of(&text);
    found.language = options.language.or_else(|| Language::named(language.as_ref()?));
    if let Some(unknown) = language.filter(|_| found.language.is_none()) {
        found.doubt(Doubt::UnknownLanguage(unknown));
    }

    let package = unpacked.as_ref().map(|inner| inner.package);
    let kind = |format| Kind { package, format, encoding, treatment, is_saved };
    if is_saved
        && !options.says_what_to_read()
        && let Some(rows) = saved::rows(&text)
    {
        ensure_few_lines(&text)?;
        for (line, [word, hint]) in rows {
            found.add_exact(line, &word, &hint);
        }
        return Ok(kind(Format::Table(Separator::TAB)));
    }

    let known = match options.format {
        Some(format) => Some(format),
        None => detect::self_evident(&text, name)?,
    };
    if !matches!(known, Some(Format::Json | Format::Kvtml)) {
        ensure_few_lines(&text)?;
    }
    if !is_saved && !known.is_some_and(Format::is_self_evident) {
        text = quizlet::with_a_card_a_line(text, known);
        text = markdown::plain(text, name, found);
        text = worksheet::without_form(text, found);
        note_comments(&text, found);
    }
    let Guess { format, doubt } =
        known.map_or_else(|| best_guess(&text, name, options), Guess::from);
    if let Some((doubt, rival)) = doubt {
        found.doubt(doubt);
        found.choices.rival = Some(rival);
    }
    read(&text, format, options, found)?;
    if found.is_full() {
        return Err(Problem::TooManyEntries);
    }

    if let Some(wanted) = options.part.clone().filter(|_| found.choices.part.is_none()) {
        return Err(Problem::NoSuchPart { wanted, known: found.choices.parts.clone() });
    }
    found.report.skipped.put_in_order();
    if !is_saved {
        judge::judge(format, found);
    }
    if let Some(slashed) = found.choices.slashed.clone().filter(|_| options.slash.is_none()) {
        found.doubt(Doubt::Slash(slashed));
    }
    if unpacked.is_some_and(|inner| inner.has_truth_values) {
        judge::doubt_truth_values(found);
    }
    Ok(kind(format))
}

/// `# Week 2` heads a part, as it does in Markdown.
fn note_comments(text: &str, found: &mut Collector) {
    for (number, line) in (1..).zip(text.lines()) {
        if line.starts_with('#') && !Preamble::is_setting(line) {
            found.note_heading(number, line);
        }
    }
}

/// A reading that leaves no word, or drops most of the text, loses to a plain one that does not.
fn best_guess(text: &str, name: &str, options: &ReadOptions) -> Guess {
    let guess = detect::likeliest(text, name, options);
    let plain = ReadOptions::default();
    let tried = |format| {
        let mut found = Collector::new(&plain);
        read(rows::head(text), format, &plain, &mut found).ok()?;
        judge::judge(format, &mut found);
        Some(found)
    };
    // A refusal has a cause of its own to tell.
    if options.names_columns() || tried(guess.format).is_none_or(|found| judge::keeps_most(&found))
    {
        return guess;
    }
    let is_sure = |&format: &Format| {
        tried(format)
            .is_some_and(|found| judge::keeps_most(&found) && found.report.doubts.is_empty())
    };
    let run = rows::head(text).contains([',', ';']).then_some(Format::Run);
    run.into_iter().chain([Format::Lines]).find(is_sure).map_or(guess, Guess::from)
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
