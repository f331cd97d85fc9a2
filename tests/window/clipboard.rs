//! Copying a game to another program, and pasting one from it.

use std::io::Write;
use std::process::Stdio;

use crate::desktop::*;

pub fn clipboard(desktop: &Desktop) -> Vec<u8> {
    desktop.command("xclip").args(["-selection", "clipboard", "-out"]).output().unwrap().stdout
}

/// A program that holds this on the clipboard.
pub fn owner(desktop: &Desktop, bytes: &[u8]) -> Process {
    let mut xclip = desktop.command("xclip");
    xclip.args(["-selection", "clipboard", "-quiet"]).stdin(Stdio::piped()).stderr(Stdio::null());
    let mut xclip = Process(xclip.spawn().expect("xclip"));
    xclip.0.stdin.take().unwrap().write_all(bytes).unwrap();
    wait_until("xclip to take the clipboard", || clipboard(desktop) == bytes);
    xclip
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_is_copied_and_another_pasted() {
    let desktop = Desktop::new();
    let game = desktop.launch("--moves 5,1");
    // Held for as long as a person holds it, and with frames drawn meanwhile.
    desktop.run(
        "xdotool keydown ctrl keydown c sleep 0.1 mousemove 800 750 sleep 0.1 keyup c keyup ctrl",
    );
    game.comes_to_rest();
    assert!(clipboard(&desktop).ends_with(b": 5 1"));
    let _owner = owner(&desktop, b"1. X9 2. O3\r\n");
    desktop.keys("ctrl+v");
    wait_until("the paste", || desktop.saved_moves().is_some_and(|it| it == "9 3"));
    game.comes_to_rest();
}

#[test]
#[ignore = "needs Xvfb"]
fn play_goes_on_whatever_the_clipboard_holds() {
    let desktop = Desktop::new();
    let game = desktop.launch("");
    desktop.keys("ctrl+v 1");
    game.logs("X 1");
    let owner = owner(&desktop, b"\xff\xfe\0");
    desktop.keys("ctrl+v 2");
    game.logs("X 1, O 2");

    desktop.run(&format!("kill -STOP {}", owner.0.id()));
    let _owner = Stopped(owner);
    desktop.keys("ctrl+v 3 ctrl+q");
    game.logs("X 1, O 2, X 3");
    game.exits_cleanly();
}

/// The signal that `Process` sends does not end a stopped program.
struct Stopped(Process);

impl Drop for Stopped {
    fn drop(&mut self) {
        self.0.0.kill().ok();
    }
}
