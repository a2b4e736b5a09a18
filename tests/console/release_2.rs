//! Opens what the second release stored and sent. That release wrote every file in
//! tests/release-2, and printed those that are compared with. None is ever made again.

use std::fs;

use crate::assert_has;
use crate::support::sandbox::Sandbox;
use crate::transfer::{files_in, with_copy_of};

const ROUNDS: &str = include_str!("../release-2/stats.csv");

fn with_fixtures() -> Sandbox {
    with_copy_of("tests/release-2")
}

fn without_data() -> Sandbox {
    let sandbox = with_fixtures();
    fs::remove_dir_all(sandbox.path("data")).unwrap();
    sandbox
}

#[track_caller]
fn assert_as_released(sandbox: &Sandbox) {
    assert_eq!(sandbox.run("stats --csv", "").out, ROUNDS);
    assert_eq!(sandbox.run("stats", "").out, sandbox.read("stats.txt"));
    assert_eq!(sandbox.run("report --list week", "").status, Some(0));
    let report = sandbox.command("report --list").arg("week 4").output().unwrap().stdout;
    // The release set no tasks, so nobody is missing from one.
    let released = sandbox.read("report.txt");
    let released = released.split_inclusive('\n').filter(|line| !line.starts_with("Not played: "));
    assert_eq!(String::from_utf8(report).unwrap(), String::from_iter(released));
}

#[test]
fn its_data_folder_opens_whole_and_is_migrated_once() {
    let sandbox = with_fixtures();
    let lists = files_in(&sandbox.path("data/lists"));
    assert_as_released(&sandbox);
    assert_eq!(files_in(&sandbox.path("data/lists")), lists);
    assert!(!sandbox.path("data/players.json").exists());

    let migrated = files_in(&sandbox.path("data"));
    let run = sandbox.run("--console --resume --practice", "");
    assert_has(&run.out, "Practice: week 4. The word has 6 letters.\nHint: A pal");
    assert_has(&run.err, "Your unsaved changes are not in them");
    assert_has(&sandbox.run("--console --list pets.csv", "").out, "The word has 4 letters");
    assert_eq!(files_in(&sandbox.path("data")), migrated);
}

#[cfg(unix)]
#[test]
fn a_migration_that_cannot_be_written_shows_everything_and_leaves_the_old_data() {
    let sandbox = with_fixtures();
    sandbox.write("data/.lock", "");
    let before = files_in(&sandbox.path("data"));
    let mut shell = sandbox.program("sh");
    let script = "trap '' XFSZ; ulimit -f 0; exec \"$0\" stats --csv";
    let run = shell.args(["-c", script, crate::support::sandbox::BINARY]).output().unwrap();
    assert_eq!(String::from_utf8(run.stdout).unwrap(), ROUNDS);
    assert_has(&String::from_utf8(run.stderr).unwrap(), "What the earlier version kept is safe");
    assert_eq!(files_in(&sandbox.path("data")), before);
    assert_as_released(&sandbox);
}

#[test]
fn its_export_opens_whole() {
    let sandbox = without_data();
    assert_eq!(
        sandbox.run("import export.json", "").out,
        "Added: 5 pupils, 9 answers and 3 lists.\n".to_owned()
            + "Kept, but not in the report, because they were removed: Cy. Bring them back under Classes to see their results.\n"
    );
    assert_as_released(&sandbox);
}

#[test]
fn its_exports_add_nothing_to_the_folder_that_they_came_from_though_names_have_changed() {
    let sandbox = with_fixtures();
    for file in ["export-before-renames.json", "export.json", "export-before-renames.json"] {
        assert_eq!(
            sandbox.run(&format!("import {file}"), "").out,
            "Everything in it was here already.\n"
        );
    }
    assert_as_released(&sandbox);
}

#[test]
fn the_renamings_in_its_export_move_nothing_here() {
    let sandbox = without_data();
    sandbox.write("data/lists/week.txt", "ox");
    let round = r#"{"version":1,"time":"2026-12-01T09:00:00Z","player":"Ava","list":"week.txt","word":"ox","won":true,"guesses":2,"misses":0,"bananas":2,"trail":"++"}"#;
    sandbox.write("data/history.jsonl", round);
    assert_has(
        &sandbox.run("import export.json", "").out,
        "Merged by name with a pupil who was here: Ava.",
    );
    let rounds = sandbox.run("stats --csv", "").out;
    for row in [",Ava,week.txt,ox,", ",Eva,week 4.txt,friend,", ",week-2.txt,hen,"] {
        assert_has(&rounds, row);
    }
}

#[test]
fn its_result_finds_the_list_under_a_new_name_and_the_word_as_corrected() {
    let sandbox = with_fixtures();
    assert_has(
        &sandbox.run("import results-link.txt", "").out,
        "3 answers were taken in, from Zoë.",
    );
    assert_has(&sandbox.run("import results-link.txt", "").out, "1 link was here already.");
    let rounds = sandbox.run("stats --csv --player zoë", "").out;
    assert_eq!(rounds.matches(",Zoë,week 4.txt,").count(), 3, "{rounds}");
    assert_has(&rounds, ",friend,false,");
}
