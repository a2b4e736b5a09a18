//! A word on a line of its own, with sentences about it on the lines below.

use banana_core::words::SkipReason;

use super::plain::{self, Line};
use crate::prose::{is_sentence, word_count};
use crate::structure::{Role, Rows, SAMPLE_ROWS};
use crate::titles;

pub fn is_blocks(text: &str) -> bool {
    let lines: Vec<Line> =
        plain::lines(text).filter(|line| !is_heading(line)).take(SAMPLE_ROWS).collect();
    if lines.iter().filter(|line| dictated(line.text).is_some()).count() * 3 > lines.len() {
        return true;
    }
    let words = || lines.windows(2).filter(|pair| !is_sentence(pair[0].text));
    let explained =
        words().filter(|pair| is_word(pair[0].text) && is_sentence(pair[1].text)).count();
    // One block may have no sentence, since it may be a title.
    explained >= 2
        && explained + usize::from(explained > 2) >= words().count()
        && !is_sentence(lines[0].text)
}

/// Where the lines take turns, a short hint is not taken for a word.
pub fn read(text: &str, rows: &mut Rows) {
    let has_sentences = is_blocks(text);
    let mut lines = plain::lines(text).peekable();
    while let Some(line) = lines.next() {
        if is_heading(&line) {
            rows.push(line.number, Role::Heading, &[line.text]);
        } else if let Some(word) = dictated(line.text) {
            let hint = lines.next_if(|next| dictated(next.text).is_none());
            // The script gives the word again after its sentence.
            lines.next_if(|next| dictated(next.text) == Some(word));
            rows.push(line.number, Role::Entry, &[word, hint.map_or("", |hint| hint.text)]);
        } else if has_sentences && is_sentence(line.text) {
            rows.push(line.number, Role::LeftOut(SkipReason::Example), &[line.text]);
        } else {
            let hint = lines.next_if(|next| !has_sentences || is_sentence(next.text));
            rows.push(line.number, Role::Entry, &[line.text, hint.map_or("", |hint| hint.text)]);
        }
    }
}

fn is_heading(line: &Line) -> bool {
    let is_title = titles::is_numbered(line.text) || titles::is_title(line.text);
    line.ends_in_colon() || (is_title && !is_sentence(line.text))
}

/// A test's script says `Spelling 1: The word is bridge.`
fn dictated(line: &str) -> Option<&str> {
    line.split_once("The word is ")?.1.strip_suffix('.')
}

/// A line with a separator is a table's row, and so is not a word on its own.
fn is_word(line: &str) -> bool {
    word_count(line) <= 2 && !line.contains([',', ';', '|', ':', '='])
}
