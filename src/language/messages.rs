//! Fills in a message. Each is parsed when it is first said: a whole file would delay the start.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::audience::Locales;
use super::locale::Locale;

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    static BUNDLES: RefCell<[Option<Bundle>; Locale::COUNT]> = RefCell::default();
}

/// Use `say!`, whose uses a test checks against the Fluent files.
pub fn message<const N: usize>(id: &str, arguments: [(&str, FluentValue); N]) -> String {
    say(id, &FluentArgs::from_iter(arguments))
}

fn say(id: &str, arguments: &FluentArgs) -> String {
    let text = format(Locales::spoken(), id, arguments);
    #[cfg(test)]
    overheard::note(id, arguments, &text);
    text
}

pub(super) fn format(locale: Locale, id: &str, arguments: &FluentArgs) -> String {
    BUNDLES.with_borrow_mut(|bundles| {
        let messages = bundles[locale.index()].get_or_insert_with(|| empty_bundle(locale));
        learn(messages, locale.messages(), id);
        let mut errors = Vec::new();
        let pattern = messages.get_message(id).and_then(|message| message.value());
        let text =
            pattern.map(|pattern| messages.format_pattern(pattern, Some(arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{locale} {id}: {errors:?}");
        text.unwrap_or(id.into()).into_owned()
    })
}

fn empty_bundle(locale: Locale) -> Bundle {
    let mut bundle = Bundle::new(vec![locale.code().parse().expect("the language is known")]);
    // The marks that isolate right-to-left text would reach the font and the terminal.
    bundle.set_use_isolating(false);
    bundle
}

/// Adds a message from the file, with those that it quotes as `{ id }`.
fn learn(bundle: &mut Bundle, file: &str, id: &str) {
    if bundle.has_message(id) {
        return;
    }
    let Some(entry) = entry(file, id) else { return };
    let message = FluentResource::try_new(entry.to_owned()).expect("built-in messages are valid");
    bundle.add_resource_overriding(message);
    let placeables = entry.split("{ ").skip(1).filter_map(|rest| rest.split(' ').next());
    for quoted in placeables.filter(|first| first.starts_with(char::is_lowercase)) {
        learn(bundle, file, quoted);
    }
}

/// The line that begins with the id, and the indented ones after it.
pub(super) fn entry<'a>(file: &'a str, id: &str) -> Option<&'a str> {
    let rest = &file[file.find(&format!("\n{id} ="))? + 1..];
    let mut line_ends = rest.match_indices('\n').map(|(at, _)| at);
    let end = line_ends.find(|at| !rest[at + 1..].starts_with([' ', '\r', '\n']));
    Some(&rest[..end.unwrap_or(rest.len())])
}

/// Lets a test of the screens read any language.
#[cfg(test)]
pub mod overheard {
    use std::cell::RefCell;
    use std::collections::{BTreeMap, HashMap};

    use super::*;

    thread_local! {
        /// For each text that was said in another language, the English of each message that gave it.
        static OVERHEARD: RefCell<HashMap<String, BTreeMap<String, String>>> = RefCell::default();
    }

    pub(super) fn note(id: &str, arguments: &FluentArgs, text: &str) {
        if Locales::spoken() != Locale::ENGLISH {
            OVERHEARD.with_borrow_mut(|overheard| {
                let meanings = overheard.entry(text.to_owned()).or_default();
                if !meanings.contains_key(id) {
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
