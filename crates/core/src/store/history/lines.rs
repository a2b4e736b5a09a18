//! history.jsonl: a finished round a line, in the order of their arrival.

use std::io::{self, BufRead, Read};
use std::sync::LazyLock;

use flate2::Crc;
use jiff::civil::Date;
use memchr::memmem::Finder;
use serde::Deserialize;

use super::record::Record;
use crate::i18n::say;
use crate::id::{DIGITS, PlayerId, RoundId, TaskId};
use crate::store::saving::store::{Store, Transaction};

/// One line that is not blank, without its line break.
#[derive(Clone, Copy)]
pub struct Line<'a>(pub &'a [u8]);

/// How far the history has been read, and enough about that part to know it again.
#[derive(Default)]
pub struct Reader {
    length: u64,
    edition: Option<u32>,
    checksum: Crc,
}

/// What is to become of a line.
pub enum Fate {
    Keep,
    Drop,
    Replace(Vec<u8>),
}

impl Line<'_> {
    pub fn record(self) -> Option<Record> {
        Record::of_line(self.0)
    }

    /// Reads the ids without parsing the line, if it begins as the game writes it. The rest may be damaged.
    pub fn ids(self) -> Option<(RoundId, PlayerId)> {
        self.written_ids().or_else(|| self.record().map(|record| (record.id(), record.player_id())))
    }

    /// Reads the id without parsing the line, if that is as the game writes it.
    pub fn task_id(self) -> Option<TaskId> {
        const FIELD: &[u8] = br#""task":{"id":""#;
        static FINDER: LazyLock<Finder> = LazyLock::new(|| Finder::new(FIELD));
        let start = FINDER.find(self.0)? + FIELD.len();
        TaskId::of_digits(self.0.get(start..start + DIGITS)?)
    }

    /// Reads the day in UTC without parsing the line. A time that was not believed gives way to the
    /// day on which the round was taken in.
    pub fn day(self) -> Option<Date> {
        const TIME: usize = r#""time":"2026-12-25T12:00:00Z","#.len();
        let time = &self.0[memchr::memmem::find(self.0, br#""time":""#)?..];
        let received = time.get(TIME..).and_then(|rest| rest.strip_prefix(br#""received":""#));
        let digits = received.or(time.get(br#""time":""#.len()..))?.get(.."2026-12-25".len())?;
        str::from_utf8(digits).ok()?.parse().ok()
    }

    /// Whether it is neither a round nor a later version's line.
    pub fn is_damaged(self) -> bool {
        #[derive(Deserialize)]
        struct Head {
            version: u32,
        }
        let is_later = || serde_json::from_slice(self.0).is_ok_and(|Head { version }| version > 1);
        self.record().is_none() && !is_later()
    }

    /// Unlike [`Line::is_damaged`], it does not parse a line that begins and ends as the game writes it.
    pub fn is_plainly_damaged(self) -> bool {
        let looks_whole = self.written_ids().is_some()
            && self.0.ends_with(b"}")
            && memchr::memchr(0, self.0).is_none();
        !looks_whole && self.is_damaged()
    }

    pub(crate) fn written_ids(self) -> Option<(RoundId, PlayerId)> {
        let rest = self.0.strip_prefix(br#"{"version":1,"id":""#)?;
        let (round, rest) = rest.split_at_checked(DIGITS)?;
        let player = rest.strip_prefix(br#"","player_id":""#)?.get(..DIGITS)?;
        RoundId::of_digits(round).zip(PlayerId::of_digits(player))
    }
}

/// Calls `visit` with each line as it is, with its line break if it has one.
fn each_raw_line(mut stream: impl BufRead, mut visit: impl FnMut(&[u8])) -> io::Result<()> {
    // A line that runs over the end of the buffer. Copying all the others would double the time.
    let mut begun = Vec::new();
    while let buffer @ [_, ..] = stream.fill_buf()? {
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', buffer) {
            if begun.is_empty() {
                visit(&buffer[start..=end]);
            } else {
                begun.extend(&buffer[start..=end]);
                visit(&std::mem::take(&mut begun));
            }
            start = end + 1;
        }
        begun.extend(&buffer[start..]);
        let count = buffer.len();
        stream.consume(count);
    }
    visit(&begun);
    Ok(())
}

pub fn each_line(stream: impl BufRead, mut visit: impl FnMut(Line)) -> io::Result<()> {
    each_raw_line(stream, |raw| visit_trimmed(raw, &mut visit))
}

fn visit_trimmed(raw: &[u8], visit: &mut impl FnMut(Line)) {
    if let line @ [_, ..] = raw.trim_ascii() {
        visit(Line(line));
    }
}

impl Store {
    pub fn has_history(&self) -> bool {
        self.history(0).is_ok_and(|mut lines| lines.fill_buf().is_ok_and(|start| !start.is_empty()))
    }

    /// Returns the day of the first round to have arrived.
    pub fn first_day(&self) -> Option<Date> {
        let first = self.history(0).ok()?.split(b'\n').next()?.ok()?;
        Line(&first).day()
    }

    /// Unsaved rounds come last. A round may come twice, if two tabs took it in at once.
    pub fn each_line(&self, mut visit: impl FnMut(Line)) -> io::Result<()> {
        each_line(self.history(0)?, &mut visit)?;
        each_line(self.unsaved_lines().as_slice(), visit)
    }
}

impl Transaction<'_> {
    /// The history is written anew only if some line changes. Lines that this transaction has
    /// added are visited last.
    pub fn rewrite_history(&self, mut fate_of: impl FnMut(Line) -> Fate) -> io::Result<()> {
        let added = self.take_lines();
        // A round that is still to be saved would otherwise come in afterwards, as it is.
        if rewritten(self.unsaved_lines().as_slice(), &mut fate_of)?.is_some() {
            return Err(io::Error::new(io::ErrorKind::ResourceBusy, say!("rounds-unsaved")));
        }
        if let Some(bytes) = rewritten(self.history(0)?, &mut fate_of)? {
            self.replace_history(bytes);
        }
        self.append_lines(&rewritten(added.as_slice(), &mut fate_of)?.unwrap_or(added));
        Ok(())
    }
}

/// Returns `None` if no line changes.
fn rewritten(
    lines: impl BufRead,
    fate_of: &mut impl FnMut(Line) -> Fate,
) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    let mut is_changed = false;
    each_line(lines, |line| {
        let fate = fate_of(line);
        is_changed |= !matches!(fate, Fate::Keep);
        match fate {
            Fate::Keep => bytes.extend(line.0),
            Fate::Replace(new) => bytes.extend(new),
            Fate::Drop => return,
        }
        bytes.push(b'\n');
    })?;
    Ok(is_changed.then_some(bytes))
}

impl Reader {
    /// Whether what has been read is still there, neither edited nor deleted.
    pub fn is_valid(&self, store: &Store) -> io::Result<bool> {
        if self.length == 0 || self.edition.is_some() {
            return Ok(self.length == 0 || self.edition == store.history_edition());
        }
        let mut stream = store.history(0)?.take(self.length);
        let mut found = Crc::new();
        while let bytes @ [_, ..] = stream.fill_buf()? {
            found.update(bytes);
            let count = bytes.len();
            stream.consume(count);
        }
        Ok(stream.limit() == 0 && found.sum() == self.checksum.sum())
    }

    /// Visits the lines that have been added since. Unsaved and unfinished ones come again.
    pub fn read_on(&mut self, store: &Store, mut visit: impl FnMut(Line)) -> io::Result<()> {
        if self.length == 0 {
            self.edition = store.history_edition();
        }
        each_raw_line(store.history(self.length)?, |raw| {
            if raw.ends_with(b"\n") {
                self.length += raw.len() as u64;
                if self.edition.is_none() {
                    self.checksum.update(raw);
                }
            }
            visit_trimmed(raw, &mut visit);
        })?;
        each_line(store.unsaved_lines().as_slice(), visit)
    }
}
