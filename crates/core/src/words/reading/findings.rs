//! What was in doubt while a file was read, and what else could be chosen.

use super::choices::Choices;
use crate::words::reading::doubt::Doubt;

#[derive(Clone, Default)]
pub struct Findings {
    pub doubts: Vec<Doubt>,
    pub choices: Choices,
}

impl Findings {
    pub fn doubt(&mut self, doubt: Doubt) {
        if !self.doubts.contains(&doubt) {
            self.doubts.push(doubt);
        }
    }
}
