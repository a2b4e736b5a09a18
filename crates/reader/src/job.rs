//! A question about a file, and its answer. Both are plain data.

use banana_core::link::Found;
use banana_core::store::{Base, Row};
use banana_core::text;
use banana_core::words::{Digest, File, Format, ListError, Problem, ReadOptions, Reading};
use serde::{Deserialize, Serialize};

use crate::import::Import;

/// Two formats that agree on this many rows are offered as one.
const COMPARED_ROWS: usize = 100;

#[derive(Clone, Debug)]
pub struct Job {
    pub file: File,
    pub query: Query,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Query {
    /// Whatever was dropped on the game: results, or else a list.
    TakeIn,
    FindResults,
    Open(ListSource),
    ReadAgain(ReadOptions),
    AddRows,
    /// The format that it is read in now comes first.
    TryFormats(ReadOptions, Format),
    ReadRegister,
    Digest,
}

/// Where the editor's list comes from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ListSource {
    File,
    Clipboard,
    Kept(Base),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// A text with links to results in it.
    Results(String),
    NoResults,
    Opened(Opening),
    ReadAgain(Import, Vec<Row>),
    MoreRows(Import, Vec<Row>),
    Formats(Vec<Preview>),
    Register(String),
    Digest(Digest),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    pub source: ListSource,
    pub import: Import,
    pub rows: Vec<Row>,
    /// These are the rows as another format gives them, if that is likely too.
    pub rival_rows: Option<Vec<Row>>,
}

/// How the table would begin in some format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub format: Format,
    pub count: usize,
    pub rows: Vec<Row>,
}

impl Job {
    /// A list that the game wrote opens without the reader.
    pub fn answer_at_once(&self) -> Option<Result<Answer, Problem>> {
        let Query::Open(source) = self.query.clone() else { return None };
        let reading = Reading::of_saved(&self.file.name, &self.file.bytes)?;
        let opened =
            |(import, rows)| Answer::Opened(Opening { source, import, rows, rival_rows: None });
        Some(Import::of(reading, ReadOptions::default()).map(opened))
    }

    /// The format is postcard's, which takes a page much less code to read than JSON.
    pub fn packed_answer(&self) -> Vec<u8> {
        postcard::to_allocvec(&self.answer()).expect("an answer is plain data")
    }

    pub fn answer(&self) -> Result<Answer, Problem> {
        let Job { file, query } = self;
        let plainly = ReadOptions::default();
        match query.clone() {
            Query::TakeIn => results_in(file).map_or_else(|| open(file, ListSource::File), Ok),
            Query::FindResults => Ok(results_in(file).unwrap_or(Answer::NoResults)),
            Query::Open(source) => open(file, source),
            Query::ReadAgain(options) => {
                Import::read(file, options).map(|(import, rows)| Answer::ReadAgain(import, rows))
            }
            Query::AddRows => {
                Import::read(file, plainly).map(|(import, rows)| Answer::MoreRows(import, rows))
            }
            Query::TryFormats(options, own) => Ok(Answer::Formats(previews(file, &options, own))),
            Query::ReadRegister => crate::text_of(&file.name, &file.bytes)
                .map(Answer::Register)
                .map_err(ListError::into_problem),
            Query::Digest => match crate::read_to_show(&file.name, &file.bytes, &plainly) {
                Ok(reading) => Ok(Answer::Digest(reading.into_digest())),
                Err(error) => Err(error.into_problem()),
            },
        }
    }
}

pub fn unpack_answer(packed: &[u8]) -> Result<Answer, Problem> {
    postcard::from_bytes(packed).expect("the game and the reader come from one build")
}

fn results_in(file: &File) -> Option<Answer> {
    let text = text::decoded(&file.bytes);
    Found::is_any_in(&text).then(|| Answer::Results(text.into_owned()))
}

fn open(file: &File, source: ListSource) -> Result<Answer, Problem> {
    let (import, rows) = Import::read(file, ReadOptions::default())?;
    let rival = import.choices.rival.filter(|_| !matches!(source, ListSource::Kept(_)));
    let rival_rows = rival.and_then(|format| rows_in(file, &import.options, format));
    Ok(Answer::Opened(Opening { source, import, rows, rival_rows }))
}

fn rows_in(file: &File, options: &ReadOptions, format: Format) -> Option<Vec<Row>> {
    Import::read(file, options.in_format(format)).ok().map(|(_, rows)| rows)
}

/// Returns each way of splitting the lines that gives a table of its own.
fn previews(file: &File, options: &ReadOptions, own: Format) -> Vec<Preview> {
    let others = Format::NAMED.map(|(format, ..)| format).into_iter();
    let mut previews = Vec::<Preview>::new();
    for format in [own].into_iter().chain(others.filter(|format| !format.is_self_evident())) {
        let Some(mut rows) = rows_in(file, options, format) else { continue };
        let count = rows.len();
        rows.retain(|row| row.aside.is_none());
        rows.truncate(COMPARED_ROWS);
        if !rows.is_empty() && previews.iter().all(|other| other.rows != rows) {
            previews.push(Preview { format, count, rows });
        }
    }
    previews
}
