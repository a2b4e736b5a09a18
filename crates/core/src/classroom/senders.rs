//! Works out which pupil some results are from.

use std::collections::{BTreeSet, HashMap};

use super::arrivals::{self, Whereabouts};
use super::hand_in::HandIn;
use super::names::NameIndex;
use crate::id::{PlayerId, RoundId};
use crate::store::{Admission, Member, Player, Record, Roster};
use crate::text;

pub struct Senders {
    names: NameIndex,
    has_register: bool,
}

impl Senders {
    pub fn new(roster: &Roster) -> Senders {
        Senders { names: NameIndex::new(roster), has_register: roster.has_register() }
    }

    /// The id that the rounds are to have. `None` for a pupil who was erased.
    ///
    /// A new id that is matched by name is merged into that pupil. So the match can be undone, and
    /// holds after any renaming.
    pub fn identify(
        &mut self,
        hand_in: &HandIn,
        roster: &mut Roster,
        here: &HashMap<RoundId, Whereabouts>,
    ) -> Option<PlayerId> {
        let HandIn { name, rounds, .. } = hand_in;
        if Player::built_in_called(name).is_some_and(|player| player.is_guest()) {
            return Some(Player::default().id);
        }
        let first_round = rounds.first().map(Record::id).unwrap_or_default().to_string();
        let signed = || PlayerId::derived(&[text::folded(name).as_bytes(), first_round.as_bytes()]);
        let id =
            Some(hand_in.id.unwrap_or_else(signed)).filter(|id| !roster.erased.contains(id))?;
        if roster.member(id).is_some() {
            return Some(id);
        }
        let earlier = rounds.iter().filter_map(|round| Some(here.get(&round.id())?.player));
        let known = arrivals::owner_of(roster, earlier);
        let matches = known.map_or_else(|| self.candidates(hand_in, roster), |owner| vec![owner]);
        let is_sure = |&only: &PlayerId| {
            matches.len() == 1
                && (known.is_some() || roster.member(only).is_some_and(|own| !own.had_namesake))
        };
        let merged_into = matches.first().copied().filter(is_sure);
        // A released link has no id, so each would otherwise leave one more name on the pupil's page.
        if hand_in.id.is_none() && merged_into.is_some() {
            return merged_into;
        }
        let is_in_doubt = self.has_register || (merged_into.is_none() && !matches.is_empty());
        let member = Member {
            merged_into,
            known_by_name: hand_in.id.is_none(),
            admission: if is_in_doubt { Admission::Unconfirmed } else { Admission::Results },
            ..Member::new(id, name)
        };
        roster.members_mut().hear(member.clone());
        self.names.add(&member, roster);
        Some(id)
    }

    /// The pupils whom a name may mean. A name of today counts before one that a pupil has had, and
    /// a pupil in the class before one who was removed.
    fn candidates(
        &self,
        HandIn { name, namesakes, .. }: &HandIn,
        roster: &Roster,
    ) -> Vec<PlayerId> {
        let members = self.names.called(name).iter().filter_map(|&id| roster.member(id));
        let called = members.clone().filter(|member| {
            roster.owner(member.id) == member.id
                && (member.is_called(name) || !member.was_called(name))
        });
        let called = BTreeSet::from_iter(called.map(|member| member.id));
        let mut formerly = BTreeSet::from_iter(members.map(|member| roster.owner(member.id)));
        // That one "Sam" was Sam Reed does not show that the next is not Sam Ross.
        if formerly.iter().any(|&id| !roster.is_unconfirmed(id)) {
            formerly.extend(self.names.beginning(name).iter().map(|pupil| pupil.id));
        }
        let is_another = |id: PlayerId| namesakes.iter().any(|&other| roster.owner(other) == id);
        let ranks = [(false, &called), (false, &formerly), (true, &called), (true, &formerly)];
        let mut fitting = ranks.into_iter().map(|(is_removed, ids)| {
            let fits = |&id: &PlayerId| {
                roster.is_removed(id) == is_removed && !is_another(id) && !roster.is_unconfirmed(id)
            };
            Vec::from_iter(ids.iter().copied().filter(fits))
        });
        fitting.find(|ids| !ids.is_empty()).unwrap_or_default()
    }
}
