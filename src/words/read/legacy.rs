//! Which old encoding a file is in. The detector needs more text than a spelling list has, so its
//! guess is tried against others by how much like words the result looks.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Encoding, IBM866, ISO_8859_2, ISO_8859_15, KOI8_U, MACINTOSH, WINDOWS_1250, WINDOWS_1251,
    WINDOWS_1252, WINDOWS_1253, WINDOWS_1254, WINDOWS_1257, X_MAC_CYRILLIC,
};
use unicode_normalization::UnicodeNormalization;

use super::collect::Collector;
use super::options::ReadOptions;
use super::preamble::Preamble;
use crate::rules::{self, Language};
use crate::text;
use crate::words::doubt::Doubt;

/// The likeliest first.
const COMMON: [&Encoding; 12] = [
    WINDOWS_1252,
    MACINTOSH,
    WINDOWS_1250,
    WINDOWS_1251,
    WINDOWS_1253,
    WINDOWS_1254,
    ISO_8859_2,
    WINDOWS_1257,
    ISO_8859_15,
    KOI8_U,
    IBM866,
    X_MAC_CYRILLIC,
];
const SAMPLE_BYTES: usize = 64 << 10;
const LONGEST_WORD: usize = 30;
const SAMPLE_WORDS: usize = 200;
/// With this many words, the detector is right unless its result is plainly wrong.
const AMPLE_WORDS: usize = 20;
/// What it costs a word to be impossible. One that is merely in no language of ours costs 1.
const FLAW: usize = 3;

pub fn choose(bytes: &[u8], options: &ReadOptions, found: &mut Collector) -> &'static Encoding {
    let stated =
        Preamble::of(&String::from_utf8_lossy(&bytes[..bytes.len().min(SAMPLE_BYTES)])).language;
    let language = options.language.or_else(|| Language::named(&stated?));
    let start = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(64);
    let sample = &bytes[start..bytes.len().min(start + SAMPLE_BYTES)];
    let detected = detect(sample, start + sample.len() == bytes.len());

    let mut trials: Vec<Trial> = Vec::new();
    for encoding in options.encoding.into_iter().chain([detected]).chain(COMMON) {
        let trial = Trial::new(encoding, sample, language);
        if trials.iter().all(|other| other.words != trial.words) {
            trials.push(trial);
        }
    }
    let (first, best) = (trials[0].cost, trials.iter().map(|trial| trial.cost).min().unwrap_or(0));
    let is_overruled = options.encoding.is_none() && best * 2 < first;
    trials[usize::from(!is_overruled)..].sort_by_key(|trial| trial.cost);

    let used = &trials[0];
    let is_close = used.encoding != WINDOWS_1252
        && used.words.len() < AMPLE_WORDS
        && trials.get(1).is_some_and(|rival| rival.cost <= used.cost);
    if options.encoding.is_none() && (is_close || used.cost > used.words.len()) {
        found.doubt(Doubt::Encoding(used.encoding.name()));
    }
    found.choices.encodings =
        trials.iter().map(|trial| (trial.encoding, trial.sample(&trials))).collect();
    used.encoding
}

fn detect(sample: &[u8], is_whole: bool) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, is_whole);
    let guess = detector.guess(None, Utf8Detection::Deny);
    // On the evidence of an accent or two, a common encoding is likelier than a rare one.
    let accents = sample.iter().filter(|byte| !byte.is_ascii()).take(4).count();
    let is_common =
        [WINDOWS_1250, WINDOWS_1251, WINDOWS_1253, WINDOWS_1254, ISO_8859_2].contains(&guess);
    if accents < 4 && !is_common { WINDOWS_1252 } else { guess }
}

/// How the words that are not plain ASCII come out in one encoding.
struct Trial {
    encoding: &'static Encoding,
    words: Vec<String>,
    cost: usize,
}

impl Trial {
    fn new(encoding: &'static Encoding, sample: &[u8], stated: Option<Language>) -> Trial {
        let text = encoding.decode_without_bom_handling(sample).0;
        let words = text.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
        let words: Vec<String> = words
            .filter(|word| !word.is_ascii())
            .take(SAMPLE_WORDS)
            .map(|word| text::excerpt(word, LONGEST_WORD))
            .collect();
        let foreign_to = |language: Language| {
            let is_known = |letter: char| {
                !letter.is_alphabetic()
                    || letter.is_ascii()
                    || language.letters().any(|own| own == letter)
            };
            words
                .iter()
                .filter(|word| !rules::lower_case(word, Some(language)).chars().all(is_known))
                .count()
        };
        let foreign = match stated {
            Some(language) => foreign_to(language) * FLAW,
            None => Language::all().map(foreign_to).min().unwrap_or(0),
        };
        let cost = foreign + FLAW * words.iter().filter(|word| is_impossible(word)).count();
        Trial { encoding, words, cost }
    }

    /// A few words, those first that tell it from the likeliest others.
    fn sample(&self, all: &[Trial]) -> String {
        let alike = |word: &String| all.iter().filter(|other| other.words.contains(word)).count();
        let mut words: Vec<&String> = self.words.iter().take(AMPLE_WORDS).collect();
        words.sort_by_cached_key(|word| alike(word));
        words.dedup();
        let shown = |word: &String| text::clean(&word.replace(char::is_control, "?"));
        words.into_iter().take(3).map(shown).collect::<Vec<_>>().join(", ")
    }
}

fn is_impossible(word: &str) -> bool {
    let characters: Vec<char> = word.chars().collect();
    let letters = || word.chars().filter(|&letter| rules::is_letter(letter));
    let is_latin = |letter: char| letter < '\u{370}';
    let bases = || letters().flat_map(char::to_lowercase).nfd();

    let has_odd_sign = word.chars().any(|c| {
        let is_foreign = c > '\u{2e7f}' && c != char::REPLACEMENT_CHARACTER;
        !c.is_alphabetic() && !is_foreign && !"’‘“”„«»–—…·•¿¡°€£©®™×½\u{a0}".contains(c)
    });
    let has_sign_inside = characters.windows(3).any(|three| {
        three[0].is_alphabetic()
            && three[2].is_alphabetic()
            && !three[1].is_alphabetic()
            && !"’‘–—…·\u{a0}".contains(three[1])
    });
    let has_odd_pair = characters.windows(2).any(|pair| match *pair {
        [small, capital] if small.is_lowercase() && capital.is_uppercase() => {
            !(small.is_ascii() && capital.is_ascii())
        }
        [capital, small]
            if capital.is_uppercase() && !capital.is_ascii() && small.is_lowercase() =>
        {
            characters[0] != capital && characters[0].is_alphabetic()
        }
        // Polish writes si, ci, ni and zi there.
        ['ś' | 'ć' | 'ń' | 'ź', 'a' | 'e' | 'i' | 'o' | 'u'] => true,
        ['ς', next] => next.is_alphabetic(),
        _ => false,
    });
    let is_long = letters().nth(2).is_some();
    let mixes_scripts = letters().any(is_latin) && !letters().all(is_latin);
    let is_all_accents = is_long && letters().all(|letter| is_latin(letter) && !letter.is_ascii());
    let has_no_vowel = is_long
        && !letters().any(is_latin)
        && !bases().any(|base| "αεηιουωаеиоуыэюяієъ".contains(base));
    let shouts = is_long && !letters().any(is_latin) && letters().all(char::is_uppercase);
    has_odd_sign
        || has_sign_inside
        || has_odd_pair
        || mixes_scripts
        || is_all_accents
        || has_no_vowel
        || shouts
}
