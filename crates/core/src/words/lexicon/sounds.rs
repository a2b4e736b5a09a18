//! Looks up an English word's sounds and parts. The build script writes the volumes.

use std::sync::{LazyLock, OnceLock};

pub use banana_phonics::VOLUMES;
use banana_phonics::{Volume, Word, volume_of};

use crate::rules::groups::Letters;
use crate::rules::{LARGEST_WHOLE_TEST, Language};
use crate::words::WordList;

/// It returns a volume's text, or `None` while that has yet to come.
pub type Source = fn(usize) -> Option<String>;

static BUILT_IN: LazyLock<Volume> =
    LazyLock::new(|| Volume::read(include_str!(concat!(env!("OUT_DIR"), "/built-in-sounds.txt"))));
static OPENED: [OnceLock<Volume>; VOLUMES] = [const { OnceLock::new() }; VOLUMES];
static SOURCE: OnceLock<Source> = OnceLock::new();

/// A browser downloads a volume only when some word needs it.
pub fn take_from(source: Source) {
    SOURCE.get_or_init(|| source);
}

#[cfg(not(target_arch = "wasm32"))]
fn text_of(number: usize) -> Option<String> {
    macro_rules! volumes {
        ($($number:literal)*) => { [$(include_str!(concat!(env!("OUT_DIR"), "/sounds/", $number, ".txt"))),*] };
    }
    const TEXTS: [&str; VOLUMES] = volumes!(0 1 2 3 4 5 6 7);
    Some(TEXTS[number].to_owned())
}

#[cfg(target_arch = "wasm32")]
fn text_of(number: usize) -> Option<String> {
    SOURCE.get()?(number)
}

fn volume_with(word: &str) -> Option<&'static Volume> {
    if BUILT_IN.names(word) {
        return Some(&BUILT_IN);
    }
    let opened = &OPENED[volume_of(word)];
    opened
        .get()
        .or_else(|| text_of(volume_of(word)).map(|text| opened.get_or_init(|| Volume::read(&text))))
}

/// A browser then has the words' volumes before a tip or a tile needs them.
pub fn ask_for(list: &WordList) {
    let language = list.spoken_language();
    for entry in list.entries().iter().take(LARGEST_WHOLE_TEST) {
        of(entry.word(), language);
    }
}

/// Its letters are those of [`Letters::of`]. Returns `None` in any other language.
pub fn of(word: &str, language: Option<Language>) -> Option<Word> {
    language.filter(|language| language.code() == "en").and_then(|_| in_english(word))
}

/// The word is in the dictionary as it stands, in any letter case.
pub fn has(word: &str) -> bool {
    let word = word.to_lowercase();
    word.bytes().all(|byte| byte.is_ascii_lowercase())
        && volume_with(&word).is_some_and(|volume| volume.names(&word))
}

pub fn in_english(word: &str) -> Option<Word> {
    let letters =
        Some(String::from_iter(Letters::of(word).0)).filter(|letters| letters.is_ascii())?;
    let mut pieces = letters.split([' ', '-']).map(|piece| volume_with(piece)?.look_up(piece));
    let first = pieces.next()??;
    let signs = letters.chars().filter(|sign| matches!(sign, ' ' | '-'));
    signs.zip(pieces).try_fold(first, |whole, (sign, next)| Some(whole.joined(sign, next?)))
}
