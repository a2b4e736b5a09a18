//! Lines in and lines out, with the turns of speech that the console games share.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use banana_core::i18n::say;
use banana_core::rules::{Move, Outcome, Refusal, Round, Verdict};
use banana_core::text;
use banana_core::words::Entry;

use crate::desktop::platform;
use crate::play::Session;

/// Only this much of a line is kept, so that one of megabytes takes no memory.
const MAX_LINE_BYTES: u64 = 4096;
/// A line that has not ended after this much never will.
const ENDLESS_LINE_BYTES: u64 = 256 << 20;
pub const CLEAR_SCREEN: &str = "\u{1b}[2J\u{1b}[H";
const TALLEST_TERMINAL: usize = 100;

/// The input has ended, or nobody reads the output any more. Either way the game is over.
#[derive(Debug, PartialEq, Eq)]
pub struct Closed;

impl From<io::Error> for Closed {
    fn from(_: io::Error) -> Closed {
        Closed
    }
}

pub struct Console<R, W> {
    input: R,
    output: W,
    /// Whether what is typed shows on a screen, and so must be hidden if it is a secret.
    is_terminal: bool,
}

pub fn standard() -> Console<impl BufRead, impl Write> {
    Console {
        input: io::stdin().lock(),
        output: io::stdout(),
        is_terminal: io::stdin().is_terminal(),
    }
}

/// A line on standard error, where messages quote all kinds of outside text.
/// Unlike `eprintln!` it does not panic if that is closed.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", text::printable(&message.to_string()));
}

pub fn pass_on_notices(session: &mut Session) {
    for notice in session.notices.take(&session.store) {
        warn(notice.for_console);
    }
}

impl<R: BufRead, W: Write> Console<R, W> {
    pub fn say(&mut self, line: impl Display) -> Result<(), Closed> {
        Ok(writeln!(self.output, "{line}")?)
    }

    /// Asks with the cursor left after the prompt, and ends the line where no echo does.
    pub fn ask(&mut self, prompt: impl Display) -> Result<String, Closed> {
        write!(self.output, "{prompt} ")?;
        self.output.flush()?;
        let answer = self.read_line();
        if answer.is_err() || !self.is_terminal {
            self.say("")?;
        }
        answer
    }

    /// A terminal that takes no escape codes is scrolled instead.
    pub fn clear(&mut self) -> Result<(), Closed> {
        match io::stdout().is_terminal() {
            true if platform::may_clear_screen() => Ok(write!(self.output, "{CLEAR_SCREEN}")?),
            true => self.say("\n".repeat(TALLEST_TERMINAL)),
            false => Ok(()),
        }
    }

    pub fn read_line(&mut self) -> Result<String, Closed> {
        read_line(&mut self.input)
    }

    /// Asks one of two players for a playable word, which a terminal does not show.
    pub fn ask_secret(&mut self, request: &str) -> Result<Entry, Closed> {
        loop {
            self.say(request)?;
            let word = if self.is_terminal { read_hidden()? } else { self.read_line()? };
            match Entry::new(&word, "") {
                Ok(entry) => return Ok(entry),
                Err(reason) => self.say(reason.as_refusal())?,
            }
        }
    }

    /// Reads a turn. A line that is no move is answered here, and gives `None`.
    pub fn move_from(&mut self, line: &str) -> Result<Option<Move>, Closed> {
        let line = text::clean(line);
        let mut clusters = text::clusters(&line);
        let reply = match (clusters.next().and_then(|first| first.chars().next()), clusters.next())
        {
            (Some(character), None) => return Ok(Some(Move::typed(character))),
            _ => say!("one-letter-only"),
        };
        self.say(reply).map(|()| None)
    }

    /// Names the keys before the first guess, if there are more than A to Z.
    pub fn list_keys(&mut self, round: &Round) -> Result<(), Closed> {
        if round.keyboard().iter().all(|key| key.letter().is_ascii()) {
            return Ok(());
        }
        let keys: Vec<String> = round.keyboard().iter().map(ToString::to_string).collect();
        self.say(say!("letters-to-choose", letters = keys.join(" ")))
    }

    /// Gives a hint that shows from the start, or tells of the entry's own if it can be asked for.
    pub fn mention_hint(&mut self, entry: &Entry, round: &Round) -> Result<(), Closed> {
        if round.offers_hint() && entry.has_hint() {
            return self.say(say!("has-hint"));
        }
        common_reply(Outcome::HintShown, round).map_or(Ok(()), |hint| self.say(hint))
    }

    pub fn say_tally(&mut self, tally: Tally, game: &str) {
        if tally.played > 0 {
            let Tally { won, played } = tally;
            let _ = self.say(say!("tally", won = won, played = played, game = game));
        }
    }
}

/// Finished games only.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    won: usize,
    pub played: usize,
}

impl Tally {
    pub fn add(&mut self, round: &Round) {
        self.played += 1;
        self.won += usize::from(round.verdict() == Some(Verdict::Won));
    }
}

/// What both games say to a move that is not a guess.
pub fn common_reply(outcome: Outcome, round: &Round) -> Option<String> {
    match outcome {
        Outcome::HintShown => round.shown_hint().map(|hint| say!("spoken-hint", hint = hint)),
        Outcome::Refused(Refusal::NoHint) => Some(say!("has-no-hint")),
        Outcome::Refused(Refusal::NotALetter) => Some(say!("not-a-letter")),
        Outcome::Refused(Refusal::NoSuchKey) => Some(say!("not-in-alphabet")),
        _ => None,
    }
}

/// Returns the line trimmed. Bytes that are not UTF-8 become replacement characters.
pub fn read_line(input: &mut impl BufRead) -> Result<String, Closed> {
    let mut bytes = Vec::new();
    if input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)? == 0 {
        return Err(Closed);
    }
    if bytes.len() as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        if input.take(ENDLESS_LINE_BYTES).skip_until(b'\n')? as u64 == ENDLESS_LINE_BYTES {
            return Err(Closed);
        }
        bytes.extend("…".bytes());
    }
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned())
}

fn read_hidden() -> io::Result<String> {
    // A terminal on standard input need not be the controlling one, which rpassword assumes.
    if cfg!(unix) && std::fs::File::open("/dev/stdin").is_ok() {
        let config = rpassword::ConfigBuilder::new().input_file_path("/dev/stdin").output_discard();
        return rpassword::read_password_with_config(config.build());
    }
    rpassword::read_password()
}
