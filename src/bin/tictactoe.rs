//! The game in a window.

// A double click on Windows must not open a console beside it.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    tictactoe::run_window()
}
