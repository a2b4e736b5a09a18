//! The questions and verdict lines that the window game and the text game share.

use std::io::{BufRead, Write};
use std::path::{Path, PathBuf};

use banana_core::i18n::say;
use banana_core::library::{Library, Opened};
use banana_core::rules::{Round, Verdict};
use banana_core::store::Source;
use banana_core::words::{CLASSIC_NAME, ListError, ReadOptions, packs};

use super::dialogue::{Closed, Console};
use crate::game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum YesNo {
    Yes,
    No,
}

impl YesNo {
    pub fn parse(line: &str) -> Option<YesNo> {
        let line = line.to_lowercase();
        let is_among = |answers: &String| answers.split(' ').any(|answer| answer == line);
        [(say!("answers-yes"), YesNo::Yes), (say!("answers-no"), YesNo::No)]
            .into_iter()
            .find_map(|(answers, answer)| is_among(&answers).then_some(answer))
    }
}

pub fn ask_again(console: &mut Console<impl BufRead, impl Write>) -> Result<YesNo, Closed> {
    loop {
        if let Some(answer) = YesNo::parse(&console.ask(say!("ask-again"))?) {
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
    library: &Library,
    options: &ReadOptions,
) -> Opened {
    loop {
        let answer = console.ask(say!("ask-file", name = CLASSIC_NAME));
        let opened = match answer.as_deref() {
            Ok("" | CLASSIC_NAME) | Err(_) => library.open(&Source::Classic, options),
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
        (Some(rest), Some(store)) => store.join(rest),
        _ => name.into(),
    }
}
