//! `report`: pupils against words, as text or in a file.

use std::io::{self, Write};
use std::path::Path;

use jiff::tz::TimeZone;

use super::output::{Done, print, write_file};
use crate::desktop::options::ReportArgs;
use crate::desktop::{clock, folder};
use crate::language::say;
use crate::session::report::{self, Gradebook, Report, Success};
use crate::text;

pub fn run(args: &ReportArgs) -> Done {
    let book = Gradebook::read(&folder::home())
        .map_err(|error| say!("history-unreadable", cause = error.to_string()))?;
    let since = args
        .since
        .map(|day| day.to_zoned_datetime(TimeZone::system()))
        .transpose()?
        .map(|start| start.timestamp());
    let period = args
        .since
        .map_or_else(|| say!("period-ever"), |day| say!("period-since", date = day.to_string()));
    let mut lists: Vec<String> = Vec::new();
    for (list, _) in book.subjects(since) {
        lists.extend(Some(list).filter(|list| !lists.contains(list)));
    }
    let list = choose(args, &lists)?;
    let reports = book.reports(list, since);
    let Some(path) = &args.output else {
        let others = Vec::from_iter(
            lists.iter().filter(|&other| other != list).map(|other| text::clean(other)),
        );
        return print(|output| write_text(output, &reports, &others));
    };
    match path.extension().map(|end| end.to_string_lossy().to_lowercase()).as_deref() {
        Some("csv") => write_file(path, report::to_csv(&reports)),
        Some("html" | "htm") => write_file(
            path,
            report::to_html(
                &reports,
                &say!("report-when", period = period, date = clock::now().date.to_string()),
            ),
        ),
        _ => Err(format!("{}: {}", path.display(), say!("report-ending")).into()),
    }
}

/// By its name, its title, or its file's name without the extension.
fn choose<'a>(args: &ReportArgs, lists: &'a [String]) -> Result<&'a String, String> {
    let when = args
        .since
        .map(|day| format!(" {}", say!("since", date = day.to_string())))
        .unwrap_or_default();
    let latest = lists.first().ok_or_else(|| say!("nobody-played", when = &when))?;
    let Some(wanted) = &args.list else { return Ok(latest) };
    let file = Path::new(wanted).file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_called_so = |list: &&String| {
        let stem = Path::new(list).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        [list.to_string(), stem, Gradebook::title_of(list)]
            .iter()
            .any(|name| name.to_lowercase() == file)
    };
    let found =
        lists.iter().find(|&list| list == wanted).or_else(|| lists.iter().find(is_called_so));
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

fn write_text(output: &mut dyn Write, reports: &[Report], others: &[String]) -> io::Result<()> {
    for report in reports {
        writeln!(output, "{}\n\n{}", report.heading(), say!("hardest-first-heading"))?;
        let width = report.words.iter().map(|row| row.word.chars().count()).max().unwrap_or(0);
        for (number, row) in (1..).zip(&report.words) {
            let written = Some(row.written()).filter(|written| !written.is_empty());
            let written = written
                .map(|written| format!("; {}", say!("wrote", words = written)))
                .unwrap_or_default();
            writeln!(output, "{number:>3} {:<width$}  {}{written}", row.word, row.tally())?;
        }
        write_grid(output, report)?;
        report.absent_line().map_or(Ok(()), |line| writeln!(output, "{line}"))?;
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
    let names = Vec::from_iter(report.pupils[..report.played].iter().map(|pupil| pupil.title()));
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let column = report.words.len().to_string().len() + 1;
    let numbers: String =
        (1..=report.words.len()).map(|number| format!("{number:>column$}")).collect();
    writeln!(output, "\n{:width$}{numbers}", "")?;
    names.iter().enumerate().try_for_each(|(at, name)| {
        let signs: String =
            report.words.iter().map(|row| format!("{:>column$}", sign(row.results[at]))).collect();
        writeln!(output, "{name:<width$}{signs}")
    })
}
