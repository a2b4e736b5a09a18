//! Goes through XML, telling where each piece of it is.

use banana_core::words::Problem;
use banana_core::words::reading::{MAX_NESTING, Mistake};
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::line_counter::LineCounter;

pub enum Node<'a> {
    Open(Tag<'a>),
    Text(&'a str),
    /// An entity that the file defines is left as written. Expanding those is how XML bombs go off.
    Entity(&'a str),
    Close,
}

pub struct Tag<'a> {
    start: &'a BytesStart<'a>,
    pub line: usize,
}

impl Tag<'_> {
    /// `name` has no prefix.
    pub fn attribute(&self, name: &str) -> Option<String> {
        self.values(name).next()
    }

    pub fn values(&self, name: &str) -> impl Iterator<Item = String> {
        let mut attributes = self.start.attributes();
        attributes.with_checks(false);
        let found = attributes
            .map_while(Result::ok)
            .filter(move |found| found.key.local_name().as_ref() == name);
        found.filter_map(|found| {
            Some(found.normalized_value(XmlVersion::Explicit1_0).ok()?.into_owned())
        })
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.attribute(name)?.trim().parse().ok()
    }
}

/// `visit` gets the names of the open elements, without prefixes, from the root to the node's own.
pub fn walk(
    text: &str,
    format: &'static str,
    mut visit: impl FnMut(&[&str], Node) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let text = text.trim_start_matches('\u{feff}');
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut lines = LineCounter::new(text);
    let mut path = Vec::new();
    loop {
        let offset = reader.buffer_position() as usize;
        let line = lines.line_at(offset);
        let malformed =
            |mistake| Problem::Malformed { format: format.into(), line: Some(line), mistake };
        match reader.read_event().map_err(|_| malformed(Mistake::Syntax))? {
            Event::Start(_) if path.len() == MAX_NESTING => {
                return Err(Problem::TooDeep(MAX_NESTING));
            }
            Event::Start(start) => {
                // The same name, but borrowed from the text, which outlives the event.
                let name = text
                    .get(offset + 1..offset + 1 + start.name().as_ref().len())
                    .unwrap_or_default();
                path.push(name.rsplit(':').next().unwrap_or(name));
                visit(&path, Node::Open(Tag { start: &start, line }))?;
            }
            Event::End(_) => {
                visit(&path, Node::Close)?;
                path.pop();
            }
            Event::Text(text) => visit(&path, Node::Text(&text))?,
            Event::CData(text) => visit(&path, Node::Text(&text))?,
            Event::GeneralRef(name) => match (name.resolve_char_ref(), resolve_xml_entity(&name)) {
                (Ok(Some(character)), _) => visit(&path, Node::Text(&character.to_string()))?,
                (_, Some(text)) => visit(&path, Node::Text(text))?,
                _ => visit(&path, Node::Entity(&format!("&{};", &*name)))?,
            },
            Event::Eof if path.is_empty() => return Ok(()),
            Event::Eof => return Err(malformed(Mistake::CutShort)),
            _ => {}
        }
    }
}
