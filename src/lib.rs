//! Tic-tac-toe for the desktop and the console.
//!
//! The library offers the [`rules`] of every mode. The default features, `window` and `console`,
//! each add a program and its entry point. For the rules alone, set `default-features = false`.

// The shared layers have items that only one of the programs uses.
#![cfg_attr(not(all(feature = "window", feature = "console")), allow(dead_code, unused_imports))]

#[cfg(feature = "_app")]
mod cli;
#[cfg(feature = "_app")]
mod coach;
#[cfg(feature = "console")]
mod console;
#[cfg(feature = "_app")]
mod engine;
#[cfg(feature = "_app")]
mod formats;
#[cfg(feature = "_app")]
mod i18n;
#[cfg(feature = "_app")]
mod learn;
#[cfg(feature = "_app")]
mod relay;
pub mod rules;
#[cfg(feature = "_app")]
mod session;
#[cfg(feature = "_app")]
mod settings;
#[cfg(feature = "_app")]
mod store;
#[cfg(feature = "window")]
mod ui;
#[cfg(feature = "window")]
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
#[cfg(feature = "console")]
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
#[cfg(feature = "window")]
pub fn run_window() -> ExitCode {
    window::run()
}
