//! Drives the real binary through pipes and terminals, with no display.

mod banana;
mod catch;
mod class;
mod damage;
mod desk;
mod hangman;
mod languages;
mod link;
mod lists;
mod markbook;
mod outputs;
mod paper;
mod progress;
mod release_2;
mod release_3;
mod released;
mod rough_input;
mod spelling;
#[path = "../support/mod.rs"]
mod support;
mod transfer;
#[cfg(target_os = "linux")]
mod voice;
mod year;

/// Input with each character on a line of its own.
fn lines(characters: &str) -> String {
    characters.chars().flat_map(|character| [character, '\n']).collect()
}

/// Returns the words named in the verdicts, in order.
fn words_played(transcript: &str) -> Vec<&str> {
    transcript.split("The word was \"").skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}
