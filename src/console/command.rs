//! What a line typed at the prompt asks for.

use crate::rules::{Cell, Mode, Move, MoveError, Position, plain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Nothing,
    Play(Result<Move, MoveError>),
    Undo,
    Redo,
    Hint,
    Review,
    /// A move's number, or 0 if none was made out.
    ShowMove(usize),
    PlayOnFrom(usize),
    New,
    ResetScore,
    Help,
    Quit,
}

impl Command {
    pub fn parse(line: &str, position: &Position) -> Self {
        let line = plain(line).to_lowercase();
        let is_over = position.outcome().is_some();
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] => Self::Nothing,
            ["y" | "yes"] if is_over => Self::New,
            ["n" | "no"] if is_over => Self::Quit,
            ["undo"] => Self::Undo,
            ["redo"] => Self::Redo,
            ["hint"] => Self::Hint,
            ["review"] => Self::Review,
            ["review", number] => Self::ShowMove(number.parse().unwrap_or(0)),
            ["from", number] => Self::PlayOnFrom(number.parse().unwrap_or(0)),
            ["new"] => Self::New,
            ["reset"] => Self::ResetScore,
            ["help" | "?"] => Self::Help,
            ["quit" | "exit" | "q"] => Self::Quit,
            _ => Self::Play(position.mode().parse_move(&line).or_else(|error| {
                // When only one small board is open to the player, its number can be left out.
                let cell: Option<Cell> = Mode::Classic.parse_move(&line).ok().map(Move::cell);
                position
                    .only_board()
                    .zip(cell)
                    .map(|(board, cell)| Move::in_board(board, cell))
                    .ok_or(error)
            })),
        }
    }
}
