//! What a browser asks of the desk, and what it gets back.

use banana_core::Now;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// It never changes what is stored.
    Get,
    Post,
}

pub struct Request {
    pub method: Method,
    /// It is a path with any query, such as `/markbook?sort=trend`.
    pub address: String,
    pub fields: Vec<(String, String)>,
    pub file: Option<Upload>,
    /// The reader's languages, with the most wanted first.
    pub languages: Vec<String>,
    pub now: Now,
}

pub struct Upload {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Response {
    Page {
        status: Status,
        html: String,
    },
    /// The browser is to get this address next.
    Redirect {
        address: String,
    },
    /// The browser is to save it.
    File {
        name: String,
        #[serde(skip)]
        bytes: Vec<u8>,
    },
    /// The game is to open this fragment. A desk that stays in view goes `back`.
    Play {
        fragment: String,
        back: String,
    },
    /// It answers a script, and may be empty.
    Text {
        text: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Status {
    Fine,
    /// The page says why, and keeps what was typed.
    Refused,
    Locked,
    NotFound,
}
