//! The code without which no class can be connected.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::str::FromStr;

use rand::seq::IndexedRandom;
use sha2::{Digest, Sha256};

/// It has no two characters that look alike.
const ALPHABET: &[u8] = b"ACDEFHJKMNPRTWXY3479";
/// Twenty of those are 86 bits, which nobody can guess however fast they try.
const GROUPS: usize = 5;
const SHORTEST: usize = 16;

/// Capitals, spaces and hyphens make no difference. Comparing hashes gives nothing away by its timing.
#[derive(PartialEq, Eq)]
pub struct JoiningCode([u8; 32]);

impl JoiningCode {
    /// A file that is not there is given a new code.
    pub fn kept_in(path: &Path) -> io::Result<JoiningCode> {
        if !path.try_exists()? {
            let draft = path.with_extension("new");
            let mut file = File::create(&draft)?;
            writeln!(file, "{}", random_code())?;
            file.sync_all()?;
            fs::rename(draft, path)?;
        }
        fs::read_to_string(path)?.parse().map_err(io::Error::other)
    }
}

fn random_code() -> String {
    let group = |_| {
        String::from_iter(
            ALPHABET
                .choose_iter(&mut rand::rng())
                .into_iter()
                .flatten()
                .take(4)
                .map(|&byte| char::from(byte)),
        )
    };
    Vec::from_iter((0..GROUPS).map(group)).join("-")
}

impl FromStr for JoiningCode {
    type Err = String;

    fn from_str(typed: &str) -> Result<JoiningCode, String> {
        let plain = String::from_iter(typed.chars().filter(|c| c.is_alphanumeric())).to_uppercase();
        if plain.chars().count() < SHORTEST {
            return Err(format!("a joining code needs at least {SHORTEST} letters or digits"));
        }
        Ok(JoiningCode(Sha256::digest(plain).into()))
    }
}
