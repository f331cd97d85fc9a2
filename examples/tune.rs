//! Makes the engine's weights and constants again from self-play. See `docs/engine.md`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

/// Fits a network and writes NAME.bin, or fits some constants and prints them
#[derive(Parser)]
struct Flags {
    /// line4, line5, line6, renju or ultimate; or pruning, reductions or chances
    name: String,
    /// Where to write a network
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/weights"))]
    folder: PathBuf,
}

fn main() -> ExitCode {
    let Flags { name, folder } = Flags::parse();
    if let Err(error) = tictactoe::tune(&name, &folder) {
        eprintln!("cannot make {name}: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
