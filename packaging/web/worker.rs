//! The program that the page runs in a worker. The linker drops all of the game from it.

fn main() {
    #[cfg(target_arch = "wasm32")]
    falling_banana::run_worker(banana_reader::packed_digest);
}
