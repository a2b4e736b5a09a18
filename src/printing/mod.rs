//! What leaves the game as a file: pages to print, and spreadsheets.

mod marks;
mod page;
mod printout;
mod pupil;
mod report;
mod word_search;
mod worksheets;

pub use marks::{is_markbook_csv, markbook};
pub use page::is_page;
pub use printout::{FileKind, Printout, too_large_for_workbook};
pub use pupil::{PupilSummary, pupil_page};
pub use report::{is_report_csv, reports};
pub use worksheets::{check_length, worksheets};
