//! What is deleted leaves no bytes, and what is kept is private.

use super::*;
use crate::rules::Mode;
use crate::session::{NamedGame, PlayerId, Setup};

const GOMOKU: &str = "a1 b7 c3 d9 e5 f11 g2 h13";

#[track_caller]
pub fn assert_no_trace(folder: &TempDir, text: &str) {
    for (file, bytes) in contents(folder) {
        assert!(!bytes.windows(text.len()).any(|it| it == text.as_bytes()), "{text} is in {file}");
    }
}

/// It has been closed once, so there is a backup.
fn folder_with_a_secret() -> (TempDir, Window, PlayerId) {
    let folder = new_folder();
    let mut window = Window::open(&folder);
    window.seat(Mark::X, "Rumpelstiltskin");
    window.run(Command::Start(Setup { mode: Mode::Gomoku, ..Setup::default() }, None)).play(GOMOKU);
    window.run(Command::Start(Setup::default(), None));
    drop(window);
    let holds = |file, text: &str| String::from_utf8_lossy(&contents(&folder)[file]).contains(text);
    assert!([DATABASE, BACKUP].iter().all(|&it| holds(it, GOMOKU) && holds(it, "Rumpelstiltskin")));
    let window = Window::open(&folder);
    let player = window.session.player();
    (folder, window, player)
}

#[test]
fn a_deleted_game_and_a_cleared_name_leave_no_byte_even_before_the_window_closes() {
    let (folder, mut window, _) = folder_with_a_secret();
    window.delete(0).run(Command::Seat(Mark::X, None));
    assert_no_trace(&folder, "a1 b7");
    assert_no_trace(&folder, "Rumpel");
}

#[test]
fn nobody_inherits_the_results_of_a_name_that_was_cleared() {
    let folder = new_folder();
    let mut window = Window::open(&folder);
    window.win().seat(Mark::X, "Fox").delete(0).run(Command::Seat(Mark::X, None));
    for text in ["Mum", "Cat"] {
        assert_eq!(window.seat(Mark::X, text).session.totals().games, 0);
        window.run(Command::Seat(Mark::X, None));
    }
}

#[test]
fn the_names_in_a_pasted_game_go_with_it() {
    let folder = new_folder();
    let mut window = Window::open(&folder);
    let line = r#"tictactoe classic, X "Badger", O "Weasel", X first: 1 4 2 5 3"#;
    let game = NamedGame::from_line(line, window.session.game()).unwrap();
    window.run(Command::Paste(game.into())).delete(0).win();
    ["Badger", "Weasel"].into_iter().for_each(|text| assert_no_trace(&folder, text));
    assert_eq!(window.session.totals().games, 1);
}

#[test]
fn a_cleared_name_stays_for_as_long_as_a_game_of_theirs_does() {
    let (folder, mut window, player) = folder_with_a_secret();
    window.run(Command::Seat(Mark::X, None));
    assert_eq!(load(&folder).record.players.name(player), name("Rumpelstiltskin").as_ref());
}

#[test]
fn a_deleted_or_renamed_player_leaves_no_byte_of_the_name() {
    let commands: [fn(PlayerId) -> Command; _] =
        [Command::DeletePlayer, |it| Command::Rename(it, name("Bo"))];
    for command in commands {
        let (folder, mut window, player) = folder_with_a_secret();
        let mut other = Window::open(&folder);
        window.run(command(player));
        assert_no_trace(&folder, "Rumpel");
        // Nor does a window that has yet to hear of it bring the name back.
        other.win().store.close();
        assert_no_trace(&folder, "Rumpel");
    }
}

#[test]
fn a_game_that_an_older_release_deleted_is_gone_after_the_import() {
    let folder = formats::release_2();
    Window::open(&folder);
    assert_no_trace(&folder, "1 4 2 5 3");
}

#[test]
#[cfg(unix)]
fn a_folder_that_we_make_is_private_and_so_are_its_files() {
    use std::os::unix::fs::PermissionsExt;
    let home = new_folder();
    let folder = home.path().join("share/tictactoe");
    Window::open(&folder).win();
    let mode = |name| fs::metadata(folder.join(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!(["", DATABASE, BACKUP].map(mode), [0o700, 0o600, 0o600]);
}
