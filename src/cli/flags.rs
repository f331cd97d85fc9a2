//! The command lines of both programs. Their help text is in `usage`.

use std::fs::File;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Args, Parser, Subcommand};
use strum::{IntoStaticStr, VariantArray};

use crate::cli::online::{OnlineFlags, OnlineStart};
use crate::cli::usage::{self, LEVELS, MOST_LINES};
use crate::cli::{alert, terminal};
use crate::engine::{Level, Limits};
use crate::formats::{self, Cause};
use crate::i18n::language::Language;
use crate::i18n::{self, Words, say};
use crate::rules::keyword::{self, Keyword};
use crate::rules::{Mark, Mode, PerMark, Rule};
use crate::session::{
    BestOf, Command, First, Game, Name, NamedGame, Names, Rating, SeatKind, Setup, TimeControl,
};
use crate::settings::{Settings, Theme};

#[derive(Debug, Parser)]
#[command(name = "tictactoe", version)]
pub struct WindowFlags {
    #[command(flatten)]
    pub game: GameFlags,
    #[command(flatten)]
    pub online: OnlineFlags,
    #[arg(long, value_name = "TAG", value_parser = language)]
    language: Option<LanguageChoice>,
    #[arg(long, value_parser = one_of::<Theme>(), ignore_case = true)]
    theme: Option<Theme>,
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    #[arg(long)]
    pub log: bool,
    #[arg(long)]
    screen_reader: bool,
    #[arg(long, value_name = "M+S", value_parser = clock, conflicts_with_all = ["host", "join"])]
    clock: Option<TimeControl>,
    #[arg(conflicts_with_all = ["host", "join", "moves"])]
    file: Option<PathBuf>,
}

#[derive(Debug, Parser)]
#[command(name = "tictactoe-console", version)]
#[command(override_usage = "tictactoe-console [OPTIONS]\n       tictactoe-console <COMMAND>")]
pub struct ConsoleFlags {
    #[command(subcommand)]
    pub command: Option<ConsoleCommand>,
    #[arg(long, value_name = "TAG", value_parser = language, global = true)]
    language: Option<LanguageChoice>,
    #[command(flatten)]
    pub game: GameFlags,
    #[command(flatten)]
    pub online: OnlineFlags,
    #[arg(long, value_name = "TOKEN", requires = "join", allow_hyphen_values = true)]
    pub seat: Option<String>,
}

#[derive(Debug, Subcommand)]
pub enum ConsoleCommand {
    Analyze {
        #[command(flatten)]
        search: SearchFlags,
        #[command(flatten)]
        lines: LinesFlags,
    },
    Review(SearchFlags),
    Gomocup,
    Games {
        #[arg(long, value_name = "DIR")]
        data_dir: Option<PathBuf>,
    },
    Players {
        #[arg(long, value_name = "DIR")]
        data_dir: Option<PathBuf>,
    },
    Convert {
        file: PathBuf,
        #[arg(long, value_parser = one_of::<OutputFormat>(), ignore_case = true, default_value = "line")]
        to: OutputFormat,
        #[arg(long, value_parser = one_of::<Rule>(), ignore_case = true)]
        rule: Option<Rule>,
    },
    Puzzles,
    Puzzle {
        #[arg(default_value = "today")]
        name: String,
    },
}

#[derive(Debug, Args)]
pub struct SearchFlags {
    #[command(flatten)]
    pub board: BoardFlags,
    #[arg(long, value_parser = one_of::<Mark>(), ignore_case = true, default_value = "x")]
    pub first: Mark,
    #[arg(long, value_parser = level, default_value = "expert")]
    pub level: Level,
    #[arg(long, value_name = "N", default_value_t = 1000)]
    think_ms: u64,
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Debug, Args)]
pub struct LinesFlags {
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MOST_LINES))]
    pub lines: Option<u8>,
    #[arg(long, requires = "lines")]
    pub progress: bool,
}

#[derive(Debug, Default, PartialEq, Args)]
pub struct BoardFlags {
    #[arg(long, value_parser = one_of::<Mode>(), ignore_case = true)]
    mode: Option<Mode>,
    #[arg(long, value_parser = one_of::<Rule>(), ignore_case = true)]
    rule: Option<Rule>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    size: Option<i64>,
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    line: Option<i64>,
}

#[derive(Debug, Default, PartialEq, Args)]
pub struct GameFlags {
    #[command(flatten)]
    board: BoardFlags,
    #[arg(long, value_name = "SEAT", value_parser = seat)]
    x: Option<SeatFlag>,
    #[arg(long, value_name = "SEAT", value_parser = seat)]
    o: Option<SeatFlag>,
    #[arg(long, value_name = "TEXT", value_parser = name, allow_hyphen_values = true)]
    x_name: Option<Name>,
    #[arg(long, value_name = "TEXT", value_parser = name, allow_hyphen_values = true)]
    o_name: Option<Name>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    best_of: Option<i64>,
    #[arg(long, value_parser = one_of::<First>(), ignore_case = true)]
    first: Option<First>,
    #[arg(long, value_name = "LIST")]
    moves: Option<String>,
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum OutputFormat {
    Line,
    Json,
    Sgf,
    Psq,
}

/// Who `--x` or `--o` seats.
#[derive(Clone, Copy, Debug, PartialEq)]
enum SeatFlag {
    Fixed(SeatKind),
    /// Match my level.
    Auto,
}

/// A language, or `None` for the system's.
type LanguageChoice = Option<Language>;

/// What a program does first.
#[derive(Debug, Default)]
pub struct Start {
    pub commands: Vec<Command>,
    pub online: Option<OnlineStart>,
    /// The text of a game record to open, and the rule for a game that states none.
    pub record: Option<(String, Option<Rule>)>,
}

impl WindowFlags {
    pub fn start(&self, words: Words) -> Result<Start, String> {
        if let Some(file) = &self.file {
            let refusal =
                |error| format!("{}: {}", file.display(), i18n::records::refusal(words, &error));
            let (text, rule) =
                (formats::load(File::open(file)).map_err(refusal)?, self.game.board.rule);
            return match &formats::read(&text, rule)[..] {
                [Err(error)] if error.cause != Cause::RuleNeeded => Err(refusal(error.clone())),
                _ => Ok(Start { record: Some((text, rule)), ..Start::default() }),
            };
        }
        let commands =
            || Ok(Start { commands: self.game.commands(words, self.clock)?, ..Start::default() });
        self.game.online_start(&self.online, words)?.map_or_else(commands, Ok)
    }

    /// The saved settings, as these flags change them.
    pub fn settings(&self, saved: Settings) -> Settings {
        Settings {
            language: self.language.unwrap_or(saved.language),
            theme: self.theme.unwrap_or(saved.theme),
            screen_reader: self.screen_reader || saved.screen_reader,
            ..saved
        }
    }
}

impl ConsoleFlags {
    /// The language that is asked for, if one is.
    pub fn words(&self) -> Option<Words> {
        self.language.map(|it| Words(it.unwrap_or_else(Language::of_system)))
    }

    /// Whether flags of the game at the prompt came before a subcommand, which would ignore them.
    pub fn are_misplaced(&self) -> bool {
        self.command.is_some() && (self.game != GameFlags::default() || self.online.is_wanted())
    }
}

impl SearchFlags {
    /// New limits, for one search.
    pub fn limits(&self) -> Limits {
        self.nodes.map_or_else(|| Limits::new(Duration::from_millis(self.think_ms)), Limits::nodes)
    }

    pub fn applies_rules_only(&self) -> bool {
        self.nodes.unwrap_or(self.think_ms) == 0
    }
}

impl BoardFlags {
    pub fn mode(&self, words: Words) -> Result<Mode, String> {
        let mode = match (self.mode.unwrap_or_default(), self.rule) {
            (mode, None) => mode,
            (Mode::Gomoku, Some(rule)) | (Mode::Renju, Some(rule @ Rule::Renju)) => rule.gomoku(),
            (_, Some(_)) => {
                return Err(say!(words, "flag-rule-needs-gomoku"));
            }
        };
        match mode {
            Mode::Custom(_) => {
                keyword::custom_board(self.size, self.line).map_err(|_| i18n::bad_shape(words))
            }
            mode if self.size.is_none() && self.line.is_none() => Ok(mode),
            _ => Err(say!(words, "flag-shape-needs-custom")),
        }
    }
}

impl GameFlags {
    /// What the window does at its start: it opens a game if the flags describe one, and otherwise
    /// only seats those whom they name.
    fn commands(&self, words: Words, clock: Option<TimeControl>) -> Result<Vec<Command>, String> {
        let PerMark { x: x_name, o: o_name } = self.names();
        if clock.is_some() || *self != (Self { x_name, o_name, seed: self.seed, ..Self::default() })
        {
            return Ok(vec![Command::Open(self.game(words, First::Alternate, clock)?.into())]);
        }
        let seat = |mark| Some(Command::Seat(mark, Some(self.names()[mark].clone()?)));
        Ok(Mark::BOTH.into_iter().filter_map(seat).collect())
    }

    /// `None` unless the flags host or join. The host is X and the guest O, and so are their names.
    pub fn online_start(&self, flags: &OnlineFlags, words: Words) -> Result<Option<Start>, String> {
        let Some(online) = flags.start(words, self.game(words, First::Alternate, None)?.game)?
        else {
            return Ok(None);
        };
        let PerMark { x: x_name, o: o_name } = self.names();
        let name = match online {
            OnlineStart::Host(_) => x_name,
            OnlineStart::Join(_) => o_name,
        };
        Ok(Some(Start {
            commands: Vec::from_iter(name.map(Command::Choose)),
            online: Some(online),
            record: None,
        }))
    }

    pub fn game(
        &self,
        words: Words,
        usual_first: First,
        clock: Option<TimeControl>,
    ) -> Result<NamedGame, String> {
        let [x, o] = [self.x, self.o].map(|flag| match flag {
            None => SeatKind::Human,
            Some(SeatFlag::Fixed(seat)) => seat,
            Some(SeatFlag::Auto) => SeatKind::Computer(Rating::NEWCOMER),
        });
        let setup = Setup {
            mode: self.board.mode(words)?,
            seats: PerMark { x, o },
            first: self.first.unwrap_or(usual_first),
            is_matched: self.is_matched(),
            clock,
        };
        if setup.is_matched && !setup.has_human() {
            return Err(say!(words, "flag-auto-needs-person"));
        }
        let bad_length = || say!(words, "flag-bad-best-of", most = BestOf::MOST);
        let best_of = self.best_of.map(|games| BestOf::new(games).ok_or_else(bad_length));
        let mut game = Game::new(setup, setup.first_starter()).best_of(best_of.transpose()?);
        game.play_list(self.moves.as_deref().unwrap_or_default()).map_err(|error| {
            format!("--moves: {}", i18n::moves::bad_list(words, setup.mode, &error))
        })?;
        Ok(NamedGame { game, names: self.names() })
    }

    pub fn is_matched(&self) -> bool {
        [self.x, self.o].contains(&Some(SeatFlag::Auto))
    }

    fn names(&self) -> Names {
        PerMark { x: self.x_name.clone(), o: self.o_name.clone() }
    }
}

/// The flags that lead back to this game. Those with their usual value are left out.
pub fn resuming(game: &Game, names: &Names, seed: Option<u64>) -> String {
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
    for mark in Mark::BOTH.into_iter().filter(|&mark| seats[mark] != SeatKind::Human) {
        flags.push(format!("--{} {}", mark.keyword(), seats[mark].keyword()));
    }
    // No quoting is right in every shell, and the line must not pass for a result.
    let is_plain = |name: &&Name| {
        name.as_str().chars().all(|c| c.is_alphanumeric() || " -.'".contains(c))
            && !["wins", "draw"].iter().any(|result| name.as_str().contains(result))
    };
    for mark in Mark::BOTH {
        let name = names[mark].as_ref().filter(is_plain);
        flags.extend(name.map(|name| format!("--{}-name \"{name}\"", mark.keyword())));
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
            // clap complains in English.
            let complaint = shortened(error).to_string();
            return refuse(Words::english(), complaint.trim_start_matches("error: ").trim_end());
        }
        let help = || {
            let words = language_of_help().map_or_else(terminal::words, Words);
            usage::describe(Flags::command(), words).try_get_matches().err()
        };
        let described = (error.kind() == ErrorKind::DisplayHelp).then(help).flatten();
        described.unwrap_or(error).print().ok();
        ExitCode::SUCCESS
    })
}

/// clap repeats what it refuses, however long that is.
fn shortened(mut error: clap::Error) -> clap::Error {
    const LONGEST: usize = 100;
    for kind in [ContextKind::InvalidValue, ContextKind::InvalidArg, ContextKind::InvalidSubcommand]
    {
        if let Some(ContextValue::String(text)) = error.get(kind)
            && text.len() > LONGEST
        {
            error.insert(kind, ContextValue::String(i18n::excerpt(text)));
            error.remove(ContextKind::Suggested);
        }
    }
    error
}

/// clap stops at `--help`, and gives out nothing that it has read.
fn language_of_help() -> Option<Language> {
    let line: Vec<_> = std::env::args_os().map(|it| it.to_string_lossy().into_owned()).collect();
    let mut words = line.iter().flat_map(|it| it.splitn(2, '='));
    words.find(|&it| it == "--language")?;
    Some(Language::choice(words.next()?)?.unwrap_or_else(Language::of_system))
}

/// Reports a bad command line.
pub fn refuse(words: Words, cause: &str) -> ExitCode {
    let lines: Vec<_> = cause.split('\n').map(i18n::inert).collect();
    alert::print(&say!(words, "flag-error", cause = lines.join("\n")));
    ExitCode::from(2)
}

/// It is refused in English, as the rest of a command line that cannot be read is.
fn name(text: &str) -> Result<Name, String> {
    Name::new(text).map_err(|error| i18n::saving::bad_name(Words::english(), error))
}

fn clock(text: &str) -> Result<TimeControl, String> {
    let (minutes, seconds) = (TimeControl::MOST_MINUTES, TimeControl::MOST_INCREMENT);
    text.parse()
        .map_err(|_| format!("give up to {minutes} minutes and {seconds} added seconds, as in 5+3"))
}

fn level(text: &str) -> Result<Level, String> {
    Level::from_keyword(text).ok_or_else(|| format!("the levels are {LEVELS}"))
}

fn seat(text: &str) -> Result<SeatFlag, String> {
    let auto = || text.trim().eq_ignore_ascii_case("auto").then_some(SeatFlag::Auto);
    let seat = SeatKind::from_keyword(text).map(SeatFlag::Fixed).or_else(auto);
    seat.ok_or_else(|| format!("the seats are human, {LEVELS}, and in the window auto"))
}

fn language(text: &str) -> Result<LanguageChoice, String> {
    let tags = || Language::all().map(Language::tag).collect::<Vec<_>>().join(", ");
    Language::choice(text).ok_or_else(|| format!("the languages are {} and system", tags()))
}

fn one_of<Choice: Keyword>() -> impl TypedValueParser<Value = Choice> {
    let keywords = Choice::ALL.iter().map(|choice| choice.keyword());
    PossibleValuesParser::new(keywords.chain(Choice::ALIASES.iter().map(|it| it.0)))
        .try_map(|text| Choice::from_keyword(&text).ok_or(text))
}
