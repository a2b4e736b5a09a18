//! `report`: pupils against words, or one pupil's year, as text or in a file.

use std::io::{self, Write};
use std::path::Path;

use banana_core::classroom::markbook::{Markbook, Report, Success, Weakness, weaknesses};
use banana_core::i18n::say;
use banana_core::store::{Name, Player, Store, extension_of, list_title};
use banana_core::text;
use banana_core::words::packs::BuiltIn;
use banana_desk::printing::{self, PupilSummary};
use jiff::tz::TimeZone;

use super::markbook;
use super::output::{Done, Output, print, write_page, write_printout};
use crate::desktop::clock;
use crate::desktop::options::ReportArgs;

/// A report begins with at most this many slips.
const MOST_SLIPS: usize = 5;

pub fn run(args: &ReportArgs, store: &Store) -> Done {
    let since = args.since.map(|day| day.to_zoned_datetime(TimeZone::system())).transpose()?;
    let book = markbook::read(store, since.map(|start| start.timestamp()))?;
    let period = args
        .since
        .map_or_else(|| say!("period-ever"), |day| say!("period-since", date = day.to_string()));
    let when = say!("report-when", period = period, date = clock::now().date.to_string());
    if let Some(name) = &args.player {
        return report_on_pupil(name, &book, &when, args);
    }
    if args.slips {
        return print(|output| match &weaknesses(&book.reports)[..] {
            [] => writeln!(output, "{}", say!("slips-none")),
            all => write_slips(output, all),
        });
    }
    let mut played = Vec::from_iter(book.reports.iter().filter(|report| !report.rows.is_empty()));
    played.sort_by_key(|report| report.latest);
    let mut lists: Vec<String> = Vec::new();
    for report in played.iter().rev() {
        lists.extend(Some(report.list.clone()).filter(|list| !lists.contains(list)));
    }
    let list = choose(args, &lists)?;
    played.retain(|report| report.list == *list);
    played.sort_by_key(|report| (std::cmp::Reverse(report.skill), report.date));
    let Some(path) = &args.output else {
        let others = Vec::from_iter(
            lists.iter().filter(|&other| other != list).map(|other| text::clean(other)),
        );
        return print(|output| write_text(output, &played, &others));
    };
    write_printout(path, &printing::reports(&played, &when), Output::Report, args.force)
}

fn report_on_pupil(name: &Name, book: &Markbook, when: &str, args: &ReportArgs) -> Done {
    let is_named =
        |pupil: &&Player| text::folded(&pupil.to_string()) == text::folded(name.as_str());
    let pupil = book.pupils.iter().find(is_named).ok_or_else(|| {
        let others = Vec::from_iter(book.pupils.iter().map(Player::title)).join(", ");
        say!("no-such-pupil", name = name.as_str(), others = others)
    })?;
    let summary = PupilSummary::new(book, pupil);
    if let Some(path) = &args.output {
        return write_page(
            path,
            &printing::pupil_pages(pupil.title(), &[summary], when),
            args.force,
        );
    }
    print(|output| {
        writeln!(output, "{}\n", summary.name)?;
        summary.slips_line().map_or(Ok(()), |line| writeln!(output, "{line}\n"))?;
        for test in &summary.tests {
            let line = format!("{} {:>5}  {}  {}", test.date, test.mark(), test.title, test.detail);
            writeln!(output, "{}", line.trim_end())?;
        }
        writeln!(output, "\n{}: {}", say!("still-wrong"), summary.still_wrong_line())?;
        writeln!(output, "{}", summary.practice)
    })
}

/// A list is chosen by its name, its title, or its file's name without the extension.
fn choose<'a>(args: &ReportArgs, lists: &'a [String]) -> Result<&'a String, String> {
    let when = args
        .since
        .map(|day| format!(" {}", say!("since", date = day.to_string())))
        .unwrap_or_default();
    let latest = lists.first().ok_or_else(|| say!("nobody-played", when = &when))?;
    let Some(wanted) = &args.list else { return Ok(latest) };
    let file = Path::new(wanted).file_name().unwrap_or_default().to_string_lossy();
    let called = |name: &str| {
        lists.iter().find(|list| {
            let stem = list.strip_suffix(extension_of(list)).unwrap_or(list).to_owned();
            [
                list.to_string(),
                stem,
                BuiltIn::named(list).map_or_else(|| list_title(list), BuiltIn::title),
            ]
            .iter()
            .any(|own| text::folded(own) == text::folded(name))
        })
    };
    // A title may hold a slash, so it is tried whole before it is taken for a path.
    let found = lists
        .iter()
        .find(|&list| list == wanted)
        .or_else(|| called(wanted))
        .or_else(|| called(&file));
    found.ok_or_else(|| {
        say!(
            "nobody-played-that",
            list = wanted,
            when = when,
            others = text::clean(&lists.join(", "))
        )
    })
}

fn sign(success: Success) -> char {
    match success {
        Success::FirstTime => '+',
        Success::Later => '~',
        Success::Missed => 'X',
        Success::NotTried => '.',
    }
}

fn write_slips(output: &mut dyn Write, slips: &[Weakness]) -> io::Result<()> {
    writeln!(output, "{}", say!("slips-heading"))?;
    slips.iter().try_for_each(|each| {
        writeln!(output, "  {}", each.line_with_names())?;
        each.advice().map_or(Ok(()), |advice| writeln!(output, "    {advice}"))
    })
}

fn write_text(output: &mut dyn Write, reports: &[&Report], others: &[String]) -> io::Result<()> {
    for report in reports {
        writeln!(output, "{}\n", report.heading())?;
        let slips = weaknesses([*report]);
        if !slips.is_empty() {
            writeln!(output, "{}", say!("slips-heading"))?;
            for slip in slips.iter().take(MOST_SLIPS) {
                writeln!(output, "  {}", slip.line_with_names())?;
            }
            writeln!(output)?;
        }
        writeln!(output, "{}", say!("hardest-first-heading"))?;
        let width = report.words.iter().map(|(word, _)| word.chars().count()).max().unwrap_or(0);
        for (number, word) in (1..).zip(report.hardest_first()) {
            let written = Some(report.written(word)).filter(|written| !written.is_empty());
            let written = written
                .map(|written| format!("; {}", say!("wrote", words = written)))
                .unwrap_or_default();
            let (tally, word) = (report.tally(word), &report.words[word].0);
            writeln!(output, "{number:>3} {word:<width$}  {tally}{written}")?;
        }
        write_grid(output, report)?;
        report.missing_line().map_or(Ok(()), |line| writeln!(output, "{line}"))?;
        writeln!(output)?;
    }
    writeln!(
        output,
        "{}",
        Success::ALL.map(|success| format!("{} {success}", sign(success))).join("   ")
    )?;
    match others {
        [] => Ok(()),
        _ => writeln!(output, "{}", say!("other-lists", lists = others.join(", "))),
    }
}

/// The words go by their numbers, so that twenty fit across a terminal.
fn write_grid(output: &mut dyn Write, report: &Report) -> io::Result<()> {
    let names = Vec::from_iter(report.rows.iter().map(|row| row.pupil.title()));
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let column = report.words.len().to_string().len() + 1;
    let numbers: String =
        (1..=report.words.len()).map(|number| format!("{number:>column$}")).collect();
    writeln!(output, "\n{:width$}{numbers}", "")?;
    let words = report.hardest_first();
    for (name, row) in names.iter().zip(&report.rows) {
        let signs =
            words.iter().map(|&word| format!("{:>column$}", sign(row.answers[word].success())));
        let mark = if report.is_test() {
            format!("  {}", row.mark_in_words())
        } else {
            row.practice_note().map(|note| format!("  {note}")).unwrap_or_default()
        };
        writeln!(output, "{name:<width$}{}{mark}", String::from_iter(signs))?;
    }
    Ok(())
}
