//! What the app knows of the device's voices. It asks only when it first has something to say.

use std::time::Duration;

use banana_core::i18n::say;
use banana_core::rules::Language;
use banana_core::words::{Speech, Standing, Voice, VoiceChoices};

use crate::app::event::Effect;

#[derive(Default)]
pub struct Voices {
    pub choices: VoiceChoices,
    search: Search,
    /// It is kept in case its voice comes late, or fails.
    latest: Option<Utterance>,
    /// The language of a dictation, whose voice must be known to be right.
    dictating: Option<Language>,
    /// A test is not to begin until someone has heard this language's voice.
    testing: Option<Language>,
    /// The languages whose doubtful voices have been offered to be heard.
    asked_about: Vec<Language>,
    /// The languages whose lack of a voice has been explained.
    explained: Vec<Language>,
}

#[derive(Default)]
enum Search {
    #[default]
    NotBegun,
    UnderWay,
    /// The best come first.
    Done(Vec<Voice>),
}

struct Utterance {
    speech: Speech,
    after: Duration,
    /// The name of the voice that it was given to.
    voice: Option<String>,
}

impl Voices {
    pub fn new(choices: VoiceChoices) -> Voices {
        Voices { choices, ..Voices::default() }
    }

    /// Returns `None` until they are known.
    pub fn all(&self) -> Option<&[Voice]> {
        if let Search::Done(voices) = &self.search { Some(voices) } else { None }
    }

    /// A doubtful voice never dictates, and is not used at all once it was offered and not chosen.
    pub fn voice_for(&self, language: Language) -> Option<&Voice> {
        let voice = self.choices.voice_for(language, self.all()?)?;
        let is_barred = self.dictating == Some(language) || self.asked_about.contains(&language);
        (self.trusts(voice) || !is_barred).then_some(voice)
    }

    fn trusts(&self, voice: &Voice) -> bool {
        voice.standing == Standing::Sure || self.choices.has_chosen(voice)
    }

    /// Returns `None` until it is known.
    pub fn speak(&self, language: Option<Language>) -> Option<bool> {
        let Some(language) = language else { return Some(false) };
        self.all().map(|_| self.voice_for(language).is_some())
    }

    pub fn is_in_doubt(&self, language: Language) -> bool {
        let voice = self.all().and_then(|all| self.choices.voice_for(language, all));
        voice.is_some_and(|voice| !self.trusts(voice))
    }

    pub fn awaits_hearing(&self, language: Language) -> bool {
        self.testing == Some(language)
            && self.is_in_doubt(language)
            && !self.asked_about.contains(&language)
    }

    /// Only a test or a teacher's page stops to ask, since a child who cannot read could not answer.
    pub fn expect_test(&mut self, language: Option<Language>) {
        self.testing = language;
    }

    pub fn seek(&mut self) -> Option<Effect> {
        matches!(self.search, Search::NotBegun).then(|| {
            self.search = Search::UnderWay;
            Effect::FindVoices
        })
    }

    /// From now on, nothing in this language is said by a voice that is in doubt.
    pub fn expect_dictation(&mut self, language: Language) -> Option<Effect> {
        self.dictating = Some(language);
        self.seek()
    }

    /// The language whose voice someone must hear before the test goes on.
    pub fn take_doubt(&mut self) -> Option<Language> {
        let language = self.testing.filter(|&language| self.awaits_hearing(language))?;
        self.asked_about.push(language);
        self.latest = None;
        Some(language)
    }

    /// Any doubtful voice whose page was left with no answer will be asked about again.
    pub fn ask_again(&mut self) {
        self.asked_about.clear();
    }

    pub fn say(&mut self, speech: Speech, after: Duration) -> Option<Effect> {
        self.latest = Some(Utterance { speech, after, voice: None });
        self.seek().or_else(|| self.say_latest())
    }

    pub fn found(&mut self, voices: Vec<Voice>) -> Option<Effect> {
        let is_heard = self.latest.as_ref().is_some_and(|Utterance { speech, voice, .. }| {
            let has_it = |other: &Voice| voice.as_ref() == Some(&other.name);
            voices.iter().any(|other| other.speaks(speech.language) && has_it(other))
        });
        self.search = Search::Done(voices);
        if is_heard { None } else { self.say_latest() }
    }

    fn say_latest(&mut self) -> Option<Effect> {
        let language = self.latest.as_ref()?.speech.language;
        let voice = self.voice_for(language)?.name.clone();
        let latest = self.latest.as_mut()?;
        latest.voice = Some(voice.clone());
        Some(Effect::Say { speech: latest.speech.clone(), voice, after: latest.after })
    }

    /// No other voice stands in for this one if it fails.
    pub fn sample(&mut self, voice: &Voice) -> Effect {
        self.latest = None;
        let speech = Speech::sample(voice.language);
        Effect::Say { speech, voice: voice.name.clone(), after: Duration::ZERO }
    }

    pub fn hush(&mut self) -> Option<Effect> {
        (self.latest, self.dictating, self.testing) = (None, None, None);
        self.all().map(|_| Effect::Hush)
    }

    /// A voice that failed, or was passed over, gets another chance.
    pub fn forget(&mut self) -> Option<Effect> {
        let hush = self.hush();
        *self = Voices::new(std::mem::take(&mut self.choices));
        hush
    }

    /// Returns `None` if there is a voice that works, whether or not it is wanted.
    pub fn lack(&self, language: Language) -> Option<Lack> {
        let all = self.all().filter(|all| !all.iter().any(|voice| voice.speaks(language)))?;
        Some(if all.iter().any(|voice| voice.language == language) {
            Lack::Failed
        } else if all.is_empty() {
            Lack::OfAll
        } else {
            Lack::Of(language)
        })
    }

    /// The same, but only once, and not for someone who wants no voice.
    pub fn take_lack(&mut self, language: Language) -> Option<Lack> {
        if self.explained.contains(&language) || self.choices.is_silent(language) {
            return None;
        }
        self.lack(language).inspect(|_| self.explained.push(language))
    }
}

/// Why a language has no voice.
#[derive(Clone, Copy)]
pub enum Lack {
    OfAll,
    Of(Language),
    Failed,
}

impl Lack {
    pub fn cause(self) -> String {
        match self {
            Lack::OfAll => say!("no-voices"),
            Lack::Of(language) => say!("no-voice-for", language = language.to_string()),
            Lack::Failed => say!("voice-failed"),
        }
    }

    pub fn cause_and_remedy(self) -> String {
        let remedy = match self {
            Lack::Failed => return self.cause(),
            Lack::OfAll if cfg!(target_os = "linux") => say!("voice-install"),
            _ => say!("voice-add"),
        };
        format!("{} {remedy}", self.cause())
    }
}
