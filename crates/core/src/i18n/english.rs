//! Which spelling the built-in English words have.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum English {
    #[default]
    British,
    American,
}

impl English {
    /// Goes by the first of a system's preferences that is English and names a country, such as `en_US.UTF-8`.
    pub fn first_of(tags: impl IntoIterator<Item = String>) -> English {
        let country = |tag: String| {
            let mut parts = tag.split(['-', '_', '.', '@']);
            parts.next().filter(|code| code.eq_ignore_ascii_case("en"))?;
            parts.find(|part| part.len() == 2).map(str::to_uppercase)
        };
        match tags.into_iter().find_map(country).as_deref() {
            Some("US" | "PH" | "PR" | "LR") => English::American,
            _ => English::British,
        }
    }

    pub fn other(self) -> English {
        if self == English::British { English::American } else { English::British }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_spelling_is_that_of_the_first_english_speaking_country() {
        for (tags, expected) in [
            ("en_US.UTF-8", English::American),
            ("es-US en en-us", English::American),
            ("en-GB en-US", English::British),
            ("en-AU", English::British),
            ("C", English::British),
        ] {
            assert_eq!(English::first_of(tags.split(' ').map(String::from)), expected, "{tags}");
        }
    }
}
