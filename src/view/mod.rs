//! What to paint and where, as plain data.

mod button;
mod colour;
mod control;
mod focus;
mod geometry;
mod grid;
pub mod keyboard;
mod keys;
mod layout;
mod picture;
mod prose;
mod scene;

pub use button::draw_controls;
pub use colour::Colour;
pub use control::{Content, Control, Field, Look, Tile, View, control_at};
pub use focus::{Focus, Step};
pub use geometry::{CANVAS, Point, Rect};
pub use grid::{CellSize, Grid, Sheet};
pub use keys::KeyRows;
pub use layout::{Arrangement, Layout, LayoutChoice, TARGET};
pub use picture::{Emblem, Mood, Parity, Picture, Symbol};
pub use prose::Prose;
pub use scene::{Align, Item, Pose, SMALLEST_TEXT, Scene, fits_in_a_line};
