//! The pages on which a column, a sheet, an encoding, a language or a letter is picked.

use banana_core::i18n::{Locales, say};
use banana_core::rules::{Capitals, Language};
use banana_core::store::Row;
use banana_core::text;
use banana_core::words::{Borrowing, ListSettings, ReadOptions, Topic};
use banana_reader::{Import, Preview};

use super::action::{Action, Addition, Question};
use super::readings::Readings;
use super::table::{Cell, Table};
use super::term;
use crate::app::parts::card::{CHOICE, Card};
use crate::app::ui::Ui;
use crate::view::{CellSize, Colour, Control, Look, Sheet, TARGET, View};

const LETTERS: &str = "áàâäãåæçčéèêëěğíìîïıłñóòôöõøœřßšşúùûüýž¿¡";
const DESCRIBED: CellSize = CellSize { least_width: 280.0, least_height: 56.0, most_height: 68.0 };
const LETTER: CellSize = CellSize { least_width: TARGET, least_height: TARGET, most_height: 56.0 };

pub struct Picker {
    pub question: Question,
    title: String,
    offers: Vec<Offer>,
    readings: Option<Readings>,
    sheet: Sheet,
}

pub struct Offer {
    pub label: String,
    caption: Option<String>,
    is_chosen: bool,
    pub action: Action,
}

impl Offer {
    pub fn new(label: impl Into<String>, is_chosen: bool, action: Action) -> Offer {
        Offer { label: label.into(), caption: None, is_chosen, action }
    }

    pub fn look(&self, colour: Colour) -> Look {
        match &self.caption {
            Some(caption) => Look::Described(colour, None, caption.clone()),
            None => Look::Button(colour),
        }
    }

    fn captioned(self, caption: String) -> Offer {
        Offer { caption: Some(caption), ..self }
    }
}

fn asking(label: String, topic: Topic) -> Offer {
    Offer::new(label, false, Action::Offer(Question::About(topic)))
}

pub fn making_lists(table: &Table) -> Option<Offer> {
    let count = term::lists(table).len();
    (count > 0).then(|| Offer::new(say!("make-lists", count = count), false, Action::SaveParts))
}

/// The choices that have buttons of their own, where there is room. The columns are picked by their headings.
pub fn settings(table: &Table) -> Vec<Offer> {
    let mut offers = Vec::new();
    if let Some(import) = &table.about.import {
        let part = import.choices.part.clone().unwrap_or_else(|| say!("part-all"));
        let sheet = import.choices.sheet.clone().unwrap_or_default();
        let topics = [
            (say!("topic-sheet", name = sheet), Topic::Sheet),
            (say!("topic-part", name = part), Topic::Part),
            (say!("topic-encoding"), Topic::Encoding),
        ];
        let offered = topics.into_iter().filter(|&(_, topic)| import.offers(topic));
        offers.extend(offered.map(|(label, topic)| asking(label, topic)));
    }
    offers.push(match table.about.language {
        Some(stated) => asking(stated.to_string(), Topic::Language),
        None => Offer {
            caption: table
                .spoken_language
                .map(|guess| say!("language-guessed", name = guess.to_string())),
            ..asking(say!("topic-language"), Topic::Language)
        },
    });
    offers
}

/// These have buttons only while the reading is in doubt.
pub fn rereadings(table: &Table) -> Vec<Offer> {
    let Some(import) = &table.about.import else { return Vec::new() };
    let format = import.offers(Topic::Format).then(|| asking(say!("topic-format"), Topic::Format));
    let slash = import.choices.slashed.as_ref().map(|entry| {
        Offer::new(entry, false, Action::Read(import.with_next_slash())).captioned(say!(
            "slash-meaning",
            state = import.options.slash.unwrap_or_default().name()
        ))
    });
    format.into_iter().chain(slash).collect()
}

fn all_choices(table: &Table) -> Vec<Offer> {
    let own = &table.about.list_settings;
    let switch = |label, other, caption| {
        Offer::new(label, false, Action::SetListSettings(other)).captioned(caption)
    };
    let (state, borrowing) = match own.borrowing {
        Borrowing::On => ("on", Borrowing::Off),
        Borrowing::Off => ("off", Borrowing::On),
    };
    let borrow = switch(
        say!("borrowing", state = state),
        ListSettings { borrowing, ..own.clone() },
        say!("borrowing-caption"),
    );
    let (state, capitals) = match own.capitals_in(table.spoken_language) {
        Capitals::Count => ("on", Some(Capitals::Free)),
        Capitals::Free => ("off", Some(Capitals::Count)),
    };
    let count = switch(
        say!("capitals-count", state = state),
        ListSettings { capitals, ..own.clone() },
        say!("capitals-caption"),
    );
    let spelling = Offer::new(say!("other-spelling"), false, Action::Extend(Addition::Spelling))
        .captioned(say!("other-spelling-caption"));
    let saying = Offer::new(say!("say-as"), false, Action::Extend(Addition::Pronunciation))
        .captioned(say!("say-as-caption"));
    let caption =
        if own.rule.is_empty() { say!("list-rule-caption") } else { own.rule.to_string() };
    let rule = Offer::new(say!("list-rule"), false, Action::Open(Cell::Rule)).captioned(caption);
    let extras =
        [rule, Offer::new(say!("swap"), false, Action::Swap), borrow, count, spelling, saying];
    making_lists(table)
        .into_iter()
        .chain(settings(table))
        .chain(rereadings(table))
        .chain(extras)
        .collect()
}

impl Picker {
    pub fn new(question: Question, table: &Table) -> Picker {
        let about = &table.about;
        let (title, offers) = match (question, &about.import) {
            (Question::Letter, _) => (say!("pick-letter"), letters(about.language)),
            (Question::About(Topic::WordColumn), Some(import)) => {
                (say!("pick-words"), word_columns(import))
            }
            (Question::About(Topic::HintColumn), Some(import)) => {
                (say!("pick-hints"), hint_columns(import))
            }
            (Question::About(Topic::Sheet), Some(import)) => (say!("pick-part"), sheets(import)),
            (Question::About(Topic::Part), Some(import)) => (say!("pick-part"), parts(import)),
            (Question::About(Topic::Encoding), Some(import)) => {
                (say!("pick-sample"), encodings(import))
            }
            // The reader gives what these offer.
            (Question::Reading | Question::About(Topic::Format), _) => {
                (say!("pick-sample"), Vec::new())
            }
            (Question::About(_), _) => (say!("pick-language"), languages(about.language)),
            (Question::Topic, _) => (say!("editor-options"), all_choices(table)),
        };
        Picker { question, title, offers, readings: None, sheet: Sheet::default() }
    }

    /// Returns `None` unless two readings are both likely.
    pub fn of_two_readings(table: &Table, rival_rows: Vec<Row>) -> Option<Picker> {
        let readings = Some(Readings::of(table, rival_rows)?);
        Some(Picker { readings, ..Picker::new(Question::Reading, table) })
    }

    pub fn of_formats(table: &Table, previews: &[Preview]) -> Option<Picker> {
        let import = table.about.import.as_ref()?;
        let offer = |&Preview { format, count, ref rows }: &Preview| {
            let action = Action::Read(import.options.in_format(format));
            Offer::new(beginning(rows), format == import.format, action).captioned(say!(
                "format",
                format = format.name(),
                count = count
            ))
        };
        let offers = previews.iter().map(offer).collect();
        Some(Picker { offers, ..Picker::new(Question::About(Topic::Format), table) })
    }

    pub fn turned_to(self, sheet: Sheet) -> Picker {
        Picker { sheet, ..self }
    }

    pub fn view(&self, ui: &Ui) -> View<Action> {
        let mut card = Card::new(ui);
        if let Some(readings) = &self.readings {
            readings.add_to(&mut card);
        }
        let size = match self.question {
            Question::Letter => LETTER,
            Question::About(Topic::Language) => CHOICE,
            _ => DESCRIBED,
        };
        for (area, offer) in card.arrange(&self.offers, size, self.sheet, Action::Turn) {
            let look = offer.look(if offer.is_chosen { Colour::GREEN } else { Colour::YELLOW });
            card.push(
                Control::new(area, &offer.label, look, offer.action.clone())
                    .remarking(offer.is_chosen.then(|| say!("chosen"))),
            );
        }
        card.titled(&self.title)
    }
}

/// The language's own come first, and the capitals last.
fn letters(language: Option<Language>) -> Vec<Offer> {
    let mut small: Vec<char> = Vec::new();
    for letter in language.into_iter().flat_map(Language::letters).chain(LETTERS.chars()) {
        small.extend((!small.contains(&letter)).then_some(letter));
    }
    let capital = |&letter: &char| {
        if letter == 'ı' {
            Some('İ')
        } else {
            letter.to_uppercase().next().filter(|&capital| capital != letter && !capital.is_ascii())
        }
    };
    let all = small.iter().copied().chain(small.iter().filter_map(capital));
    all.map(|letter| Offer::new(letter, false, Action::Insert(letter))).collect()
}

/// The interface's own comes first, as the likeliest.
fn languages(chosen: Option<Language>) -> Vec<Offer> {
    let offer = |language: Option<Language>| {
        let label = language.map_or_else(|| say!("language-none"), |language| language.to_string());
        Offer::new(label, language == chosen, Action::SetLanguage(language))
    };
    let own = Language::named(Locales::spoken().code());
    let others = Language::all().map(Some).filter(|&language| language != own);
    [own, None].into_iter().chain(others).map(offer).collect()
}

/// Picking the other side's column makes the two change places.
fn word_columns(import: &Import) -> Vec<Offer> {
    let word = import.choices.word;
    let hint = import.choices.hint;
    columns(import, Some(word), |new| {
        import.with_columns(new, if hint == Some(new) { Some(word) } else { hint })
    })
}

fn hint_columns(import: &Import) -> Vec<Offer> {
    let word = import.choices.word;
    let hint = import.choices.hint;
    let other = (0..import.choices.columns.len())
        .find(|&at| at != word && !import.choices.columns[at].cells.is_empty());
    let mut offers = columns(import, hint, |new| {
        import.with_columns(
            if new == word { hint.or(other).unwrap_or(word) } else { word },
            Some(new),
        )
    });
    offers.push(Offer::new(
        say!("no-hints"),
        hint.is_none(),
        Action::Read(import.with_columns(word, None)),
    ));
    offers
}

fn columns(
    import: &Import,
    chosen: Option<usize>,
    options: impl Fn(usize) -> ReadOptions,
) -> Vec<Offer> {
    let filled =
        import.choices.columns.iter().enumerate().filter(|(_, column)| !column.cells.is_empty());
    let offers = filled.map(|(index, column)| {
        let heading = if column.heading.is_empty() {
            say!("column", number = index + 1)
        } else {
            column.heading.clone()
        };
        Offer::new(heading, chosen == Some(index), Action::Read(options(index)))
            .captioned(column.cells.join(", "))
    });
    offers.collect()
}

fn parts(import: &Import) -> Vec<Offer> {
    let offer = |part: Option<&String>| {
        let options = import.with_part(part);
        Offer::new(
            part.cloned().unwrap_or_else(|| say!("part-all")),
            part == import.choices.part.as_ref(),
            Action::Read(options),
        )
    };
    [None].into_iter().chain(import.choices.parts.iter().map(Some)).map(offer).collect()
}

fn sheets(import: &Import) -> Vec<Offer> {
    let offer = |sheet: &String| {
        let is_chosen = import.choices.sheet.as_ref() == Some(sheet);
        Offer::new(sheet, is_chosen, Action::Read(import.with_sheet(sheet)))
    };
    import.choices.sheets.iter().map(offer).collect()
}

fn encodings(import: &Import) -> Vec<Offer> {
    let offers = import.choices.encodings.iter().enumerate().map(|(index, (encoding, sample))| {
        let options = ReadOptions { encoding: Some(encoding), ..import.options.clone() };
        Offer::new(sample, index == 0, Action::Read(options)).captioned(encoding.name().to_owned())
    });
    offers.collect()
}

fn beginning(rows: &[Row]) -> String {
    let shown = |row: &Row| match (text::excerpt(&row.word, 40), text::excerpt(&row.hint, 40)) {
        (word, hint) if hint.is_empty() => word,
        (word, hint) => format!("{word} ({hint})"),
    };
    rows.iter().take(3).map(shown).collect::<Vec<_>>().join(" · ")
}
