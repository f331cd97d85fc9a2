//! Moves as people write them reach the same game by every way in.

use assert_cmd::Command;

/// What `tictactoe-console` prints, and then what it complains of.
fn console(arguments: &[&str], input: &str) -> String {
    let mut program = Command::new(env!("CARGO_BIN_EXE_tictactoe-console"));
    program.env("TICTACTOE_SERVER", "http://127.0.0.1:9");
    let ran = program.args(arguments).write_stdin(input).output().unwrap();
    String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap()
}

fn analyze(mode: &str, input: &str) -> String {
    console(&["analyze", "--think-ms", "0", "--mode", mode], input)
}

#[track_caller]
fn assert_resumes(output: &str, moves: &str) {
    assert!(output.contains(&format!("--moves \"{moves}\"")), "not {moves}: {output}");
}

#[test]
fn a_list_means_the_same_to_the_flag_and_to_analyze() {
    let cases: [(&str, &str, &[&str]); 3] = [
        ("classic", "5 1", &["1. 5 2. 1", "X5 O1", "[5, 1]", "b2 a3"]),
        ("ultimate", "53 35", &["5/3 3/5", "5.3 3.5", "5335"]),
        ("gomoku", "h8 i9 j10", &["h8i9j10", "h8_i9_j10", "1. h8 i9 2. j10"]),
    ];
    for (mode, moves, ways) in cases {
        for way in ways {
            assert_resumes(&console(&["--mode", mode, "--moves", way], ""), moves);
            assert_eq!(analyze(mode, way), analyze(mode, moves), "{way}");
        }
    }
}

#[test]
fn a_doubtful_list_is_refused_with_its_cause() {
    for (mode, list, message) in [
        ("classic", "O5 X1", "move 1, 'O5', has the wrong mark: it is X's turn"),
        ("classic", "1. 5 2.", "move 2, '2.', is a move number or a mark with no move"),
        ("classic", "1.1 2.2", "move 1, '1.1', could be a numbered move or a row and a column"),
        ("classic", "1 b2", "move 1, '1', could be a cell or a move number"),
        ("ultimate", "53 3 5", "move 2, '3', could be a board or a cell"),
        ("ultimate", "5/3 1/1", "move 2, '1/1', is outside board 3"),
        ("ultimate", "63 36 69 96 66 61", "move 6, '61', is in board 6, which is closed"),
        ("ultimate", "e5", "move 1, 'e5', is not a board and a cell"),
        ("gomoku", "1. h8 3. j10", "move 2, '3. j10', has the wrong number"),
        ("gomoku", "h8 (i9)", "move 2, 'i9', is not bracketed"),
        ("gomoku", "h8 P1", "move 2, 'P1', is not a cell from a1 to o15"),
    ] {
        for output in [analyze(mode, list), console(&["--mode", mode, "--moves", list], "")] {
            assert!(output.contains(message), "{list}: {output}");
        }
    }
}

#[test]
fn the_prompt_reads_each_move_as_a_list_would() {
    for (mode, typed, moves) in [
        ("classic", "X5\n2. a3\n[9]\n", "5 1 9"),
        ("ultimate", "5 3\n3,5\n5/1\n1.2\n4\n", "53 35 51 12 24"),
        ("gomoku", "1. H8\nO i9\nj 10\n", "h8 i9 j10"),
    ] {
        assert_resumes(&console(&["--mode", mode], typed), moves);
    }
}

#[test]
fn the_prompt_names_what_it_cannot_read() {
    for (mode, typed, message) in [
        ("classic", "O5", "it is X's turn"),
        ("classic", "2,2", "one move at a time"),
        ("classic", "2.2", "not a row and a column"),
        ("ultimate", "5", "give the board and then the cell"),
        ("gomoku", "h8 i9", "more than one move"),
    ] {
        let output = console(&["--mode", mode], typed);
        assert!(output.contains(message) && !output.contains("--moves"), "{typed}: {output}");
    }
}

#[test]
fn a_bare_cr_ends_a_line() {
    assert_eq!(analyze("classic", "5\r1 2\r\r9\r"), analyze("classic", "5\n1 2\n\n9\n"));
    assert_resumes(&console(&[], "5\r1\r"), "5 1");
}
