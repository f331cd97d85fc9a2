//! Telling the player of a failure when the game has no window to say it in.

use std::io::{self, IsTerminal, Write};
#[cfg(windows)]
use std::os::windows::io::AsRawHandle;

use crate::i18n::TITLE;

/// Reports a failure to start or to carry on. After a double click that takes a dialog.
pub fn show(message: &str) {
    print(message);
    if cfg!(unix) && !io::stderr().is_terminal() {
        dialog(message);
    }
}

/// Writes to standard error. Windows gives a double-clicked program none, so it gets a dialog.
pub fn print(message: &str) {
    #[cfg(windows)]
    if io::stderr().as_raw_handle().is_null() {
        return dialog(message);
    }
    writeln!(io::stderr(), "{message}").ok();
}

/// The async dialog has a thread of its own, so no event reaches a window that has crashed.
#[cfg(any(windows, target_os = "macos"))]
fn dialog(message: &str) {
    let dialog = rfd::AsyncMessageDialog::new().set_level(rfd::MessageLevel::Error);
    futures_lite::future::block_on(dialog.set_title(TITLE).set_description(message).show());
}

/// Starts the first dialog program that the desktop has, and leaves it up after the game exits.
/// rfd runs only zenity, and would show nothing on a desktop without it.
#[cfg(not(any(windows, target_os = "macos")))]
fn dialog(message: &str) {
    use std::process::{Command, Stdio};

    const PROGRAMS: [(&str, &[&str]); 4] = [
        ("zenity", &["--error", "--no-markup", "--title", TITLE, "--text"]),
        ("kdialog", &["--title", TITLE, "--error"]),
        ("xmessage", &["-center", "-title", TITLE]),
        ("notify-send", &[TITLE]),
    ];
    if ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some()) {
        PROGRAMS.into_iter().find_map(|(program, arguments)| {
            let mut command = Command::new(program);
            command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
            command.args(arguments).arg(message).spawn().ok()
        });
    }
}
