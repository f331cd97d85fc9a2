//! The console program: a game at a prompt, and the subcommands that answer in JSON.

mod analyze;
mod board;
mod coaching;
mod command;
mod convert;
mod gomocup;
mod json;
mod lines;
mod online;
mod play;
mod puzzles;
mod record;
mod review;
mod screen;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use fastrand::Rng;

use crate::cli::flags::{self, ConsoleCommand, ConsoleFlags, GameFlags, SearchFlags};
use crate::cli::terminal;
use crate::i18n::{Words, say};
use crate::rules::{Mark, Move, Position};
use crate::session::{Bookmark, Command, First, Record, Session, Timestamp};
use json::JsonService;
use record::Listing;
use screen::{Screen, Surface};

pub fn run() -> ExitCode {
    let flags: ConsoleFlags = match flags::parse() {
        Ok(flags) => flags,
        Err(status) => return status,
    };
    let is_for_a_person = matches!(flags.command, None | Some(ConsoleCommand::Puzzle { .. }));
    let words = flags.words().unwrap_or_else(|| match is_for_a_person {
        true => terminal::words(),
        false => Words::english(),
    });
    if flags.are_misplaced() {
        return flags::refuse(words, &say!(words, "flag-before-command"));
    }
    if flags.game.is_matched() {
        return flags::refuse(words, &say!(words, "flag-auto-in-console"));
    }
    let ran = match flags.command {
        None if flags.online.is_wanted() => play_online(words, &flags),
        None if is_named_as_a_brain() => play_for_manager(),
        None => play(words, &flags.game),
        Some(ConsoleCommand::Gomocup) => play_for_manager(),
        Some(ConsoleCommand::Analyze { search, lines }) => {
            serve(words, search, |it, _, end, seed, output| it.analyze(end, &lines, seed, output))
        }
        Some(ConsoleCommand::Review(flags)) => {
            serve(words, flags, |it, moves, _, seed, _| it.review(moves, seed))
        }
        Some(ConsoleCommand::Games { data_dir }) => {
            record::list(words, Listing::Games, data_dir.as_deref(), io::stdout().lock())
                .map(status)
        }
        Some(ConsoleCommand::Players { data_dir }) => {
            record::list(words, Listing::Players, data_dir.as_deref(), io::stdout().lock())
                .map(status)
        }
        Some(ConsoleCommand::Convert { file, to, rule }) => {
            convert::convert(words, &file, to, rule, io::stdout().lock()).map(status)
        }
        Some(ConsoleCommand::Puzzles) => puzzles::list(io::stdout().lock()).map(|()| status(true)),
        Some(ConsoleCommand::Puzzle { name }) => play_puzzles(words, &name),
    };
    ran.unwrap_or_else(|error| {
        // The reader has seen enough, as `head` does.
        if error.kind() == io::ErrorKind::BrokenPipe {
            return ExitCode::SUCCESS;
        }
        let failure = say!(words, "console-failure", cause = error.to_string());
        writeln!(io::stderr(), "{failure}").ok();
        ExitCode::FAILURE
    })
}

fn serve<Report: serde::Serialize>(
    words: Words,
    flags: SearchFlags,
    answer: impl Fn(&JsonService, &[Move], &Position, u64, &mut dyn Write) -> Report,
) -> io::Result<ExitCode> {
    let service = match flags.board.mode(words) {
        Ok(mode) => JsonService::new(words, mode, flags),
        Err(message) => return Ok(flags::refuse(words, &message)),
    };
    service.serve(io::stdin().lock(), io::stdout().lock(), answer).map(status)
}

/// Gomocup's managers start an engine with no argument, and know it by this prefix.
fn is_named_as_a_brain() -> bool {
    let mut arguments = std::env::args_os();
    let program = PathBuf::from(arguments.next().unwrap_or_default());
    let name = program.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.starts_with("pbrain-") && arguments.next().is_none()
}

fn play_for_manager() -> io::Result<ExitCode> {
    gomocup::serve(io::stdin().lock(), io::stdout().lock(), flags::seed_or_fresh(None))?;
    Ok(ExitCode::SUCCESS)
}

fn status(all_went_well: bool) -> ExitCode {
    if all_went_well { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn play(words: Words, flags: &GameFlags) -> io::Result<ExitCode> {
    let game = match flags.game(words, First::Always(Mark::X), None) {
        Ok(game) => game,
        Err(message) => return Ok(flags::refuse(words, &message)),
    };
    let mut console = empty_console(words, flags.seed);
    console.session.apply(Command::Open(game.into()));
    console.play(io::stdin().lock(), flags.seed)?;
    Ok(ExitCode::SUCCESS)
}

fn play_online(words: Words, flags: &ConsoleFlags) -> io::Result<ExitCode> {
    match online::Plan::read(flags, words) {
        Ok(plan) => online::play(empty_console(words, flags.game.seed), plan),
        Err(message) => Ok(flags::refuse(words, &message)),
    }
}

fn empty_console(words: Words, seed: Option<u64>) -> play::Console<impl Write> {
    let seed = flags::seed_or_fresh(seed);
    let session = Session::new(Record::default(), Bookmark::default(), seed, Rng::with_seed(seed));
    play::Console::new(words, session, Screen::new(io::stdout().lock(), surface(), words.0))
}

fn play_puzzles(words: Words, name: &str) -> io::Result<ExitCode> {
    let first = match puzzles::find(words, name, Timestamp::now().day()) {
        Ok(puzzle) => puzzle,
        Err(message) => return Ok(flags::refuse(words, &message)),
    };
    let screen = Screen::new(io::stdout().lock(), surface(), words.0);
    puzzles::PuzzlePrompt::new(words, io::stdin().lock(), screen).play(first)?;
    Ok(ExitCode::SUCCESS)
}

fn surface() -> Surface {
    let understands_escapes = || {
        anstyle_query::windows::enable_ansi_colors()
            .unwrap_or_else(anstyle_query::term_supports_color)
    };
    if !io::stdout().is_terminal() {
        Surface::Pipe
    } else if understands_escapes() {
        Surface::Terminal { colour: !anstyle_query::no_color() }
    } else {
        Surface::Teletype
    }
}
