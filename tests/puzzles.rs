//! The console's puzzles, as a script and a player see them.

use assert_cmd::Command;
use serde_json::Value;
use tictactoe::rules::{Mark, Mode, Position};

/// The exit status, and all that was printed.
fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe-console"));
    command.env("TICTACTOE_SERVER", "http://127.0.0.1:9");
    let ran = command.args(arguments).write_stdin(input).output().unwrap();
    (ran.status.code().unwrap(), String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap())
}

fn puzzles() -> Vec<Value> {
    let (status, output) = run(&["puzzles"], "");
    assert_eq!(status, 0);
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_listed_puzzle_replays_by_the_public_rules() {
    let puzzles = puzzles();
    assert!(puzzles.len() >= 550);
    for puzzle in puzzles {
        let text = |name: &str| puzzle[name].as_str().unwrap();
        let mode = match text("mode") {
            "classic" => Mode::Classic,
            "misere" => Mode::Misere,
            "vanishing" => Mode::Vanishing,
            "ultimate" => Mode::Ultimate,
            "gomoku" => Mode::Gomoku,
            "renju" => Mode::Renju,
            other => panic!("{other}"),
        };
        let mut position =
            Position::new(mode, if text("first") == "x" { Mark::X } else { Mark::O });
        for name in text("moves").split(' ') {
            position.play(mode.parse_move(name).unwrap()).unwrap();
        }
        let is_legal = |answer: &Value| {
            position.legal_moves().contains(&mode.parse_move(answer.as_str().unwrap()).unwrap())
        };
        assert_eq!(position.turn(), Mark::X);
        assert!(puzzle["answers"].as_array().unwrap().iter().all(is_legal));
        assert!(
            ["win", "save", "best"].contains(&text("goal")) && puzzle["turns"].as_u64() > Some(0)
        );
        assert!(!text("theme").is_empty());
    }
}

#[test]
fn a_puzzle_is_solved_at_the_prompt_after_hints_and_bad_input() {
    let first = &puzzles()[0];
    let answer = first["answers"][0].as_str().unwrap();
    let input = format!("what\n0\n\u{1b}[2J\nundo\nhint\nhint\n{answer}\nmaybe\ny\nskip\nquit\n");
    let (status, output) = run(&["puzzle", "classic"], input);
    for expected in ["(classic-1)", "Solved!", "Yes!", "Y or N", "(classic-2)", "(classic-3)"] {
        assert!(output.contains(expected), "no {expected} in {output}");
    }
    assert!(status == 0 && output.contains(&format!("Play {answer}.")) && !output.contains('\x1b'));
}

#[test]
fn todays_puzzle_needs_no_name_and_an_unknown_one_is_refused() {
    let (status, output) = run(&["puzzle"], "");
    assert!(status == 0 && output.contains("Win in"), "{output}");
    let (status, output) = run(&["puzzle", "classic-999"], "");
    assert!(status == 2 && output.contains("no puzzle called \"classic-999\""), "{output}");
}

#[test]
fn a_retired_puzzle_says_so_and_is_not_listed() {
    let (status, output) = run(&["puzzle", "gomoku-2"], "");
    assert!(status == 2 && output.contains("gomoku-2 is retired"), "{output}");
    assert!(puzzles().iter().all(|puzzle| puzzle["id"] != "gomoku-2"));
}
