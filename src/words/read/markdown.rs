//! Takes the Markdown out of a list, line for line. Bullets, `#` headings and the bars of a table
//! are left, since plain lists have those too.

use super::collect::Collector;
use super::marker::split_marker;
use super::markup::replace_spans;
use super::rows::{self, SAMPLE_ROWS};

const EMPHASIS: [&str; 7] = ["***", "**", "*", "__", "_", "`", "=="];
const BOXES: [&str; 3] = ["[ ] ", "[x] ", "[X] "];

pub fn plain(text: String, name: &str, found: &mut Collector) -> String {
    if !name.to_lowercase().ends_with(".md") && !is_markdown(&text) {
        return text;
    }
    let hidden = front_matter_lines(&text);
    let shown = without_comments(&text);
    let mut plain = String::with_capacity(shown.len());
    for (index, line) in shown.lines().enumerate() {
        if index >= hidden {
            plain += &plain_line(line);
        }
        plain.push('\n');
    }
    let has_table = plain.lines().any(|line| line.starts_with('|') && rows::is_rule(line));
    let mut below = plain.lines().skip(1).zip(2..).peekable();
    found.set_aside(&plain, |number, line| {
        while below.next_if(|&(_, at)| at <= number).is_some() {}
        let is_underlined = below.peek().is_some_and(|(next, _)| next.starts_with("==="));
        !line.starts_with('#') && (is_underlined || (has_table && !line.contains('|')))
    })
}

/// `__init__` among other words is not enough.
fn is_markdown(text: &str) -> bool {
    let lines: Vec<&str> =
        text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE_ROWS).collect();
    let is_stressed = |line: &str| {
        let text = split_marker(line).1.trim_start();
        text.starts_with(['*', '`', '[', '>']) && plain_line(text) != text
    };
    front_matter_lines(text) > 0
        || lines.iter().any(|line| {
            (line.starts_with('|') && rows::is_rule(line))
                || line.starts_with("<!--")
                || line.starts_with("===")
        })
        || lines.iter().any(|line| line.contains("**") && unwrapped(line, "**") != *line)
        || lines.iter().filter(|line| is_stressed(line)).count() * 2 > lines.len()
}

fn front_matter_lines(text: &str) -> usize {
    let mut lines = text.lines().map(str::trim_end);
    let opens = lines.next() == Some("---") && lines.next().is_some_and(|line| line.contains(':'));
    // The rules above and below a list of `word: hint` have nothing after them.
    let end = lines.by_ref().take(SAMPLE_ROWS).position(|line| line == "---");
    end.filter(|_| opens && lines.any(|line| !line.is_empty())).map_or(0, |end| end + 3)
}

fn without_comments(text: &str) -> String {
    replace_spans(text, "<!--", "-->", |comment| {
        Some("\n".repeat(comment.matches('\n').count()).into())
    })
}

fn plain_line(line: &str) -> String {
    let line = line.strip_prefix("> ").unwrap_or(line);
    let text = split_marker(line).1.trim_start();
    let marker = &line[..line.len() - text.len()];
    let text = BOXES.iter().find_map(|tick| text.strip_prefix(tick)).unwrap_or(text);
    let mut text = text.to_owned();
    if text.contains("](") {
        text =
            replace_spans(&text, "![", ")", |picture| picture.contains("](").then_some("".into()));
        text = replace_spans(&text, "[", ")", |link| Some(link.split_once("](")?.0.into()));
    }
    let marks = EMPHASIS.iter().filter(|mark| line.contains(**mark));
    marker.to_owned() + &marks.fold(text, |text, mark| unwrapped(&text, mark))
}

/// Without the pairs of `mark` that stand around some words. Bold may be inside a word, too.
fn unwrapped(text: &str, mark: &str) -> String {
    let is_inside = |c: char| !c.is_whitespace() && !mark.contains(c);
    let is_outside = |c: char| !mark.contains(c) && (mark == "**" || !c.is_alphanumeric());
    let (mut plain, mut copied, mut open) = (String::new(), 0, None);
    for (at, _) in text.match_indices(mark) {
        let (before, after) =
            (text[..at].chars().next_back(), text[at + mark.len()..].chars().next());
        match open {
            Some(start) if before.is_some_and(is_inside) && after.is_none_or(is_outside) => {
                plain.extend([&text[copied..start], &text[start + mark.len()..at]]);
                (copied, open) = (at + mark.len(), None);
            }
            _ if before.is_none_or(is_outside) && after.is_some_and(is_inside) => open = Some(at),
            _ => {}
        }
    }
    plain + &text[copied..]
}
