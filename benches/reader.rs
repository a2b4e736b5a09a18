//! Measures the reader's time and peak memory on files of awkward shapes. docs/performance.md has the method.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

/// Pieces are added up to the limit on entries, and then up to the limit on bytes.
const COUNTS: [usize; 2] = [1_999_990, usize::MAX];
const LARGEST: usize = 63 << 20;
const CAP: &str = "--as=2147483648";

/// What a file begins with, each piece of it by number, and what it ends with.
type Shape = (&'static str, fn(usize) -> String, &'static str);

const SHAPES: [(&str, Shape); 18] = [
    ("`a,` on one line", ("", |_| "a,".into(), "")),
    ("Lines of `1`", ("", |_| "1\n".into(), "")),
    ("One word on every line", ("", |_| "a\n".into(), "")),
    ("Distinct short words", ("", |at| word(at) + "\n", "")),
    ("The same with hints", ("", |at| word(at) + "\tx\n", "")),
    ("Accented words and hints", ("", |at| word(at) + "é\tIl était une forêt\n", "")),
    (
        "Deep JSON",
        (
            r#"{"words":{"words":{"words":{"words":{"words":{"words":{"words":["#,
            |at| format!("\"{}\",", word(at)),
            "1]}}}}}}}",
        ),
    ),
    ("Wide rows", ("Word,Hint\n", |_| "a,".repeat(500) + "\n", "")),
    ("Words with endings", ("", |at| word(at) + "(s)\n", "")),
    ("Tabs alone", ("a\tb\n", |_| "\t".into(), "")),
    ("Headings", ("", |_| "a:\n".into(), "b")),
    ("Phrases with numbers", ("", |at| format!("{} 1\n", word(at).to_uppercase()), "")),
    ("A heading for each word", ("", |at| format!("# Week {at}\n{}\n", word(at)), "")),
    ("Categories", ("Word,Topic\n", |at| format!("{},{}\n", word(at), word(at % 999)), "")),
    ("JSON objects", ("[", |at| format!(r#"{{"word":"{}"}},"#, word(at)), "\"a\"]")),
    ("JSON strings", ("[", |at| format!("\"{}\",", word(at)), "\"a\"]")),
    ("Empty JSON objects", ("[", |_| "{},".into(), "\"a\"]")),
    ("Empty KVTML entries", ("<kvtml>", |_| "<e/>".into(), "</kvtml>")),
];

fn word(number: usize) -> String {
    let letters = std::iter::successors(Some(number), |rest| Some(rest / 26).filter(|&n| n > 0));
    letters.map(|rest| char::from(b'a' + (rest % 26) as u8)).collect()
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("list");
    println!("| File | Size | Outcome | Peak memory | Seconds |\n|---|---|---|---|---|");
    for (name, (start, piece, end)) in SHAPES {
        for count in COUNTS {
            let mut text = start.to_owned();
            for at in 0..count {
                if text.len() >= LARGEST {
                    break;
                }
                text += &piece(at);
            }
            fs::write(&list, text + end).unwrap();
            measure(name, &list, folder.path());
        }
    }
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/oversized")).unwrap() {
        let file = file.unwrap();
        measure(&file.file_name().to_string_lossy(), &file.path(), folder.path());
    }
}

fn measure(name: &str, list: &Path, folder: &Path) {
    let report = folder.join("report");
    let mut check = Command::new("time");
    check.args(["--quiet", "--format=%M %e", "--output"]).arg(&report);
    check.args(["prlimit", CAP, env!("CARGO_BIN_EXE_falling-banana"), "check", "--json"]);
    let status = check.arg(list).stdout(Stdio::null()).stderr(Stdio::null()).status();
    let status = status.expect("this needs Linux and GNU time");
    assert!(matches!(status.code(), Some(0 | 1)), "{name}: {status}");

    let report = fs::read_to_string(&report).unwrap();
    let (kib, seconds) = report.trim().split_once(' ').unwrap();
    let mib = kib.parse::<f64>().unwrap() / 1024.0;
    let size = fs::metadata(list).unwrap().len() >> 10;
    let outcome = if status.success() { "read" } else { "refused" };
    println!("| {name} | {size} KiB | {outcome} | {mib:.0} MiB | {seconds} |");
}
