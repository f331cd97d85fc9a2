//! Gives the Windows programs their icon and version, and lets the macOS ones start before 14.2.

use std::env;

const ICON: &str = "assets/icon/icon.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    // `cfg!(windows)` would describe the machine that builds, not the one that plays.
    let system = env::var("CARGO_CFG_TARGET_OS").unwrap_or_default();
    if system == "macos" {
        // cpal refers to CoreAudio's process taps, which came with macOS 14.2, but only to record.
        println!("cargo::rustc-link-arg=-Wl,-weak_framework,CoreAudio");
    }
    if system == "windows" {
        let embedded = winresource::WindowsResource::new()
            .set_icon(ICON)
            .set("ProductName", "Tic-Tac-Toe")
            .set("FileDescription", "Tic-Tac-Toe")
            .set("LegalCopyright", "Copyright (c) 2026 The tictactoe contributors")
            .compile();
        // The game plays without them, so a missing resource compiler does not stop an install.
        if let Err(error) = embedded {
            println!("cargo::warning=the programs will have no icon or version: {error}");
        }
    }
}
