//! Everything the window does, without the window: events in, a scene and effects out.

mod context;
mod double_click;
mod event;
mod exchange;
mod host;
mod import;
mod links;
mod outline;
mod parts;
mod screen;
mod screens;
mod shell;
mod speaking;
#[cfg(test)]
mod tests;
mod voice;

pub use event::{EditKey, Effect, Event, Extent, Reach, Sound, Volume};
pub use host::Host;
pub use outline::Outline;
pub use shell::{App, Start};
pub use speaking::Speaking;
