//! What a worksheet has besides its words: a title, a place for the name, and lines to write on.

use super::surroundings;
use crate::prose::{is_number, is_sentence};
use crate::structure::Rows;

const BLANK: [&str; 3] = ["___", "....", "……"];
const LABELS: &str = "name my student pupil date class score mark teacher parent signature nombre \
    fecha clase nom prénom classe datum klasse naam";
/// The blanks for name and date are among these first lines, with any title above them.
const TOP_LINES: usize = 6;

pub fn without_form(text: String, aside: &mut Rows) -> String {
    let filled = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let Some((form, _)) = filled.take(TOP_LINES).find(|(_, line)| is_form(line)) else {
        return text;
    };
    let is_instruction = |line: &str| {
        is_sentence(line)
            && !line.contains(['\t', '-', '–', ':', '='])
            && line.starts_with(char::is_uppercase)
    };
    let instructions = text.lines().filter(|line| is_instruction(line)).count();
    let are_few = instructions * 4 < text.lines().filter(|line| !line.trim().is_empty()).count();
    surroundings::set_aside(&text, aside, |number, line| {
        let is_aside = (number < form && !line.starts_with('#'))
            || is_form(line)
            || (are_few && is_instruction(line));
        is_aside.then(|| surroundings::role_of(line))
    })
}

/// `Name: ____  Date: ____` is a form, but the spelling word `name ____` is not, and nor is `Date: A
/// sweet ___`.
fn is_form(line: &str) -> bool {
    let has_blank = BLANK.iter().any(|blank| line.contains(blank)) || line.matches(':').count() > 1;
    let mut words = line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    has_blank
        && line.trim_start().starts_with(char::is_uppercase)
        && words.all(|word| LABELS.split(' ').any(|label| label == word.to_lowercase()))
}

/// The text before the lines that a child is to write on.
pub fn without_blanks(text: &str) -> &str {
    if !text.ends_with(|c: char| !c.is_alphabetic()) {
        return text;
    }
    match BLANK.iter().filter_map(|blank| text.find(blank)).min() {
        Some(start) if start > 0 && !text[start..].contains(char::is_alphabetic) => {
            text[..start].trim_end()
        }
        _ => text,
    }
}

pub fn is_blank(cell: &str) -> bool {
    BLANK.iter().any(|blank| cell.starts_with(blank)) && !cell.contains(char::is_alphanumeric)
}

/// A number, or a line to write on, is not.
pub fn is_text(cell: &str) -> bool {
    !cell.is_empty() && !is_number(cell) && !is_blank(cell)
}
