//! What a teacher does about a class's connection: makes it, hands out its passes, and ends it.

use std::io;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::keys::{self, BoxKey, Random, new_secret};
use super::logbook::{Logbook, Slot, Trouble};
use super::school::{School, Status};
use crate::classroom::{Class, Tasks};
use crate::id::{CohortId, PlayerId};
use crate::link::{LinkError, Site, packing};
use crate::store::{
    Cohort, Connection, Connections, JoiningCode, Keyring, Name, Pass, Purpose, Role, Roster,
    Staff, Store, TaskFile, Token, Transaction,
};

/// A class that is connected on this device.
pub struct StaffRoom {
    store: Store,
    pub connection: Connection,
    pub staff: Staff,
    pub status: Status,
}

#[derive(Serialize, Deserialize)]
pub struct StaffLink {
    pub class: CohortId,
    pass: Pass,
}

/// What is to be replaced.
#[derive(Clone, Copy)]
pub enum Lost {
    Card(PlayerId),
    Tablets,
    StaffLink,
    /// Whoever has opened the staff link has had all the others too.
    Everything,
}

impl StaffLink {
    pub fn packed(&self) -> String {
        packing::pack(self).expect("a pass is short")
    }

    pub fn unpack(packed: &str) -> Result<StaffLink, LinkError> {
        packing::unpack(packed)
    }

    /// The class is here at once, with nothing in it until the server has answered.
    pub fn open(&self, site: &Site, store: &Store) -> io::Result<()> {
        store.transact(Purpose::Players, |transaction| {
            Class::new(transaction).id();
            transaction.change(|roster: &mut Roster| match roster.cohorts.get(self.class) {
                Some(_) => drop(roster.cohorts.edit(self.class, |class| class.removed = false)),
                None => roster.cohorts.hear(Cohort { id: self.class, ..Cohort::default() }),
            })?;
            add(self.class, Keyring::default(), self.pass, site, transaction)
        })
    }
}

/// A class that has been connected afresh has no use for its former connection.
fn add(
    class: CohortId,
    keyring: Keyring,
    pass: Pass,
    site: &Site,
    transaction: &Transaction,
) -> io::Result<()> {
    let role = Role::Staff(Staff { class, keyring, is_leaving: false });
    transaction.change(|file: &mut Connections| {
        file.connections.retain(|old| {
            old.pass.key == pass.key || old.staff().is_none_or(|staff| staff.class != class)
        });
        file.add(Connection { id: transaction.new_id(), site: site.folder(), pass, role });
    })
}

impl StaffRoom {
    pub fn of(class: CohortId, store: &Store) -> Option<StaffRoom> {
        store.connections().into_iter().find_map(|connection| {
            let staff = connection.staff().filter(|staff| staff.class == class)?.clone();
            let status = School::of(store).status(&connection);
            Some(StaffRoom { store: store.clone(), connection, staff, status })
        })
    }

    /// Returns the id that the class has from now on.
    pub fn connect(
        class: CohortId,
        name: &Name,
        site: &Site,
        code: &str,
        store: &Store,
        random: Random,
    ) -> io::Result<CohortId> {
        let token = || Token { serial: 0, secret: new_secret(random) };
        let joining_code = JoiningCode { serial: 0, typed: code.to_owned() };
        let keyring = Keyring { joining_code, tablets: Some(token()), ..Keyring::default() };
        store.transact(Purpose::Players, |transaction| {
            Class::new(transaction).id();
            let class = Class::new(transaction).set_apart(class, name)?;
            add(
                class,
                keyring,
                Pass { key: new_secret(random), token: token() },
                site,
                transaction,
            )?;
            Ok(class)
        })
    }

    /// A server that is out of reach for now still counts.
    pub fn is_working(&self) -> bool {
        let is_in = self.status.was_admitted && self.status.trouble != Some(Trouble::ShutOut);
        is_in && !self.staff.is_leaving && self.staff.keyring.tablets.is_some()
    }

    pub fn staff_link(&self) -> StaffLink {
        StaffLink { class: self.staff.class, pass: self.connection.pass }
    }

    /// There is none until the keyring has come, and neither is there a card.
    pub fn tablets_pass(&self) -> Option<Pass> {
        Some(self.pass_to(Slot::Tablets, self.staff.keyring.tablets?))
    }

    pub fn card_of(&self, pupil: PlayerId) -> Option<Pass> {
        let (keyring, first) =
            (&self.staff.keyring, keys::first_card(self.connection.pass.token, pupil));
        let token = keyring.cards.get(&pupil).copied().unwrap_or(first);
        keyring.tablets.map(|_| self.pass_to(Slot::Pupil(pupil), token))
    }

    fn pass_to(&self, slot: Slot, token: Token) -> Pass {
        Pass { key: BoxKey::of(slot, &self.connection).0, token }
    }

    pub fn give_code(&self, code: &str) -> io::Result<()> {
        self.change(|_, Staff { keyring, .. }| {
            keyring.joining_code = JoiningCode {
                serial: keyring.joining_code.serial.saturating_add(1),
                typed: code.to_owned(),
            };
        })
    }

    /// The old one works until the server has been told.
    pub fn replace(&self, lost: Lost, random: Random) -> io::Result<()> {
        let renew = |token: &mut Token| {
            *token = Token { serial: token.serial.saturating_add(1), secret: new_secret(random) }
        };
        let roster = Class::new(&self.store).roster();
        self.change(|own, staff| {
            issue_cards(*own, staff, &roster);
            let Keyring { former, tablets, cards, .. } = &mut staff.keyring;
            if matches!(lost, Lost::StaffLink | Lost::Everything) {
                former.insert(own.secret);
                renew(own);
            }
            match lost {
                Lost::Card(pupil) => cards.get_mut(&pupil).into_iter().for_each(renew),
                Lost::Tablets => tablets.iter_mut().for_each(renew),
                Lost::StaffLink => {}
                Lost::Everything => cards.values_mut().chain(tablets).for_each(renew),
            }
        })
    }

    /// Every device keeps what it has.
    pub fn take_off_server(&self) -> io::Result<()> {
        self.change(|_, staff| staff.is_leaving = true)
    }

    fn change(&self, change: impl FnOnce(&mut Token, &mut Staff)) -> io::Result<()> {
        self.store.transact(Purpose::Players, |transaction| {
            transaction.change(|file: &mut Connections| {
                let own = file.connections.iter_mut().find(|own| own.id == self.connection.id);
                if let Some(Connection { pass, role: Role::Staff(staff), .. }) = own {
                    change(&mut pass.token, staff);
                }
            })
        })
    }
}

fn issue_cards(own: Token, Staff { class, keyring, .. }: &mut Staff, roster: &Roster) {
    for pupil in roster.pupils_in(*class).iter().filter(|_| keyring.tablets.is_some()) {
        keyring.cards.entry(pupil.id).or_insert_with(|| keys::first_card(own, pupil.id));
    }
}

/// Does for each connected class what follows from the record and the date.
pub(super) fn keep_house(
    transaction: &Transaction,
    file: &mut Connections,
    logbook: &Logbook,
    today: Date,
) -> io::Result<()> {
    let roster: Roster = transaction.document()?;
    let mut opened = Vec::new();
    for Connection { id, pass, role, .. } in &mut file.connections {
        let Role::Staff(staff) = role else { continue };
        issue_cards(pass.token, staff, &roster);
        staff.is_leaving |= roster.cohort(staff.class).removed;
        let boards =
            logbook.contacts.get(id).into_iter().flat_map(|contact| contact.boxes.values());
        opened.extend(
            boards
                .flat_map(|log| &log.board.tasks)
                .filter(|own| own.from <= today)
                .map(|own| own.task),
        );
    }
    // Homework that is in the pupils' boxes has been given out once its day has come.
    let tasks: TaskFile = transaction.document()?;
    opened.retain(|&id| tasks.tasks.get(id).is_some_and(|task| task.unsent && !task.deleted));
    if opened.is_empty() { Ok(()) } else { Tasks::new(transaction).note_sent(&opened) }
}
