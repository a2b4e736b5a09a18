//! What a list says of itself, in comments at the top.

use crate::rules::{Capitals, Language};
use crate::text;
use crate::words::lexicon::borrowing::Borrowing;
use crate::words::list_settings::ListSettings;

const SAVED: &str = "Falling Banana word list";
const LANGUAGE: &str = "language";
const BORROWING: &str = "borrowing";
const CAPITALS: &str = "capitals";
const RULE: &str = "rule";
const PATTERN: &str = "pattern";
const ON: &str = "on";
const OFF: &str = "off";
const LONGEST_NAME: usize = 40;

pub struct Preamble {
    /// It is just as the file writes it.
    pub language: Option<String>,
    pub list_settings: ListSettings,
    pub is_saved: bool,
}

impl Preamble {
    pub fn of(text: &str) -> Preamble {
        let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
        // A spreadsheet may have quoted the comment, and added empty cells.
        let mut comments = lines
            .map(|line| line.trim_end_matches([',', ';', '\t']))
            .map(|line| line.strip_prefix('"').map_or(line, |quoted| quoted.trim_end_matches('"')))
            .map_while(|line| line.strip_prefix('#').or_else(|| line.strip_prefix("//")))
            .map(str::trim)
            .peekable();
        let is_saved = comments.peek() == Some(&SAVED);
        let value_of = |wanted: &str| {
            let mut pairs = comments.clone().filter_map(|comment| comment.split_once(':'));
            pairs.find(|(key, _)| key.trim().eq_ignore_ascii_case(wanted)).map(|(_, value)| value)
        };
        let is_on = |key| match value_of(key)?.trim().to_lowercase().as_str() {
            ON => Some(true),
            OFF => Some(false),
            _ => None,
        };
        let list_settings = ListSettings {
            borrowing: if is_on(BORROWING) == Some(false) { Borrowing::Off } else { Borrowing::On },
            capitals: is_on(CAPITALS).map(|on| if on { Capitals::Count } else { Capitals::Free }),
            rule: ListSettings::line(value_of(RULE).unwrap_or_default()),
            pattern: ListSettings::line(value_of(PATTERN).unwrap_or_default()),
        };
        Preamble {
            language: value_of(LANGUAGE)
                .map(|name| text::clean(&text::excerpt(name.trim(), LONGEST_NAME))),
            list_settings,
            is_saved,
        }
    }

    pub fn is_setting(comment: &str) -> bool {
        let key = comment.trim_start_matches('#').split_once(':').map(|(key, _)| key.trim());
        [LANGUAGE, BORROWING, CAPITALS, RULE, PATTERN]
            .iter()
            .any(|own| key.is_some_and(|key| key.eq_ignore_ascii_case(own)))
    }

    pub fn written(language: Option<Language>, list_settings: &ListSettings) -> String {
        let ListSettings { borrowing, capitals, rule, pattern } = list_settings;
        let capitals = capitals.map(|each| if each == Capitals::Count { ON } else { OFF });
        let capitals = capitals.map(|state| format!("{CAPITALS}: {state}"));
        let language = language.map(|language| format!("{LANGUAGE}: {}", language.code()));
        let borrowing = (!borrowing.is_on()).then(|| format!("{BORROWING}: {OFF}"));
        let lesson = [(RULE, rule), (PATTERN, pattern)].map(|(key, text)| {
            (!text.trim().is_empty()).then(|| format!("{key}: {}", ListSettings::line(text)))
        });
        let comments = [Some(SAVED.to_owned()), language, borrowing, capitals]
            .into_iter()
            .chain(lesson)
            .flatten();
        comments.map(|comment| format!("# {comment}\n")).collect()
    }
}
