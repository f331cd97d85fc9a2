//! The console program: a game at a prompt, and `analyze`.

mod analyze;
mod board;
mod command;
mod lines;
mod play;
mod screen;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use crate::flags::{self, AnalyzeFlags, ConsoleCommand, ConsoleFlags, GameFlags};
use crate::rules::Mark;
use crate::session::{First, Session};
use crate::words;
use screen::{Screen, Surface};

pub fn run() -> ExitCode {
    let ran = match flags::parse() {
        Ok(ConsoleFlags { command: Some(ConsoleCommand::Analyze(flags)), .. }) => analyze(&flags),
        Ok(ConsoleFlags { command: None, game }) => play(&game),
        Err(status) => Ok(status),
    };
    ran.unwrap_or_else(|error| {
        // The reader has seen enough, as `head` does.
        if error.kind() == io::ErrorKind::BrokenPipe {
            return ExitCode::SUCCESS;
        }
        writeln!(io::stderr(), "{}", words::console::failure(&error)).ok();
        ExitCode::FAILURE
    })
}

fn analyze(flags: &AnalyzeFlags) -> io::Result<ExitCode> {
    let mode = match flags.board.mode() {
        Ok(mode) => mode,
        Err(message) => return Ok(flags::refuse(&message)),
    };
    let all_played =
        analyze::Analyst::new(mode, flags).serve(io::stdin().lock(), io::stdout().lock())?;
    Ok(if all_played { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn play(flags: &GameFlags) -> io::Result<ExitCode> {
    let game = match flags.game(First::Always(Mark::X)) {
        Ok(game) => game,
        Err(message) => return Ok(flags::refuse(&message)),
    };
    let session = Session::new(game.into(), flags::seed_or_fresh(flags.seed));
    let screen = Screen::new(io::stdout().lock(), surface());
    play::Console::new(session, screen).play(io::stdin().lock(), flags.seed)?;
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
