//! Which language the window speaks, and why.

use banana_core::i18n::{Locale, Locales};

#[derive(Clone, Copy, Debug, Default)]
pub struct LocaleChoice {
    pub system: Locale,
    /// In the menu, or by an option.
    pub chosen: Option<Locale>,
}

impl LocaleChoice {
    pub fn locale(self) -> Locale {
        self.chosen.unwrap_or(self.system)
    }

    /// From now on. The console keeps its own language.
    pub fn apply(self) {
        Locales::change(|locales| locales.window = self.locale());
    }
}
