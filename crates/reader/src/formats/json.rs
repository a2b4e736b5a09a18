//! JSON: arrays of strings, pairs or objects, perhaps by category, or an object from word to hint.

use banana_core::text;
use banana_core::words::reading::MAX_COLUMNS;
use banana_core::words::{Problem, ReadOptions, SkipReason};
use serde_json::value::RawValue;

use super::json_parts::{each, ensure_within_limits};
use crate::column_names;
use crate::line_counter::LineCounter;
use crate::prose;
use crate::structure::{Fields, Role, Rows};

/// How far down words are looked for. Each level is a further pass over the text.
const DEEPEST_GROUP: usize = 4;
/// Further keys of the items are passed over.
const MOST_KEYS: usize = 100;
/// What names a category that is written as an object.
const TITLE_KEYS: [&str; 11] = [
    "category", "name", "title", "topic", "label", "week", "nombre", "nom", "titre", "titel", "id",
];
const WORDS_KEYS: [&str; 5] = ["words", "palabras", "mots", "wörter", "woerter"];
/// It is copied into the hint of each word that has none.
const LONGEST_TITLE: usize = 100;

/// The text from its first line that is not a `//` comment.
fn without_leading_comments(text: &str) -> &str {
    let mut rest = text.trim_start();
    while rest.starts_with("//") {
        rest = rest.split_once('\n').map_or("", |(_, rest)| rest).trim_start();
    }
    rest
}

/// `[Week 4]` can head a plain list, so what follows the bracket counts too.
pub fn is_json(text: &str, is_named_json: bool) -> bool {
    let inside = without_leading_comments(text).strip_prefix(['[', '{']).map(str::trim_start);
    inside.is_some_and(|inside| {
        is_named_json
            || inside.starts_with(['"', '\'', '[', '{', ']', '}'])
            || serde_json::from_str::<&RawValue>(text).is_ok()
    })
}

pub fn read(text: &str, options: &ReadOptions, rows: &mut Rows) -> Result<Fields, Problem> {
    ensure_within_limits(text)?;
    let lines = LineCounter::new(text);
    let mut walk = Walk { text, lines, options, rows, keys: Vec::new(), depth: 0 };
    walk.group(without_leading_comments(text), "")?;
    let group = walk.keys.iter().position(String::is_empty);
    Ok(Fields {
        reserved: Vec::from_iter(group),
        category: column_names::category(walk.keys.iter().map(String::as_str)),
        spare_hint: group,
        is_ordered: walk.keys.is_empty(),
        names: walk.keys,
        ..Fields::default()
    })
}

fn names_words(key: &str) -> bool {
    WORDS_KEYS.contains(&key.to_lowercase().as_str())
}

/// `Animals` says something of a word, and `Week 2` does not.
fn as_hint(category: &str) -> &str {
    if category.contains(|c: char| c.is_ascii_digit()) { "" } else { category }
}

struct Walk<'a> {
    text: &'a str,
    lines: LineCounter<'a>,
    options: &'a ReadOptions,
    rows: &'a mut Rows,
    /// The objects' keys in the order met, which numbers them as columns. An empty one is for their group.
    keys: Vec<String>,
    depth: usize,
}

/// An item's members, as far as a row has room.
struct Members<'a>(Vec<(String, &'a str)>);

impl<'a> Members<'a> {
    fn of(json: &'a str) -> Members<'a> {
        let mut members = Vec::new();
        let _ = each(json, |key, value| {
            members.extend((members.len() < MAX_COLUMNS).then(|| (key.to_owned(), value)))
        });
        Members(members)
    }

    fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(key, _)| key.as_str())
    }

    /// The places of the word and the hint, if their keys say which they are.
    fn named(&self, options: &ReadOptions) -> (Option<usize>, Option<usize>) {
        let (word, hint) = column_names::named(self.keys(), options);
        (word.filter(|&at| !self.0[at].1.starts_with(['[', '{'])), hint)
    }

    fn text(&self, at: usize) -> Option<String> {
        serde_json::from_str(self.0.get(at)?.1).ok()
    }
}

impl<'a> Walk<'a> {
    /// An array or an object of many entries. Those that have no hint get their category.
    fn group(&mut self, json: &'a str, category: &str) -> Result<(), Problem> {
        self.depth += 1;
        let read = if json.starts_with('{') {
            self.object(json, category)
        } else {
            each(json, |_, item| self.item(item, category))
        };
        self.depth -= 1;
        read
    }

    fn section(&mut self, json: &'a str, title: &str) {
        let title = text::excerpt(title, LONGEST_TITLE);
        let line = self.line_of(json);
        self.rows.push(line, Role::Comment, &[&title]);
        // The whole text has been parsed, and a group that is no list has no words to give.
        let _ = self.group(json, &title);
    }

    fn object(&mut self, json: &'a str, category: &str) -> Result<(), Problem> {
        each(json, |_, _| {})?;
        let members = Members::of(json);
        let mut arrays: Vec<&(String, &str)> =
            members.0.iter().filter(|(_, value)| value.starts_with('[')).collect();
        // Beside arrays of objects, one of strings is the list's tags or authors.
        let holds_objects = |value: &str| value[1..].trim_start().starts_with('{');
        if arrays.iter().any(|(_, value)| holds_objects(value)) {
            arrays.retain(|(key, value)| holds_objects(value) || names_words(key));
        }
        let words =
            members.0.iter().find(|(key, value)| names_words(key) && value.starts_with(['[', '{']));
        let are_parallel = column_names::named(
            arrays.iter().map(|(key, _)| key.as_str()),
            &ReadOptions::default(),
        )
        .1
        .is_some();
        match (words, &arrays[..], &members.0[..]) {
            (Some((_, only)), ..) | (None, [(_, only)], _) => self.group(only, category),
            (.., [(_, only)]) if only.starts_with('{') && self.is_group(only) => {
                self.group(only, category)
            }
            (None, [], _) => each(json, |key, value| self.member(key, value, category)),
            _ if are_parallel => Err(Problem::ParallelArrays),
            _ => each(json, |key, value| {
                if value.starts_with('[')
                    && (arrays.len() == MAX_COLUMNS || arrays.iter().any(|(kept, _)| kept == key))
                {
                    self.section(value, key);
                }
            }),
        }
    }

    fn is_group(&self, object: &str) -> bool {
        self.depth < DEEPEST_GROUP && Members::of(object).named(self.options) == (None, None)
    }

    /// Reads one member of an object that maps words to hints.
    fn member(&mut self, key: &str, value: &'a str, category: &str) {
        let line = self.line_of(value);
        if value.starts_with('{') && self.is_group(value) {
            self.section(value, key);
        } else if prose::is_number(key)
            || (value.starts_with('{') && Members::of(value).named(self.options).0.is_some())
        {
            self.item(value, category);
        } else {
            let members = Members::of(value);
            let hint = members
                .named(self.options)
                .1
                .map_or_else(|| serde_json::from_str(value).ok(), |at| members.text(at));
            self.rows.push(line, Role::Entry, &[key, hint.as_deref().unwrap_or(as_hint(category))]);
        }
    }

    fn item(&mut self, json: &'a str, category: &str) {
        let line = self.line_of(json);
        if !json.starts_with(['[', '{']) {
            return match serde_json::from_str::<String>(json) {
                Ok(word) => self.rows.push(line, Role::Entry, &[&word, as_hint(category)]),
                Err(_) => self.leave_out(line, json, json),
            };
        }
        let members = Members::of(json);
        match self.title_of_group(&members, category) {
            Some(title) => match column_names::rule(members.keys()).and_then(|at| members.text(at))
            {
                // The title then names a spelling, and says nothing of a word.
                Some(rule) => {
                    self.rows.push(line, Role::Comment, &[&title]);
                    self.rows.push(line, Role::Rule, &[&rule]);
                    let _ = self.group(json, "");
                }
                None => self.section(json, &title),
            },
            None if json.starts_with('{') => self.record(line, json, &members, category),
            None => {
                let cells = (0..members.0.len()).map(|at| members.text(at).unwrap_or_default());
                let mut cells = Vec::from_iter(cells);
                if cells.len() == 1 {
                    cells.push(as_hint(category).to_owned());
                }
                self.add_row(line, json, &members, &cells);
            }
        }
    }

    /// Returns `None` unless the item holds a list of its own.
    fn title_of_group(&self, members: &Members, category: &str) -> Option<String> {
        let holds_array = members.0.iter().any(|(_, value)| value.starts_with('['));
        if !holds_array || self.depth >= DEEPEST_GROUP {
            return None;
        }
        let title = TITLE_KEYS.iter().find_map(|wanted| {
            let at = members.keys().position(|key| key.eq_ignore_ascii_case(wanted))?;
            let (key, value) = &members.0[at];
            Some(members.text(at).unwrap_or_else(|| format!("{key} {value}")))
        });
        let (word, hint) = members.named(self.options);
        let holds_words = members.keys().any(names_words);
        let is_group = word.is_none() && (holds_words || (title.is_some() && hint.is_none()));
        is_group.then(|| title.unwrap_or_else(|| category.to_owned()))
    }

    fn record(&mut self, line: usize, json: &str, members: &Members, category: &str) {
        let own = members.keys().enumerate().map(|(at, key)| (key, members.text(at)));
        let group = Some(as_hint(category)).filter(|hint| !hint.is_empty());
        let mut cells = Vec::new();
        for (key, text) in own.chain(group.map(|hint| ("", Some(hint.to_owned())))) {
            if let Some((column, text)) = self.column_of(key).zip(text) {
                cells.resize(cells.len().max(column + 1), String::new());
                cells[column] = text;
            }
        }
        self.add_row(line, json, members, &cells);
    }

    fn add_row(&mut self, line: usize, json: &str, members: &Members, cells: &[String]) {
        let is_damaged = |value: &&str| {
            value.contains("\\u")
                && value.starts_with('"')
                && serde_json::from_str::<String>(value).is_err()
        };
        let first_text =
            members.0.iter().map(|&(_, value)| value).find(|value| value.starts_with('"'));
        match first_text.filter(|value| !is_damaged(value)) {
            Some(_) => {
                self.rows.push(line, Role::Text, &Vec::from_iter(cells.iter().map(String::as_str)))
            }
            None => self.leave_out(line, json, first_text.unwrap_or_default()),
        }
    }

    /// Half a surrogate pair in `word` spoils only its own item.
    fn leave_out(&mut self, line: usize, json: &str, word: &str) {
        let reason = if word.starts_with('"') { SkipReason::Damaged } else { SkipReason::NoWord };
        self.rows.push(line, Role::LeftOut(reason), &[json]);
    }

    fn column_of(&mut self, key: &str) -> Option<usize> {
        let known = self.keys.iter().position(|known| known == key);
        if known.is_none() && self.keys.len() < MOST_KEYS {
            self.keys.push(key.to_owned());
            return Some(self.keys.len() - 1);
        }
        known
    }

    fn line_of(&mut self, part: &str) -> usize {
        self.lines.line_at(part.as_ptr().addr() - self.text.as_ptr().addr())
    }
}
