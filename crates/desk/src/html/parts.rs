//! A page, and the small parts that many pages have.

use banana_core::classroom::Standing;
use banana_core::classroom::markbook::{Band, Report};
use banana_core::i18n::desk::say;
use banana_core::link::{LONGEST_ATTACHED, QrCode};
use maud::{Markup, html};

use crate::address::{Address, Route};
use crate::visit::{Outcome, Reply, Visit};

/// What goes beside the sidebar.
#[derive(Default)]
pub struct Page {
    pub title: String,
    /// One line under the title.
    pub about: String,
    /// The buttons beside the title.
    pub actions: Markup,
    pub body: Markup,
    /// Whether it shows results as they arrive from a school's server.
    pub is_live: bool,
}

/// Where a table that both have is shown.
#[derive(Clone, Copy)]
pub enum Medium<'a> {
    Screen(&'a Visit<'a>),
    /// It has no links, and long texts are cut so that it fits one sheet.
    Paper,
}

impl Page {
    pub fn new(title: String, body: Markup) -> Page {
        Page { title, body, ..Page::default() }
    }

    pub fn about(self, about: String) -> Page {
        Page { about, ..self }
    }

    pub fn actions(self, actions: Markup) -> Page {
        Page { actions, ..self }
    }

    pub fn live(self) -> Page {
        Page { is_live: true, ..self }
    }

    pub fn reply(self) -> Outcome {
        Ok(Reply::Page(self))
    }
}

impl Medium<'_> {
    pub fn link(self, address: impl FnOnce(&Visit) -> Address, text: &str) -> Markup {
        match self {
            Medium::Screen(visit) => html! { a href=(address(visit)) { (text) } },
            Medium::Paper => html! { (text) },
        }
    }

    pub fn fit(self, text: &str, most: usize) -> String {
        match self {
            Medium::Screen(_) => text.to_owned(),
            Medium::Paper => banana_core::text::excerpt(text, most),
        }
    }
}

pub fn class_of(band: Band) -> &'static str {
    match band {
        Band::Good => "good",
        Band::Middling => "middling",
        Band::Poor => "poor",
        Band::Unmarked => "unmarked",
    }
}

pub fn percent(share: Option<f32>) -> String {
    let shown = |share: f32| say!("percent", value = (100.0 * share).round() as u8);
    share.map(shown).unwrap_or_default()
}

/// A table's headings stay in view inside it, and the keyboard can scroll it.
pub fn scrolling(label: &str, table: Markup) -> Markup {
    html! { div.scroll role="region" aria-label=(label) tabindex="0" { (table) } }
}

/// Stands where there is nothing to show yet, and says how to begin.
pub fn empty(advice: String, way: Markup) -> Markup {
    html! { div.empty { p { (advice) } div.actions { (way) } } }
}

/// Asks first. Returns `None` once the same form has come back with the answer.
pub fn confirm(visit: &Visit, question: String, answer: String) -> Option<Outcome> {
    let body = html! {
        form.card method="post" action=(visit.here()) {
            p { (question) }
            @for (name, value) in visit.fields() { input type="hidden" name=(name) value=(value); }
            div.actions {
                a.button href=(visit.here()) { (say!("cancel")) }
                button.danger name="sure" value="yes" { (answer) }
            }
        }
    };
    (!visit.has("sure")).then(|| Page::new(say!("are-you-sure"), body).reply())
}

pub fn qr_code(code: &QrCode) -> Markup {
    let side = code.side;
    let mut path = String::new();
    for row in 0..side {
        let dark = Vec::from_iter((0..side).filter(|&column| code.is_dark(column, row)));
        for run in dark.chunk_by(|one, next| one + 1 == *next) {
            path += &format!("M{} {row}h{1}v1h-{1}z", run[0], run.len());
        }
    }
    html! {
        svg.code viewBox={ "0 0 " (side) " " (side) } shape-rendering="crispEdges" role="img"
            aria-label=(say!("qr-code")) {
            rect width=(side) height=(side) fill="#fff" {}
            path d=(path) {}
        }
    }
}

/// `beside` goes under the link.
pub fn link_and_code(link: &str, beside: Markup) -> Markup {
    let code = QrCode::of(link);
    html! {
        div.give {
            div.card {
                label.field.wide { span { (say!("link")) } input #link readonly value=(link); }
                div.actions {
                    button.main type="button" data-copy="link" data-done=(say!("copied")) data-refused=(say!("copy-refused")) { (say!("copy-link")) }
                    @if code.is_some() { button type="button" data-fill="code" { (say!("full-screen")) } }
                }
                p #copied role="status" {}
                @if link.len() > LONGEST_ATTACHED { p.flag { (say!("link-long", count = link.len())) } }
                @if code.is_none() { p.flag { (say!("share-no-code")) } }
                (beside)
            }
            @if let Some(code) = code { div #code { (qr_code(&code)) } }
        }
    }
}

/// Who has finished a task, who has begun it, and who has not.
pub fn roll(visit: &Visit, report: &Report) -> Markup {
    let roll = report.roll();
    let with = |wanted| {
        Vec::from_iter(roll.iter().filter(|(_, own)| *own == wanted).map(|(pupil, _)| pupil))
    };
    let waiting = if report.missing.is_empty() { say!("not-yet") } else { say!("not-played") };
    let lines = [
        (
            waiting,
            if report.missing.is_empty() { "unmarked" } else { "late" },
            with(Standing::NotBegun),
        ),
        (say!("begun"), "middling", with(Standing::Begun)),
        (say!("finished"), "good", with(Standing::Done)),
    ];
    let done = lines[2].2.len();
    let summary = say!("roll-count", done = done, count = roll.len());
    html! {
        @if !roll.is_empty() {
            p.tally { progress value=(done) max=(roll.len()) aria-label=(summary) {} span { (summary) } }
        }
        dl.roll {
            @for (label, class, pupils) in lines.iter().filter(|(.., pupils)| !pupils.is_empty()) {
                dt { (label) }
                dd {
                    @for pupil in pupils {
                        a class={ "chip " (class) } href=(visit.to(Route::Pupil).with("pupil", pupil.id)) { (pupil.title()) } " "
                    }
                }
            }
        }
    }
}
