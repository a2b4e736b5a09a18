//! Opens what the third release stored and sent. That release wrote every file in
//! tests/release-3, and printed those that are compared with. None is ever made again.

use std::fs;

use crate::assert_has;
use crate::support::sandbox::Sandbox;
use crate::transfer::{files_in, with_copy_of};

fn with_fixtures() -> Sandbox {
    with_copy_of("tests/release-3")
}

fn without_data() -> Sandbox {
    let sandbox = with_fixtures();
    fs::remove_dir_all(sandbox.path("data")).unwrap();
    sandbox
}

/// That release showed these three tests of twenty words as one of 47.
const MARKBOOK: &str = "  1 2026-12-04 Week 4 /3
  2 2026-12-11 Week 5 /4
  3 2026-12-11 Week 5 /4
  4 2026-12-18 Animals /20
  5 2026-12-18 Animals /20
  6 2026-12-18 Animals /20
";

/// Returns each pupil's marks, whichever columns they are in.
fn marks_in(markbook: &str) -> Vec<String> {
    let rows = markbook.lines().filter(|line| line.starts_with(char::is_alphabetic));
    rows.map(|row| Vec::from_iter(row.split_whitespace()).join(" ")).collect()
}

#[track_caller]
fn assert_as_released(sandbox: &Sandbox) {
    let released =
        |name: &str| sandbox.read(name).replace("Missed by Sam Reed", "Words to practise");
    assert_eq!(sandbox.run("stats --csv", "").out, released("stats.csv"));
    // The list that has lost the name from its title has another place among the others.
    let lines = |text: String| {
        let mut lines = Vec::from_iter(text.lines().map(str::to_owned));
        lines.sort();
        lines
    };
    assert_eq!(lines(sandbox.run("stats", "").out), lines(released("stats.txt")));
    let markbook = sandbox.run("markbook", "").out;
    assert!(markbook.starts_with(MARKBOOK), "{markbook}");
    assert_eq!(marks_in(&markbook), marks_in(&released("markbook.txt").replace("20*", "20")));
    let report = sandbox.command("report --list").arg("Week 4").output().unwrap().stdout;
    assert_eq!(String::from_utf8(report).unwrap(), released("report.txt"));

    for (path, bytes) in files_in(&sandbox.path("data")) {
        assert!(
            !format!("{path:?}{}", String::from_utf8_lossy(&bytes)).contains("Missed by"),
            "{path:?}"
        );
    }
}

#[test]
fn its_data_folder_opens_whole_and_its_own_export_adds_nothing() {
    let sandbox = with_fixtures();
    assert_as_released(&sandbox);
    assert_eq!(sandbox.run("import export.json", "").out, "Everything in it was here already.\n");
    assert_as_released(&sandbox);
}

#[test]
fn its_export_opens_whole() {
    let sandbox = without_data();
    assert_has(&sandbox.run("import export.json", "").out, "and 3 lists.");
    assert_as_released(&sandbox);
}

#[test]
fn its_hand_in_is_marked() {
    let sandbox = with_fixtures();
    assert_has(
        &sandbox.run("import hand-in.txt", "").out,
        "3 answers were taken in, from Sam Ross",
    );
    assert_has(&sandbox.run("markbook", "").out, "Sam Ross       2   –   3");
}
