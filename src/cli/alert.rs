//! Telling the player of a failure when the game has no window to say it in.

use std::io::{self, Write};
#[cfg(windows)]
use std::os::windows::io::AsRawHandle;

use crate::i18n::TITLE;

/// Reports a failure to start or to carry on. After a double click that takes a dialog.
pub fn show(message: &str) {
    print(message);
    #[cfg(unix)]
    if !io::IsTerminal::is_terminal(&io::stderr()) {
        start_dialog(message);
    }
}

/// Writes to standard error. Windows gives a double-clicked program none, so it gets a message box.
pub fn print(message: &str) {
    #[cfg(windows)]
    if io::stderr().as_raw_handle().is_null() {
        return message_box(message);
    }
    writeln!(io::stderr(), "{message}").ok();
}

/// A message box runs its thread's event loop, which must not reach a window that has crashed.
#[cfg(windows)]
fn message_box(message: &str) {
    use winsafe::{HWND, co::MB, prelude::Handle};

    std::thread::scope(|scope| {
        scope.spawn(|| HWND::NULL.MessageBox(message, TITLE, MB::ICONERROR | MB::SETFOREGROUND));
    });
}

/// Starts the first dialog program that the desktop has, and leaves it up after the game exits.
#[cfg(unix)]
fn start_dialog(message: &str) {
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    const APPLESCRIPT: &str = "on run argv\n\
        display alert (item 1 of argv) message (item 2 of argv) as critical\n\
        end run";
    let has_display =
        ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some());
    let programs: &[(&str, &[&str])] = if cfg!(target_os = "macos") {
        &[("osascript", &["-e", APPLESCRIPT, TITLE])]
    } else if has_display {
        &[
            ("zenity", &["--error", "--no-markup", "--title", TITLE, "--text"]),
            ("kdialog", &["--title", TITLE, "--error"]),
            ("xmessage", &["-center", "-title", TITLE]),
            ("notify-send", &[TITLE]),
        ]
    } else {
        &[]
    };
    for &(program, arguments) in programs {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .arg(message)
            // macOS ends whatever is left of an application's own process group.
            .process_group(0)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        if command.spawn().is_ok() {
            return;
        }
    }
}
