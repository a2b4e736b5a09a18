//! Catch as text, turn by turn.

use std::io::{BufRead, Write};

use banana_core::i18n::say;
use banana_core::rules::to_be_written;
use banana_core::text;

use super::dialogue::{self, Closed, Console};
use super::questions::{self, YesNo};
use crate::app::Volume;
use crate::desktop::voice::Narrator;
use crate::play::{Catch, Session};

struct TextCatch<R, W> {
    console: Console<R, W>,
    session: Session,
    narrator: Option<Narrator>,
    game: Catch,
}

pub fn play(console: Console<impl BufRead, impl Write>, mut session: Session, volume: Volume) {
    let game = Catch::new(session.deck.list().clone(), &mut session);
    let narrator = (volume == Volume::On).then(Narrator::default);
    let mut catch = TextCatch { console, session, narrator, game };
    let _ = catch.play_games();
    catch.keep_best();
}

impl<R: BufRead, W: Write> TextCatch<R, W> {
    fn play_games(&mut self) -> Result<(), Closed> {
        self.console.say(say!("catch-how"))?;
        loop {
            self.play_word()?;
            if !self.game.is_over() {
                self.game.next_word();
                continue;
            }
            self.console.say(self.game.tally.verdict())?;
            if questions::ask_again(&mut self.console)? == YesNo::No {
                return Ok(());
            }
            self.game.play_again();
        }
    }

    fn play_word(&mut self) -> Result<(), Closed> {
        self.keep_best();
        self.give_word()?;
        while !self.game.is_word_done() {
            self.take_turn()?;
        }
        let score = say!("catch-score", score = self.game.tally.score);
        self.console.say(format_args!("{}. {score}", self.game.word()))
    }

    fn give_word(&mut self) -> Result<(), Closed> {
        let voices = self.session.store.settings().voices;
        let spoken = self.narrator.as_mut().zip(self.game.speech());
        if spoken.is_some_and(|(narrator, speech)| narrator.begin(speech, &voices)) {
            self.console.say(say!("catch-listen"))
        } else {
            self.console.say(say!("catch-word", word = self.game.word()))
        }
    }

    /// A banana is given by its number or by its letters.
    fn take_turn(&mut self) -> Result<(), Closed> {
        let (so_far, choices) = (self.game.so_far(), self.game.choices());
        let caught = text::clusters(&so_far).chain(std::iter::repeat("_"));
        let blanks = Vec::from_iter(caught.take(to_be_written(self.game.word()).len())).join(" ");
        let numbered = (1..).zip(&choices).map(|(number, choice)| format!("[{number}] {choice}"));
        self.console.say(say!("spoken-word", letters = blanks))?;
        self.console.say(Vec::from_iter(numbered).join("  "))?;
        let line = self.console.ask(say!("ask-banana"))?.to_lowercase();
        let is_meant =
            |&at: &usize| line == (at + 1).to_string() || line == choices[at].to_lowercase();
        match (0..choices.len()).find(is_meant) {
            Some(choice) => self.console.say(self.game.take(Some(choice)).in_words()),
            None if line == "?" => self.give_word(),
            None => self.console.say(say!("catch-choose")),
        }
    }

    fn keep_best(&mut self) {
        self.game.keep_best(&self.session);
        dialogue::pass_on_notices(&mut self.session);
    }
}
