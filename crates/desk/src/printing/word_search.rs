//! Hides words in a square of letters.

use std::cmp::Reverse;

use banana_core::{rules, text};

use banana_core::words::Random;

const RUDE_WORDS: &str = include_str!("../../assets/print/rude-words.txt");
/// A longer word is left out, since the letters would be too small to read.
const LARGEST: usize = 22;
const SMALLEST: usize = 10;
const ATTEMPTS_A_SIZE: usize = 30;
/// Right, down and down to the right: a learner never sees a word backwards.
const FORWARDS: [(isize, isize); 3] = [(1, 0), (0, 1), (1, 1)];

pub struct WordSearch {
    pub side: usize,
    /// They run row by row.
    pub letters: Vec<char>,
    /// Each word that was hidden is here as it was given, with its squares.
    pub hidden: Vec<(String, Vec<usize>)>,
}

fn letters_of(word: &str) -> Vec<char> {
    word.to_lowercase().chars().filter(|&letter| rules::is_letter(letter)).collect()
}

impl WordSearch {
    /// The same words always give the same square. `None` if no word is short enough.
    pub fn new(words: &[&str]) -> Option<WordSearch> {
        let mut words = Vec::from_iter(words.iter().map(|&word| (word, letters_of(word))));
        words.retain(|(_, letters)| letters.len() <= LARGEST);
        words.sort_by_cached_key(|(word, letters)| (Reverse(letters.len()), *word));
        let mut random = Random(0);
        // Leaving out the longest word ends the search for a list that fits no square.
        while let Some((_, longest)) = words.first() {
            let total: usize = words.iter().map(|(_, letters)| letters.len()).sum();
            let least = (2 * total).isqrt().max(longest.len()).clamp(SMALLEST, LARGEST);
            let mut sides = (least..=LARGEST).flat_map(|side| [side; ATTEMPTS_A_SIZE]);
            if let Some(search) =
                sides.find_map(|side| WordSearch::attempt(&words, side, &mut random))
            {
                return Some(search);
            }
            words.remove(0);
        }
        None
    }

    fn is_in_a_word(&self, square: usize) -> bool {
        self.hidden.iter().any(|(_, squares)| squares.contains(&square))
    }

    fn attempt(
        words: &[(&str, Vec<char>)],
        side: usize,
        random: &mut Random,
    ) -> Option<WordSearch> {
        let mut search = WordSearch { side, letters: vec![' '; side * side], hidden: Vec::new() };
        for (word, letters) in words {
            let squares = search.room_for(letters, random)?;
            for (&square, &letter) in squares.iter().zip(letters) {
                search.letters[square] = letter;
            }
            search.hidden.push((word.to_string(), squares));
        }
        // The list's own letters suit its alphabet, and do not give its words away.
        let stock = Vec::from_iter(words.iter().flat_map(|(_, letters)| letters));
        let mut unsettled =
            Vec::from_iter((0..side * side).filter(|&square| !search.is_in_a_word(square)));
        for _ in 0..side * side {
            for square in unsettled {
                search.letters[square] = *stock[random.below(stock.len())];
            }
            let Some(rude) = search.rude_word() else { return Some(search) };
            unsettled = rude.into_iter().filter(|&square| !search.is_in_a_word(square)).collect();
            unsettled.first()?;
        }
        None
    }

    fn room_for(&self, word: &[char], random: &mut Random) -> Option<Vec<usize>> {
        let fits = |squares: &Vec<usize>| {
            squares.len() == word.len()
                && squares
                    .iter()
                    .zip(word)
                    .all(|(&square, &letter)| [' ', letter].contains(&self.letters[square]))
        };
        // Diagonals have fewer places, so the direction is drawn first to give them their share.
        let first = random.below(FORWARDS.len());
        (first..first + FORWARDS.len()).find_map(|turn| {
            let step = FORWARDS[turn % FORWARDS.len()];
            let lines = (0..self.letters.len())
                .map(|start| self.line(start, step).take(word.len()).collect());
            let mut places = Vec::from_iter(lines.filter(fits));
            (!places.is_empty()).then(|| places.swap_remove(random.below(places.len())))
        })
    }

    /// Returns the squares from one to the edge.
    fn line(&self, start: usize, (right, down): (isize, isize)) -> impl Iterator<Item = usize> {
        let side = self.side;
        std::iter::successors(Some(start), move |square| {
            let column =
                (square % side).checked_add_signed(right).filter(|&column| column < side)?;
            let row = (square / side).checked_add_signed(down).filter(|&row| row < side)?;
            Some(row * side + column)
        })
    }

    /// Returns the squares of any rude word, in any of the eight directions. One inside a listed word
    /// is no chance.
    fn rude_word(&self) -> Option<Vec<usize>> {
        let plain = |letter: &char| text::unaccented(&letter.to_string()).chars().next();
        let plain = Vec::from_iter(self.letters.iter().map(plain));
        let steps = (-1..=1).flat_map(|right| (-1..=1).map(move |down| (right, down)));
        let steps = Vec::from_iter(steps.filter(|&step| step != (0, 0)));
        let is_listed = |squares: &Vec<usize>| {
            self.hidden.iter().any(|(_, own)| squares.iter().all(|square| own.contains(square)))
        };
        for rude in RUDE_WORDS
            .lines()
            .filter(|line| !line.starts_with('#'))
            .flat_map(|line| line.split(' '))
        {
            for start in (0..plain.len()).filter(|&start| plain[start] == rude.chars().next()) {
                for &step in &steps {
                    let squares = Vec::from_iter(self.line(start, step).take(rude.len()));
                    if squares.iter().map(|&square| plain[square]).eq(rude.chars().map(Some))
                        && !is_listed(&squares)
                    {
                        return Some(squares);
                    }
                }
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use banana_core::words::Entry;
    use banana_core::words::packs::PACKS;

    use super::*;

    /// Returns every row, column and diagonal, both ways.
    fn lines(search: &WordSearch) -> Vec<String> {
        let keys: [fn(usize, usize) -> usize; 4] =
            [|x, _| x, |_, y| y, |x, y| x + y, |x, y| 50 + x - y];
        let mut lines = vec![String::new(); 400];
        for (square, &letter) in search.letters.iter().enumerate() {
            for (way, key) in keys.iter().enumerate() {
                lines[100 * way + key(square % search.side, square / search.side)].push(letter);
            }
        }
        let backwards =
            Vec::from_iter(lines.iter().map(|line| String::from_iter(line.chars().rev())));
        [lines, backwards].concat()
    }

    #[test]
    fn every_word_of_every_pack_is_where_the_answers_say() {
        for list in PACKS.iter().map(|pack| pack.list()) {
            for entries in list.entries().chunks(20) {
                let words = Vec::from_iter(entries.iter().map(Entry::word));
                let search = WordSearch::new(&words).unwrap();
                assert_eq!(search.hidden.len(), words.len());
                for (word, squares) in &search.hidden {
                    assert!(
                        squares.iter().map(|&square| search.letters[square]).eq(letters_of(word))
                    );
                }
            }
        }
    }

    #[test]
    fn letters_that_invite_a_rude_word_spell_none() {
        for words in [["this", "hits", "sit"], ["tuck", "cuff", "nut"], ["sea", "ox", "ears"]] {
            let lines = lines(&WordSearch::new(&words).unwrap());
            for rude in ["shit", "tit", "fuck", "cunt", "sex", "ass", "arse"] {
                assert_eq!(lines.iter().find(|line| line.contains(rude)), None, "{rude}");
            }
        }
    }

    #[test]
    fn a_listed_word_may_hold_a_rude_one_and_a_word_too_long_is_left_out() {
        let search = WordSearch::new(&["class", "title", &"x".repeat(LARGEST + 1)]).unwrap();
        assert_eq!(search.hidden.len(), 2);
        assert!(WordSearch::new(&[&"x".repeat(LARGEST + 1)]).is_none());
    }
}
