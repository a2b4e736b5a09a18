//! Replays what the first release printed. These recordings are never made again: a difference
//! is a broken promise.
//!
//! In each file `$` starts a run with its arguments, `<` is a line of input, `|` of output and
//! `!` of standard error, and `=` is the exit status. A file's runs share one data folder.

use std::fs;
use std::path::Path;

use crate::support::sandbox::{Sandbox, in_repository};

fn replay(name: &str) {
    let sandbox = Sandbox::new();
    for list in fs::read_dir(in_repository("tests/word-lists")).unwrap().map(Result::unwrap) {
        sandbox.write(list.file_name().to_str().unwrap(), fs::read(list.path()).unwrap());
    }
    let folder = in_repository("tests/released");
    sandbox.write("data/history.jsonl", fs::read(folder.join("history.jsonl")).unwrap());

    let recording = format!("\n{}", fs::read_to_string(folder.join(name)).unwrap());
    let runs: Vec<&str> = recording.split("\n$ ").skip(1).collect();
    assert!(!runs.is_empty());
    for recorded in runs {
        let (arguments, lines) = recorded.split_once('\n').unwrap();
        let marked = |mark: char| -> String {
            let lines = lines.lines().filter_map(|line| line.strip_prefix(mark));
            lines.flat_map(|line| [line, "\n"]).collect()
        };
        let run = sandbox.run(arguments, marked('<'));
        let mut out = marked('|');
        let mut err = marked('!');
        add_announced_lines(arguments, &sandbox.path("data/history.jsonl"), &mut out, &mut err);
        assert_eq!(run.out, out, "{arguments}");
        assert_eq!(run.err, err, "{arguments}");
        assert_eq!(run.status, marked('=').trim().parse().ok(), "{arguments}");
    }
}

/// The lines that CHANGELOG.md announces: a language's own keys, a guessed encoding, and the
/// history's unreadable lines.
fn add_announced_lines(arguments: &str, history: &Path, out: &mut String, err: &mut String) {
    if arguments.starts_with("stats") {
        *err += &format!(
            "{} is damaged in 1 place, so some answers are missing. Import your latest export to bring them back.\n",
            history.display()
        );
        *err += "Left out, as needing a newer version of the game: 1 answer.\n";
    }
    if arguments.contains("--pack spanish") {
        let keys = "Letters to choose from: A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Ñ";
        *out = out.replace(" letters.\n", &format!(" letters.\n{keys}\n"));
    }
    if arguments.contains("windows-1252.txt") {
        *err += "The encoding was guessed to be windows-1252; if the accents are wrong, use --encoding.";
        if !arguments.starts_with("check") {
            *err += " For details, run: falling-banana check \"windows-1252.txt\"";
        }
        *err += "\n";
    }
}

#[test]
fn falling_banana_reads_as_released() {
    replay("banana.txt");
}

#[test]
fn hangman_reads_as_released() {
    replay("hangman.txt");
}

#[test]
fn a_seed_deals_every_pack_as_released() {
    replay("class-codes.txt");
}

#[test]
fn check_json_is_as_released() {
    replay("check.txt");
}

#[test]
fn stats_are_as_released() {
    replay("stats.txt");
}
