//! Tells a list's format from its content. Its name only breaks ties.

use super::collect::Collector;
use super::format::{Format, Separator};
use super::options::ReadOptions;
use super::plain::{self, Line};
use super::split::Split;
use super::{anki, blocks, json, quizlet, rows, suffix, symbol};
use crate::words::doubt::Doubt;
use crate::words::problem::Problem;

/// The format of a text that says what it is.
pub fn self_evident(text: &str, name: &str) -> Result<Option<Format>, Problem> {
    if text.trim_start().starts_with('<') {
        let opening = text.chars().take(100).collect::<String>().to_lowercase();
        if text.contains("<kvtml") {
            return Ok(Some(Format::Kvtml));
        } else if opening.contains("html") {
            return Err(Problem::NotAList("web-page"));
        } else if opening.contains("<svg") {
            return Err(Problem::NotAList("picture"));
        } else if opening.contains("<?xml") || opening.contains("<!doctype") {
            return Err(Problem::NotAList("xml"));
        }
    }
    Ok(if json::is_json(text, Format::of_extension(name) == Some(Format::Json)) {
        Some(Format::Json)
    } else if anki::is_export(text) {
        Some(Format::Anki)
    } else {
        rows::declared_separator(text).map(Format::Table)
    })
}

pub fn likeliest(text: &str, name: &str, options: &ReadOptions, found: &mut Collector) -> Format {
    let text = rows::head(text);
    let splits = Separator::ALL.map(|separator| Split::new(text, separator));
    if let Some(split) = splits.iter().find(|split| split.has_header(options)) {
        return Format::Table(split.separator);
    }
    let is_spreadsheet = matches!(Format::of_extension(name), Some(Format::Table(_)));
    let wants_columns = options.word_column.is_some() || options.hint_column.is_some();
    if !wants_columns && let Some(format) = of_own_shape(text, found) {
        return format;
    }
    let tables = splits.iter().filter(|split| split.is_table(is_spreadsheet || wants_columns));
    let table = tables.min_by_key(|split| split.rank());
    let is_in_the_hints =
        |symbol: &Split, table: &Split| table.is_punctuated() && symbol.rank() < table.rank();
    if let Some(symbol) = shared_symbol(text)
        .filter(|symbol| table.is_none_or(|table| is_in_the_hints(symbol, table)))
    {
        return Format::Table(symbol.separator);
    }

    let mut runs = splits.iter().filter(|split| !wants_columns && split.is_run());
    if let Some(run) = runs.find(|run| table.is_none_or(|table| run.rank() <= table.rank())) {
        if run.could_be_columns() {
            found.doubt(Doubt::Rows);
        }
        return Format::Run;
    }
    if let Some(table) = table {
        if let Some(doubt) = table.doubt_as_table().filter(|_| !wants_columns) {
            found.doubt(doubt);
        }
        return Format::Table(table.separator);
    }
    if is_spreadsheet || wants_columns {
        // A sheet of one column still has its quoting, and perhaps a header or an empty last cell.
        let trailing = splits.iter().find(|split| split.is_in_every_row());
        return Format::Table(trailing.map_or(Separator::TAB, |split| split.separator));
    }
    let lines: Vec<Line> =
        plain::lines(text).filter(|line| !line.ends_in_colon()).take(2).collect();
    if matches!(lines[..], [only] if only.is_run_of_words()) {
        return Format::Run;
    }
    if let Some(split) = splits.iter().find(|split| split.could_be_hints()) {
        found.doubt(Doubt::Hints(Format::Table(split.separator).name()));
    }
    Format::Lines
}

/// The formats that would pass for a table or for plain lines.
fn of_own_shape(text: &str, found: &mut Collector) -> Option<Format> {
    if let Some(extra) = suffix::shared_extra(text) {
        Some(Format::Trimmed(extra))
    } else if quizlet::has_wrapped_hints(text) {
        found.doubt(Doubt::Wrapped(Format::Table(quizlet::separator(text)).name()));
        Some(Format::Quizlet)
    } else {
        (!text.contains('\t') && blocks::is_blocks(text)).then_some(Format::Blocks)
    }
}

fn shared_symbol(text: &str) -> Option<Split> {
    let is_used =
        |&sign: &char| if sign == ' ' { text.contains("  ") } else { text.contains(sign) };
    let mut splits = symbol::SIGNS
        .into_iter()
        .filter(is_used)
        .map(|sign| Split::new(text, Separator::Symbol(sign)));
    splits.find(|split| split.is_table(false))
}
