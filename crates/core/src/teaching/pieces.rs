//! A word as Catch asks for it: one group of letters at a time, each among its likely decoys.

use super::met::Met;
use super::tiles::{self, Cut};
use crate::rules::{Accents, Budget};
use crate::words::{BorrowedHints, WordList};

const DECOYS: usize = 2;
/// Beginners take the letters of each for one another, by their shapes or their sounds.
const CONFUSED: [&str; 9] = ["eiaou", "bdp", "mn", "td", "fv", "sz", "gj", "ckg", "rwl"];

pub struct Piece {
    pub tile: String,
    /// The likeliest comes first.
    pub decoys: Vec<String>,
}

pub fn pieces_of(list: &WordList, index: usize, met: &Met) -> Vec<Piece> {
    let Cut { groups, mistakes } = Cut::of(list, index, || met);
    let hardest = (0..groups.len()).min_by_key(|&at| groups[at].ease());
    let own = Vec::from_iter(groups.iter().map(|group| group.tile.clone()));
    let round = list.round(index, Accents::Exact, Budget::Tries(1), BorrowedHints::OnRequestOnly);
    let spellings = Vec::from_iter(list.entries()[index].spellings().map(str::to_lowercase));
    let piece = |(at, group): (usize, tiles::Group)| {
        let small = group.tile.to_lowercase();
        let (letter, split) = small.split_at(small.find('_').unwrap_or(small.len()));
        let confused = CONFUSED.into_iter().filter(|own| letter.len() == 1 && own.contains(letter));
        let candidates = (mistakes.iter().filter(|_| Some(at) == hardest).cloned())
            .chain(group.ways)
            .chain(confused.flat_map(str::chars).map(|other| format!("{other}{split}")))
            .chain(own[at + 1..].iter().chain(&own[..at]).cloned())
            .chain(round.keyboard().iter().map(|key| key.letter().to_string()));
        // The c of ck is no mistake yet, and the child must not be told that it is.
        let is_wrong = |decoy: &String| {
            let text = tiles::text_of(own[..at].iter().chain([decoy])).to_lowercase();
            let fits = |word: &String| {
                let mut letters = word.chars();
                text.chars()
                    .all(|typed| letters.next().is_some_and(|own| typed == own || typed == '_'))
            };
            !decoy.trim().is_empty() && !spellings.iter().any(fits)
        };
        let mut decoys = Vec::new();
        for decoy in candidates.filter(is_wrong) {
            if decoys.len() < DECOYS && !decoys.contains(&decoy) && decoy != group.tile {
                decoys.push(decoy);
            }
        }
        Piece { tile: group.tile, decoys }
    };
    groups.into_iter().enumerate().map(piece).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::list;
    use crate::words::packs::BuiltIn;

    fn shown(line: &str) -> String {
        let list = list(line);
        let pieces = pieces_of(&list, 0, &Met::new(&list, [])).into_iter();
        Vec::from_iter(pieces.map(|piece| format!("{}:{}", piece.tile, piece.decoys.join(","))))
            .join(" ")
    }

    #[test]
    fn each_group_comes_with_what_a_child_might_write_for_it() {
        assert_eq!(
            ["duck", "cake", "# language: de\nSchule"].map(shown),
            ["d:b,p u:e,i ck:k,d", "c:k,g a_e:ai,e_e k:c,g", "Sch:ch,u u:uh,e l:ll,r e:ä,eh"]
        );
    }

    #[test]
    fn every_built_in_word_is_spelled_by_its_pieces_and_each_has_two_decoys() {
        for list in BuiltIn::all().map(BuiltIn::list) {
            let met = Met::new(&list, []);
            for (index, entry) in list.entries().iter().enumerate() {
                let pieces = pieces_of(&list, index, &met);
                assert_eq!(tiles::text_of(pieces.iter().map(|piece| &piece.tile)), entry.word());
                assert!(
                    pieces.iter().all(|piece| piece.decoys.len() == DECOYS),
                    "{}",
                    entry.word()
                );
            }
        }
    }
}
