//! How a command prints its report, and how it fails.

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::language::say;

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

pub fn write_file(path: &Path, bytes: impl AsRef<[u8]>) -> Done {
    std::fs::write(path, bytes).map_err(|error| {
        say!("file-unwritten", file = path.display().to_string(), cause = error.to_string()).into()
    })
}
