//! Tells a list's format from its content. Its name only breaks ties.

use banana_core::words::reading::Separator;
use banana_core::words::{Doubt, Format, OR, Problem, ReadOptions, SAY};

use super::split::Split;
use crate::formats::plain::{self, Line};
use crate::formats::{anki, blocks, delimited, json, quizlet, suffix, symbol};

/// The format of a text that says what it is.
pub fn self_evident(text: &str, name: &str) -> Result<Option<Format>, Problem> {
    if text.trim_start().starts_with('<') {
        let opening = text.chars().take(100).collect::<String>().to_lowercase();
        if text.contains("<kvtml") {
            return Ok(Some(Format::Kvtml));
        } else if opening.contains("html") {
            return Err(Problem::NotAList("web-page".into()));
        } else if opening.contains("<svg") {
            return Err(Problem::NotAList("picture".into()));
        } else if opening.contains("<?xml") || opening.contains("<!doctype") {
            return Err(Problem::NotAList("xml".into()));
        }
    }
    Ok(if json::is_json(text, Format::of_extension(name) == Some(Format::Json)) {
        Some(Format::Json)
    } else if anki::is_export(text) {
        Some(Format::Anki)
    } else {
        delimited::declared_separator(text).map(Format::Table)
    })
}

pub struct Guess {
    pub format: Format,
    /// The doubt comes with the other format that is likely.
    pub doubt: Option<(Doubt, Format)>,
}

impl From<Format> for Guess {
    fn from(format: Format) -> Guess {
        Guess { format, doubt: None }
    }
}

pub fn likeliest(text: &str, name: &str, options: &ReadOptions) -> Guess {
    let text = delimited::head(text);
    let mut separators = Separator::ALL.to_vec();
    // Such a bar belongs to its word.
    separators.retain(|&each| each != Separator::PIPE || !text.contains(&[OR, SAY].concat()));
    let cut =
        Vec::from_iter(separators.into_iter().map(|each| (each, delimited::sample(text, each))));
    let splits = Vec::from_iter(cut.iter().map(|(separator, rows)| Split::new(*separator, rows)));
    let is_headed = |split: &&Split| split.has_parts_across() || split.has_header(options);
    if let Some(split) = splits.iter().find(is_headed) {
        return Format::Table(split.separator).into();
    }
    let is_spreadsheet = matches!(Format::of_extension(name), Some(Format::Table(_)));
    let wants_columns = options.names_columns();
    if !wants_columns && let Some(guess) = of_own_shape(text) {
        return guess;
    }
    if !wants_columns && splits.iter().any(Split::is_labelled_runs) {
        return Format::Run.into();
    }
    let tables = splits.iter().filter(|split| split.is_table(is_spreadsheet || wants_columns));
    let table = tables.min_by_key(|split| split.rank());
    let is_in_the_hints = |rank: usize, table: &Split| table.is_punctuated() && rank < table.rank();
    if let Some((symbol, rank)) = shared_symbol(text)
        && table.is_none_or(|table| is_in_the_hints(rank, table))
    {
        return Format::Table(symbol).into();
    }

    let mut runs = splits.iter().filter(|split| !wants_columns && split.is_run());
    if let Some(run) = runs.find(|run| table.is_none_or(|table| run.rank() <= table.rank())) {
        let doubt = run.could_be_columns().then_some((Doubt::Rows, Format::Table(run.separator)));
        return Guess { format: Format::Run, doubt };
    }
    if let Some(table) = table {
        let doubt = table.doubt_as_table().filter(|_| !wants_columns);
        return Guess { format: Format::Table(table.separator), doubt };
    }
    if is_spreadsheet || wants_columns {
        // A sheet of one column still has its quoting, and perhaps a header or an empty last cell.
        let trailing = splits.iter().find(|split| split.is_in_every_row());
        return Format::Table(trailing.map_or(Separator::TAB, |split| split.separator)).into();
    }
    let lines: Vec<Line> =
        plain::lines(text).filter(|line| !line.ends_in_colon()).take(2).collect();
    if matches!(lines[..], [only] if only.is_run_of_words()) {
        return Format::Run.into();
    }
    let rival = splits.iter().find(|split| split.could_be_hints());
    let rival = rival.map(|split| Format::Table(split.separator));
    Guess { format: Format::Lines, doubt: rival.map(|rival| (Doubt::Hints(rival), rival)) }
}

/// The formats that would pass for a table or for plain lines.
fn of_own_shape(text: &str) -> Option<Guess> {
    if let Some(extra) = suffix::shared_extra(text) {
        Some(Format::Trimmed(extra).into())
    } else if quizlet::has_wrapped_hints(text) {
        let rival = Format::Table(quizlet::separator(text));
        Some(Guess { format: Format::Quizlet, doubt: Some((Doubt::Wrapped(rival), rival)) })
    } else {
        (!text.contains('\t') && blocks::is_blocks(text)).then_some(Format::Blocks.into())
    }
}

/// Returns the symbol with its rank.
fn shared_symbol(text: &str) -> Option<(Separator, usize)> {
    let is_used =
        |&sign: &char| if sign == ' ' { text.contains("  ") } else { text.contains(sign) };
    symbol::SIGNS.into_iter().filter(is_used).map(Separator::Symbol).find_map(|separator| {
        let rows = delimited::sample(text, separator);
        let split = Split::new(separator, &rows);
        split.is_table(false).then(|| (separator, split.rank()))
    })
}
