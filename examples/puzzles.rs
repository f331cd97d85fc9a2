//! Adds to the built-in puzzles from self-play. See `docs/puzzles.md`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

/// Finds the puzzles that each mode's file lacks in the engine's games against itself, and proves them
#[derive(Parser)]
struct Flags {
    /// Where the files are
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
