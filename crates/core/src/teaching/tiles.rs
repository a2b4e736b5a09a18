//! The tiles that a word is made of in the first two steps of Learn. A split digraph's is `a_e`.

use std::borrow::Borrow;

use super::decoys;
use super::met::Met;
use crate::checksum::crc32;
use crate::rules::groups::Letters;
use crate::rules::{Step, to_be_written};
use crate::words::course::Week;
use crate::words::{Lesson, Random, WordList, sounds};

const DECOYS: usize = 4;
const MOST_FOR_A_GROUP: usize = 2;

/// They are jumbled, in another order for each `turn`. A word that is to be written has none.
pub fn of(
    list: &WordList,
    index: usize,
    step: Step,
    turn: usize,
    met: impl FnOnce() -> Met,
) -> Vec<String> {
    let word = list.entries()[index].word();
    let mut tiles = match step {
        Step::Write => return Vec::new(),
        Step::Build => Vec::from_iter(to_be_written(word).into_iter().map(str::to_owned)),
        Step::Choose => with_decoys(list, index, met).concat(),
    };
    Random(u64::from(crc32(word.as_bytes())) + turn as u64).shuffle(&mut tiles);
    if text_of(&tiles).starts_with(word) {
        tiles.rotate_left(1);
    }
    tiles
}

/// A word in its groups of letters, with the mistakes that its list is there to mend.
pub(super) struct Cut {
    pub groups: Vec<Group>,
    pub mistakes: Vec<String>,
}

pub(super) struct Group {
    pub tile: String,
    /// These are other spellings of its sound.
    pub ways: Vec<String>,
    is_marked: bool,
    is_one_letter: bool,
}

impl Group {
    /// The list's pattern is the likeliest to go wrong, and then a group of several letters.
    pub fn ease(&self) -> (bool, bool) {
        (!self.is_marked, self.is_one_letter)
    }
}

impl Cut {
    pub fn of<M: Borrow<Met>>(list: &WordList, index: usize, met: impl FnOnce() -> M) -> Cut {
        let (word, language) = (list.entries()[index].word(), list.spoken_language());
        let marked = Lesson::of(list).highlight(list, index);
        let (groups, mut mistakes) = match sounds::of(word, language) {
            Some(known) => {
                let tiles = known.tiles();
                let mistakes = decoys::mistakes(&known, &tiles, &marked, Week::of_list(list));
                let alike = decoys::alike(&known, &tiles, met().borrow());
                (tiles.into_iter().map(|tile| tile.places).zip(alike).collect(), mistakes)
            }
            None => (decoys::by_letters(&Letters::of(word), language), Vec::new()),
        };
        mistakes.retain(|own| !own.is_empty());
        mistakes.dedup();
        let written = to_be_written(word);
        let group = |(places, ways): (Vec<usize>, _)| {
            let runs = places.chunk_by(|one, next| one + 1 == *next);
            let runs = runs.map(|run| written[run[0]..=run[run.len() - 1]].concat());
            Group {
                tile: Vec::from_iter(runs).join("_"),
                ways,
                is_marked: places.iter().any(|&at| marked.get(at) == Some(&true)),
                is_one_letter: places.len() == 1,
            }
        };
        Cut { groups: groups.into_iter().map(group).collect(), mistakes }
    }
}

/// Returns the word's own tiles in order, and the decoys: the list's own mistake, then any for its
/// pattern, and then those for the longest groups.
pub(super) fn with_decoys(
    list: &WordList,
    index: usize,
    met: impl FnOnce() -> Met,
) -> [Vec<String>; 2] {
    // A mistake may need a second copy of a tile that the word has elsewhere.
    let Cut { mut groups, mistakes: mut decoys } = Cut::of(list, index, met);
    let own = Vec::from_iter(groups.iter().map(|group| group.tile.clone()));
    groups.sort_by_key(Group::ease);
    for (rank, Group { ways, .. }) in groups.into_iter().enumerate() {
        let most = DECOYS.min(decoys.len() + if rank == 0 { MOST_FOR_A_GROUP } else { 1 });
        for way in ways {
            if decoys.len() < most
                && !own.iter().chain(&decoys).any(|tile| tile.to_lowercase() == way)
            {
                decoys.push(way);
            }
        }
    }
    [own, decoys]
}

/// Returns what a tile shows.
pub fn label(tile: &str) -> String {
    tile.replace('_', "-")
}

/// Returns what these tiles spell, in order. A split digraph's e waits for the next tile.
pub fn text_of(tiles: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let (mut text, mut waiting) = (String::new(), String::new());
    for tile in tiles {
        let (now, later) = tile.as_ref().split_once('_').unwrap_or((tile.as_ref(), ""));
        text.extend([now, &waiting]);
        waiting = later.to_owned();
    }
    if waiting.is_empty() { text } else { format!("{text}_{waiting}") }
}

/// Whether the tiles have every letter of `typed`, as many times.
pub fn can_make(typed: &str, tiles: &[String]) -> bool {
    let mut letters =
        Vec::from_iter(tiles.iter().flat_map(|tile| small(tile)).filter(|&letter| letter != '_'));
    small(typed).into_iter().all(|wanted| {
        letters
            .iter()
            .position(|&letter| letter == wanted)
            .map(|at| letters.swap_remove(at))
            .is_some()
    })
}

/// Returns the tiles that `typed` has used up. It may begin with some that were `tapped`.
pub fn used_by(typed: &str, tiles: &[String], tapped: &[usize]) -> Vec<usize> {
    let after_taps = |count: usize| {
        Some((typed.strip_prefix(&text_of(tapped[..count].iter().map(|&at| &tiles[at])))?, count))
    };
    let (typed, count) = (0..=tapped.len()).rev().find_map(after_taps).unwrap_or((typed, 0));
    let typed = small(typed);
    let (mut rest, mut used, mut waiting) = (&typed[..], tapped[..count].to_vec(), Vec::new());
    while !rest.is_empty() {
        let parts = |at: usize| tiles[at].split_once('_').unwrap_or((&tiles[at], ""));
        let is_next = |at: &usize| !used.contains(at) && rest.starts_with(&small(parts(*at).0));
        let tile = (0..tiles.len())
            .rev()
            .filter(is_next)
            .max_by_key(|&at| (parts(at).0.len(), tiles[at].len()));
        let (now, later) =
            tile.map_or((1, Vec::new()), |at| (small(parts(at).0).len(), small(parts(at).1)));
        rest = &rest[now..];
        rest = rest.strip_prefix(&waiting[..]).unwrap_or(rest);
        waiting = later;
        used.extend(tile);
    }
    used
}

fn small(text: &str) -> Vec<char> {
    text.to_lowercase().replace('’', "'").chars().collect()
}
