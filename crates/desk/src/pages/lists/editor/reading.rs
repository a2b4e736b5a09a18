//! Reads a file into a draft, and offers the other ways in which it could be read.

use banana_core::i18n::say;
use banana_core::store::{Aside, Draft, Row};
use banana_core::text;
use banana_core::words::{File, Format, ListError, ReadOptions, Slash, Topic};
use banana_reader::Import;
use maud::{Markup, html};

use super::draft;
use crate::html::{Form, numbered, options};
use crate::visit::{Outcome, Refusal, Visit};

const LONGEST_TITLE: usize = 40;
const ROWS_SAMPLED: usize = 2;

#[derive(Clone)]
pub struct Source {
    draft: u64,
    file: File,
    pub import: Import,
    /// The draft's name begins with this, unless she has typed another.
    stem: String,
}

impl Source {
    pub fn read(id: u64, file: File, options: ReadOptions) -> Outcome<(Source, Draft)> {
        let (import, rows) =
            Import::read(&file, options).map_err(|problem| ListError::new(&file.name, problem))?;
        let language = import.language.map(|language| language.code().to_owned());
        let draft = Draft {
            id,
            language,
            list_settings: import.list_settings.clone(),
            rows,
            ..Draft::default()
        };
        Ok((Source { draft: id, file, import, stem: String::new() }, draft))
    }

    fn name(&self) -> String {
        let choices = &self.import.choices;
        let parts = [&self.stem].into_iter().chain(&choices.sheet).chain(&choices.part);
        Vec::from_iter(parts.map(String::as_str)).join(" ")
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
    let (mut source, draft) = Source::read(visit.store.new_id(), file, ReadOptions::default())?;
    // A child is shown the name, so no word that is to be guessed can go in it.
    let is_title =
        |row: &&Row| row.aside == Some(Aside::Heading) && row.word.len() <= LONGEST_TITLE;
    let heading =
        draft.rows.first().filter(is_title).filter(|_| !source.import.offers(Topic::Part));
    let stem = stem.or(heading.map(|row| row.word.trim_end_matches(':')));
    source.stem = stem.map_or_else(|| draft::usual_name(visit), str::to_owned);
    let name = source.name();
    remember(visit, source);
    draft::begin(visit, Draft { name, ..draft })
}

/// Each change undoes those below it, since another sheet or format has columns of its own.
pub fn read_again(visit: &Visit, draft: Draft) -> Outcome<Draft> {
    let old = source_of(visit, &draft).ok_or_else(Refusal::gone)?;
    let (import, choices) = (&old.import, &old.import.choices);
    let named = |field: &str, names: &[String]| names.get(visit.parsed::<usize>(field)?).cloned();
    let (sheet, part) = (named("sheet", &choices.sheets), named("part", &choices.parts));
    let format =
        Format::named(visit.text("format")).filter(|format| format.name() != import.format.name());
    let columns = visit.parsed("words").map(|word| (word, visit.parsed("hints")));
    let mut options = match (sheet, format, columns) {
        (Some(sheet), ..) if Some(&sheet) != choices.sheet.as_ref() => import.with_sheet(&sheet),
        (_, Some(format), _) => import.options.in_format(format),
        _ if part != choices.part => import.with_part(part.as_ref()),
        (.., Some((word, hint))) => import.with_columns(word, hint),
        _ => import.options.clone(),
    };
    options.slash = visit.one_of("slash", &Slash::ALL).or(options.slash);
    options.encoding =
        encoding_rs::Encoding::for_label(visit.text("encoding").as_bytes()).or(options.encoding);
    let (source, read) = Source::read(draft.id, old.file.clone(), options)?;
    let source = Source { stem: old.stem.clone(), ..source };
    let has_own_name =
        draft.replaces.is_some() || draft.name != draft::free_name(visit, &old.name());
    let name =
        if has_own_name { draft.name.clone() } else { draft::free_name(visit, &source.name()) };
    remember(visit, source);
    Ok(Draft { name, rows: read.rows, language: draft.language.or(read.language), ..draft })
}

pub fn pickers(form: &Form, Source { file, import, .. }: &Source) -> Markup {
    let choices = &import.choices;
    let place_of = |all: &[String], own: &Option<String>| {
        all.iter().position(|name| Some(name) == own.as_ref())
    };
    let picker = |name: &str,
                  label: String,
                  none: Option<String>,
                  all: Vec<String>,
                  chosen: Option<usize>| {
        let all = none.map(|label| (String::new(), label)).into_iter().chain(numbered(all));
        form.select(
            name,
            &label,
            options(all, &chosen.map(|place| place.to_string()).unwrap_or_default()),
        )
    };
    let columns = || {
        let named = choices.columns.iter().enumerate().map(|(place, column)| {
            let heading = Some(column.heading.clone()).filter(|own| !own.is_empty());
            let heading = heading.unwrap_or_else(|| say!("column", number = place + 1));
            format!("{heading}: {}", text::excerpt(&column.cells.join(", "), LONGEST_TITLE))
        });
        named.collect()
    };
    let sample = |row: &Row| {
        if row.hint.is_empty() { row.word.clone() } else { format!("{} ({})", row.word, row.hint) }
    };
    let formats = || {
        import.formats(file).into_iter().map(|(format, rows)| {
            let rows = Vec::from_iter(
                rows.iter()
                    .take(ROWS_SAMPLED)
                    .map(|row| text::excerpt(&sample(row), LONGEST_TITLE)),
            );
            (format.name().to_owned(), rows.join(" · "))
        })
    };
    let encodings = choices
        .encodings
        .iter()
        .map(|(encoding, sample)| (encoding.name().to_owned(), sample.clone()));
    let has_question =
        import.doubts.iter().any(|doubt| doubt.topic().is_some()) || choices.rival.is_some();
    html! {
        @if !import.is_saved {
            details.card open[has_question] {
                summary { (say!("read-another-way")) }
                div.fields {
                    @if import.offers(Topic::Sheet) {
                        (picker("sheet", say!("sheet-field"), None, choices.sheets.clone(), place_of(&choices.sheets, &choices.sheet)))
                    }
                    @if import.offers(Topic::Part) {
                        (picker("part", say!("pick-part"), Some(say!("part-all")), choices.parts.clone(), place_of(&choices.parts, &choices.part)))
                    }
                    @if import.offers(Topic::Format) { (form.select("format", &say!("pick-sample"), options(formats(), import.format.name()))) }
                    @if import.offers(Topic::WordColumn) {
                        (picker("words", say!("pick-words"), None, columns(), Some(choices.word)))
                        (picker("hints", say!("pick-hints"), Some(say!("no-hints")), columns(), choices.hint))
                    }
                    @if import.offers(Topic::Encoding) { (form.select("encoding", &say!("topic-encoding"), options(encodings, ""))) }
                    @if let Some(entry) = &choices.slashed {
                        (form.one_of("slash", entry, &Slash::ALL, &import.options.slash.unwrap_or_default(), |slash| say!("slash-meaning", state = slash.name())))
                    }
                    button name="press" value="read" { (say!("read-afresh")) }
                }
                p.quiet { (say!("read-afresh-advice")) }
            }
        }
    }
}
