//! A list's reports as a file for a spreadsheet.

use super::table::{Report, Success};
use crate::language::say;
use crate::store::Player;
use crate::text::sheet::{self, BYTE_ORDER_MARK};

/// A row for each word in each skill, and a column for each pupil.
pub fn to_csv(reports: &[Report]) -> String {
    let mut pupils: Vec<&Player> = reports.iter().flat_map(|report| &report.pupils).collect();
    pupils.sort_by_cached_key(|pupil| pupil.id());
    pupils.dedup();
    let heads = [say!("column-list"), say!("column-skill"), say!("heading-words")];
    let counts = Success::ALL.map(|success| success.to_string());
    let names = pupils.iter().map(|pupil| pupil.title());
    let heads = heads.into_iter().chain(counts).chain([say!("misspellings")]).chain(names);
    let mut file = BYTE_ORDER_MARK.to_owned() + &sheet::row(heads);
    for report in reports {
        let places = Vec::from_iter(
            pupils.iter().map(|&pupil| report.pupils.iter().position(|own| own == pupil)),
        );
        for row in &report.words {
            let about = [report.title.clone(), report.skill.to_string(), row.word.clone()];
            let counts = Success::ALL.map(|success| row.count(success).to_string());
            let results = places
                .iter()
                .map(|at| at.map(|at| row.results[at]).unwrap_or_default().to_string());
            file +=
                &sheet::row(about.into_iter().chain(counts).chain([row.written()]).chain(results));
        }
    }
    file
}
