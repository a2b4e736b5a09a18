//! The questions and verdict lines that the window game and the text game share.

use std::io::{BufRead, Write};
use std::path::{Path, PathBuf};

use super::dialogue::{Closed, Console};
use crate::game;
use crate::rules::{Round, Verdict};
use crate::session::shelf::{self, Opened};
use crate::store::{Home, Source};
use crate::words::{CLASSIC_NAME, ListError, ReadOptions, packs};

pub const PLAY_AGAIN: &str = "Play again? (y/n): ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

impl Answer {
    pub fn parse(line: &str) -> Option<Answer> {
        match line.to_lowercase().as_str() {
            "y" | "yes" => Some(Answer::Yes),
            "n" | "no" => Some(Answer::No),
            _ => None,
        }
    }
}

pub fn ask_again(console: &mut Console<impl BufRead, impl Write>) -> Result<Answer, Closed> {
    loop {
        if let Some(answer) = Answer::parse(&console.ask(PLAY_AGAIN)?) {
            return Ok(answer);
        }
    }
}

pub fn verdict_line(round: &Round) -> String {
    format!("{} {}", round.verdict().unwrap_or(Verdict::Lost).headline(), round.disclosure())
}

/// Asks until a file can be used. With nobody to answer, the classic words are played.
pub fn ask_for_file(
    console: &mut Console<impl BufRead, impl Write>,
    home: &Home,
    options: &ReadOptions,
) -> Opened {
    loop {
        let answer = console.ask(format_args!("Enter the word file name [{CLASSIC_NAME}]: "));
        let opened = match answer.as_deref() {
            Ok("" | CLASSIC_NAME) | Err(_) => shelf::open(&Source::Classic, home, options),
            Ok(name) => open_file(&typed_path(name), options),
        };
        match opened {
            Ok(opened) => return opened,
            Err(error) if console.say(&error).is_ok() && answer.is_ok() => {}
            Err(_) => return packs::classic().into(),
        }
    }
}

pub fn open_file(path: &Path, options: &ReadOptions) -> Result<Opened, ListError> {
    Opened::from_reading(game::read_list(path, options)?)
}

/// No shell has seen the name, so `~`, and the quoting of a dragged-in file, are undone here.
fn typed_path(name: &str) -> PathBuf {
    let as_typed = PathBuf::from(name);
    if as_typed.exists() {
        return as_typed;
    }
    let name = name.trim_matches(['"', '\'']).replace("\\ ", " ");
    match (name.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}
