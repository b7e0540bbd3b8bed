//! The `devilcity` command.

fn main() -> std::process::ExitCode {
    devilcity::cli::main()
}
