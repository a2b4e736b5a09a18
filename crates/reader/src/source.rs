//! The text that is to be read: a whole file, or one sheet of it.

use banana_core::words::reading::choices::{self, is_same_name};
use banana_core::words::reading::{Findings, MOST_OFFERED};
use banana_core::words::{Doubt, Problem, ReadOptions};

use crate::clutter::surroundings::Kind;
use crate::container::{Package, Sheet};
use crate::judge::doubts;
use crate::parse;
use crate::structure::Flow;

/// It stands between the name of a sheet and that of a part in it.
const WITHIN: &str = ": ";
/// A list is looked for among this many sheets.
const MOST_NOTES: usize = 4;

pub struct Source<'a> {
    /// A name that says how it is likely written.
    pub name: &'a str,
    pub bytes: &'a [u8],
    /// The workbook, document or archive that it was in.
    pub package: Option<&'static str>,
    /// The kind of each line, where that is known.
    pub kinds: &'a [Kind],
    pub has_truth_values: bool,
    pub flow: Flow,
}

/// How `--sheet` names a part of a sheet.
pub fn part_of_sheet(sheet: &str, part: &str) -> String {
    [sheet, part].join(WITHIN)
}

impl<'a> Source<'a> {
    pub fn file(name: &'a str, bytes: &'a [u8]) -> Source<'a> {
        Source {
            name,
            bytes,
            package: None,
            kinds: &[],
            has_truth_values: false,
            flow: Flow::Along,
        }
    }

    pub fn sheet(package: &Package, sheet: &'a Sheet) -> Source<'a> {
        let name = match package.kind {
            "gzip" => &sheet.name,
            _ if sheet.kinds.contains(&Kind::Row) => "sheet.tsv",
            _ => "",
        };
        let Sheet { bytes, kinds, has_truth_values, .. } = sheet;
        Source {
            name,
            bytes,
            package: Some(package.kind),
            kinds,
            has_truth_values: *has_truth_values,
            flow: sheet.flow,
        }
    }

    /// The sheet that `options` names, or else the first that holds a list. What they then name is a part within it.
    pub fn chosen(
        package: &'a Package,
        options: &mut ReadOptions,
        findings: &mut Findings,
    ) -> Result<Source<'a>, Problem> {
        let sheets = &package.sheets;
        let find = |name: &str| sheets.iter().find(|sheet| is_same_name(name, &sheet.name));
        let named = options.part.as_deref().and_then(|wanted| {
            let within = || {
                wanted
                    .split_once(WITHIN)
                    .and_then(|(sheet, part)| Some((find(sheet)?, Some(part.to_owned()))))
            };
            find(wanted).map(|sheet| (sheet, None)).or_else(within)
        });
        let is_list = |sheet: &&Sheet| {
            let source = Source::sheet(package, sheet);
            let read = parse::read(&source, &ReadOptions::default(), Findings::default());
            read.is_ok_and(|(_, found)| !doubts::is_prose(&found))
        };
        let first_list =
            || sheets.iter().take(MOST_NOTES).filter(|_| sheets.len() > 1).find(is_list);
        let sheet = named.as_ref().map(|&(sheet, _)| sheet).or_else(first_list);
        let sheet = sheet.or(sheets.first()).ok_or(Problem::Empty)?;
        if sheets.len() > 1 {
            if options.part.is_none() {
                findings.doubt(Doubt::Sheets {
                    read: choices::sample(&sheet.name),
                    count: sheets.len(),
                });
            }
            let names = sheets.iter().take(MOST_OFFERED).map(|sheet| choices::sample(&sheet.name));
            findings.choices.sheets = names.collect();
        }
        if let Some((_, part)) = named {
            options.part = part;
        }
        Ok(Source::sheet(package, sheet))
    }
}
