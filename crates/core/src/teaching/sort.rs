//! Sort: the list's words go in baskets by their pattern, and then new words do.

use banana_phonics::Sound;

use super::exercise::Question;
use super::met::{self, Met};
use crate::i18n::{Locales, say};
use crate::rules::Language;
use crate::rules::groups::Letters;
use crate::rules::pattern::{self, Highlight};
use crate::words::course::{WEEKS, Week};
use crate::words::{Lesson, Random, Sentence, Speech, WordList, homophones, sentences, sounds};

const MOST_BASKETS: usize = 4;
const FEWEST_IN_A_BASKET: usize = 2;
const KNOWN_WORDS: usize = 6;
const NEW_WORDS: usize = 2;

/// A piece of a pattern, and the sounds that it has in the words that go there.
struct Basket {
    piece: String,
    sounds: Vec<Vec<Sound>>,
    words: Vec<(String, Highlight)>,
}

/// Returns where a word has the piece, and how that sounds. It must not cut through a sound's letters.
fn find(piece: &str, word: &str) -> Option<(Highlight, Vec<Sound>)> {
    let marked = pattern::highlight(piece, &Letters::of(word))?;
    let known = sounds::in_english(word)?;
    let own = Vec::from_iter(
        known.groups().into_iter().filter(|group| group.places.iter().any(|&at| marked[at])),
    );
    let is_whole = own.iter().flat_map(|group| &group.places).all(|&at| marked[at]);
    is_whole.then(|| (marked, own.iter().flat_map(|group| met::sounds_of(&known, group)).collect()))
}

impl Basket {
    fn of<'a>(piece: &str, words: impl Iterator<Item = &'a str>) -> Basket {
        let found = words.filter_map(|word| {
            find(piece, word).map(|(marked, sounds)| ((word.to_owned(), marked), sounds))
        });
        let (words, sounds) = found.unzip();
        Basket { piece: piece.to_owned(), sounds, words }
    }

    fn label(&self) -> String {
        pattern::in_words(&self.piece)
    }

    fn takes(&self, word: &str) -> Option<Highlight> {
        find(&self.piece, word)
            .filter(|(_, sounds)| self.sounds.contains(sounds))
            .map(|(marked, _)| marked)
    }
}

/// Returns the one basket that a word can go in.
fn basket_for(word: &str, baskets: &[Basket]) -> Option<(usize, Highlight)> {
    let mut fitting =
        baskets.iter().enumerate().filter_map(|(at, basket)| Some((at, basket.takes(word)?)));
    fitting.next().filter(|_| fitting.next().is_none())
}

/// A list with one spelling is sorted against another spelling of its sound, in words that have been met.
fn rival(own: &Basket, met: &Met) -> Option<Basket> {
    let words = met.words(Locales::current().english);
    let mut pieces = Vec::new();
    for known in words.iter().rev().filter_map(|word| sounds::in_english(word)) {
        let alike = known
            .groups()
            .into_iter()
            .filter(|group| own.sounds.contains(&met::sounds_of(&known, group)));
        pieces.extend(
            alike
                .map(|group| group.letters)
                .filter(|letters| pattern::in_words(letters) != own.label()),
        );
    }
    let piece = pieces
        .iter()
        .rev()
        .max_by_key(|&piece| pieces.iter().filter(|&other| other == piece).count())?;
    let blank = Basket { piece: piece.clone(), sounds: own.sounds.clone(), words: Vec::new() };
    let latest = words.iter().rev().filter_map(|word| Some((word.clone(), blank.takes(word)?)));
    Some(Basket { words: latest.take(KNOWN_WORDS).collect(), ..blank })
}

fn baskets_of(list: &WordList, met: &Met) -> Vec<Basket> {
    let mut words =
        Vec::from_iter(list.entries().iter().take(Lesson::MOST_WORDS).map(|entry| entry.word()));
    words.sort_unstable();
    Random(words.len() as u64).shuffle(&mut words);
    let lesson = Lesson::of(list);
    let pieces = lesson
        .pattern
        .split_whitespace()
        .filter(|piece| piece.contains(char::is_alphabetic) && !piece.contains(['=', '\'']));
    let mut baskets = Vec::from_iter(pieces.map(|piece| Basket::of(piece, words.iter().copied())));
    baskets.retain(|basket| basket.words.len() >= FEWEST_IN_A_BASKET);
    baskets.truncate(MOST_BASKETS);
    if let [only] = &baskets[..] {
        baskets.extend(rival(only, met).filter(|rival| rival.words.len() >= FEWEST_IN_A_BASKET));
    }
    baskets
}

pub fn questions(list: &WordList, met: &Met) -> Option<Vec<Question>> {
    let baskets = Some(baskets_of(list, met)).filter(|baskets| baskets.len() > 1)?;
    let question = |word: &str, (right, highlight): (usize, Highlight)| Question {
        ask: say!("sort-ask"),
        shown: word.to_owned(),
        speech: Speech::of_words(word, Some(Language::ENGLISH)),
        choices: baskets.iter().map(Basket::label).collect(),
        right,
        word: word.to_owned(),
        highlight,
        reason: say!("sort-reason", word = word, letters = baskets[right].label()),
    };
    let in_turn = (0..KNOWN_WORDS)
        .flat_map(|turn| baskets.iter().filter_map(move |basket| basket.words.get(turn)));
    let sorted = in_turn.filter_map(|(word, _)| Some(question(word, basket_for(word, &baskets)?)));
    let mut questions = Vec::from_iter(sorted.take(KNOWN_WORDS));
    Random(baskets.len() as u64).shuffle(&mut questions);

    let longest = questions.iter().map(|own| own.word.len()).max()? + 1;
    let english = Locales::current().english;
    let later = WEEKS
        .iter()
        .filter(|week| !week.is_of_key_words())
        .flat_map(|week: &Week| week.sentences(english));
    let is_fair = |Sentence { word, say, .. }: &Sentence| {
        (3..=longest).contains(&word.len())
            && say.is_none()
            && !met.has(word)
            && homophones::twins_of(word, Some(Language::ENGLISH)).is_empty()
    };
    let mut new = Vec::<Question>::new();
    for Sentence { word, text, .. } in
        sentences::beside_the_course(english).chain(later).filter(is_fair)
    {
        let Some(found) =
            basket_for(&word, &baskets).filter(|(at, _)| new.iter().all(|own| own.right != *at))
        else {
            continue;
        };
        let gapped = String::from_iter(
            pattern::runs(&word, &found.1)
                .into_iter()
                .map(|(run, is_on)| if is_on { "__".to_owned() } else { run }),
        );
        new.push(Question {
            ask: say!("sort-new", sentence = text.replacen(&word, &gapped, 1)),
            shown: gapped,
            speech: Speech::of_words(&format!("{word}. {text} {word}."), Some(Language::ENGLISH)),
            ..question(&word, found)
        });
        if new.len() == NEW_WORDS {
            break;
        }
    }
    let has_both = questions.iter().any(|own| own.right != questions[0].right);
    (has_both && !new.is_empty()).then(|| [questions, new].concat())
}
