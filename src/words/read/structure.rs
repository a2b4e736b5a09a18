//! The plain structure that workbooks, documents and Markdown are all turned into: lines, each of a
//! kind, with tabs between a row's cells. Which of them can hold words is decided here, once.

use super::collect::Collector;
use super::guessing::prose::word_count;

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
    /// In a text box, which floats over the page.
    Boxed,
}

/// Sets aside the headings, and whatever only stands around the words. `kinds` has one for each line.
pub fn without_surroundings(text: &str, kinds: &[Kind], found: &mut Collector) -> String {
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
    found.set_aside(text, |number, line| {
        let is_aside = match kinds.get(number - 1) {
            _ if line.starts_with('#') => false,
            Some(Kind::Heading) => true,
            Some(Kind::Paragraph) => is_a_table || (is_a_list && word_count(line) > 3),
            Some(Kind::Wrapped) => is_a_table || note_goes_on,
            Some(Kind::Boxed) => !is_in_boxes,
            Some(Kind::Listed | Kind::Row) | None => false,
        };
        note_goes_on = is_aside && word_count(line) > 3 && !line.ends_with([':', '.', '!', '?']);
        is_aside
    })
}
