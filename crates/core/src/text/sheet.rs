//! Rows for a spreadsheet, in which whatever someone wrote stays text.

use serde::{Deserialize, Serialize};

use super::tidy::clean;

/// Without it, Excel takes a file for one in its own country's old encoding.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The full-width and small forms are here too, since some spreadsheets take them for the same.
const FORMULA_SIGNS: &str = "=+-@＝＋－＠﹦﹢﹣﹫";

/// The first row has the headings.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Spreadsheet(pub Vec<Vec<Cell>>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Cell {
    Text(String),
    Number(usize),
    Empty,
}

impl Cell {
    pub fn shown(&self) -> String {
        match self {
            Cell::Text(text) => clean(text),
            Cell::Number(number) => number.to_string(),
            Cell::Empty => String::new(),
        }
    }
}

impl Spreadsheet {
    pub fn to_csv(&self) -> Vec<u8> {
        let rows = self.0.iter().map(|cells| row(cells.iter().map(Cell::shown)));
        (BYTE_ORDER_MARK.to_owned() + &String::from_iter(rows)).into_bytes()
    }
}

/// Returns one line of CSV.
pub fn row(cells: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    cells.into_iter().map(|text| cell(text.as_ref())).collect::<Vec<_>>().join(",") + "\n"
}

/// A leading apostrophe says that it is no formula. In many countries a semicolon parts cells.
fn cell(text: &str) -> String {
    let mut text = clean(text);
    if text.starts_with(|first| FORMULA_SIGNS.contains(first)) {
        text.insert(0, '\'');
    }
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_runs_as_a_formula_or_spills_into_the_next() {
        let cells = ["Zoë", "a;=1+2", " =1", "＝1", "\t＠x", "say \"a,b\"", "two\nlines", ""];
        assert_eq!(row(cells), "Zoë,\"a;=1+2\",'=1,'＝1,'＠x,\"say \"\"a,b\"\"\",two lines,\n");
    }
}
