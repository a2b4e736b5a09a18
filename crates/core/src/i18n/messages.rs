//! Fills in a message. A language's file is parsed when it is first needed.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::audience::Locales;
use super::locale::{Locale, in_each_language};

type Bundle = FluentBundle<FluentResource>;

pub(super) static FILES: [&str; Locale::COUNT] = in_each_language!("");

thread_local! {
    static BUNDLES: RefCell<[Option<Bundle>; Locale::COUNT]> = RefCell::default();
}

/// Use `say!`, whose uses a test checks against the Fluent files.
pub fn message<const N: usize>(id: &str, arguments: [(&str, FluentValue); N]) -> String {
    say(id, &FluentArgs::from_iter(arguments))
}

fn say(id: &str, arguments: &FluentArgs) -> String {
    let text = format(Locales::spoken(), id, arguments);
    #[cfg(any(test, feature = "testing"))]
    overheard::note(id, arguments, &text);
    text
}

pub(super) fn format(locale: Locale, id: &str, arguments: &FluentArgs) -> String {
    with_bundle(locale, |messages| {
        let mut errors = Vec::new();
        let pattern = messages.get_message(id).and_then(|message| message.value());
        let text =
            pattern.map(|pattern| messages.format_pattern(pattern, Some(arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{locale} {id}: {errors:?}");
        text.unwrap_or(id.into()).into_owned()
    })
}

pub(super) fn add_if_lacking(locale: Locale, id: &str, file: &str) {
    with_bundle(locale, |messages| {
        if !messages.has_message(id) {
            add(messages, file);
        }
    })
}

fn with_bundle<T>(locale: Locale, act: impl FnOnce(&mut Bundle) -> T) -> T {
    BUNDLES.with_borrow_mut(|bundles| {
        act(bundles[locale.index()].get_or_insert_with(|| bundle_for(locale)))
    })
}

fn bundle_for(locale: Locale) -> Bundle {
    let mut bundle = Bundle::new(vec![locale.code().parse().expect("the language is known")]);
    // The marks that isolate right-to-left text would reach the font and the terminal.
    bundle.set_use_isolating(false);
    add(&mut bundle, FILES[locale.index()]);
    bundle
}

fn add(bundle: &mut Bundle, file: &str) {
    let file = FluentResource::try_new(file.to_owned()).expect("built-in messages are valid");
    bundle.add_resource(file).expect("each id is used once");
}

/// Lets a test of the screens read any language.
#[cfg(any(test, feature = "testing"))]
pub mod overheard {
    use std::cell::RefCell;
    use std::collections::{BTreeMap, HashMap};

    use super::*;

    thread_local! {
        /// It maps each text that was said in another language to the English of each message that gave it.
        static OVERHEARD: RefCell<HashMap<String, BTreeMap<String, String>>> = RefCell::default();
    }

    pub(super) fn note(id: &str, arguments: &FluentArgs, text: &str) {
        if Locales::spoken() != Locale::ENGLISH {
            OVERHEARD.with_borrow_mut(|overheard| {
                let meanings = overheard.entry(text.to_owned()).or_default();
                if !meanings.contains_key(id) {
                    // The desk may have spoken only in the other language so far.
                    crate::i18n::desk::prepare(Locale::ENGLISH, id);
                    meanings.insert(id.to_owned(), format(Locale::ENGLISH, id, arguments));
                }
            });
        }
    }

    /// The text itself, and what it has been a translation of.
    pub fn meanings(text: &str) -> Vec<String> {
        let english = OVERHEARD.with_borrow(|overheard| overheard.get(text).cloned());
        english.unwrap_or_default().into_values().chain([text.to_owned()]).collect()
    }
}
