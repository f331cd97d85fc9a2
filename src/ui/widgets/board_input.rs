//! Choosing a move by a click, the keys or typing, and showing which cell the player is at.

use super::move_field::MoveField;
use crate::rules::{Area, Cell, Move, MoveError, Notation, Position};
use crate::settings::Numbers;
use crate::ui::board::view::{BoardView, Guide};
use crate::ui::keys::{Arrow, KeyCommand};
use crate::ui::layout::geometry::Point;

/// A move that is being chosen: the keyboard's cursor, and anything typed so far.
#[derive(Default)]
pub struct BoardInput {
    cursor: Option<Move>,
    /// In Ultimate, the first of a move's two digits. It lasts until a move is played.
    picked: Option<Cell>,
    pub field: MoveField,
}

/// Something that the player does to a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gesture {
    Pick(Move),
    Digit(Cell),
    MoveCursor(Arrow),
    PressCursor,
    TypeMove,
}

impl Gesture {
    pub fn of(command: KeyCommand) -> Option<Self> {
        Some(match command {
            KeyCommand::Digit(digit) => Self::Digit(digit),
            KeyCommand::Arrow(arrow) => Self::MoveCursor(arrow),
            KeyCommand::Enter | KeyCommand::Space => Self::PressCursor,
            KeyCommand::TypeMove => Self::TypeMove,
            _ => return None,
        })
    }
}

impl BoardInput {
    pub fn picked(&self) -> Option<Cell> {
        self.picked
    }

    pub fn unpick(&mut self) {
        self.picked = None;
    }

    /// A click has taken over from the keyboard.
    pub fn put_away(&mut self) {
        self.cursor = None;
        self.field.close();
    }

    pub fn put_cursor(&mut self, mv: Move) {
        self.cursor = Some(mv);
    }

    /// Takes the cursor to a cell, if it is showing.
    pub fn lead_to(&mut self, mv: Move) {
        self.cursor = self.cursor.and(Some(mv));
    }

    /// Keeps the cursor where play is possible, after the position has changed.
    pub fn follow(&mut self, position: &Position, last_move: Option<Move>) {
        self.picked = None;
        let is_astray = |cursor: Move| {
            cursor.row().max(cursor.column()) >= position.mode().size()
                || position.only_board().is_some_and(|board| board != cursor.board())
        };
        if self.cursor.is_some_and(is_astray) {
            self.cursor = Some(home(position, last_move));
        }
    }

    /// The cell that a gesture picks, if it picks one, and whether that may be played.
    /// A hidden cursor starts from `start`.
    pub fn apply(
        &mut self,
        gesture: Gesture,
        position: &Position,
        start: Move,
        numbers: Numbers,
    ) -> Option<(Move, Result<(), MoveError>)> {
        let mv = match gesture {
            Gesture::Pick(mv) => mv,
            Gesture::Digit(digit) => self.digit(digit, position, numbers)?,
            // The first press only shows the cursor.
            Gesture::PressCursor => self.cursor.replace(self.cursor.unwrap_or(start))?,
            Gesture::MoveCursor(arrow) => {
                self.step(arrow, position, start);
                return None;
            }
            Gesture::TypeMove => {
                self.field.open(None);
                return None;
            }
        };
        Some((mv, position.clone().play(mv).inspect(|()| self.unpick())))
    }

    /// The cursor stops at the edge of the board, or of the only small board that is open.
    fn step(&mut self, arrow: Arrow, position: &Position, start: Move) {
        let ((down, right), from) = (arrow.step(), self.cursor.unwrap_or(start));
        let to = from.shifted(down, right, position.mode().size());
        // A cursor that was put outside the open board must be able to come back.
        let confined_to = position.only_board().filter(|&board| from.board() == board);
        let to = to.filter(|to| confined_to.is_none_or(|board| to.board() == board));
        self.cursor = to.or(Some(from));
    }

    fn digit(&mut self, digit: Cell, position: &Position, numbers: Numbers) -> Option<Move> {
        let cell = numbers.translate(digit);
        match (position.mode().notation(), self.digit_board(position)) {
            (Notation::Digit, _) => return Some(cell.into()),
            (Notation::BoardAndCell, Some(board)) => return Some(Move::in_board(board, cell)),
            // Any cell of a closed board is refused for that.
            (Notation::BoardAndCell, None) if !position.small_boards()[cell.index()].playable => {
                return Some(Move::in_board(cell, cell));
            }
            (Notation::BoardAndCell, None) => self.picked = Some(cell),
            (Notation::Coordinates, _) => self.field.open(Some(digit)),
        }
        None
    }

    /// Shows the cursor, the cells' digits, and a ghost of the move that the player is at.
    pub fn show(
        &self,
        view: &mut BoardView,
        position: &Position,
        pointer: Option<Point>,
        numbers: Numbers,
    ) {
        let is_hovered = |&mv: &Move| pointer.is_some_and(|it| view.grid.target(mv).contains(it));
        let hovered = Move::all(position.mode().size()).find(is_hovered);
        if let Some(mv) =
            [hovered, self.cursor].into_iter().flatten().find(|&mv| position.allows(mv))
        {
            view.preview(position, mv);
        }
        self.show_cursor(view);
        self.show_digits(view, position, numbers);
    }

    pub fn show_cursor(&self, view: &mut BoardView) {
        view.guides.extend(self.cursor.map(Guide::Cursor));
    }

    /// In Ultimate, shows what the next digit picks: a small board, or a cell in one.
    fn show_digits(&self, view: &mut BoardView, position: &Position, numbers: Numbers) {
        if let Some(board) = self.picked {
            view.open_boards = vec![Area::board(board)];
        }
        let digit = |cell| numbers.translate(cell).number();
        match self.digit_board(position) {
            _ if numbers == Numbers::Hidden => {}
            Some(board) => {
                let cells = Cell::all().map(|cell| Move::in_board(board, cell));
                let free = cells.filter(|&mv| position.allows(mv));
                view.guides.extend(free.map(|mv| Guide::Number(mv, digit(mv.cell()))));
            }
            None => {
                let open = position.small_boards().into_iter().filter(|small| small.playable);
                view.guides.extend(open.map(|it| Guide::BoardNumber(it.place, digit(it.place))));
            }
        }
    }

    /// The small board in which the next digit picks a cell.
    fn digit_board(&self, position: &Position) -> Option<Cell> {
        self.picked.or(position.only_board())
    }
}

/// Where the cursor first shows: in the middle of the action.
pub fn home(position: &Position, last_move: Option<Move>) -> Move {
    let middle = position.mode().size() / 2;
    match (position.only_board(), last_move) {
        (Some(board), _) => Move::in_board(board, Cell::CENTRE),
        (None, Some(last)) if position.mode().notation() == Notation::Coordinates => last,
        _ => Move::new(middle, middle),
    }
}
