//! What the window says.

use super::coach::place;
use super::console::losing_line;
use super::{Words, level};
use crate::rules::{Cell, Mark, Mode, MoveError, Notation, Outcome};
use crate::session::{First, Game, Seat};
use crate::settings::{Numbers, Theme};

pub const UNDO: &str = "Undo";
pub const REDO: &str = "Redo";
pub const HINT: &str = "Hint";
pub const REVIEW: &str = "Review";
pub const NEW_GAME: &str = "New game";
pub const PLAY_AGAIN: &str = "Play again";
pub const PLAY_THE_COMPUTER: &str = "Play the computer";
pub const PLAY_ON: &str = "Play on from here";
pub const PLAY: &str = "Play";
pub const BACK: &str = "Back";
pub const DONE: &str = "Done";

pub const OPPONENT: &str = "Opponent";
pub const YOU_PLAY: &str = "You play";
pub const WATCH: &str = "Just watch";
pub const FIRST_MOVE: &str = "First move";

pub const SETTINGS: &str = "Settings";
pub const THEME: &str = "Theme";
pub const CELL_NUMBERS: &str = "Cell numbers";
pub const SOUND: &str = "Sound";
pub const REDUCED_MOTION: &str = "Reduced motion";
pub const HELP: &str = "Rules and keys";
pub const KEYS: &str = "Keys";
pub const RESET_SCORES: &str = "Reset scores";
pub const CONFIRM_RESET: &str = "Yes, reset them all";

pub const FINDING_HINT: &str = "Looking for the best move...";
pub const NO_DIGITS: &str = "On this board, use the arrow keys and Enter.";

pub fn keys(mode: Mode) -> [(String, &'static str); 10] {
    let digits = match mode.notation() {
        Notation::Digit => "play the cell with that number",
        Notation::BoardAndCell => "pick a board, then a cell",
        Notation::Coordinates => "not used on this board",
    };
    let control = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
    [
        ("1 to 9".into(), digits),
        ("Arrows".into(), "move; Enter or Space plays"),
        ("N".into(), "new game"),
        ("M".into(), "mode and opponent"),
        ("U, Shift+U".into(), "undo, redo"),
        ("H, R".into(), "hint, review"),
        ("S, F1".into(), "settings, this help"),
        ("Tab, Esc".into(), "next button, close"),
        ("F11".into(), "full screen"),
        (format!("{control}+Q"), "quit"),
    ]
}

pub fn status(game: &Game, is_paused: bool) -> String {
    let (setup, position) = (game.setup(), game.position());
    let (mark, person) = (position.turn(), setup.lone_human());
    if let Some(outcome) = position.outcome() {
        return result(game, outcome);
    }
    let turn = match setup.seats[mark] {
        _ if is_paused => return "Paused".into(),
        Seat::Computer(it) => return format!("{} is thinking", level(Words::english(), it)),
        Seat::Human if person.is_some() => "Your move".into(),
        Seat::Human => format!("{mark} to move"),
    };
    match position.only_board() {
        Some(board) => format!("{turn}, {} board", place(board)),
        None if position.small_boards().is_empty() => turn,
        None => format!("{turn}, any open board"),
    }
}

fn result(game: &Game, outcome: Outcome) -> String {
    let Outcome::Win(winner) = outcome else { return "It's a draw".into() };
    let setup = game.setup();
    let cheer = match (setup.lone_human(), setup.seats[winner]) {
        (Some(_), Seat::Human) => "You win!".into(),
        (Some(_), Seat::Computer(it)) => format!("{} wins", level(Words::english(), it)),
        (None, _) => format!("{winner} wins!"),
    };
    match losing_line(game.position()) {
        Some(cause) => format!("{cause} {cheer}"),
        None => cheer,
    }
}

pub fn refusal(error: MoveError, is_fading: bool) -> String {
    match error {
        MoveError::Taken if is_fading => "That mark leaves only after this move.".into(),
        MoveError::WrongBoard(board) => format!("This move must be in the {} board.", place(board)),
        MoveError::ClosedBoard(_) => "That board is closed. Pick an open one.".into(),
        _ => "That cell is taken. Pick another.".into(),
    }
}

pub fn board_picked(board: Cell) -> String {
    format!("Now a cell in the {} board, or Esc for another.", place(board))
}

pub fn draws(count: u32) -> &'static str {
    if count == 1 { "draw" } else { "draws" }
}

pub fn tagline(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "three in a row",
        Mode::Ultimate => "nine boards in one",
        Mode::Vanishing => "three marks stay",
        Mode::Misere => "a line loses",
        Mode::Gomoku | Mode::GomokuExact => "five on 15×15",
        Mode::Custom(_) => "your size and line",
    }
}

pub fn board_size(size: u8) -> String {
    format!("{size}×{size}")
}

pub fn line_length(line: u8) -> String {
    format!("{line} in a row")
}

pub fn opponent(seat: Seat) -> String {
    match seat {
        Seat::Human => "Friend".into(),
        Seat::Computer(it) => level(Words::english(), it),
    }
}

pub fn mark(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "X",
        Mark::O => "O",
    }
}

pub fn first(first: First) -> &'static str {
    match first {
        First::Alternate => "Take turns",
        First::Always(it) => mark(it),
    }
}

pub fn theme(theme: Theme) -> &'static str {
    match theme {
        Theme::Light => "Light",
        Theme::Dark => "Dark",
        Theme::Contrast => "Contrast",
        Theme::Turbo => "Turbo C",
    }
}

pub fn numbers(numbers: Numbers) -> &'static str {
    match numbers {
        Numbers::Reading => "1 2 3 on top",
        Numbers::Keypad => "7 8 9 on top",
        Numbers::Hidden => "Hidden",
    }
}

pub fn switch(on: bool) -> &'static str {
    if on { "On" } else { "Off" }
}

pub fn rules_title(mode: Mode) -> String {
    format!("{} rules", super::mode(Words::english(), mode))
}
