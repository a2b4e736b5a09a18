//! The ids by which rounds, players, lists, tasks and classes are known, whatever they are called.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use smol_str::SmolStr;

/// Every id is written as this many hexadecimal digits.
pub const DIGITS: usize = 16;

macro_rules! id {
    ($name:ident) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u64);

        impl $name {
            pub const ZERO: $name = $name(0);

            /// The same on every device and in every release, for what came without an id.
            pub fn derived(parts: &[&[u8]]) -> $name {
                $name(hash(parts))
            }

            /// Returns `None` for text of any other length, which may be a name such as Ada.
            pub fn of_digits(digits: &[u8]) -> Option<$name> {
                number_of(digits).map($name)
            }
        }

        impl From<u64> for $name {
            fn from(number: u64) -> $name {
                $name(number)
            }
        }

        impl From<$name> for u64 {
            fn from(id: $name) -> u64 {
                id.0
            }
        }

        impl FromStr for $name {
            type Err = &'static str;

            fn from_str(text: &str) -> Result<$name, Self::Err> {
                $name::of_digits(text.as_bytes()).ok_or("not an id")
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write!(f, "{:0DIGITS$x}", self.0)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$name, D::Error> {
                SmolStr::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }
    };
}

id!(RoundId);
id!(PlayerId);
id!(ListId);
id!(TaskId);
id!(ClassId);
id!(CohortId);
id!(TermId);
id!(TabId);
id!(ConnectionId);

/// It runs twice for every line of the history, where going by way of `str` takes far longer.
fn number_of(digits: &[u8]) -> Option<u64> {
    let mut number = 0;
    for digit in <&[u8; DIGITS]>::try_from(digits).ok()? {
        let value = match digit {
            b'0'..=b'9' => digit - b'0',
            b'a'..=b'f' => digit - b'a' + 10,
            _ => return None,
        };
        number = number << 4 | u64::from(value);
    }
    Some(number)
}

/// FNV-1a. It is spelled out because stored ids depend on it, and std's hash may change.
pub fn hash(parts: &[&[u8]]) -> u64 {
    // No UTF-8 text holds this byte, so two parts cannot run together.
    let bytes = parts.iter().flat_map(|part| part.iter().chain(&[0xff]));
    bytes.fold(0xcbf2_9ce4_8422_2325, |sum, &byte| {
        (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_derived_id_is_the_same_in_every_release() {
        let id = PlayerId::derived(&[b"guest"]);
        assert_eq!(id.to_string(), "d1e6ee72b0170964");
        assert_eq!(id.to_string().parse(), Ok(id));
        assert!("Ada".parse::<PlayerId>().is_err());
    }
}
