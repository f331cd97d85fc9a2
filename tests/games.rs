//! `tictactoe-console games`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const STATE_1: &str = include_str!("fixtures/state-v1.json");
const STATE_2: &str = include_str!("fixtures/state-v2.json");
const HISTORY_2: &str = include_str!("fixtures/games-v2.jsonl");

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn games(folder: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe-console"));
    command.args(["games", "--data-dir"]).arg(folder).output().unwrap()
}

/// The fields that every line has.
fn summaries(output: &Output) -> Vec<String> {
    let summary = |line| {
        let game: Value = serde_json::from_str(line).unwrap();
        ["mode", "first", "moves", "status"].map(|field| game[field].as_str().unwrap()).join(", ")
    };
    std::str::from_utf8(&output.stdout).unwrap().lines().map(summary).collect()
}

#[test]
fn it_lists_the_games_of_release_1() {
    let output = games(folder_with(&[("state.json", STATE_1)]).path());
    assert_eq!(summaries(&output), ["ultimate, x, 53 35, playing", "gomoku, x, h8 i9 h9, playing"]);
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn it_lists_unfinished_games_and_then_the_newest_and_changes_nothing() {
    let torn = format!("{HISTORY_2}{}", &HISTORY_2[..60]);
    let files = [("games.jsonl", torn.as_str()), ("state.json", ""), ("state.json.tmp", STATE_2)];
    let folder = folder_with(&files);
    let output = games(folder.path());
    let expected = [
        "gomoku, x, h8 i9, playing",
        "classic, x, , playing",
        "custom, x, d4, playing",
        "classic, o, 1 4 2 5 3, o_wins",
        "classic, x, 1 4 2 5 3, x_wins",
        "classic, x, 1 4 2 5 3, x_wins",
    ];
    assert_eq!(summaries(&output), expected);
    assert!(output.status.success() && output.stderr.is_empty());

    let read = |entry: fs::DirEntry| (entry.file_name(), fs::read_to_string(entry.path()).unwrap());
    let after: BTreeMap<_, _> = fs::read_dir(folder.path()).unwrap().flatten().map(read).collect();
    assert_eq!(after, files.map(|(name, text)| (name.into(), text.into())).into());
}

#[test]
fn it_lists_all_of_a_long_history() {
    let output = games(folder_with(&[("games.jsonl", &HISTORY_2.repeat(1001))]).path());
    assert_eq!(summaries(&output).len(), HISTORY_2.lines().count() * 1001);
}

#[test]
fn a_folder_that_is_not_there_has_no_games_and_is_not_made() {
    let home = TempDir::new().unwrap();
    let output = games(&home.path().join("new"));
    assert!(output.status.success() && output.stdout.is_empty());
    assert!(!home.path().join("new").exists());
}

#[test]
fn what_cannot_be_read_is_named_and_the_rest_is_listed() {
    let folder = folder_with(&[("state.json", "{ oops"), ("games.jsonl", HISTORY_2)]);
    let output = games(folder.path());
    assert_eq!((output.status.code(), summaries(&output).len()), (Some(1), 3));
    assert!(String::from_utf8_lossy(&output.stderr).contains("state.json"));
}
