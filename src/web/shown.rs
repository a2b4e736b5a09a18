//! The buttons, the field and the status that the page lays over the canvas.

use banana_core::i18n::{Locale, Locales};
use serde::Serialize;

use crate::app::Outline;
use crate::view::{Content, Control, Field, Rect};
use crate::window::Canvas;

/// Left, top, width and height, as shares of the canvas.
type Area = [f32; 4];

#[derive(PartialEq, Serialize)]
pub struct Shown {
    buttons: Vec<Button>,
    focus: Option<usize>,
    field: Option<Input>,

    status: String,
    language: Locale,
    /// How many screens cover the round.
    depth: usize,
    /// Whether storage or the reader has still to answer.
    busy: bool,
}

#[derive(PartialEq, Serialize)]
struct Button {
    /// The page knows a button by this when its state has changed.
    label: String,
    name: String,
    area: Area,
}

#[derive(PartialEq, Serialize)]
struct Input {
    label: String,
    text: String,
    content: Content,
    area: Area,
}

impl Shown {
    pub fn new(outline: Outline, busy: bool, canvas: &Canvas) -> Shown {
        let share = |area| {
            let Rect { x, y, w, h } = canvas.share_of(area, outline.canvas);
            [x, y, w, h]
        };
        let button = |control: Control| Button {
            name: control.name(),
            area: share(control.area),
            label: control.label,
        };
        let input = |Field { area, label, text, content }| Input {
            label,
            text,
            content,
            area: share(area),
        };
        Shown {
            buttons: outline.controls.into_iter().map(button).collect(),
            focus: outline.focus,
            field: outline.field.map(input),

            status: outline.narration,
            language: Locales::spoken(),
            depth: outline.depth,
            busy,
        }
    }
}
