//! The canvas for a window of any size, and how a screen is arranged on it.
//!
//! A canvas unit is a pixel in a small window and grows with a large one, so whatever is large
//! enough on the canvas is large enough on the screen.

use super::geometry::{CANVAS, Rect};

/// No button is smaller than this either way.
pub const TARGET: f32 = 44.0;
/// Each is a long side and a short one. A window smaller than the first shrinks the canvas, and one
/// larger than the second enlarges it.
const SMALLEST_CANVAS: (f32, f32) = (480.0, 320.0);
const ROOMY_CANVAS: (f32, f32) = (800.0, 600.0);
/// A window manager may take a few pixels, but a phone on its side is not of the classic shape.
const SHAPE_TOLERANCE: f32 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub canvas: Rect,
    pub arrangement: Arrangement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// The opening scene, at its fixed coordinates.
    Classic,
    Tall,
    Wide,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LayoutChoice {
    #[default]
    Auto,
    Classic,
    /// The classic keys are too small for fingers.
    Fitted,
}

impl Layout {
    pub const CLASSIC: Layout = Layout { canvas: CANVAS, arrangement: Arrangement::Classic };

    /// The size is in logical pixels.
    pub fn for_size(width: f32, height: f32, choice: LayoutChoice) -> Layout {
        let likeness = (width / height) / (CANVAS.w / CANVAS.h);
        let is_classic_shape = (likeness - 1.0).abs() <= SHAPE_TOLERANCE;
        if choice == LayoutChoice::Classic || (choice == LayoutChoice::Auto && is_classic_shape) {
            return Layout::CLASSIC;
        }
        let times =
            |(long, short): (f32, f32)| (width.max(height) / long).min(width.min(height) / short);
        let scale = times(ROOMY_CANVAS).max(1.0).min(times(SMALLEST_CANVAS));
        let canvas = Rect::new(0.0, 0.0, width / scale, height / scale);
        let is_tall = canvas.w <= canvas.h || (canvas.w < 640.0 && canvas.h >= 480.0);
        Layout { canvas, arrangement: if is_tall { Arrangement::Tall } else { Arrangement::Wide } }
    }

    /// Whether it is a phone's, on which every pixel is wanted.
    pub fn is_cramped(self) -> bool {
        self.canvas.w < 560.0 || self.canvas.h < 440.0
    }

    /// The space between neighbours, and at the canvas's edge.
    pub fn gap(self) -> f32 {
        if self.is_cramped() { 6.0 } else { 12.0 }
    }
}
