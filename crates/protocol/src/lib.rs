//! What passes between a device and a school's server. It is all that the server ever learns.
//!
//! A box is a log of sealed messages. A device posts a [`Request`] to [`PATH`], with its [`Token`]
//! as a bearer token, and gets a [`Reply`]. Both are written in postcard, so any change to these
//! types needs a new path.

pub mod limits;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// It is relative to the site.
pub const PATH: &str = "boxes/1";
/// A reply begins with this, which tells it from the page of a proxy or a plain host.
const SIGNATURE: &[u8] = b"falling-banana boxes\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BoxId(pub [u8; 16]);

/// It says which boxes a device may use, and opens no message.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(pub [u8; 16]);

/// The server keeps this in a token's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TokenHash(pub [u8; 32]);

/// Each box has one holder. A holder may also use its class's boxes of every later kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Holder {
    Staff,
    Tablets,
    Card,
}

/// Says whose a box is. Of two locks the higher wins, so a device that is out of date brings no old
/// token back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Lock {
    pub serial: u32,
    pub token: TokenHash,
}

/// The point in a box just after one message. The default is the beginning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub number: u32,
    /// It tells the message from another that has had its number, as after a restored backup.
    pub check: u32,
}

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Makes the request's token that of the class's staff. A new class needs the joining code, and
    /// one that is there needs its present token among the former ones.
    Connect {
        staff_box: BoxId,
        joining_code: String,
        former: Vec<Token>,
    },
    Exchange(Exchange),
}

/// It is carried out whole or not at all.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Exchange {
    pub visits: Vec<Visit>,
    /// The staff can remove a box for good. The staff's own takes the whole class with it.
    pub remove: Vec<BoxId>,
    /// Whether the reply is to wait a while for something new.
    pub waits: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Visit {
    pub id: BoxId,
    /// The reply has the messages after this place, including any that this visit adds.
    pub after: Place,
    pub add: Vec<Vec<u8>>,
    /// Only the staff may give one. With it, adding to a box that is missing makes the box.
    pub lock: Option<(Holder, Lock)>,
    /// Only the staff may give one. The messages up to it are deleted.
    pub trim: Option<Place>,
}

/// An exchange gets one entry for each of its visits. The entries may stop short of the last.
pub type Reply = Result<Vec<Option<Contents>>, Refusal>;

/// What a box holds after some place. A box that is missing or removed has `None`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Contents {
    /// Whether the visit's place is unknown, so that the messages are from the beginning.
    pub is_restarted: bool,
    pub messages: Vec<Message>,
    /// The next visit is to go on from here.
    pub reached: Place,
    pub has_more: bool,
    /// It counts the box's messages, including those before the visit's place.
    pub count: u32,
    /// Whether the visit's messages were refused for want of room.
    pub is_full: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Message {
    /// The server knows this by the token that the message came with.
    pub sender: Holder,
    pub sealed: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Malformed,
    /// The server has never had the token, or has lost it.
    Unknown,
    /// The token has been replaced, or its box has been removed.
    ShutOut,
    WrongCode,
    Forbidden,
    TooLarge,
    TooFast,
    /// The server could not store it, as when its disk is full.
    NotStored,
}

impl Token {
    pub fn hash(self) -> TokenHash {
        TokenHash(Sha256::digest(self.0).into())
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:032x}", u128::from_be_bytes(self.0))
    }
}

impl FromStr for Token {
    type Err = Refusal;

    fn from_str(digits: &str) -> Result<Token, Refusal> {
        let number = u128::from_str_radix(digits, 16).map_err(|_| Refusal::Malformed)?;
        Ok(Token(number.to_be_bytes()))
    }
}

impl Visit {
    pub fn reading(id: BoxId, after: Place) -> Visit {
        Visit { id, after, add: Vec::new(), lock: None, trim: None }
    }
}

impl Request {
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a request is plain data")
    }

    pub fn read(bytes: &[u8]) -> Result<Request, Refusal> {
        postcard::from_bytes(bytes).map_err(|_| Refusal::Malformed)
    }
}

pub fn write_reply(reply: &Reply) -> Vec<u8> {
    postcard::to_extend(reply, SIGNATURE.to_vec()).expect("a reply is plain data")
}

/// Returns `None` for anything that a Falling Banana server did not write.
pub fn read_reply(bytes: &[u8]) -> Option<Reply> {
    postcard::from_bytes(bytes.strip_prefix(SIGNATURE)?).ok()
}
