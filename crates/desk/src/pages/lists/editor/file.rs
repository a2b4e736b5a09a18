//! The file as it is laid out. Each cell has the colour of what it was taken for, and is a button.

use std::collections::HashSet;

use banana_core::i18n::desk::say;
use banana_core::text;
use banana_core::words::{Doubt, Slash};
use banana_reader::{LaidOutSheet, Layout, Mark, Pen};
use maud::{Markup, html};

use super::reading::Source;
use crate::visit::Visit;

/// A correction carries over to the rest.
const ROWS_SHOWN: usize = 120;
const COLUMNS_SHOWN: usize = 40;
const CELLS_SHOWN: usize = 4000;
const LONGEST_CELL: usize = 90;

/// Returns its class and its name.
fn look_of(pen: Pen) -> (&'static str, String) {
    match pen {
        Pen::Word => ("is-word", say!("pen-word")),
        Pen::Hint => ("is-hint", say!("pen-hint")),
        Pen::Heading => ("is-heading", say!("pen-heading")),
        Pen::Rule => ("is-rule", say!("pen-rule")),
        Pen::LeaveOut => ("is-out", say!("pen-out")),
        Pen::Cut => ("is-tool", say!("pen-cut")),
        Pen::Join => ("is-tool", say!("pen-join")),
    }
}

fn pen_of(mark: Mark) -> Pen {
    match mark {
        Mark::Word | Mark::Words => Pen::Word,
        Mark::Hint => Pen::Hint,
        Mark::Heading => Pen::Heading,
        Mark::Rule => Pen::Rule,
        Mark::Unused | Mark::Note => Pen::LeaveOut,
    }
}

pub fn card(visit: &Visit, layout: &Layout) -> Markup {
    let held = layout.corrections.last().map_or(Pen::Word, |last| last.pen);
    let rows_shown = (CELLS_SHOWN / layout.sheets.len() / 4).min(ROWS_SHOWN);
    html! {
        section.card.file {
            h2 { (say!("the-file")) }
            p.quiet { (say!("pen-advice")) }
            div.pens role="radiogroup" aria-label=(say!("pen-advice")) {
                @for (place, pen) in Pen::ALL.into_iter().enumerate() {
                    @let (class, name) = look_of(pen);
                    label class=(class) { input type="radio" name="pen" value=(place) checked[pen == held]; span { (name) } }
                }
                @if !layout.corrections.is_empty() { button name="undo" value="yes" { (say!("pen-undo")) } }
            }
            div.sheets role="region" aria-label=(say!("the-file")) tabindex="0" {
                @for (place, sheet) in layout.sheets.iter().enumerate() {
                    (table(place, sheet, rows_shown, visit.text("at")))
                }
            }
        }
    }
}

/// The cell that was `pressed` keeps the focus.
fn table(place: usize, sheet: &LaidOutSheet, rows_shown: usize, pressed: &str) -> Markup {
    let further = sheet.row_count().saturating_sub(rows_shown);
    let rows = Vec::from_iter(sheet.rows(COLUMNS_SHOWN).take(rows_shown));
    let width = rows.iter().map(Vec::len).max().unwrap_or(1);
    html! {
        @if !sheet.name.is_empty() { h3 { (sheet.name) } }
        table role="presentation" {
            @for (row, cells) in rows.iter().enumerate() {
                tr {
                    @for (column, &(cell, mark)) in cells.iter().enumerate() {
                        @let (class, name) = look_of(pen_of(mark));
                        @let address = format!("{place} {row} {column}");
                        td colspan=[(cells.len() == 1).then_some(width)] {
                            @if !cell.is_empty() {
                                button class=(class) name="cell" value=(address) title=(name) autofocus[address == pressed] {
                                    (text::clean(&text::excerpt(cell, LONGEST_CELL)))
                                }
                            }
                        }
                    }
                }
            }
        }
        @if further > 0 { p.quiet { (say!("more-rows", count = further)) } }
    }
}

/// What pointing cannot settle is asked, with a button for each answer.
pub fn doubts(Source { layout, doubts, choices, .. }: &Source) -> Markup {
    let remedy = |doubt: &Doubt| match doubt {
        _ if doubt.is_of_layout() => say!("remedy-point"),
        Doubt::Encoding(_) | Doubt::Slash(_) | Doubt::UnknownLanguage(_) => say!("remedy-choose"),
        _ => say!("remedy-correct"),
    };
    let mut encodings = choices.encodings.clone();
    let mut seen = HashSet::new();
    encodings.retain(|(_, sample)| seen.insert(sample.clone()));
    let slash = layout.options.slash.unwrap_or_default();
    html! {
        @for doubt in doubts { p.card.needs { (doubt.advising(&remedy(doubt))) } }
        @if encodings.len() > 1 {
            p.actions.answers {
                strong { (say!("topic-encoding")) }
                @for (encoding, sample) in &encodings[1..] { button name="encoding" value=(encoding.name()) { (sample) } }
            }
        }
        @if let Some(entry) = &choices.slashed {
            p.actions.answers {
                strong { (entry) }
                @for (place, own) in Slash::ALL.into_iter().enumerate().filter(|&(_, own)| own != slash) {
                    button name="slash" value=(place) { (say!("slash-meaning", state = own.name())) }
                }
            }
        }
    }
}
