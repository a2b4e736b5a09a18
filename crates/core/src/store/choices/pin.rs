//! A few digits that keep a child out. They are no defence against someone who can read the files.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::i18n::say;
use crate::id;

/// It is kept as a hash, so that a glance at a file does not show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pin(u32);

impl Pin {
    pub fn is_opened_by(self, typed: &str) -> bool {
        typed.parse() == Ok(self)
    }
}

impl FromStr for Pin {
    type Err = String;

    fn from_str(typed: &str) -> Result<Pin, String> {
        let digits = typed.trim().as_bytes();
        if (4..=8).contains(&digits.len()) && digits.iter().all(u8::is_ascii_digit) {
            Ok(Pin(id::hash(&[digits]) as u32))
        } else {
            Err(say!("pin-invalid"))
        }
    }
}
