fn main() -> std::process::ExitCode {
    falling_banana::run()
}
