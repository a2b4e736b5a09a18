//! What a screen can know of the school: who is here, what they have to do, and whether it has arrived.

use std::io;

use jiff::civil::Date;

use super::logbook::{Assignment, Board, Contact, Logbook, Slot, Trouble, credentials_of};
use crate::classroom::{Class, Tasks};
use crate::id::{ConnectionId, PlayerId};
use crate::link::Site;
use crate::store::{Cohort, Connection, Connections, Pass, Player, Purpose, Role, Store, Task};

/// It is as the store was when it was made.
pub struct School {
    store: Store,
    connections: Vec<Connection>,
    logbook: Logbook,
}

/// The pupils of one class's tablet, or those whose cards a home has scanned.
pub struct Room {
    /// A home has none.
    pub class: Option<String>,
    pub pupils: Vec<Player>,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// Whether the server has ever let this device in.
    pub was_admitted: bool,
    /// Whether the server has been seen to hold all that this device has for it.
    pub has_arrived: bool,
    /// It is from the last call.
    pub trouble: Option<Trouble>,
    pub refused: usize,
}

/// Connects this device as a tablet or by a card.
pub fn take_pass(pass: Pass, role: Role, site: &Site, store: &Store) {
    store.remember(|file: &mut Connections| {
        file.add(Connection { id: store.new_id(), site: site.folder(), pass, role });
    });
}

impl School {
    pub fn of(store: &Store) -> School {
        let connections = store.connections();
        let logbook =
            if connections.is_empty() { Ok(Logbook::default()) } else { store.document() };
        School { store: store.clone(), connections, logbook: logbook.unwrap_or_default() }
    }

    /// Returns the connections as a tablet or by a card, the latest first.
    pub fn for_pupils(&self) -> impl Iterator<Item = &Connection> {
        self.connections.iter().rev().filter(|connection| connection.staff().is_none())
    }

    /// The record stays, and so does everything on the server.
    pub fn disconnect(&self, id: ConnectionId) -> io::Result<()> {
        self.store.transact(Purpose::Players, |transaction| {
            transaction.change(|logbook: &mut Logbook| logbook.contacts.remove(&id))?;
            transaction.change(|file: &mut Connections| file.forget(id))
        })
    }

    pub fn status(&self, connection: &Connection) -> Status {
        let Some(contact) = self.contact(connection) else { return Status::default() };
        Status {
            was_admitted: contact.was_admitted,
            has_arrived: contact.settled == Some(self.store.pulse()),
            trouble: self.trouble(connection),
            refused: contact.refused,
        }
    }

    /// Returns `None` for a child whose work goes to no server.
    pub fn status_of(&self, pupil: PlayerId) -> Option<Status> {
        self.worst(self.for_pupils().filter(|own| self.pupils(own).contains(&pupil)))
    }

    pub fn status_of_tablet(&self) -> Option<Status> {
        self.worst(self.tablets())
    }

    pub fn class_name(&self, tablet: &Connection) -> String {
        let name = self.board(tablet, Slot::Tablets).map(|board| board.class.clone());
        Cohort { name: name.unwrap_or_default(), ..Cohort::default() }.title()
    }

    /// The latest tablet's code comes first, and all the cards make one room after those.
    pub fn rooms(&self) -> Vec<Room> {
        let roster = Class::new(&self.store).roster();
        let room = |class, connections: &[&Connection]| {
            let open =
                connections.iter().filter(|own| own.role != Role::Tablet || !self.is_shut_out(own));
            let pupils = open.flat_map(|own| self.pupils(own)).filter(|&id| !roster.is_removed(id));
            // A number after the name would only tell it from a namesake in another class.
            let mut pupils = Vec::from_iter(
                pupils.filter_map(|id| Some(Player::new(id, &roster.member(id)?.name))),
            );
            Player::sort(&mut pupils);
            pupils.dedup();
            Some(Room { class, pupils, status: self.worst(connections.iter().copied())? })
        };
        let cards = Vec::from_iter(self.for_pupils().filter(|own| own.role != Role::Tablet));
        let home = room(None, &cards).filter(|home| !home.pupils.is_empty());
        self.tablets()
            .filter_map(|own| room(Some(self.class_name(own)), &[own]))
            .chain(home)
            .collect()
    }

    /// Returns the practice that is open today, or else the latest that has been.
    pub fn homework(&self, pupil: PlayerId, today: Date) -> Vec<Task> {
        let open = self.for_pupils().filter(|own| !self.is_shut_out(own));
        let boards = open.filter_map(|own| self.board(own, Slot::Pupil(pupil)));
        let mut begun =
            Vec::from_iter(boards.flat_map(|board| &board.tasks).filter(|own| own.from <= today));
        let last_day = begun.iter().map(|own| own.due).max().min(Some(today));
        begun.retain(|own| Some(own.due) >= last_day);
        begun.sort_by_key(|own| (own.due, own.task));
        begun.dedup_by_key(|own| own.task);
        self.tasks(begun.into_iter()).filter(|task| !task.mode.is_test()).collect()
    }

    pub fn open_tests(&self) -> Vec<Task> {
        let open = self.tablets().filter(|own| !self.is_shut_out(own));
        self.tasks(
            open.filter_map(|own| self.board(own, Slot::Tablets)).flat_map(|board| &board.tasks),
        )
        .collect()
    }

    fn tasks<'a>(
        &self,
        assigned: impl Iterator<Item = &'a Assignment>,
    ) -> impl Iterator<Item = Task> {
        let tasks = Tasks::new(&self.store);
        assigned.filter_map(move |own| tasks.task(own.task))
    }

    fn tablets(&self) -> impl Iterator<Item = &Connection> {
        self.for_pupils().filter(|own| own.role == Role::Tablet)
    }

    fn pupils(&self, connection: &Connection) -> Vec<PlayerId> {
        match connection.role {
            Role::Card(pupil) => vec![pupil],
            Role::Tablet | Role::Staff(_) => self
                .board(connection, Slot::Tablets)
                .map(|board| board.pupils.clone())
                .unwrap_or_default(),
        }
    }

    /// Last year's card does not spoil the news of this year's.
    fn worst<'a>(&self, connections: impl Iterator<Item = &'a Connection>) -> Option<Status> {
        let all = connections.map(|own| self.status(own));
        all.min_by_key(|status| (status.trouble == Some(Trouble::ShutOut), status.has_arrived))
    }

    fn is_shut_out(&self, connection: &Connection) -> bool {
        self.trouble(connection) == Some(Trouble::ShutOut)
    }

    fn trouble(&self, connection: &Connection) -> Option<Trouble> {
        self.contact(connection)
            .filter(|own| own.credentials == credentials_of(connection))?
            .trouble
    }

    fn contact(&self, connection: &Connection) -> Option<&Contact> {
        self.logbook.contacts.get(&connection.id)
    }

    fn board(&self, connection: &Connection, slot: Slot) -> Option<&Board> {
        Some(&self.contact(connection)?.boxes.get(&slot)?.board)
    }
}
