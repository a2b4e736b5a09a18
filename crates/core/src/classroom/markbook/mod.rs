//! Marks and practice, worked out from the history. docs/class.md says what each result means.

mod book;
mod columns;
mod gathering;
mod missed;
mod report;
mod score;
mod teacher_marks;
mod trend;
mod weakness;

pub use book::{Markbook, Practice};
pub use columns::Column;
pub use missed::{learned, still_wrong};
pub use report::{Report, Row, Success, WordResult};
pub use score::{Band, Score};
pub use trend::{Trend, mean};
pub use weakness::{Weakness, weaknesses};
