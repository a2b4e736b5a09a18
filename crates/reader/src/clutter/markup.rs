//! Takes the HTML, sounds, speech and cloze marks of flash cards out of a cell.

use std::borrow::Cow;

use pulldown_cmark::{Event, Parser};

/// What a file says of its cells.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Html {
    Yes,
    #[default]
    No,
    /// `a < b` and `R&D` must then stay as they are.
    Unknown,
}

/// A card's word and hint. A cloze is played by its first gap, and is its own hint.
pub fn card<'a>(front: &'a str, back: &'a str, html: Html) -> [Cow<'a, str>; 2] {
    let front = plain(front, html);
    let first_gap =
        || front.split("{{c").skip(1).find_map(|rest| answer_of_gap(rest.split_once("}}")?.0));
    match front.contains('{').then(first_gap).flatten() {
        Some(answer) => [answer.to_owned().into(), with_gaps_filled(&front).into()],
        None => [front, plain(back, html)],
    }
}

/// A gap is written `1::owl` or `1::owl::a bird`.
fn answer_of_gap(gap: &str) -> Option<&str> {
    let (number, rest) = gap.split_once("::")?;
    number.starts_with(|c: char| c.is_ascii_digit()).then(|| rest.split("::").next())?
}

fn with_gaps_filled(text: &str) -> String {
    replace_spans(text, "{{c", "}}", |gap| answer_of_gap(gap).map(Cow::from))
}

fn plain(cell: &str, html: Html) -> Cow<'_, str> {
    const SIGNS: [&str; 7] = ["</", "<br", "<img", "&nbsp;", "&amp;", "[sound:", "[anki:"];
    if memchr::memchr3(b'<', b'&', b'[', cell.as_bytes()).is_none()
        || (html == Html::Unknown && !SIGNS.iter().any(|sign| cell.contains(sign)))
    {
        return cell.into();
    }
    let text = without(&without(cell, "[sound:", "]"), "[anki:play:", "]");
    let mut written = without(&text, "[anki:tts", "[/anki:tts]");
    if written.trim().is_empty() {
        written = without(&text.replace("[/anki:tts]", ""), "[anki:tts", "]");
    }
    if html == Html::No { written } else { without_html(written) }.into()
}

fn without_html(text: String) -> String {
    let hidden = [("<!--", "-->"), ("<script", "</script>"), ("<style", "</style>")];
    let shown = hidden.iter().fold(text, |text, (open, close)| without(&text, open, close));
    let text = replace_spans(&shown, "<", ">", |tag| {
        let name = tag.trim_start_matches('/').split([' ', '/']).next()?.to_ascii_lowercase();
        let space =
            if matches!(name.as_str(), "br" | "div" | "p" | "li" | "td") { " " } else { "" };
        name.starts_with(|c: char| c.is_ascii_alphabetic()).then_some(space.into())
    });
    replace_spans(&text, "&", ";", |name| entity(name).map(Cow::from))
}

/// Markdown has HTML's entities, so its parser's table serves for both.
fn entity(name: &str) -> Option<String> {
    let is_name = name.len() < 40 && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '#');
    let written = is_name.then(|| format!("&{name};"))?;
    Parser::new(&written).find_map(|event| match event {
        Event::Text(text) => Some(text.into_string()),
        _ => None,
    })
}

fn without(text: &str, open: &str, close: &str) -> String {
    replace_spans(text, open, close, |_| Some("".into()))
}

/// Replaces each span from `open` to `close` for whose inside `replacement` has an answer.
fn replace_spans(
    text: &str,
    open: &str,
    close: &str,
    replacement: impl Fn(&str) -> Option<Cow<str>>,
) -> String {
    let mut pieces = text.split(open);
    let mut result = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(close).and_then(|(inside, rest)| Some((replacement(inside)?, rest)))
        {
            Some((new, rest)) => result.extend([&*new, rest]),
            None => result.extend([open, piece]),
        }
    }
    result
}
