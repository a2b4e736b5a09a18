fn main() -> std::process::ExitCode {
    falling_banana_server::run()
}
