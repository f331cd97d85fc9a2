//! Tic-tac-toe for the desktop and the console.
//!
//! The library offers the [`rules`] of every mode, and the two programs' entry points.

mod cli;
mod coach;
mod console;
mod engine;
mod i18n;
mod learn;
pub mod rules;
mod session;
mod settings;
mod store;
mod ui;
mod window;

use std::process::ExitCode;

/// For `examples/tune.rs` alone. It is no part of the library's promises.
#[cfg(feature = "tuner")]
#[doc(hidden)]
pub use engine::tuner::tune;

/// For `examples/puzzles.rs` alone. It is no part of the library's promises.
#[cfg(feature = "generator")]
#[doc(hidden)]
pub use learn::generator::write_puzzles;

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

/// Runs `tictactoe`, the window, on this process's arguments. Call it once, on the main thread.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     tictactoe::run_window()
/// }
/// ```
pub fn run_window() -> ExitCode {
    window::run()
}
