//! What `--help` prints, in any language.

use clap::{Arg, Command};
use textwrap::core::display_width;

use crate::cli::terminal::{COLUMNS, wrap};
use crate::i18n::language::Language;
use crate::i18n::{Words, say};
use crate::rules::keyword::Keyword;
use crate::rules::{Mode, Rule, Shape};
use crate::session::{Name, SeatKind};

/// The most that `--lines` takes.
pub const MOST_LINES: i64 = 5;

/// How the levels are listed, in place of one by one.
pub const LEVELS: &str = "1-20, easy, medium, hard, expert";

/// The widths that clap leaves beside the longest flag, and beside the longest subcommand.
const BESIDE_FLAGS: usize = COLUMNS - "      --language <TAG>  ".len();
const BESIDE_COMMANDS: usize = COLUMNS - "  analyze  ".len();

/// A program's command line, with all its help text.
pub fn describe(mut program: Command, words: Words) -> Command {
    // This adds clap's own flags and subcommand, which need describing too.
    program.build();
    if let Some(usage) = program.get_overridden_usage().map(ToString::to_string) {
        let margin = " ".repeat(display_width(&say!(words, "usage-heading")) + 1);
        let lines: Vec<_> = usage.lines().map(str::trim).collect();
        program = program.override_usage(lines.join(&format!("\n{margin}")));
    }
    describe_command(program, words)
}

fn describe_command(command: Command, words: Words) -> Command {
    let name = command.get_name().to_owned();
    let about = wrap(&about(words, &name), BESIDE_COMMANDS, 0).join("\n");
    let template = template(&command, words);
    let describe_flag = |flag: Arg| {
        let help = help(words, &name, &flag);
        flag.help(help).hide_default_value(true).hide_possible_values(true)
    };
    (command.about(about).help_template(template))
        .mut_args(describe_flag)
        .mut_subcommands(|subcommand| describe_command(subcommand, words))
}

/// clap's own layout, whose headings cannot be changed.
fn template(command: &Command, words: Words) -> String {
    let style = command.get_styles().get_header();
    let headed = |heading: String, rest: &str| format!("{style}{heading}{style:#}{rest}");
    let has_arguments = command.get_positionals().next().is_some();
    let parts = [
        Some("{about}".into()),
        Some(headed(say!(words, "usage-heading"), " {usage}")),
        command.has_subcommands().then(|| headed(say!(words, "usage-commands"), "\n{subcommands}")),
        has_arguments.then(|| headed(say!(words, "usage-arguments"), "\n{positionals}")),
        Some(headed(say!(words, "usage-options"), "\n{options}")),
        (command.get_name() == "tictactoe")
            .then(|| wrap(&say!(words, "usage-window-resumes"), COLUMNS, 0).join("\n")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

fn about(words: Words, command: &str) -> String {
    match command {
        "tictactoe" => say!(words, "usage-window"),
        "tictactoe-console" => say!(words, "usage-console"),
        "analyze" => say!(words, "usage-analyze"),
        "review" => say!(words, "usage-review"),
        "gomocup" => say!(words, "usage-gomocup"),
        "games" => say!(words, "usage-games"),
        "players" => say!(words, "usage-players"),
        "convert" => say!(words, "usage-convert"),
        "puzzles" => say!(words, "usage-puzzles"),
        "puzzle" => say!(words, "usage-puzzle"),
        "help" => say!(words, "usage-help-command"),
        _ => String::new(),
    }
}

fn help(words: Words, command: &str, flag: &Arg) -> String {
    let values = values(command, flag);
    let parts = [
        meaning(words, command, flag.get_id().as_str()),
        default(command, flag).map(|value| say!(words, "usage-default", value = value)),
        (!values.is_empty()).then(|| say!(words, "usage-values", values = values.join(", "))),
    ];
    let mut lines: Vec<String> = Vec::new();
    for part in parts.into_iter().flatten() {
        match lines.last_mut() {
            Some(last) if display_width(last) + display_width(&part) < BESIDE_FLAGS => {
                *last += &format!(" {part}");
            }
            _ => lines.extend(wrap(&part, BESIDE_FLAGS, 0)),
        }
    }
    lines.join("\n")
}

fn meaning(words: Words, command: &str, flag: &str) -> Option<String> {
    Some(match (flag, command) {
        ("mode", _) => say!(words, "usage-mode"),
        ("rule", "convert") => say!(words, "usage-rule-of-record"),
        ("file", "convert") => say!(words, "usage-convert-file"),
        ("file", _) => say!(words, "usage-file"),
        ("to", _) => say!(words, "usage-to"),
        ("clock", _) => say!(words, "usage-clock"),
        ("rule", _) => say!(words, "usage-rule"),
        ("size", _) => say!(words, "usage-size", least = Shape::MIN, most = Shape::MAX_SIZE),
        ("line", _) => say!(words, "usage-line", least = Shape::MIN, most = Shape::MAX_LINE),
        ("x" | "o", _) => say!(words, "usage-seat", mark = flag.to_uppercase()),
        ("x_name", _) => say!(words, "usage-name", mark = "X", most = Name::LONGEST),
        ("o_name", _) => say!(words, "usage-name", mark = "O", most = Name::LONGEST),
        ("best_of", _) => say!(words, "usage-best-of"),
        ("first", "analyze" | "review") => say!(words, "usage-first-of-list"),
        ("first", _) => say!(words, "usage-first"),
        ("moves", _) => say!(words, "usage-moves"),
        ("host", _) => say!(words, "usage-host"),
        ("join", _) => say!(words, "usage-join"),
        ("server", _) => say!(words, "usage-server"),
        ("seat", _) => say!(words, "usage-seat-token"),
        ("seed", _) => say!(words, "usage-seed"),
        ("language", _) => say!(words, "usage-language"),
        ("theme", _) => say!(words, "usage-theme"),
        ("data_dir", "games" | "players") => say!(words, "usage-games-dir"),
        ("data_dir", _) => say!(words, "usage-data-dir"),
        ("log", _) => say!(words, "usage-log"),
        ("screen_reader", _) => say!(words, "usage-screen-reader"),
        ("level", _) => say!(words, "usage-level"),
        ("think_ms", _) => say!(words, "usage-think-ms"),
        ("nodes", _) => say!(words, "usage-nodes"),
        ("lines", _) => say!(words, "usage-lines", most = MOST_LINES),
        ("progress", _) => say!(words, "usage-progress"),
        ("name", _) => say!(words, "usage-puzzle-name"),
        ("help", _) => say!(words, "usage-help"),
        ("version", _) => say!(words, "usage-version"),
        _ => return None,
    })
}

/// clap is not told a game's defaults, since a flag that is left out lets the saved game resume.
fn default(command: &str, flag: &Arg) -> Option<String> {
    Some(match (flag.get_id().as_str(), command) {
        ("mode", _) => Mode::default().keyword().into(),
        ("rule", "convert") => return None,
        ("rule", _) => Rule::default().keyword().into(),
        ("size", _) => Shape::SUGGESTED.size().to_string(),
        ("line", _) => Shape::SUGGESTED.line().to_string(),
        ("x" | "o", _) => SeatKind::default().keyword().into(),
        ("first", "tictactoe") => "alternate".into(),
        ("first", _) => "x".into(),
        _ if !flag.get_action().takes_values() => return None,
        _ => flag.get_default_values().first()?.to_string_lossy().into(),
    })
}

fn values(command: &str, flag: &Arg) -> Vec<String> {
    let values = match (flag.get_id().as_str(), command) {
        ("language", _) => Language::all().map(Language::tag).chain(["system"]).collect(),
        ("level", _) => vec![LEVELS],
        ("x" | "o", "tictactoe") => vec!["human", "auto", LEVELS],
        ("x" | "o", _) => vec!["human", LEVELS],
        _ => return flag.get_possible_values().iter().map(|it| it.get_name().into()).collect(),
    };
    values.into_iter().map(String::from).collect()
}
