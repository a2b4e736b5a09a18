//! Files that are damaged, or are from a later release.

use std::fs;
use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::assert_has;
use crate::support::sandbox::Sandbox;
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

#[test]
fn a_backup_repairs_any_file_that_was_cut_short() {
    for name in ["data/class.json", "data/library.json", "data/tasks.json", "data/marks.json"] {
        let sandbox = with_copy_of("tests/release-3");
        sandbox.run("export backup.json", "");
        let shown = || {
            ["markbook", "markbook --group Red", "stats --csv"]
                .map(|command| sandbox.run(command, "").out)
        };
        let before = shown();
        let whole = sandbox.read(name);
        sandbox.write(name, &whole[..whole.len() / 2]);

        let run = sandbox.run("export rest.json", "");
        assert_eq!(run.status, Some(0));
        assert_has(&run.err, "is damaged");
        let run = sandbox.run("import backup.json", "");
        assert!(!run.out.contains("here already"), "{name}: {run:?}");
        assert_eq!(shown(), before, "{name}");
    }
}

#[test]
fn a_block_of_the_history_that_is_zeroed_is_told_of_until_a_backup_has_mended_it() {
    let sandbox = with_copy_of("tests/release-3");
    sandbox.run("export backup.json", "");
    let before = sandbox.run("markbook", "").out;
    let mut history = sandbox.read("data/history.jsonl").into_bytes();
    history[4096..8192].fill(0);
    sandbox.write("data/history.jsonl", history);
    for command in ["stats", "markbook", "report", "export rest.json"] {
        assert_has(
            &sandbox.run(command, "").err,
            "is damaged in 1 place, so some answers are missing",
        );
    }
    assert_has(&sandbox.run("import backup.json", "").out, "history.damaged-1.json");
    let run = sandbox.run("markbook", "");
    assert_eq!((run.out, run.err), (before, String::new()));
}

#[test]
fn an_export_whose_history_is_junk_is_refused_and_nothing_is_written() {
    for junk in [vec![b'x'; 8 << 20], b"{}\n".repeat(8 << 20)] {
        let mut packer = GzEncoder::new(Vec::new(), Compression::best());
        packer.write_all(&junk).unwrap();
        let history = BASE64_STANDARD.encode(packer.finish().unwrap());
        let sandbox = Sandbox::new();
        let books = r#""class": {}, "library": {}, "files": {}, "left_out": {}"#;
        sandbox.write(
            "in.json",
            format!(r#"{{"falling-banana-export": 2, {books}, "history": "{history}"}}"#),
        );
        let run = sandbox.run("import in.json", "");
        assert!(run.status == Some(1) && run.err.contains("far more than any answers"), "{run:?}");
        assert!(!sandbox.path("data").exists());
    }
}

#[test]
fn fields_that_are_not_understood_are_kept() {
    let sandbox = with_copy_of("tests/release-3");
    for (name, field) in [("data/tasks.json", "\"title\""), ("data/marks.json", "\"pupil\"")] {
        let file = sandbox.read(name).replacen('{', "{\"outer\": 1,", 1);
        sandbox.write(name, file.replacen(field, &format!("\"inner\": 2, {field}"), 1));
    }
    sandbox.run("import export.json", "");
    for file in ["data/tasks.json", "data/marks.json"].map(|name| sandbox.read(name)) {
        assert!(
            ["\"version\": 2", "\"outer\": 1", "\"inner\": 2"]
                .iter()
                .all(|part| file.contains(part))
        );
    }
}
