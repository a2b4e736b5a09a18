//! What a command may write over, and what a failed write leaves.

use crate::lines;
use crate::support::sandbox::Sandbox;

const OUTPUTS: [(&str, &str); 4] = [
    ("export", "out.json"),
    ("stats --csv --output", "rounds.csv"),
    ("report --output", "report.csv"),
    ("report --output", "report.html"),
];

fn after_a_round() -> Sandbox {
    let sandbox = Sandbox::with_list("ox");
    sandbox.run("--console list.txt --player Ann", lines("ox"));
    sandbox
}

#[test]
fn an_output_replaces_only_its_own_kind_unless_it_is_forced() {
    let sandbox = after_a_round();
    let made = OUTPUTS.map(|(command, file)| {
        sandbox.run(&format!("{command} {file} --lang de"), "");
        sandbox.read(file)
    });
    let others = [
        "List,Skill\nfriend,A pal".to_owned(),
        sandbox.read("data/history.jsonl"),
        "<!doctype html>".to_owned(),
    ];
    for ((command, file), own) in OUTPUTS.into_iter().zip(&made) {
        for old in made.iter().chain(&others) {
            sandbox.write(file, old);
            let run = sandbox.run(&format!("{command} {file}"), "");
            if old == own {
                assert_eq!(run.status, Some(0), "{file}: {run:?}");
                continue;
            }
            assert!(run.status == Some(1) && run.err.contains("use --force"), "{file}: {run:?}");
            assert_eq!(sandbox.read(file), *old);
            assert_eq!(sandbox.run(&format!("{command} {file} --force"), "").status, Some(0));
            assert_ne!(sandbox.read(file), *old);
        }
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_leaves_the_last_output_and_the_data_as_they_were() {
    use crate::assert_has;
    use crate::support::sandbox::{BINARY, Running};

    let sandbox = after_a_round();
    // No file may grow past nothing, as on a full disk.
    let without_room = |arguments: &str| {
        let mut shell = sandbox.program("sh");
        shell.args(["-c", &format!("trap '' XFSZ; ulimit -f 0; exec \"$0\" {arguments}"), BINARY]);
        Running::start(&mut shell).finish_with("")
    };
    for (command, file) in OUTPUTS {
        sandbox.run(&format!("{command} {file}"), "");
        let before = crate::transfer::files_in(&sandbox.path(""));
        assert_has(&without_room(&format!("{command} {file}")).err, "cannot be written");
        assert_eq!(crate::transfer::files_in(&sandbox.path("")), before);
    }
    sandbox.write("in.json", include_str!("../release-2/export.json"));
    let before = crate::transfer::files_in(&sandbox.path(""));
    assert_has(
        &without_room("import in.json").err,
        "Nothing was taken in, so keep the links or the file.",
    );
    assert_eq!(crate::transfer::files_in(&sandbox.path("")), before);
}
