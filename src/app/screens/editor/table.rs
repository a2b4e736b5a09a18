//! What is being edited, which of its rows can be played, and the way back from every change.

use std::ops::Range;
use std::rc::Rc;

use super::import::Import;
use crate::rules::Language;
use crate::store::Row;
use crate::words::{Borrowing, Entry, Loan, Seen, SkipReason, tongue};

#[derive(Default)]
pub struct Table {
    rows: Vec<Row>,
    pub about: About,
    /// For each row, why it is left out. An empty one is neither played nor left out.
    faults: Vec<Option<SkipReason>>,
    pub words: usize,
    pub left_out: usize,
    /// The language that is stated, or else the one that the words seem to be in.
    pub tongue: Option<Language>,
    undo: Vec<Step>,
    redo: Vec<Step>,
    /// The cell whose typing the last step undoes.
    typing: Option<Cell>,
    /// It grows with every change.
    pub revision: usize,
}

/// Everything but the rows.
#[derive(Clone, Default)]
pub struct About {
    pub name: String,
    pub language: Option<Language>,
    pub borrowing: Borrowing,
    pub import: Option<Rc<Import>>,
    /// Whether any of it was typed or removed, and so could not be had again from the file.
    pub is_handmade: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Name,
    /// The row after the last is always there to be typed in.
    Word(usize),
    Hint(usize),
}

impl Cell {
    pub fn row(self) -> Option<usize> {
        match self {
            Cell::Name => None,
            Cell::Word(row) | Cell::Hint(row) => Some(row),
        }
    }
}

/// Some rows to put in the place of others, and what to say of the list then.
struct Step {
    place: Range<usize>,
    rows: Vec<Row>,
    about: About,
}

impl Table {
    pub fn new(rows: Vec<Row>, about: About) -> Table {
        let mut table = Table { rows, about, ..Table::default() };
        table.judge();
        table
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn fault(&self, row: usize) -> Option<SkipReason> {
        *self.faults.get(row)?
    }

    pub fn text(&self, cell: Cell) -> &str {
        match cell {
            Cell::Name => &self.about.name,
            Cell::Word(row) => self.rows.get(row).map_or("", |row| &row.word),
            Cell::Hint(row) => self.rows.get(row).map_or("", |row| &row.hint),
        }
    }

    /// What a row borrows. Its own hint leaves it only a picture to take.
    pub fn loan(&self, row: usize) -> Loan {
        let loan = self.about.borrowing.loan(self.text(Cell::Word(row)), self.tongue);
        Loan { hint: loan.hint.filter(|_| self.text(Cell::Hint(row)).trim().is_empty()), ..loan }
    }

    pub fn is_changed(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Each entry that can be played, with its row.
    pub fn entries(&self) -> impl Iterator<Item = (Entry, &Row)> {
        let sound = self.rows.iter().zip(&self.faults).filter(|(_, fault)| fault.is_none());
        sound.filter_map(|(row, _)| Some((Entry::new(&row.word, &row.hint).ok()?, row)))
    }

    /// All that is typed in a cell at one go is undone at one go.
    pub fn type_in(&mut self, cell: Cell, text: String) {
        if self.text(cell) == text {
            return;
        }
        let goes_on = self.typing == Some(cell);
        match cell {
            Cell::Name => self.change(0..0, Vec::new(), About { name: text, ..self.handmade() }),
            Cell::Word(at) | Cell::Hint(at) => {
                let mut row = self.rows.get(at).cloned().unwrap_or_default();
                if cell == Cell::Word(at) {
                    row.was.get_or_insert(std::mem::replace(&mut row.word, text));
                } else {
                    row.hint = text;
                }
                self.edit(at..self.rows.len().min(at + 1), vec![Row { aside: None, ..row }]);
            }
        }
        if goes_on {
            self.undo.pop();
        }
        self.typing = Some(cell);
    }

    pub fn stop_typing(&mut self) {
        self.typing = None;
    }

    pub fn edit(&mut self, place: Range<usize>, rows: Vec<Row>) {
        self.change(place, rows, self.handmade());
    }

    pub fn change(&mut self, place: Range<usize>, rows: Vec<Row>, about: About) {
        let back = self.take(Step { place, rows, about });
        self.undo.push(back);
        self.redo.clear();
    }

    /// Returns the first row that it changed, if there was anything to undo.
    pub fn undo(&mut self) -> Option<usize> {
        let step = self.undo.pop()?;
        let back = self.take(step);
        self.redo.push(back);
        self.redo.last().map(|step| step.place.start)
    }

    pub fn redo(&mut self) -> Option<usize> {
        let step = self.redo.pop()?;
        let back = self.take(step);
        self.undo.push(back);
        self.undo.last().map(|step| step.place.start)
    }

    fn handmade(&self) -> About {
        About { is_handmade: true, ..self.about.clone() }
    }

    /// Returns the step that leads back.
    fn take(&mut self, Step { place, rows, about }: Step) -> Step {
        let new_place = place.start..place.start + rows.len();
        let rows = self.rows.splice(place, rows).collect();
        let about = std::mem::replace(&mut self.about, about);
        (self.typing, self.revision) = (None, self.revision + 1);
        self.judge();
        Step { place: new_place, rows, about }
    }

    fn judge(&mut self) {
        let (mut seen, mut entries) = (Seen::default(), Vec::<Entry>::new());
        let mut judge = |row: &Row| {
            row.aside.map_or(Ok(()), |aside| Err(aside.reason()))?;
            let entry = Entry::new(&row.word, "")?;
            if !seen.add(entry.word(), entries.len(), self.about.language, |at| entries[at].word())
            {
                return Err(SkipReason::Duplicate);
            }
            entries.push(entry);
            Ok(())
        };
        let is_empty = |row: &Row| row.word.trim().is_empty() && row.hint.trim().is_empty();
        self.faults =
            self.rows.iter().map(|row| judge(row).err().filter(|_| !is_empty(row))).collect();
        (self.words, self.left_out) = (entries.len(), self.faults.iter().flatten().count());
        let guess = || tongue::of_words(entries.iter().map(Entry::word));
        self.tongue = self.about.language.or_else(guess).filter(|_| !entries.is_empty());
    }
}
