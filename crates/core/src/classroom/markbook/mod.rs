//! Marks and practice, worked out from the history. docs/class.md says what each result means.

mod book;
mod gathering;
mod missed;
mod report;
mod score;
mod teacher_marks;
mod weakness;

pub use book::Markbook;
pub use missed::still_wrong;
pub use report::{Report, Row, Success, WordResult};
pub use score::{Band, Score};
pub use teacher_marks::TeacherMarks;
pub use weakness::{Weakness, weaknesses};
