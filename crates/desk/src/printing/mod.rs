//! What leaves the desk and the commands on paper, or as a spreadsheet.

mod cards;
mod marks;
mod paper;
mod printout;
mod pupil;
mod report;
mod staff_sheet;
mod word_search;
mod worksheets;

pub(crate) use cards::cards;
pub use marks::{is_markbook_csv, markbook};
pub use paper::{Paper, is_page};
pub use printout::{FileKind, Printout};
pub use pupil::{PupilSummary, pupil_pages};
pub use report::{is_report_csv, reports};
pub(crate) use staff_sheet::staff_sheet;
pub use worksheets::{check_length, worksheets};
