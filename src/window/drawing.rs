//! A picture as plain shapes. The build makes these from SVG files, and shares this file.

use serde::{Deserialize, Serialize};

/// Points lie on a grid this much finer than the picture's units. Every child downloads them.
pub const STEPS_A_UNIT: f32 = 10.0;
/// The word pictures are kept in sheets, in the order of the lexicon's pictures.txt.
pub const PICTURES_A_SHEET: usize = 25;

#[derive(Serialize, Deserialize)]
pub struct Drawing {
    pub size: [f32; 2],
    pub parts: Vec<Part>,
}

#[derive(Serialize, Deserialize)]
pub enum Part {
    Fill(Outline, Ink, FillRule),
    Stroke(Outline, Ink, Pen),
    Moved(Matrix, Vec<Part>),
    /// The parts are drawn together, and then laid on with this opacity.
    Faded(f32, Vec<Part>),
    /// A layer is shown only when one of its names is asked for.
    Layer(Vec<String>, Vec<Part>),
}

/// The numbers are in the order of SVG's `matrix()`.
pub type Matrix = [f32; 6];

#[derive(Serialize, Deserialize)]
pub struct Outline {
    pub verbs: Vec<Verb>,
    /// Each is the step from one point to the next, since small numbers take less room.
    pub steps: Vec<[i32; 2]>,
}

#[derive(Serialize, Deserialize)]
pub enum Verb {
    Move,
    Line,
    Quad,
    Cubic,
    Close,
}

#[derive(Serialize, Deserialize)]
pub enum Ink {
    Plain([u8; 4]),
    Linear { from: [f32; 2], to: [f32; 2], stops: Stops, matrix: Matrix },
    Radial { centre: [f32; 2], radius: f32, stops: Stops, matrix: Matrix },
}

pub type Stops = Vec<(f32, [u8; 4])>;

#[derive(Serialize, Deserialize)]
pub enum FillRule {
    NonZero,
    EvenOdd,
}

#[derive(Serialize, Deserialize)]
pub struct Pen {
    pub width: f32,
    pub has_round_ends: bool,
    pub has_round_corners: bool,
    pub dashes: Vec<f32>,
}
