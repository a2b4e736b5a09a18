//! Puts names in the order of the reader's language, with Pupil 2 before Pupil 10.

use super::Locales;

/// Names that count as equal keep their order.
pub fn sort_by_name<T>(items: &mut Vec<T>, name: impl Fn(&T) -> String) {
    if items.len() < 2 {
        return;
    }
    let order = platform::order(&Vec::from_iter(items.iter().map(name)), Locales::spoken().code());
    let mut unsorted = Vec::from_iter(items.drain(..).map(Some));
    items.extend(order.into_iter().filter_map(|place| unsorted[place].take()));
}

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    use icu_collator::preferences::CollationNumericOrdering;
    use icu_collator::{Collator, CollatorPreferences};
    use icu_locale_core::LanguageIdentifier;

    pub fn order(names: &[String], code: &str) -> Vec<usize> {
        let language: LanguageIdentifier = code.parse().expect("a locale's code is valid");
        let mut preferences = CollatorPreferences::from(&language);
        preferences.numeric_ordering = Some(CollationNumericOrdering::True);
        let collator =
            Collator::try_new(preferences, Default::default()).expect("its data is built in");
        let mut order = Vec::from_iter(0..names.len());
        order.sort_by(|&one, &other| collator.compare(&names[one], &names[other]));
        order
    }
}

/// A browser has the same library's tables, so the site does not download them.
#[cfg(target_arch = "wasm32")]
pub mod platform {
    use std::sync::OnceLock;

    /// It returns the places of the names, in the order of the language with this code.
    pub type Source = fn(&[String], &str) -> Vec<usize>;

    static SOURCE: OnceLock<Source> = OnceLock::new();

    pub fn take_from(source: Source) {
        SOURCE.get_or_init(|| source);
    }

    pub(super) fn order(names: &[String], code: &str) -> Vec<usize> {
        SOURCE.get().expect("each program names it as it starts")(names, code)
    }
}
