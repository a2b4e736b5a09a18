use crate::support::sandbox::Sandbox;
use crate::{assert_has, lines, words_played};

const QUESTION: &str = "Enter the word file name [words1.txt]: ";

#[test]
fn a_won_and_a_lost_round_read_as_plain_sentences() {
    let run = Sandbox::with_list("eye\nI")
        .run("--console list.txt --word-index 0", "E\nz\nz\ny\nwhat\nYes\nx\nN\n");
    let transcript = "list.txt. The word has 3 letters.
Word: _ _ _\nTried: none\nBananas: 3\nYour letter: \nYes! E is letter 1 and 3.
Word: e _ e\nTried: E\nBananas: 3\nYour letter: \nNo Z. A banana falls.
Word: e _ e\nTried: E, Z\nBananas: 2\nYour letter: \nYou have already tried Z.
Word: e _ e\nTried: E, Z\nBananas: 2\nYour letter: \nBananas: 2
You win! The word was \"eye\".
Play again? (y/n): \nPlay again? (y/n): \nGuest: 1 win, streak 1.
list.txt. The word has 1 letter.
Word: _\nTried: none\nBananas: 1\nYour letter: \nBananas: 0
You lose. The word was \"I\".
Play again? (y/n): \nYou have won 1 out of 2 games of Falling Banana. Keep playing!\n";
    assert_eq!((run.status, run.out.as_str(), run.err.as_str()), (Some(0), transcript, ""));
}

#[test]
fn solve_and_a_word_wins_or_costs_a_banana_and_a_bare_word_is_free() {
    let input = "planet\nsolve\nsolve 42\nsolve plants\nSolve  PLANET\nn\n";
    let run = Sandbox::with_list("planet").run("--console list.txt", input);
    let replies: Vec<&str> =
        run.out.split("Your letter: \n").skip(1).filter_map(|rest| rest.lines().next()).collect();
    let free = "Please enter 1 letter only.";
    let wrong = "That is not the word. A banana falls.";
    assert_eq!(replies, [free, free, "Enter solve, and then the whole word.", wrong, "Bananas: 5"]);
    assert_has(&run.out, "You win! The word was \"planet\".");
}

#[test]
fn the_file_question_repeats_until_a_file_can_be_used() {
    let sandbox = Sandbox::new();
    sandbox.write("my pets.txt", "cat");
    let run = sandbox.run("--console", "missing.txt\n'my pets.txt'\n");
    let opening =
        format!("{QUESTION}\nmissing.txt: no such file\n{QUESTION}\nmy pets.txt. The word has 3");
    assert!(run.out.starts_with(&opening), "{run:?}");
}

#[test]
fn the_default_is_words1_from_the_folder_or_else_the_built_in_copy() {
    let sandbox = Sandbox::new();
    for input in ["", "\n"] {
        assert_has(&sandbox.run("--console --word-index 2", input).out, "The word has 11 letters");
    }
    sandbox.write("words1.txt", "ox");
    assert_has(&sandbox.run("--console", "\n").out, "The word has 2 letters");
    sandbox.write("words1.txt", "");
    assert_has(
        &sandbox.run("--console --word-index 2", "").out,
        "it is empty\nwords1.txt. The word has 11",
    );
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_plain_command_says_so_and_plays_as_text() {
    let run = Sandbox::new().run("--word-index 0", format!("\n{}", lines("abiltyn")));
    assert!(run.out.starts_with(QUESTION));
    assert_eq!((run.status, words_played(&run.out)), (Some(0), vec!["ability"]));
    assert!(run.err.contains("no display") && run.err.lines().count() == 1, "{run:?}");
}

#[test]
fn a_word_index_past_the_list_is_refused() {
    let run = Sandbox::with_list("cat").run("list.txt --word-index 1", "");
    assert_eq!(run.status, Some(1));
    assert_has(&run.err, "list.txt: there is no word at index 1");
}

#[test]
fn a_seed_is_a_class_code_in_both_games() {
    let sandbox = Sandbox::with_list("a b c d e f g h i j");
    let banana = sandbox.run("--console list.txt --seed 2026", lines("zyzyzn"));
    let hangman = sandbox.run("hangman list.txt --seed 2026 --guesses 1", lines("yzyzyzn"));
    assert_eq!(words_played(&banana.out), ["b", "j", "i"]);
    assert_eq!(words_played(&hangman.out), words_played(&banana.out));
}

#[test]
fn gentle_gives_eight_bananas_and_the_hint() {
    let sandbox = Sandbox::with_list("cat - It purrs\nhippopotamus - It wallows");
    for (flags, expected) in [
        ("--gentle --word-index 0", "Hint: It purrs\nWord: _ _ _\nTried: none\nBananas: 8"),
        ("--gentle --word-index 1", "Bananas: 12"),
        ("--bananas 5 --word-index 0", "Enter ? to see it.\nWord: _ _ _\nTried: none\nBananas: 5"),
    ] {
        assert_has(&sandbox.run(&format!("--console list.txt {flags}"), "").out, expected);
    }
}

#[test]
fn a_classic_word_has_a_hint_on_request_and_opens_as_it_always_did() {
    let sandbox = Sandbox::new();
    for flags in ["", "--gentle"] {
        let out = sandbox.run(&format!("--console --word-index 0 {flags}"), "\n?\n").out;
        assert_has(&out, "The word has 7 letters.\nWord: ");
        assert_has(&out, "Your letter: \nHint: The power or skill to do something\n");
    }
    sandbox.write("words1.txt", "wollborn\nyellow");
    assert_has(&sandbox.run("--console --word-index 0", "\n?\n").out, "This word has no hint.");
    assert_has(&sandbox.run("--console --word-index 1", "\n?\n").out, "Hint: The colour of");
    assert_has(&sandbox.run("check --json words1.txt", "").out, r#""yellow","hint":null"#);
}

#[test]
fn exact_accents_make_a_letter_of_each_accented_one() {
    let sandbox = Sandbox::with_list("año");
    assert_has(&sandbox.run("--console list.txt", "n\n").out, "Word: _ ñ _");
    let exact = sandbox.run("--console list.txt --exact-accents", "n\nN\u{303}\n").out;
    assert_has(&exact, "X Y Z Ñ\n");
    assert_has(&exact, "Word: _ ñ _\nTried: N, Ñ\nBananas: 2");
}

#[test]
fn every_listed_pack_plays_without_the_file_question() {
    let sandbox = Sandbox::new();
    let listing = sandbox.run("packs", "").out;
    let names: Vec<&str> = listing.lines().filter_map(|line| line.split(' ').next()).collect();
    assert!(names.len() >= 15 && names.contains(&"animals"));
    for name in names {
        let run = sandbox.run(&format!("--console --pack {name}"), "?\n");
        assert!(run.out.contains("Hint: ") && !run.out.contains(QUESTION), "{run:?}");
    }
    assert_has(&sandbox.run("--pack nothing", "").err, "invalid value 'nothing' for '--pack");
}

#[test]
fn two_players_swap_and_see_the_score() {
    let run = Sandbox::new()
        .run("--console --two-player", "猫\nox\nAn ox pulls\n?\no\nx\ny\nI\n\nz\nn\n");
    for part in [
        "Player 1, enter a secret word for Player 2.\nThat cannot be played: the font cannot draw",
        "Hint: An ___ pulls",
        "Player 1: 0, Player 2: 1\nPlay again? (y/n): \nPlayer 2, enter a secret word for Player 1.",
        "You lose. The word was \"I\".\nPlayer 1: 0, Player 2: 1",
    ] {
        assert_has(&run.out, part);
    }
}

#[test]
fn a_secrets_unusual_letter_is_offered_among_others() {
    for (game, input) in
        [("--console --two-player", "smør\n\n"), ("hangman --two-player", "y\nsmør\n")]
    {
        assert_has(&Sandbox::new().run(game, input).out, "X Y Z ß Æ Ð Ø Þ Đ Ħ ı Ł Ŋ Œ\n");
    }
}

#[test]
fn a_bad_theme_is_one_line_that_names_the_file() {
    let sandbox = Sandbox::with_list("cat");
    sandbox.write("damaged/banana.bmp", "BM and no more");
    sandbox.write("other/notes.txt", "");
    for (theme, cause) in [
        ("damaged", "banana.bmp: not a usable"),
        ("other", "no picture named"),
        ("missing", "cannot open"),
    ] {
        for flag in ["", "--console"] {
            let run = sandbox.run(&format!("list.txt --theme {theme} {flag}"), "");
            assert_eq!((run.status, run.err.lines().count()), (Some(1), 1));
            assert_has(&run.err, cause);
        }
    }
}

#[test]
fn help_and_version_print_and_succeed() {
    let version = concat!("falling-banana ", env!("CARGO_PKG_VERSION"));
    for (flag, part) in [("--help", "--word-index"), ("--version", version)] {
        let run = Sandbox::new().run(flag, "");
        assert_eq!(run.status, Some(0));
        assert_has(&run.out, part);
    }
}

#[test]
fn teams_take_turns_undo_a_slip_and_are_kept_out_of_the_history() {
    let sandbox = Sandbox::with_list("ox\nax");
    let input = "z\nq\ny\n!undo\n!undo\no\nx\ny\n!pass\nq\nz\nn\n";
    let run = sandbox.run("list.txt --console --teams 2 --word-index 0", input);
    assert_has(&run.out, "You win! The word was \"ox\".\nLions 1, Frogs 0\n");
    assert_has(
        &run.out,
        "Frogs' turn. Enter !undo after a slip, or !pass for another word.\n2 of 2",
    );
    assert_has(&run.out, "You lose. The word was \"ox\".\nLions 1, Frogs 0\nThe Lions win!\n");
    assert_eq!(sandbox.read("data/history.jsonl"), "");
    assert_eq!(sandbox.run("--teams 7", "").status, Some(2));
}
