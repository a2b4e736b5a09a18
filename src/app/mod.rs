//! Everything the window does, without the window: events in, a scene and effects out.

mod audio;
mod choosing;
mod double_click;
mod event;
mod exports;
mod files;
mod gameplay;
mod host;
mod links;
mod locale_choice;
mod navigation;
mod navigator;
mod outline;
mod parts;
mod reading;
mod results;
mod screen;
mod screens;
mod shell;
mod stack;
mod start;
mod state;
#[cfg(test)]
mod tests;
mod trash;
mod ui;
mod voice;

pub use event::{EditKey, Effect, Event, Extent, Reach, Sound, Volume};
pub use host::Host;
pub use outline::Outline;
pub use reading::keep_digest;
pub use shell::App;
pub use start::{Start, StartOptions, Startup};
