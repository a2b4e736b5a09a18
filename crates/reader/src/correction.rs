//! What a person says of one cell by pointing at it, carried over to whatever is like it.

use crate::clutter::worksheet::is_text;
use crate::layout::LaidOutSheet;
use crate::prose::{self, word_count};
use crate::structure::{Mark, Role, Row, Rows, SAMPLE_ROWS};

/// A cell is cut at whichever of these comes first in it, or else at its spaces.
const SIGNS: [&str; 9] = ["\t", " - ", " – ", ": ", "=", ";", ",", "|", "  "];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    Word,
    Hint,
    Heading,
    Rule,
    LeaveOut,
    Cut,
    /// It joins a cell to the next.
    Join,
}

impl Pen {
    pub const ALL: [Pen; 7] =
        [Pen::Word, Pen::Hint, Pen::Heading, Pen::Rule, Pen::LeaveOut, Pen::Cut, Pen::Join];
}

/// Its places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Correction {
    pub sheet: usize,
    pub row: usize,
    pub column: usize,
    pub pen: Pen,
}

/// A cell stands for its column if it looks like the rest of that, and otherwise for all that look
/// as it does.
enum Likeness {
    Column(usize),
    /// It is the top row, which heads a list in each column.
    Top,
    Look(Look),
    /// It takes every second line, counting from this one.
    Turns(usize),
    /// It has the letters that the cells share, whatever their numbers.
    Letters(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Look {
    has_capital: bool,
    has_digit: bool,
    /// It is 3 for three words or more.
    words: usize,
}

impl Look {
    fn of(cell: &str) -> Look {
        Look {
            has_capital: cell.starts_with(char::is_uppercase),
            has_digit: cell.contains(|c: char| c.is_ascii_digit()),
            words: word_count(cell).min(3),
        }
    }
}

fn letters(cell: &str) -> String {
    cell.replace(|c: char| !c.is_alphabetic(), "")
}

/// A column of headings has gaps or repeats, or has whole runs of words beside it.
fn is_top(rows: &Rows, row: Row, column: usize) -> bool {
    let mut worded = rows.iter().filter(|row| row.has_words());
    worded.next().is_some_and(|first| first.index == row.index)
        && worded.next().is_some_and(|next| ![row.cell(column), ""].contains(&next.cell(column)))
        && !row.filled().any(prose::is_run_of_words)
}

fn head_columns(rows: &Rows) {
    let worded = rows.iter().filter(|row| row.has_words());
    for (place, row) in worded.enumerate() {
        for column in row.columns().filter(|&column| is_text(row.cell(column))) {
            row.set(column, if place == 0 { Mark::Heading } else { Mark::Word });
        }
    }
}

impl Likeness {
    fn of(rows: &Rows, row: Row, column: usize, pen: Pen) -> Likeness {
        let (look, mark) = (Look::of(row.cell(column)), row.mark(column));
        let fellows = || rows.iter().filter(|row| row.mark(column) == mark).take(SAMPLE_ROWS);
        let is_alike = |row: &Row| {
            let own = Look::of(row.cell(column));
            (own.has_capital, own.has_digit, own.words > 2)
                == (look.has_capital, look.has_digit, look.words > 2)
        };
        let is_usual = fellows().filter(is_alike).count() * 2 > fellows().count();
        match (row.words().next(), row.is_divided()) {
            _ if matches!(pen, Pen::Cut | Pen::Join) => Likeness::Column(column),
            (None, false) if row.role == Role::Text && pen == Pen::Word => Likeness::Column(column),
            (None, _) if pen == Pen::LeaveOut && !row.heads_columns() => Likeness::Look(look),
            (None, _) if pen == Pen::LeaveOut => Likeness::Column(column),
            (None, _) => Likeness::Look(look),
            (_, true) if pen == Pen::Heading && is_top(rows, row, column) => Likeness::Top,
            (_, true) if pen == Pen::LeaveOut && row.words().eq([column]) => {
                Likeness::Letters(letters(row.cell(column)))
            }
            (_, false) if pen == Pen::Hint => Likeness::Turns(row.index),
            _ if mark.is_word() && !is_usual => Likeness::Look(look),
            (_, true) => Likeness::Column(column),
            (_, false) => Likeness::Letters(letters(row.cell(column))),
        }
    }

    fn covers(&self, row: Row, column: usize) -> bool {
        let cell = row.cell(column);
        match self {
            // The hints are one column, wherever a sheet has them.
            Likeness::Column(own) => column == *own || row.mark(column) == Mark::Hint,
            Likeness::Top => false,
            Likeness::Look(look) => Look::of(cell) == *look,
            Likeness::Turns(index) => row.index % 2 == index % 2,
            Likeness::Letters(own) => letters(cell) == *own,
        }
    }
}

/// What she has pointed at `earlier` stays as she has marked it.
pub fn apply(sheets: &mut [LaidOutSheet], correction: Correction, earlier: &[Correction]) {
    let Correction { sheet, row, column, pen } = correction;
    let Some(rows) = sheets.get(sheet).map(|sheet| &sheet.parsed.marked.rows) else { return };
    let Some(row) = rows.get(row).filter(|row| column < row.width()) else { return };
    let (likeness, was, role) = (Likeness::of(rows, row, column, pen), row.mark(column), row.role);
    let is_worded = row.has_words();
    let sign =
        SIGNS.into_iter().filter_map(|sign| Some((row.cell(column).find(sign)?, sign))).min();
    let sign = sign.map_or(" ", |(_, sign)| sign);
    let is_like = |row: Row, at: usize| {
        let is_same = row.mark(at) == was || (row.mark(at).is_word() && was.is_word());
        is_same && row.role == role && row.has_words() == is_worded && likeness.covers(row, at)
    };
    let is_kept = |at: usize| earlier.iter().any(|own| own.column == at && own.pen == pen);
    for (place, own) in sheets.iter_mut().enumerate() {
        let marked = &mut own.parsed.marked;
        // A sheet that was left out stays so until she points at it.
        if place != sheet && (!is_worded && pen == Pen::Word || !marked.has_words()) {
            continue;
        }
        let rows = &mut marked.rows;
        let has_lists = rows.iter().take(SAMPLE_ROWS).any(Row::heads_columns);
        let mark = match pen {
            Pen::Cut | Pen::Join => {
                *rows = recut(rows, pen, sign, is_like);
                continue;
            }
            Pen::Heading if matches!(likeness, Likeness::Top) => {
                head_columns(rows);
                continue;
            }
            Pen::Word => Mark::Word,
            Pen::Hint => Mark::Hint,
            Pen::Heading => Mark::Heading,
            Pen::Rule => Mark::Rule,
            Pen::LeaveOut => Mark::Unused,
        };
        let is_column = matches!(likeness, Likeness::Column(_));
        for row in rows.iter() {
            let like = Vec::from_iter(row.columns().filter(|&at| is_like(row, at)));
            if is_column && !like.is_empty() {
                make_room(row, &like, [was, mark], has_lists, is_kept);
            }
            // A hint goes with its word.
            if ![Mark::Word, Mark::Hint].contains(&mark)
                && was.is_word()
                && row.words().eq(like.iter().copied())
                && !like.is_empty()
            {
                for at in row.marked(Mark::Hint) {
                    row.set(at, Mark::Unused);
                }
            }
            for at in like {
                let is_run = mark == Mark::Word && prose::is_run_of_words(row.cell(at));
                row.set(at, if is_run { Mark::Words } else { mark });
            }
        }
    }
}

/// A row has one word and one hint, so those that it had give way to the `new`, or change places with it.
fn make_room(
    row: Row,
    new: &[usize],
    change: [Mark; 2],
    has_lists: bool,
    is_kept: impl Fn(usize) -> bool,
) {
    let is_only_word = row.words().count() == 1;
    for at in row.columns().filter(|at| !new.contains(at) && !is_kept(*at)) {
        match (change, row.mark(at)) {
            ([Mark::Hint, Mark::Word], own) if own.is_word() => row.set(at, Mark::Hint),
            ([was, Mark::Hint], Mark::Hint) if was.is_word() && is_only_word => {
                row.set(at, Mark::Word)
            }
            _ if has_lists => {}
            ([_, Mark::Word], own) if own.is_word() => row.set(at, Mark::Unused),
            ([_, Mark::Hint], Mark::Hint) => row.set(at, Mark::Unused),
            _ => {}
        }
    }
}

fn recut(rows: &Rows, pen: Pen, sign: &str, is_like: impl Fn(Row, usize) -> bool) -> Rows {
    let mut new = Rows::default();
    for row in rows.iter() {
        new.begin(*row);
        let mut columns = 0..row.width();
        while let Some(column) = columns.next() {
            let (cell, mark) = (row.untrimmed(column), row.mark(column));
            let pieces = || cell.split(sign).map(str::trim).filter(|piece| !piece.is_empty());
            match cell.trim().split_once(sign) {
                _ if !is_like(row, column) => new.add_marked(cell, mark),
                _ if pen == Pen::Join => {
                    let next =
                        columns.next().map(|next| row.untrimmed(next)).filter(|next| is_text(next));
                    new.add_marked(
                        &[cell].into_iter().chain(next).collect::<Vec<_>>().join(&joint(row)),
                        mark,
                    );
                }
                Some(_) if pieces().count() > 2 && pieces().all(is_small_word) => {
                    pieces().for_each(|piece| new.add_marked(piece, Mark::Word));
                }
                Some((first, rest)) => {
                    new.add_marked(first, mark);
                    new.add_marked(rest, if mark.is_word() { Mark::Hint } else { Mark::Unused });
                }
                None => new.add_marked(cell, mark),
            }
        }
    }
    new
}

fn is_small_word(piece: &str) -> bool {
    piece.chars().all(char::is_lowercase)
}

fn joint(row: Row) -> String {
    match row.cut_at {
        None | Some('\t') => " ".to_owned(),
        Some('-') => " - ".to_owned(),
        Some(':') => ": ".to_owned(),
        Some(sign) => sign.to_string(),
    }
}
