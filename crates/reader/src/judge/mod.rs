//! Reads a text in each format that it could be in, and keeps the reading with the fewest faults.

mod candidates;
pub mod doubts;
mod faults;
mod sections;

use banana_core::rules::Language;
use banana_core::words::reading::{Collector, Findings};
use banana_core::words::{Doubt, Format, Problem, ReadOptions, SkipReason};

use crate::formats::{self, delimited, plain, quizlet};
use crate::marking::{self, Marked};
use crate::structure::{Flow, Role, Rows};
use crate::{entries, wordness};

/// A reading that has no more than this many further faults for each entry is a rival.
const MARGIN: f32 = 0.2;

#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub name: &'a str,
    pub lines: &'a str,
    /// The lines that have been taken out of it.
    pub aside: &'a Rows,
    pub flow: Flow,
}

/// The beginning of a text, read in one format.
struct Trial {
    format: Format,
    marked: Marked,
    found: Collector,
    faults: f32,
}

impl Trial {
    fn good_words(&self) -> usize {
        self.found.entries.iter().filter(|entry| wordness::fault(entry.word()) < 0.5).count()
    }
}

impl Text<'_> {
    /// Also returns the language, if the format states it.
    pub fn mark(
        self,
        format: Format,
        options: &ReadOptions,
        findings: &mut Findings,
    ) -> Result<(Marked, Option<Language>), Problem> {
        if format == Format::Mixed {
            return Ok((self.mark_each_section(), None));
        }
        let (structure, language) = formats::read(self.lines, format, options, self.aside.clone())?;
        Ok((marking::mark(structure, self.flow, options, findings)?, language))
    }

    /// Returns the best format, with a doubt if another is nearly as good.
    pub fn judge(self, options: &ReadOptions) -> (Format, Option<Doubt>) {
        let (format, best, doubt) = self.best_for_all(options);
        let is_bettered = |best: Trial| {
            let mixed = || {
                self.trial(Format::Mixed, options)
                    .filter(|mixed| mixed.found.findings.choices.parts.len() > 1)
            };
            (best.faults > 0.0
                || doubt.is_some()
                || best.marked.rows.iter().any(|row| !row.has_words()))
                && mixed().is_some_and(|mixed| {
                    mixed.good_words() > best.good_words() && !doubts::is_in_doubt(&mixed.found)
                })
        };
        if !options.names_columns() && best.is_some_and(is_bettered) {
            (Format::Mixed, None)
        } else {
            (format, doubt)
        }
    }

    fn best_for_all(self, options: &ReadOptions) -> (Format, Option<Trial>, Option<Doubt>) {
        let all = candidates::of(delimited::head(self.lines), self.name, self.flow, options);
        let trials = |formats: &[Format]| {
            Vec::from_iter(formats.iter().filter_map(|&format| self.trial(format, options)))
        };
        let mut likely = trials(&all.likely);
        if likely.is_empty() {
            // Its refusal has a cause of its own to tell.
            return (all.likely[0], None, None);
        }
        likely.sort_by(|one, other| one.faults.total_cmp(&other.faults));
        let best = likely.remove(0);
        let is_near = |other: &Trial| {
            let entries = best.found.entries.len().min(other.found.entries.len()).max(2);
            other.faults <= best.faults + MARGIN * entries as f32
        };
        let is_far_better =
            |other: &Trial| other.faults + MARGIN * best.found.entries.len() as f32 <= best.faults;
        let rivals = likely
            .into_iter()
            .filter(is_near)
            .chain(trials(&all.possible).into_iter().filter(is_far_better));
        let mut rivals = rivals.filter(|rival| rival.found.entries != best.found.entries);
        let doubt = match best.format {
            _ if options.names_columns() => None,
            Format::Quizlet => Some(Doubt::Wrapped(Format::Table(quizlet::separator(self.lines)))),
            format => rivals.find_map(|rival| Doubt::between(format, rival.format)),
        };
        (best.format, Some(best), doubt)
    }

    fn trial(self, format: Format, options: &ReadOptions) -> Option<Trial> {
        let lines = delimited::head(self.lines);
        let is_whole = lines.len() == self.lines.len();
        let head =
            Text { lines, aside: if is_whole { self.aside } else { &Rows::default() }, ..self };
        let (options, mut findings) =
            (&ReadOptions { part: None, ..options.clone() }, Findings::default());
        let (marked, _) = head
            .mark(format, options, &mut findings)
            .ok()
            .filter(|_| is_whole || format != Format::Mixed)?;
        let mut found = entries::of(&marked, None, options, findings).ok()?;
        doubts::raise(format, &marked, &mut found);
        Some(Trial { format, faults: faults::of(&marked, &found, self.flow), marked, found })
    }

    /// A section that cannot be read for certain is taken for a note.
    fn mark_each_section(self) -> Marked {
        let mut all = Marked::default();
        let is_short = delimited::head(self.lines).len() == self.lines.len();
        for section in is_short.then(|| sections::of(self.lines, self.aside)).into_iter().flatten()
        {
            let text = Text { name: "", lines: &section.text, aside: &section.aside, ..self };
            let rows = match text.best_for_all(&ReadOptions::default()) {
                (_, Some(Trial { marked, found, faults, .. }), None)
                    if faults.is_finite()
                        && !doubts::is_in_doubt(&found)
                        && !doubts::is_table_of_other_things(&marked) =>
                {
                    marked.rows
                }
                _ => as_note(text),
            };
            for row in rows.iter() {
                all.rows.copy(row.at_line(row.line + section.lines_above));
            }
        }
        all
    }
}

fn as_note(Text { lines, aside, .. }: Text) -> Rows {
    let mut rows = aside.clone();
    for line in plain::lines(lines).filter(|line| !delimited::is_rule(line.text)) {
        rows.push(line.number, Role::LeftOut(SkipReason::Note), &[line.text]);
    }
    rows.put_in_order();
    rows.iter().for_each(marking::mark_by_role);
    rows
}
