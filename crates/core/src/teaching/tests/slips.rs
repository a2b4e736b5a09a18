use proptest::prelude::*;

use crate::rules::groups::Letters;
use crate::rules::{Language, Slip};
use crate::teaching::{Diagnosis, Hearing};
use crate::testing::seeded;

fn english() -> Diagnosis {
    Diagnosis::new(Some(Language::ENGLISH))
}

#[test]
fn a_slip_is_named_by_its_sound_and_says_whether_it_sounds_right() {
    use Hearing::{SoundsRight as Right, SoundsWrong as Wrong};
    let cases = [
        ("frij", "fridge", "j for dge", Right),
        ("piccher", "picture", "cher for ture", Right),
        ("picher", "picture", "c left out; cher for ture", Wrong),
        ("climed", "climbed", "silent b left out", Right),
        ("rember", "remember", "a beat left out", Wrong),
        ("probly", "probably", "a beat left out", Wrong),
        ("wut", "what", "silent h left out; u for a", Right),
        ("litol", "little", "a double letter written single; ol for le", Right),
        ("dolfen", "dolphin", "f for ph; a vowel that is hard to hear", Right),
        ("cuple", "couple", "u for ou", Right),
        ("hed", "head", "e for ea", Right),
        ("cach", "catch", "ch for tch", Right),
        ("dans", "dance", "s for ce", Right),
        ("stashun", "station", "shun for tion", Right),
        ("littel", "little", "el for le", Right),
        ("freind", "friend", "ei for ie", Wrong),
        ("rane", "rain", "a-e for ai", Right),
        ("nite", "night", "i-e for igh", Right),
        ("caik", "cake", "ai for a-e", Right),
        ("mak", "make", "silent e left out", Right),
        ("hav", "have", "silent e left out", Right),
        ("untill", "until", "a single letter written double", Right),
        ("mispell", "misspell", "a double letter written single", Right),
        ("nife", "knife", "silent k left out", Right),
        ("casle", "castle", "silent t left out", Right),
        ("iland", "island", "silent s left out", Right),
        ("hoping", "hopping", "no double before an ending", Right),
        ("makeing", "making", "e kept before an ending", Right),
        ("babys", "babies", "y not changed to i", Right),
        ("cryed", "cried", "y not changed to i", Right),
        ("jumpt", "jumped", "the ending ed written as it sounds", Right),
        ("gril", "girl", "letters swapped", Wrong),
        ("wet", "went", "n left out", Wrong),
        ("fing", "thing", "f for th", Wrong),
        ("bog", "dog", "b for d", Wrong),
        ("cing", "king", "c for k", Wrong),
        ("dont", "don't", "an apostrophe", Right),
        ("icecream", "ice cream", "a space or a hyphen", Right),
        ("monday", "Monday", "a capital letter", Right),
        ("Grown", "groan", "a homophone", Right),
        ("x", "elephant", "too far off to name", Wrong),
        ("dog", "cat", "too far off to name", Wrong),
        ("table", "school", "too far off to name", Wrong),
    ];
    let found = cases.map(|(typed, word, ..)| {
        let names = Vec::from_iter(english().slips(typed, word).iter().map(Slip::to_string));
        (typed, names.join("; "), english().hearing(typed, word).unwrap())
    });
    assert_eq!(
        Vec::from_iter(
            found
                .iter()
                .zip(cases)
                .filter(|(own, case)| (&*own.1, own.2) != (case.2, case.3))
                .map(|(own, _)| own)
        ),
        [] as [&(&str, String, Hearing); 0]
    );
}

#[test]
fn a_tip_gives_the_reason() {
    let cases = [
        ("frij", "fridge", "That sounds right. After a short vowel, this sound is often dge."),
        ("larj", "large", "That sounds right. English words hardly ever end in j, so it is ge."),
        (
            "milck",
            "milk",
            "That sounds right. We write ck only after a short vowel, so here it is k.",
        ),
        ("plai", "play", "That sounds right. At the end of a word, this sound is often ay."),
        ("coyn", "coin", "That sounds right. Inside a word, this sound is more often oi."),
        ("mak", "make", "That sounds right. An e after the next sound makes the a long."),
        ("wosp", "wasp", "That sounds right. After a w sound, this one is often a."),
        ("recieve", "receive", "That sounds right. After c, the e comes before the i."),
        (
            "hoping",
            "hopping",
            "That sounds right. hop + ing: after one stressed vowel, double the last letter.",
        ),
        (
            "happyness",
            "happiness",
            "That sounds right. happy + ness: after a consonant, the y changes to i.",
        ),
        ("mispell", "misspell", "That sounds right. mis + spell: both parts keep every letter."),
        ("hopful", "hopeful", "That sounds right. hope + ful: both parts keep every letter."),
        ("dreem", "dream", "That sounds right. It is ea as in sea, not ee."),
        ("rember", "remember", "A beat is missing. Clap the word: it has 3."),
        (
            "there",
            "their",
            "You wrote there: in that place. This one sounds the same, and means: belonging to them.",
        ),
        ("zzz", "their", "Say the word slowly, and write one sound at a time."),
    ];
    let found = cases.map(|(typed, word, _)| english().tip(typed, word).shown);
    assert_eq!(
        Vec::from_iter(
            found.iter().zip(cases).filter(|(own, case)| *own != case.2).map(|(own, _)| own)
        ),
        [""; 0]
    );
    assert!(english().tip("frij", "fridge").spoken.ends_with("D, G, E."));
}

#[test]
fn a_word_whose_sounds_are_not_known_is_not_said_to_sound_right_or_wrong() {
    assert_eq!(english().hearing("grufalo", "Gruffalo"), None);
    assert_eq!(english().slips("grufalo", "Gruffalo"), [Slip::Undoubled]);
    assert_eq!(Diagnosis::new(Language::named("fr")).hearing("tabl", "table"), None);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_try_has_a_slip_and_a_tip(
        typed in "[aeiydgnstckpléİ' _?-]{0,12}",
        word in prop::sample::select(vec!["cake", "a", "hopping", "station", "ice-cold", "don't", "Mr", "babies'", "one", "misspelled"]),
    ) {
        prop_assert!(!english().slips(&typed, word).is_empty() && !english().tip(&typed, word).shown.is_empty());
        prop_assert_eq!(english().highlight(&typed, word).len(), Letters::of(word).0.len());
    }
}
