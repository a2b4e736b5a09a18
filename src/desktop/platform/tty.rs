//! The terminal on Unix, which the game may be sharing with a shell.

use std::io;
use std::os::fd::AsFd;

use rustix::termios::{self, QueueSelector};

/// Whether the terminal is another job's, as it is for a game that was started with `&`.
fn is_in_background(terminal: impl AsFd) -> bool {
    termios::tcgetpgrp(terminal).is_ok_and(|group| group != rustix::process::getpgrp())
}

pub fn may_clear_screen() -> bool {
    !is_in_background(io::stdout())
}

/// Drops what has been typed and not yet read, unless it was typed at another job.
pub fn discard_typed_input() {
    if !is_in_background(io::stdin()) {
        let _ = termios::tcflush(io::stdin(), QueueSelector::IFlush);
    }
}

/// A desktop entry says so with `--resume`.
pub fn is_started_by_icon() -> bool {
    false
}
