//! Input, painting and sound, with nothing in it that only a desktop has.

mod art;
mod canvas;
mod damage;
mod draw_list;
mod drawing;
mod input;
mod kept;
mod native;
mod painting;
mod renderer;
mod scaling;
mod sheets;
mod textures;
mod theme;
pub mod tunes;
mod viewport;

pub use canvas::Canvas;
pub use kept::Copier;
pub use macroquad::miniquad::conf::LinuxBackend;
#[cfg(target_os = "linux")]
pub use native::CLASS;
pub use native::{Frame, Manager, Window, open};
pub use renderer::Renderer;
pub use sheets::built_in_sheet;
pub use textures::Prerendered;
pub use theme::Theme;
