//! What the app knows of the device's voices. It asks only when it first has something to say.

use std::time::Duration;

use super::event::Effect;
use crate::rules::Language;
use crate::words::Speech;

#[derive(Default)]
pub enum Voices {
    #[default]
    Unasked,
    /// With what is to be said when they are known.
    Awaited(Option<(Speech, Duration)>),
    /// With what had no voice, in case one still arrives.
    Known(Vec<Language>, Option<(Speech, Duration)>),
}

impl Voices {
    /// `None` until it is known.
    pub fn speak(&self, language: Option<Language>) -> Option<bool> {
        match (self, language) {
            (_, None) => Some(false),
            (Voices::Known(known, _), Some(language)) => Some(known.contains(&language)),
            (Voices::Unasked | Voices::Awaited(_), Some(_)) => None,
        }
    }

    pub fn seek(&mut self) -> Option<Effect> {
        matches!(self, Voices::Unasked).then(|| {
            *self = Voices::Awaited(None);
            Effect::FindVoices
        })
    }

    pub fn say(&mut self, speech: Speech, after: Duration) -> Option<Effect> {
        if let Voices::Known(known, unsaid) = self {
            *unsaid = Some((speech, after));
            let (speech, after) = unsaid.take_if(|(speech, _)| known.contains(&speech.language))?;
            return Some(Effect::Say { speech, after });
        }
        let search = self.seek();
        *self = Voices::Awaited(Some((speech, after)));
        search
    }

    pub fn found(&mut self, languages: Vec<Language>) -> Option<Effect> {
        match std::mem::replace(self, Voices::Known(languages, None)) {
            Voices::Awaited(Some((speech, after))) | Voices::Known(_, Some((speech, after))) => {
                self.say(speech, after)
            }
            _ => None,
        }
    }

    pub fn hush(&mut self) -> Option<Effect> {
        if let Voices::Awaited(waiting) | Voices::Known(_, waiting) = self {
            *waiting = None;
        }
        matches!(self, Voices::Known(..)).then_some(Effect::Hush)
    }
}
