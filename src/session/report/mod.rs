//! The class report: pupils against words. docs/class.md says what each result means.

mod gathering;
mod page;
mod sheet;
mod table;

pub use gathering::Gradebook;
pub use page::to_html;
pub use sheet::to_csv;
pub use table::{Report, Skill, Success, WordRow};
