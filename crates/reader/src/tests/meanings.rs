//! Brackets, slashes, bars and marks in an entry.

use banana_core::words::Doubt;

use super::*;

#[test]
fn brackets_hold_endings_another_spelling_or_a_hint() {
    assert_sure(
        "accident|accidentally|actual|actually",
        &["accident(ally)\nactual(ly)", "accident (ally)\nactual (-ly)"],
    );
    assert_sure("equip|equipped|equipment|baby|babies", &["equip (–ped, –ment)\nbaby(ies)"]);
    assert_sure(
        "colour~color|criticise|(to) run",
        &["colo(u)r\ncriticise (critic + ise)\n(to) run"],
    );
    assert_sure(
        "vet=animal doctor|pilot=flies a plane",
        &["vet (animal doctor)\npilot (flies a plane)"],
    );
    assert_sure("run=(verb) To hurry|cat=It purrs", &["run (verb)\tTo hurry\ncat\tIt purrs"]);
}

#[test]
fn other_spellings_and_marks_are_no_words_of_their_own() {
    let ways = ["grey|gray", "grey* OR gray", "grey, gray •", "grey\nOR gray"];
    for way in ways {
        assert_sure("cat|grey~gray|owl", &[&format!("cat •\n{way}\nowl*")]);
    }
    assert_sure("cat|yes, please|owl|C++", &["cat\nyes, please\nowl\nC++"]);
}

#[test]
fn a_slash_is_two_words_until_it_is_said_to_be_something_else() {
    let text = "cat\nmouse/mice\nkm/h\namigo/a\nowl\nhen\nfox";
    let guessed = read("a.txt", text).unwrap();
    assert_eq!(summary(&guessed), "cat|mouse|mice|km/h|amigo/a|owl|hen|fox");
    assert_eq!(guessed.report.doubts, [Doubt::Slash("mouse/mice".to_owned())]);
    for (slash, word) in [(Slash::Spellings, "mouse~mice"), (Slash::Itself, "mouse/mice")] {
        let chosen = read_with(
            ReadOptions { slash: Some(slash), ..ReadOptions::default() },
            "cat\nmouse/mice\nowl",
        );
        assert_eq!((summary(&chosen), chosen.warning()), (format!("cat|{word}|owl"), None));
    }
}

#[test]
fn ordinary_words_are_no_header() {
    assert_sure(
        "front|back|left|right|up|down",
        &["front, back, left\nright, up, down", "front,back,left,right,up,down"],
    );
    for separator in ["\t", ";"] {
        let words = "answer question island minute often\nnotice promise reign special woman";
        let reading = read("a.txt", words.replace(' ', separator)).unwrap();
        assert_eq!(
            (summary(&reading), reading.report.doubts),
            (words.replace([' ', '\n'], "|"), vec![Doubt::Rows])
        );
    }
    let letters = || 'a'..='z';
    let many = letters().flat_map(|one| {
        letters().flat_map(move |two| ["a", "o"].map(|end| format!("{one}{two}{end}")))
    });
    let line = format!("answer, question, {}", Vec::from_iter(many).join(", "));
    assert_eq!(read("a.txt", line).unwrap().entries.len(), 2 + 26 * 26 * 2);
    assert_sure("cat=pet|owl=bird", &["word,part,meaning\ncat,noun,pet\nowl,noun,bird"]);
}

#[test]
fn a_run_may_hold_phrases_and_endings_and_be_a_sentence() {
    assert_sure(
        "cat|equip|equipped|equipment|owl",
        &["cat, equip (–ped, –ment), owl", "cat; equip (–ped, –ment); owl"],
    );
    assert_sure("cat|dog|owl|hen", &["cat, dog, owl and hen.", "cat, dog, owl, and hen."]);
    assert_sure("cat|dog|fish and chips", &["cat, dog, fish and chips"]);
    assert_sure(
        "seed|root|green leaf|tall tree|stem|ant|bee|sweet honey|tiny wing|hive",
        &[
            "Week 1:\nseed, root, green leaf, tall tree, stem\nWeek 2:\nant, bee, sweet honey, tiny wing, hive",
        ],
    );
}

#[test]
fn columns_that_are_lined_up_with_spaces_are_words() {
    assert_sure(
        "cat|dog|owl|hen",
        &["1. cat   2. dog\n3. owl   4. hen", "1. cat 2. dog\n3. owl 4. hen"],
    );
    let grid = read("a.txt", "cat    dog    owl\nhen    fox    pig").unwrap();
    assert_eq!(summary(&grid), "cat|dog|owl|hen|fox|pig");
    assert_eq!(grid.report.doubts, [Doubt::Rows]);
}

#[test]
fn a_last_row_that_holds_a_column_s_name_is_words() {
    assert_sure("surprise|answer|often", &["Week 3\nsurprise\tanswer\toften"]);
}
