//! `check`: what was read from a word list, and what was not.

use std::io::{self, Write};

use serde::Serialize;

use super::output::{Done, print};
use crate::desktop::console;
use crate::desktop::options::CheckArgs;
use crate::rules::{Accents, Alphabet, Key};
use crate::words::{Entry, Reading, Skipped, SkippedLines};
use crate::{game, text};

pub fn run(args: &CheckArgs) -> Done {
    let reading = game::read_list(&args.file, &args.reading.options())?;
    if args.json {
        reading.report.doubts.iter().for_each(|doubt| console::warn(doubt.for_console()));
        print(|output| write_json(output, &reading, args.reading.accents()))?;
    } else {
        print(|output| write_text(output, &reading))?;
    }
    Ok(reading.ensure_playable()?)
}

fn write_text(output: &mut dyn Write, reading: &Reading) -> io::Result<()> {
    writeln!(output, "File: {}", text::clean(&reading.name))?;
    let package = reading.package.map(|package| format!("{package}, read as ")).unwrap_or_default();
    writeln!(output, "Format: {package}{}", reading.format)?;
    writeln!(output, "Encoding: {}", reading.encoding)?;
    if let Some(language) = reading.language {
        writeln!(output, "Language: {} ({language})", language.code())?;
    }
    if reading.choices.has_sheets {
        writeln!(output, "Sheets: {}", reading.choices.parts.join(", "))?;
    }
    writeln!(output, "Words: {}", reading.entries.len())?;
    writeln!(output, "Hints: {}", reading.entries.iter().filter(|entry| entry.has_hint()).count())?;
    if let Some(first) = reading.entries.first() {
        let hint = first.safe_hint().map(|hint| format!(" (hint: {hint})")).unwrap_or_default();
        writeln!(output, "First word: {}{hint}", first.word())?;
    }
    for doubt in &reading.report.doubts {
        writeln!(output, "Unclear: {}", doubt.for_console())?;
    }
    writeln!(output, "Skipped: {}", reading.report.skipped.count())?;
    for Skipped { line, text, reason, .. } in reading.report.skipped.iter() {
        writeln!(output, "  line {line}, \"{text}\": {reason}")?;
    }
    Ok(())
}

fn write_json(output: &mut dyn Write, reading: &Reading, accents: Accents) -> io::Result<()> {
    #[derive(Serialize)]
    struct Checked<'a> {
        words: &'a [Entry],
        skipped: &'a SkippedLines,
        keys: Vec<char>,
    }
    let alphabet = Alphabet { accents, language: reading.language };
    let keys = reading.letters.all_keys(alphabet).into_iter().map(Key::letter).collect();
    serde_json::to_writer(
        &mut *output,
        &Checked { words: &reading.entries, skipped: &reading.report.skipped, keys },
    )?;
    writeln!(output)
}
