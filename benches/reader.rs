//! Measures the reader's peak memory on files of awkward shapes. docs/performance.md has the method.

use std::fs;
use std::process::{Command, Stdio};

const SIZE: usize = 24 << 20;
const CAP: &str = "--as=2147483648";

/// What a file begins with, each piece of it by number, and what it ends with.
type Shape = (&'static str, fn(usize) -> String, &'static str);

const SHAPES: [(&str, Shape); 10] = [
    ("`a,` on one line", ("", |_| "a,".into(), "")),
    ("Lines of `1`", ("", |_| "1\n".into(), "")),
    ("One word on every line", ("", |_| "a\n".into(), "")),
    ("Distinct short words", ("", |at| word(at) + "\n", "")),
    ("The same with hints", ("", |at| word(at) + "\tx\n", "")),
    ("Tabs alone", ("a\tb\n", |_| "\t".into(), "")),
    ("Headings", ("", |_| "a:\n".into(), "b")),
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
    let (list, report) = (folder.path().join("list"), folder.path().join("report"));
    println!("| 24 MiB of | Peak memory | Times the file | Seconds |\n|---|---|---|---|");
    for (name, (start, piece, end)) in SHAPES {
        let mut text = start.to_owned();
        for at in 0.. {
            if text.len() >= SIZE {
                break;
            }
            text += &piece(at);
        }
        fs::write(&list, text + end).unwrap();

        let mut check = Command::new("time");
        check.args(["--quiet", "--format=%M %e", "--output"]).arg(&report);
        check.args(["prlimit", CAP, env!("CARGO_BIN_EXE_falling-banana"), "check", "--json"]);
        let status = check.arg(&list).stdout(Stdio::null()).stderr(Stdio::null()).status();
        let status = status.expect("this needs Linux and GNU time");
        assert!(matches!(status.code(), Some(0 | 1)), "{name}: {status}");

        let report = fs::read_to_string(&report).unwrap();
        let (kib, seconds) = report.trim().split_once(' ').unwrap();
        let mib = kib.parse::<f64>().unwrap() / 1024.0;
        println!("| {name} | {mib:.0} MiB | {:.1} | {seconds} |", mib / (SIZE >> 20) as f64);
    }
}
