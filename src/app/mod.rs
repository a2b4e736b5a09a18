//! Everything the window does, without the window: events in, a scene and effects out.

mod actions;
mod desk_page;
mod event;
mod gameplay;
mod host;
mod locale_choice;
mod navigation;
mod parts;
mod screen;
mod screens;
mod shell;
mod sound;
mod start;
mod state;
#[cfg(test)]
mod tests;
mod ui;

pub use desk_page::DeskPage;
pub use event::{EditKey, Effect, Event, Extent, Reach, Sound, Volume};
pub use host::Host;
pub use navigation::reading::keep_digest;
pub use shell::App;
pub use shell::outline::Outline;
pub use start::{Start, StartOptions, Startup};
