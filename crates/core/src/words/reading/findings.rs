//! What was in doubt while a file was read, and what else could be chosen.

use super::choices::Choices;
use crate::words::reading::doubt::{Doubt, Unclear};
use crate::words::reading::format::Format;

#[derive(Clone, Default)]
pub struct Findings {
    pub doubts: Vec<Doubt>,
    pub choices: Choices,
    /// Why the columns must be chosen by a person. What was read is then only a guess to show.
    pub unclear: Option<Unclear>,
}

impl Findings {
    pub fn doubt(&mut self, doubt: Doubt) {
        if !self.doubts.contains(&doubt) {
            self.doubts.push(doubt);
        }
    }

    /// `rival` is likely too.
    pub fn doubt_format(&mut self, doubt: Doubt, rival: Format) {
        self.doubt(doubt);
        self.choices.rival = Some(rival);
    }
}
