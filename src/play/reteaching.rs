//! Makes a task of a slip, for the pupils who made it.

use banana_core::classroom::markbook::Weakness;
use banana_core::i18n::{Locales, say};
use banana_core::rules::groups::{Letters, Sounds};
use banana_core::rules::{Mode, Slip};
use banana_core::store::{Invitee, Store, Task, TaskOrigin, Venue};
use banana_core::words::course::{WEEKS, Week};
use banana_core::words::{ListSettings, homophones, word_in};
use jiff::civil::Date;

const WORDS: usize = 10;
/// The rest come from the course, so that the pattern is learnt and not only the words.
const MOST_OWN: usize = 6;

/// It is done where the last task was.
pub fn task_for(weakness: &Weakness, store: &Store, today: Date) -> Task {
    let Weakness { slip, language, list_settings, entries: missed, pupils } = weakness;
    let further = from_course(weakness);
    let own = missed.iter().take(MOST_OWN.max(WORDS.saturating_sub(further.len()))).cloned();
    let title = say!("reteach-title", slip = slip.to_string());
    let named = pupils.iter().filter(|pupil| !pupil.is_built_in());
    let pupils = Vec::from_iter(named.map(Invitee::from));
    let last = store.settings().task.filter(|_| !pupils.is_empty());
    Task {
        id: store.new_id(),
        list: title.clone(),
        title,
        date: today,
        mode: Mode::Learn,
        venue: last.map_or(Venue::Home, |choices| choices.venue),
        pupils,
        entries: own.chain(further).take(WORDS).collect(),
        language: language.map(|language| language.code().to_owned()),
        list_settings: ListSettings {
            rule: slip.rule().unwrap_or_default().into(),
            pattern: slip.pattern().into(),
            ..list_settings.clone()
        },
        origin: TaskOrigin::Teacher,
        ..Task::default()
    }
}

/// The weeks that have most of the missed words come first, since the same letters can make
/// other sounds. Then come those that are about these letters, the easiest first.
fn from_course(Weakness { slip, language, entries, .. }: &Weakness) -> Vec<(String, String)> {
    let sounds = Sounds::of(*language);
    let english = Locales::current().english;
    let is_missed =
        |word: &str| entries.iter().any(|(cell, _)| word_in(cell).eq_ignore_ascii_case(word));
    let fits = |word: &str| match slip {
        Slip::Homophone => homophones::twins_of(word, *language).into_iter().any(is_missed),
        _ => slip.could_be_in(&Letters::of(word), &sounds),
    };
    let rank = |week: &Week| {
        let fitting =
            Vec::from_iter(week.sentences(english).filter(|sentence| fits(&sentence.word)));
        let missed = fitting.iter().filter(|sentence| is_missed(&sentence.word)).count();
        (std::cmp::Reverse((missed, fitting.len() > WORDS / 3)), fitting)
    };
    let mut weeks = Vec::from_iter(WEEKS.iter().filter(|_| sounds.is_english).map(rank));
    weeks.sort_by_cached_key(|&(rank, _)| rank);
    let sentences = weeks.into_iter().flat_map(|(_, fitting)| fitting);
    sentences
        .filter(|sentence| !is_missed(&sentence.word))
        .take(WORDS)
        .map(|sentence| sentence.cells().into())
        .collect()
}
