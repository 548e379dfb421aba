//! The `codecrack` program.

fn main() -> std::process::ExitCode {
    codecrack::run()
}
