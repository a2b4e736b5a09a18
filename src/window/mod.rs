//! Input, painting and sound, with nothing in it that only a desktop has.

mod art;
mod canvas;
mod damage;
mod input;
mod kept;
mod native;
mod paint;
mod painting;
mod scaling;
mod stamps;
mod theme;
pub mod tunes;
mod viewport;

pub use canvas::Canvas;
pub use kept::Copier;
pub use macroquad::miniquad::conf::LinuxBackend;
#[cfg(target_os = "linux")]
pub use native::CLASS;
pub use native::{Frame, Manager, Window, open};
pub use paint::Painter;
pub use stamps::HeadStart;
pub use theme::Theme;
