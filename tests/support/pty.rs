//! A real pseudo-terminal to run the binary on.

use std::fs::File;
use std::io::Write;
use std::process::Command;

use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes};

use super::sandbox::{Gathered, Running, until};

pub struct Terminal {
    keyboard: File,
    screen: Gathered,
}

impl Terminal {
    pub fn run(mut command: Command) -> (Terminal, Running) {
        let master =
            pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
        pty::unlockpt(&master).unwrap();
        let name = pty::ptsname(&master, Vec::new()).unwrap();
        let end = || {
            rustix::fs::open(&name, OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC, Mode::empty())
                .unwrap()
        };
        let running = Running::start(command.stdin(end()).stdout(end()));
        let keyboard = File::from(master);
        (Terminal { screen: Gathered::from(keyboard.try_clone().ok()), keyboard }, running)
    }

    /// The line ends are those that the game wrote, not the terminal's.
    pub fn screen(&self) -> String {
        self.screen.text().replace("\r\n", "\n")
    }

    /// Types a line once the screen ends with the prompt. Typed any sooner, its echo could land
    /// anywhere in what the game is still printing.
    #[track_caller]
    pub fn answer(&mut self, prompt: &str, line: &str) {
        until(prompt, || self.screen().ends_with(prompt));
        writeln!(self.keyboard, "{line}").unwrap();
    }

    /// Types with no prompt, and returns when the terminal has echoed it.
    pub fn type_ahead(&mut self, text: &str) {
        let expected = self.screen() + text;
        write!(self.keyboard, "{text}").unwrap();
        until("the echo", || self.screen() == expected);
    }

    /// Use this for a program that does its own echoing.
    pub fn type_blind(&mut self, text: &str) {
        write!(self.keyboard, "{text}").unwrap();
    }

    pub fn echoes(&self) -> bool {
        termios::tcgetattr(&self.keyboard).unwrap().local_modes.contains(LocalModes::ECHO)
    }
}
