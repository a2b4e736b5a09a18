//! What calamine does not tell of an old workbook: its hidden cells, its percentages, and what it would swell to.
//! MS-XLS has the records.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use super::hidden::Hidden;

const FORMULA: usize = 0x0006;
const END: usize = 0x000a;
const CONTINUE: usize = 0x003c;
const COLUMNS: usize = 0x007d;
const SHEET: usize = 0x0085;
const SHORT_NUMBERS: usize = 0x00bd;
const STYLE: usize = 0x00e0;
const SHARED_TEXTS: usize = 0x00fc;
const TEXT_CELL: usize = 0x00fd;
const NUMBER: usize = 0x0203;
const ROW: usize = 0x0208;
const ARRAY_FORMULA: usize = 0x0221;
const SHORT_NUMBER: usize = 0x027e;
const FORMAT: usize = 0x041e;
const SHARED_FORMULA: usize = 0x04bc;
const BEGIN: usize = 0x0809;

const MOST_COLUMNS: usize = 256;
const LONGEST_CODE: usize = 30;

/// A damaged file gives an empty stream, and calamine then refuses it.
pub fn stream_of(file: &[u8]) -> Vec<u8> {
    workbook_stream(file).unwrap_or_default()
}

/// The stream from the beginning of each sheet.
pub fn sheets(stream: &[u8]) -> impl Iterator<Item = &[u8]> {
    let sheets = part(stream).filter(|&(kind, _)| kind == SHEET);
    sheets.filter_map(|(_, data)| stream.get(number(data.get(..4)?)..))
}

pub fn hidden_in(sheet: &[u8]) -> Hidden {
    let mut hidden = Hidden::default();
    for (kind, data) in part(sheet) {
        let has_flag = |at: usize, flag: u8| data.get(at).is_some_and(|flags| flags & flag != 0);
        match kind {
            ROW if has_flag(12, 0x20) => hidden.rows.extend([number(&data[..2])]),
            COLUMNS if has_flag(8, 1) => {
                hidden.columns.push(number(&data[..2])..number(&data[2..4]) + 1)
            }
            _ => {}
        }
    }
    hidden
}

/// The number format of each style, as far as it may be a percentage.
pub fn formats(stream: &[u8]) -> Vec<String> {
    let mut codes = HashMap::from([(9, "0%".to_owned()), (10, "0.00%".to_owned())]);
    let mut styles = Vec::new();
    for (kind, data) in part(stream).filter(|(_, data)| data.len() > 5) {
        match kind {
            // Its characters take one byte or two, and those of a percentage are ASCII.
            FORMAT => {
                let code = data[5..].iter().filter(|&&byte| byte != 0).take(LONGEST_CODE);
                codes.insert(number(&data[..2]), code.map(|&byte| char::from(byte)).collect());
            }
            STYLE => styles.push(number(&data[2..4])),
            _ => {}
        }
    }
    styles.iter().map(|format| codes.get(format).cloned().unwrap_or_default()).collect()
}

/// The style of each cell that holds a number, by its row and column.
pub fn styles_in(sheet: &[u8]) -> HashMap<(usize, usize), usize> {
    let kinds = [NUMBER, SHORT_NUMBER, SHORT_NUMBERS, FORMULA];
    let mut styles = HashMap::new();
    for (kind, data) in part(sheet).filter(|(kind, data)| kinds.contains(kind) && data.len() > 5) {
        let (row, first) = (number(&data[..2]), number(&data[2..4]));
        let count = if kind == SHORT_NUMBERS { MOST_COLUMNS } else { 1 };
        let cells = data[4..].as_chunks::<6>().0.iter().take(count);
        styles
            .extend((first..).zip(cells).map(|(column, cell)| ((row, column), number(&cell[..2]))));
    }
    styles
}

/// calamine copies a shared text or formula into every cell that uses it, before any limit applies.
pub fn exceeds(stream: &[u8], most: usize) -> bool {
    let lengths = text_lengths(stream);
    let mut size = 0usize;
    sheets(stream).any(|sheet| {
        let shared = part(sheet).filter(|(kind, _)| [SHARED_FORMULA, ARRAY_FORMULA].contains(kind));
        let longest_formula = shared.map(|(_, data)| data.len()).max().unwrap_or(0);
        part(sheet).any(|(kind, data)| {
            let copied = match kind {
                TEXT_CELL => data.get(6..10).and_then(|at| lengths.get(number(at)).copied()),
                FORMULA => Some(longest_formula),
                _ => None,
            };
            size += 4 + data.len() + copied.unwrap_or(0);
            size > most
        })
    })
}

fn workbook_stream(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).ok()?;
    let name = ["Workbook", "Book"].into_iter().find(|name| file.is_stream(name))?;
    let mut stream = Vec::new();
    file.open_stream(name).ok()?.take(bytes.len() as u64).read_to_end(&mut stream).ok()?;
    Some(stream)
}

fn number(little_endian: &[u8]) -> usize {
    little_endian.iter().rev().fold(0, |high, &byte| high << 8 | usize::from(byte))
}

/// The kind and data of each record of the sheet, or the workbook's head, that begins here.
fn part(mut rest: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let mut depth = 0;
    std::iter::from_fn(move || {
        let (head, tail) = rest.split_at_checked(4)?;
        let (kind, data);
        kind = number(&head[..2]);
        (data, rest) = tail.split_at_checked(number(&head[2..]))?;
        // A chart has a beginning and an end of its own.
        depth += i32::from(kind == BEGIN) - i32::from(kind == END);
        (kind != END || depth > 0).then_some((kind, data))
    })
}

fn text_lengths(stream: &[u8]) -> Vec<usize> {
    let mut records = part(stream).skip_while(|&(kind, _)| kind != SHARED_TEXTS);
    let rest = records.next().and_then(|(_, data)| data.get(8..)).unwrap_or_default();
    let further = records.map_while(|(kind, data)| (kind == CONTINUE).then_some(data));
    let mut texts = Texts { rest, further };
    std::iter::from_fn(|| texts.next_length()).collect()
}

/// The shared texts, which run on from one record to the next.
struct Texts<'a, I> {
    rest: &'a [u8],
    further: I,
}

impl<'a, I: Iterator<Item = &'a [u8]>> Texts<'a, I> {
    fn next_length(&mut self) -> Option<usize> {
        let length = self.number(2)?;
        let mut flags = self.number(1)?;
        let styles = if flags & 8 == 0 { 0 } else { self.number(2)? };
        let phonetics = if flags & 4 == 0 { 0 } else { self.number(4)? };
        for _ in 0..length {
            // Each further record says afresh how wide its characters are.
            if self.rest.is_empty() {
                flags = self.number(1)?;
            }
            self.number(1 + (flags & 1))?;
        }
        (0..phonetics.saturating_add(styles * 4)).try_for_each(|_| self.number(1).map(drop))?;
        Some(length)
    }

    fn number(&mut self, width: usize) -> Option<usize> {
        while self.rest.is_empty() {
            self.rest = self.further.next()?;
        }
        self.rest.split_off(..width).map(number)
    }
}
