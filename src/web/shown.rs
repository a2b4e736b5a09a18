//! The buttons, the field and the status that the page lays over the canvas.

use serde::Serialize;

use crate::app::Outline;
use crate::language::{Locale, Locales};
use crate::view::{Content, Control, Field, Rect};
use crate::window::Canvas;

/// Left, top, width and height, as shares of the canvas.
type Place = [f32; 4];

#[derive(PartialEq, Serialize)]
pub struct Shown {
    buttons: Vec<Button>,
    focus: Option<usize>,
    field: Option<Input>,
    status: String,
    language: Locale,
}

#[derive(PartialEq, Serialize)]
struct Button {
    /// By which the page knows it again when its state has changed.
    label: String,
    name: String,
    place: Place,
}

#[derive(PartialEq, Serialize)]
struct Input {
    label: String,
    text: String,
    content: Content,
    place: Place,
}

impl Shown {
    pub fn new(outline: Outline, canvas: &Canvas) -> Shown {
        let place = |area| {
            let Rect { x, y, w, h } = canvas.share_of(area, outline.canvas);
            [x, y, w, h]
        };
        let button = |control: Control| Button {
            name: control.name(),
            place: place(control.area),
            label: control.label,
        };
        let input = |Field { area, label, text, content }| Input {
            label,
            text,
            content,
            place: place(area),
        };
        Shown {
            buttons: outline.controls.into_iter().map(button).collect(),
            focus: outline.focus,
            field: outline.field.map(input),
            status: outline.narration,
            language: Locales::spoken(),
        }
    }
}
