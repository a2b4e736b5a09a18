//! The markbook, pupils down and tests across, as a page and as a spreadsheet.

use banana_core::classroom::Standing;
use banana_core::classroom::markbook::{Markbook, Report};
use banana_core::i18n::{Locale, Locales, say};
use banana_core::store::Player;
use banana_core::text;
use banana_core::text::sheet::{Cell, Spreadsheet};

use super::page::{GRID_STYLE, class_of, escaped, heading, page, upright};
use super::printout::Printout;

const LONGEST_TITLE: usize = 22;

pub fn markbook(book: &Markbook, when: &str) -> Printout {
    Printout {
        title: say!("markbook"),
        page: markbook_page(book, when),
        sheet: markbook_sheet(book),
    }
}

fn markbook_page(book: &Markbook, when: &str) -> String {
    let head = |test: &Report| {
        let title = text::excerpt(&test.title, LONGEST_TITLE);
        upright(&format!("{} {title} /{}", test.date, test.words.len()))
    };
    let mut body = heading(&say!("markbook"), when);
    body += &format!("<p>{}</p>\n<table class=\"book\">\n", escaped(say!("markbook-key")));
    body += &format!(
        "<thead><tr><th></th>{}</tr></thead>\n",
        String::from_iter(book.tests().map(head))
    );
    for pupil in &book.pupils {
        let cells = String::from_iter(book.tests().map(|test| cell(test, pupil)));
        body += &format!("<tr><th scope=\"row\">{}</th>{cells}</tr>\n", escaped(pupil.title()));
    }
    page(&say!("markbook"), GRID_STYLE, &(body + "</table>\n"))
}

fn cell(test: &Report, pupil: &Player) -> String {
    format!(
        "<td class=\"{}\">{}</td>",
        test.band_of(pupil).map_or("", class_of),
        test.cell_of(pupil)
    )
}

/// A finished test's mark is a plain number, so that a spreadsheet can add those up.
fn markbook_sheet(book: &Markbook) -> Spreadsheet {
    let head = |test: &Report| format!("{} ({}, /{})", test.title, test.date, test.words.len());
    let heads = [say!("column-pupil")].into_iter().chain(book.tests().map(head));
    let mut rows = vec![Vec::from_iter(heads.map(Cell::Text))];
    for pupil in &book.pupils {
        let mark = |test: &Report| match (test.row_of(pupil), test.standing_of(pupil)) {
            (Some(row), Standing::Done) => Cell::Number(row.score().right),
            (Some(row), _) => {
                Cell::Text(format!("{} ({})", row.score().right, row.cautions().join("; ")))
            }
            (None, _) if test.missing.contains(pupil) => Cell::Text(say!("not-played")),
            (None, _) => Cell::Empty,
        };
        rows.push([Cell::Text(pupil.title())].into_iter().chain(book.tests().map(mark)).collect());
    }
    Spreadsheet(rows)
}

/// Whether a file begins as one of these does, in any language.
pub fn is_markbook_csv(bytes: &[u8]) -> bool {
    let text = text::decoded(bytes);
    let heads = text.lines().next().unwrap_or_default();
    let start = |locale| Locales::speaking(locale, || say!("column-pupil")) + ",\"";
    heads.contains(", /") && Locale::all().any(|locale| heads.starts_with(&start(locale)))
}
