//! players.json: the players who were added, renamed or removed in the menu, and their choices.

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::document::Document;
use super::finery::Finery;
use super::player::Player;
use super::record::Record;
use super::settings::{Choice, Difficulty, Prompt};

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Roster {
    version: u32,
    players: Vec<Member>,
    pub renamed: Renamings,
    /// A newer version's fields, kept for it.
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Serialize, Deserialize)]
struct Member {
    name: Player,
    /// A player who has played since then is back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    removed: Option<Timestamp>,
    /// As written, so that those of a newer version are kept.
    #[serde(flatten)]
    choices: Map<String, Value>,
}

/// Oldest first. The history is never rewritten, so these say whose its rounds are now.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Renamings(Vec<Renaming>);

#[derive(PartialEq, Serialize, Deserialize)]
struct Renaming {
    from: Player,
    to: Player,
    /// Later rounds under the old name are someone else's.
    time: Timestamp,
}

impl Document for Roster {
    const STEM: &str = "players";
}

impl Default for Roster {
    fn default() -> Roster {
        Roster {
            version: 1,
            players: Vec::new(),
            renamed: Renamings::default(),
            unknown: Map::new(),
        }
    }
}

impl Roster {
    /// Removed players too.
    pub fn names(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().map(|member| &member.name)
    }

    pub fn removed_at(&self, player: &Player) -> Option<Timestamp> {
        self.players.iter().find(|member| member.name == *player)?.removed
    }

    pub fn add(&mut self, player: &Player) {
        self.member(player).removed = None;
    }

    pub fn remove(&mut self, player: &Player, time: Timestamp) {
        self.member(player).removed = Some(time);
    }

    pub fn rename(&mut self, from: &Player, to: &Player, time: Timestamp) {
        self.players.retain(|member| member.name == *from || member.name != *to);
        self.member(from).name = to.clone();
        self.renamed.0.push(Renaming { from: from.clone(), to: to.clone(), time });
    }

    pub(super) fn is_empty(&self) -> bool {
        self.players.is_empty() && self.renamed.0.is_empty()
    }

    /// A player who is in both keeps the choices made here. Returns how many are new.
    pub(super) fn merge(&mut self, Roster { players, renamed, .. }: Roster) -> usize {
        let before = self.players.len();
        let news =
            Vec::from_iter(renamed.0.into_iter().filter(|each| !self.renamed.0.contains(each)));
        for Renaming { from, to, .. } in &news {
            if self.names().any(|name| name == from) && self.names().all(|name| name != to) {
                self.member(from).name = to.clone();
            }
        }
        for mut other in players {
            // Someone who has been renamed here is not to come back under the old name.
            let later = self.renamed.0.iter().rfind(|own| own.from == other.name);
            let is_renamed = self.names().all(|name| *name != other.name);
            if let Some(Renaming { to, .. }) = later.filter(|_| is_renamed) {
                other.name = to.clone();
            }
            if self.names().all(|name| *name != other.name) {
                self.players.push(other);
                continue;
            }
            let own = &mut self.member(&other.name).choices;
            for (field, value) in other.choices {
                own.entry(field).or_insert(value);
            }
        }
        self.renamed.0.extend(news);
        self.renamed.0.sort_by_key(|renaming| renaming.time);
        self.players.len() - before
    }

    pub fn choose(&mut self, player: &Player, choice: &Choice) {
        self.member(player).choices.extend(choice.as_field::<Map<String, Value>>());
    }

    /// `None` until anyone has one here. Before that, the only difficulty is in settings.json.
    pub fn difficulty_of(&self, player: &Player) -> Option<Difficulty> {
        self.players.iter().any(|member| member.choices.contains_key("gentle")).then(|| {
            Difficulty {
                gentle: self.choice(player, "gentle"),
                bananas: self.choice(player, "bananas"),
            }
        })
    }

    pub fn finery_of(&self, player: &Player) -> Finery {
        Finery { place: self.choice(player, "place"), outfit: self.choice(player, "outfit") }
    }

    pub fn prompt_of(&self, player: &Player) -> Prompt {
        self.choice(player, "prompt")
    }

    /// The default stands in for one that is missing or not understood.
    fn choice<T: DeserializeOwned + Default>(&self, player: &Player, field: &str) -> T {
        let member = self.players.iter().find(|member| member.name == *player);
        member
            .and_then(|member| T::deserialize(member.choices.get(field)?).ok())
            .unwrap_or_default()
    }

    fn member(&mut self, player: &Player) -> &mut Member {
        let known = self.names().position(|name| name == player);
        let place = known.unwrap_or_else(|| {
            self.players.push(Member { name: player.clone(), removed: None, choices: Map::new() });
            self.players.len() - 1
        });
        &mut self.players[place]
    }
}

impl Renamings {
    pub fn owner_of(&self, record: &Record) -> Player {
        let since = self.0.iter().filter(|renaming| record.time <= renaming.time);
        since.fold(Player::recorded(&record.player), |player, renaming| {
            if renaming.from == player { renaming.to.clone() } else { player }
        })
    }
}
