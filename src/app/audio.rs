//! The sounds and the voice, which are silent while the sound is off.

use std::time::Duration;

use super::event::{Effect, Sound, Volume};
use super::ui::Ui;
use super::voice::Voices;
use crate::rules::Language;
use crate::words::Speech;

pub struct Audio {
    pub volume: Volume,
    pub voices: Voices,
    /// The command line has asked for silence.
    is_mute: bool,
}

impl Audio {
    pub fn new(volume: Volume, is_mute: bool) -> Audio {
        Audio { volume, voices: Voices::Unasked, is_mute }
    }

    /// For the next child, who is not to inherit the last one's choice.
    pub fn reset(&mut self, volume: Volume) {
        self.volume = if self.is_mute { Volume::Muted } else { volume };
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

    pub fn sound(&self, sound: Sound, ui: &mut Ui) {
        if self.volume == Volume::On {
            ui.effects.push(Effect::Play(sound));
        }
    }

    pub fn toggle(&mut self, ui: &mut Ui) {
        self.volume = Volume::of_setting(self.volume == Volume::Muted);
        // A voice that failed gets another chance.
        self.forget_voices(ui);
    }

    pub fn forget_voices(&mut self, ui: &mut Ui) {
        ui.effects.extend(self.voices.hush());
        self.voices = Voices::Unasked;
    }
}
