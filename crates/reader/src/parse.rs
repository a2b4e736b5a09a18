//! The steps of a reading: decode, tidy, tell the format, read that, decide, and judge the result.

use banana_core::words::reading::{
    Collector, Findings, Kind, MAX_ENTRIES, Preamble, Separator, language_of, parse_saved,
};
use banana_core::words::{Doubt, Format, Problem, ReadOptions};

use crate::clutter::{markdown, spacing, surroundings, worksheet};
use crate::formats::quizlet;
use crate::guessing::{detect, judge};
use crate::source::Source;
use crate::structure::{Role, Rows};
use crate::text::Text;
use crate::{column_names, decode};

pub fn parse(
    source: &Source,
    options: &ReadOptions,
    mut findings: Findings,
) -> Result<(Kind, Collector), Problem> {
    let (mut text, encoding) = decode::decode(source.bytes, options, &mut findings)?;
    if text.trim().is_empty() {
        return Err(Problem::Empty);
    }
    if options.format.is_none() && column_names::is_header_alone(&text) {
        return Err(Problem::HeaderAlone);
    }
    if !options.says_what_to_read()
        && let Some((kind, found)) = parse_saved(&text, options.language, &findings)
    {
        return Ok((Kind { package: source.package, encoding, ..kind }, found));
    }
    let Preamble { language: named, list_settings, is_saved } = Preamble::of(&text);
    let language = language_of(options.language, named, &mut findings);
    let kind = |format| Kind { package: source.package, format, encoding, list_settings, is_saved };

    let known = match options.format {
        Some(format) => Some(format),
        None => detect::self_evident(&text, source.name)?,
    };
    if !matches!(known, Some(Format::Json | Format::Kvtml))
        && text.lines().nth(MAX_ENTRIES).is_some()
    {
        return Err(Problem::TooManyEntries);
    }
    let mut aside = Rows::default();
    if !is_saved && !known.is_some_and(Format::is_self_evident) {
        text = without_clutter(text, source, known, &mut aside);
    }
    let text = Text { name: source.name, lines: &text, aside: &aside, language };
    let (format, mut found) = match known {
        Some(format) => (format, text.read_as(format, options, findings)?),
        None => text.read(options, findings)?,
    };
    if !is_saved {
        judge::judge(format, &mut found);
    }
    if let Some(slashed) =
        found.findings.choices.slashed.clone().filter(|_| options.slash.is_none())
    {
        found.findings.doubt(Doubt::Slash(slashed));
    }
    if source.has_truth_values {
        judge::doubt_truth_values(&mut found);
    }
    Ok((kind(format), found))
}

fn without_clutter(
    mut text: String,
    source: &Source,
    known: Option<Format>,
    aside: &mut Rows,
) -> String {
    if !source.kinds.is_empty() {
        text = surroundings::without(&text, source.kinds, aside);
    }
    text = quizlet::with_a_card_a_line(text, known);
    text = markdown::plain(text, source.name, aside);
    text = worksheet::without_form(text, aside);
    if matches!(known, None | Some(Format::Run | Format::Mixed | Format::Table(Separator::COMMA))) {
        text = spacing::with_separators(text);
    }
    // `# Week 2` heads a part, as it does in Markdown.
    for (number, line) in (1..).zip(text.lines()) {
        if line.starts_with('#') && !Preamble::is_setting(line) {
            aside.push(number, Role::Comment, &[line]);
        }
    }
    text
}
