//! Anki's text export, which describes itself in `#key:value` lines at the top.

use banana_core::words::Problem;
use banana_core::words::reading::{MAX_COLUMNS, Mistake, Separator};

use super::delimited;
use crate::clutter::markup::Html;
use crate::structure::{Fields, Rows};

/// The settings that each give the number of a column which is no field of the card.
const RESERVED_COLUMNS: [&str; 4] =
    ["guid column", "notetype column", "deck column", "tags column"];
/// Anki tries them in this order.
const SEPARATORS: [(&str, u8); 6] = [
    ("tab", b'\t'),
    ("pipe", b'|'),
    ("semicolon", b';'),
    ("colon", b':'),
    ("comma", b','),
    ("space", b' '),
];

fn setting<'a>(text: &'a str, wanted: &str) -> Option<&'a str> {
    let top = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .map_while(|line| line.strip_prefix('#'));
    let (_, value) = top
        .filter_map(|line| line.split_once(':'))
        .find(|(key, _)| key.trim_end().eq_ignore_ascii_case(wanted))?;
    // A spreadsheet that saves the file again fills these lines out with empty cells.
    Some(match value.trim_end_matches([',', ';', '\t', '|', ' ']) {
        "" => value.get(..1).unwrap_or_default(),
        value => value.trim_start(),
    })
}

pub fn is_export(text: &str) -> bool {
    ["separator", "html"].iter().chain(&RESERVED_COLUMNS).any(|key| setting(text, key).is_some())
}

pub fn read(text: &str, rows: &mut Rows) -> Result<Fields, Problem> {
    let separator = separator(text)?;
    delimited::read(text, Separator::Cells(separator), rows);
    let column_of = |key| setting(text, key)?.parse::<usize>().ok()?.checked_sub(1);
    let names = setting(text, "columns").unwrap_or_default().split(char::from(separator));
    let is_plain = setting(text, "html").is_some_and(|html| html.eq_ignore_ascii_case("false"));
    Ok(Fields {
        names: names.take(MAX_COLUMNS).map(str::to_owned).collect(),
        reserved: RESERVED_COLUMNS.into_iter().filter_map(column_of).collect(),
        category: column_of("deck column"),
        is_ordered: true,
        html: if is_plain { Html::No } else { Html::Yes },
        ..Fields::default()
    })
}

fn sample(text: &str, separator: u8) -> Rows {
    delimited::sample(text, Separator::Cells(separator))
}

/// The one that is named, unless a spreadsheet has put another in its place.
fn separator(text: &str) -> Result<u8, Problem> {
    let name = setting(text, "separator").unwrap_or_default();
    let named = match SEPARATORS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
        Some(&(_, byte)) => byte,
        None if name.len() <= 1 => {
            name.bytes().next().filter(|&byte| byte != b'"').unwrap_or(b'\t')
        }
        None => {
            let mistake = Mistake::UnknownSeparator(name.to_owned());
            return Err(Problem::Malformed { format: "Anki text".into(), line: None, mistake });
        }
    };
    if sample(text, named).iter().any(|row| row.width() > 1) {
        return Ok(named);
    }
    let others = SEPARATORS.into_iter().map(|(_, byte)| byte).filter(|&byte| byte != b' ');
    let mut shared = others.filter(|&byte| {
        sample(text, byte).iter().all(|row| row.width() > 1 && !row.cell(0).contains(['{', '[']))
    });
    Ok(shared.next().unwrap_or(named))
}
