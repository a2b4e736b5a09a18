//! The text of a PDF as it is laid out. In the site one program finds it, and another reads it.

use serde::{Deserialize, Serialize};

/// A file that begins so goes on with the rows, or the problem, in postcard's format.
pub const PRINTED: &[u8] = b"\0printed\0";

#[derive(Debug, Serialize, Deserialize)]
pub struct PrintedRow {
    /// A cell may have several lines.
    pub cells: Vec<String>,
    /// Whether its type is larger than most.
    pub is_large: bool,
}
