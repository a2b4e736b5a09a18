//! What a worksheet has besides its words: a title, a place for the name, and lines to write on.

use super::collect::Collector;
use super::prose::{is_sentence, word_count};

const BLANK: [&str; 3] = ["___", "....", "……"];
const LABELS: [&str; 20] = [
    "name",
    "my",
    "student",
    "pupil",
    "date",
    "class",
    "score",
    "mark",
    "teacher",
    "parent",
    "signature",
    "nombre",
    "fecha",
    "clase",
    "nom",
    "prénom",
    "classe",
    "datum",
    "klasse",
    "naam",
];
const TITLE_WORDS: [&str; 19] = [
    "week",
    "unit",
    "lesson",
    "chapter",
    "list",
    "spelling",
    "spellings",
    "words",
    "vocabulary",
    "vocab",
    "grade",
    "semana",
    "unidad",
    "lección",
    "semaine",
    "leçon",
    "woche",
    "lektion",
    "lernwörter",
];
/// The blanks for name and date are among these first lines, with any title above them.
const TOP_LINES: usize = 6;

pub fn without_form(text: String, found: &mut Collector) -> String {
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
    found.set_aside(&text, |number, line| {
        (number < form && !line.starts_with('#'))
            || is_form(line)
            || (are_few && is_instruction(line))
    })
}

/// `Name: ____  Date: ____`, but not the spelling word `name ____`, nor `Date: A sweet ___`.
fn is_form(line: &str) -> bool {
    let has_blank = BLANK.iter().any(|blank| line.contains(blank)) || line.matches(':').count() > 1;
    let mut words = line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    has_blank
        && line.trim_start().starts_with(char::is_uppercase)
        && words.all(|word| LABELS.contains(&word.to_lowercase().as_str()))
}

/// The text before the lines that a child is to write on.
pub fn without_blanks(text: &str) -> &str {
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

/// `Week 12` or `Unit 3 spellings`, but not `Apollo 11`.
pub fn is_numbered_title(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit()) && is_title(text)
}

pub fn is_title(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic());
    text.starts_with(char::is_uppercase)
        && (2..=8).contains(&word_count(text))
        && words.any(|word| TITLE_WORDS.contains(&word.to_lowercase().as_str()))
}
