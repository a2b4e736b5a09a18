//! The steps of a reading: decode, tidy, judge the format, mark the cells, and make the entries.

use banana_core::rules::Language;
use banana_core::words::reading::{
    Collector, Findings, Kind, MAX_ENTRIES, Preamble, Separator, language_of, rows,
};
use banana_core::words::{Doubt, Format, Problem, ReadOptions};

use crate::clutter::{markdown, spacing, surroundings, worksheet};
use crate::formats::{evident, quizlet};
use crate::judge::{Text, doubts};
use crate::marking::{Marked, mark_by_role};
use crate::source::Source;
use crate::structure::{Role, Rows};
use crate::{column_names, decode, entries};

#[derive(Clone)]
pub struct Parsed {
    pub kind: Kind,
    pub marked: Marked,
    pub findings: Findings,
    language: Option<Language>,
    has_truth_values: bool,
}

impl Parsed {
    pub fn entries(&self, options: &ReadOptions) -> Result<Collector, Problem> {
        let mut found = entries::of(&self.marked, self.language, options, self.findings.clone())?;
        if !self.kind.is_saved {
            doubts::raise(self.kind.format, &self.marked, &mut found);
        }
        if self.kind.package.is_some() && !self.kind.format.is_self_evident() {
            doubts::doubt_strays(&mut found);
        }
        if let Some(slashed) =
            found.findings.choices.slashed.clone().filter(|_| options.slash.is_none())
        {
            found.findings.doubt(Doubt::Slash(slashed));
        }
        if self.has_truth_values {
            doubts::doubt_truth_values(&mut found);
        }
        Ok(found)
    }
}

pub fn read(
    source: &Source,
    options: &ReadOptions,
    findings: Findings,
) -> Result<(Kind, Collector), Problem> {
    let parsed = parse(source, options, findings)?;
    let found = parsed.entries(options)?;
    Ok((parsed.kind, found))
}

pub fn parse(
    source: &Source,
    options: &ReadOptions,
    mut findings: Findings,
) -> Result<Parsed, Problem> {
    let (mut text, encoding) = decode::decode(source.bytes, options, &mut findings)?;
    if text.trim().is_empty() {
        return Err(Problem::Empty);
    }
    if options.format.is_none() && column_names::is_header_alone(&text) {
        return Err(Problem::HeaderAlone);
    }
    let Preamble { language: named, list_settings, is_saved } = Preamble::of(&text);
    let language = language_of(options.language, named, &mut findings);

    let kind = |format| Kind { package: source.package, format, encoding, list_settings, is_saved };
    if let Some(saved) = rows(&text).filter(|_| !options.says_what_to_read()) {
        let (kind, mut marked) = (kind(Format::Table(Separator::TAB)), Marked::default());
        for (line, [word, hint]) in saved {
            marked.rows.push(line, Role::Word, &[&word, &hint]);
        }
        marked.rows.iter().for_each(mark_by_role);
        return Ok(Parsed { kind, marked, findings, language, has_truth_values: false });
    }
    let known = match options.format {
        Some(format) => Some(format),
        None => evident::format_of(&text, source.name)?,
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
    let text = Text { name: source.name, lines: &text, aside: &aside, flow: source.flow };
    let (format, doubt) = known.map_or_else(|| text.judge(options), |format| (format, None));
    let doubts = findings.doubts.len();
    let (marked, stated) = text.mark(format, options, &mut findings)?;
    // A doubt about the columns says more than one about the format.
    findings.doubts.extend(doubt.filter(|_| findings.doubts.len() == doubts));
    Ok(Parsed {
        kind: kind(format),
        marked,
        findings,
        language: language.or(stated),
        has_truth_values: source.has_truth_values,
    })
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
