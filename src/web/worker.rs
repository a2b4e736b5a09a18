//! The program in the page's worker, which reads files and QR codes. site/app/worker.js runs it.

use serde::Deserialize;

use super::{bridge, scanner};
use crate::reader::{Errand, Job};
use crate::words::File;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Question {
    /// The file's bytes follow.
    File { name: String, errand: Errand },
    /// From the camera. A grey byte for each pixel follows.
    Picture { width: usize },
}

/// Starts the site's worker, and returns while it waits for questions.
pub fn run_worker() {
    bridge::listen(|whole| match bridge::split(whole) {
        (Question::File { name, errand }, bytes) => {
            bridge::ask(&(), &[&Job { file: File::new(&name, bytes), errand }.packed_answer()])
        }
        (Question::Picture { width }, pixels) => {
            bridge::ask(&scanner::read_code(pixels, width), &[])
        }
    });
}
