//! Makes the engine's weights again from self-play. See `docs/engine.md`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

/// Fits a network by self-play, and writes NAME.bin after each generation
#[derive(Parser)]
struct Flags {
    /// line4, line5, line6 or ultimate
    name: String,
    /// Where to write it
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/weights"))]
    folder: PathBuf,
    /// Stop after this generation
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..))]
    last: Option<u8>,
}

fn main() -> ExitCode {
    let Flags { name, folder, last } = Flags::parse();
    if let Err(error) = tictactoe::tune(&name, &folder, last.map(usize::from)) {
        eprintln!("cannot make {name}.bin in {}: {error}", folder.display());
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
