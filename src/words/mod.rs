//! Every sentence that a player reads, so that translating the game is one job.
//! Only the flags' help text lives elsewhere, beside the flags.

pub mod coach;
pub mod console;
pub mod saving;
pub mod window;

use crate::engine::Level;
use crate::rules::{
    Cell, ListError, Mark, Mode, Move, MoveError, Notation, Outcome, Position, Shape, ShapeError,
    Vanishing,
};
use crate::session::{Seat, Setup};
use crate::settings::Numbers;

pub const TITLE: &str = "Tic-Tac-Toe";
pub const SHAPE_NEEDS_CUSTOM: &str = "--size and --line need --mode custom";
pub const NOTHING_TO_UNDO: &str = "There is nothing to undo.";
pub const NOTHING_TO_REDO: &str = "There is nothing to redo.";
pub const REVIEW_TOO_SOON: &str = "A game can be reviewed once it is over.";
pub const PAUSED: &str = "The computers wait until you redo or start a new game.";

/// Names cells as the player sees them, so that advice matches the numbers on the board.
#[derive(Clone, Copy, Debug)]
pub struct Naming {
    pub mode: Mode,
    pub numbers: Numbers,
}

impl Naming {
    /// The notation of move lists.
    pub fn standard(mode: Mode) -> Self {
        Self { mode, numbers: Numbers::Reading }
    }

    pub fn name(self, spot: Move) -> String {
        let shown = |cell| self.numbers.translate(cell);
        let (board, cell) = (spot.board(), spot.cell());
        match (self.mode.notation(), self.numbers) {
            (Notation::Coordinates, _) => self.mode.name_move(spot),
            (Notation::Digit, Numbers::Hidden) => format!("the {} cell", place(cell)),
            (Notation::Digit, _) => self.mode.name_move(shown(cell).into()),
            (Notation::BoardAndCell, Numbers::Hidden) => {
                format!("the {} cell of the {} board", place(cell), place(board))
            }
            (Notation::BoardAndCell, _) => {
                self.mode.name_move(Move::in_board(shown(board), shown(cell)))
            }
        }
    }
}

pub fn place(cell: Cell) -> &'static str {
    [
        "top left",
        "top",
        "top right",
        "left",
        "centre",
        "right",
        "bottom left",
        "bottom",
        "bottom right",
    ][cell.index()]
}

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "Classic",
        Mode::Misere => "Misère",
        Mode::Vanishing => "Vanishing",
        Mode::Ultimate => "Ultimate",
        Mode::Gomoku => "Gomoku",
        Mode::Custom(_) => "Custom",
    }
}

/// The one line that teaches a mode.
pub fn rule(mode: Mode) -> String {
    match mode {
        Mode::Classic => "Three in a row wins.".into(),
        Mode::Misere => "Three in a row loses, so leave it to your opponent.".into(),
        Mode::Vanishing => "You keep three marks: a fourth removes your oldest.".into(),
        Mode::Ultimate => "The cell you pick chooses your opponent's next board.".into(),
        Mode::Gomoku => "Five or more in a row wins.".into(),
        Mode::Custom(shape) => format!("{} in a row wins.", enough(shape)),
    }
}

/// A mode's rules in full.
pub fn rules(mode: Mode) -> String {
    const TURNS: &str = "Take turns to mark a free cell.";
    const WAYS: &str = "in a row, across, down or diagonally,";
    const FULL: &str = "A full board with no line is a draw.";
    match mode {
        Mode::Classic => format!("{TURNS} Three {WAYS} wins. {FULL}"),
        Mode::Misere => format!("{TURNS} Whoever makes three {WAYS} loses. {FULL}"),
        Mode::Gomoku => format!("{TURNS} Five or more {WAYS} wins. {FULL}"),
        Mode::Custom(shape) => format!("{TURNS} {} {WAYS} wins. {FULL}", enough(shape)),
        Mode::Vanishing => format!(
            "{TURNS} When you place a fourth mark, your oldest leaves; only then does three in a \
             row win. After {} marks it is a draw.",
            Vanishing::LIMIT
        ),
        Mode::Ultimate => "Win three small boards in a row. The cell you pick sends your opponent \
            to the matching board; if that is won or full, they may play in any open one. A drawn \
            board counts for nobody."
            .into(),
    }
}

/// How many marks win, where the board may have room for more.
fn enough(shape: Shape) -> String {
    format!("{}{}", shape.line(), if shape.line() < shape.size() { " or more" } else { "" })
}

/// A warning once a limit on the game's length is near. The console has its own word for a draw.
pub fn countdown(position: &Position, draw: &str) -> Option<String> {
    match position.marks_left().filter(|_| position.outcome().is_none())? {
        1 => Some(format!("This is the last mark before a {draw}.")),
        left @ ..=12 => Some(format!("{left} marks left before a {draw}.")),
        _ => None,
    }
}

/// Explains a game that was lost by making a line.
pub fn losing_line(position: &Position) -> Option<String> {
    let mark = position.lines().first()?.mark;
    (position.outcome() != Some(Outcome::Win(mark))).then(|| format!("{mark} made a line."))
}

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Easy => "Easy",
        Level::Medium => "Medium",
        Level::Hard => "Hard",
        Level::Expert => "Expert",
    }
}

pub fn player(setup: Setup, mark: Mark) -> &'static str {
    match (setup.seats[mark], mark) {
        (Seat::Computer(it), _) => level(it),
        _ if setup.lone_human().is_some() => "You",
        (Seat::Human, Mark::X) => "Player 1",
        (Seat::Human, Mark::O) => "Player 2",
    }
}

/// Scripts look for these exact words.
pub fn result(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(mark) => format!("{mark} wins"),
        Outcome::Draw => "draw".into(),
    }
}

/// Why a move cannot be played, to follow "that is".
fn cause(mode: Mode, error: MoveError) -> String {
    let size = mode.size();
    match (error, mode.notation()) {
        (MoveError::NoSuchCell, Notation::Digit) => "not 1 to 9".into(),
        (MoveError::NoSuchCell, Notation::BoardAndCell) => {
            "not a board and a cell, each 1 to 9, such as 53".into()
        }
        (MoveError::NoSuchCell, Notation::Coordinates) => {
            format!("not a cell from a1 to {}{size}", Mode::column_letter(size - 1))
        }
        (MoveError::Taken, _) => "already taken".into(),
        (MoveError::WrongBoard(board), _) => {
            format!("outside board {}, where the move must be", board.number())
        }
        (MoveError::ClosedBoard(board), _) => {
            format!("in board {}, which is closed", board.number())
        }
        (MoveError::GameOver, _) => "too late: the game is over".into(),
    }
}

pub fn bad_list(mode: Mode, error: &ListError) -> String {
    let place = error.played.len() + 1;
    format!("move {place}, '{}', is {}", excerpt(&error.text), cause(mode, error.cause))
}

pub fn bad_shape(error: ShapeError) -> String {
    format!("no such custom board: {error}")
}

/// Someone's own text, made unable to steer a terminal.
pub fn inert(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if steers(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
}

/// Enough of someone's own text to recognise it by.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(20) {
        Some((end, _)) => format!("{}...", inert(&text[..end])),
        None => inert(text),
    }
}
