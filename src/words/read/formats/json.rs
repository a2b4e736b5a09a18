//! JSON: arrays of strings, pairs or objects, perhaps by category, or an object from word to hint.

use serde_json::value::RawValue;

use super::json_parts::{each, ensure_within_limits};
use crate::words::doubt::Doubt;
use crate::words::entry::SkipReason;
use crate::words::problem::{MAX_COLUMNS, Problem};
use crate::words::read::choices;
use crate::words::read::collect::{Collector, LineCounter};
use crate::words::read::options::{Column, ReadOptions};
use crate::words::read::tables::{header, rows};

/// How far down words are looked for. Each level is a further pass over the text.
const DEEPEST_GROUP: usize = 4;
/// What names a category that is written as an object.
const TITLE_KEYS: [&str; 7] = ["category", "name", "title", "topic", "label", "week", "id"];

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

pub fn read(text: &str, options: &ReadOptions, found: &mut Collector) -> Result<(), Problem> {
    ensure_within_limits(text)?;
    let mut walk =
        Walk { text, lines: LineCounter::new(text), options, found, keys: Vec::new(), depth: 0 };
    walk.group(without_leading_comments(text), "")
}

/// `Animals` says something of a word, and `Week 2` does not.
fn as_hint(category: &str) -> &str {
    if category.contains(|c: char| c.is_ascii_digit()) { "" } else { category }
}

struct Walk<'a> {
    text: &'a str,
    lines: LineCounter<'a>,
    options: &'a ReadOptions,
    found: &'a mut Collector,
    /// The objects' keys in the order met, which numbers them as columns.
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
        let (word, hint) = header::named(self.keys(), options);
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

    fn object(&mut self, json: &'a str, category: &str) -> Result<(), Problem> {
        each(json, |_, _| {})?;
        let members = Members::of(json);
        let mut arrays: Vec<&(String, &str)> =
            members.0.iter().filter(|(_, value)| value.starts_with('[')).collect();
        // Beside arrays of objects, one of strings is the list's tags or authors.
        let holds_objects = |value: &str| value[1..].trim_start().starts_with('{');
        if arrays.iter().any(|(_, value)| holds_objects(value)) {
            arrays.retain(|(key, value)| holds_objects(value) || key.eq_ignore_ascii_case("words"));
        }
        let words = members.0.iter().find(|(key, value)| {
            key.eq_ignore_ascii_case("words") && value.starts_with(['[', '{'])
        });
        let are_parallel =
            header::named(arrays.iter().map(|(key, _)| key.as_str()), &ReadOptions::default())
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
                    let _ = self.group(value, key);
                }
            }),
        }
    }

    fn is_group(&self, object: &str) -> bool {
        self.depth < DEEPEST_GROUP && Members::of(object).named(self.options) == (None, None)
    }

    /// One of an object from word to hint.
    fn member(&mut self, key: &str, value: &'a str, category: &str) {
        let line = self.line_of(value);
        if value.starts_with('{') && self.is_group(value) {
            let _ = self.group(value, key);
        } else if rows::is_number(key)
            || (value.starts_with('{') && Members::of(value).named(self.options).0.is_some())
        {
            self.item(value, category);
        } else if self.found.wants(category) {
            let members = Members::of(value);
            let hint = members
                .named(self.options)
                .1
                .map_or_else(|| serde_json::from_str(value).ok(), |at| members.text(at));
            self.found.add(line, key, hint.as_deref().unwrap_or(as_hint(category)));
        }
    }

    fn item(&mut self, json: &'a str, category: &str) {
        let line = self.line_of(json);
        let is_object = json.starts_with('{');
        let members = if json.starts_with(['[', '{']) {
            Members::of(json)
        } else {
            Members(vec![(String::new(), json)])
        };
        let named = if is_object { members.named(self.options) } else { (None, None) };
        let holds_array = members.0.iter().any(|(_, value)| value.starts_with('['));
        let title = TITLE_KEYS.iter().filter(|_| holds_array).find_map(|wanted| {
            let at = members.keys().position(|key| key.eq_ignore_ascii_case(wanted))?;
            Some(
                members
                    .text(at)
                    .unwrap_or_else(|| format!("{} {}", members.0[at].0, members.0[at].1)),
            )
        });
        let holds_words = members.keys().any(|key| key.eq_ignore_ascii_case("words"));
        let is_part = holds_words || (title.is_some() && named.1.is_none());
        if is_part && named.0.is_none() && holds_array && self.depth < DEEPEST_GROUP {
            let _ = self.group(json, &choices::sample(title.as_deref().unwrap_or(category)));
            return;
        }
        let own_category = header::category(members.keys()).and_then(|at| members.text(at));
        if !self.found.wants(own_category.as_deref().unwrap_or(category)) {
            return;
        }
        let (word, hint) = if json.starts_with('"') {
            (Some(0), None)
        } else {
            self.columns(&members, named, is_object)
        };
        let hint = hint.and_then(|at| members.text(at));
        match word.and_then(|at| Some((members.0.get(at)?.1, members.text(at)))) {
            Some((_, Some(word))) => {
                self.found.add(line, &word, hint.as_deref().unwrap_or(as_hint(category)))
            }
            // Half a surrogate pair spoils only its own item.
            Some((raw, None)) if raw.starts_with('"') => {
                self.found.skip(line, json, SkipReason::Damaged)
            }
            _ => self.found.skip(line, json, SkipReason::NoWord),
        }
    }

    /// The places among the members of the word and the hint.
    fn columns(
        &mut self,
        members: &Members,
        named: (Option<usize>, Option<usize>),
        is_object: bool,
    ) -> (Option<usize>, Option<usize>) {
        let numbers: Vec<usize> = members
            .keys()
            .enumerate()
            .map(|(at, key)| if is_object { self.number_of(key) } else { at })
            .collect();
        let choose = |chosen: &Option<Column>,
                      named: Option<usize>,
                      taken: Option<usize>,
                      may_guess: bool| match chosen {
            Some(Column::Number(number)) => {
                numbers.iter().position(|&known| known == number.get() - 1)
            }
            Some(Column::Nothing) => None,
            Some(Column::Name(_)) if is_object => named,
            _ => named.or_else(|| {
                (0..numbers.len()).find(|&at| {
                    may_guess
                        && Some(at) != taken
                        && (!is_object || members.0[at].1.starts_with('"'))
                })
            }),
        };
        let may_guess = named.0.is_none()
            && (!is_object
                || self.found.entries.is_empty()
                || self.found.report.doubts.iter().any(|doubt| matches!(doubt, Doubt::Columns(_)))
                || self.options.word_column.is_some());
        let word = choose(&self.options.word_column, named.0, named.1, may_guess);
        let hint = choose(&self.options.hint_column, named.1, word, may_guess)
            .filter(|&hint| Some(hint) != word);
        if let Some(word) = word.filter(|_| self.found.entries.len() < 3) {
            let texts = members.0.iter().filter(|(_, value)| value.starts_with('"')).count();
            if is_object
                && may_guess
                && self.options.word_column.is_none()
                && self.found.entries.is_empty()
            {
                self.found.doubt(Doubt::Columns(texts));
            }
            let choices = &mut self.found.choices;
            choices.word = numbers[word];
            choices.hint = hint.map(|hint| numbers[hint]).or(choices.hint);
            choices.name_columns(self.keys.iter().map(String::as_str));
            for (at, &number) in numbers.iter().enumerate() {
                choices.sample_cell(number, &members.text(at).unwrap_or_default());
            }
        }
        (word, hint)
    }

    fn number_of(&mut self, key: &str) -> usize {
        let known = self.keys.iter().position(|known| known == key);
        if known.is_none() && self.keys.len() < MAX_COLUMNS {
            self.keys.push(key.to_owned());
            return self.keys.len() - 1;
        }
        known.unwrap_or(MAX_COLUMNS)
    }

    fn line_of(&mut self, part: &str) -> usize {
        self.lines.line_at(part.as_ptr().addr() - self.text.as_ptr().addr())
    }
}
