//! Classic Hangman. Scripts read its wording, so that is fixed.

use std::io::{BufRead, Write};
use std::path::PathBuf;
use std::rc::Rc;

use banana_core::i18n::say;
use banana_core::rules::{Alphabet, Budget, Outcome, Round, Verdict};
use banana_core::text;
use banana_core::words::{BorrowedHints, Entry, Shuffle, WordList};

use super::dialogue::{self, Closed, Console, Tally};
use super::questions::YesNo;
use crate::desktop::folder;

const GUESSES_A_LETTER: usize = 3;

/// The words, and which of them is the secret.
pub struct Hangman {
    words: Shuffle,
    secret: usize,
}

impl Hangman {
    pub fn new(words: Shuffle) -> Hangman {
        Hangman { words, secret: 0 }
    }

    pub fn select_secret_word(&mut self) {
        self.secret = self.words.next_index();
    }

    pub fn secret_word(&self) -> &Entry {
        &self.words.list().entries()[self.secret]
    }

    fn round(&self, options: &Options) -> Round {
        let guesses =
            options.guesses.unwrap_or(GUESSES_A_LETTER * self.secret_word().letter_count());
        self.words.list().round(
            self.secret,
            options.alphabet.accents,
            Budget::Guesses(guesses),
            BorrowedHints::OnRequestOnly,
        )
    }
}

pub struct Options {
    pub guesses: Option<usize>,
    pub alphabet: Alphabet,
    pub two_player: bool,
    pub results: PathBuf,
}

/// The dialogue.
pub struct HangmanGame<R, W> {
    console: Console<R, W>,
    hangman: Hangman,
    options: Options,
    tally: Tally,
}

impl<R: BufRead, W: Write> HangmanGame<R, W> {
    pub fn new(console: Console<R, W>, hangman: Hangman, options: Options) -> Self {
        HangmanGame { console, hangman, options, tally: Tally::default() }
    }

    pub fn run(mut self) {
        while self.ask_to_play() == Ok(YesNo::Yes) && self.play_game().is_ok() {}
        self.console.say_tally(self.tally, &say!("hangman"));
    }

    fn ask_to_play(&mut self) -> Result<YesNo, Closed> {
        loop {
            self.console.say(say!("hangman-ask"))?;
            if let Some(answer) = YesNo::parse(&self.console.read_line()?) {
                return Ok(answer);
            }
        }
    }

    fn play_game(&mut self) -> Result<(), Closed> {
        if self.options.two_player {
            let secret = self.console.ask_secret(&say!("hangman-secret"))?;
            self.hangman = Hangman::new(Shuffle::new(
                Rc::new(WordList::of_secret(secret, self.options.alphabet)),
                0,
            ));
        }
        self.hangman.select_secret_word();
        let mut round = self.hangman.round(&self.options);
        self.console.list_keys(&round)?;
        self.console.mention_hint(self.hangman.secret_word(), &round)?;
        while round.verdict().is_none() {
            self.take_turn(&mut round)?;
        }

        self.tally.add(&round);
        if round.verdict() == Some(Verdict::Won) {
            self.save_win(&round);
            self.console.say(say!("hangman-won"))?;
        } else {
            self.console.say(say!("hangman-lost"))?;
        }
        self.console.say(round.disclosure())
    }

    fn take_turn(&mut self, round: &mut Round) -> Result<(), Closed> {
        self.console.say(say!("hangman-word", letters = round.blanks()))?;
        if !round.is_begun() {
            self.console.say(say!("hangman-guesses", count = round.left()))?;
            self.console.say(say!("hangman-first-letter"))?;
        } else {
            self.console.say(say!("hangman-guesses-left", count = round.left()))?;
            self.console.say(say!("hangman-letter"))?;
        }
        let line = self.console.read_line()?;
        let Some(chosen) = self.console.move_from(&line)? else { return Ok(()) };
        let reply = match round.play(chosen) {
            Outcome::Repeat(key) => Some(say!("hangman-repeat", letter = key.to_string())),
            other => dialogue::common_reply(other, round),
        };
        reply.map_or(Ok(()), |reply| self.console.say(reply))
    }

    /// The file is in English, whatever the dialogue is in.
    fn save_win(&self, round: &Round) {
        let line =
            format!("Secret Word: {} Number of Guesses: {}", round.word(), round.guesses().len());
        if let Err(error) = folder::append_line(&self.options.results, &line) {
            let file = text::clean(&self.options.results.to_string_lossy());
            dialogue::warn(say!("hangman-unsaved", file = file, cause = error.to_string()));
        }
    }
}
