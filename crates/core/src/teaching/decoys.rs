//! The wrong tiles that lie among a word's own.

use banana_phonics::{Change, Group, Sound, Word};

use super::met::{Met, Position, Spelling};
use crate::rules::Language;
use crate::rules::groups::{Letters, Sounds};
use crate::words::course::Week;
use crate::words::homophones;

const MOST_MISTAKES: usize = 2;

/// Returns the mistakes that the list is there to mend, in the part of the word that it marks. Each
/// is a tile to put in. An empty one is made by leaving a tile out.
pub fn mistakes(word: &Word, tiles: &[Group], marked: &[bool], week: Option<&Week>) -> Vec<String> {
    let letters = word.letters();
    let own = week
        .into_iter()
        .flat_map(Week::mistakes)
        .filter_map(|mistake| stated(mistake, &letters, tiles, marked));
    let mut mistakes = Vec::from_iter(own.take(MOST_MISTAKES));
    if mistakes.is_empty() {
        let twin = homophones::twins_of(&letters, Some(Language::ENGLISH))
            .first()
            .map(|twin| twin.to_lowercase());
        let changed = word.ending.as_ref().filter(|ending| ending.change != Change::None);
        let unchanged = changed.map(|ending| format!("{}{}", ending.base, ending.suffix.letters));
        let wrong = unchanged.or(twin).and_then(|wrong| difference(&letters, &wrong, tiles));
        let is_marked =
            |tile: &&Group| !marked.contains(&true) || tile.places.iter().any(|&at| marked[at]);
        // The spelling that is least usual for its sound is the likeliest to go wrong.
        let hardest = tiles.iter().filter(is_marked).min_by_key(|tile| {
            (
                tile.sound.usual_spellings().next() == Some(&tile.letters),
                tile.letters.len() == 1,
                !tile.sound.is_vowel(),
            )
        });
        mistakes.extend(wrong.or_else(|| hardest.map(|tile| as_it_sounds(word, tile))));
    }
    mistakes
}

/// Applies one of a week's mistakes, if the marked part of the word has its letters.
pub fn stated(
    (wanted, written): (&str, &str),
    letters: &str,
    tiles: &[Group],
    marked: &[bool],
) -> Option<String> {
    if wanted.contains('_') {
        return tiles.iter().any(|tile| tile.letters == wanted).then(|| written.to_owned());
    }
    let overlap =
        |at: usize| marked.iter().skip(at).take(wanted.len()).filter(|&&is_on| is_on).count();
    let starts = (0..letters.len()).filter(|&at| letters[at..].starts_with(wanted));
    let at = starts.max_by_key(|&at| overlap(at)).filter(|&at| overlap(at) > 0)?;
    difference(letters, &[&letters[..at], written, &letters[at + wanted.len()..]].concat(), tiles)
}

/// Returns the tile that turns the word into `wrong`, in place of those that differ.
fn difference(right: &str, wrong: &str, tiles: &[Group]) -> Option<String> {
    let is_same = |(one, other): &(u8, u8)| one == other;
    let start = right.bytes().zip(wrong.bytes()).take_while(is_same).count();
    let kept =
        right[start..].bytes().rev().zip(wrong[start..].bytes().rev()).take_while(is_same).count();
    let (mut start, mut end) = (start, right.len() - kept);
    // A tile is replaced whole, and a split digraph only if the change reaches from its vowel to its e.
    let runs = tiles.iter().flat_map(|tile| tile.places.chunk_by(|one, next| one + 1 == *next));
    for run in runs.map(|run| run[0]..run[run.len() - 1] + 1) {
        if run.start < end && start < run.end {
            (start, end) = (start.min(run.start), end.max(run.end));
        }
    }
    let mut written = wrong[start..wrong.len() - (right.len() - end)].to_owned();
    if let Some(split) = tiles
        .iter()
        .find(|tile| tile.is_split() && tile.places.iter().any(|at| (start..end).contains(at)))
    {
        let [vowel, e] = [0, 1].map(|at| split.places[at]);
        match ((start..end).contains(&vowel), (start..end).contains(&e)) {
            (true, false) if !written.is_empty() => written += "_e",
            (false, true) if written.is_empty() => written = right[vowel..=vowel].to_owned(),
            (true, true) => {}
            _ => return None,
        }
    }
    (right != wrong).then_some(written)
}

/// Where a sound has only the one spelling, a vowel is taken for another and a consonant is missed.
fn as_it_sounds(word: &Word, tile: &Group) -> String {
    let sounds = tile
        .graphemes
        .iter()
        .map(|&at| word.graphemes[at].sound)
        .filter(|&sound| sound != Sound::Silent);
    let plain = |choice: usize| {
        let spelling =
            |sound: Sound| sound.plain_spellings().nth(choice).or(sound.plain_spellings().next());
        String::from_iter(sounds.clone().filter_map(spelling))
    };
    let others = ["u", "o"].map(|vowel| if tile.sound.is_vowel() { vowel } else { "" }.to_owned());
    let is_wrong = |own: &String| {
        *own != tile.letters && (tile.places[0] > 0 || *own != tile.letters.repeat(2))
    };
    [0, 1].map(plain).into_iter().chain(others).find(is_wrong).unwrap_or_default()
}

/// Returns, for each tile, the other spellings of its sound that have been met and could stand there.
pub fn alike(word: &Word, tiles: &[Group], met: &Met) -> Vec<Vec<String>> {
    let fitting = |(at, mut ways): (usize, Vec<Spelling>)| {
        let (tile, own) = (&tiles[at], Spelling::of(word, &tiles[at]));
        let is_before_last = at + 2 == tiles.len()
            && !tiles[at + 1].sound.is_vowel()
            && !tiles[at + 1].letters.ends_with('e');
        ways.retain(|way| {
            if way.letters.contains('_') {
                return is_before_last;
            }
            tile.sound.is_vowel()
                || way.position == own.position
                || (way.letters.len() == 1 && way.position == Position::First)
        });
        ways.sort_by_key(|way| {
            !way.letters.contains('_')
                && tile.sound.usual_spellings().all(|usual| usual != way.letters)
        });
        Vec::from_iter(
            ways.into_iter().map(|way| way.letters).filter(|_| tile.sound != Sound::Silent),
        )
    };
    met.spellings_of(word, tiles).into_iter().enumerate().map(fitting).collect()
}

/// A word whose sounds are not known is cut by its letters alone. Each tile comes with its decoys.
pub fn by_letters(word: &Letters, language: Option<Language>) -> Vec<(Vec<usize>, Vec<String>)> {
    let sounds = Sounds::of(language);
    sounds
        .groups(word)
        .into_iter()
        .map(|place| (place.clone().collect(), sounds.decoys(word, place)))
        .collect()
}
