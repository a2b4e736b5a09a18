//! Files that are damaged, or are from a later release.

use std::fs;

use crate::assert_has;
use crate::transfer::with_copy_of;

#[test]
fn a_later_release_s_file_is_never_written_over() {
    for name in ["data/class.json", "data/library.json", "data/tasks.json", "data/marks.json"] {
        let sandbox = with_copy_of("tests/release-3");
        let later = r#"{"version": 9, "everything": "has moved"}"#;
        sandbox.write(name, later);
        let run = sandbox.run("import export.json", "");
        assert_eq!(run.status, Some(1));
        assert_has(&run.err, "is from a newer version of the game");
        assert_has(&run.err, "Update the game");
        sandbox.run("import hand-in.txt", "");
        sandbox.run("--console --pack animals --test --player Zed", "cat\n");
        assert_eq!(sandbox.read(name), later);
    }
}

#[test]
fn a_migration_is_put_off_while_the_lists_cannot_be_listed() {
    let sandbox = with_copy_of("tests/release-2");
    let history = sandbox.read("data/history.jsonl");
    fs::rename(sandbox.path("data/lists"), sandbox.path("away")).unwrap();
    sandbox.write("data/lists", "");
    assert_has(&sandbox.run("stats", "").err, "is not converted yet");
    assert_eq!(sandbox.read("data/history.jsonl"), history);

    fs::remove_file(sandbox.path("data/lists")).unwrap();
    fs::rename(sandbox.path("away"), sandbox.path("data/lists")).unwrap();
    assert_eq!(sandbox.run("stats --csv", "").out, sandbox.read("stats.csv"));
    assert_eq!(sandbox.run("stats", "").out, sandbox.read("stats.txt"));
}

#[test]
fn saving_goes_on_after_a_change_whose_plan_is_lost_and_the_file_that_it_replaced_is_kept() {
    let sandbox = with_copy_of("tests/release-3");
    for (name, text) in [("plan.json", ""), ("0.old", "replaced"), ("1.old", "a"), ("1.new", "b")] {
        sandbox.write(&format!("data/.change/{name}"), text);
    }
    let run = sandbox.run("import hand-in.txt", "");
    assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
    assert_eq!(sandbox.read("data/change.damaged-1.json"), "replaced");
    assert!(!sandbox.path("data/change.damaged-2.json").exists());
}
