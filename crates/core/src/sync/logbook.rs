//! server/logbook.json: what this device has read of each box, and so what it has yet to send.
//!
//! Nothing counts as sent until it has been read back. So a lost reply, a closed tab and a restored
//! server all come to the same thing, and the file may be deleted at any time.

use std::collections::{BTreeMap, BTreeSet};

use banana_protocol::{Holder, Place};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::history::{Entry, History};
use super::message::fingerprint_of;
use crate::id::{ConnectionId, PlayerId, RoundId, TaskId};
use crate::store::{Connection, Document, Role, Roster};

/// One request takes no more of a player's rounds than this.
const MOST_ROUNDS: usize = 1000;

#[derive(Serialize, Deserialize)]
pub struct Logbook {
    version: u32,
    pub contacts: BTreeMap<ConnectionId, Contact>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Contact {
    /// The trouble was met with these, and says nothing of any that have been given since.
    pub credentials: u64,
    pub trouble: Option<Trouble>,
    /// Whether the server has ever let this device in.
    pub was_admitted: bool,
    /// It is the store's pulse when there was last nothing to send.
    pub settled: Option<u64>,
    /// It counts the messages that could not be opened, or that their senders had no right to.
    pub refused: usize,
    pub boxes: BTreeMap<Slot, BoxLog>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trouble {
    Offline,
    /// Something else answers at that address.
    NoServer,
    WrongCode,
    /// The server has lost the class, which a teacher's desk is to connect again.
    Unknown,
    ShutOut,
    Full,
    Newer,
}

/// One of a class's boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Slot {
    Staff,
    Tablets,
    #[serde(untagged)]
    Pupil(PlayerId),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct BoxLog {
    pub read: Place,
    pub count: u32,
    pub holding: Holding,
    /// The staff are sending everything afresh, and will then trim the box up to here.
    pub renewing: Option<Place>,
    pub board: Board,
}

/// What a box is known to hold.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Holding {
    /// The box needs none of a player's rounds up to this one, which is given with its number.
    marks: BTreeMap<PlayerId, (usize, RoundId)>,
    /// These are beyond the marks.
    pub rounds: BTreeSet<RoundId>,
    pub fingerprints: BTreeSet<u64>,
    /// It is the fingerprint of the notice that counts.
    pub notice: Option<u64>,
    /// Whom and what its messages tell of.
    pub pupils: BTreeSet<PlayerId>,
    pub tests: BTreeSet<TaskId>,
}

/// What the latest notice said. It outlasts the server's copy, so a wiped server takes no homework away.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Board {
    pub edition: i64,
    pub class: String,
    pub pupils: Vec<PlayerId>,
    pub tasks: Vec<Assignment>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Assignment {
    pub task: TaskId,
    pub from: Date,
    pub due: Date,
}

impl Document for Logbook {
    /// Two tabs' changes to a file in a folder are never merged, which would mix two readings of a box.
    const STEM: &str = "server/logbook";
}

impl Default for Logbook {
    fn default() -> Logbook {
        Logbook { version: 1, contacts: BTreeMap::new() }
    }
}

pub fn credentials_of(connection: &Connection) -> u64 {
    let staff = connection.staff().map(|staff| (&staff.keyring.joining_code, staff.is_leaving));
    fingerprint_of(&(&connection.site, connection.pass.token, staff))
}

pub fn holder_of(connection: &Connection) -> Holder {
    match connection.role {
        Role::Staff(_) => Holder::Staff,
        Role::Tablet => Holder::Tablets,
        Role::Card(_) => Holder::Card,
    }
}

impl Contact {
    /// Returns the boxes that the connection uses, in the order in which they must be read.
    pub fn slots(&self, connection: &Connection, roster: &Roster) -> Vec<Slot> {
        let (shared, pupils) = match &connection.role {
            Role::Staff(staff) if staff.keyring.tablets.is_none() => {
                (&[Slot::Staff][..], Vec::new())
            }
            Role::Staff(staff) => {
                (&[Slot::Staff, Slot::Tablets][..], staff.keyring.cards.keys().copied().collect())
            }
            Role::Tablet => {
                let names = self.boxes.get(&Slot::Tablets).map(|log| log.board.pupils.clone());
                (&[Slot::Tablets][..], names.unwrap_or_default())
            }
            Role::Card(pupil) => return vec![Slot::Pupil(*pupil)],
        };
        let pupils = pupils.into_iter().filter(|pupil| !roster.erased.contains(pupil));
        shared.iter().copied().chain(pupils.map(Slot::Pupil)).collect()
    }
}

impl BoxLog {
    /// The server no longer has what was read, so whatever it now lacks is to be sent again.
    pub fn restart(&mut self) {
        *self = BoxLog { board: std::mem::take(&mut self.board), ..BoxLog::default() };
    }
}

impl Holding {
    /// Moves the marks on, and returns the next rounds that belong in the box and are not there.
    pub fn lacking(
        &mut self,
        players: &[PlayerId],
        history: &History,
        belongs: impl Fn(Entry) -> bool,
    ) -> Vec<RoundId> {
        let (marks, held) = (std::mem::take(&mut self.marks), std::mem::take(&mut self.rounds));
        let is_lacking = |entry: &&Entry| belongs(**entry) && !held.contains(&entry.id);
        let mut lacking = Vec::new();
        for &player in players {
            let all = history.of(player);
            // A history that has been rewritten may have other rounds before the mark.
            let is_in_place = |&&(count, last): &&(usize, RoundId)| {
                all.get(..count).and_then(<[_]>::last).is_some_and(|entry| entry.id == last)
            };
            let start = marks.get(&player).filter(is_in_place).map_or(0, |&(count, _)| count);
            let (done, rest) = all.split_at(
                start + all[start..].iter().take_while(|entry| !is_lacking(entry)).count(),
            );
            self.marks.extend(done.last().map(|last| (player, (done.len(), last.id))));
            self.rounds.extend(rest.iter().map(|entry| entry.id).filter(|id| held.contains(id)));
            lacking.extend(rest.iter().filter(is_lacking).take(MOST_ROUNDS).map(|entry| entry.id));
        }
        lacking
    }
}
