use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use falling_banana::{Game, Input};
use serde_json::{Value, json};

use crate::assert_has;
use crate::support::sandbox::{Running, Sandbox, in_repository};

fn check(path: &Path) -> Value {
    let sandbox = Sandbox::new();
    let run = Running::start(sandbox.command("check --json").arg(path)).finish();
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:?}"))
}

#[test]
fn every_sample_gives_its_expected_words() {
    let expected: Value =
        serde_json::from_slice(&fs::read(in_repository("tests/word-lists/expected.json")).unwrap())
            .unwrap();
    assert_eq!(expected.as_object().unwrap().len(), 21);
    for (file, entries) in expected.as_object().unwrap() {
        let with_hint = |entry: &Value| json!({"word": entry["word"], "hint": entry["hint"]});
        let entries: Value = entries.as_array().unwrap().iter().map(with_hint).collect();
        assert_eq!(
            check(&in_repository("tests/word-lists").join(file))["words"],
            entries,
            "{file}"
        );
    }
}

/// Each file is read rightly, or with a doubt where that is allowed. Returns those that need an answer.
fn misread_in(folder: &str) -> Vec<String> {
    let folder = in_repository(folder);
    let expected: Value =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert_eq!(expected.as_object().unwrap().len(), fs::read_dir(&folder).unwrap().count() - 1);
    let mut misread = Vec::new();
    // The reader's own tests have the files with weeks in them.
    for (file, expected) in
        expected.as_object().unwrap().iter().filter(|(_, own)| own["parts"].is_null())
    {
        let check = |options: &str| {
            let sandbox = Sandbox::new();
            Running::start(
                sandbox.command(&format!("check --json{options}")).arg(folder.join(file)),
            )
            .finish()
        };
        let mut run = check("");
        if let Some(encoding) = expected["encoding"].as_str() {
            assert_has(&run.err, "The encoding was guessed");
            run = check(&format!(" --encoding {encoding}"));
        }
        let read = serde_json::from_str(&run.out).unwrap_or(json!({"words": []}));
        let pair = |entry: &Value| json!([entry["word"], entry["hint"]]);
        let is_right = read["words"].as_array().unwrap().iter().map(pair).collect::<Value>()
            == expected["words"];
        // What a slash was taken for is always said.
        let has_asked =
            run.status == Some(0) && run.err.lines().any(|line| !line.contains("--slash"));
        assert!(if has_asked { expected["may_ask"] == true } else { is_right }, "{file}: {run:?}");
        misread.extend((!is_right).then(|| file.clone()));
    }
    misread
}

#[test]
fn the_harder_samples_and_those_from_schools_are_read_rightly_or_asked_about() {
    assert_eq!(misread_in("tests/harder-lists"), ["verb-table.csv"]);
    assert_eq!(misread_in("tests/school-lists"), [""; 0]);
    assert_eq!(misread_in("tests/term-lists"), [""; 0]);
    assert_eq!(misread_in("tests/office-lists"), [""; 0]);
}

#[test]
fn a_small_file_that_stands_for_a_huge_one_is_refused_with_the_limit() {
    let files = Vec::from_iter(fs::read_dir(in_repository("tests/oversized")).unwrap());
    assert_eq!(files.len(), 5);
    for file in files {
        let sandbox = Sandbox::new();
        let run = Running::start(sandbox.command("check").arg(file.unwrap().path())).finish();
        assert_has(&run.err, "more than the limit of");
    }
}

#[test]
fn check_gives_other_spellings_parts_and_only_the_first_skipped_lines() {
    let sandbox =
        Sandbox::with_list(&format!("# A\ngrey OR gray\n# B\nowl\n{}", "12\n".repeat(150)));
    let read = check(&sandbox.path("list.txt"));
    assert_eq!(read["words"][0], json!({"word": "grey", "hint": null, "also": ["gray"]}));
    assert_eq!(
        (read["skipped"].as_array().unwrap().len(), &read["skipped_count"]),
        (100, &json!(150))
    );
    let text = sandbox.run("check list.txt", "").out;
    assert_has(&text, "Parts, for --sheet: A, B\n");
    assert_has(&text, "  and 50 more\n");
    assert_has(&sandbox.run("check list.txt --sheet b", "").out, "First word: owl");
}

#[test]
fn a_list_in_no_known_language_is_said_to_have_no_voice() {
    let sandbox = Sandbox::with_list("vigne\nsaphir\nnénuphar\néloigné\nsoigner\nphénomène");
    assert_has(
        &sandbox.run("check list.txt", "").out,
        "there will be no voice. For one, use --language",
    );
    assert_has(&sandbox.run("--console --spell list.txt", "").err, "there will be no voice");
    assert!(!sandbox.run("check list.txt --language fr", "").out.contains("no voice"));
}

#[test]
fn a_list_s_language_gives_its_letters_keys_in_every_game() {
    let sandbox = Sandbox::with_list("# language: fi\nyö");
    assert_has(&sandbox.run("--console list.txt", "o\nö\n").out, "Word: _ ö");
    assert_has(&sandbox.run("hangman list.txt", "yes\no\n").out, "guess: _ _\nYou have 5");
    assert_has(&sandbox.run("check list.txt", "").out, "Language: fi (Suomi)\n");
    assert_has(&sandbox.run("check list.txt --json --language es", "").out, r#""z","ñ"]"#);
    sandbox.write("list.txt", "Irmak");
    assert_has(&sandbox.run("--console list.txt --language tr", "ı\n").out, "Word: I _ _ _ _");
    let spanish = sandbox.run("--console --pack spanish", "ñ\n").out;
    assert_has(&spanish, "X Y Z Ñ\n");
    assert_has(&spanish, "Tried: Ñ");
    assert_has(
        &sandbox.run("--console --two-player --language es", "año\n\nn\n").out,
        "Word: _ _ _\nTried: N",
    );
    assert_eq!(sandbox.run("check list.txt --language elvish", "").status, Some(2));
}

#[test]
fn a_doubtful_reading_is_told_at_the_start_of_play() {
    let sandbox = Sandbox::with_list("cat [n]\ndog [n]\nrun [v]");
    let doubt = "The reading is doubtful: many words hold the same markup, such as \"cat [n]\".";
    assert_has(&sandbox.run("check list.txt", "").out, doubt);
    for game in ["hangman", "--console"] {
        assert_has(&sandbox.run(&format!("{game} list.txt"), "").err, doubt);
    }
}

#[test]
fn check_reports_the_format_the_counts_and_each_skipped_line() {
    let sandbox = Sandbox::with_list("Fuß\tA foot\n1234\tDigits\ncafe\u{301}\n");
    let report = "File: list.txt\nFormat: tsv (columns split by tabs)\nEncoding: UTF-8\n\
        The list's language is not known, so there will be no voice. For one, use --language, \
        or begin the file with a line such as \"# language: en\".\nWords: 2\nHints: 1\n\
        First word: Fuß (hint: A foot)\nSkipped: 1\n  line 2, \"1234\": it has no letter to guess\n";
    let run = sandbox.run("check list.txt", "");
    assert_eq!((run.status, run.out.as_str()), (Some(0), report));
    let expected = json!({
        "words": [{"word": "Fuß", "hint": "A foot"}, {"word": "café", "hint": null}],
        "skipped": [{"line": 2, "text": "1234", "reason": "it has no letter to guess"}],
        "keys": ('a'..='z').chain(['ß']).collect::<Vec<char>>(),
    });
    assert_eq!(check(&sandbox.path("list.txt")), expected);
}

#[test]
fn options_settle_the_format_and_the_columns() {
    let sandbox = Sandbox::with_list("Hello, Sam\nBye, Tom");
    assert_has(&sandbox.run("check list.txt --format lines", "").out, "First word: Hello, Sam\n");
    assert_has(
        &sandbox.run("check list.txt --word-column 2 --hint-column 1", "").out,
        "First word: Sam (hint: Hello)",
    );
}

#[test]
fn a_game_on_a_list_with_skipped_lines_points_to_check_in_one_line() {
    let sandbox = Sandbox::with_list("cat\n1234\n---");
    for game in ["hangman", "--console"] {
        let expected =
            "2 lines of the list skipped. For details, run: falling-banana check \"list.txt\"\n";
        assert_eq!(sandbox.run(&format!("{game} list.txt"), "").err, expected);
    }
}

#[test]
fn a_file_that_cannot_be_used_is_one_line_and_status_1_in_every_mode() {
    let sandbox = Sandbox::new();
    sandbox.write("empty", " \n");
    sandbox.write("binary", (0..=255).collect::<Vec<u8>>());
    sandbox.write("digits", "1\n2\n");
    sandbox.write("folder/list.txt", "cat");
    fs::File::create(sandbox.path("huge")).unwrap().set_len((64 << 20) + 1).unwrap();
    let mut cases = vec![
        ("missing", "no such file"),
        ("empty", "it is empty"),
        ("binary", "a binary file"),
        ("digits", "no playable word"),
        ("folder", "this is a folder"),
        ("huge", "limit of 64 MiB"),
    ];
    if cfg!(unix) {
        cases.extend([("/dev/zero", "limit of 64 MiB"), ("digits/below", "cannot be read")]);
    }
    for (file, cause) in cases {
        for mode in ["", "--console", "hangman", "check"] {
            let run = sandbox.run(&format!("{mode} {file}"), "");
            assert_eq!((run.status, run.err.lines().count()), (Some(1), 1), "{run:?}");
            assert_has(&run.err, &format!("{file}: "));
            assert_has(&run.err, cause);
        }
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let sandbox = Sandbox::with_list(
        "o\u{1b}[2Jx\tIt\u{7} pulls\u{9b}1m carts\n\u{1b}]12\u{7}\tA title sequence\n",
    );
    for (arguments, input) in [
        ("check list.txt", ""),
        ("check list.txt --json", ""),
        ("--console list.txt", "?\no\nx\n"),
        ("stats --csv", ""),
    ] {
        let run = sandbox.run(arguments, input);
        assert_has(&run.out, "ox");
        assert!(!(run.out + &run.err).contains(|c: char| c.is_control() && c != '\n'));
    }
}

fn files_below(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .expect("kdeedu-kvtml-data is installed")
        .map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}

#[test]
#[ignore = "needs Debian's kdeedu-kvtml-data"]
fn all_of_khangmans_stock_loads_and_can_be_won() {
    let files = files_below(Path::new("/usr/share/apps/kvtml"));
    let files: Vec<_> =
        files.iter().filter(|path| path.extension().is_some_and(|end| end == "kvtml")).collect();
    assert_eq!(files.len(), 366);
    let mut playable = 0;
    for file in files {
        let report = check(file);
        let keys: BTreeSet<char> = serde_json::from_value(report["keys"].clone()).unwrap();
        let mut game = Game::new(file).unwrap();
        let mut distinct = HashSet::new();
        for index in 0..report["words"].as_array().unwrap().len() {
            game.set_word(index).unwrap();
            distinct.insert(game.word().to_lowercase());
            win_with(&mut game, &keys);
        }
        playable += distinct.len();
    }
    println!("{playable} playable entries");
    assert!(playable >= 13_750, "{playable}");
}

/// Presses the offered key for each of the word's letters, found with no help from the game.
fn win_with(game: &mut Game, keys: &BTreeSet<char>) {
    for letter in game.word().to_lowercase().replace('ς', "σ").chars() {
        let base = icu_normalizer::DecomposingNormalizer::new_nfd()
            .normalize(&letter.to_string())
            .chars()
            .next()
            .unwrap();
        if let Some(&key) = keys.get(&letter).or(keys.get(&base)) {
            game.play(Input::Typed(key), Duration::ZERO);
        }
    }
    assert!(
        game.draw().texts().any(|text| text == "You win!"),
        "{}: {}",
        game.file_name(),
        game.word()
    );
}
