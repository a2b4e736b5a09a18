//! KVTML 1 and 2, the XML of KHangMan, Parley and KWordQuiz. Its languages are its columns, and
//! the word's comment is one more.

use std::collections::HashMap;

use banana_core::rules::Language;
use banana_core::words::reading::choices::{self, is_same_name};
use banana_core::words::{Column, Problem, ReadOptions, SkipReason};

use super::xml::{self, Node, Tag};
use crate::structure::{Fields, Role, Rows};

const FORMAT: &str = "KVTML";
const COMMENT: &str = "comment";
/// Further languages and lessons are passed over.
const MOST: usize = 200;

/// What the file says of its entries, some of it after them.
#[derive(Default)]
struct Contents {
    sides: Vec<Side>,
    lessons: Vec<String>,
    /// The key is an entry's id in version 2, and its lesson's number in version 1.
    lesson_of: HashMap<usize, u8>,
}

/// One of the languages that a file's cards are in.
#[derive(Clone, Default)]
struct Side {
    name: String,
    locale: String,
}

#[derive(Default)]
struct Card {
    id: Option<usize>,
    line: usize,
    /// Which translation is open, and how many have been.
    side: usize,
    sides: usize,
    texts: Vec<String>,
    comment: String,
    word_has_entity: bool,
}

pub fn read(
    text: &str,
    options: &ReadOptions,
    rows: &mut Rows,
    language: &mut Option<Language>,
) -> Result<Fields, Problem> {
    let contents = Contents::of(text)?;
    let comments = contents.sides.len().max(1);
    let word = contents.column(options.word_column.as_ref(), comments)?.unwrap_or(0);
    let hint = match &options.hint_column {
        None => Some(comments),
        Some(Column::Name(name)) if is_same_name(name, COMMENT) => Some(comments),
        chosen => contents.column(chosen.as_ref(), comments + 1)?,
    };
    *language = contents.sides.get(word).and_then(|side| Language::named(&side.locale));
    let names = contents.sides.iter();
    let names = names.map(|Side { name, locale }| if name.is_empty() { locale } else { name });

    let mut card = Card::default();
    let mut has_comments = false;
    xml::walk(text, FORMAT, |path, node| {
        match (node, path) {
            (Node::Open(tag), ["kvtml", "entries", "entry"] | ["kvtml", "e"]) => {
                card = Card {
                    id: tag.number("id").or(tag.number("m")),
                    line: tag.line,
                    ..Card::default()
                };
            }
            (Node::Close, ["kvtml", "entries", "entry"] | ["kvtml", "e"]) => {
                has_comments |= !card.comment.trim().is_empty();
                card.finish(word, comments, contents.lesson(card.id), rows);
            }
            (node, ["kvtml", "entries", "entry", inside @ ..] | ["kvtml", "e", inside @ ..]) => {
                card.take(node, inside, word)
            }
            _ => {}
        }
        if rows.is_full() { Err(Problem::TooManyCells) } else { Ok(()) }
    })?;
    // Where there is no comment, a translation stands in.
    let translation = (hint == Some(comments)).then_some(usize::from(word == 0));
    Ok(Fields {
        names: names.cloned().collect(),
        reserved: vec![comments + 1],
        category: Some(comments + 1),
        stated: Some((word, translation.filter(|_| !has_comments).or(hint))),
        spare_hint: translation,
        ..Fields::default()
    })
}

impl Card {
    fn take(&mut self, node: Node, inside: &[&str], word: usize) {
        self.word_has_entity |=
            matches!((&node, inside), (Node::Entity(_), ["o" | "t"] | [_, "text"]))
                && self.side == word;
        match (node, inside) {
            (Node::Open(tag), ["translation" | "o" | "t"]) => {
                self.side = side_of(&tag, &mut self.sides);
                if self.side == word && inside != ["translation"] {
                    self.comment = tag.attribute("r").unwrap_or_default();
                    self.line = tag.line;
                }
            }
            (Node::Open(tag), ["translation", "text"]) if self.side == word => self.line = tag.line,
            (Node::Text(text) | Node::Entity(text), ["o" | "t"] | ["translation", "text"])
                if self.side < MOST =>
            {
                self.texts.resize(self.texts.len().max(self.side + 1), String::new());
                self.texts[self.side] += text;
            }
            (Node::Text(text) | Node::Entity(text), ["translation", COMMENT])
                if self.side == word =>
            {
                self.comment += text
            }
            _ => {}
        }
    }

    /// Its texts, its comment and its lesson are a row.
    fn finish(&self, word: usize, sides: usize, lesson: &str, rows: &mut Rows) {
        let text = |side: usize| self.texts.get(side).map_or("", String::as_str);
        if self.word_has_entity {
            return rows.push(self.line, Role::LeftOut(SkipReason::XmlEntity), &[text(word)]);
        }
        let lesson = choices::sample(lesson);
        let cells = (0..sides).map(text).chain([self.comment.as_str(), &lesson]);
        rows.push(self.line, Role::Text, &Vec::from_iter(cells));
    }
}

/// A translation's number: its id, or else its place after the `earlier` ones.
fn side_of(tag: &Tag, earlier: &mut usize) -> usize {
    *earlier += 1;
    tag.number("id").unwrap_or(*earlier - 1)
}

impl Contents {
    fn of(text: &str) -> Result<Contents, Problem> {
        let mut contents = Contents::default();
        let mut side = 0;
        let mut sides = 0;
        xml::walk(text, FORMAT, |path, node| {
            let lesson = contents.lessons.len().saturating_sub(1);
            match (node, path.get(1..).unwrap_or_default()) {
                (Node::Open(_), ["identifiers"] | ["entries", "entry"] | ["e"]) => sides = 0,
                (
                    Node::Open(tag),
                    ["identifiers", "identifier"]
                    | ["entries", "entry", "translation"]
                    | ["e", "o" | "t"],
                ) => {
                    side = side_of(&tag, &mut sides).min(MOST - 1);
                    contents.sides.resize(contents.sides.len().max(side + 1), Side::default());
                    if let Some(locale) = tag.attribute("l") {
                        contents.sides[side].locale = locale;
                    }
                }
                (Node::Text(text), ["identifiers", "identifier", "name"]) => {
                    contents.sides[side].name += text
                }
                (Node::Text(text), ["identifiers", "identifier", "locale"]) => {
                    contents.sides[side].locale += text
                }
                (Node::Open(tag), ["lessons", "container"] | ["lesson", "desc"])
                    if lesson < MOST =>
                {
                    contents.lesson_of.extend(
                        tag.number("no").map(|number| (number, contents.lessons.len() as u8)),
                    );
                    contents.lessons.push(String::new());
                }
                (Node::Text(text), ["lessons", "container", "name"] | ["lesson", "desc"]) => {
                    contents.lessons[lesson] += text
                }
                (Node::Open(tag), ["lessons", "container", .., "entry"]) => {
                    contents.lesson_of.extend(tag.number("id").map(|id| (id, lesson as u8)));
                }
                _ => {}
            }
            Ok(())
        })?;
        Ok(contents)
    }

    /// A language is chosen by its number, by the file's name or code for it, or by ours.
    fn column(&self, chosen: Option<&Column>, count: usize) -> Result<Option<usize>, Problem> {
        let by_name = self.sides.iter().position(|Side { name, locale }| match chosen {
            Some(Column::Name(wanted)) => {
                let language = Language::named(wanted);
                is_same_name(wanted, name)
                    || is_same_name(wanted, locale)
                    || (language.is_some() && language == Language::named(locale))
            }
            _ => false,
        });
        Column::resolve(chosen, by_name, count)
    }

    fn lesson(&self, id: Option<usize>) -> &str {
        id.and_then(|id| self.lessons.get(usize::from(*self.lesson_of.get(&id)?)))
            .map_or("", String::as_str)
    }
}
