//! The game's own tests hold the real dictionary to much more.

use std::collections::{HashMap, HashSet};

use crate::{Change, Compiler, Fit, Volume, Word, volume_of};

const SAID: [(&str, &str); 9] = [
    ("knight", "N AY1 T"),
    ("hop", "HH AA1 P"),
    ("hops", "HH AA1 P S"),
    ("hope", "HH OW1 P"),
    ("hopping", "HH AA1 P IH0 NG"),
    ("spell", "S P EH1 L"),
    ("misspell", "M IH0 S P EH1 L"),
    ("station", "S T EY1 SH AH0 N"),
    ("mr", "M IH1 S T ER0"),
];

fn look_up(word: &str) -> Option<Word> {
    let volumes = Compiler::new(HashMap::from(SAID), HashSet::new()).volumes();
    Volume::read(&volumes[volume_of(word)].write()).look_up(word)
}

#[test]
fn a_word_comes_out_of_its_volume_cut_by_its_sounds_and_parts() {
    for cut in ["kn igh t", "h o_e p", "h o pp ing", "mis s p e ll", "s t a tion"] {
        let word = cut.replace("_e p", "pe").replace(' ', "");
        let tiles =
            Vec::from_iter(look_up(&word).unwrap().tiles().into_iter().map(|own| own.letters));
        assert_eq!(tiles.join(" "), cut);
    }
    assert_eq!([look_up("mr"), look_up("hopeing"), look_up("")], [None, None, None]);
}

#[test]
fn a_regular_word_is_made_from_its_base_even_if_the_dictionary_lacks_it() {
    for (word, base, change) in [
        ("hopping", "hop", Change::Double),
        ("hoped", "hope", Change::DropE),
        ("hopeful", "hope", Change::None),
    ] {
        let ending = look_up(word).unwrap().ending.unwrap();
        assert_eq!((&*ending.base, ending.change), (base, change));
    }
}

#[test]
fn a_try_is_lined_up_sound_by_sound() {
    let knight = look_up("knight").unwrap();
    let fits = Vec::from_iter(knight.compare("nite").0.into_iter().map(|piece| piece.fit));
    assert_eq!(fits, [Fit::Alike, Fit::Alike, Fit::Exact, Fit::Spare]);
    assert!(knight.compare("nite").sounds_right() && !knight.compare("mite").sounds_right());
}

#[test]
fn a_damaged_volume_gives_no_word_and_no_panic() {
    let volume = Volume::read("<html>\n\né\nzcat zzzz\n0dog ^<>\n");
    assert!(volume.look_up("cat").is_none() && volume.look_up("dog").is_some());
}
