//! Makes the links that hand a task's results in, and takes such links in.

use std::io;

use jiff::Timestamp;

use super::code;
use super::error::LinkError;
use super::finding::Found;
use super::packing::pack_bytes;
use super::site::Site;
use crate::classroom::{self, HandIn, Receipt, Results};
use crate::i18n::say;
use crate::store::{Choice, Purpose, Store, Task};
use crate::text;

/// A link of this many characters is a QR code of 89 squares a side, which a webcam reads from a tablet.
pub const EASILY_SCANNED: usize = 700;
/// However long a test's words are, a link has this much room for the answers.
const LEAST_ROOM: usize = 300;
const LONGEST_LABEL: usize = 12;

/// Returns as few links as hold everything. Each can be read alone.
pub fn results_links(
    all: &[Results],
    site: &Site,
    longest: usize,
) -> Result<Vec<String>, LinkError> {
    let links = all.iter().map(|results| links_for_task(results, site, longest));
    Ok(links.collect::<Result<Vec<_>, _>>()?.concat())
}

/// A pupil is split only if too much for one link.
fn links_for_task(
    results: &Results,
    site: &Site,
    longest: usize,
) -> Result<Vec<String>, LinkError> {
    let Some(task) = &results.task else { return Ok(Vec::new()) };
    let longest = longest.max(link(task, &[], site)?.len() + LEAST_ROOM);
    let fits = |pupils: &[HandIn]| link(task, pupils, site).is_ok_and(|link| link.len() <= longest);
    let mut parts: Vec<Vec<HandIn>> = Vec::new();
    let mut waiting = Vec::from_iter(results.pupils.iter().rev().cloned());
    while let Some(mut pupil) = waiting.pop() {
        let joined = parts.last().map(|last| [&last[..], std::slice::from_ref(&pupil)].concat());
        if let Some(joined) = joined.filter(|joined| fits(joined)) {
            parts.pop();
            parts.push(joined);
        } else if pupil.rounds.len() == 1 || fits(std::slice::from_ref(&pupil)) {
            parts.push(vec![pupil]);
        } else {
            let later = pupil.rounds.split_off(pupil.rounds.len() / 2);
            waiting.extend([HandIn { rounds: later, ..pupil.clone() }, pupil]);
        }
    }
    parts.iter().map(|pupils| link(task, pupils, site)).collect()
}

fn link(task: &Task, pupils: &[HandIn], site: &Site) -> Result<String, LinkError> {
    let name = pupils.first().map_or("", |pupil| &pupil.name);
    let label: String = text::decomposed(name)
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .take(LONGEST_LABEL)
        .collect();
    Ok(format!("{site}#results=2.{label}.{}", pack_bytes(code::write(task, pupils))?))
}

/// Takes in those that can be read, and names the others.
pub fn take_in(links: Vec<Found>, store: &Store, now: Timestamp) -> io::Result<Receipt> {
    let mut read = Vec::new();
    let mut faults = Vec::new();
    for (number, Found { label, content }) in (1_usize..).zip(links) {
        match content {
            Ok(results) => read.push(results),
            Err(error) => {
                let name = if label.is_empty() { say!("no-name") } else { label };
                faults.push(say!(
                    "intake-fault",
                    number = number,
                    name = name,
                    reason = error.to_string()
                ));
            }
        }
    }
    store.transact(Purpose::Import, |_| {
        let receipt = classroom::take_in(store, read, now)?;
        if receipt.has_marks {
            store.choose(Choice::BackupDue(true));
        }
        Ok(Receipt { faults, ..receipt })
    })
}
