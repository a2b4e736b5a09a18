//! Falling Banana: uncover the word before the bananas fall.
//!
//! This is the library behind the `falling-banana` program. [`Game`] plays a round without a
//! window; everything else is private. docs/architecture.md is the map.

// Much serves only the desktop. A desktop build sees both front ends, and so finds what is dead.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

mod app;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod game;
mod play;
#[cfg(test)]
mod testing;
mod view;
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod web;
mod window;

pub use banana_core::words::ListError;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::run;
pub use game::{Game, Input};
pub use view::Scene;
#[cfg(target_arch = "wasm32")]
pub use web::run;
// The site's other programs are built on these.
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use web::{bridge, courier, run_worker, storage};
