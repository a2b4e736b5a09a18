//! What a reading has to say for itself.

use serde::{Deserialize, Serialize, Serializer};

use super::doubt::Doubt;
use crate::i18n::{Audience, say};
use crate::text;
use crate::words::entry::SkipReason;

const MAX_QUOTED_LENGTH: usize = 200;

/// What was left out of a list, or had to be guessed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub skipped: SkippedLines,
    pub doubts: Vec<Doubt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Skipped<'a> {
    pub line: usize,
    pub text: &'a str,
    #[serde(skip)]
    pub hint: &'a str,
    #[serde(serialize_with = "in_words")]
    pub reason: SkipReason,
    /// How many entries come before it.
    #[serde(skip)]
    pub after: usize,
    #[serde(skip)]
    pub part: Option<u8>,
}

fn in_words<S: Serializer>(reason: &SkipReason, serializer: S) -> Result<S::Ok, S::Error> {
    Audience::Program.hears(|| serializer.collect_str(reason))
}

/// The skipped lines share one string, since every line of a large file may be here.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SkippedLines {
    /// Each skipped line has a line here: its text, and after a tab any hint.
    texts: String,
    spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Span {
    line: u32,
    start: u32,
    after: u32,
    part: Option<u8>,
    reason: SkipReason,
}

impl Report {
    pub fn for_console(&self, file: &str) -> String {
        let count = self.skipped.count();
        let skipped = (count > 0).then(|| say!("lines-skipped", count = count));
        let what = Vec::from_iter(self.doubts.iter().map(Doubt::for_console).chain(skipped));
        say!("list-warning", what = what.join(" "), name = text::clean(file))
    }

    pub fn for_window(&self) -> String {
        let doubts = self.doubts.iter().map(|doubt| doubt.advising(&say!("remedy-open")));
        let skipped = self.skipped.iter().next().map(|Skipped { line, reason, .. }| {
            let what = say!("lines-skipped", count = self.skipped.count());
            say!("list-plain-warning", what = what, line = line, reason = reason.to_string())
        });
        Vec::from_iter(doubts.chain(skipped)).join(" ")
    }
}

impl SkippedLines {
    pub fn push(&mut self, Skipped { line, text, hint, reason, after, part }: Skipped) {
        let start = self.texts.len() as u32;
        self.spans.push(Span { line: line as u32, start, after: after as u32, part, reason });
        self.texts += &text::clean(&text::excerpt(text.trim(), MAX_QUOTED_LENGTH));
        if !hint.is_empty() {
            self.texts.extend(["\t", &text::clean(hint)]);
        }
        self.texts.push('\n');
    }

    pub fn count(&self) -> usize {
        self.spans.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Skipped<'_>> {
        self.spans.iter().map(|&Span { line, start, after, part, reason }| {
            let whole = self.texts[start as usize..].split('\n').next().unwrap_or_default();
            let (text, hint) = whole.split_once('\t').unwrap_or((whole, ""));
            Skipped { line: line as usize, text, hint, reason, after: after as usize, part }
        })
    }
}
