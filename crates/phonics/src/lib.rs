//! English words as their sounds, the letters that spell each, and their prefix, base and suffix.
//!
//! It holds no words of its own. A build script gives [`Compiler`] a pronouncing dictionary, and the
//! game looks words up in the [`Volume`]s that come of it.

mod affix;
mod align;
mod compare;
mod compile;
mod group;
mod sound;
mod spelling;
#[cfg(test)]
mod tests;
mod volume;
mod word;

pub use affix::{Change, Ending, Suffix};
pub use compare::{Comparison, Fit, Piece};
pub use compile::Compiler;
pub use group::Group;
pub use sound::Sound;
pub use volume::{VOLUMES, Volume, volume_of};
pub use word::{Grapheme, Word};

pub(crate) fn is_vowel(letter: char) -> bool {
    "aeiouy".contains(letter)
}
