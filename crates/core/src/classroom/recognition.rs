//! Finds the pupils of an export who are here already under another id.
//!
//! Only a pupil from before there were ids can be. Any other with a name that is here is asked about.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::arrivals;
use super::names::NameIndex;
use super::round_import::Comparison;
use crate::id::PlayerId;
use crate::store::{Member, Roster};

#[derive(Default)]
pub struct Matches {
    /// The pupils here who were given rounds on the strength of a name alone.
    pub by_name: Vec<PlayerId>,
    /// Each pair is a newcomer, and the one pupil here who has the same name.
    pub namesakes: Vec<(PlayerId, PlayerId)>,
}

/// `roster` is `before` merged with `arriving`. A match is a merge like any other, and travels as one.
pub fn match_pupils(
    roster: &mut Roster,
    before: &Roster,
    arriving: &Roster,
    rounds: &Comparison,
) -> Matches {
    let names = NameIndex::new(before);
    let owners_in = |from: &Roster, other: &Roster| {
        let shared = from.members().iter().filter(|member| other.member(member.id).is_some());
        HashSet::<PlayerId>::from_iter(shared.map(|member| from.owner(member.id)))
    };
    let (known_here, known_there) = (owners_in(arriving, before), owners_in(before, arriving));
    let mut played = HashMap::<PlayerId, Vec<PlayerId>>::new();
    for (&id, others) in &rounds.players {
        played.entry(arriving.owner(id)).or_default().extend(others);
    }

    let mut matches = Matches::default();
    for pupil in arriving.pupils() {
        let Some(member) = arriving.member(pupil.id) else { continue };
        if known_here.contains(&pupil.id) || roster.erased.contains(&pupil.id) {
            continue;
        }
        let named = names.called(&member.name).iter().filter_map(|&id| before.member(id));
        // A namesake whom the export knows as someone else is another child.
        let is_namesake = |own: &&Member| {
            own.is_called(&member.name)
                && before.owner(own.id) == own.id
                && !known_there.contains(&own.id)
        };
        let namesakes = BTreeSet::from_iter(named.clone().filter(is_namesake).map(|own| own.id));
        let namesake = namesakes.first().copied().filter(|_| namesakes.len() == 1);
        let played = played.get(&pupil.id);
        let mut same = arrivals::owner_of(before, played.into_iter().flatten().copied());
        if member.known_by_name && same.is_none() {
            let renamed =
                named.clone().find(|own| played.is_none() && own.was_called(&member.name));
            same = namesake.or(renamed.map(|own| before.owner(own.id)));
            matches.by_name.extend(namesake.filter(|_| played.is_some()));
        }
        if same.is_some() {
            roster.members_mut().edit(pupil.id, |new| new.merged_into = same);
        } else {
            matches.namesakes.extend(namesake.map(|own| (pupil.id, own)));
        }
    }
    matches
}
