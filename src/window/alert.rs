//! Telling the player of a failure when the game has no window to say it in.

use std::io::{IsTerminal, Write};
use std::process::{Command, Stdio};

use crate::words::TITLE;

pub fn show(message: &str) {
    let mut errors = std::io::stderr();
    writeln!(errors, "{message}").ok();
    // After a double click there is no terminal to read that in.
    if !errors.is_terminal() {
        dialog(message);
    }
}

/// Starts the first dialog program that the desktop has, and leaves it up after the game exits.
fn dialog(message: &str) {
    if ["DISPLAY", "WAYLAND_DISPLAY"].iter().all(|name| std::env::var_os(name).is_none()) {
        return;
    }
    let programs: [(&str, &[&str]); 4] = [
        ("zenity", &["--error", "--no-markup", "--title", TITLE, "--text"]),
        ("kdialog", &["--title", TITLE, "--error"]),
        ("xmessage", &["-center", "-title", TITLE]),
        ("notify-send", &[TITLE]),
    ];
    for (program, arguments) in programs {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .arg(message)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        if command.spawn().is_ok() {
            return;
        }
    }
}
