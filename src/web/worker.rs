//! The program in the page's worker, which reads files and QR codes. site/app/worker.js runs it.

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
}

/// Starts the site's worker, and returns while it waits for questions.
pub fn run_worker() {
    bridge::listen(|whole| match bridge::split(whole) {
        (Question::File { name, query }, bytes) => {
            let job = Job { file: File::new(&name, bytes), query };
            bridge::ask(&Reply::Answer, &[&job.packed_answer()])
        }
        (Question::Picture { width }, pixels) => {
            let code = scanner::read_code(pixels, width);
            bridge::ask(&code.map_or(Reply::NoCode, |text| Reply::Scanned { text }), &[])
        }
    });
}
