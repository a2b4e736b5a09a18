//! Which language the window speaks, and why.

use banana_core::i18n::{Locale, Locales};

#[derive(Clone, Copy, Debug, Default)]
pub struct LocaleChoice {
    pub system: Locale,
    /// It was chosen in the menu, or by an option.
    pub chosen: Option<Locale>,
}

impl LocaleChoice {
    pub fn locale(self) -> Locale {
        self.chosen.unwrap_or(self.system)
    }

    /// The window changes its language, and the console keeps its own.
    pub fn apply(self) {
        Locales::change(|locales| locales.window = self.locale());
    }
}
