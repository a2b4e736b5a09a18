//! Reads a tidied text in the format that serves it best.

use std::mem::take;

use banana_core::rules::Language;
use banana_core::words::reading::{Collector, Findings};
use banana_core::words::{Format, Problem, ReadOptions, SkipReason};

use crate::formats::{self, delimited, plain};
use crate::guessing::detect::{self, Guess};
use crate::guessing::{judge, sections};
use crate::structure::{Role, Rows};
use crate::{collect, decide};

#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub name: &'a str,
    pub lines: &'a str,
    /// The lines that have been taken out of it.
    pub aside: &'a Rows,
    pub language: Option<Language>,
}

impl Text<'_> {
    pub fn read(
        self,
        options: &ReadOptions,
        mut findings: Findings,
    ) -> Result<(Format, Collector), Problem> {
        let Guess { format, doubt } = self.best_guess(options);
        if let Some((doubt, rival)) = doubt {
            findings.doubt_format(doubt, rival);
        }
        Ok((format, self.read_as(format, options, findings)?))
    }

    pub fn read_as(
        self,
        format: Format,
        options: &ReadOptions,
        mut findings: Findings,
    ) -> Result<Collector, Problem> {
        let mut decided = Rows::default();
        let mut language = self.language;
        if format == Format::Mixed {
            self.decide_each_section(&mut decided)?;
        } else {
            let (structure, stated) =
                formats::read(self.lines, format, options, self.aside.clone())?;
            decide::entries(structure, options, &mut findings, &mut decided)?;
            language = language.or(stated);
        }
        let mut found = Collector::new(language, findings);
        collect::take(&mut found, &decided.within_limit()?, options)?;
        Ok(found)
    }

    fn decide_each_section(self, decided: &mut Rows) -> Result<(), Problem> {
        let is_short = delimited::head(self.lines).len() == self.lines.len();
        for section in is_short.then(|| sections::of(self.lines, self.aside)).into_iter().flatten()
        {
            let text = Text { name: "", lines: &section.text, aside: &section.aside, ..self };
            for row in text.decide_section()?.iter() {
                decided.copy(row.at_line(row.line + section.lines_above));
            }
        }
        Ok(())
    }

    /// A section that cannot be read for certain is taken for a note.
    fn decide_section(self) -> Result<Rows, Problem> {
        let options = ReadOptions::default();
        let Guess { format, doubt } = detect::likeliest(self.lines, self.name, &options);
        let mut rows = self.aside.clone();
        let is_words =
            |found: Collector| is_sure(&found) && !judge::is_table_of_other_things(&found);
        if doubt.is_none() && self.trial(format).is_some_and(is_words) {
            let (structure, _) = formats::read(self.lines, format, &options, take(&mut rows))?;
            decide::entries(structure, &options, &mut Findings::default(), &mut rows)?;
        } else {
            for line in plain::lines(self.lines).filter(|line| !delimited::is_rule(line.text)) {
                rows.push(line.number, Role::LeftOut(SkipReason::Note), &[line.text]);
            }
            rows.put_in_order();
        }
        Ok(rows)
    }

    /// A reading that leaves no word, or drops most of the text, loses to one that does not.
    fn best_guess(self, options: &ReadOptions) -> Guess {
        let guess = detect::likeliest(self.lines, self.name, options);
        // A refusal has a cause of its own to tell.
        let Some(found) = self.trial(guess.format).filter(|_| !options.names_columns()) else {
            return guess;
        };
        let clean = judge::clean_words(&found);
        let rows = plain::lines(delimited::head(self.lines)).count();
        let is_flawed = guess.doubt.is_some()
            || judge::is_in_doubt(&found)
            || clean < found.entries.len()
            || clean < rows;
        if is_flawed
            && self
                .mixed_trial()
                .is_some_and(|mixed| judge::clean_words(&mixed) > clean && is_sure(&mixed))
        {
            return Format::Mixed.into();
        }
        if judge::keeps_most(&found) {
            return guess;
        }
        let run = delimited::head(self.lines).contains([',', ';']).then_some(Format::Run);
        let is_better = |&format: &Format| self.trial(format).is_some_and(|found| is_sure(&found));
        run.into_iter().chain([Format::Lines]).find(is_better).map_or(guess, Guess::from)
    }

    /// Returns `None` unless it has several sections.
    fn mixed_trial(self) -> Option<Collector> {
        let found =
            self.read_as(Format::Mixed, &ReadOptions::default(), Findings::default()).ok()?;
        (found.findings.choices.parts.len() > 1).then_some(found)
    }

    /// Reads and judges only the beginning.
    fn trial(self, format: Format) -> Option<Collector> {
        let head = Text { lines: delimited::head(self.lines), aside: &Rows::default(), ..self };
        let mut found = head.read_as(format, &ReadOptions::default(), Findings::default()).ok()?;
        judge::judge(format, &mut found);
        Some(found)
    }
}

fn is_sure(found: &Collector) -> bool {
    judge::keeps_most(found) && !judge::is_in_doubt(found)
}
