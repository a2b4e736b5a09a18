//! Finds a table's header, and the columns that it names.

use banana_core::words::{Column, ReadOptions};

use crate::clutter::worksheet;
use crate::column_names::{category, is_column_name, is_language, named, tidy};
use crate::structure::Row;
use crate::titles::is_column_heading;

/// A header is looked for this far down, under titles and export details.
const MAX_TITLE_ROWS: usize = 10;

/// Whether the first row is only `English`, above words that are not languages too.
pub fn is_under_language(rows: &[Row]) -> bool {
    matches!(rows, [first, _, ..] if !first.is_divided() && first.cell(0).len() > 2 && !languages(first).is_empty())
        && rows[1..].iter().all(|row| languages(row).is_empty())
}

/// Returns the places of the cells that name languages. A code counts only beside another: `no` heads numbers.
fn languages(row: &Row) -> Vec<usize> {
    let has_english = row.filled().any(|cell| cell.eq_ignore_ascii_case("en"));
    let counts = |&at: &usize| is_language(row.cell(at)) && (row.cell(at).len() > 2 || has_english);
    (0..row.width()).filter(counts).collect()
}

pub struct Header {
    /// It is the header's index among the rows.
    pub row: usize,
    pub word: Option<usize>,
    pub hint: Option<usize>,
}

impl Header {
    pub fn find(rows: &[Row], options: &ReadOptions) -> Option<Header> {
        let candidates = || {
            rows.iter().take(MAX_TITLE_ROWS).enumerate().map(|(index, row)| {
                let (word, hint) = named(row.cells(), options);
                Header { row: index, word, hint }
            })
        };
        let is_chosen = |column: &Option<Column>| matches!(column, Some(Column::Name(_)));
        let is_certain = |header: &Header| {
            let by_user = (is_chosen(&options.word_column) && header.word.is_some())
                || (is_chosen(&options.hint_column) && header.hint.is_some());
            by_user || header.names_both()
        };
        let certain = candidates()
            .find(is_certain)
            .filter(|header| !header.is_among_words(rows) || is_chosen(&options.word_column));
        // A single column's header may be under a title too.
        let is_alone = |row: &Row| {
            row.after_gap && row.cell(0).starts_with("Word") && is_column_name(row.cell(0))
        };
        let top = rows.iter().position(|row| row.is_divided());
        let top = top.or_else(|| rows.iter().take(MAX_TITLE_ROWS).position(is_alone)).unwrap_or(0);
        let header = certain.or_else(|| {
            candidates().nth(top).filter(|header| {
                (header.stands_on_one_name(&rows[top]) && !header.is_among_words(rows))
                    || header.names_languages(rows)
                    || Header::is_marked(&rows[top])
                    || Header::names_category(&rows[top..])
                    || Header::is_over_blanks(&rows[top..])
            })
        })?;
        let mut languages = languages(&rows[header.row]).into_iter();
        let mut next_but = |taken, chosen: &Option<Column>| {
            languages.find(|&at| Some(at) != taken && !is_chosen(chosen))
        };
        let word = header.word.or_else(|| next_but(header.hint, &options.word_column));
        let hint = header.hint.or_else(|| next_but(word, &options.hint_column));
        Some(Header { word, hint, ..header })
    }

    /// Markdown puts a rule under a header, though some people put it under the first entry.
    pub fn is_marked(row: &Row) -> bool {
        row.is_above_rule && row.filled().all(is_column_heading)
    }

    /// `Look, Say, Cover, Write` heads columns that a child is to fill.
    fn is_over_blanks(rows: &[Row]) -> bool {
        let is_bare = |row: &Row| row.filled().filter(|cell| worksheet::is_text(cell)).count() < 2;
        matches!(rows, [row, _, _, ..] if row.filled().count() > 2
            && row.filled().all(|cell| !cell.starts_with(char::is_lowercase))
            && row.cut_at == Some('\t')
            && rows[1..].iter().all(is_bare))
    }

    /// Its other headings may be in any language.
    fn names_category(rows: &[Row]) -> bool {
        matches!(rows, [row, next, ..] if category(row.filled().skip(2)).is_some()
            && row.filled().all(is_column_heading)
            && !next.filled().all(is_column_heading))
    }

    /// Whether it is a header such as "English, Spanish". If the next row names languages too, they are the words.
    fn names_languages(&self, rows: &[Row]) -> bool {
        let named = languages(&rows[self.row]).len();
        let is_header =
            |row: &Row| row.filled().count() == named || row.filled().all(is_column_heading);
        named + usize::from(self.word.or(self.hint).is_some()) >= 2
            && is_header(&rows[self.row])
            && rows.get(self.row + 1).is_some_and(|next| languages(next).is_empty())
    }

    /// One known name makes a header only if the rest looks the part: "Term, Level" and
    /// "id, word" do, while "term, semester" and "Answer, A reply" are entries.
    fn stands_on_one_name(&self, row: &Row) -> bool {
        let Some(name) =
            self.word.or(self.hint.filter(|_| row.is_divided())).map(|at| row.cell(at))
        else {
            return false;
        };
        let is_pair = row.filled().count() == 2;
        let longest = row.filled().map(|cell| cell.split(' ').count()).max().unwrap_or(0);
        let looks_like_a_title = name.starts_with(char::is_uppercase) || name.starts_with("word");
        if is_pair { longest == 1 && looks_like_a_title } else { longest <= 3 }
    }

    /// `answer, question, island` begins a run of words, where `word,part,meaning` heads a table.
    pub fn could_be_words(&self, rows: &[Row]) -> bool {
        let row = &rows[self.row];
        let has_capital = |row: &Row| row.filled().any(|cell| cell.starts_with(char::is_uppercase));
        let stands_out = row.filled().all(|cell| cell.starts_with(char::is_uppercase))
            && !rows[self.row + 1..].iter().any(has_capital);
        let is_known = |cell: &&str| {
            is_column_name(cell) || is_language(cell) || category([*cell].into_iter()).is_some()
        };
        let says_word = row.filled().any(|cell| tidy(cell).starts_with("word"));
        let is_mostly_known = row.filled().filter(is_known).count() * 2 >= row.filled().count();
        let is_spaced = row.is_spaced(1);
        !Header::is_over_blanks(&rows[self.row..])
            && (!stands_out || rows.len() == 1)
            && (!is_mostly_known || (is_spaced && !says_word))
    }

    pub fn names_both(&self) -> bool {
        self.word.is_some() && self.hint.is_some()
    }

    /// "front, back" half-way down a list of opposites, or "word" in a run of words, is no header.
    fn is_among_words(&self, rows: &[Row]) -> bool {
        let is_plain = |row: &Row| {
            row.is_divided() && row.filled().all(|cell| cell.chars().all(char::is_lowercase))
        };
        let is_weak = !self.names_both() && rows[self.row].filled().count() > 2;
        (self.row > 0 || is_weak) && rows.iter().take(self.row + 2).all(is_plain)
    }
}
