//! A web page that needs nothing else, and runs nothing.

use banana_core::classroom::markbook::Band;
use banana_core::i18n::Locales;
use banana_core::text;

const HEAD: &str = include_str!("../../assets/print/head.html");
pub const GRID_STYLE: &str = include_str!("../../assets/print/grid.css");

/// All that a user wrote goes through here.
pub fn escaped(text: impl ToString) -> String {
    quick_xml::escape::partial_escape(text.to_string()).into_owned()
}

pub fn page(title: &str, style: &str, body: &str) -> String {
    let (lang, title) = (Locales::spoken().code(), escaped(title));
    format!(
        "<!doctype html>\n<html lang=\"{lang}\">\n{HEAD}{style}</style>\n<title>{title}</title>\n{body}"
    )
}

pub fn heading(title: &str, detail: &str) -> String {
    format!("<h1>{} <small>{}</small></h1>\n", escaped(title), escaped(detail))
}

/// A column's heading, which reads upward.
pub fn upright(text: &str) -> String {
    format!("<th class=\"name\" scope=\"col\"><span>{}</span></th>", escaped(text))
}

pub fn class_of(band: Band) -> &'static str {
    match band {
        Band::Good => "good",
        Band::Middling => "middling",
        Band::Poor => "poor",
        Band::Unmarked => "unmarked",
    }
}

/// Whether a file begins as one of these does.
pub fn is_page(bytes: &[u8]) -> bool {
    let text = text::decoded(bytes);
    text.starts_with("<!doctype html>") && HEAD.lines().take(5).all(|line| text.contains(line))
}
