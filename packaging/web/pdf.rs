//! The program that lays out a PDF, so that only a device which opens one downloads it.
//! It answers site/app/reader-worker.js as the reader does.

fn main() {
    #[cfg(target_arch = "wasm32")]
    falling_banana::run_worker(|file| {
        let rows = banana_pdf::read(&file.bytes);
        let start = banana_core::words::reading::PRINTED.to_vec();
        postcard::to_extend(&rows, start).expect("the rows are plain data")
    });
}
