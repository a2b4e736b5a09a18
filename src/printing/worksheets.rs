//! A list on paper: look, cover, write, check; a word search and its answers; a test; and its script.

use banana_core::i18n::say;
use banana_core::store::extension_of;
use banana_core::text;
use banana_core::words::WordList;

use super::page::{escaped, page};
use super::word_search::WordSearch;
use crate::view::QrCode;

const STYLE: &str = include_str!("../../assets/print/worksheets.css");
/// A longer list is not for paper.
const MOST_PRINTED: usize = 100;
/// More would leave a child no room to write.
const WORDS_A_SHEET: usize = 20;
const LONGEST_SENTENCE: usize = 130;
/// A longer word is printed small.
const LONGEST_LARGE: usize = 16;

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
pub fn worksheets(list: &WordList, order: &[usize], link: Option<&str>) -> String {
    let tested = Vec::from_iter((1..).zip(order.iter().copied()));
    let mut learnt = tested.clone();
    learnt.sort_by_cached_key(|&(_, index)| text::unaccented(list.entries()[index].word()));
    let parts = |words| <[_]>::chunks(words, WORDS_A_SHEET).map(|words| Part { list, words });
    let code = link.and_then(QrCode::of).map(|code| figure(&code)).unwrap_or_default();
    let mut body = String::new();
    body.extend(parts(&learnt).map(|part| part.look_and_cover(&code)));
    body.extend(parts(&learnt).filter_map(|part| part.word_search()));
    body.extend(parts(&tested).map(|part| part.test(order.len())));
    body.extend(parts(&tested).map(|part| part.script()));
    page(&title_of(list), STYLE, &body)
}

fn figure(code: &QrCode) -> String {
    let side = code.side;
    let squares = (0..side).flat_map(|row| (0..side).map(move |column| (column, row)));
    let dark = squares.filter(|&(column, row)| code.is_dark(column, row));
    let path = String::from_iter(dark.map(|(column, row)| format!("M{column} {row}h1v1h-1z")));
    format!(
        "<figure><svg viewBox=\"0 0 {side} {side}\" shape-rendering=\"crispEdges\"><path d=\"{path}\"/></svg>{}</figure>",
        escaped(say!("paper-scan"))
    )
}

/// A child is not shown a file's extension.
fn title_of(list: &WordList) -> String {
    let title = list.title();
    title.strip_suffix(extension_of(list.name())).unwrap_or(&title).to_owned()
}

/// A stroke along each word, to lie under the letters.
fn strokes(search: &WordSearch) -> String {
    let side = search.side;
    let middle = |square: &usize| format!("{}.5 {}.5", square % side, square / side);
    let stroke = |(_, squares): &(String, Vec<usize>)| {
        Some(format!("<path d=\"M{}L{}\"/>", middle(squares.first()?), middle(squares.last()?)))
    };
    format!(
        "<svg viewBox=\"0 0 {side} {side}\">{}</svg>",
        String::from_iter(search.hidden.iter().filter_map(stroke))
    )
}

fn name_line() -> String {
    format!(
        "<p class=\"pupil\">{}<i></i>{}<i></i></p>",
        escaped(say!("paper-name")),
        escaped(say!("column-date"))
    )
}

fn size_of(word: &str) -> &'static str {
    if word.chars().count() > LONGEST_LARGE { " long" } else { "" }
}

impl Part<'_> {
    fn word(&self, index: usize) -> &str {
        self.list.entries()[index].word()
    }

    fn word_cell(&self, index: usize) -> String {
        let word = self.word(index);
        format!("<td class=\"word{}\">{}</td>", size_of(word), escaped(word))
    }

    fn sheet(&self, kind: String, [under, beside]: [&str; 2], body: &str) -> String {
        let title = escaped(title_of(self.list));
        format!(
            "<section style=\"--rows: {}\">\n<header><div><h1>{}</h1><h2>{title}</h2>{under}</div>{beside}</header>\n{body}</section>\n",
            self.words.len(),
            escaped(kind)
        )
    }

    fn look_and_cover(&self, code: &str) -> String {
        let (look, write, check) = (say!("paper-look"), say!("paper-write"), say!("paper-check"));
        let [look, write, check] = [look, write, check].map(escaped);
        let attempt = format!("<th>{write}</th><th class=\"tick\">{check}</th>").repeat(2);
        let mut table =
            format!("<table class=\"rows\"><thead><tr><th>{look}</th>{attempt}</tr></thead>\n");
        for &(_, index) in self.words {
            table += &format!("<tr>{}{}</tr>\n", self.word_cell(index), "<td></td>".repeat(4));
        }
        let under = format!("<p>{}</p>{}", escaped(say!("paper-cover-advice")), name_line());
        self.sheet(say!("paper-cover"), [&under, code], &(table + "</table>"))
    }

    /// The puzzle, and then its answers on a sheet of their own.
    fn word_search(&self) -> Option<String> {
        let words = Vec::from_iter(self.words.iter().map(|&(_, index)| self.word(index)));
        let search = WordSearch::new(&words)?;
        let hidden = words.iter().filter(|&word| search.hidden.iter().any(|(own, _)| own == word));
        let items =
            hidden.map(|word| format!("<li class=\"{}\">{}</li>", size_of(word), escaped(word)));
        let listed = format!("<ul class=\"words\">{}</ul>", String::from_iter(items));
        let letters = String::from_iter(
            search.letters.iter().map(|letter| format!("<b>{}</b>", escaped(letter))),
        );
        let grid = |under: &str| {
            format!(
                "<div class=\"search\" style=\"--side: {}\">{under}{letters}</div>\n{listed}",
                search.side
            )
        };
        let under = format!("<p>{}</p>{}", escaped(say!("paper-search-advice")), name_line());
        let puzzle = self.sheet(say!("paper-search"), [&under, ""], &grid(""));
        let answers = grid(&strokes(&search));
        Some(puzzle + &self.sheet(say!("paper-answers"), ["", ""], &answers))
    }

    fn test(&self, count: usize) -> String {
        let rows = self
            .words
            .iter()
            .map(|(number, _)| format!("<tr><td class=\"number\">{number}.</td><td></td></tr>\n"));
        let mut body = format!("<table class=\"rows test\">\n{}</table>", String::from_iter(rows));
        if self.words.last().is_some_and(|&(number, _)| number == count) {
            body += &format!("<p class=\"total\">____ / {count}</p>");
        }
        self.sheet(say!("paper-test"), [&name_line(), ""], &body)
    }

    fn script(&self) -> String {
        let [word, sentence] = [say!("heading-words"), say!("paper-sentence")].map(escaped);
        let mut table = format!(
            "<table class=\"rows script\"><thead><tr><th class=\"number\"></th><th>{word}</th><th>{sentence}</th></tr></thead>\n"
        );
        for &(number, index) in self.words {
            let said = self.list.sentence(index).or_else(|| self.list.explained(index).hint());
            let said = escaped(text::excerpt(&said.unwrap_or_default(), LONGEST_SENTENCE));
            table += &format!(
                "<tr><td class=\"number\">{number}.</td>{}<td>{said}</td></tr>\n",
                self.word_cell(index)
            );
        }
        let under = format!("<p>{}</p>", escaped(say!("paper-script-advice")));
        self.sheet(say!("paper-script"), [&under, ""], &(table + "</table>"))
    }
}
