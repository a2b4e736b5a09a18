//! Measures the release build beside KHangMan on one Xvfb. docs/performance.md has the method.

#[cfg(target_os = "linux")]
mod measures;
#[cfg(target_os = "linux")]
#[path = "../../tests/support/mod.rs"]
mod support;

fn main() {
    #[cfg(target_os = "linux")]
    measures::report();
    #[cfg(not(target_os = "linux"))]
    println!("This benchmark needs Linux, Xvfb and KHangMan.");
}
