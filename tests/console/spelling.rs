//! Spell and Test with no voice.

use serde_json::{Value, json};

use crate::support::sandbox::Sandbox;
use crate::{assert_has, words_played};

const SPELL: &str = "list.txt --console --mute --word-index 0 --spell";

fn tries(sandbox: &Sandbox) -> Vec<Value> {
    let history = sandbox.read("data/history.jsonl");
    let rounds = history.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    rounds.map(|round| round["spelling"]["tries"].clone()).collect()
}

#[test]
fn a_line_is_a_try_and_the_verdicts_are_the_usual_ones() {
    let sandbox = Sandbox::with_list("friend - Be my friend today");
    let run = sandbox.run(SPELL, "\nfreind\n\nfrend\nfrIent\nfrend\nfriend\ny\n\nFRIEND\nn\n");
    let expected = r#"1 of 1 · list.txt.
Look at the word: friend
Press Enter to cover it.
Hint: Be my ___ today
Bananas: 3
Your word:
You wrote "freind". Letters 3 and 4, "e" and "i", are swapped. A banana falls.
Here it is ie, not ei.
Bananas: 2
Your word:
Please write the whole word.
Bananas: 2
Your word:
You wrote "frend". Something is missing after letter 2. A banana falls.
That sounds right. Here it is ie, not e.
Bananas: 1
Your word:
You wrote "frIent". Letter 6, "t", is wrong. A banana falls.
Listen again. That sound is not t, but d as in had.
Bananas: 0
You lose. The word was "friend".
Copy the word:
Look again: friend
Copy the word:
Play again? (y/n):
2 of 2 · Once more: list.txt.
Look at the word: friend
Press Enter to cover it.
Hint: Be my ___ today
Bananas: 3
Your word:
Bananas: 3
You win! The word was "friend".
You spelled 0 of 1 at the first try.
Play again? (y/n):
You have won 1 out of 2 games of Falling Banana. Keep playing!
"#;
    assert_eq!((run.out.replace(" \n", "\n").as_str(), run.err.as_str()), (expected, ""));
    assert_eq!(tries(&sandbox), [json!(["freind", "frend", "frIent"]), json!(["FRIEND"])]);
    let stats = sandbox.run("stats", "").out;
    assert_has(&stats, "Spelling list.txt: 1 learning, 0 new, 0 known\n  Learning: friend\n");
}

#[test]
fn a_test_never_shows_its_word_and_keeps_its_marks_for_the_end() {
    let sandbox = Sandbox::with_list("necessary\nox");
    let run =
        sandbox.run("list.txt --console --mute --word-index 0 --test", "?\nnecesary\nox\nn\n");
    let (before, after) = run.out.rsplit_once("Your word: ").unwrap();
    assert!(!before.contains("You ") && !before.contains("Bananas"), "{before}");
    assert!(before.contains("Your teacher will say word 2.") && !before.contains("necessary"));
    assert_eq!(words_played(after), ["necessary", "ox"]);
    assert_has(after, "You wrote \"necesary\". Something is missing after letter 5.");
    assert_has(after, "You spelled 1 of 2 at the first try.");
}

#[test]
fn a_try_is_kept_and_tamed_when_the_input_ends_after_it() {
    let sandbox = Sandbox::with_list("ice cream");
    let run = sandbox.run(&format!("{SPELL} --gentle"), "\n=ice\u{1b}[2J\n");
    assert_has(&run.out, "Word: i _ _   _ _ _ _ _\n");
    assert!(run.status == Some(0) && !run.out.contains('\u{1b}'));
    assert_eq!(tries(&sandbox), [json!(["=ice"])]);
}

#[test]
fn spelling_goes_with_neither_the_daily_word_nor_a_number_of_bananas() {
    for other in ["--daily", "--two-player", "--test", "--bananas 4"] {
        let run = Sandbox::new().run(&format!("--spell {other}"), "");
        assert!(run.status == Some(2) && run.err.contains("cannot be used with"), "{run:?}");
    }
}

#[test]
fn only_a_stated_language_lends_the_console_s_guessing_a_hint() {
    let sandbox = Sandbox::with_list("pain\nchien\nchat");
    let guess = "list.txt --console --word-index 0";
    assert_has(&sandbox.run(guess, "?\n").out, "This word has no hint.");
    assert_has(&sandbox.run(&format!("{guess} --language fr"), "?\n").out, "Hint: Le boulanger");
    assert!(!sandbox.run("check --json list.txt --language fr", "").out.contains("boulanger"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_is_cleared_when_the_word_is_covered() {
    let sandbox = Sandbox::with_list("friend");
    let mut command = sandbox.command(SPELL);
    command.env("TERM", "xterm");
    let (mut terminal, _game) = crate::support::pty::Terminal::run(command);
    terminal.answer("Press Enter to cover it. ", "");
    terminal.answer("Your word: ", "");
    let screen = terminal.screen();
    let (before, after) = screen.split_once("\u{1b}[2J").unwrap();
    assert!(before.contains("word: friend") && !after.contains("friend."), "{screen}");
}

#[test]
fn learn_shows_the_words_then_prints_tiles_and_marks_a_last_miss() {
    let sandbox =
        Sandbox::with_list("# rule: Here ou says u.\n# pattern: ou\ncouple - A couple is two");
    let input = "\ncouple\ncouple\n\ncuple\ncuple\ncuple\ncouple\ncouple\nn\n";
    let run = sandbox.run("list.txt --console --mute --learn --language en", input);
    for part in [
        "Here ou says u.\n  c[ou]ple         A couple is two\nPress Enter when you are ready.",
        "Hint: A ___ is two\nPut the letters in order.\nTiles: [",
        "Some do not belong.\nTiles: [",
        "A banana falls.\nThat sounds right. It is ou as in young, not u.\n",
        "\n\n    c[ou]ple\n\nCopy the word:",
        "You got 0 of 1.",
    ] {
        assert_has(&run.out, part);
    }
    assert_has(
        &sandbox.run("report --slips", "").out,
        "Commonest slips\n  u for ou: couple; 1 pupil (Guest)\n",
    );
    assert_has(
        &sandbox.run("report", "").out,
        "\n\nCommonest slips\n  u for ou: couple; 1 pupil (Guest)\n\n",
    );
}

#[test]
fn a_week_of_the_course_is_a_pack_and_check_warns_of_a_bare_homophone() {
    let sandbox =
        Sandbox::with_list("# language: en\n# borrowing: off\ngroan\nthere - Who is there?");
    let run = sandbox.run("--console --mute --learn --pack stage3-week12", "");
    assert!(run.out.starts_with("Stage 3, week 12: "), "{run:?}");
    let checked = sandbox.run("check list.txt", "").out;
    assert_eq!(checked.matches("sounds like").count(), 1);
    assert_has(&checked, "\"groan\" sounds like \"grown\".");
}

#[test]
fn today_meets_the_words_and_sorts_them_in_the_console() {
    let sandbox = Sandbox::with_list("cat");
    let run = sandbox.run("--console --mute --today --pack stage1-week19", "\nai\nay\n\n");
    assert_has(&run.out, "Where does this word go?\n[1] ai  [2] ay\n");
    assert_has(&run.out, "10 to go");
    assert_has(&sandbox.run("--console --mute --today", "").out, "Stage 1, week 1: Short a.");
}

#[test]
fn placement_names_a_week_and_never_says_that_a_word_was_wrong() {
    let run = Sandbox::with_list("cat").run("--console --mute --placement", "\nzzz\n".repeat(25));
    assert_has(&run.out, "Begin at: Stage 1, week ");
    assert_has(&run.out, "Mend first: Short a (1.1)");
    assert_has(&run.out, "With no voice the words were shown first");
    assert!(!run.out.to_lowercase().contains("banana") && !run.out.contains("wrong"), "{run:?}");
}
