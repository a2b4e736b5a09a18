//! A list on paper: look, cover, write, check; a word search and its answers; a test; and its script.

use banana_core::i18n::desk::say;
use banana_core::link::QrCode;
use banana_core::store::extension_of;
use banana_core::text;
use banana_core::words::WordList;
use maud::{Markup, html};

use super::Paper;
use super::word_search::WordSearch;
use crate::html::qr_code;

const STYLE: &str = include_str!("../../assets/print/worksheets.css");
/// A longer list is not for paper.
const MOST_PRINTED: usize = 100;
/// More would leave a child no room to write.
const WORDS_A_SHEET: usize = 20;
const LONGEST_SENTENCE: usize = 130;
/// A longer phrase is printed small.
const LONGEST_LARGE: usize = 16;
/// Beside a title, a code's squares are then half a millimetre. A denser code has a sheet of its own.
const MOST_SQUARES_BESIDE: u32 = 126;

/// The words of one sheet.
struct Part<'a> {
    list: &'a WordList,
    /// Each word has its number in the test, and its index in the list.
    words: &'a [(usize, usize)],
}

pub fn check_length(list: &WordList) -> Result<(), String> {
    match list.entries().len() {
        ..=MOST_PRINTED => Ok(()),
        count => Err(say!("too-long-to-print", most = MOST_PRINTED, count = count)),
    }
}

/// `order` is the order of the test. The sheets that children see before it are in the order of the alphabet.
pub fn worksheets(list: &WordList, order: &[usize], link: Option<&str>) -> Paper {
    let tested = Vec::from_iter((1..).zip(order.iter().copied()));
    let mut learnt = tested.clone();
    learnt.sort_by_cached_key(|&(_, index)| text::unaccented(list.entries()[index].word()));
    let parts = |words| <[_]>::chunks(words, WORDS_A_SHEET).map(|words| Part { list, words });
    let code = link.map(QrCode::for_paper);
    let (small, large): (Vec<_>, Vec<_>) =
        code.iter().flatten().partition(|code| code.side <= MOST_SQUARES_BESIDE);
    let figure = |code: &QrCode| html! { figure { (qr_code(code)) (say!("paper-scan")) } };
    let body = html! {
        @if code == Some(None) { p.advice { (say!("paper-no-code")) } }
        @for part in parts(&learnt) { (part.look_and_cover(html! { @for code in &small { (figure(code)) } })) }
        @for code in large { section.code { header { div { h1 { (title_of(list)) } } } (figure(code)) } }
        @for search in parts(&learnt).filter_map(|part| part.word_search()) { (search) }
        @for part in parts(&tested) { (part.test(order.len())) }
        @for part in parts(&tested) { (part.script()) }
    };
    Paper { title: title_of(list), own_style: STYLE, body }
}

/// A child is not shown a file's extension.
fn title_of(list: &WordList) -> String {
    let title = list.title();
    title.strip_suffix(extension_of(list.name())).unwrap_or(&title).to_owned()
}

/// A stroke along each word, to lie under the letters.
fn strokes(search: &WordSearch) -> Markup {
    let side = search.side;
    let middle = |square: &usize| format!("{}.5 {}.5", square % side, square / side);
    let ends = search.hidden.iter().filter_map(|(_, squares)| squares.first().zip(squares.last()));
    html! {
        svg viewBox={ "0 0 " (side) " " (side) } aria-hidden="true" {
            @for (first, last) in ends { path d={ "M" (middle(first)) "L" (middle(last)) } {} }
        }
    }
}

fn name_line() -> Markup {
    html! { p.pupil { (say!("paper-name")) i {} (say!("column-date")) i {} } }
}

fn is_long(word: &str) -> bool {
    word.contains(' ') && word.chars().count() > LONGEST_LARGE
}

/// The style sheet makes the type small enough for the widest word to stay whole. The widths are
/// those of the broadest bold typeface that a system may use, in font sizes.
fn fitting(phrase: &str) -> String {
    let width = |letter: char| match letter {
        'm' | 'w' | 'M' | 'W' => 1.1,
        'f' | 'i' | 'j' | 'l' | 'r' | 't' => 0.5,
        _ if letter.is_uppercase() => 0.85,
        _ => 0.72,
    };
    let widths = phrase.split(' ').map(|word| word.chars().map(width).sum::<f32>());
    format!("--width: {:.1}", widths.fold(1.0, f32::max))
}

impl Part<'_> {
    fn word(&self, index: usize) -> &str {
        self.list.entries()[index].word()
    }

    fn word_cell(&self, index: usize) -> Markup {
        let word = self.word(index);
        html! { td.word.long[is_long(word)] style=(fitting(word)) { (word) } }
    }

    fn sheet(&self, kind: String, [under, beside]: [Markup; 2], body: Markup) -> Markup {
        html! {
            section style={ "--rows: " (self.words.len()) } {
                header { div { h1 { (kind) } h2 { (title_of(self.list)) } (under) } (beside) }
                (body)
            }
        }
    }

    fn look_and_cover(&self, code: Markup) -> Markup {
        let under = html! { p { (say!("paper-cover-advice")) } (name_line()) };
        let table = html! {
            table.rows {
                thead {
                    tr {
                        th { (say!("paper-look")) }
                        @for _ in 0..2 { th { (say!("paper-write")) } th.tick { (say!("paper-check")) } }
                    }
                }
                @for &(_, index) in self.words { tr { (self.word_cell(index)) @for _ in 0..4 { td {} } } }
            }
        };
        self.sheet(say!("paper-cover"), [under, code], table)
    }

    /// The puzzle, and then its answers on a sheet of their own.
    fn word_search(&self) -> Option<Markup> {
        let words = Vec::from_iter(self.words.iter().map(|&(_, index)| self.word(index)));
        let search = WordSearch::new(&words)?;
        let is_hidden = |word: &&&str| search.hidden.iter().any(|(own, _)| own == **word);
        let grid = |under: Markup| {
            html! {
                div.search style={ "--side: " (search.side) } {
                    (under)
                    @for letter in &search.letters { b { (letter) } }
                }
                ul.words { @for word in words.iter().filter(is_hidden) { li.long[is_long(word)] style=(fitting(word)) { (word) } } }
            }
        };
        let under = html! { p { (say!("paper-search-advice")) } (name_line()) };
        Some(html! {
            (self.sheet(say!("paper-search"), [under, html! {}], grid(html! {})))
            (self.sheet(say!("paper-answers"), Default::default(), grid(strokes(&search))))
        })
    }

    fn test(&self, count: usize) -> Markup {
        let body = html! {
            table.rows.test { @for (number, _) in self.words { tr { td.number { (number) "." } td {} } } }
            @if self.words.last().is_some_and(|&(number, _)| number == count) { p.total { "____ / " (count) } }
        };
        self.sheet(say!("paper-test"), [name_line(), html! {}], body)
    }

    fn script(&self) -> Markup {
        let sentence =
            |index| self.list.sentence(index).or_else(|| self.list.explained(index).hint());
        let table = html! {
            table.rows.script {
                thead { tr { td.number {} th { (say!("heading-words")) } th { (say!("paper-sentence")) } } }
                @for &(number, index) in self.words {
                    tr {
                        td.number { (number) "." }
                        (self.word_cell(index))
                        td { (text::excerpt(&sentence(index).unwrap_or_default(), LONGEST_SENTENCE)) }
                    }
                }
            }
        };
        let under = html! { p { (say!("paper-script-advice")) } };
        self.sheet(say!("paper-script"), [under, html! {}], table)
    }
}
