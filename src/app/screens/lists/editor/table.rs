//! What is being edited, which of its rows can be played, and the way back from every change.

use std::collections::HashSet;
use std::ops::Range;
use std::rc::Rc;

use banana_core::rules::{self, Language};
use banana_core::store::Row;
use banana_core::words::{
    Doubt, Entry, Illustration, ListSettings, SkipReason, Topic, guess_language, homophones,
    word_in,
};
use banana_reader::Import;

#[derive(Default)]
pub struct Table {
    rows: Vec<Row>,
    pub about: About,
    /// Each row has its word in small letters, or why it has none. Only a row that changes is judged again.
    keys: Vec<Result<String, SkipReason>>,
    /// Each says why its row is left out. An empty row is neither played nor left out.
    faults: Vec<Option<SkipReason>>,
    pub words: usize,
    pub left_out: usize,
    /// The language that is stated, or else the one that the words seem to be in.
    pub spoken_language: Option<Language>,
    undo: Vec<Step>,
    redo: Vec<Step>,
    /// The cell whose typing the last step undoes.
    typing: Option<Cell>,
    /// A count of the changes, by which the editor knows when to save its draft.
    pub revision: usize,
}

/// Everything but the rows.
#[derive(Clone, Default)]
pub struct About {
    pub name: String,
    pub language: Option<Language>,
    pub list_settings: ListSettings,
    pub import: Option<Rc<Import>>,
    /// Whether any of it was typed or removed, and so could not be had again from the file.
    pub is_handmade: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Name,
    Rule,
    /// The row after the last is always there to be typed in.
    Word(usize),
    Hint(usize),
}

impl Cell {
    pub fn row(self) -> Option<usize> {
        match self {
            Cell::Name | Cell::Rule => None,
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
        table.keys = table.keys_of(0..table.rows.len());
        table.count();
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
            Cell::Rule => &self.about.list_settings.rule,
            Cell::Word(row) => self.rows.get(row).map_or("", |row| &row.word),
            Cell::Hint(row) => self.rows.get(row).map_or("", |row| &row.hint),
        }
    }

    pub fn borrowed_picture(&self, row: usize) -> Option<Illustration> {
        let word = word_in(self.text(Cell::Word(row)));
        self.about.list_settings.borrowing.loan(word, self.spoken_language).picture
    }

    /// A row borrows a hint only if it has none of its own.
    pub fn borrowed_hint(&self, row: usize) -> Option<String> {
        let row = self.rows.get(row).filter(|row| row.hint.trim().is_empty())?;
        self.about.list_settings.borrowing.hint(word_in(&row.word), self.spoken_language)
    }

    /// The first row whose word would be dictated with nothing to tell it from its twin, and a warning.
    pub fn bare_homophone(&self) -> Option<(usize, String)> {
        let rows = self.rows.iter().enumerate().take(homophones::MOST_CHECKED);
        rows.filter(|&(at, _)| self.fault(at).is_none()).find_map(|(at, row)| {
            let cells = [row.word.as_str(), &row.hint];
            Some((
                at,
                homophones::warning(
                    cells,
                    self.spoken_language,
                    self.about.list_settings.borrowing,
                )?,
            ))
        })
    }

    /// Whether it may have been read wrongly, so that the ways to read it again are worth their room.
    pub fn is_in_doubt(&self) -> bool {
        let doubts = self.about.import.iter().flat_map(|import| &import.doubts);
        doubts
            .filter_map(Doubt::topic)
            .any(|topic| matches!(topic, Topic::Format | Topic::WordColumn | Topic::HintColumn))
    }

    pub fn is_changed(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Returns each entry that can be played, with its row.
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
            Cell::Rule => {
                let mut about = self.handmade();
                about.list_settings.rule = text.chars().take(ListSettings::LONGEST_LINE).collect();
                self.change(0..0, Vec::new(), about);
            }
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
        let rows = self.rows.splice(place.clone(), rows).collect();
        let about = std::mem::replace(&mut self.about, about);
        if about.language == self.about.language {
            self.keys.splice(place, self.keys_of(new_place.clone()));
        } else {
            self.keys = self.keys_of(0..self.rows.len());
        }
        self.typing = None;
        self.revision += 1;
        self.count();
        Step { place: new_place, rows, about }
    }

    fn keys_of(&self, place: Range<usize>) -> Vec<Result<String, SkipReason>> {
        let key = |row: &Row| {
            row.aside.map_or(Ok(()), |aside| Err(aside.reason()))?;
            Ok(rules::lower_case(Entry::new(&row.word, "")?.word(), self.about.language))
        };
        self.rows[place].iter().map(key).collect()
    }

    fn count(&mut self) {
        let mut seen = HashSet::with_capacity(self.keys.len());
        let faults = self.keys.iter().zip(&self.rows).map(|(key, row)| match key {
            Ok(word) => (!seen.insert(word)).then_some(SkipReason::Duplicate),
            Err(reason) => (!row.is_empty()).then_some(*reason),
        });
        self.faults = faults.collect();
        self.words = seen.len();
        self.left_out = self.faults.iter().flatten().count();
        let sound = self.keys.iter().zip(&self.faults).filter(|(_, fault)| fault.is_none());
        let guess = || guess_language::of_words(sound.filter_map(|(key, _)| key.as_deref().ok()));
        self.spoken_language = self.about.language.or_else(guess).filter(|_| self.words > 0);
    }
}
