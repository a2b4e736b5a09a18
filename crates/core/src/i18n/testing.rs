//! Lets the tests of any crate look at every message.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentValue;

use super::desk;
use super::locale::Locale;
pub use super::messages::overheard::meanings;
use super::messages::{FILES, format};

/// Returns each message as it is written, by its id.
pub fn written(locale: Locale) -> BTreeMap<&'static str, String> {
    let mut messages = BTreeMap::<_, String>::new();
    let mut id = "";
    let lines = FILES[locale.index()].lines().chain(desk::file(locale).lines());
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if !line.starts_with(' ') {
            id = line.split(' ').next().unwrap();
        }
        *messages.entry(id).or_default() += line;
    }
    messages
}

pub(super) fn names_after(sign: char, message: &str) -> BTreeSet<&str> {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '-';
    let names =
        message.split(sign).skip(1).filter_map(|rest| rest.split(|c| !is_in_name(c)).next());
    names.filter(|name| !name.is_empty()).collect()
}

/// Every message by its id, with `value` for each of its arguments.
pub fn every_message(locale: Locale, value: FluentValue) -> Vec<(&'static str, String)> {
    let fill = |(id, message): (&'static str, String)| {
        let names = names_after('$', &message).into_iter().chain(["state", "name"]);
        desk::prepare(locale, id);
        (id, format(locale, id, &names.map(|name| (name, value.clone())).collect()))
    };
    written(locale).into_iter().map(fill).collect()
}
