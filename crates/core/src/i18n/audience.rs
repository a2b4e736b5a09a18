//! Who is being spoken to, and so in which language.
//!
//! It is kept for each thread, since `Display` can be handed nothing. A new thread speaks English.

use std::cell::Cell;

use super::english::English;
use super::locale::Locale;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    #[default]
    Console,
    Window,
    /// What reads a fixed format, which is always in English.
    Program,
}

/// The language of each audience, and which of them is being addressed.
#[derive(Clone, Copy, Default)]
pub struct Locales {
    pub console: Locale,
    pub window: Locale,
    /// It decides how the built-in words are spelled, whatever language the messages are in.
    pub english: English,
    addressed: Audience,
}

thread_local! {
    static CURRENT: Cell<Locales> = Cell::default();
}

impl Locales {
    pub fn current() -> Locales {
        CURRENT.get()
    }

    /// This thread speaks these languages from now on.
    pub fn adopt(self) {
        CURRENT.set(self);
    }

    pub fn change(change: impl FnOnce(&mut Locales)) {
        let mut locales = Locales::current();
        change(&mut locales);
        locales.adopt();
    }

    /// Whatever `words` says is in this language.
    pub fn speaking<T>(locale: Locale, words: impl FnOnce() -> T) -> T {
        let before = Locales::current();
        Locales { console: locale, window: locale, addressed: Audience::Console, ..before }.adopt();
        let said = words();
        before.adopt();
        said
    }

    /// The language that messages now come in.
    pub fn spoken() -> Locale {
        let Locales { console, window, addressed, .. } = Locales::current();
        match addressed {
            Audience::Console => console,
            Audience::Window => window,
            Audience::Program => Locale::ENGLISH,
        }
    }
}

impl Audience {
    pub fn address(self) {
        Locales::change(|locales| locales.addressed = self);
    }

    /// Whatever `words` says is in this audience's language.
    pub fn hears<T>(self, words: impl FnOnce() -> T) -> T {
        let before = Locales::current().addressed;
        self.address();
        let said = words();
        before.address();
        said
    }
}
