//! What a list says of itself, in comments at the top.

use super::choices;
use crate::rules::Language;
use crate::words::lexicon::Borrowing;

const SAVED: &str = "Falling Banana word list";
const LANGUAGE: &str = "language";
const BORROWING: &str = "borrowing";
const OFF: &str = "off";

pub struct Preamble {
    /// As written.
    pub language: Option<String>,
    pub borrowing: Borrowing,
    pub is_saved: bool,
}

impl Preamble {
    pub fn of(text: &str) -> Preamble {
        let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
        // A spreadsheet may have quoted the comment, and added empty cells.
        let mut comments = lines
            .map(|line| line.trim_matches(['"', ',', ';', '\t']))
            .map_while(|line| line.strip_prefix('#').or_else(|| line.strip_prefix("//")))
            .map(str::trim)
            .peekable();
        let is_saved = comments.peek() == Some(&SAVED);
        let value_of = |wanted: &str| {
            let mut pairs = comments.clone().filter_map(|comment| comment.split_once(':'));
            pairs.find(|(key, _)| key.trim().eq_ignore_ascii_case(wanted)).map(|(_, value)| value)
        };
        let borrowing = match value_of(BORROWING) {
            Some(value) if value.trim().eq_ignore_ascii_case(OFF) => Borrowing::Off,
            _ => Borrowing::On,
        };
        Preamble { language: value_of(LANGUAGE).map(choices::sample), borrowing, is_saved }
    }

    /// `mark` begins a comment.
    pub fn written(mark: &str, language: Option<Language>, borrowing: Borrowing) -> String {
        let language = language.map(|language| format!("{LANGUAGE}: {}", language.code()));
        let borrowing = (!borrowing.is_on()).then(|| format!("{BORROWING}: {OFF}"));
        let comments = [Some(SAVED.to_owned()), language, borrowing].into_iter().flatten();
        comments.map(|comment| format!("{mark} {comment}\n")).collect()
    }
}
