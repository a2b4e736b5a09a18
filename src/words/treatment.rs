//! What a list's maker has chosen for it, besides its language.

use serde::{Deserialize, Serialize};

use super::lexicon::Borrowing;
use crate::rules::{Capitals, Language};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Treatment {
    #[serde(skip_serializing_if = "Borrowing::is_on")]
    pub borrowing: Borrowing,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub capitals: Option<Capitals>,
}

impl Treatment {
    /// Unless it has been chosen, they count only in German.
    pub fn capitals_in(self, language: Option<Language>) -> Capitals {
        let is_german = language.is_some_and(|language| language.code() == "de");
        self.capitals.unwrap_or(if is_german { Capitals::Count } else { Capitals::Free })
    }
}
