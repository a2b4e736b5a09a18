//! What every screen shares.

use std::time::Duration;

use super::event::{Effect, Extent, Sound, Volume};
use super::host::Host;
use super::speaking::Speaking;
use super::voice::Voices;
use crate::game::{Game, Style};
use crate::rules::{Language, Move, Outcome, Verdict};
use crate::session::{Attempt, Now, Session};
use crate::store::{Choice, Draft};
use crate::words::Speech;

const CHIME: Duration = Duration::from_millis(900);

pub struct Context {
    pub host: Host,
    pub session: Session,
    /// The round under way, which waits while another screen covers it.
    pub game: Game,
    pub style: Style,
    pub speaking: Speaking,
    pub volume: Volume,
    pub voices: Voices,
    pub extent: Extent,
    pub now: Now,
    /// Since the window opened. Unlike the clock, it never jumps.
    pub elapsed: Duration,
    /// It shows until the next click or key.
    pub notice: Option<String>,
    pub effects: Vec<Effect>,
    /// What can still be brought back. It is gone for good when the game is closed.
    pub deleted: Vec<Deleted>,
}

pub enum Deleted {
    List { name: String, bytes: Vec<u8> },
    Draft(Draft),
}

impl Context {
    /// Makes a move in the round.
    pub fn make(&mut self, chosen: Move) -> Outcome {
        let Context { game, session, now, .. } = self;
        let outcome = game.follow(|attempt| session.play(attempt, chosen, *now));
        match outcome {
            _ if game.is_test() => {}
            Outcome::Hit(_) => self.sound(Sound::Hit),
            Outcome::Miss(_) | Outcome::WrongWord => self.sound(Sound::Fall),
            Outcome::Solved
            | Outcome::Repeat(_)
            | Outcome::HintShown
            | Outcome::Covered
            | Outcome::Refused(_) => {}
        }
        outcome
    }

    /// Puts another round in the place of the one under way.
    pub fn begin(&mut self, attempt: Attempt) {
        self.session.abandon(&self.game.attempt, self.now);
        self.effects.extend(self.voices.hush());
        if self.game.round().verdict() == Some(Verdict::Won) {
            self.style.celebration = self.style.celebration.next();
        }
        self.game = Game::of(attempt);
        self.game.set_style(self.style);
    }

    /// Whether the language can be heard now. `None` until the voices are known.
    pub fn can_say(&self, language: Option<Language>) -> Option<bool> {
        if self.volume == Volume::On { self.voices.speak(language) } else { Some(false) }
    }

    pub fn say(&mut self, speech: Option<Speech>, after: Duration) {
        if let Some(speech) = speech.filter(|_| self.volume == Volume::On) {
            self.effects.extend(self.voices.say(speech, after));
        }
    }

    /// Once the chime that has just begun is over.
    pub fn say_word(&mut self) {
        let deal = self.game.deal();
        self.say(deal.list.spoken_word(deal.index), CHIME);
    }

    pub fn sound(&mut self, sound: Sound) {
        if self.volume == Volume::On {
            self.effects.push(Effect::Play(sound));
        }
    }

    pub fn copy(&mut self, text: String) {
        self.effects.push(Effect::Copy(text));
    }

    pub fn toggle_full_screen(&mut self) {
        self.extent =
            if self.extent == Extent::Window { Extent::FullScreen } else { Extent::Window };
        self.effects.push(Effect::Extend(self.extent));
    }

    pub fn toggle_sound(&mut self) {
        let sound = self.volume == Volume::Muted;
        self.volume = if sound { Volume::On } else { Volume::Muted };
        self.effects.extend(self.voices.hush());
        // A voice that failed gets another chance.
        self.voices = Voices::Unasked;
        self.session.remember(Choice::Sound(sound));
    }
}
