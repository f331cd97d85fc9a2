//! The command lines of both programs. The doc comments here are their help text.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use crate::engine::Level;
use crate::keyword::Keyword;
use crate::rules::{Mark, Mode, PerMark, Rule, Shape};
use crate::session::{First, Game, Seat, Setup};
use crate::settings::Theme;
use crate::{alert, words};

/// Play tic-tac-toe in a window, with a friend or the computer
#[derive(Debug, Parser)]
#[command(name = "tictactoe", version)]
#[command(after_help = "Without a flag that describes a game, the saved game resumes.")]
pub struct WindowFlags {
    #[command(flatten)]
    pub game: GameFlags,
    /// Colours and style
    #[arg(long, value_parser = one_of::<Theme>(), ignore_case = true)]
    pub theme: Option<Theme>,
    /// Save here, in place of the usual folder
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Print each move and result to standard output
    #[arg(long)]
    pub log: bool,
}

/// Play tic-tac-toe in a terminal, with a friend or the computer
#[derive(Debug, Parser)]
#[command(name = "tictactoe-console", version, args_conflicts_with_subcommands = true)]
pub struct ConsoleFlags {
    #[command(subcommand)]
    pub command: Option<ConsoleCommand>,
    #[command(flatten)]
    pub game: GameFlags,
}

#[derive(Debug, Subcommand)]
pub enum ConsoleCommand {
    /// Answer each move list on standard input with a line of JSON
    Analyze(AnalyzeFlags),
}

#[derive(Debug, Args)]
pub struct AnalyzeFlags {
    #[command(flatten)]
    pub board: BoardFlags,
    /// Who makes the first move of each list
    #[arg(long, value_parser = one_of::<Mark>(), ignore_case = true, default_value = "x")]
    pub first: Mark,
    /// Whose move to report
    #[arg(long, value_parser = one_of::<Level>(), ignore_case = true, default_value = "expert")]
    pub level: Level,
    /// Thinking time for each line; 0 applies the rules only
    #[arg(long, value_name = "N", default_value_t = 1000)]
    pub think_ms: u64,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Debug, Default, PartialEq, Args)]
pub struct BoardFlags {
    /// The game to play [default: classic]
    #[arg(long, value_parser = one_of::<Mode>(), ignore_case = true)]
    mode: Option<Mode>,
    /// In gomoku, whether six or more in a row wins too [default: freestyle]
    #[arg(long, value_parser = one_of::<Rule>(), ignore_case = true)]
    rule: Option<Rule>,
    /// Cells along one side of a custom board, 3 to 15 [default: 5]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    size: Option<i64>,
    /// Marks in a row that win on a custom board, 3 to 6 and at most the size [default: 4]
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    line: Option<i64>,
}

#[derive(Debug, Default, PartialEq, Args)]
pub struct GameFlags {
    #[command(flatten)]
    board: BoardFlags,
    /// Who plays X [default: human]
    #[arg(long, value_name = "SEAT", value_parser = one_of::<Seat>(), ignore_case = true)]
    x: Option<Seat>,
    /// Who plays O [default: human]
    #[arg(long, value_name = "SEAT", value_parser = one_of::<Seat>(), ignore_case = true)]
    o: Option<Seat>,
    /// Who starts [default: alternate in the window, x in the console]
    #[arg(long, value_parser = one_of::<First>(), ignore_case = true)]
    first: Option<First>,
    /// Start from the position after these moves, such as "5 1 9"
    #[arg(long, value_name = "LIST")]
    moves: Option<String>,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl BoardFlags {
    pub fn mode(&self) -> Result<Mode, String> {
        let mode = match (self.mode.unwrap_or_default(), self.rule) {
            (mode, None) => mode,
            (Mode::Gomoku, Some(rule)) => rule.gomoku(),
            (_, Some(_)) => {
                return Err(words::say!(words::Words::english(), "flag-rule-needs-gomoku"));
            }
        };
        match mode {
            Mode::Custom(usual) => {
                let narrow = |number: i64| u8::try_from(number).unwrap_or(0);
                let (size, line) = (self.size.map(narrow), self.line.map(narrow));
                let size = size.unwrap_or(usual.size().max(line.unwrap_or(0)));
                let shape = Shape::new(size, line.unwrap_or(usual.line().min(size)));
                shape.map(Mode::Custom).map_err(|_| words::bad_shape(words::Words::english()))
            }
            mode if self.size.is_none() && self.line.is_none() => Ok(mode),
            _ => Err(words::say!(words::Words::english(), "flag-shape-needs-custom")),
        }
    }
}

impl GameFlags {
    pub fn describe_a_game(&self) -> bool {
        *self != Self { seed: self.seed, ..Self::default() }
    }

    pub fn game(&self, usual_first: First) -> Result<Game, String> {
        let setup = Setup {
            mode: self.board.mode()?,
            seats: PerMark { x: self.x.unwrap_or_default(), o: self.o.unwrap_or_default() },
            first: self.first.unwrap_or(usual_first),
        };
        let mut game = Game::new(setup, setup.opener());
        game.play_list(self.moves.as_deref().unwrap_or_default()).map_err(|error| {
            format!(
                "--moves: {}",
                words::moves::bad_list(words::Words::english(), setup.mode, &error)
            )
        })?;
        Ok(game)
    }
}

/// The flags that lead back to this game. Those with their usual value are left out.
pub fn resuming(game: &Game, seed: Option<u64>) -> String {
    let Setup { mode, seats, .. } = game.setup();
    let mut flags = Vec::new();
    if mode != Mode::default() {
        flags.push(format!("--mode {}", mode.keyword()));
    }
    if let Some(rule) = mode.rule().filter(|&rule| rule != Rule::default()) {
        flags.push(format!("--rule {}", rule.keyword()));
    }
    if let Mode::Custom(shape) = mode {
        flags.push(format!("--size {} --line {}", shape.size(), shape.line()));
    }
    for mark in Mark::BOTH.into_iter().filter(|&mark| seats[mark] != Seat::Human) {
        flags.push(format!("--{} {}", mark.keyword(), seats[mark].keyword()));
    }
    if game.starter() != Mark::X {
        flags.push(format!("--first {}", game.starter().keyword()));
    }
    flags.extend(seed.map(|seed| format!("--seed {seed}")));
    flags.push(format!("--moves \"{}\"", mode.name_moves(game.moves())));
    flags.join(" ")
}

/// The seed that was asked for, or a fresh one. Nothing else reaches for global randomness.
pub fn seed_or_fresh(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| fastrand::u64(..))
}

/// Reads this process's command line. Help, the version and mistakes are printed here.
pub fn parse<Flags: Parser>() -> Result<Flags, ExitCode> {
    Flags::try_parse().map_err(|error| {
        if error.use_stderr() {
            refuse(error.to_string().trim_start_matches("error: ").trim_end())
        } else {
            error.print().ok();
            ExitCode::SUCCESS
        }
    })
}

/// Reports a bad command line.
pub fn refuse(message: &str) -> ExitCode {
    let lines: Vec<_> = message.split('\n').map(words::inert).collect();
    alert::print(&format!("error: {}", lines.join("\n")));
    ExitCode::from(2)
}

fn one_of<Choice: Keyword>() -> impl TypedValueParser<Value = Choice> {
    PossibleValuesParser::new(Choice::ALL.iter().map(|choice| choice.keyword()))
        .try_map(|text| Choice::from_keyword(&text).ok_or(text))
}
