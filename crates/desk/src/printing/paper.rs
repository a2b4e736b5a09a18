//! Something to print. As a file it is a web page that needs nothing else, and runs nothing.

use banana_core::i18n::Locales;
use banana_core::text;
use maud::{Markup, PreEscaped, html};

const BASE_STYLE: &str = include_str!("../../assets/print/paper.css");
pub const GRID_STYLE: &str = include_str!("../../assets/print/grid.css");
/// An earlier output is known by these lines, so they never change.
const HEAD: &str = r#"<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
"#;

pub struct Paper {
    pub title: String,
    pub(super) own_style: &'static str,
    pub(crate) body: Markup,
}

impl Paper {
    pub(crate) fn style(&self) -> String {
        [BASE_STYLE, self.own_style].concat()
    }

    pub fn to_file(&self) -> String {
        let page = html! {
            (PreEscaped("<!doctype html>\n"))
            html lang=(Locales::spoken().code()) {
                (PreEscaped([HEAD, &self.style(), "</style>"].concat()))
                title { (self.title) }
                (self.body)
            }
        };
        page.into_string()
    }
}

pub fn heading(title: &str, detail: &str) -> Markup {
    html! { h1 { (title) " " small { (detail) } } }
}

/// Whether a file begins as one of these does.
pub fn is_page(bytes: &[u8]) -> bool {
    let text = text::decoded(bytes);
    text.starts_with("<!doctype html>") && HEAD.lines().all(|line| text.contains(line))
}
