//! The keys under a text field, for those who have only a pointer.

use banana_core::i18n::say;
use banana_core::rules::{self, Language};
use banana_core::store::KeyOrder;

use super::card::Card;
use super::narration::letter_by_letter;
use crate::app::ui::Ui;
use crate::view::{CellSize, Control, Grid, KeyRows, Look, Rect, Sheet, Symbol, TARGET, keyboard};

const KEY: CellSize = CellSize { least_width: TARGET, least_height: TARGET, most_height: 64.0 };
const GAP: f32 = 5.0;
const ACCENTED: &str = "àßøáâãäåæçčèéêëěğìíîïıłñòóôõöœřšşùúûüýž";
const GREEK: &str = "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ";
const CYRILLIC: &str = "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїў";

pub const FOR_TEXT: &[&str] = &["abcdefghijklmnopqrstuvwxyz'-?", ACCENTED, GREEK, CYRILLIC];
pub const FOR_A_NAME: &[&str] = &["abcdefghijklmnopqrstuvwxyz", ACCENTED, GREEK, CYRILLIC];
pub const FOR_AN_ADDRESS: &[&str] = &["abcdefghijklmnopqrstuvwxyz./-:_~0123456789"];
pub const FOR_A_NUMBER: &[&str] = &["1234567890"];

pub struct LetterKeys {
    alphabets: Vec<Vec<char>>,
    pub showing: KeyPage,
    /// Whose keyboard they follow, if not the window's language's.
    pub language: Option<Language>,
    /// These letters are known not to be in the word.
    pub missed: String,
}

#[derive(Clone, Copy, Default)]
pub struct KeyPage {
    alphabet: usize,
    sheet: Sheet,
}

impl LetterKeys {
    pub fn new(alphabets: &[&str]) -> LetterKeys {
        let alphabets = alphabets.iter().map(|letters| letters.chars().collect()).collect();
        LetterKeys { alphabets, showing: KeyPage::default(), language: None, missed: String::new() }
    }

    /// If there are more keys, it returns the next page of them, and how that begins.
    pub fn add_to<A>(
        &self,
        card: &mut Card<A>,
        room: Rect,
        ui: &Ui,
        action: impl Fn(char) -> A,
    ) -> Option<(String, KeyPage)> {
        let (keys, next_sheet) = self.place(self.showing, room, ui);
        for (letter, area) in keys {
            let is_missed = self.missed.contains(letter);
            let look = if is_missed { Look::Missed } else { Look::Letter(None) };
            let key = Control::new(area, letter, look, action(letter));
            card.push(key.remarking(is_missed.then(|| say!("key-wrong"))));
        }
        let is_last = next_sheet == Sheet::default();
        let alphabet = (self.showing.alphabet + usize::from(is_last)) % self.alphabets.len();
        let next = KeyPage { alphabet, sheet: next_sheet };
        let coming = self.place(next, room, ui).0.into_iter().take(3).map(|(letter, _)| letter);
        let is_all = self.alphabets.len() == 1 && is_last && self.showing.sheet == next_sheet;
        (!is_all).then(|| (coming.collect(), next))
    }

    /// The page's keys in their places, and the sheet that follows it.
    fn place(&self, page: KeyPage, room: Rect, ui: &Ui) -> (Vec<(char, Rect)>, Sheet) {
        let letters = &self.alphabets[page.alphabet];
        if let Some(keyboard) = self.keyboard(letters, room, ui) {
            let tray = Rect { h: keyboard.height(), ..room };
            return (keyboard.showing(letters, tray, 0).0, Sheet::default());
        }
        let grid = Grid::new(room, letters.len(), KEY, GAP);
        let keys = grid.cells(page.sheet).into_iter().map(|(index, area)| (letters[index], area));
        (keys.collect(), grid.neighbours(page.sheet)[1])
    }

    fn keyboard(&self, letters: &[char], room: Rect, ui: &Ui) -> Option<KeyRows> {
        let is_wanted = ui.style.looks.keys == KeyOrder::Keyboard && letters[0].is_alphabetic();
        let language = self.language.or_else(|| Language::named(ui.locale_choice.locale().code()));
        let small = |letter: &char| rules::lower_case(&letter.to_string(), language).chars().next();
        let letters = Vec::from_iter(letters.iter().filter_map(small));
        KeyRows::within(&is_wanted.then(|| keyboard::rows(&letters, language))?, room)
    }
}

/// A screen reader is told the name of a sign, and the letters of a group.
pub fn lettered<A>(area: Rect, text: String, action: A) -> Control<A> {
    if text == " " {
        return Control::new(area, say!("space"), Look::Letter(Some(Symbol::Space)), action);
    }
    let spoken = Some(letter_by_letter(&text)).filter(|spoken| *spoken != text);
    Control::new(area, text, Look::Letter(None), action).remarking(spoken)
}
