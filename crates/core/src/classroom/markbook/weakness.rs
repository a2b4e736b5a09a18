//! What to teach again: the slips that pupils share, across words and weeks.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::report::Report;
use crate::i18n::say;
use crate::rules::{Language, Slip};
use crate::store::Player;
use crate::teaching::{Diagnosis, Hearing};
use crate::words::{ListSettings, OR};

const WORDS_NAMED: usize = 3;

#[derive(Clone, Debug)]
pub struct Weakness {
    pub slip: Slip,
    pub language: Option<Language>,
    pub list_settings: ListSettings,
    /// Each word is as a list has it, with its hint. The one that most pupils got wrong is first.
    pub entries: Vec<(String, String)>,
    /// They are sorted by name.
    pub pupils: Vec<Player>,
    /// There is one for each try with the slip, where the word's sounds are known.
    hearings: Vec<Hearing>,
}

/// It counts how often a slip was made in each word, and in which report.
#[derive(Default)]
struct Sightings<'a> {
    words: BTreeMap<String, (usize, &'a Report, usize)>,
    pupils: Vec<&'a Player>,
    hearings: Vec<Hearing>,
}

/// The commonest is first, by pupils and then by words. Tries that are too far off come last.
pub fn weaknesses<'a>(reports: impl IntoIterator<Item = &'a Report>) -> Vec<Weakness> {
    let mut found = BTreeMap::<(Slip, Option<&str>), Sightings>::new();
    for report in reports.into_iter().filter(|report| report.skill.is_written()) {
        let diagnosis = Diagnosis::new(report.language);
        for (place, (word, _)) in report.words.iter().enumerate() {
            let key = word.to_lowercase();
            // A class makes the same few mistakes, so each is looked at once.
            let mut known = HashMap::<&str, (Vec<Slip>, Option<Hearing>)>::new();
            for row in &report.rows {
                for typed in row.answers[place].wrote() {
                    let nearest = || {
                        report
                            .answers
                            .get(&key)
                            .map_or(word.as_str(), |answer| answer.nearest(typed))
                    };
                    let (slips, hearing) = known.entry(typed).or_insert_with(|| {
                        (diagnosis.slips(typed, nearest()), diagnosis.hearing(typed, nearest()))
                    });
                    for slip in slips.iter() {
                        let own = found
                            .entry((slip.clone(), report.language.map(Language::code)))
                            .or_default();
                        own.words.entry(key.clone()).or_insert((0, report, place)).0 += 1;
                        own.hearings.extend(*hearing);
                        if !own.pupils.contains(&&row.pupil) {
                            own.pupils.push(&row.pupil);
                        }
                    }
                }
            }
        }
    }
    let mut all =
        Vec::from_iter(found.into_iter().filter_map(|((slip, _), own)| own.into_weakness(slip)));
    all.sort_by_cached_key(|each| {
        (each.slip == Slip::TooFar, Reverse((each.pupils.len(), each.entries.len())))
    });
    all
}

impl Sightings<'_> {
    fn into_weakness(self, slip: Slip) -> Option<Weakness> {
        let mut words = Vec::from_iter(self.words.into_values());
        words.sort_by_cached_key(|&(count, ..)| Reverse(count));
        let mut pupils = Vec::from_iter(self.pupils.into_iter().cloned());
        Player::sort(&mut pupils);
        let &(_, first, _) = words.first()?;
        let entry = |&(_, report, place): &(usize, &Report, usize)| {
            (report.cell_of_word(place), report.words[place].1.clone())
        };
        let entries = words.iter().map(entry).collect();
        Some(Weakness {
            slip,
            language: first.language,
            list_settings: first.list_settings.clone(),
            entries,
            pupils,
            hearings: self.hearings,
        })
    }
}

impl Weakness {
    /// Returns a line such as `u for ou: couple, double, trouble`.
    pub fn examples(&self) -> String {
        let words =
            self.entries.iter().take(WORDS_NAMED).filter_map(|(cell, _)| cell.split(OR).next());
        say!("weakness", slip = self.slip.to_string(), words = Vec::from_iter(words).join(", "))
    }

    /// Returns the examples, and how many pupils made the slip.
    pub fn line(&self) -> String {
        say!("weakness-of", examples = self.examples(), count = self.pupils.len())
    }

    /// Says whether the tries sound right, and so whether to teach choosing or listening.
    pub fn advice(&self) -> Option<String> {
        let count = Some(self.hearings.len()).filter(|&count| count > 0)?;
        let right = self.hearings.iter().filter(|&&own| own == Hearing::SoundsRight).count();
        Some(match right {
            0 => say!("teach-listening"),
            _ if right == count => say!("teach-choosing"),
            _ => say!("teach-both", right = right, count = count),
        })
    }

    pub fn names(&self) -> String {
        Vec::from_iter(self.pupils.iter().map(Player::title)).join(", ")
    }

    pub fn line_with_names(&self) -> String {
        format!("{} ({})", self.line(), self.names())
    }
}
