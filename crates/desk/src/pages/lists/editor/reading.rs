//! Reads a file into a draft, and again after each correction.

use std::collections::HashMap;

use banana_core::store::{Aside, Draft, Row};
use banana_core::words::{Choices, Doubt, File, ListError, ReadOptions, Slash};
use banana_reader::{Correction, Layout, Pen};

use super::draft;
use crate::visit::{Outcome, Refusal, Visit};

const LONGEST_TITLE: usize = 40;

#[derive(Clone)]
pub struct Source {
    draft: u64,
    file: File,
    pub layout: Layout,
    pub doubts: Vec<Doubt>,
    pub choices: Choices,
}

impl Source {
    pub fn read(id: u64, file: File) -> Outcome<(Source, Draft)> {
        Source::corrected(id, file, ReadOptions::default(), &[])
    }

    fn corrected(
        id: u64,
        file: File,
        options: ReadOptions,
        corrections: &[Correction],
    ) -> Outcome<(Source, Draft)> {
        let refusal = |problem| ListError::new(&file.name, problem);
        let layout = Layout::read(&file, options, corrections).map_err(refusal)?;
        let (reading, rows) = layout.readings().map_err(refusal)?;
        let language = reading.language.map(|language| language.code().to_owned());
        let draft =
            Draft { id, language, list_settings: reading.list_settings, rows, ..Draft::default() };
        Ok((
            Source {
                draft: id,
                file,
                layout,
                doubts: reading.report.doubts,
                choices: reading.choices,
            },
            draft,
        ))
    }
}

pub fn remember(visit: &Visit, source: Source) {
    visit.memory().source = Some(source);
}

pub fn source_of(visit: &Visit, draft: &Draft) -> Option<Source> {
    visit.memory().source.clone().filter(|source| source.draft == draft.id)
}

/// A pasted text has no `stem`, and is named by its heading.
pub fn begin_reading(visit: &Visit, file: File, stem: Option<&str>) -> Outcome {
    let (source, draft) = Source::read(visit.store.new_id(), file)?;
    // A child is shown the name, so no word that is to be guessed can go in it.
    let is_title =
        |row: &&Row| row.aside == Some(Aside::Heading) && row.word.len() <= LONGEST_TITLE;
    let heading = draft.rows.first().filter(is_title).filter(|_| source.choices.parts.len() < 2);
    let stem = stem.or(heading.map(|row| row.word.trim_end_matches(':')));
    let name = stem.map_or_else(|| draft::usual_name(visit), str::to_owned);
    remember(visit, source);
    draft::begin(visit, Draft { name, ..draft })
}

/// Whether the form was sent by a press on the file, or on an answer about it.
pub fn is_corrected(visit: &Visit) -> bool {
    ["cell", "undo", "slash", "encoding"].into_iter().any(|name| visit.has(name))
}

pub fn read_again(visit: &Visit, draft: Draft) -> Outcome<Draft> {
    let Source { file, layout, .. } = source_of(visit, &draft).ok_or_else(Refusal::gone)?;
    let (before, rows_before) =
        layout.readings().map_err(|problem| ListError::new(&file.name, problem))?;
    let Layout { mut options, mut corrections, .. } = layout;
    let encoding = encoding_rs::Encoding::for_label(visit.text("encoding").as_bytes());
    options.slash = visit.one_of("slash", &Slash::ALL).or(options.slash);
    options.encoding = encoding.or(options.encoding);
    if visit.has("undo") {
        corrections.pop();
    }
    corrections.extend(pointed(visit));
    let (source, read) = Source::corrected(draft.id, file, options, &corrections)?;
    remember(visit, source);
    let mut list_settings = draft.list_settings.clone();
    if list_settings.rule == before.list_settings.rule {
        list_settings.rule = read.list_settings.rule;
    }
    Ok(Draft { rows: with_changes(read.rows, &rows_before, &draft.rows), list_settings, ..draft })
}

fn pointed(visit: &Visit) -> Option<Correction> {
    let mut places = visit.text("cell").split(' ').map(|place| place.parse().ok());
    let [sheet, row, column] = [places.next()??, places.next()??, places.next()??];
    Some(Correction { sheet, row, column, pen: visit.one_of("pen", &Pen::ALL)? })
}

/// What she has `typed` over the rows as they were `before` is done to the `new` ones too.
fn with_changes(new: Vec<Row>, before: &[Row], typed: &[Row]) -> Vec<Row> {
    let key = |row: &Row| (row.part.clone(), row.was.clone().unwrap_or_else(|| row.word.clone()));
    let before = HashMap::<_, _>::from_iter(before.iter().map(|row| (key(row), row)));
    let kept = HashMap::<_, _>::from_iter(typed.iter().map(|row| (key(row), row)));
    let is_new = |row: &&Row| !before.contains_key(&key(row));
    // A correction may move a word to another part.
    let by_word = HashMap::<_, _>::from_iter(before.keys().map(|key| (key.1.clone(), key)));
    let changed = |row: Row| {
        let own = key(&row);
        let Some(own) =
            before.get_key_value(&own).map(|(own, _)| own).or(by_word.get(&own.1).copied())
        else {
            return Some(row);
        };
        let (old, now) = (before[own], *kept.get(own)?);
        Some(Row {
            word: now.word.clone(),
            was: now.was.clone(),
            hint: if now.hint == old.hint { row.hint } else { now.hint.clone() },
            aside: if now.aside == old.aside { row.aside } else { now.aside },
            part: row.part,
        })
    };
    new.into_iter().filter_map(changed).chain(typed.iter().filter(is_new).cloned()).collect()
}
