//! The session, with its round as the window shows it and sounds it.

use std::time::Duration;

use banana_core::rules::{Move, Outcome, Verdict};
use banana_core::store::Choice;

use super::event::{Sound, Volume};
use super::sound::audio::Audio;
use super::ui::Ui;
use crate::game::Game;
use crate::play::{Attempt, Session, Treasure, changes};

const CHIME: Duration = Duration::from_millis(900);

pub struct Gameplay {
    pub session: Session,
    /// The round under way, which waits while another screen covers it.
    pub game: Game,
    pub audio: Audio,
}

impl Gameplay {
    /// Makes a move in the round.
    pub fn make(&mut self, chosen: Move, ui: &mut Ui) -> Outcome {
        let outcome = self.game.follow(|attempt| self.session.play(attempt, chosen, ui.now));
        match outcome {
            _ if self.game.hides_marks() => {}
            Outcome::Hit(_) => self.audio.sound(Sound::Hit, ui),
            Outcome::Miss(_) | Outcome::WrongWord => self.audio.sound(Sound::Fall, ui),
            Outcome::Solved
            | Outcome::Repeat(_)
            | Outcome::HintShown
            | Outcome::RepeatedWord
            | Outcome::Covered
            | Outcome::Advised
            | Outcome::Refused(_) => {}
        }
        outcome
    }

    /// Puts another round in the place of the one under way.
    pub fn begin(&mut self, attempt: Attempt, ui: &mut Ui) {
        if !(attempt.round.is_begun() && attempt.is_same_as(&self.game.attempt)) {
            self.session.abandon(&self.game.attempt, ui.now);
        }
        ui.effects.extend(self.audio.voices.hush());
        if self.game.round().verdict() == Some(Verdict::Won) {
            ui.style.celebration = ui.style.celebration.next();
        }
        ui.style.support = self.session.support();
        self.game = Game::of(attempt);
        self.game.set_style(ui.style);
    }

    /// Plays the verdict's chime, and says the word after it.
    pub fn announce(&mut self, verdict: Verdict, ui: &mut Ui) {
        self.audio.sound(if verdict == Verdict::Won { Sound::Win } else { Sound::Loss }, ui);
        let deal = self.game.deal();
        self.audio.say(deal.list.spoken_word(deal.index), CHIME, ui);
    }

    pub fn choose_treasure(&self, treasure: Treasure, ui: &mut Ui) {
        self.session.profile.choose_treasure(treasure);
        ui.style.appearance = self.session.profile.appearance();
    }

    /// In a task, it holds only for the child who is sitting it.
    pub fn toggle_sound(&mut self, ui: &mut Ui) {
        self.audio.toggle(ui);
        if self.session.task.is_none() {
            self.session.store.choose(Choice::Sound(self.audio.volume == Volume::On));
        }
    }

    /// Follows whatever has become of the player, the list and the history, here or in another game.
    pub fn catch_up(&mut self, ui: &mut Ui) {
        // A task keeps its own words and names.
        if self.session.task.is_none() {
            changes::follow_class(&mut self.session, &mut self.game.attempt);
            changes::follow_list(&mut self.session, &mut self.game.attempt);
        }
        self.session.progress.refresh();
        self.session.follow_delivery();
        ui.style.appearance = self.session.profile.appearance();
        ui.style.support = self.session.support();
    }
}
