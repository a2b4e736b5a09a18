//! The desk's own wording. Only this leads to it, so the game in a browser is linked without it.

use fluent_bundle::FluentValue;

use super::audience::Locales;
use super::locale::{Locale, in_each_language};
use super::messages;

static FILES: [&str; Locale::COUNT] = in_each_language!("desk/");

/// Use `say!`, whose uses a test checks against the Fluent files.
pub fn message<const N: usize>(id: &str, arguments: [(&str, FluentValue); N]) -> String {
    prepare(Locales::spoken(), id);
    messages::message(id, arguments)
}

pub(super) fn prepare(locale: Locale, id: &str) {
    messages::add_if_lacking(locale, id, file(locale));
}

pub(super) fn file(locale: Locale) -> &'static str {
    FILES[locale.index()]
}

/// As the game's `say!`, for a message of the game's or the desk's.
#[macro_export]
macro_rules! say_at_desk {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::desk::message($id, [$((stringify!($name), $value.into())),*])
    };
}

pub use crate::say_at_desk as say;
