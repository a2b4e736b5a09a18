//! What every screen shares.

use std::time::Duration;

use super::event::{Effect, Extent, Sound, Volume};
use super::host::Host;
use crate::game::{Game, Style};
use crate::rules::{Move, Outcome};
use crate::session::{Now, Session};
use crate::store::{Choice, Draft};

pub struct Context {
    pub host: Host,
    pub session: Session,
    /// The round under way, which waits while another screen covers it.
    pub game: Game,
    pub style: Style,
    pub volume: Volume,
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
        let outcome = game.follow(|attempt| session.play(attempt, chosen, now.time));
        match outcome {
            Outcome::Hit(_) => self.sound(Sound::Hit),
            Outcome::Miss(_) | Outcome::WrongWord => self.sound(Sound::Fall),
            Outcome::Solved | Outcome::Repeat(_) | Outcome::HintShown | Outcome::Refused(_) => {}
        }
        outcome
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
        self.session.remember(Choice::Sound(sound));
    }
}
