//! Tic-tac-toe for the desktop and the console.
//!
//! The library offers the [`rules`] of every mode, and the two programs' entry points.

mod coach;
mod console;
mod engine;
mod flags;
mod keyword;
pub mod rules;
mod session;
mod settings;
mod store;
mod words;

use std::process::ExitCode;

/// Runs `tictactoe-console` on this process's arguments and standard streams.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     tictactoe::run_console()
/// }
/// ```
pub fn run_console() -> ExitCode {
    console::run()
}
