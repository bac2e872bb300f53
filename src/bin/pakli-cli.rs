//! Pakli for terminals and scripts.

fn main() -> std::process::ExitCode {
    pakli::internal::cli_main()
}
