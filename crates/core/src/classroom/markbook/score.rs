//! A mark, and how good it is.

use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub right: usize,
    pub out_of: usize,
}

/// How good a mark or one word's result is. Screens and printouts give each band a colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Band {
    Good,
    Middling,
    Poor,
    #[default]
    Unmarked,
}

impl Score {
    /// Nine in ten is good, and less than half is poor.
    pub fn band(self) -> Band {
        match 10 * self.right / self.out_of.max(1) {
            9.. => Band::Good,
            5.. => Band::Middling,
            _ => Band::Poor,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.right, self.out_of)
    }
}
