//! `tictactoe-console games` and `players`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

const STATE_1: &str = include_str!("fixtures/state-v1.json");
const STATE_2: &str = include_str!("fixtures/state-v2.json");
const HISTORY_2: &str = include_str!("fixtures/games-v2.jsonl");

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn list(what: &str, folder: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe-console"));
    command.env("TICTACTOE_SERVER", "http://127.0.0.1:9");
    command.args([what, "--data-dir"]).arg(folder).output().unwrap()
}

fn games(folder: &Path) -> Output {
    list("games", folder)
}

fn lines(output: &Output) -> Vec<Value> {
    std::str::from_utf8(&output.stdout).unwrap().lines().map(|it| it.parse().unwrap()).collect()
}

/// The fields that every line has.
fn summaries(output: &Output) -> Vec<String> {
    let summary = |game: Value| {
        ["mode", "first", "moves", "status"].map(|field| game[field].as_str().unwrap()).join(", ")
    };
    lines(output).into_iter().map(summary).collect()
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
    for what in ["games", "players"] {
        let output = list(what, &home.path().join("new"));
        assert!(output.status.success() && output.stdout.is_empty());
    }
    assert!(!home.path().join("new").exists());
}

#[test]
fn what_cannot_be_read_is_named_and_the_rest_is_listed() {
    let folder = folder_with(&[("state.json", "{ oops"), ("games.jsonl", HISTORY_2)]);
    let output = games(folder.path());
    assert_eq!((output.status.code(), summaries(&output).len()), (Some(1), 3));
    assert!(String::from_utf8_lossy(&output.stderr).contains("state.json"));
}

#[test]
fn each_game_has_its_own_id_and_says_how_it_ended() {
    let folder = folder_with(&[("state.json", STATE_2), ("games.jsonl", &HISTORY_2.repeat(2))]);
    let mut games = lines(&games(folder.path()));
    assert_eq!(BTreeSet::from_iter(games.iter().map(|it| it["id"].as_i64().unwrap())).len(), 9);
    assert_eq!(games[0].get("ending"), Some(&Value::Null));
    games[3].as_object_mut().unwrap().remove("id");
    let mut expected: Value = HISTORY_2.lines().last().unwrap().parse().unwrap();
    (expected["first"], expected["ending"]) = ("o".into(), "board".into());
    assert_eq!(games[3], expected);
}

#[test]
fn players_lists_those_with_a_name_and_the_guests_and_a_game_is_in_both_scores() {
    let folder = folder_with(&[("state.json", STATE_2), ("games.jsonl", HISTORY_2)]);
    let players = lines(&list("players", folder.path()));
    let fox = json!({
        "name": "Fox",
        "totals": { "games": 3, "won": 1, "streak": 1, "best_streak": 1 },
        "done": [],
        "levels": { "classic": 20 },
        "scores": [
            { "mode": "classic", "opponent": "Сова", "wins": 1, "draws": 0, "losses": 1 },
            { "mode": "classic", "opponent": "hard", "wins": 1, "draws": 0, "losses": 0 },
        ],
    });
    assert_eq!((&players[0], &players[1]["scores"][0]["opponent"]), (&fox, &json!("Fox")));

    let guests = lines(&list("players", folder_with(&[("state.json", STATE_1)]).path()));
    let first_score = |wins, losses| json!({ "mode": "classic", "opponent": null, "wins": wins, "draws": 1, "losses": losses });
    let summary = |it: &Value| (it["name"].clone(), it["scores"][0].clone());
    assert_eq!(
        Vec::from_iter(guests.iter().map(summary)),
        [(Value::Null, first_score(1, 0)), (Value::Null, first_score(0, 1))]
    );
}

#[test]
fn a_newer_format_is_named_and_nothing_is_listed() {
    let output = list("players", folder_with(&[("state.json", r#"{"version": 4}"#)]).path());
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("newer version"));
}
