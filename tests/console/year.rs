//! Years of results, and games that write at the same time.

use std::fs;

use crate::assert_has;
use crate::support::sandbox::{Running, Sandbox};
use crate::support::year::{ROUNDS_A_WEEK, WEEKS, links, teacher_after};

#[test]
#[ignore = "takes most of a minute"]
fn five_years_fit_in_an_export_that_the_window_opens_and_come_out_whole() {
    let old = teacher_after(0..5 * WEEKS);
    let new = Sandbox::new();
    old.run("export all.json", "");
    assert!(fs::copy(old.path("all.json"), new.path("all.json")).unwrap() < 64 << 20);
    assert_eq!(
        new.run("import all.json", "").out,
        "Added: 30 pupils, 324000 answers and 0 lists.\n"
    );
    assert!(new.read("data/history.jsonl") == old.read("data/history.jsonl"));
    assert_has(&old.run("import all.json", "").out, "here already");
}

#[test]
fn imports_at_once_store_each_round_once_and_lose_no_player() {
    let source = teacher_after(0..2);
    let teacher = Sandbox::with_list("ox");
    source.run("export all.json", "");
    teacher.write("all.json", source.read("all.json"));
    teacher.write("links.txt", links(1..3));
    let commands = [
        "import all.json",
        "import links.txt",
        "import all.json",
        "--console list.txt --player Dee",
    ];
    let games = commands.map(|arguments| Running::start(&mut teacher.command(arguments)));
    for game in games.into_iter().rev() {
        let run = game.finish_with("o\nx\n");
        assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
    }
    assert_eq!(teacher.read("data/history.jsonl").lines().count() as u64, 3 * ROUNDS_A_WEEK + 1);
    assert_eq!(teacher.read("data/class.json").matches("\"name\"").count(), 31);
}

#[test]
fn an_import_that_is_killed_adds_all_of_its_rounds_and_players_or_none() {
    let source = teacher_after(0..4);
    source.run("export all.json", "");
    // The kills come at stages of the change, which show as files.
    for stage in [".change", ".change/plan.json", "class.json"] {
        let teacher = Sandbox::new();
        teacher.write("all.json", source.read("all.json"));
        let mut game = Running::start(&mut teacher.command("import all.json"));
        while !teacher.path("data").join(stage).exists() && game.child.try_wait().unwrap().is_none()
        {
        }
        drop(game);
        let rounds = teacher.run("stats --csv", "").out.lines().count() as u64 - 1;
        let players = teacher.read("data/class.json").matches("\"name\"").count();
        assert!(
            [(0, 0), (4 * ROUNDS_A_WEEK, 30)].contains(&(rounds, players)),
            "{rounds} {players}"
        );
    }
}
