//! Turns Markdown into plain lines and their kinds, line for line. Bullets, `#` headings and the
//! bars of a table are written again, since plain lists have those too.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::marker::split_marker;
use super::surroundings::{self, Kind};
use crate::formats::delimited;
use crate::line_counter::LineCounter;
use crate::structure::{Rows, SAMPLE_ROWS};

/// The parser holds a whole document in memory, so a longer one is read as plain text.
const LONGEST: usize = 2 << 20;
const EXTENSIONS: Options =
    Options::ENABLE_TABLES.union(Options::ENABLE_TASKLISTS).union(Options::ENABLE_DEFINITION_LIST);

pub fn plain(text: String, name: &str, aside: &mut Rows) -> String {
    if text.len() > LONGEST || !(name.to_lowercase().ends_with(".md") || is_markdown(&text)) {
        return text;
    }
    let mut options = EXTENSIONS;
    options.set(Options::ENABLE_YAML_STYLE_METADATA_BLOCKS, has_front_matter(&text));
    let mut page = Page::of(&text);
    for (event, place) in Parser::new_ext(&text, options).into_offset_iter() {
        page.take(event, place);
    }
    surroundings::without(&page.text, &page.kinds, aside)
}

/// `__init__` among other words is not enough.
fn is_markdown(text: &str) -> bool {
    let lines = delimited::head(text).lines().filter(|line| !line.trim().is_empty());
    let lines = Vec::from_iter(lines.take(SAMPLE_ROWS));
    let is_stressed = |line: &str| {
        split_marker(line).1.trim_start().starts_with(['*', '`', '[', '>']) && has_marks(line)
    };
    has_front_matter(text)
        || lines.iter().any(|line| {
            (line.starts_with('|') && delimited::is_rule(line))
                || line.starts_with("<!--")
                || line.starts_with("===")
                || (line.contains("**") && has_marks(line))
        })
        || lines.iter().filter(|line| is_stressed(line)).count() * 2 > lines.len()
}

fn has_marks(line: &str) -> bool {
    Parser::new_ext(line.trim(), EXTENSIONS).any(|event| {
        matches!(
            event,
            Event::Start(Tag::Strong | Tag::Emphasis | Tag::Link { .. } | Tag::BlockQuote(_))
                | Event::Code(_)
                | Event::TaskListMarker(_)
        )
    })
}

/// The rules above and below a list of `word: hint` have nothing after them.
fn has_front_matter(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim_end);
    lines.next() == Some("---")
        && lines.next().is_some_and(|line| line.contains(':'))
        && lines.by_ref().take(SAMPLE_ROWS).any(|line| line == "---")
        && lines.any(|line| !line.is_empty())
}

struct Page<'a> {
    source: &'a str,
    source_lines: LineCounter<'a>,
    text: String,
    /// There is one for each line so far.
    kinds: Vec<Kind>,
    /// The kind of any further line that the open block has.
    further: Kind,
    /// How many open elements have text that is not shown.
    unseen: usize,
    open_items: usize,
    /// A definition goes on its term's line.
    is_in_definition: bool,
    /// The open cell's text begins at this byte.
    cell_start: usize,
}

impl<'a> Page<'a> {
    fn of(source: &'a str) -> Page<'a> {
        Page {
            source,
            source_lines: LineCounter::new(source),
            text: String::new(),
            kinds: vec![Kind::Paragraph],
            further: Kind::Paragraph,
            unseen: 0,
            open_items: 0,
            is_in_definition: false,
            cell_start: 0,
        }
    }

    fn take(&mut self, event: Event, place: Range<usize>) {
        let written = &self.source[place.clone()];
        match event {
            Event::Start(Tag::Image { .. } | Tag::MetadataBlock(_)) => self.unseen += 1,
            Event::End(TagEnd::Image | TagEnd::MetadataBlock(_)) => self.unseen -= 1,
            Event::Start(Tag::Heading { .. }) if written.starts_with('#') => {
                self.begin(place.start, Kind::Paragraph, "# ")
            }
            // Several lines above a rule are words, not a heading.
            Event::Start(Tag::Heading { .. }) if written.lines().count() == 2 => {
                self.begin(place.start, Kind::Heading, "")
            }
            Event::Start(Tag::Paragraph | Tag::Heading { .. } | Tag::CodeBlock(_))
                if self.open_items == 0 && !self.is_in_definition =>
            {
                self.begin(place.start, Kind::Paragraph, "");
                self.further = Kind::Wrapped;
            }
            Event::Start(Tag::Item) => {
                let is_numbered = written.trim_start().starts_with(|c: char| c.is_ascii_digit());
                self.begin(place.start, Kind::Listed, if is_numbered { "1. " } else { "- " });
                self.open_items += 1;
            }
            Event::End(TagEnd::Item) => self.open_items -= 1,
            Event::Start(Tag::TableHead | Tag::TableRow) => self.begin(place.start, Kind::Row, "|"),
            Event::End(TagEnd::TableHead) => {
                self.text += "\n|---|";
                self.kinds.push(Kind::Row);
            }
            Event::Start(Tag::TableCell) => self.cell_start = self.text.len(),
            Event::End(TagEnd::TableCell) => self.end_cell(),
            Event::Start(Tag::DefinitionListTitle) => self.begin(place.start, Kind::Row, ""),
            Event::End(TagEnd::DefinitionListTitle) => self.text.push('\t'),
            Event::Start(Tag::DefinitionListDefinition) => self.is_in_definition = true,
            Event::End(TagEnd::DefinitionListDefinition) => {
                self.is_in_definition = false;
                self.text.push(' ');
            }
            Event::SoftBreak | Event::HardBreak if self.is_in_definition => self.text.push(' '),
            Event::Start(Tag::HtmlBlock) => self.unseen += usize::from(written.starts_with("<!--")),
            Event::End(TagEnd::HtmlBlock) => {
                self.unseen -= usize::from(written.starts_with("<!--"))
            }
            Event::InlineHtml(html) if html.starts_with("<!--") => {}
            Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
                self.write(place.start, &text)
            }
            _ => {}
        }
    }

    fn begin(&mut self, offset: usize, kind: Kind, marker: &str) {
        self.further = Kind::Paragraph;
        self.go_to(offset);
        self.kinds.pop();
        self.kinds.push(kind);
        self.further = kind;
        self.text += marker;
    }

    fn write(&mut self, offset: usize, text: &str) {
        if self.unseen == 0 {
            self.go_to(offset);
            let text = text.trim_end_matches('\n');
            self.kinds.extend(text.matches('\n').map(|_| self.further));
            self.text += text;
        }
    }

    fn go_to(&mut self, offset: usize) {
        while !self.is_in_definition && self.kinds.len() < self.source_lines.line_at(offset) {
            self.text.push('\n');
            self.kinds.push(self.further);
        }
    }

    fn end_cell(&mut self) {
        if self.text[self.cell_start..].contains('|') {
            let cell = self.text.split_off(self.cell_start);
            self.text += &format!("\"{}\"", cell.replace('"', "\"\""));
        }
        self.text.push('|');
    }
}
