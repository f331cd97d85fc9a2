//! Makes the built-in puzzles again from self-play. See `docs/learning.md`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

/// Finds puzzles in the engine's games against itself, proves them, and writes a file for each mode
#[derive(Parser)]
struct Flags {
    /// Where to write them
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/puzzles"))]
    folder: PathBuf,
}

fn main() -> ExitCode {
    let Flags { folder } = Flags::parse();
    if let Err(error) = tictactoe::write_puzzles(&folder) {
        eprintln!("cannot make the puzzles in {}: {error}", folder.display());
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
