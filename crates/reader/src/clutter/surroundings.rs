//! Sets aside what only stands around the words of a workbook, a document or Markdown, all of which
//! say what kind each line is.

use banana_core::words::SkipReason;

use crate::prose::{is_run_of_words, is_sentence, word_count};
use crate::structure::{Role, Rows};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Paragraph,
    /// A further line of the paragraph above.
    Wrapped,
    Heading,
    /// A paragraph that the program numbers or gives a bullet.
    Listed,
    Row,
    /// The line is in a text box, which floats over the page.
    Boxed,
}

/// `kinds` has one for each line.
pub fn without(text: &str, kinds: &[Kind], aside: &mut Rows) -> String {
    let count = |wanted| {
        let filled = |line: &str| !line.trim().is_empty() && !line.starts_with('#');
        text.lines().zip(kinds).filter(|&(line, &kind)| kind == wanted && filled(line)).count()
    };
    let [paragraphs, listed, rows, boxed] =
        [Kind::Paragraph, Kind::Listed, Kind::Row, Kind::Boxed].map(count);
    let is_a_table = rows > paragraphs + listed;
    let is_a_list = listed >= 2 * paragraphs;
    let is_in_boxes = boxed > paragraphs + listed + rows;
    let mut note_goes_on = false;
    set_aside(text, aside, |number, line| {
        let role = match kinds.get(number - 1)? {
            _ if line.starts_with('#') => None,
            Kind::Heading => Some(Role::Heading),
            Kind::Wrapped if note_goes_on => Some(Role::LeftOut(SkipReason::Note)),
            Kind::Paragraph | Kind::Wrapped if is_run_of_words(line) => None,
            Kind::Paragraph if is_a_list && word_count(line) > 3 => Some(role_of(line)),
            Kind::Paragraph | Kind::Wrapped if is_a_table => Some(role_of(line)),
            Kind::Boxed if !is_in_boxes => Some(role_of(line)),
            _ => None,
        };
        note_goes_on =
            role.is_some() && word_count(line) > 3 && !line.ends_with([':', '.', '!', '?']);
        role
    })
}

/// `line` is known to be no entry.
pub fn role_of(line: &str) -> Role {
    if is_sentence(line) { Role::LeftOut(SkipReason::Note) } else { Role::Heading }
}

/// Moves each line that is given a role to `aside`. Emptying it keeps the others' numbers.
pub fn set_aside(
    text: &str,
    aside: &mut Rows,
    mut role_of: impl FnMut(usize, &str) -> Option<Role>,
) -> String {
    let mut kept = String::with_capacity(text.len());
    for (number, line) in (1..).zip(text.lines()) {
        match (!line.trim().is_empty()).then(|| role_of(number, line)).flatten() {
            Some(role) => aside.push(number, role, &[line]),
            None => kept += line,
        }
        kept.push('\n');
    }
    kept
}
