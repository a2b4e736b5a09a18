//! Long play, after which the game must be no larger than it was once warm.

mod rounds;
mod screens;

use crate::support::desktop::Desktop;
use crate::support::sandbox::{Running, Sandbox};

/// The cache of shaders is empty, as on a new machine. With one that other runs have partly filled,
/// Mesa pages in 2 to 4 MiB of its compiler at whichever round first misses it.
fn open_afresh(desktop: &Desktop, sandbox: &Sandbox, arguments: &str) -> Running {
    desktop.open(sandbox.command(arguments).env("MESA_SHADER_CACHE_DIR", sandbox.path("")))
}
