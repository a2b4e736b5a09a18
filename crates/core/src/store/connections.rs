//! connections.json: the classes on a school's server that this device belongs to, and its secrets.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::{Deserialize, Serialize};

use super::saving::document::Document;
use super::saving::store::Store;
use crate::id::{CohortId, ConnectionId, PlayerId};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Connections {
    version: u32,
    /// The latest is last.
    pub connections: Vec<Connection>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Connection {
    pub id: ConnectionId,
    /// It ends with a slash.
    pub site: String,
    pub pass: Pass,
    pub role: Role,
}

/// What a card, the tablets' code and the staff link each carry after the `#`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pass {
    /// It opens the messages, and never goes to the server.
    pub key: Secret,
    /// It shows the server who is calling, and can be replaced.
    pub token: Token,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Secret(pub [u8; 16]);

/// It is written as one string, so that two tabs' changes to it cannot be mixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Token {
    /// It counts the tokens that this one has replaced.
    pub serial: u32,
    pub secret: Secret,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Staff(Staff),
    Tablet,
    Card(PlayerId),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Staff {
    pub class: CohortId,
    pub keyring: Keyring,
    /// Whether the class is to be taken off the server.
    pub is_leaving: bool,
}

/// What a class's teachers share besides its record.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Keyring {
    /// It connects the class again if the server is wiped.
    pub joining_code: JoiningCode,
    /// A server that is restored from a backup may know the staff only by one of these.
    pub former: BTreeSet<Secret>,
    /// A device that has opened the staff link has none until the keyring has come.
    pub tablets: Option<Token>,
    pub cards: BTreeMap<PlayerId, Token>,
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct JoiningCode {
    pub serial: u32,
    pub typed: String,
}

impl Document for Connections {
    const STEM: &str = "connections";
}

impl Default for Connections {
    fn default() -> Connections {
        Connections { version: 1, connections: Vec::new() }
    }
}

impl Store {
    /// A file that cannot be used connects nothing.
    pub fn connections(&self) -> Vec<Connection> {
        self.document::<Connections>().unwrap_or_default().connections
    }
}

impl Connections {
    /// A pass with a key that is here renews its connection, unless it is the older of the two.
    pub fn add(&mut self, mut new: Connection) {
        if let Some(place) = self.connections.iter().position(|old| old.pass.key == new.pass.key) {
            let old = self.connections.remove(place);
            let is_later = new.pass.token.serial >= old.pass.token.serial;
            new = if is_later { Connection { id: old.id, role: old.role, ..new } } else { old };
        }
        self.connections.push(new);
    }

    pub fn forget(&mut self, id: ConnectionId) {
        self.connections.retain(|connection| connection.id != id);
    }
}

impl Connection {
    pub fn staff(&self) -> Option<&Staff> {
        if let Role::Staff(staff) = &self.role { Some(staff) } else { None }
    }

    pub fn staff_mut(&mut self) -> Option<&mut Staff> {
        if let Role::Staff(staff) = &mut self.role { Some(staff) } else { None }
    }
}

/// A secret has no place in a log or a panic's message.
impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Secret")
    }
}

impl From<Secret> for String {
    fn from(Secret(bytes): Secret) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(bytes)
    }
}

impl TryFrom<String> for Secret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Secret, Self::Error> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(text).ok();
        bytes.and_then(|bytes| bytes.try_into().ok()).map(Secret).ok_or("not a secret")
    }
}

impl From<Token> for String {
    fn from(Token { serial, secret }: Token) -> String {
        format!("{serial}.{}", String::from(secret))
    }
}

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Token, Self::Error> {
        let parts =
            text.split_once('.').and_then(|(serial, rest)| Some((serial.parse().ok()?, rest)));
        let (serial, secret) = parts.ok_or("not a token")?;
        Ok(Token { serial, secret: secret.to_owned().try_into()? })
    }
}
