//! What a list says of itself, in comments at the top.

use super::choices;
use crate::rules::Language;

const SAVED: &str = "Falling Banana word list";
const LANGUAGE: &str = "language";

pub struct Preamble {
    /// As written.
    pub language: Option<String>,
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
        let language = comments
            .filter_map(|comment| comment.split_once(':'))
            .find(|(key, _)| key.trim().eq_ignore_ascii_case(LANGUAGE))
            .map(|(_, name)| choices::sample(name));
        Preamble { language, is_saved }
    }

    /// `mark` begins a comment.
    pub fn written(mark: &str, language: Option<Language>) -> String {
        let language = language.map(|language| format!("{mark} {LANGUAGE}: {}\n", language.code()));
        format!("{mark} {SAVED}\n{}", language.unwrap_or_default())
    }
}
