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
        .env("LANGUAGE", "en")
        // A closed port, so that nothing can reach the default server.
        .env("TICTACTOE_SERVER", "http://127.0.0.1:9")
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
    ask("analyze", flags, input)
}

fn ask(subcommand: &str, flags: &str, input: impl Into<Vec<u8>>) -> (i32, Vec<Value>) {
    let flags: Vec<_> = [subcommand].into_iter().chain(flags.split_whitespace()).collect();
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
    assert!(play("", "1/5/2/hint").contains("Hint: 3 blocks X's line"));
    let output = play("", "1/4/5/9/2/3/8/review/review 2/review 99/from 2");
    for said in [
        "On move 5 X made a fork",
        "The game turned on move 2",
        "2. O 4, a big mistake.",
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
        r#"{"status":"playing","turn":"O","legal":["1","3","4","6"],"move":"3","value":"win","plies":1,"reason":"3 completes the diagonal.","chance":1,"line":["3"],"facts":[{"kind":"wins","cells":["3","5","7"]}]}"#.to_owned() + "\n"
    );
}

#[test]
fn analyze_gives_nulls_when_over_or_told_not_to_think() {
    let over = |status| json!({"status": status, "turn": null, "legal": [], "move": null, "value": null, "plies": null, "reason": null, "chance": null, "line": null, "facts": null});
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
    assert!(answers.iter().any(|answer| answer["reason"].as_str().unwrap().contains("unblocked")));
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
fn a_node_limit_and_a_seed_repeat_exactly() {
    for (subcommand, flags, list) in [
        ("analyze", "--mode ultimate", "55 51 15"),
        ("analyze", "--mode gomoku --rule exact --level medium", "h8 h9 i8"),
        ("review", "--mode gomoku", "h8 a1 i8 a3 j8"),
    ] {
        let answer = || ask(subcommand, &format!("{flags} --nodes 300 --seed 3"), list);
        assert_eq!((answer().0, answer()), (0, answer()));
    }
}

#[test]
fn the_line_of_a_proven_win_ends_the_game() {
    let list = "f8 e8 g8 a1 h8 a15 i9 o1 i7 o15";
    let answer = analyze("--mode gomoku --nodes 3000", list).1.remove(0);
    assert_eq!((&answer["chance"], &answer["line"][0]), (&json!(1), &answer["move"]));
    let line = answer["line"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
    let game = [list].into_iter().chain(line).collect::<Vec<_>>().join(" ");
    assert_eq!(analyze("--mode gomoku --nodes 0", game).1[0]["status"], "x_wins");
}

#[test]
fn review_grades_each_move_of_each_game() {
    let (status, mut answers) = ask("review", "", "5 2\n5 5\n\n");
    let reason = answers[0]["moves"][1]["reason"].take();
    assert!(reason.as_str().unwrap().contains("fork"));
    let better = answers[0]["moves"][1]["better"].take();
    assert!(["1", "3", "7", "9"].contains(&better.as_str().unwrap()));
    let entry = |spot, grade, chance| json!({"move": spot, "grade": grade, "better": null, "chance": chance, "facts": [], "reason": null});
    let expected = vec![
        json!({"turned": 2, "moves": [entry("5", "best", json!(0.5)), entry("2", "blunder", json!(1))]}),
        json!({"error": "move 2, '5', is already taken"}),
        json!({"turned": null, "moves": []}),
    ];
    assert_eq!((status, answers), (1, expected));
}

#[test]
fn a_reader_that_stops_early_is_no_failure() {
    for flags in [&["analyze"][..], &["review"], &[]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let (input, mut typed) = std::io::pipe().unwrap();
        std::io::Write::write_all(&mut typed, b"5\n").unwrap();
        drop(typed);
        let mut console = std::process::Command::new(CONSOLE);
        let ran = console.args(flags).stdin(input).stdout(writer).output().unwrap();
        assert_eq!((ran.status.code(), ran.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn a_second_try_and_practice_leave_the_score_alone() {
    let output = play("", "1/4/5/9/2/3/8/next/try 9/try 5/from 2/5/2/9/3");
    for said in ["Move 2 of 7: a big mistake", "Not that one.", "Yes!", "Classic, practice"] {
        assert!(output.contains(said), "no {said:?} in {output}");
    }
    let score = output.lines().rfind(|line| line.contains("ties"));
    assert_eq!(score, Some("X (Player 1) 1 | ties 0 | O (Player 2) 0"));
    assert!(play("", "5/2/review").contains("Look again at move 2."), "an unfinished game too");
}

#[test]
fn mode_and_opponent_change_without_a_restart() {
    let output = play("--x-name Fox --seed 1", "5/mode custom 7 4/opponent easy/d4");
    assert!(
        output.contains("undo to go back") && output.contains("X (Fox) 0 | ties 0 | O (Easy) 0")
    );
    assert!(output.contains("--mode custom --size 7 --line 4 --o easy --x-name \"Fox\""));
    assert!(play("", "5/mode gomoku exact/undo").contains("tictactoe-console --moves \"5\""));
    assert!(
        play("", "opponent 7").contains("O (Level 7)")
            && play("", "o level 8").contains("O (Medium)")
    );
    let output = play("", "x5/mode chess/mode custom 4 9/opponent/best of many/name Owl/o 1");
    for said in
        ["Type mode and", "a size from 3", "Type opponent", "from 1 to", "name x", "\"5 1\""]
    {
        assert!(output.contains(said), "no {said:?} in {output}");
    }
}

#[test]
fn a_match_replays_draws_and_ends_with_a_winner() {
    let (x_wins, draw) = ("1/4/2/5/3/y", "1/2/3/5/4/6/8/7/9/y");
    let output = play("--best-of 3", &format!("name X Сова/{x_wins}/{draw}/{x_wins}"));
    assert_eq!(results(&output), ["X wins!", "It's a draw.", "X wins!"]);
    assert_eq!(output.matches("Сова takes the match, 2 to 0.").count(), 1);
    let title = output.lines().rfind(|line| line.contains("best of"));
    assert_eq!(title, Some("Tic-Tac-Toe: Classic, best of 3 (X 0, O 0)"));
}

#[test]
fn no_name_can_fake_a_result() {
    for [x, o] in [["O wins", "a draw"], ["MAX", "wins"], ["x\nO  wins!", "\x1b[2Jdraw"]] {
        let flags = ["--x-name", x, "--o-name", o, "--best-of", "1"];
        let output = run(CONSOLE, &flags, "1\n4\n2\n5\n3\ny\n5").output;
        assert_eq!(results(&output), ["X wins!"]);
        assert!(!output.contains('\x1b'));
    }
}

#[test]
fn bad_flags_name_their_cause_before_anything_starts() {
    let cases: [(&[&str], &str); 10] = [
        (&["--mode", "chess"], "possible values"),
        (&["--moves", "5 5"], "already taken"),
        (&["--mode", "custom", "--size", "16"], "3 to 15"),
        (&["--mode", "custom", "--size", "4", "--line", "5"], "at most the size"),
        (&["--mode", "custom", "--size", "-1"], "3 to 15"),
        (&["--size", "4"], "--mode custom"),
        (&["--best-of", "0"], "from 1 to"),
        (&["--x-name", "\x07"], "at least one character"),
        (&["--o-name", "abcdefghijklmnopqrstu"], "20 characters"),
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
fn a_huge_argument_gets_a_short_refusal() {
    // Windows allows a command line of only 32,767 characters.
    let huge = "na me\n".repeat(if cfg!(windows) { 5_000 } else { 20_000 });
    let cases = [
        (&["--x-name", &huge][..], "up to 20 characters"),
        (&["--mode", &huge], "--mode"),
        (&[&format!("--{huge}")], "unexpected"),
    ];
    for (program, (flags, cause)) in
        [CONSOLE, WINDOW].into_iter().flat_map(|it| cases.map(|case| (it, case)))
    {
        let Run { status, errors, .. } = run(program, flags, "");
        assert!(status == 2 && errors.len() < 400 && errors.contains(cause), "{errors:.999}");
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
        .env("LANGUAGE", "en")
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

fn on_terminal(flags: &str, no_color: &str, lines: &str) -> String {
    let mut script = Command::new("script");
    script
        .args(["--echo", "never", "-qec", &format!("'{CONSOLE}' {flags}"), "/dev/null"])
        .env("TERM", "xterm")
        .env("LANGUAGE", "en")
        .env("TICTACTOE_SERVER", "http://127.0.0.1:9")
        .env("NO_COLOR", no_color);
    let typed = format!("{}\nquit\n", lines.replace('/', "\n"));
    String::from_utf8(script.write_stdin(typed).output().unwrap().stdout).unwrap()
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs util-linux's script for a terminal")]
fn a_terminal_is_redrawn_in_place_and_honours_no_color() {
    let (coloured, plain) = (on_terminal("", "", "5"), on_terminal("", "1", "5"));
    assert!(
        coloured.contains("\x1b[31m") && !plain.contains("\x1b[31m") && !plain.contains("\x1b[1m")
    );
    assert_eq!(plain.matches("\x1b[H").count(), 2);
}

fn analysis(flags: &str, list: &str) -> Vec<Value> {
    let flags: Vec<_> = ["analyze"].into_iter().chain(flags.split(' ')).collect();
    let output = run(CONSOLE, &flags, format!("{list}\n")).output;
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn renju_lists_forbidden_points_and_refuses_them_with_the_cause() {
    let (flags, moves) = ("--mode gomoku --rule renju --think-ms 0", "f8 a1 g8 a3 h9 a5 h10");
    assert_eq!(analysis(flags, moves)[0]["forbidden"], json!([]));
    let black = &analysis("--mode renju --first o --think-ms 0", &format!("{moves} a7"))[0];
    assert_eq!(black["forbidden"], json!([{ "cell": "h8", "kind": "double_three" }]));
    assert_eq!(black["legal"].as_array().unwrap().len(), 225 - 8 - 1);
    let refused = &analysis(flags, &format!("{moves} a7 h8"))[0];
    assert!(refused["error"].as_str().unwrap().contains("double three"), "{refused}");
    assert_eq!(analysis("--mode gomoku --think-ms 0", moves)[0].get("forbidden"), None);

    let output = play("--mode renju", &format!("{} a7 h8", moves).replace(' ', "/"));
    assert!(output.contains("two open threes") && output.contains(" X  X  # "), "{output}");
    assert!(output.contains("--mode gomoku --rule renju"), "{output}");
}

#[test]
fn the_first_of_several_lines_is_the_answer() {
    for (mode, moves) in [("classic", "5"), ("ultimate", "55"), ("gomoku", "h8 i9")] {
        let mut output =
            analysis(&format!("--mode {mode} --nodes 3000 --lines 3 --progress"), moves);
        let answer = output.pop().unwrap();
        let [first, _, _] = &answer["lines"].as_array().unwrap()[..] else { panic!("{answer}") };
        assert!(["move", "chance", "line"].iter().all(|key| first[key] == answer[key]), "{answer}");
        assert_eq!(output.last(), Some(&json!({ "lines": answer["lines"] })));
    }
    assert_eq!(analysis("--lines 2", "1 4 2 5 3")[0].get("lines"), Some(&Value::Null));
    assert_eq!(analysis("--nodes 1", "5")[0].get("lines"), None);
    assert_eq!(run(CONSOLE, &["analyze", "--lines", "6"], "").status, 2);
}

#[test]
fn a_copy_named_pbrain_speaks_to_a_manager() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let brain = folder.path().join(format!("pbrain-tictactoe{}", std::env::consts::EXE_SUFFIX));
    std::fs::hard_link(CONSOLE, &brain).unwrap();
    let script =
        "START 15\r\nINFO timeout_turn 0\r\nBOARD\r\n0,0,1\r\n1,0,1\r\n2,0,1\r\n3,0,1\r\nDONE\r\n";
    assert_eq!(run(brain.to_str().unwrap(), &[], script).output, "OK\n4,0\n");
    assert_eq!(run(CONSOLE, &["gomocup"], script).output, "OK\n4,0\n");
}
