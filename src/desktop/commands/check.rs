//! `check`: what was read from a word list, and what was not.

use std::io::{self, Write};

use banana_core::i18n::say;
use banana_core::rules::{Accents, Alphabet, Key};
use banana_core::text;
use banana_core::words::{Choices, Doubt, Entry, Reading, Skipped, homophones};
use serde::Serialize;

use super::output::{Done, print};
use crate::desktop::console;
use crate::desktop::options::CheckArgs;
use crate::game;

/// No more than this many skipped lines are printed.
const MOST_PRINTED: usize = 100;

pub fn run(args: &CheckArgs) -> Done {
    let reading = game::read_list(&args.file, &args.reading.options())?;
    if args.json {
        for doubt in &reading.report.doubts {
            console::warn(doubt.for_console());
        }
        print(|output| write_json(output, &reading, args.reading.accents()))?;
    } else {
        print(|output| write_text(output, &reading))?;
    }
    Ok(reading.ensure_playable()?)
}

fn write_text(output: &mut dyn Write, reading: &Reading) -> io::Result<()> {
    let mut line = |text: String| writeln!(output, "{text}");
    line(say!("check-file", name = text::clean(&reading.name)))?;
    let format = reading.format.to_string();
    line(match reading.package {
        Some(package) => say!("check-package", package = package.to_string(), format = format),
        None => say!("check-format", format = format),
    })?;
    let encoding = reading.encoding.name();
    line(if reading.report.doubts.iter().any(Doubt::is_of_encoding) {
        say!("check-guessed-encoding", name = encoding)
    } else {
        say!("check-encoding", name = encoding)
    })?;
    if let Some(language) = reading.language {
        line(say!("check-language", code = language.code(), name = language.to_string()))?;
    } else if reading.spoken_language().is_none() {
        line(say!("console-no-language"))?;
    }
    let Choices { sheets, parts, .. } = &reading.choices;
    if !sheets.is_empty() {
        line(say!("check-sheets", names = sheets.join(", ")))?;
    }
    if parts.len() > 1 {
        line(say!("check-parts", names = parts.join(", ")))?;
    }
    line(say!("check-words", count = reading.entries.len()))?;
    let hints = reading.entries.iter().filter(|entry| entry.has_hint());
    line(say!("check-hints", count = hints.count()))?;
    if let Some(first) = reading.entries.first() {
        line(match first.safe_hint() {
            Some(hint) => say!("check-first-hinted", word = first.word(), hint = hint),
            None => say!("check-first", word = first.word()),
        })?;
    }
    for doubt in &reading.report.doubts {
        line(say!("check-unclear", doubt = doubt.for_console()))?;
    }
    let language = reading.spoken_language();
    for entry in reading.entries.iter().take(homophones::MOST_CHECKED) {
        let warning = homophones::warning(entry.cells(), language, reading.list_settings.borrowing);
        warning.map_or(Ok(()), &mut line)?;
    }
    line(say!("check-skipped", count = reading.report.skipped.count()))?;
    let mut first = reading.report.skipped.iter().take(MOST_PRINTED);
    first.try_for_each(|Skipped { line: number, text, reason, .. }| {
        let skipped = say!("check-line", line = number, text = text, reason = reason.to_string());
        line(format!("  {skipped}"))
    })?;
    match reading.report.skipped.count().saturating_sub(MOST_PRINTED) {
        0 => Ok(()),
        more => line(format!("  {}", say!("check-more", count = more))),
    }
}

fn write_json(output: &mut dyn Write, reading: &Reading, accents: Accents) -> io::Result<()> {
    #[derive(Serialize)]
    struct Checked<'a> {
        words: &'a [Entry],
        skipped: Vec<Skipped<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        skipped_count: Option<usize>,
        keys: Vec<char>,
    }
    let alphabet = Alphabet { accents, language: reading.language };
    let keys = reading.letters.all_keys(alphabet).into_iter().map(Key::letter).collect();
    serde_json::to_writer(
        &mut *output,
        &Checked {
            words: &reading.entries,
            skipped: reading.report.skipped.iter().take(MOST_PRINTED).collect(),
            skipped_count: Some(reading.report.skipped.count())
                .filter(|&count| count > MOST_PRINTED),
            keys,
        },
    )?;
    writeln!(output)
}
