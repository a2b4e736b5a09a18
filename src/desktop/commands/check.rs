//! `check`: what was read from a word list, and what was not.

use std::io::{self, Write};

use serde::Serialize;

use super::output::{Done, print};
use crate::desktop::console;
use crate::desktop::options::CheckArgs;
use crate::rules::{Accents, Key};
use crate::words::{Entry, Reading, Skipped};
use crate::{game, text};

pub fn run(args: &CheckArgs) -> Done {
    let reading = game::read_list(&args.file, &args.reading.options())?;
    if args.json {
        reading.report.doubt.as_ref().inspect(|doubt| console::warn(doubt));
        print(|output| write_json(output, &reading, args.reading.accents()))?;
    } else {
        print(|output| write_text(output, &reading))?;
    }
    Ok(reading.ensure_playable()?)
}

fn write_text(output: &mut dyn Write, reading: &Reading) -> io::Result<()> {
    writeln!(output, "File: {}", text::clean(&reading.name))?;
    writeln!(output, "Format: {}", reading.format)?;
    writeln!(output, "Encoding: {}", reading.encoding)?;
    writeln!(output, "Words: {}", reading.entries.len())?;
    writeln!(output, "Hints: {}", reading.entries.iter().filter(|entry| entry.has_hint()).count())?;
    if let Some(first) = reading.entries.first() {
        let hint = first.safe_hint().map(|hint| format!(" (hint: {hint})")).unwrap_or_default();
        writeln!(output, "First word: {}{hint}", first.word())?;
    }
    if let Some(doubt) = &reading.report.doubt {
        writeln!(output, "Unclear: {doubt}")?;
    }
    writeln!(output, "Skipped: {}", reading.report.skipped.len())?;
    for Skipped { line, text, reason } in &reading.report.skipped {
        writeln!(output, "  line {line}, \"{text}\": {reason}")?;
    }
    Ok(())
}

fn write_json(output: &mut dyn Write, reading: &Reading, accents: Accents) -> io::Result<()> {
    #[derive(Serialize)]
    struct Checked<'a> {
        words: &'a [Entry],
        skipped: &'a [Skipped],
        keys: Vec<char>,
    }
    let keys = reading.letters.all_keys(accents.into()).into_iter().map(Key::letter).collect();
    serde_json::to_writer(
        &mut *output,
        &Checked { words: &reading.entries, skipped: &reading.report.skipped, keys },
    )?;
    writeln!(output)
}
