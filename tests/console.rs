//! `tictactoe-console`, and the window's command line, as a script sees them.

use assert_cmd::Command;
use serde_json::{Value, json};

struct Run {
    status: i32,
    output: String,
    errors: String,
}

fn run(program: &str, flags: &[&str], input: impl Into<Vec<u8>>) -> Run {
    let ran = Command::new(program)
        .env_remove("DISPLAY")
        .args(flags)
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: ran.status.code().unwrap(), output: text(ran.stdout), errors: text(ran.stderr) }
}

const CONSOLE: &str = env!("CARGO_BIN_EXE_tictactoe-console");
const WINDOW: &str = env!("CARGO_BIN_EXE_tictactoe");

/// Types each of `lines`, which are separated by `/`.
fn play(flags: &str, lines: &str) -> String {
    let run = run(CONSOLE, &flags.split_whitespace().collect::<Vec<_>>(), lines.replace('/', "\n"));
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
    assert!(run.output.ends_with("Goodbye!\n") && !run.output.contains('\x1b'));
    run.output
}

fn results(output: &str) -> Vec<&str> {
    let is_result =
        |line: &&str| ["X wins", "O wins", "draw"].iter().any(|words| line.contains(words));
    output.lines().filter(is_result).collect()
}

fn analyze(flags: &str, input: impl Into<Vec<u8>>) -> (i32, Vec<Value>) {
    let flags: Vec<_> = ["analyze"].into_iter().chain(flags.split_whitespace()).collect();
    let run = run(CONSOLE, &flags, input);
    (run.status, run.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

#[test]
fn each_game_has_exactly_one_result_line() {
    let output = play("", "1/4/2/5/3/6/Y/1/2/3/5/4/6/8/7/9/yes/1/4/2/5/9/6/N/5");
    assert_eq!(results(&output), ["X wins!", "It's a draw.", "O wins!"]);
    assert!(output.contains("X (Player 1) 1 | ties 1 | O (Player 2) 1"));
    assert!(
        output.contains(" 1 | 2 | 3")
            && output.contains("Play again? (Y/N)")
            && !output.contains("resume")
    );
}

#[test]
fn computers_finish_a_game_of_every_mode() {
    for mode in ["classic", "misere", "vanishing", "ultimate", "gomoku", "custom"] {
        let flags = format!("--mode {mode} --x medium --o medium --seed 4");
        let output = play(&flags, "");
        assert_eq!(results(&output).len(), 1, "{output}");
        assert_eq!(output, play(&flags, ""), "the seed repeats the game");
    }
}

#[test]
fn refusals_differ_and_keep_the_turn() {
    let output = play("", "5/5/0/10/five/-1/1 2");
    assert_eq!(
        (output.matches("already taken").count(), output.matches("not 1 to 9").count()),
        (1, 5)
    );
    assert!(output.contains("--moves \"5\""));
}

#[test]
fn untidy_input_is_survived() {
    let mut input = b"\xef\xbb\xbf 5 \r\n\r\n\n\xff\xfe\x1b[2J\n".to_vec();
    input.extend(b"1".repeat(1 << 22));
    input.extend("\n\t９\r\nQUIT\n3\n".bytes());
    let run = run(CONSOLE, &[], input);
    assert!(
        run.status == 0 && run.output.contains("64 KiB") && run.output.contains("--moves \"5 9\"")
    );
}

#[test]
fn the_resume_command_resumes() {
    let output = play("--mode custom --size 6 --line 4 --first o --x easy --seed 2", "c3/quit");
    let flags = output.split("tictactoe-console ").nth(1).unwrap().lines().next().unwrap();
    let (settings, moves) = flags.split_once(" --moves ").unwrap();
    assert_eq!(settings, "--mode custom --size 6 --line 4 --x easy --first o --seed 2");
    assert!(
        play(&format!("{settings} --moves {}", moves.trim_matches('"').replace(' ', ",")), "")
            .contains(flags)
    );
}

#[test]
fn undo_redo_hint_and_review_work_at_the_prompt() {
    assert!(play("--o expert", "1/undo/undo/redo/2/new/undo").contains("--moves \"1 5 2 3\""));
    assert!(play("", "1/5/2/hint").contains("Hint: 3 blocks X's line."));
    let output = play("", "1/4/5/9/2/3/8/review/review 2/review 99/from 2");
    for said in [
        "The game turned on move 2",
        "2. O played 4, but 5",
        " L | D | L",
        "from 1 to 7",
        "--moves \"1\"",
    ] {
        assert!(output.contains(said), "no {said:?} in {output}");
    }
}

#[test]
fn ultimate_needs_no_board_number_when_there_is_no_choice() {
    let output = play("--mode ultimate", "5/53/11/5");
    assert!(output.contains("outside board 3") && output.contains("--moves \"53 35\""));
}

#[test]
fn analyze_prints_the_documented_line() {
    assert_eq!(
        run(CONSOLE, &["analyze"], "9 5 8 7 2").output,
        r#"{"status":"playing","turn":"O","legal":["1","3","4","6"],"move":"3","value":"win","plies":1,"reason":"3 completes the diagonal."}"#.to_owned() + "\n"
    );
}

#[test]
fn analyze_gives_nulls_when_over_or_told_not_to_think() {
    let over = |status| json!({"status": status, "turn": null, "legal": [], "move": null, "value": null, "plies": null, "reason": null});
    assert_eq!(
        analyze("", "14253\n123546879\n142596\n"),
        (0, vec![over("x_wins"), over("draw"), over("o_wins")])
    );
    let (_, answers) = analyze("--think-ms 0 --first o --mode ultimate", "\n");
    assert_eq!(
        (&answers[0]["turn"], &answers[0]["legal"][9], &answers[0]["value"]),
        (&json!("O"), &json!("21"), &Value::Null)
    );
}

#[test]
fn analyze_values_the_position_whoever_moves() {
    let (_, answers) = analyze("--level easy --seed 1", "1 5 2\n".repeat(40));
    assert!(answers.iter().all(|answer| answer["value"] == "draw"));
    assert!(answers.iter().any(|answer| answer["reason"].as_str().unwrap().contains("loses")));
    assert_eq!(analyze("--mode gomoku --think-ms 5", "h8").1[0]["value"], "unknown");
}

#[test]
fn analyze_names_a_bad_move_and_carries_on() {
    let input =
        format!("5 5\n1 4 2 5 3 6\n1 \"\x1b\n{}\n{}\n5", " ".repeat(65_537), " ".repeat(65_536));
    let (status, answers) = analyze("", input);
    let errors: Vec<_> =
        answers.iter().map(|answer| answer["error"].as_str().unwrap_or("none")).collect();
    let expected = [
        "move 2, '5', is already taken",
        "move 6, '6', is too late: the game is over",
        "move 2, '\"\\u{1b}', is not 1 to 9",
        "the line is over 64 KiB",
        "none",
        "none",
    ];
    assert_eq!((status, errors), (1, expected.to_vec()));
}

#[test]
fn bad_flags_name_their_cause_before_anything_starts() {
    let cases: [(&[&str], &str); 7] = [
        (&["--mode", "chess"], "possible values"),
        (&["--moves", "5 5"], "already taken"),
        (&["--mode", "custom", "--size", "16"], "3 to 15"),
        (&["--mode", "custom", "--size", "4", "--line", "5"], "at most the size"),
        (&["--mode", "custom", "--size", "-1"], "3 to 15"),
        (&["--size", "4"], "--mode custom"),
        (&["--x", "\x07\x1b[2J"], "--x"),
    ];
    for (program, (flags, cause)) in
        [CONSOLE, WINDOW].into_iter().flat_map(|it| cases.map(|case| (it, case)))
    {
        let run = run(program, flags, "");
        assert!(run.status == 2 && run.errors.contains(cause), "{flags:?}: {}", run.errors);
        assert!(!run.errors.contains(['\x07', '\x1b']));
    }
}

#[test]
fn help_and_version_need_no_display() {
    for program in [CONSOLE, WINDOW] {
        assert!(run(program, &["--help"], "").output.contains("--mode"));
        assert!(run(program, &["--version"], "").output.contains(env!("CARGO_PKG_VERSION")));
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux can be without a display")]
fn without_a_display_the_window_points_to_the_console() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Command::new(WINDOW);
    let ran = window
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .arg("--data-dir")
        .arg(folder.path())
        .output()
        .unwrap();
    let errors = String::from_utf8(ran.stderr).unwrap();
    assert!(
        ran.status.code() == Some(1)
            && errors.contains("tictactoe-console")
            && !errors.contains("panic"),
        "{errors}"
    );
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs util-linux's script for a terminal")]
fn a_terminal_is_redrawn_in_place_and_honours_no_color() {
    let on_terminal = |no_color| {
        let mut script = Command::new("script");
        script
            .args(["-qec", &format!("'{CONSOLE}'"), "/dev/null"])
            .env("TERM", "xterm")
            .env("NO_COLOR", no_color);
        String::from_utf8(script.write_stdin("5\nquit\n").output().unwrap().stdout).unwrap()
    };
    let (coloured, plain) = (on_terminal(""), on_terminal("1"));
    assert!(
        coloured.contains("\x1b[31m") && !plain.contains("\x1b[31m") && !plain.contains("\x1b[1m")
    );
    assert_eq!(plain.matches("\x1b[H").count(), 2);
}
