//! Falling Banana: uncover the word before the bananas fall.
//!
//! This is the library behind the `falling-banana` program. [`Game`] plays a round without a
//! window; everything else is private. docs/architecture.md is the map.

// Much serves only the desktop. A desktop build sees both front ends, and so finds what is dead.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

mod app;
mod checksum;
mod classroom;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod game;
mod i18n;
mod id;
mod library;
mod link;
mod play;
mod printing;
mod reader;
mod rules;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod view;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod web;
mod window;
mod words;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::run;
pub use game::{Game, Input};
pub use view::Scene;
#[cfg(target_arch = "wasm32")]
pub use web::{run, run_worker};
pub use words::ListError;
