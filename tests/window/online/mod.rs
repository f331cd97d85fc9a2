//! Whole games through a real ntfy, which must be on the `PATH`.

mod failures;
mod games;
mod privacy;
mod prompt;

use crate::console::Console;
use crate::desktop::*;

/// The game that most of these play: X takes the top row.
const TOP_ROW: &str = "X 1, O 4, X 2, O 5, X 3, X wins";

impl Desktop {
    fn online(&self, server: &str, flags: &str) -> Game<'_> {
        self.launch_with(&[("TICTACTOE_SERVER", server)], flags)
    }

    /// The window as X, once the console has joined it.
    fn host(&self, server: &str, flags: &str) -> (Game<'_>, Console) {
        let window = self.online(server, &format!("--host {flags}"));
        let console = Console::launch(server, &format!("--join {}", window.code()));
        window.notes("# friend joined");
        (window, console)
    }

    /// The window as O, once it has joined the console.
    fn join(&self, server: &str, console: &mut Console) -> Game<'_> {
        let window = self.online(server, &format!("--join {}", console.code()));
        window.notes("# online game");
        window
    }

    /// Presses these keys as soon as the window's last move or result is this one.
    #[track_caller]
    fn answer(&self, window: &Game, event: &str, keys: &str) {
        window.reaches(event);
        self.keys(keys);
    }
}

impl Game<'_> {
    fn code(&self) -> String {
        wait_for("the code", || {
            let log = self.log.lock().unwrap();
            log.iter().find_map(|(line, _)| Some(line.strip_prefix("# code ")?.to_owned()))
        })
    }

    #[track_caller]
    fn reaches(&self, event: &str) {
        poll(|| self.events().pop().filter(|last| last == event));
        assert_eq!(self.events().last().map(String::as_str), Some(event), "{:?}", self.log);
    }

    /// Waits until the window has made this move, and the server has it.
    #[track_caller]
    fn sends(&self, event: &str) {
        self.reaches(event);
        wait_until("the window's message to be sent", || {
            let log = self.log.lock().unwrap();
            log.last().is_some_and(|(line, _)| line == "# online: Sent")
        });
    }
}

/// Two consoles, as X and as O.
fn consoles(server: &str) -> (Console, Console) {
    let mut host = Console::launch(server, "--host");
    let guest = Console::launch(server, &format!("--join {}", host.code()));
    (host, guest)
}
