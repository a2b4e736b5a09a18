//! Results that are handed in, and the report. The pinned files are never made again.

use crate::assert_has;
use crate::support::sandbox::Sandbox;

const LINKS: &str = include_str!("../results-v1.txt");

fn class() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("export.json", include_str!("../export-v1.json"));
    sandbox.write("mail.txt", LINKS);
    for file in ["export.json", "mail.txt"] {
        assert_eq!(sandbox.run(&format!("import {file}"), "").status, Some(0));
    }
    sandbox
}

#[test]
fn the_report_has_the_hardest_word_first_what_was_written_and_who_has_not_played() {
    let expected = "week · Spelling

Hardest first:
  1 friend  1 missed, 2 later, 0 first time; wrote freind ×2, frend
  2 said    0 missed, 0 later, 2 first time
  3 which   0 missed, 0 later, 0 first time

    1 2 3
Ben X + .
Eva ~ . .
Zoë ~ + .
Not played: Cy

+ right first time   ~ right later   X missed   . not tried
";
    let sandbox = class();
    for options in ["", "--list week", "--list WEEK.txt --since 2026-12-01"] {
        assert_eq!(sandbox.run(&format!("report {options}"), "").out, expected);
    }
    assert_has(&sandbox.run("report --since 2026-12-23", "").out, "Not played: Cy, Eva, Zoë\n");
    for (options, status, cause) in [
        ("--list dragons", 1, "nobody has played \"dragons\", only: week.txt"),
        ("--since 2099-01-01", 1, "nobody has played since 2099-01-01"),
        ("--since Friday", 2, "invalid value 'Friday'"),
        ("--output a.pdf", 1, "must end in .csv or .html"),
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
    assert_has(spelling, "Not played: Cy\n");
    assert_has(guessing, "Cy + . .\nNot played: Ben, Eva, Zoë\n");
}

#[test]
fn links_are_found_in_any_mail_each_round_counts_once_and_a_damaged_link_is_named() {
    let [zoe, ben] = LINKS.lines().collect::<Vec<_>>()[..] else { panic!() };
    let wrapped: Vec<String> = ben
        .as_bytes()
        .chunks(60)
        .map(|line| format!("> {}", str::from_utf8(line).unwrap()))
        .collect();
    let (cut, spoiled) = (&zoe[..zoe.len() - 30], zoe.replace("Zoe.eJ", "Zoe.fJ"));
    let sandbox = Sandbox::new();
    sandbox.write(
        "mail.txt",
        format!("Here: {cut}\nThanks\n{}\nBye. <{zoe}>, {spoiled} ({zoe}).", wrapped.join("\r\n")),
    );
    let run = sandbox.run("import mail.txt", "");
    assert_eq!(run.out, "4 rounds were taken in, from Ben, Zoë. 1 link was here already.\n");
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
        sandbox.run(&format!("list.txt --console --mute --test --player {name}"), "\n=<i>x\n");
    }
    for command in ["report --output r.csv", "report --output r.html", "stats --csv --output s.csv"]
    {
        assert_eq!(sandbox.run(command, "").status, Some(0));
    }
    let expected = "\u{feff}List,Skill,Word,right first time,right later,missed,not tried,Misspellings,\
        <script>,\"a;=1+2\",'＝b\nlist,Spelling,cat,0,0,3,0,'=<i>x ×3,missed,missed,missed\n";
    assert_eq!(sandbox.read("r.csv"), expected);
    let page = sandbox.read("r.html");
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script") && !page.contains("<i>"));
    let rows = sandbox.run("stats --csv", "").out;
    assert!(rows.contains(",\"a;=1+2\",") && rows.contains(",'＝b,") && rows.starts_with("time,"));
    assert_eq!(sandbox.read("s.csv"), format!("\u{feff}{rows}"));
}

#[test]
fn a_list_that_is_named_like_a_later_command_still_plays() {
    for name in ["report", "export", "import"] {
        let sandbox = Sandbox::new();
        sandbox.write(name, "ox");
        assert_has(&sandbox.run(&format!("{name} --console"), "o\nx\n").out, "You win!");
    }
}
