//! `export` and `import`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::assert_has;
use crate::support::sandbox::{Sandbox, in_repository};

const EXPORT: &str = include_str!("../export-v1.json");

pub fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = |path: PathBuf| {
        if path.is_dir() {
            files_in(&path)
        } else {
            [(path.clone(), fs::read(path).unwrap())].into()
        }
    };
    paths.flat_map(files).collect()
}

/// A sandbox that holds all that this folder of the repository does.
pub fn with_copy_of(folder: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let folder = in_repository(folder);
    for (path, bytes) in files_in(&folder) {
        sandbox.write(path.strip_prefix(&folder).unwrap().to_str().unwrap(), bytes);
    }
    sandbox
}

#[test]
fn an_import_merges_loses_nothing_and_changes_nothing_the_second_time() {
    let sandbox = Sandbox::with_list("ox");
    sandbox.write("data/lists/week.txt", "mine");
    sandbox.write("in.json", EXPORT);
    sandbox.run("list.txt --console --player Dee", "o\nx\n");
    assert_eq!(sandbox.run("import in.json", "").out, "Added: 2 pupils, 1 answer and 1 list.\n");
    assert_eq!(
        ["week.txt", "week-2.txt"].map(|name| sandbox.read(&format!("data/lists/{name}"))),
        ["mine", "friend\nsaid\nwhich\n"]
    );
    assert_has(&sandbox.read("data/history.jsonl"), "a later release");
    let stats = sandbox.run("stats", "").out;
    assert!(
        stats.contains("Player: Dee\nRounds: 1") && stats.contains("Player: Eva\nRounds: 1"),
        "{stats}"
    );

    sandbox.run("export own.json", "");
    let before = files_in(&sandbox.path("data"));
    for file in ["in.json", "own.json"] {
        assert_eq!(
            sandbox.run(&format!("import {file}"), "").out,
            "Everything in it was here already.\n"
        );
    }
    assert_eq!(files_in(&sandbox.path("data")), before);
}

#[test]
fn another_machine_gets_the_same_figures_and_the_same_files() {
    let [old, new] = [Sandbox::with_list("ox"), Sandbox::new()];
    let lists: [(&str, &[u8]); 2] = [("data/lists/été", b"caf\xe9"), ("data/lists/a.b.CSV", b"x")];
    for (name, bytes) in lists {
        old.write(name, bytes);
    }
    old.run("list.txt --console", "o\nx\ny\n".repeat(5));
    old.run("export out.json", "");
    new.write("out.json", old.read("out.json"));
    new.run("import out.json", "");
    assert_eq!(new.run("stats --csv", "").out, old.run("stats --csv", "").out);
    assert_eq!(new.read("data/history.jsonl").lines().count(), 5);
    assert!(lists.iter().all(|(name, bytes)| fs::read(new.path(name)).unwrap() == *bytes));
}

#[test]
fn an_export_since_an_earlier_one_holds_only_what_is_new_and_completes_it() {
    let [old, new] = [with_copy_of("tests/release-3"), Sandbox::new()];
    old.run("export first.json", "");
    old.run("import hand-in.txt", "");
    old.write("data/lists/Week 6.txt", "owl");
    old.run("export later.json --since first.json", "");
    let later: serde_json::Value = serde_json::from_str(&old.read("later.json")).unwrap();
    let count = |book: &str, things: &str| later[book][things].as_array().unwrap().len();
    assert_eq!(
        [count("class", "players"), count("library", "lists"), count("tasks", "tasks")],
        [0, 1, 0]
    );

    for file in ["later.json", "first.json"] {
        new.write(file, old.read(file));
    }
    assert_has(&new.run("import later.json", "").out, "3 answers and 1 list");
    new.run("import first.json", "");
    assert_eq!(new.run("markbook", "").out, old.run("markbook", "").out);
}

#[test]
fn no_name_leads_out_of_the_lists_folder() {
    for name in [
        "../../out.txt",
        "../history.jsonl",
        "/out",
        "..\\\\out.txt",
        "..",
        "",
        "C:x",
        "NUL.txt",
        "a\\u0000",
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(
            "in.json",
            EXPORT.replace("\"name\": \"week.txt\"", &format!("\"name\": \"{name}\"")),
        );
        assert_has(&sandbox.run("import in.json", "").out, "and 1 list.");
        let all = files_in(&sandbox.path(""));
        let lists = files_in(&sandbox.path("data/lists"));
        assert_eq!((all.len(), lists.len()), (6, 1), "{name}: {:?}", all.keys());
    }
}

#[test]
fn a_file_that_cannot_be_used_is_named_and_nothing_is_written() {
    for (text, cause) in [
        (EXPORT[..EXPORT.len() / 2].to_owned(), "damaged or cut short"),
        (EXPORT.replace("\"base64\": \"", "\"base64\": \"!"), "damaged or cut short"),
        (EXPORT.replace("export\": 1", "export\": 4"), "newer version"),
        ("cat\ndog".to_owned(), "neither a file that Export wrote"),
    ] {
        let sandbox = Sandbox::with_list(&text);
        let run = sandbox.run("import list.txt", "");
        assert!(run.status == Some(1) && run.err.contains(cause), "{run:?}");
        assert!(!sandbox.path("data").exists());
    }
    let sandbox = Sandbox::with_list("cat");
    assert_has(&sandbox.run("export list.txt", "").err, "it exists and is not an export");
    assert_eq!(sandbox.read("list.txt"), "cat");
}
