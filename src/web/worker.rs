//! The program in the page's worker, which reads files and QR codes, and writes workbooks.
//! site/app/worker.js runs it.

use banana_core::text::sheet::Spreadsheet;
use banana_core::words::File;
use banana_reader::{Job, Query};
use serde::{Deserialize, Serialize};

use super::{bridge, scanner};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Question {
    /// The file's bytes follow.
    File { name: String, query: Query },
    /// The camera sends this, and a grey byte for each pixel follows.
    Picture { width: usize },
    /// The packed spreadsheet follows.
    Workbook,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Reply {
    /// Its bytes follow.
    Answer,
    Scanned {
        text: String,
    },
    NoCode,
    /// Its bytes follow.
    Workbook,
    WorkbookTooLarge {
        cause: String,
    },
}

/// Starts the site's worker, and returns while it waits for questions.
///
/// It is handed the writer, which would otherwise leave parts of itself in the game's download.
pub fn run_worker(write_workbook: fn(&Spreadsheet) -> Result<Vec<u8>, String>) {
    bridge::listen(move |whole| match bridge::split(whole) {
        (Question::File { name, query }, bytes) => {
            let job = Job { file: File::new(&name, bytes), query };
            bridge::ask(&Reply::Answer, &[&job.packed_answer()])
        }
        (Question::Workbook, packed) => {
            let sheet = postcard::from_bytes(packed).expect("the game comes from the same build");
            match write_workbook(&sheet) {
                Ok(bytes) => bridge::ask(&Reply::Workbook, &[&bytes]),
                Err(cause) => bridge::ask(&Reply::WorkbookTooLarge { cause }, &[]),
            }
        }
        (Question::Picture { width }, pixels) => {
            let code = scanner::read_code(pixels, width);
            bridge::ask(&code.map_or(Reply::NoCode, |text| Reply::Scanned { text }), &[])
        }
    });
}
