//! The program in the page's worker, which reads files. site/app/reader-worker.js runs it.

use banana_core::words::File;
use serde::{Deserialize, Serialize};

use super::bridge;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Question {
    /// The file's bytes follow.
    File { name: String },
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Reply {
    /// Its bytes follow.
    Answer,
}

/// Starts one of the site's readers, and returns while it waits for a file.
pub fn run_worker(read: fn(&File) -> Vec<u8>) {
    bridge::supply_core();
    bridge::listen(move |whole| {
        let (Question::File { name }, bytes) = bridge::split(whole);
        bridge::ask(&Reply::Answer, &[&read(&File::new(&name, bytes))])
    });
}
