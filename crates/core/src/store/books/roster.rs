//! class.json: the players, which of them are one child, and what each has chosen. The classes
//! and their terms are in it too.

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::cohorts::{Cohort, Membership};
use super::ledger::Ledger;
use super::stamped::{STAMPED, Thing};
use super::terms::Term;
use crate::id::{ClassId, PlayerId};
use crate::store::choices::preferences::{Preference, Preferences};
use crate::store::player::Player;
use crate::store::saving::document::Document;
use crate::text;

/// A register with more rows than this is not a class.
pub const MOST_PUPILS: usize = 200;

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Roster {
    pub(crate) version: u32,
    /// It tells a shared tablet which of its tasks are one class's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<ClassId>,
    /// Their order numbers those who share a name.
    players: Ledger<Member>,
    #[serde(skip_serializing_if = "Ledger::is_empty")]
    pub cohorts: Ledger<Cohort>,
    #[serde(skip_serializing_if = "Ledger::is_empty")]
    pub terms: Ledger<Term>,
    /// The ids stay for ever, so that no old link or export brings these players back.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub erased: BTreeSet<PlayerId>,
    /// A newer version's fields are kept for it.
    #[serde(flatten)]
    unknown: Map<String, Value>,
    /// The names are worked out once between changes.
    #[serde(skip)]
    named: OnceCell<HashMap<PlayerId, Player>>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: PlayerId,
    pub name: String,
    /// It is the end of the name, where a register has said which part that is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub surname: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former_names: Vec<String>,
    /// The rounds keep this id and count for that one, so a merge can be undone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub merged_into: Option<PlayerId>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub removed: bool,
    /// Whether the player is from before there were ids, when one name meant one player.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub known_by_name: bool,
    /// Whether a pupil of the same name has been erased, whose results may still come.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub had_namesake: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub memberships: Vec<Membership>,
    #[serde(default, skip_serializing_if = "Admission::is_usual")]
    pub admission: Admission,
    #[serde(flatten)]
    pub preferences: Preferences,
}

/// How a player came to be in the class.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Admission {
    /// Someone gave the name on this device.
    #[default]
    Register,
    /// The name came with results, while there was no register.
    Results,
    /// The name came with results, and the teacher has still to say who it is.
    Unconfirmed,
    /// The pupil's card was opened on this device.
    Card,
    /// The name came to this device as one of a class's tablets.
    Tablet,
}

impl Admission {
    fn is_usual(&self) -> bool {
        *self == Admission::Register
    }
}

impl Document for Roster {
    const STEM: &str = "class";
    const VERSION: u32 = STAMPED;
}

impl Thing for Member {
    type Id = PlayerId;

    fn id(&self) -> PlayerId {
        self.id
    }

    fn part_of(field: &str) -> Option<&str> {
        Some(if matches!(field, "former_names" | "surname") { "name" } else { field })
    }

    /// A tablet knows only the start of a name, and has no register.
    fn seniority(&self, part: &str) -> (i64, usize) {
        match part {
            "name" => (0, self.name.len()),
            "admission" => (self.admission.is_usual().into(), 0),
            _ => (0, 0),
        }
    }
}

impl Default for Roster {
    fn default() -> Roster {
        Roster {
            version: STAMPED,
            id: None,
            players: Ledger::default(),
            cohorts: Ledger::default(),
            terms: Ledger::default(),
            erased: BTreeSet::new(),
            unknown: Map::new(),
            named: OnceCell::new(),
        }
    }
}

impl Member {
    pub fn new(id: PlayerId, name: &str) -> Member {
        Member { id, name: text::clean(name), ..Member::default() }
    }

    /// Whether the name was given on this device, and is in no class's register.
    pub fn is_only_typed(&self) -> bool {
        self.memberships.is_empty() && self.admission == Admission::Register
    }

    /// Returns the first name and the surname, which may be empty.
    pub fn name_parts(&self) -> (&str, &str) {
        let stated = self.surname.as_deref().and_then(|surname| {
            Some((self.name.strip_suffix(surname)?.strip_suffix(' ')?, surname))
        });
        stated.or(self.name.split_once(' ')).unwrap_or((&self.name, ""))
    }

    pub fn is_called(&self, name: &str) -> bool {
        text::folded(&self.name) == text::folded(name)
    }

    pub fn was_called(&self, name: &str) -> bool {
        self.former_names.iter().any(|former| text::folded(former) == text::folded(name))
    }
}

impl Roster {
    pub fn members(&self) -> &Ledger<Member> {
        &self.players
    }

    pub fn members_mut(&mut self) -> &mut Ledger<Member> {
        self.named.take();
        &mut self.players
    }

    pub fn member(&self, id: PlayerId) -> Option<&Member> {
        self.players.get(id)
    }

    /// Adds a player of whom there is only a round or a link, unless they are here or erased.
    pub fn note(&mut self, player: &Player) {
        if self.member(player.id).is_none() && !self.erased.contains(&player.id) {
            self.members_mut().hear(Member::new(player.id, &player.to_string()));
        }
    }

    /// Adds a player who is named on this device.
    pub fn add(&mut self, player: &Player) {
        self.members_mut().put(Member::new(player.id, &player.to_string()));
    }

    pub fn edit(&mut self, player: &Player, change: impl FnOnce(&mut Member)) {
        self.note(player);
        self.members_mut().edit(player.id, change);
    }

    /// Whoever either copy has erased is still among the members, until they are purged.
    pub fn merge(&mut self, other: &Roster) {
        self.members_mut().merge(other.players.entries());
        self.cohorts.merge(other.cohorts.entries());
        self.terms.merge(other.terms.entries());
        self.erased.extend(&other.erased);
        self.id = self.id.into_iter().chain(other.id).min();
    }

    /// This id, the one that it was merged into, and so on.
    pub fn merges_of(&self, id: PlayerId) -> Vec<PlayerId> {
        let merged_into = |id| self.member(self.member(id)?.merged_into?).map(|member| member.id);
        let mut ids = vec![id];
        while let Some(next) = merged_into(ids[ids.len() - 1]) {
            // Two devices can merge two players into each other. Then the lowest id stands for both.
            if let Some(start) = ids.iter().position(|&earlier| earlier == next) {
                let lowest = ids[start..].iter().copied().fold(next, PlayerId::min);
                ids.push(lowest);
                break;
            }
            ids.push(next);
        }
        ids
    }

    /// Whose this id's rounds are, after every merge.
    pub fn owner(&self, id: PlayerId) -> PlayerId {
        self.merges_of(id).pop().unwrap_or(id)
    }

    /// The owner of the first of these ids that is here.
    pub fn owner_of_any(&self, ids: &[PlayerId]) -> Option<PlayerId> {
        ids.iter().find(|&&id| self.member(id).is_some()).map(|&id| self.owner(id))
    }

    /// The player's own id, and all that were merged into it.
    pub fn ids_of(&self, player: PlayerId) -> Vec<PlayerId> {
        let merged = self.players.iter().filter(|member| member.merged_into.is_some());
        let others = merged.map(|member| member.id).filter(|&id| id != player);
        [player].into_iter().chain(others.filter(|&id| self.owner(id) == player)).collect()
    }

    /// Everyone but the built-in players, each once and under a name that no other has.
    pub fn pupils(&self) -> Vec<Player> {
        let built_in = Player::built_in().map(|player| player.id);
        let is_pupil =
            |member: &&Member| !built_in.contains(&member.id) && self.owner(member.id) == member.id;
        let mut members = Vec::from_iter(self.players.iter().filter(is_pupil));
        members.sort_by_cached_key(|member| {
            (member.removed, member.admission == Admission::Unconfirmed)
        });
        let mut counts = HashMap::<String, usize>::new();
        let named = |member: &Member| {
            let count = counts.entry(text::folded(&member.name)).or_default();
            *count += 1;
            match *count {
                1 => Player::new(member.id, &member.name),
                count => Player::new(member.id, &format!("{} ({count})", member.name)),
            }
        };
        members.into_iter().map(named).collect()
    }

    /// The pupils who are neither removed nor in doubt, by name.
    pub fn present(&self) -> Vec<Player> {
        let mut pupils = self.pupils();
        pupils.retain(|pupil| !self.is_removed(pupil.id) && !self.is_unconfirmed(pupil.id));
        Player::sort(&mut pupils);
        pupils
    }

    pub fn unconfirmed(&self) -> Vec<Player> {
        let mut pupils = self.pupils();
        pupils.retain(|pupil| !self.is_removed(pupil.id) && self.is_unconfirmed(pupil.id));
        pupils
    }

    pub fn is_unconfirmed(&self, player: PlayerId) -> bool {
        self.member(player).is_some_and(|member| member.admission == Admission::Unconfirmed)
    }

    pub fn has_register(&self) -> bool {
        let mut members = self.present().into_iter().filter_map(|pupil| self.member(pupil.id));
        members.any(|member| member.admission == Admission::Register)
    }

    /// The owner of an id, under the name that they have now.
    pub fn player(&self, id: PlayerId) -> Option<Player> {
        let named = self.named.get_or_init(|| {
            let players = Player::built_in().into_iter().chain(self.pupils());
            players.map(|player| (player.id, player)).collect()
        });
        named.get(&self.owner(id)).cloned()
    }

    /// The pupils who have this name, with or without their number.
    pub fn called(&self, name: &str) -> Vec<Player> {
        let mut pupils = self.pupils();
        pupils.retain(|pupil| {
            text::folded(&pupil.to_string()) == text::folded(name)
                || self.member(pupil.id).is_some_and(|member| member.is_called(name))
        });
        pupils
    }

    /// Returns the name without any number that tells it from another's.
    pub fn own_name(&self, player: &Player) -> String {
        self.member(player.id).map_or_else(|| player.to_string(), |member| member.name.clone())
    }

    pub fn is_removed(&self, player: PlayerId) -> bool {
        self.member(player).is_some_and(|member| member.removed)
    }

    pub fn choose(&mut self, player: &Player, preference: Preference) {
        self.edit(player, |member| member.preferences.set(preference));
    }

    pub fn preferences_of(&self, player: &Player) -> Preferences {
        self.member(player.id).map(|member| member.preferences.clone()).unwrap_or_default()
    }
}
