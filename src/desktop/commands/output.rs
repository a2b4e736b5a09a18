//! How a command prints its report or writes it to a file, and how it fails.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use banana_core::i18n::say;
use banana_core::store::{self, Durability};
use banana_core::text::{self, sheet};
use banana_desk::printing::{self, FileKind, Paper, Printout};
use banana_desk::workbook;

use crate::desktop::folder;
use crate::desktop::options::ForceArgs;

/// `stats --csv` has these columns.
pub const ROUND_COLUMNS: [&str; 7] = ["time", "player", "list", "word", "won", "guesses", "misses"];
/// This much of a file's start is enough to tell what it is.
const TELLING_BYTES: u64 = 4096;
/// A workbook is known by its end.
const LARGEST_WORKBOOK: u64 = 64 << 20;

/// A failure displays as one line for the user.
pub type Done = Result<(), Box<dyn Error>>;

/// Writes a report to standard output. A reader that stops early, like `head`, is no error.
pub fn print(report: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Done {
    let mut output = BufWriter::new(io::stdout().lock());
    match report(&mut output).and_then(|()| output.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(say!("output-failed", cause = error.to_string()).into())
        }
        _ => Ok(()),
    }
}

/// A file may replace an earlier one of its own kind.
#[derive(Clone, Copy)]
pub enum Output {
    Export,
    Rounds,
    Report,
    Marks,
    Workbook,
    Page,
}

/// What a file's name asks for.
fn kind_of(path: &Path, offered: &[FileKind]) -> Result<FileKind, String> {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let ending = if ending == "htm" { ".html".to_owned() } else { format!(".{ending}") };
    offered.iter().copied().find(|kind| kind.ending() == ending).ok_or_else(|| {
        let endings = Vec::from_iter(offered.iter().map(|kind| kind.ending())).join(", ");
        format!("{}: {}", path.display(), say!("report-ending", endings = endings))
    })
}

/// `csv` is the kind of output that it is when written as a CSV file.
pub fn write_printout(path: &Path, printout: &Printout, csv: Output, force: ForceArgs) -> Done {
    let kind = kind_of(path, &FileKind::ALL)?;
    let output = match kind {
        FileKind::Html => Output::Page,
        FileKind::Xlsx => Output::Workbook,
        FileKind::Csv => csv,
    };
    check_place(path, output, force)?;
    write_file(path, printout.to_bytes(kind)?)
}

pub fn write_page(path: &Path, paper: &Paper, force: ForceArgs) -> Done {
    kind_of(path, &[FileKind::Html])?;
    check_place(path, Output::Page, force)?;
    write_file(path, paper.to_file())
}

impl Output {
    fn is_start_of(self, bytes: &[u8]) -> bool {
        match self {
            Output::Export => store::is_export(bytes),
            Output::Rounds => {
                text::decoded(bytes).starts_with(sheet::row(ROUND_COLUMNS).trim_end())
            }
            Output::Report => printing::is_report_csv(bytes),
            Output::Marks => printing::is_markbook_csv(bytes),
            Output::Workbook => workbook::is_workbook(bytes),
            Output::Page => printing::is_page(bytes),
        }
    }
}

/// A slip of the hand must not put an output in the place of a word list, or of the history.
pub fn check_place(path: &Path, output: Output, ForceArgs { force }: ForceArgs) -> Done {
    if force || !path.is_file() {
        return Ok(());
    }
    let mut start = Vec::new();
    let most = if matches!(output, Output::Workbook) { LARGEST_WORKBOOK } else { TELLING_BYTES };
    match File::open(path).and_then(|file| file.take(most).read_to_end(&mut start)) {
        Ok(_) if start.is_empty() || output.is_start_of(&start) => Ok(()),
        _ => {
            let kind = match output {
                Output::Export => "export",
                Output::Rounds => "rounds",
                Output::Report | Output::Marks | Output::Workbook | Output::Page => "report",
            };
            Err(format!("{}: {}", path.display(), say!("output-in-the-way", kind = kind)).into())
        }
    }
}

pub fn write_file(path: &Path, bytes: impl AsRef<[u8]>) -> Done {
    folder::write_whole(path, bytes.as_ref(), Durability::Synced).map_err(|error| {
        say!("file-unwritten", file = path.display().to_string(), cause = error.to_string()).into()
    })
}
