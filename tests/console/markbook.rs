//! The `markbook` command, and one pupil's report.

use calamine::{Data, Reader, Xlsx, open_workbook};

use crate::assert_has;
use crate::support::sandbox::Sandbox;

/// Writes a test's round as the release stored it: the word, what was typed, and whether it was on show.
fn round(player: &str, day: u8, list: &str, [word, typed]: [&str; 2], seen: bool) -> String {
    let (won, day) = (word == typed, format!("2026-11-{day:02}"));
    let spelling = serde_json::json!({"mode": "test", "day": day, "seen": seen, "tries": [typed]});
    let round = serde_json::json!({
        "version": 1, "time": format!("{day}T09:00:00Z"), "player": player, "list": list, "word": word,
        "won": won, "guesses": 1, "misses": u8::from(!won), "bananas": 1, "trail": "", "spelling": spelling,
    });
    format!("{round}\n")
}

fn class() -> Sandbox {
    let sandbox = Sandbox::new();
    let rounds = [
        round("Ann", 6, "Week 1.txt", ["said", "sed"], false),
        round("Ann", 6, "Week 1.txt", ["busy", "bizzy"], false),
        round("Ann", 7, "Week 1.txt", ["said", "said"], false),
        round("007", 6, "Week 1.txt", ["said", "said"], true),
        round("007", 6, "Week 1.txt", ["busy", "busy"], false),
        round("Ann", 13, "Week 2.txt", ["busy", "busy"], false),
    ];
    sandbox.write("data/history.jsonl", rounds.concat());
    sandbox
}

#[test]
fn a_released_test_s_first_try_is_its_mark_and_a_word_that_was_seen_is_flagged() {
    let expected = "  1 2026-11-06 Week 1 /2
  2 2026-11-13 Week 2 /1

      1   2
007  2*
Ann   0   1

A dash: set, but missing. A star: unfinished, or a word was seen.
";
    let sandbox = class();
    assert_eq!(sandbox.run("markbook", "").out, expected);
    let report =
        sandbox.command("report --since 2026-11-07 --list").arg("Week 1").output().unwrap();
    let report = String::from_utf8(report.stdout).unwrap();
    assert_has(&report, "2/2 (1 word seen)\n");
    assert_has(&report, "0/2 (resit 1/1)\n");
}

#[test]
fn a_workbook_has_the_name_first_as_text_and_each_mark_as_a_number() {
    let sandbox = class();
    for command in
        ["markbook --output m.xlsx", "markbook --output m.xlsx", "report --output r.xlsx"]
    {
        assert_eq!(sandbox.run(command, "").status, Some(0));
    }
    let sheet = |file| {
        open_workbook::<Xlsx<_>, _>(sandbox.path(file))
            .unwrap()
            .worksheet_range_at(0)
            .unwrap()
            .unwrap()
    };
    let text = |text: &str| Data::String(text.to_owned());
    let expected = [
        [
            text("Pupil"),
            text("Surname"),
            text("Group"),
            text("Week 1 (2026-11-06, /2)"),
            text("Week 2 (2026-11-13, /1)"),
        ],
        [text("007"), Data::Empty, Data::Empty, Data::Float(2.0), Data::Empty],
        [text("Ann"), Data::Empty, Data::Empty, Data::Float(0.0), Data::Float(1.0)],
    ];
    assert_eq!(Vec::from_iter(sheet("m.xlsx").rows()), expected);
    assert_eq!(sheet("r.xlsx").rows().nth(1).unwrap()[2..4], [text("busy"), Data::Float(1.0)]);
}

#[test]
fn a_pupil_s_report_has_the_marks_by_week_what_was_written_and_what_is_still_wrong() {
    let expected = "Ann

Commonest slips: e for ai: said · i for u: busy · zz for s: busy

2026-11-06   0/2  Week 1  resit 1/1; said (sed), busy (bizzy)
2026-11-13   1/1  Week 2

Still wrong: said
Words practised: 0
";
    assert_eq!(class().run("report --player ann", "").out, expected);
}

#[test]
fn it_says_what_is_wrong_and_replaces_only_its_own_files() {
    let sandbox = class();
    sandbox.write("register.csv", "Pupil,Group\nAnn,Red\n");
    sandbox.write("words.xlsx", include_bytes!("../harder-lists/workbook.xlsx"));
    for (command, cause) in [
        ("markbook --output register.csv", "it exists"),
        ("markbook --output words.xlsx", "it exists"),
        ("markbook --output m.pdf", "must end in"),
        ("markbook --group Red", "no group is called"),
        ("report --player Bo", "no pupil is called \"Bo\", only: 007, Ann"),
        ("report --player Ann --output a.csv", "must end in one of: .html"),
    ] {
        let run = sandbox.run(command, "");
        assert!(run.status == Some(1) && run.err.contains(cause), "{run:?}");
    }
    for file in ["m.csv", "m.csv", "m.html", "m.html"] {
        assert_eq!(sandbox.run(&format!("markbook --output {file}"), "").status, Some(0));
    }
    assert_has(&Sandbox::new().run("markbook", "").err, "no test has been set or sat");
}

#[test]
fn a_test_in_the_console_keeps_its_words_when_its_file_is_edited() {
    let sandbox = Sandbox::new();
    sandbox.write("data/lists/week.txt", "cat");
    sandbox.run("--console --list week --test --player Ann", "cat\nn\n");
    let before = sandbox.run("markbook", "").out;
    assert!(before.contains("week /1\n") && before.contains("Ann   1\n"), "{before}");
    sandbox.write("data/lists/week.txt", "cot\nhat\ndog");
    sandbox.run("--console --list week", "");
    assert_eq!(sandbox.run("markbook", "").out, before);
}
