//! A word on a line of its own, with sentences about it on the lines below.

use banana_core::words::SkipReason;

use super::plain::{self, Line};
use crate::guessing::prose::{is_sentence, word_count};
use crate::structure::{Role, Rows, SAMPLE_ROWS};

pub fn is_blocks(text: &str) -> bool {
    let lines: Vec<Line> =
        plain::lines(text).filter(|line| !line.ends_in_colon()).take(SAMPLE_ROWS).collect();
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
        if line.ends_in_colon() {
            rows.push(line.number, Role::Heading, &[line.text]);
        } else if has_sentences && is_sentence(line.text) {
            rows.push(line.number, Role::LeftOut(SkipReason::Example), &[line.text]);
        } else {
            let hint = lines.next_if(|next| !has_sentences || is_sentence(next.text));
            rows.push(line.number, Role::Entry, &[line.text, hint.map_or("", |hint| hint.text)]);
        }
    }
}

/// A line with a separator is a table's row, and so is not a word on its own.
fn is_word(line: &str) -> bool {
    word_count(line) <= 2 && !line.contains([',', ';', '|', ':', '='])
}
