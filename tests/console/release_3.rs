//! Opens what the third release stored and sent. That release wrote every file in
//! tests/release-3, and printed those that are compared with. None is ever made again.

use std::fs;

use crate::assert_has;
use crate::support::sandbox::Sandbox;
use crate::transfer::with_copy_of;

fn with_fixtures() -> Sandbox {
    with_copy_of("tests/release-3")
}

fn without_data() -> Sandbox {
    let sandbox = with_fixtures();
    fs::remove_dir_all(sandbox.path("data")).unwrap();
    sandbox
}

#[track_caller]
fn assert_as_released(sandbox: &Sandbox) {
    assert_eq!(sandbox.run("stats --csv", "").out, sandbox.read("stats.csv"));
    assert_eq!(sandbox.run("stats", "").out, sandbox.read("stats.txt"));
    assert_eq!(sandbox.run("markbook", "").out, sandbox.read("markbook.txt"));
    let report = sandbox.command("report --list").arg("Week 4").output().unwrap().stdout;
    assert_eq!(String::from_utf8(report).unwrap(), sandbox.read("report.txt"));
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
    assert_has(&sandbox.run("import hand-in.txt", "").out, "3 rounds were taken in, from Sam Ross");
    assert_has(&sandbox.run("markbook", "").out, "Sam Ross       2   –   3");
}
