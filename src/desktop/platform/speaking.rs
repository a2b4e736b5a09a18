//! What each system's voice can say of itself.

pub enum Progress {
    Speaking,
    Done,
    Failed,
}
