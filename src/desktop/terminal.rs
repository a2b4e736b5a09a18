//! The console's side of the window game: the verdict, and "Play again?".
//!
//! Failures to write are ignored throughout. With the console gone, the buttons carry on.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Instant;

use banana_core::i18n::{Audience, say};
use banana_core::rules::Round;

use super::console::questions::{self, YesNo};
use super::console::{self, read_line};
use super::platform;

#[derive(Default)]
pub struct Terminal {
    /// Started by the first question, so that nothing is read before it is wanted.
    lines: Option<Receiver<Line>>,
    /// On a terminal, it is when the question was put. What was typed earlier is no answer to it.
    asked_at: Option<Instant>,
    /// Whether the cursor stands after the question.
    is_asking: bool,
    answer: Option<YesNo>,
}

struct Line {
    text: String,
    read_at: Instant,
}

impl Terminal {
    pub fn ask(&mut self, round: &Round, share_line: Option<&str>) {
        print(&format!("{}\n", Audience::Console.hears(|| questions::verdict_line(round))));
        if let Some(line) = share_line {
            print(&format!("{line}\n"));
        }
        if io::stdin().is_terminal() {
            platform::discard_typed_input();
            self.asked_at = Some(Instant::now());
        }
        self.lines.get_or_insert_with(read_in_background);
        self.is_asking = true;
        put_question();
    }

    pub fn is_asking(&self) -> bool {
        self.is_asking
    }

    /// Looks for an answer without waiting, and asks again after a line that is none.
    /// It takes one line at a time, or a flood of wrong ones would freeze the window.
    pub fn has_answer(&mut self) -> bool {
        let lines = self.lines.iter().filter(|_| self.is_asking);
        let line =
            lines.flat_map(Receiver::try_iter).find(|line| Some(line.read_at) >= self.asked_at);
        if let Some(line) = line {
            // A terminal has echoed the Enter key.
            if !io::stdin().is_terminal() {
                print("\n");
            }
            self.answer = Audience::Console.hears(|| YesNo::parse(&line.text));
            self.is_asking = self.answer.is_none();
            if self.is_asking {
                put_question();
            }
        }
        self.answer.is_some()
    }

    pub fn take_answer(&mut self) -> Option<YesNo> {
        self.has_answer();
        self.answer.take()
    }

    /// Makes way for a new round.
    pub fn clear(&mut self) {
        self.end_question();
        if io::stdout().is_terminal() && platform::may_clear_screen() {
            print(console::CLEAR_SCREEN);
        }
    }

    pub fn say(&mut self, line: &str) {
        self.interrupt(|| print(&format!("{line}\n")));
    }

    pub fn notify(&mut self, notice: &str) {
        self.interrupt(|| console::warn(notice));
    }

    /// Gives a line of its own to something that comes while the question is open.
    fn interrupt(&self, write: impl FnOnce()) {
        if self.is_asking {
            print("\n");
        }
        write();
        if self.is_asking {
            put_question();
        }
    }

    fn end_question(&mut self) {
        if std::mem::take(&mut self.is_asking) {
            print("\n");
        }
    }
}

/// Leaves the shell's prompt a line of its own.
impl Drop for Terminal {
    fn drop(&mut self) {
        self.end_question();
    }
}

fn put_question() {
    print(&format!("{} ", Audience::Console.hears(|| say!("ask-again"))));
}

fn print(text: &str) {
    let mut output = io::stdout().lock();
    let _ = output.write_all(text.as_bytes()).and_then(|()| output.flush());
}

fn read_in_background() -> Receiver<Line> {
    let (sender, receiver) = mpsc::sync_channel(16);
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        while let Ok(text) = read_line(&mut input)
            && sender.send(Line { text, read_at: Instant::now() }).is_ok()
        {}
    });
    receiver
}
