//! The tiles that a word is made of in the first two steps of Learn.

use banana_core::checksum::crc32;
use banana_core::rules::groups::{Letters, Sounds};
use banana_core::rules::{Step, to_be_written};
use banana_core::words::{Lesson, Random};

use super::deal::Deal;

const DECOYS: usize = 4;
const MOST_FOR_A_GROUP: usize = 2;

/// Jumbled, and the same each time that this deal is asked. Empty for a word that is to be written.
pub fn of(deal: &Deal) -> Vec<String> {
    let word = deal.entry().word();
    let letters = to_be_written(word);
    let own = match deal.step {
        Step::Write => return Vec::new(),
        Step::Build => Vec::from_iter(letters.into_iter().map(str::to_owned)),
        Step::Choose => with_decoys(deal, &letters),
    };
    let number = deal.position.map_or(0, |position| position.number as u64);
    let mut random = Random(u64::from(crc32(word.as_bytes())) + number);
    let mut tiles = own.clone();
    for at in (1..tiles.len()).rev() {
        tiles.swap(at, random.below(at + 1));
    }
    if tiles.concat().starts_with(word) {
        tiles.rotate_left(1);
    }
    tiles
}

/// The list's own pattern gets its decoys first, and then the longest groups.
fn with_decoys(deal: &Deal, written: &[&str]) -> Vec<String> {
    let sounds = Sounds::of(deal.list.spoken_language());
    let word = Letters::of(deal.entry().word());
    let marked = Lesson::of(&deal.list).highlight(&deal.list, deal.index);
    let mut groups = sounds.groups(&word);
    let mut tiles = Vec::from_iter(groups.iter().map(|place| written[place.clone()].concat()));
    let most = tiles.len() + DECOYS;
    groups.sort_by_cached_key(|place| {
        (!place.clone().any(|at| marked.get(at) == Some(&true)), place.len() == 1)
    });
    for (rank, place) in groups.into_iter().enumerate() {
        let mut decoys = sounds.decoys(&word, place);
        decoys.retain(|decoy| !tiles.iter().any(|tile| tile.to_lowercase() == *decoy));
        decoys.dedup();
        tiles.extend(decoys.into_iter().take(if rank == 0 { MOST_FOR_A_GROUP } else { 1 }));
    }
    tiles.truncate(most);
    tiles
}

/// Whether the tiles have every letter of `typed`, as many times.
pub fn can_make(typed: &str, tiles: &[String]) -> bool {
    let mut letters = Vec::from_iter(tiles.iter().flat_map(|tile| small(tile)));
    small(typed).into_iter().all(|wanted| {
        letters
            .iter()
            .position(|&letter| letter == wanted)
            .map(|at| letters.swap_remove(at))
            .is_some()
    })
}

/// The tiles that `typed` has used up. Those that were `tapped` come before their likes.
pub fn used_by(typed: &str, tiles: &[String], tapped: &[usize]) -> Vec<usize> {
    let typed = small(typed);
    let mut rest = &typed[..];
    let mut used = Vec::new();
    while !rest.is_empty() {
        let is_next = |at: &usize| !used.contains(at) && rest.starts_with(&small(&tiles[*at]));
        let longest = || (0..tiles.len()).rev().filter(is_next).max_by_key(|&at| tiles[at].len());
        let tile =
            tapped.iter().copied().find(|at| !used.contains(at)).filter(is_next).or_else(longest);
        rest = &rest[tile.map_or(1, |at| small(&tiles[at]).len())..];
        used.extend(tile);
    }
    used
}

fn small(text: &str) -> Vec<char> {
    text.to_lowercase().replace('’', "'").chars().collect()
}
