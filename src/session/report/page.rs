//! A list's reports as one web page that needs nothing else.

use html_escape::encode_text;

use super::table::{Report, Skill, Success, WordRow};
use crate::language::{Locales, say};
use crate::store::Player;
use crate::text;

const HEAD: &str = include_str!("../../../assets/report-head.html");
/// More would make a row taller than one sheet has room for. The spreadsheet has them all.
const LONGEST_MISSPELLINGS: usize = 44;

/// The sign tells them apart in black and white too.
fn mark(success: Success) -> (&'static str, char) {
    match success {
        Success::FirstTime => ("first", '✓'),
        Success::Later => ("later", '◐'),
        Success::Missed => ("missed", '✗'),
        Success::NotTried => ("untried", '·'),
    }
}

/// `when` says what time it covers.
pub fn to_html(reports: &[Report], when: &str) -> String {
    let title = encode_text(reports.first().map_or("", |report| &report.title));
    let entry = |success| {
        let (class, sign) = mark(success);
        format!("<span class=\"{class}\">{sign}</span> {}", encode_text(&success.to_string()))
    };
    let (key, when) = (Success::ALL.map(entry).join(" "), encode_text(when));
    let tables: String = reports.iter().map(table).collect();
    let lang = Locales::spoken().code();
    format!(
        "<!doctype html>\n<html lang=\"{lang}\">\n{HEAD}<title>{title}</title>\n<h1>{title} <small>{when}</small></h1>\n<p class=\"key\">{key}</p>\n{tables}"
    )
}

fn table(report: &Report) -> String {
    let name = |pupil: &Player| {
        format!(
            "<th class=\"name\" scope=\"col\"><span>{}</span></th>",
            encode_text(&pupil.title())
        )
    };
    let names: String = report.pupils[..report.played].iter().map(name).collect();
    let last = if report.skill == Skill::Spelling { say!("misspellings") } else { String::new() };
    let [skill, first, last] = [report.skill.to_string(), say!("hardest-first"), last]
        .map(|text| encode_text(&text).into_owned());
    let rows: String = report.words.iter().map(|word| row(word, report.played)).collect();
    let absent = report
        .absent_line()
        .map(|line| format!("<p>{}</p>\n", encode_text(&line)))
        .unwrap_or_default();
    format!(
        "<h2>{skill}</h2>\n<table>\n<thead><tr><th>{first}</th>{names}<th>{last}</th></tr></thead>\n{rows}</table>\n{absent}"
    )
}

fn row(word: &WordRow, played: usize) -> String {
    let cell = |&success: &Success| {
        let (class, sign) = mark(success);
        format!("<td class=\"{class}\">{sign}</td>")
    };
    let cells: String = word.results[..played].iter().map(cell).collect();
    let written = text::excerpt(&word.written(), LONGEST_MISSPELLINGS);
    format!(
        "<tr><th scope=\"row\">{}</th>{cells}<td class=\"written\">{}</td></tr>\n",
        encode_text(&word.word),
        encode_text(&written)
    )
}
