//! All the cryptography: HKDF-SHA-256 gives each box its key, and XChaCha20-Poly1305 seals its messages.
//!
//! The staff's key gives the tablets', and that gives each pupil's. None gives a key above or beside it.

use banana_protocol::{BoxId, Holder, Lock};
use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use hkdf::Hkdf;
use sha2::Sha256;

use super::logbook::Slot;
use crate::id::PlayerId;
use crate::store::{Connection, Role, Secret, Token};

const NONCE_BYTES: usize = 24;

/// It must fill its argument from a source that is fit for keys. Only a front end has one.
pub type Random = fn(&mut [u8]);

#[derive(Clone, Copy)]
pub struct BoxKey(pub Secret);

fn derived<const N: usize>(Secret(secret): Secret, purpose: &str) -> [u8; N] {
    let mut bytes = [0; N];
    let hkdf = Hkdf::<Sha256>::new(Some(b"falling-banana 1"), &secret);
    hkdf.expand(purpose.as_bytes(), &mut bytes).expect("a key is short");
    bytes
}

pub fn new_secret(random: Random) -> Secret {
    let mut bytes = [0; 16];
    random(&mut bytes);
    Secret(bytes)
}

/// Two teachers give a new pupil the same card, and a former staff link cannot work it out.
pub fn first_card(staff: Token, pupil: PlayerId) -> Token {
    Token { serial: 0, secret: Secret(derived(staff.secret, &format!("card {pupil}"))) }
}

pub fn as_sent(secret: Secret) -> banana_protocol::Token {
    banana_protocol::Token(secret.0)
}

pub fn lock_for(Token { serial, secret }: Token) -> Lock {
    Lock { serial, token: as_sent(secret).hash() }
}

impl BoxKey {
    /// A connection never asks for a box above its own.
    pub fn of(slot: Slot, connection: &Connection) -> BoxKey {
        let own = BoxKey(connection.pass.key);
        match (&connection.role, slot) {
            (Role::Staff(_), Slot::Tablets) => own.of_tablets(),
            (Role::Staff(_), Slot::Pupil(pupil)) => own.of_tablets().of_pupil(pupil),
            (Role::Tablet, Slot::Pupil(pupil)) => own.of_pupil(pupil),
            (Role::Staff(_), Slot::Staff) | (Role::Tablet | Role::Card(_), _) => own,
        }
    }

    fn of_tablets(self) -> BoxKey {
        BoxKey(Secret(derived(self.0, "tablets")))
    }

    fn of_pupil(self, pupil: PlayerId) -> BoxKey {
        BoxKey(Secret(derived(self.0, &format!("pupil {pupil}"))))
    }

    pub fn id(self) -> BoxId {
        BoxId(derived(self.0, "box"))
    }

    /// The nonce comes first.
    pub fn seal(self, plain: &[u8], sender: Holder, random: Random) -> Vec<u8> {
        let mut nonce = [0; NONCE_BYTES];
        random(&mut nonce);
        let payload = Payload { msg: plain, aad: &self.address_from(sender) };
        [&nonce[..], &self.cipher().encrypt(&nonce.into(), payload).expect("a message is short")]
            .concat()
    }

    /// Returns `None` for a message that is damaged, or was sealed for another box or by another sender.
    pub fn open(self, sealed: &[u8], sender: Holder) -> Option<Vec<u8>> {
        let (nonce, msg) = sealed.split_first_chunk::<NONCE_BYTES>()?;
        self.cipher()
            .decrypt(&(*nonce).into(), Payload { msg, aad: &self.address_from(sender) })
            .ok()
    }

    fn cipher(self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&derived::<32>(self.0, "seal").into())
    }

    fn address_from(self, sender: Holder) -> Vec<u8> {
        [&self.id().0[..], &[sender as u8]].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: BoxKey = BoxKey(Secret([7; 16]));

    /// Python's `hmac` gave the id. A card that has been printed depends on it for a year.
    #[test]
    fn a_key_leads_to_the_same_box_in_every_release() {
        let BoxId(id) = KEY.of_tablets().of_pupil(1.into()).id();
        assert_eq!(format!("{:032x}", u128::from_be_bytes(id)), "f515f0a08c48f5a676c9428be22ebacb");
    }

    #[test]
    fn a_message_opens_only_whole_in_its_own_box_and_from_its_own_sender() {
        let sealed = KEY.seal(b"cat", Holder::Card, |bytes| bytes.fill(1));
        assert_eq!(KEY.open(&sealed, Holder::Card), Some(b"cat".to_vec()));
        assert_eq!(KEY.open(&sealed, Holder::Staff), None);
        assert_eq!(KEY.of_tablets().open(&sealed, Holder::Card), None);
        for at in 0..sealed.len() {
            let mut damaged = sealed.clone();
            damaged[at] ^= 1;
            assert_eq!(
                [&damaged, &sealed[..at]].map(|bytes| KEY.open(bytes, Holder::Card)),
                [None, None]
            );
        }
    }
}
