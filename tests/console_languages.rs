//! `tictactoe-console` and `--help` in every language.

use std::fs;

use assert_cmd::Command;
use serde_json::Value;
use textwrap::core::display_width;
use unicode_bidi::BidiClass;

const CONSOLE: &str = env!("CARGO_BIN_EXE_tictactoe-console");
const WINDOW: &str = env!("CARGO_BIN_EXE_tictactoe");
const LOCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales");
const CLEAR: &str = "\x1b[H\x1b[J";

fn languages() -> Vec<String> {
    let names = fs::read_dir(LOCALES).unwrap().map(|it| it.unwrap().file_name());
    names.filter_map(|it| Some(it.to_str()?.strip_suffix(".ftl")?.to_owned())).collect()
}

/// Side by side, since most of the time goes in waiting for `script` and the computer's pause.
fn in_each_language(check: fn(&str)) {
    std::thread::scope(|scope| {
        for tag in languages() {
            scope.spawn(move || check(&tag));
        }
    });
}

/// A message of one line, up to its first argument.
fn message(tag: &str, id: &str) -> String {
    let file = fs::read_to_string(format!("{LOCALES}/{tag}.ftl")).unwrap();
    let text = file.lines().find_map(|line| line.strip_prefix(&format!("{id} = ")));
    text.unwrap_or_else(|| panic!("{tag} lacks {id}")).split('{').next().unwrap().into()
}

fn output(mut command: Command, locale: &str, lines: &str) -> String {
    command.env_remove("LANGUAGE").env("LC_ALL", locale).env("TERM", "xterm").env("NO_COLOR", "1");
    // A closed port, so that nothing can reach the default server.
    command.env("TICTACTOE_SERVER", "http://127.0.0.1:9");
    let ran = command.write_stdin(lines.replace('/', "\n") + "\n").output().unwrap();
    String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap()
}

/// Types each of `lines`, which are separated by `/`, on a system that is set to Russian.
fn piped(program: &str, flags: &str, lines: &str) -> String {
    let mut command = Command::new(program);
    command.args(flags.split_whitespace());
    output(command, "ru_RU.UTF-8", lines)
}

fn on_terminal(locale: &str, flags: &str, lines: &str) -> String {
    on_terminal_after("true", locale, flags, lines)
}

/// `setup` is a shell command that runs on the same terminal first.
fn on_terminal_after(setup: &str, locale: &str, flags: &str, lines: &str) -> String {
    let mut script = Command::new("script");
    script.args(["--echo", "never", "-qec", &format!("{setup}; '{CONSOLE}' {flags}"), "/dev/null"]);
    script.env("SHELL", "/bin/sh");
    output(script, locale, lines)
}

#[test]
fn a_pipe_gets_english_unless_it_asks() {
    for flags in ["", "puzzle classic", "analyze", "review", "--help", "--mode custom --size 99"] {
        assert!(piped(CONSOLE, flags, "5/5 5/hint").is_ascii(), "{flags}");
        assert!(
            !piped(CONSOLE, &format!("{flags} --language ru"), "5 2/5 5").is_ascii(),
            "{flags}"
        );
    }
}

#[test]
fn only_language_may_come_before_a_subcommand() {
    let ways = ["--language es analyze --seed 1", "analyze --seed 1 --language=es"];
    let [before, after] = ways.map(|flags| piped(CONSOLE, flags, "5 1"));
    assert!(before == after && before != piped(CONSOLE, "analyze --seed 1", "5 1"), "{before}");
    let refused = Command::new(CONSOLE).args(["--mode", "gomoku", "analyze"]).assert().code(2);
    assert!(refused.stdout("").to_string().contains("put the other flags after it"));
}

#[test]
fn what_scripts_read_is_the_same_in_every_language() {
    fn without_sentences(value: &mut Value) {
        for (key, field) in value.as_object_mut().unwrap() {
            match key.as_str() {
                "reason" | "error" => *field = field.is_string().into(),
                "moves" => field.as_array_mut().unwrap().iter_mut().for_each(without_sentences),
                _ => {}
            }
        }
    }
    let facts = |tag: &str| {
        let ask = |it| piped(CONSOLE, &format!("{it} --seed 1 --language {tag}"), "5 2 1/5 5");
        let answers = ask("analyze") + &ask("review");
        let mut answers: Vec<Value> = answers.lines().map(|it| it.parse().unwrap()).collect();
        answers.iter_mut().for_each(without_sentences);
        answers
    };
    let english = facts("en");
    assert_eq!(english.len(), 4);
    for tag in languages() {
        assert_eq!(facts(&tag), english, "{tag}");
        let game = piped(CONSOLE, &format!("--language {tag} --mode gomoku"), "h8");
        assert!(game.contains("\n  tictactoe-console --mode gomoku --moves \"h8\"\n"), "{game}");
    }
}

#[test]
fn help_is_whole_and_fits_in_every_language() {
    let english = |program, command| piped(program, &format!("{command} --help"), "");
    let commands = ["", "analyze", "review", "games", "puzzles", "puzzle"].map(|it| (CONSOLE, it));
    for (program, command) in commands.into_iter().chain([(WINDOW, "")]) {
        for tag in languages() {
            let help = piped(program, &format!("{command} --help --language {tag}"), "");
            assert!(help.contains(&message(&tag, "usage-options")), "{help}");
            assert!(help.lines().all(|line| display_width(line) < 80), "{help}");
            assert_eq!(help == english(program, command), tag == "en", "{help}");
            let mut flags = help.lines().filter(|it| it.starts_with("      --"));
            let is_described = |line: &str| line.trim().split("  ").last().unwrap() != line.trim();
            assert!(flags.all(is_described), "{help}");
        }
    }
}

#[test]
fn every_keyboard_can_play() {
    let plain = piped(CONSOLE, "", "5/1/undo/mode custom 7 4/d4/best of 3/name x 太郎/c3/review 1");
    for lines in [
        "５/１/ｕｎｄｏ/ｍｏｄｅ　ｃｕｓｔｏｍ　７　４/Ｄ４/ｂｅｓｔ　ｏｆ　３/ｎａｍｅ　ｘ　太郎/ｃ３/ｒｅｖｉｅｗ　１",
        "٥/١/undo/mode custom ٧ ٤/d٤/best of ٣/name x 太郎/c٣/review ١",
        "५/१/undo/mode custom ७ ४/d४/best of ३/name x 太郎/c३/review १",
    ] {
        // A review of a large board goes by the clock.
        let before_review = |it: &str| it.split_once("Move 1 of 1").unwrap().0.to_owned();
        assert_eq!(before_review(&piped(CONSOLE, "", lines)), before_review(&plain));
    }
}

#[test]
fn a_question_takes_the_languages_own_answers_and_english_ones() {
    for tag in languages() {
        let after = |answer: &str| {
            let flags = format!("--language {tag} --mode gomoku --moves a1b1a2b2a3b3a4b4a5");
            piped(CONSOLE, &flags, &format!("{}/h8", answer.to_uppercase()))
        };
        let (yes, no) = (after("y"), after("n"));
        assert!(yes.contains("--moves \"h8\"") && !no.contains("--moves"));
        for (id, expected) in [("console-yes-answers", yes), ("console-no-answers", no)] {
            message(&tag, id).split(' ').for_each(|it| assert_eq!(after(it), expected, "{it}"));
        }
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs util-linux's script for a terminal")]
fn a_terminal_gets_the_systems_language_if_it_can_show_it() {
    in_each_language(|tag| {
        let locale = format!("{}.UTF-8", tag.replace("-Hans", "-CN").replace('-', "_"));
        for flags in ["", "puzzle"] {
            let said = on_terminal(&locale, flags, "quit");
            assert!(said.contains(&message(tag, "console-goodbye")), "{said}");
        }
        assert!(on_terminal(&locale, "--help", "").contains(&message(tag, "usage-options")));
    });
    let json = on_terminal("ru_RU.UTF-8", "analyze", "5 1/5 5");
    assert!(json.is_ascii() && json.contains("reason") && json.contains("already taken"), "{json}");
    for locale in ["ru_RU.KOI8-R", "ja_JP.eucJP", "de_DE@euro", "C"] {
        let said = on_terminal(locale, "--mode misere", "help/quit");
        assert!(said.is_ascii() && said.contains("Misere"), "{said}");
    }
    assert!(!on_terminal("C", "--language ru", "quit").is_ascii());
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs util-linux's script for a terminal")]
fn the_terminal_decides_only_if_the_locale_names_no_encoding() {
    let cases =
        [("iutf8", "hi_IN", "hi"), ("-iutf8", "hi_IN", "en"), ("iutf8", "ru_RU.KOI8-R", "en")];
    for (mode, locale, tag) in cases {
        let said = on_terminal_after(&format!("stty {mode}"), locale, "", "quit");
        assert!(said.contains(&message(tag, "console-goodbye")), "{mode} {locale}: {said}");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux takes its language from variables")]
fn a_locale_variable_that_is_overridden_is_ignored() {
    let cases = [
        ("LC_ALL=C LANGUAGE=de", "en"),
        ("LC_ALL=it_IT LANG=de_DE", "en"),
        ("LC_ALL=uk_UA LANG=ru_RU", "en"),
        ("LC_ALL= LC_MESSAGES=fr_FR LANG=de_DE", "fr"),
        ("LANGUAGE=uk:ru LANG=de_DE", "ru"),
    ];
    for (variables, tag) in cases {
        let mut console = Command::new(CONSOLE);
        console.env_clear().envs(variables.split(' ').filter_map(|it| it.split_once('=')));
        console.env("TICTACTOE_SERVER", "http://127.0.0.1:9");
        let ran = console.args(["--language", "system"]).write_stdin("quit\n").output().unwrap();
        let said = String::from_utf8(ran.stdout).unwrap();
        assert!(said.contains(&message(tag, "console-goodbye")), "{variables}: {said}");
    }
}

/// Flags, what is typed, and how many rows the board has. Each shows the most that its mode can.
const TOURS: [(&str, &str, usize); 7] = [
    ("--mode gomoku --moves 'h8 a1 i8 a3 j8 a5 k8 a7' --best-of 1", "hint/help///zz/l8", 16),
    ("--mode custom --size 15 --line 3 --moves 'h8 a1 i8'", "review 2/try g8/review 3", 16),
    (
        "--mode ultimate --x-name 龘龘龘龘龘龘龘龘龘龘龘龘龘龘龘龘龘龘龘龘",
        "55/51/99/mode chess",
        11,
    ),
    ("--mode vanishing --moves 1235468712354687123546871235468712354687", "review////review 9", 5),
    ("--o expert --best-of 3", "2/hint/8/7/4/review/next/try 5/from 2/opponent/mode custom 1", 5),
    ("puzzle gomoku", "hint/hint/a1/zz/skip", 16),
    ("puzzle ultimate", "hint/hint/zz/skip", 11),
];

/// A row of cells, a rule between rows, or the letters of the columns.
fn is_of_the_board(line: &str) -> bool {
    let is_cell = |it: &str| it.chars().filter(|it| it.is_alphanumeric()).count() <= 2;
    let cells: Vec<_> = line.split([' ', '|', '+', '[', ']']).filter(|it| !it.is_empty()).collect();
    line.starts_with("  ") && cells.len() >= 3 && cells.into_iter().all(is_cell)
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs util-linux's script for a terminal")]
fn every_page_fits_80_by_24_with_its_board_whole_in_every_language() {
    in_each_language(tour);
}

fn tour(tag: &str) {
    for (flags, lines, rows) in TOURS {
        let lines = &format!("{lines}/quit");
        let said = on_terminal("C.UTF-8", &format!("{flags} --language {tag}"), lines);
        let mut boards = 0;
        // Leaving ends the prompt's line, and goes on to say goodbye.
        let prompts_end = said.rfind(" \r\n").or(said.rfind(" \x1b[?2501l\x1b[?2501h\r\n"));
        for page in said[..prompts_end.unwrap()].split(CLEAR).skip(1) {
            // With no echo, what is flashed after a prompt shares its line.
            let fits = |line: &str| line.split('\r').all(|part| display_width(part) < 80);
            assert!(page.lines().count() <= 24 && page.lines().all(fits), "{tag}:\n{page}");
            let prompt = page.lines().last().unwrap().split('\r').next().unwrap();
            assert!(display_width(prompt) <= 72, "{tag} leaves no room to type: {prompt}");

            let board: Vec<_> = page.lines().filter(|it| is_of_the_board(it)).collect();
            assert!([0, rows].contains(&board.len()), "{tag}:\n{page}");
            boards += board.len() / rows;
            for row in board {
                assert_runs_left_to_right_in_single_columns(row, tag);
            }
        }
        assert!(boards > 0, "{tag}:\n{said}");
    }
}

fn assert_runs_left_to_right_in_single_columns(row: &str, tag: &str) {
    let has = |class| row.chars().any(|it| unicode_bidi::bidi_class(it) == class);
    assert!(!has(BidiClass::R) && !has(BidiClass::AL), "{tag}: {row}");
    assert!(tag != "ar" || has(BidiClass::L), "{row} takes the terminal's direction");
    let row = row.trim_end_matches('\u{200e}');
    assert_eq!(display_width(row), row.chars().count(), "{tag}: {row}");
}
