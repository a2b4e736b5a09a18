//! Makes tasks of a slip, for the pupils who made it.

use super::markbook::{Markbook, Weakness, weaknesses};
use crate::i18n::{Locales, say};
use crate::id::CohortId;
use crate::rules::{Mode, Slip};
use crate::store::{Invitee, Player, Task, TaskOrigin};
use crate::teaching::Diagnosis;
use crate::words::course::{WEEKS, Week};
use crate::words::{ListSettings, homophones, word_in};

const WORDS: usize = 10;
/// The rest come from the course, so that the pattern is learnt and not only the words.
const MOST_OWN: usize = 6;

/// Makes one task for each group, so that no child is given another group's harder words. The
/// tasks have no ids or days yet.
pub fn tasks_for(weakness: &Weakness, book: &Markbook, class: CohortId) -> Vec<Task> {
    let mut left = weakness.pupils.clone();
    let groups = book.roster.groups(class).into_iter().map(|group| group.id);
    let task_of = |cohort: CohortId| {
        let is_own = |pupil: &mut Player| cohort == class || book.roster.is_in(pupil.id, cohort);
        let own = book.of_pupils(left.extract_if(.., is_own).collect());
        let is_same =
            |own: &Weakness| (&own.slip, own.language) == (&weakness.slip, weakness.language);
        let weakness = weaknesses(&own.reports).into_iter().find(is_same)?;
        let stages = own.reports.iter().filter_map(|report| Week::named(&report.list));
        let task = task_for(&weakness, stages.map(|week| week.stage).max());
        Some(Task { cohort: Some(cohort), ..task })
    };
    groups.chain([class]).filter_map(task_of).collect()
}

/// `stage` is the highest of the course that these pupils have worked on.
fn task_for(weakness: &Weakness, stage: Option<usize>) -> Task {
    let Weakness { slip, language, list_settings, entries: missed, pupils, .. } = weakness;
    let further = from_course(weakness, stage);
    let own = missed.iter().take(MOST_OWN.max(WORDS.saturating_sub(further.len()))).cloned();
    let title = say!("reteach-title", slip = slip.to_string());
    Task {
        list: title.clone(),
        title,
        mode: Mode::Learn,
        pupils: pupils.iter().filter(|pupil| !pupil.is_built_in()).map(Invitee::from).collect(),
        entries: own.chain(further).take(WORDS).collect(),
        language: language.map(|language| language.code().to_owned()),
        list_settings: ListSettings {
            rule: slip.rule().unwrap_or_default().into(),
            pattern: slip.pattern().into(),
            ..list_settings.clone()
        },
        origin: TaskOrigin::Teacher,
        unsent: true,
        ..Task::default()
    }
}

/// The weeks that have most of the missed words come first, since the same letters can make
/// other sounds. Then come those that are about these letters, the easiest first.
fn from_course(
    Weakness { slip, language, entries, .. }: &Weakness,
    stage: Option<usize>,
) -> Vec<(String, String)> {
    let diagnosis = Diagnosis::new(*language);
    let is_english = language.is_some_and(|language| language.code() == "en");
    let english = Locales::current().english;
    let is_missed =
        |word: &str| entries.iter().any(|(cell, _)| word_in(cell).eq_ignore_ascii_case(word));
    let fits = |word: &str| match slip {
        Slip::Homophone => homophones::twins_of(word, *language).into_iter().any(is_missed),
        _ => diagnosis.could_be_in(slip, word),
    };
    // With no stage to go by, the missed words' length stands for the pupils' level.
    let longest = entries.iter().map(|(cell, _)| word_in(cell).len()).max().unwrap_or_default();
    let is_in_reach =
        |week: &Week, word: &str| stage.map_or(word.len() <= longest, |stage| week.stage <= stage);
    let rank = |week: &Week| {
        let fitting = Vec::from_iter(
            week.sentences(english)
                .filter(|sentence| fits(&sentence.word) && is_in_reach(week, &sentence.word)),
        );
        let missed = fitting.iter().filter(|sentence| is_missed(&sentence.word)).count();
        (std::cmp::Reverse((missed, fitting.len() > WORDS / 3)), fitting)
    };
    let mut weeks = Vec::from_iter(WEEKS.iter().filter(|_| is_english).map(rank));
    weeks.sort_by_cached_key(|&(rank, _)| rank);
    let sentences = weeks.into_iter().flat_map(|(_, fitting)| fitting);
    sentences
        .filter(|sentence| !is_missed(&sentence.word))
        .take(WORDS)
        .map(|sentence| sentence.cells().into())
        .collect()
}
