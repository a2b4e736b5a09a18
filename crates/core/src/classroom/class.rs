//! The players of this device: adding, renaming, merging, removing and erasing them.

use std::io;

use serde::{Deserialize, Serialize};

use super::census::Census;
use super::erasure;
use crate::id::{ClassId, CohortId, PlayerId};
use crate::store::{
    Admission, Choice, Fate, Member, Membership, Name, Pass, Player, Preference, Purpose, Record,
    Roster, SettingsFile, Store, Support, Transaction, Unfinished,
};
use crate::text;

/// What someone who is added in the menu starts with.
const NEWCOMER: Preference = Preference::Gentle(true);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub id: PlayerId,
    /// It is the first name alone.
    pub name: String,
    #[serde(flatten)]
    pub support: Support,
    /// Only a class that is on a school's server has these.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pass: Option<Pass>,
}

/// A handle. Another game may change the class at any time, so it remembers nothing.
#[derive(Clone)]
pub struct Class {
    pub(super) store: Store,
}

impl Class {
    pub fn new(store: &Store) -> Class {
        Class { store: store.clone() }
    }

    pub fn roster(&self) -> Roster {
        self.store.document().unwrap_or_default()
    }

    /// It is drawn when a link first needs it.
    pub fn id(&self) -> ClassId {
        self.roster().id.unwrap_or_else(|| {
            let mut id = self.store.new_id();
            self.store.remember(|roster: &mut Roster| id = *roster.id.get_or_insert(id));
            id
        })
    }

    pub fn census(&self) -> Census {
        Census::of(self.roster(), &self.store)
    }

    /// It finds removed players too.
    pub fn called(&self, name: &Name) -> Vec<Player> {
        match Player::built_in_called(name.as_str()) {
            Some(player) => vec![player],
            None => self.census().roster.called(name.as_str()),
        }
    }

    /// The player as they are now, after any renaming or merge. One who has gone is Guest.
    pub fn current(&self, player: &Player) -> Player {
        let roster = self.roster();
        match roster.player(player.id) {
            Some(player) if !roster.is_removed(player.id) => player,
            None if !roster.erased.contains(&player.id) => player.clone(),
            _ => Player::default(),
        }
    }

    /// The player that the settings give.
    pub fn remembered(&self) -> Player {
        let Some(setting) = self.store.settings().player else { return Player::default() };
        match (setting.parse::<PlayerId>().ok(), setting.parse()) {
            (Some(id), _) => {
                self.roster().player(id).map(|player| self.current(&player)).unwrap_or_default()
            }
            (None, Ok(name)) => self.enter(&name),
            (None, Err(_)) => Player::default(),
        }
    }

    /// The first player of this name, who is added or brought back if need be.
    pub fn enter(&self, name: &Name) -> Player {
        let roster = self.roster();
        let present =
            roster.called(name.as_str()).into_iter().find(|known| !roster.is_removed(known.id));
        if let Some(player) = Player::built_in_called(name.as_str()).or(present) {
            return player;
        }
        let new = Player::new(self.store.new_id(), name.as_str());
        let entered = self.store.attempt(Purpose::Choice, |transaction| {
            transaction.change(|roster: &mut Roster| {
                *roster = Census::of(roster.clone(), transaction).roster;
                let player = roster.called(name.as_str()).into_iter().next().unwrap_or_else(|| {
                    roster.add(&new);
                    new.clone()
                });
                roster.edit(&player, |member| member.removed = false);
                player
            })
        });
        entered.unwrap_or(new)
    }

    /// A new player, even if another has the name.
    pub fn add(&self, name: &Name) -> Player {
        let player = Player::new(self.store.new_id(), name.as_str());
        self.store.remember(|roster: &mut Roster| add_newcomer(roster, &player));
        self.current(&player)
    }

    /// Makes the pupil on a card known here. Returns `None` for a pupil who was erased.
    pub fn take_card(&self, card: &Card) -> Option<Player> {
        self.store.remember(|roster: &mut Roster| {
            // A child who has been typing this name at home keeps their progress.
            if let [typed] = &roster.called(&card.name)[..]
                && roster.member(card.id).is_none()
                && !roster.erased.contains(&card.id)
                && roster.member(typed.id).is_some_and(Member::is_only_typed)
                && !roster.members().is_hearsay(typed.id)
            {
                roster.edit(typed, |member| member.merged_into = Some(card.id));
            }
            hear_of(card, Admission::Card, roster);
        });
        self.roster().player(card.id)
    }

    /// Makes a class's pupils known on one of its tablets.
    pub(crate) fn take_names(&self, cards: &[Card]) {
        self.store.remember(|roster: &mut Roster| {
            for card in cards {
                hear_of(card, Admission::Tablet, roster);
            }
        });
    }

    pub fn help(&self, player: &Player, support: Support) -> io::Result<()> {
        self.edit(player, |member| {
            let before = member.preferences.support().preferences();
            for (new, old) in support.preferences().into_iter().zip(before) {
                if new != old {
                    member.preferences.set(new);
                }
            }
        })
    }

    /// Accepts a name that was in doubt as that of a new pupil of this class.
    pub fn confirm(&self, player: &Player, class: CohortId) -> io::Result<()> {
        self.edit(player, |member| {
            member.admission = Admission::Register;
            member.memberships = vec![Membership::always(class)];
        })
    }

    /// A child who begins a task is no longer removed, since their work must show.
    pub fn welcome(&self, player: &Player) {
        self.store
            .remember(|roster: &mut Roster| roster.edit(player, |member| member.removed = false));
    }

    pub fn choose(&self, player: &Player, preference: Preference) {
        self.store.attempt(Purpose::Choice, |transaction| {
            transaction.change(|roster: &mut Roster| roster.choose(player, preference))
        });
    }

    /// The score is its own stamp, so of two devices' the higher wins.
    pub fn keep_best_catch(&self, player: &Player, score: u32) {
        self.store.remember(|roster: &mut Roster| {
            if score > roster.preferences_of(player).best_catch() {
                roster.choose(player, Preference::BestCatch(score));
                roster.members_mut().amend(|member| {
                    if member.thing.id == player.id {
                        member.raise("best_catch", score);
                    }
                });
            }
        });
    }

    pub fn rename(&self, player: &Player, name: &Name) -> io::Result<()> {
        self.edit(player, |member| {
            let old = std::mem::replace(&mut member.name, name.to_string());
            if old != name.as_str() && !member.was_called(&old) {
                member.former_names.push(old);
            }
        })
    }

    /// Each pair is one child, who goes on under the second's name.
    pub fn merge(&self, pairs: &[(Player, Player)]) -> io::Result<()> {
        self.change(|roster| {
            for (from, into) in pairs {
                roster.note(from);
                roster.note(into);
                let [from, into] = [from, into].map(|player| roster.owner(player.id));
                if from != into {
                    roster.members_mut().edit(from, |member| member.merged_into = Some(into));
                }
            }
        })
    }

    /// Undoes a merge.
    pub fn separate(&self, merged: &Member) -> io::Result<()> {
        self.change(|roster| {
            // Two devices may have merged the pair both ways.
            for id in roster.merges_of(merged.id) {
                roster
                    .members_mut()
                    .edit(id, |member| member.merged_into.take_if(|into| *into == merged.id));
            }
            roster.edit(&Player::new(merged.id, &merged.name), |member| {
                member.merged_into = None;
                member.removed = false;
            });
        })
    }

    /// The results stay in the history.
    pub fn remove(&self, player: &Player) -> io::Result<()> {
        self.store.transact(Purpose::Players, |transaction| {
            self.edit(player, |member| member.removed = true)?;
            forget_as_chosen(transaction, player)
        })
    }

    pub fn bring_back(&self, player: &Player) -> io::Result<()> {
        if self.roster().is_removed(player.id) {
            self.edit(player, |member| member.removed = false)
        } else {
            Ok(())
        }
    }

    /// Erases the name, the choices, the marks and every round.
    pub fn erase(&self, player: &Player) -> io::Result<()> {
        self.store.transact(Purpose::Players, |transaction| {
            transaction.change_books(|books| {
                books.class.note(player);
                books.class.erased.insert(player.id);
                erasure::purge(transaction, books).map(drop)
            })
        })
    }

    /// A new player, with all that Guest has played and chosen so far.
    ///
    /// Guest is the same on every device and plays on, so this is no merge: the rounds change hands.
    pub fn add_from_guest(&self, name: &Name) -> io::Result<Player> {
        let guest = Player::default();
        let player = Player::new(self.store.new_id(), name.as_str());
        self.store.transact(Purpose::Players, |transaction| {
            transaction.change(|roster: &mut Roster| {
                let preferences = roster.preferences_of(&guest);
                roster.add(&player);
                roster.edit(&player, |member| member.preferences = preferences);
                roster.choose(&guest, Preference::Place(Default::default()));
                roster.choose(&guest, Preference::Outfit(None));
            })?;
            transaction.change(|work: &mut Unfinished| work.hand_over(guest.id, player.id))?;
            let hand_over = |record: &mut Record| {
                record.id = Some(record.id());
                record.player_id = Some(player.id);
                record.player = player.to_string();
            };
            transaction.rewrite_history(|line| match line.ids() {
                Some((_, owner)) if owner == guest.id => {
                    Record::rewrite(line.0, hand_over).map_or(Fate::Keep, Fate::Replace)
                }
                _ => Fate::Keep,
            })
        })?;
        Ok(self.current(&player))
    }

    fn edit(&self, player: &Player, change: impl FnOnce(&mut Member)) -> io::Result<()> {
        self.change(|roster| roster.edit(player, change))
    }

    pub(super) fn change(&self, change: impl FnOnce(&mut Roster)) -> io::Result<()> {
        self.store.transact(Purpose::Players, |transaction| transaction.change(change))
    }
}

/// A teacher's own record of the pupil stays as it is.
fn hear_of(card: &Card, admission: Admission, roster: &mut Roster) {
    let known = roster.member(card.id).cloned();
    if roster.erased.contains(&card.id)
        || (known.is_some() && !roster.members().is_hearsay(card.id))
    {
        return;
    }
    let mut member = Member {
        id: card.id,
        name: text::clean(&card.name),
        admission,
        ..known.unwrap_or_default()
    };
    for preference in card.support.preferences() {
        member.preferences.set(preference);
    }
    roster.members_mut().hear(member);
}

pub(super) fn add_newcomer(roster: &mut Roster, player: &Player) {
    roster.add(player);
    roster.choose(player, NEWCOMER);
}

fn forget_as_chosen(transaction: &Transaction, player: &Player) -> io::Result<()> {
    let (roster, Some(setting)) = (Class::new(transaction).roster(), transaction.settings().player)
    else {
        return Ok(());
    };
    let is_chosen = match setting.parse::<PlayerId>().ok() {
        Some(id) => roster.owner(id) == player.id,
        None => roster.called(&setting).contains(player),
    };
    if is_chosen {
        transaction.change(|file: &mut SettingsFile| file.choose(&Choice::Player(None)))?;
    }
    Ok(())
}
