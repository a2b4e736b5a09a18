//! The sounds and the voice, which are silent while the sound is off.

use std::time::Duration;

use banana_core::rules::Language;
use banana_core::words::{Speech, VoiceChoices};

use super::voice::Voices;
use crate::app::event::{Effect, Sound, Volume};
use crate::app::ui::Ui;

pub struct Audio {
    pub volume: Volume,
    pub voices: Voices,
    /// The command line has asked for silence.
    is_mute: bool,
}

impl Audio {
    pub fn new(volume: Volume, is_mute: bool, choices: VoiceChoices) -> Audio {
        Audio { volume, voices: Voices::new(choices), is_mute }
    }

    /// The next child is not to inherit the last one's choice.
    pub fn reset(&mut self, volume: Volume) {
        self.volume = if self.is_mute { Volume::Muted } else { volume };
        self.voices.ask_again();
    }

    /// Whether the language can be heard now. `None` until the voices are known.
    pub fn can_say(&self, language: Option<Language>) -> Option<bool> {
        if self.volume == Volume::On { self.voices.speak(language) } else { Some(false) }
    }

    pub fn say(&mut self, speech: Option<Speech>, after: Duration, ui: &mut Ui) {
        if let Some(speech) = speech.filter(|_| self.volume == Volume::On) {
            ui.effects.extend(self.voices.say(speech, after));
        }
    }

    /// Says one of the game's own messages.
    pub fn tell(&mut self, message: &str, ui: &mut Ui) {
        self.say(Speech::of_message(message), Duration::ZERO, ui);
    }

    /// It is like `can_say`, but also returns `None` while a test waits for someone to hear its voice.
    pub fn prepare_dictation(&mut self, language: Option<Language>, ui: &mut Ui) -> Option<bool> {
        let Some(language) = language.filter(|_| self.volume == Volume::On) else {
            return Some(false);
        };
        ui.effects.extend(self.voices.expect_dictation(language));
        self.can_say(Some(language)).filter(|_| !self.voices.awaits_hearing(language))
    }

    /// Returns the language if it has a voice that would speak once someone had heard it.
    pub fn unheard(&self, language: Option<Language>) -> Option<Language> {
        language.filter(|&own| self.volume == Volume::On && self.voices.is_in_doubt(own))
    }

    pub fn dictate(&mut self, speech: Option<Speech>, ui: &mut Ui) {
        self.prepare_dictation(speech.as_ref().map(|speech| speech.language), ui);
        self.say(speech, Duration::ZERO, ui);
    }

    pub fn sound(&self, sound: Sound, ui: &mut Ui) {
        if self.volume == Volume::On {
            ui.effects.push(Effect::Play(sound));
        }
    }

    pub fn toggle(&mut self, ui: &mut Ui) {
        self.volume = Volume::of_setting(self.volume == Volume::Muted);
        ui.effects.extend(self.voices.forget());
    }
}
