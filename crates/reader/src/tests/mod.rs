//! Each kind of list that people save, with its right reading.

mod any_input;
mod doubts;
mod encodings;
mod meanings;
mod office;
mod packed;
mod pages;
mod parts;
mod saved;
mod shapes;
mod usual;

use banana_core::rules::Language;
use banana_core::words::reading::{MAX_ENTRIES, MAX_UNPACKED_BYTES};
use banana_core::words::{Column, ListError, ReadOptions, Reading, Slash};
use banana_core::words::{Entry, Format, SkipReason};

const PETS: &str = "cat|dog|owl";
const HINTED_PETS: &str = "cat=It purrs|dog=It barks, loudly|owl=It hoots";

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Result<Reading, ListError> {
    crate::read(name, bytes.as_ref(), &ReadOptions::default())
}

/// Returns the entries as `word=hint|word~other spelling`.
fn summary(reading: &Reading) -> String {
    let entry = |entry: &Entry| {
        let word = Vec::from_iter(entry.spellings()).join("~");
        entry.safe_hint().map_or(word.clone(), |hint| format!("{word}={hint}"))
    };
    reading.entries.iter().map(entry).collect::<Vec<_>>().join("|")
}

#[track_caller]
fn assert_reads(name: &str, expected: &str, texts: &[&str]) {
    for text in texts {
        let reading = read(name, text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(summary(&reading), expected, "{text:?} as {}", reading.format);
    }
}

fn skipped(text: &str) -> Vec<(usize, SkipReason)> {
    read("list.txt", text)
        .unwrap()
        .report
        .skipped
        .iter()
        .map(|skipped| (skipped.line, skipped.reason))
        .collect()
}

fn refusal(name: &str, bytes: impl AsRef<[u8]>) -> String {
    read(name, bytes).and_then(Reading::into_list).unwrap_err().to_string()
}

fn with_columns(text: &str, word: Option<&str>, hint: Option<&str>) -> Result<String, String> {
    let column = |name: &str| name.parse().unwrap();
    let options = ReadOptions {
        word_column: word.map(column),
        hint_column: hint.map(column),
        ..ReadOptions::default()
    };
    crate::read("list.txt", text.as_bytes(), &options)
        .map(|reading| summary(&reading))
        .map_err(|error| error.to_string())
}

fn read_with(options: ReadOptions, bytes: impl AsRef<[u8]>) -> Reading {
    crate::read("a.txt", bytes.as_ref(), &options).unwrap()
}

fn only(part: &str) -> ReadOptions {
    ReadOptions { part: Some(part.to_owned()), ..ReadOptions::default() }
}

/// Asserts that each text is read rightly, and with no doubt.
#[track_caller]
fn assert_sure(expected: &str, texts: &[&str]) {
    assert_reads("a.txt", expected, texts);
    for text in texts {
        assert_eq!(read("a.txt", text).unwrap().report.doubts, [], "{text:?}");
    }
}

/// Returns the sample lists under tests, by name.
fn samples() -> Vec<(String, Vec<u8>)> {
    let folder = |name| {
        std::fs::read_dir(format!("{}/../../tests/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    let files = ["word-lists", "harder-lists", "school-lists", "term-lists", "office-lists"]
        .into_iter()
        .flat_map(folder)
        .map(Result::unwrap);
    let mut samples: Vec<_> = files
        .map(|file| (file.file_name().into_string().unwrap(), std::fs::read(file.path()).unwrap()))
        .collect();
    samples.retain(|(name, _)| name != "expected.json");
    samples.sort();
    samples
}
