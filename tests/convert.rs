//! `tictactoe-console convert`.

use assert_cmd::cargo::cargo_bin_cmd;

const RECORD: &str = "(;GM[4]RU[Renju]PB[a\\]b\\\\]RE[B+T];B[hh](;W[ig])(;W[aa]))";

/// Its status, what it prints, and what it complains of.
fn convert(input: &str, flags: &[&str]) -> (i32, String, String) {
    let mut command = cargo_bin_cmd!("tictactoe-console");
    let output = command.args(["convert", "-"]).args(flags).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn every_format_that_it_writes_reads_back_as_the_same_game() {
    let line = "tictactoe gomoku renju, X \"a]b\\\\\", O human, X first: h8 i9\n";
    for format in ["line", "sgf", "psq"] {
        let written = convert(RECORD, &["--to", format]).1;
        assert_eq!(convert(&written, &[]), (0, line.into(), String::new()), "{written}");
    }
    let json: serde_json::Value =
        serde_json::from_str(&convert(RECORD, &["--to", "json"]).1).unwrap();
    assert_eq!(
        [&json["status"], &json["ending"], &json["variations"][0]],
        ["x_wins", "time", "h8 a15"]
    );
}

#[test]
fn a_bad_game_is_named_and_costs_only_itself() {
    let (status, printed, complaint) = convert(&format!("(;GM[4]\n;B[hh];W[hh])\n{RECORD}"), &[]);
    assert_eq!((status, printed.lines().count()), (1, 1));
    assert!(complaint.contains("SGF, line 2") && complaint.contains("taken"), "{complaint}");
    assert_eq!(convert("tictactoe classic: 5", &["--to", "psq"]).0, 1);
}

#[test]
fn the_rule_flag_supplies_a_rule_that_is_not_stated() {
    assert!(convert("(;GM[4];B[hh])", &["--rule", "renju"]).1.contains("gomoku renju"));
}
