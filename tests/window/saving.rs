//! Closing, killing and reopening the real game.

use std::fs;
use std::process::Command;

use crate::console::CONSOLE;
use crate::desktop::*;

#[test]
#[ignore = "needs Xvfb"]
fn it_reopens_exactly_where_it_was() {
    let desktop = Desktop::new();
    let game = desktop.launch("--mode ultimate --theme dark");
    game.resize(700, 800);
    desktop.keys("5 3 5 1 u ctrl+q");
    game.exits_cleanly();

    let game = desktop.launch("");
    assert_eq!((game.size(), game.pixel(0.01, 0.5)), ((700, 800), Some([0x16, 0x19, 0x22])));
    desktop.keys("ctrl+y 9");
    game.logs("X 51, O 19");
    desktop.keys("alt+F4");
    game.exits_cleanly();
    assert_eq!(desktop.saved_moves().unwrap(), "53 35 51 19");
}

fn wins_saved(desktop: &Desktop) -> Option<String> {
    desktop.saved("SELECT sum(x_wins) FROM results JOIN result_kinds ON id = kind")
}

/// A small file system at the data folder, in a mount namespace of its own.
struct SmallDisk<'a> {
    desktop: &'a Desktop,
    holder: Process,
}

impl<'a> SmallDisk<'a> {
    fn new(desktop: &'a Desktop) -> Self {
        fs::create_dir_all(desktop.data_folder()).unwrap();
        let mount = r#"mount -t tmpfs -o size=512k tmpfs "$0" && touch mounted && exec sleep 600"#;
        let mut holder = desktop.command("unshare");
        holder.args(["--map-root-user", "--mount", "sh", "-c", mount]).arg(desktop.data_folder());
        let holder = Process(holder.spawn().unwrap());
        wait_until("the mount", || desktop.home.path().join("mounted").exists());
        Self { desktop, holder }
    }

    /// A program that sees it.
    fn command(&self, program: &str) -> Command {
        let mut command = self.desktop.command("nsenter");
        command.args(["--user", "--mount", "--preserve-credentials", "--target"]);
        command.arg(self.holder.0.id().to_string()).arg(program);
        command
    }

    /// `$0` is the folder.
    fn run(&self, line: &str) -> String {
        let output =
            self.command("sh").args(["-c", line]).arg(self.desktop.data_folder()).output().unwrap();
        assert!(output.status.success(), "{line}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// The moves of each game, and the first player's number of results.
    fn saved(&self) -> (Vec<String>, u64) {
        let list = |what| -> Vec<serde_json::Value> {
            self.run(&format!("'{CONSOLE}' {what}")).lines().map(|it| it.parse().unwrap()).collect()
        };
        let moves = list("games").iter().map(|it| it["moves"].as_str().unwrap().into()).collect();
        (moves, list("players")[0]["totals"]["games"].as_u64().unwrap())
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn two_windows_both_save() {
    let desktop = Desktop::new();
    let first = desktop.launch("--moves 1425");
    wait_for("the first save", || desktop.saved_moves());
    let second = desktop.launch("--moves 7485");
    desktop.keys("9 ctrl+q");
    second.exits_cleanly();
    desktop.run(&format!("xdotool windowactivate --sync {}", first.window));
    desktop.keys("3 ctrl+q");
    first.exits_cleanly();

    assert_eq!(wins_saved(&desktop).unwrap(), "2");
    assert_eq!(
        desktop.saved("SELECT group_concat(moves) FROM games").unwrap(),
        "7 4 8 5 9,1 4 2 5 3"
    );
    assert_eq!(desktop.saved_moves().unwrap(), "1 4 2 5 3");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_damaged_database_gives_way_to_its_backup_and_a_deleted_folder_is_made_again() {
    let desktop = Desktop::new();
    let game = desktop.launch("");
    desktop.keys("1 4 2 5 3 ctrl+q");
    game.exits_cleanly();
    fs::write(desktop.data_folder().join("tictactoe.db"), "oops ".repeat(99)).unwrap();
    let game = desktop.launch("");
    game.notes("tictactoe.kept-1.db");
    game.notes("newest whole copy");

    fs::remove_dir_all(desktop.data_folder()).unwrap();
    desktop.keys("n 9 1 4 2 8 3 ctrl+q");
    game.exits_cleanly();
    assert_eq!(wins_saved(&desktop).unwrap(), "2");
}

#[test]
#[ignore = "needs Xvfb, and user namespaces"]
fn on_a_full_disk_a_win_is_saved_whole_or_not_at_all_and_quitting_asks_first() {
    let desktop = Desktop::new();
    let disk = SmallDisk::new(&desktop);
    let mut game = desktop.launch_by(disk.command(GAME), "");
    desktop.keys("1 4 2 5");
    let unfinished = (vec!["1 4 2 5".into()], 0);
    game.logs("X 1, O 4, X 2, O 5");
    game.comes_to_rest();
    disk.run(r#"! cat /dev/zero > "$0/filler""#);
    desktop.keys("3");
    game.notes("the disk is full");
    for way_out in ["xdotool key ctrl+q", "wmctrl -c :ACTIVE:"] {
        wait_until("the board", || game.pixel(0.5, 0.31) != Some(PAPER));
        desktop.run(way_out);
        wait_until("the question", || game.pixel(0.5, 0.31) == Some(PAPER));
        desktop.keys("Escape");
    }
    assert_eq!((game.process.0.try_wait().unwrap(), disk.saved()), (None, unfinished));

    disk.run(r#"rm "$0/filler""#);
    game.notes("Saving works again");
    assert_eq!(disk.saved(), (vec!["1 4 2 5 3".into()], 1));
    game.comes_to_rest();
    desktop.run("wmctrl -c :ACTIVE:");
    game.exits_cleanly();
}

#[test]
#[ignore = "needs Xvfb, and user namespaces"]
fn a_read_only_disk_is_read_and_play_is_saved_once_it_can_be_written() {
    let desktop = Desktop::new();
    let disk = SmallDisk::new(&desktop);
    let game = desktop.launch_by(disk.command(GAME), "");
    desktop.keys("1 4 2 5 ctrl+q");
    game.exits_cleanly();
    disk.run(r#"mount -o remount,bind,ro "$0""#);
    let game = desktop.launch_by(disk.command(GAME), "");
    game.notes("the disk is read-only");
    desktop.keys("3");
    game.logs("X 3, X wins");
    disk.run(r#"mount -o remount,bind,rw "$0""#);
    game.notes("Saving works again");
    assert_eq!(disk.saved(), (vec!["1 4 2 5 3".into()], 1));
}

/// Vanishing can go round these cells for 60 marks, which gives a steady stream of saves.
#[test]
#[ignore = "needs Xvfb"]
fn a_hundred_kills_each_leave_a_whole_database_that_never_goes_back() {
    let desktop = Desktop::new();
    let mut moments = fastrand::Rng::with_seed(4);
    let (keys, mut checked) = ("1 2 3 5 4 6 8 7 ".repeat(7), 0);
    let moves_saved = || desktop.saved_moves().unwrap().split_whitespace().count();
    for _ in 0..100 {
        let game = desktop.launch("--mode vanishing");
        wait_until("the new game to be saved", || {
            desktop.saved_moves().is_some_and(|it| it.is_empty())
        });
        let mut typing = desktop
            .command("xdotool")
            .args(["key", "--delay", "8"])
            .args(keys.split_whitespace())
            .spawn()
            .unwrap();
        wait_until("a move to be saved", || moves_saved() > 0);
        let seen = moves_saved();
        pause(moments.u64(0..150));
        let log = game.log.clone();
        game.kill();
        typing.wait().unwrap();

        let log = log.lock().unwrap();
        assert!(log.iter().all(|(line, _)| !line.contains("sav")), "no trouble: {log:?}");
        assert_eq!(desktop.saved("SELECT * FROM pragma_integrity_check").unwrap(), "ok");
        assert!(keys.starts_with(&desktop.saved_moves().unwrap()) && moves_saved() >= seen);
        // The database, its journal, and the marker for older releases.
        assert!(fs::read_dir(desktop.data_folder()).unwrap().count() <= 3);
        checked += seen;
    }
    assert!(checked >= 100, "only {checked} moves were saved before the kills");
}

/// Each start is killed a little later than the last, until one has finished the import.
#[test]
#[ignore = "needs Xvfb"]
fn an_import_that_is_killed_again_and_again_loses_nothing() {
    let desktop = Desktop::new();
    let (state, history) =
        (desktop.data_folder().join("state.json"), desktop.data_folder().join("games.jsonl"));
    fs::create_dir_all(desktop.data_folder()).unwrap();
    fs::write(&state, include_str!("../fixtures/state-v2.json")).unwrap();
    fs::write(&history, include_str!("../fixtures/games-v2.jsonl").repeat(2000)).unwrap();
    let listed = || desktop.run(&format!("'{CONSOLE}' games && '{CONSOLE}' players"));
    let (before, mut delay) = (listed(), 2);
    while !fs::read_to_string(&state).is_ok_and(|it| it == "{\"version\": 3}\n") {
        let mut game = desktop.command(GAME).spawn().unwrap();
        pause(delay);
        game.kill().and_then(|()| game.wait()).unwrap();
        assert!(listed() == before, "after a kill at {delay} ms");
        delay += 1 + delay / 4;
    }
    assert!(delay > 10 && !history.exists() && before.lines().count() > 6000);
}
