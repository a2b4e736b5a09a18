//! Measures the release build. docs/performance.md has the method.
//!
//! `cargo bench --bench compare -- window` runs one part: `khangman`, `window`, `desk`, `coach`, `console`, `year` or `growth`.

#[cfg(target_os = "linux")]
mod measures;
#[cfg(target_os = "linux")]
#[path = "../../tests/support/mod.rs"]
mod support;

fn main() {
    #[cfg(target_os = "linux")]
    measures::run(std::env::args().skip(1).find(|argument| argument != "--bench").as_deref());
    #[cfg(not(target_os = "linux"))]
    println!("This benchmark needs Linux, Xvfb and KHangMan.");
}
