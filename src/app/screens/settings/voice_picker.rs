//! Lets someone hear a language's voices, and choose one or none.

use banana_core::i18n::say;
use banana_core::rules::Language;
use banana_core::store::Choice;
use banana_core::words::Voice;

use crate::app::gameplay::Gameplay;
use crate::app::navigation::Go;
use crate::app::parts::card::{Card, DESCRIBED, cheerful};
use crate::app::screen::Screen;
use crate::app::sound::audio::Audio;
use crate::app::sound::voice::Lack;
use crate::app::ui::Ui;
use crate::view::{Colour, Emblem, Look, Prose, Sheet, Symbol, View};

pub struct VoicePicker {
    language: Language,
    /// Only a voice that has been heard can be chosen.
    heard: Option<Voice>,
    sheet: Sheet,
}

pub enum Action {
    Hear(Voice),
    Choose(Option<String>),
    Turn(Sheet),
}

impl VoicePicker {
    pub fn new(language: Language, audio: &mut Audio, ui: &mut Ui) -> VoicePicker {
        // The speakers may have been plugged in since.
        if matches!(audio.voices.lack(language), Some(Lack::Failed)) {
            ui.effects.extend(audio.voices.forget());
        }
        ui.effects.extend(audio.voices.seek());
        VoicePicker { language, heard: None, sheet: Sheet::default() }
    }

    fn offer(&self, card: &mut Card<Action>, own: &[&Voice], audio: &Audio) {
        let choices = &audio.voices.choices;
        let in_use = audio.voices.voice_for(self.language);
        let heard = self.heard.as_ref().filter(|heard| own.contains(heard));
        let silence = if choices.is_silent(self.language) { Symbol::Tick } else { Symbol::Mute };
        let none =
            (say!("voice-none"), Look::Labelled(Colour::WOOD, silence), Action::Choose(None));
        let take = heard.map(|voice| {
            let look = Look::Labelled(Colour::GREEN, Symbol::Tick);
            (say!("voice-use"), look, Action::Choose(Some(voice.name.clone())))
        });
        card.footer([none].into_iter().chain(take).collect());

        let question = match heard {
            Some(_) => say!("voice-question", language = self.language.to_string()),
            None if self.heard.is_some() => say!("voice-failed"),
            None => say!("voice-how"),
        };
        card.body = card.body.at_most(680.0, card.body.h);
        let room = card.body.take_top((card.body.h * 0.25).min(96.0), card.gap);
        Prose::new(question, 26.0, Colour::INK).draw(&mut card.scene, room);

        let tiles = own.iter().enumerate().map(|(index, &voice)| {
            let caption = match Some(voice) {
                this if this == heard => say!("voice-heard"),
                this if this == in_use => say!("voice-in-use"),
                _ => say!("listen"),
            };
            let look = Look::Described(cheerful(index), Some(Symbol::Speech), caption);
            (voice.name.clone(), look, Action::Hear(voice.clone()))
        });
        card.fill(tiles.collect(), DESCRIBED, self.sheet, Action::Turn);
    }
}

impl Screen for VoicePicker {
    type Action = Action;
    type Model = Gameplay;

    fn view(&self, Gameplay { audio, .. }: &Gameplay, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        if let Some(lack) = audio.voices.lack(self.language) {
            card.explain(Emblem::Dictation, lack.cause_and_remedy());
        } else if let Some(all) = audio.voices.all() {
            let own = Vec::from_iter(all.iter().filter(|voice| voice.speaks(self.language)));
            self.offer(&mut card, &own, audio);
        }
        card.titled(&say!("voice-of", language = self.language.to_string()))
    }

    fn act(&mut self, action: Action, play: &mut Gameplay, ui: &mut Ui) -> Go {
        let voices = &mut play.audio.voices;
        match action {
            Action::Hear(voice) => {
                ui.effects.push(voices.sample(&voice));
                self.heard = Some(voice);
            }
            // One child is not to silence the tablet for the class.
            Action::Choose(None) if play.session.task.is_some() => {
                ui.effects.extend(voices.hush());
                return Go::Back;
            }
            Action::Choose(name) => {
                // Another window may have chosen for another language.
                voices.choices = play.session.store.settings().voices;
                voices.choices.choose(self.language, name);
                play.session.store.choose(Choice::Voices(voices.choices.clone()));
                ui.effects.extend(voices.hush());
                return Go::Back;
            }
            Action::Turn(sheet) => self.sheet = sheet,
        }
        Go::Stay
    }
}
