//! Results that are handed in, and the report. The pinned files are never made again.

use crate::assert_has;
use crate::support::sandbox::Sandbox;

const LINKS: &str = include_str!("../results-v1.txt");

pub fn class() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("export.json", include_str!("../export-v1.json"));
    sandbox.write("mail.txt", LINKS);
    for pupil in ["Ben", "Zoë"] {
        sandbox.run(&format!("--console --pack food --player {pupil}"), "");
    }
    for file in ["export.json", "mail.txt"] {
        assert_eq!(sandbox.run(&format!("import {file}"), "").status, Some(0));
    }
    sandbox
}

#[test]
fn the_report_has_the_test_apart_from_practice_with_the_hardest_word_first_and_what_was_written() {
    let expected = "week · Test

Commonest slips
  ei for ie: friend; 1 pupil (Ben)

Hardest first:
  1 friend  1 missed, 0 right; wrote freind
  2 said    0 missed, 1 right
  3 which   0 missed, 0 right

    1 2 3
Ben X + .  1/3 (1 not answered)

week · Spelling

Commonest slips
  e for ie: friend; 1 pupil (Eva)
  ei for ie: friend; 1 pupil (Zoë)

Hardest first:
  1 friend  0 missed, 2 later, 0 first time; wrote freind, frend
  2 said    0 missed, 0 later, 1 first time
  3 which   0 missed, 0 later, 0 first time

    1 2 3
Eva ~ . .
Zoë ~ + .

+ right first time   ~ right later   X missed   . not tried
";
    let sandbox = class();
    for options in ["", "--list week", "--list WEEK.txt --since 2026-12-01"] {
        assert_eq!(sandbox.run(&format!("report {options}"), "").out, expected);
    }
    let recent = sandbox.run("report --since 2026-12-23", "").out;
    assert!(recent.contains("Ben X") && !recent.contains("Eva") && !recent.contains("Zoë"));
    for (options, status, cause) in [
        ("--list dragons", 1, "nobody has played \"dragons\", only: week.txt"),
        ("--since 2099-01-01", 1, "nobody has played since 2099-01-01"),
        ("--since Friday", 2, "invalid value 'Friday'"),
        ("--output a.pdf", 1, "must end in one of: .html, .xlsx, .csv"),
        ("--output no/a.csv", 1, "no/a.csv: cannot be written"),
    ] {
        let run = sandbox.run(&format!("report {options}"), "");
        assert!(run.status == Some(status) && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn guessing_is_reported_apart_from_spelling() {
    let sandbox = class();
    sandbox.run("--console --list week.txt --player Cy --word-index 0", "solve friend\n");
    let report = sandbox.run("report", "").out;
    let (spelling, guessing) = report.split_once("week · Guessing").unwrap();
    assert!(!spelling.contains("Cy"));
    assert_has(guessing, "1 2 3\nCy + . .\n\n");
}

#[test]
fn links_are_found_in_any_mail_each_round_counts_once_and_a_damaged_link_is_named() {
    let [zoe, ben] = LINKS.lines().collect::<Vec<_>>()[..] else { panic!() };
    let wrapped: Vec<String> = ben
        .as_bytes()
        .chunks(60)
        .map(|line| format!("> {}", str::from_utf8(line).unwrap()))
        .collect();
    let cut = &zoe[..zoe.len() - 30];
    let spoiled = zoe.replace("Zoe.eJ", "Zoe.fJ");
    let sandbox = Sandbox::new();
    sandbox.write(
        "mail.txt",
        format!("Here: {cut}\nThanks\n{}\nBye. <{zoe}>, {spoiled} ({zoe}).", wrapped.join("\r\n")),
    );
    let run = sandbox.run("import mail.txt", "");
    assert_eq!(run.out, "4 answers were taken in, from Ben, Zoë. 1 link was here already.\n");
    assert_has(&run.err, "Link 1, from Zoe: This link is cut short.");
    assert_has(&run.err, "Link 4, from Zoe: This link is damaged.");
    assert_eq!(run.status, Some(1));

    let history = sandbox.read("data/history.jsonl");
    assert_eq!(sandbox.run("import mail.txt", "").out, "3 links were here already.\n");
    assert_eq!((history.lines().count(), sandbox.read("data/history.jsonl")), (4, history));
}

#[test]
fn names_and_words_stay_text_in_every_file() {
    let sandbox = Sandbox::with_list("cat");
    for name in ["a;=1+2", "＝b", "<script>"] {
        sandbox.run(&format!("list.txt --console --mute --test --player {name}"), "=<i>x\n");
    }
    for command in [
        "report --output r.csv",
        "report --output r.html",
        "stats --csv --output s.csv",
        "markbook --output m.csv",
        "markbook --output m.html",
        "report --player <script> --output p.html",
    ] {
        assert_eq!(sandbox.run(command, "").status, Some(0));
    }
    let expected = "\u{feff}List,Skill,Word,right first time,right later,missed,not tried,Misspellings,\
        <script>,'＝b,\"a;=1+2\"\nlist,Test,cat,0,0,3,0,'=<i>x ×3,missed,missed,missed\n";
    assert_eq!(sandbox.read("r.csv"), expected);
    assert!(sandbox.read("m.csv").ends_with("\n<script>,,,0\n'＝b,,,0\n\"a;=1+2\",,,0\n"));
    for page in ["r.html", "m.html", "p.html"].map(|file| sandbox.read(file)) {
        assert!(
            page.contains("&lt;script&gt;") && !page.contains("<script") && !page.contains("<i>")
        );
    }
    let rows = sandbox.run("stats --csv", "").out;
    assert!(rows.contains(",\"a;=1+2\",") && rows.contains(",'＝b,") && rows.starts_with("time,"));
    assert_eq!(sandbox.read("s.csv"), format!("\u{feff}{rows}"));
}

#[test]
fn a_list_that_is_named_like_a_command_plays_by_its_path() {
    let sandbox = Sandbox::new();
    for name in ["link", "report", "markbook", "print", "export", "import"] {
        sandbox.write(name, "ox");
        assert_has(&sandbox.run(&format!("./{name} --console"), "o\nx\n").out, "You win!");
        assert_eq!(sandbox.run(&format!("{name} --console"), "").status, Some(2));
    }
}

#[test]
fn import_names_the_likely_match_for_a_name_that_is_not_on_the_register() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "data/class.json",
        r#"{"players": [{"id": "0000000000000001", "name": "Zoe Khan"}]}"#,
    );
    sandbox.write("mail.txt", LINKS);
    let run = sandbox.run("import mail.txt", "");
    assert_has(&run.out, "Zoë is not on the register, and may be Zoe Khan.");
    assert_has(&run.out, "Ben is not on the register.");
    assert_has(&sandbox.run("markbook", "").err, "Left out until you say who they are");
    assert_eq!(sandbox.run("stats --csv", "").out.lines().count(), 5);
}

#[test]
fn results_of_version_two_are_read_in_every_release() {
    let sandbox = Sandbox::new();
    sandbox.write("codes.txt", include_str!("../results-v2.txt"));
    assert_eq!(
        sandbox.run("import codes.txt", "").out,
        "9 answers were taken in, from Tilly, Sam Ro, Omar.\n"
    );
    let report = sandbox.run("report", "").out;
    for part in
        ["wrote saidx", "Tilly  X + +  2/3", "Sam Ro + + +  3/3", "wrote sed", "Week 4 · Guessing"]
    {
        assert_has(&report, part);
    }
    assert_has(&sandbox.read("data/history.jsonl"), r#""id":"d1dfe0eecb41a251""#);
}

#[test]
fn a_damaged_file_of_marks_is_named_and_the_rest_still_shows() {
    let sandbox = class();
    for file in ["marks.json", "tasks.json"] {
        sandbox.write(&format!("data/{file}"), "{");
        let run = sandbox.run("markbook", "");
        assert!(
            run.out.contains("Ben") && run.err.contains(&format!("{file} is damaged")),
            "{run:?}"
        );
    }
}
