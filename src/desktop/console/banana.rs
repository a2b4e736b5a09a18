//! Falling Banana as text. It is plain sentences with no drawing, for a screen reader's sake.

use std::io::{BufRead, Write};

use banana_core::i18n::say;
use banana_core::rules::{Move, Outcome, Refusal, Round};
use banana_core::words::BorrowedHints;

use super::dialogue::{self, Closed, Console, Tally};
use super::questions::{self, YesNo};
use super::teams;
use crate::desktop::clock;
use crate::play::{self, Attempt, Opening, Session, Wording, score};

struct TextGame<R, W> {
    console: Console<R, W>,
    session: Session,
    tally: Tally,
}

pub fn play(console: Console<impl BufRead, impl Write>, session: Session, opening: Opening) {
    let mut game = TextGame { console, session, tally: Tally::default() };
    game.session.profile.rules.borrowed_hints = BorrowedHints::OnRequestOnly;
    let _ = game.play_rounds(opening);
    game.console.say_tally(game.tally, &say!("game-name"));
}

impl<R: BufRead, W: Write> TextGame<R, W> {
    fn play_rounds(&mut self, opening: Opening) -> Result<(), Closed> {
        let mut attempt = match opening {
            Opening::Daily => self.session.deal_daily(clock::now().date),
            Opening::TwoPlayers => self.ask_for_secret()?,
            _ => self.session.deal(clock::now().date),
        };
        loop {
            self.play_round(attempt)?;
            attempt = match questions::ask_again(&mut self.console)? {
                YesNo::No => return Ok(()),
                YesNo::Yes if self.session.lineup.is_duel() => self.ask_for_secret()?,
                YesNo::Yes => self.session.deal(clock::now().date),
            };
        }
    }

    fn play_round(&mut self, mut attempt: Attempt) -> Result<(), Closed> {
        dialogue::pass_on_notices(&mut self.session);
        self.introduce(&attempt)?;
        while attempt.round.verdict().is_none() {
            self.take_turn(&mut attempt)?;
        }

        let Attempt { deal, round } = &attempt;
        self.tally.add(round);
        self.console.say(say!("bananas-left", count = round.left()))?;
        self.console.say(questions::verdict_line(round))?;
        self.console.say_scores(&self.session)?;
        let daily = self.session.daily_result_of(deal);
        let share_line = daily.map(|(day, record)| play::share_line(day, &record));
        let duel_score = score::line(&mut self.session, Wording::Classic)
            .filter(|_| self.session.lineup.is_duel());
        share_line.or(duel_score).map_or(Ok(()), |line| self.console.say(line))
    }

    fn take_turn(&mut self, attempt: &mut Attempt) -> Result<(), Closed> {
        self.show(&attempt.round)?;
        let line = self.console.ask(say!("ask-letter"))?;
        if let Some(other) = teams::remedy(&line, attempt, &mut self.session) {
            *attempt = other;
            return self.introduce(attempt);
        }
        let chosen = match line.split_once(char::is_whitespace) {
            Some((first, word)) if first.eq_ignore_ascii_case("solve") => {
                Some(Move::Solve(word.to_owned()))
            }
            _ => self.console.move_from(&line)?,
        };
        let Some(chosen) = chosen else { return Ok(()) };
        let outcome = self.session.play(attempt, chosen, clock::now());
        dialogue::pass_on_notices(&mut self.session);
        let reply = describe(outcome, &attempt.round).filter(|_| attempt.round.verdict().is_none());
        reply.map_or(Ok(()), |reply| self.console.say(reply))
    }

    fn ask_for_secret(&mut self) -> Result<Attempt, Closed> {
        let setter = self.session.lineup.setter();
        let secret = self.console.ask_secret(&say!(
            "ask-secret",
            setter = setter.to_string(),
            guesser = setter.other().to_string()
        ))?;
        let hint = self.console.ask(say!("ask-hint"))?;
        Ok(self.session.deal_secret(secret.with_hint(&hint)))
    }

    fn introduce(&mut self, Attempt { deal, round }: &Attempt) -> Result<(), Closed> {
        // The first round does not wait for a long history to be read.
        let shows_score =
            self.tally.played > 0 && !self.session.lineup.is_duel() && deal.team().is_none();
        self.console.say_turn(deal)?;
        if let Some(score) =
            score::line(&mut self.session, Wording::Classic).filter(|_| shows_score)
        {
            self.console.say(format_args!("{score}."))?;
        }
        self.console.say(say!(
            "word-length",
            title = deal.heading(Wording::Classic),
            count = deal.entry().letter_count()
        ))?;
        self.console.list_keys(round)?;
        self.console.mention_hint(deal.entry(), round)
    }

    fn show(&mut self, round: &Round) -> Result<(), Closed> {
        let tried: Vec<String> = round.keys_tried().map(|key| key.to_string()).collect();
        let tried = if tried.is_empty() { say!("tried-none") } else { tried.join(", ") };
        self.console.say(say!("spoken-word", letters = round.blanks()))?;
        self.console.say(say!("tried", letters = tried))?;
        self.console.say(say!("bananas-left", count = round.left()))
    }
}

/// A hit names its places, since a screen reader may pass over a row of blanks.
fn describe(outcome: Outcome, round: &Round) -> Option<String> {
    match outcome {
        Outcome::Hit(key) => {
            let letters = (1..).zip(round.cells().filter_map(|cell| cell.key));
            let places = letters.filter(|&(_, letter)| letter == key);
            let places: Vec<String> =
                places.map(|(place, _): (usize, _)| place.to_string()).collect();
            let places = places.join(&format!(" {} ", say!("and")));
            Some(say!("letter-hit", letter = key.to_string(), places = places))
        }
        Outcome::Miss(key) => Some(say!("letter-miss", letter = key.to_string())),
        Outcome::Repeat(key) => Some(say!("letter-repeat", letter = key.to_string())),
        Outcome::WrongWord => Some(say!("not-the-word")),
        Outcome::RepeatedWord => Some(say!("word-repeat")),
        Outcome::Refused(Refusal::NoWord) => Some(say!("solve-how")),
        other => dialogue::common_reply(other, round),
    }
}
