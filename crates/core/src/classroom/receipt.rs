//! What came of taking in results or an export.

use crate::id::{ListId, TaskId};
use crate::store::Player;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Receipt {
    pub summary: String,
    /// Whatever else explains where the results are, or why they are not to be seen.
    pub notes: Vec<String>,
    /// Each link that could not be read has a sentence here.
    pub faults: Vec<String>,
    /// Each pair is a newcomer, and the one player here who has the same name.
    pub namesakes: Vec<(Player, Player)>,
    /// The lists that are deleted though one of the two devices had them, and can be brought back.
    pub deleted: Vec<ListId>,
    /// It is the task of the last results that named one.
    pub task: Option<TaskId>,
    /// Whether it brought new answers to a test.
    pub has_marks: bool,
}
