//! The limits that docs/server.md states. A device keeps within them, and the server refuses the rest.

use std::time::Duration;

pub const MESSAGE_BYTES: usize = 1 << 20;
pub const REQUEST_BYTES: usize = 4 << 20;
pub const REQUEST_MESSAGES: usize = 1000;
/// A reply takes no further message once it has this much.
pub const REPLY_BYTES: usize = 2 << 20;

pub const BOX_BYTES: u64 = 256 << 20;
/// A card can fill its box only this far, so it never takes the room that its class needs.
pub const CARD_BYTES: u64 = 8 << 20;
pub const CLASS_BYTES: u64 = 1 << 30;
pub const CLASS_BOXES: usize = 500;

/// Proxies give up on a silent connection after about half a minute.
pub const WAIT: Duration = Duration::from_secs(25);
pub const UNUSED_DAYS: u32 = 400;
