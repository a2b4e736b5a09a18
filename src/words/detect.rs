//! Tells a list's format from its content.

use super::collect::Collector;
use super::columns::Header;
use super::format::Separator;
use super::plain::{self, Line};
use super::rows::{self, Row, SAMPLE_ROWS};
use super::{Format, Problem, ReadOptions, anki, json};

/// `by_name` is the format that the file's extension suggests.
pub fn format(
    text: &str,
    by_name: Option<Format>,
    options: &ReadOptions,
    found: &mut Collector,
) -> Result<Format, Problem> {
    if text.trim_start().starts_with('<') {
        let opening = text.chars().take(100).collect::<String>().to_lowercase();
        if text.contains("<kvtml") {
            return Ok(Format::Kvtml);
        } else if opening.contains("html") {
            return Err(Problem::NotAList("a web page"));
        } else if opening.contains("<svg") {
            return Err(Problem::NotAList("a picture"));
        } else if opening.contains("<?xml") || opening.contains("<!doctype") {
            return Err(Problem::NotAList("XML other than KVTML"));
        }
    }
    if json::is_json(text, by_name == Some(Format::Json)) {
        return Ok(Format::Json);
    }
    if anki::is_export(text) {
        return Ok(Format::Anki);
    }
    if let Some(separator) = rows::declared_separator(text) {
        return Ok(Format::Table(separator));
    }
    Ok(text_format(text, by_name, options, found))
}

fn text_format(
    text: &str,
    by_name: Option<Format>,
    options: &ReadOptions,
    found: &mut Collector,
) -> Format {
    let splits = Separator::ALL.map(|separator| Split::new(text, separator));
    if let Some(split) = splits.iter().find(|split| split.has_header(options)) {
        return Format::Table(split.separator);
    }
    let is_spreadsheet = matches!(by_name, Some(Format::Table(_)));
    let wants_columns = options.word_column.is_some() || options.hint_column.is_some();
    let tables = splits.iter().filter(|split| split.is_table(is_spreadsheet || wants_columns));
    let table = tables.min_by_key(|split| split.rank());

    let mut runs = splits.iter().filter(|split| !wants_columns && split.is_run());
    if let Some(run) = runs.find(|run| table.is_none_or(|table| run.rank() <= table.rank())) {
        if run.could_be_columns() {
            let doubt = "Every cell was read as a word; if the lines are rows of a table, use --word-column.";
            found.report.doubt = Some(doubt.to_owned());
        }
        return Format::Run;
    }
    if let Some(table) = table {
        return Format::Table(table.separator);
    }
    if is_spreadsheet || wants_columns {
        // A sheet of one column still has its quoting, and perhaps a header or an empty last cell.
        let trailing = splits.iter().find(|split| split.rows.iter().all(|row| row.cells.len() > 1));
        if let Some(split) =
            trailing.or_else(|| splits.iter().find(|split| split.separator == Separator::TAB))
        {
            return Format::Table(split.separator);
        }
    }
    let lines: Vec<Line> =
        plain::lines(text).filter(|line| !line.ends_in_colon()).take(2).collect();
    if matches!(lines[..], [only] if only.is_run_of_words()) {
        return Format::Run;
    }
    if let Some(split) = splits.iter().find(|split| split.divided_rows() * 2 > split.rows.len()) {
        let name = Format::Table(split.separator).name();
        found.report.doubt = Some(format!(
            "Each line was read as one phrase; if they hold hints, use --format {name}."
        ));
    }
    Format::Lines
}

/// The first rows of a text as one separator would cut them.
struct Split {
    separator: Separator,
    rows: Vec<Row>,
}

impl Split {
    fn new(text: &str, separator: Separator) -> Split {
        let rows = rows::rows(text, separator).take(SAMPLE_ROWS).filter(|row| !row.is_heading());
        Split { separator, rows: rows.collect() }
    }

    fn has_header(&self, options: &ReadOptions) -> bool {
        let header = Header::find(&self.rows, options);
        // "word, term, answer" alone is a run of words, and "Hint: think hard" is no header.
        header.is_some_and(|header| {
            self.rows[header.row].is_divided() && (self.rows.len() > 1 || header.names_both())
        })
    }

    fn divided_rows(&self) -> usize {
        self.rows.iter().filter(|row| row.is_divided()).count()
    }

    /// `expected` when the file's name or the options already say that it is a table.
    fn is_table(&self, expected: bool) -> bool {
        let body = &self.rows[rows::title_length(&self.rows)..];
        let divided = body.iter().filter(|row| row.is_divided()).count();
        let needed = match self.separator {
            Separator::TAB => 1,
            _ if expected => body.len().div_ceil(2),
            Separator::Dash | Separator::Colon => body.len().div_ceil(2),
            // These are punctuation too, unless every line has one.
            Separator::Cells(_) => {
                body.iter().filter(|row| row.cells.len() == 1).count() * body.len() + 1
            }
        };
        divided >= needed.max(1)
    }

    /// Lowest for the separator that comes first in the lines: a later one is part of the hint.
    fn rank(&self) -> usize {
        let first_cell = |row: &Row| row.filled().next().map_or(0, str::len);
        let length: usize = self.rows.iter().map(first_cell).sum();
        if self.separator == Separator::TAB { 0 } else { length * 100 / self.rows.len().max(1) }
    }

    fn is_run(&self) -> bool {
        let words = |row: &Row| row.filled().filter(|cell| !rows::is_number(cell)).count();
        let body = &self.rows[rows::title_length(&self.rows)..];
        let cells: Vec<&str> = body.iter().flat_map(Row::filled).collect();
        let phrases = cells.iter().filter(|cell| cell.contains(' ')).count();
        let long_rows = body.iter().filter(|row| words(row) >= 3).count();
        match (self.separator, body) {
            (Separator::COMMA | Separator::SEMICOLON, [only]) => words(only) >= 3,
            (Separator::TAB, [only]) => words(only) >= 3 && phrases == 0,
            (Separator::COMMA, _) => {
                long_rows > 0
                    && long_rows * 2 >= body.len()
                    && phrases * 5 <= cells.len()
                    && phrases < body.len()
            }
            _ => false,
        }
    }

    fn could_be_columns(&self) -> bool {
        self.rows.len() > 3 && self.rows.iter().all(|row| row.cells.len() == 3)
    }
}
