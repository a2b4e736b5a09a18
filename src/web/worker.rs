//! The program in the page's workers. One reads a file, and another is the courier.

use banana_core::words::File;
use serde::{Deserialize, Serialize};

use super::{bridge, courier, storage};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Question {
    /// The file's bytes follow.
    File {
        name: String,
    },
    Courier {
        chance: [u32; 2],
    },
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Reply {
    /// Its bytes follow.
    Answer,
}

/// Starts the program, and returns while it waits to be told its job.
pub fn run_worker() {
    bridge::listen(|whole| match bridge::split(whole) {
        (Question::File { name }, bytes) => {
            bridge::ask(&Reply::Answer, &[&banana_reader::packed_digest(&File::new(&name, bytes))])
        }
        (Question::Courier { chance }, _) => {
            courier::serve(storage::open(chance, Some(banana_reader::read_to_show)))
        }
    });
}
