//! A board as data: all that there is to draw of it, whatever the mode.

use super::board_grid::BoardGrid;
use super::motion::Motion;
use crate::engine::Prospect;
use crate::rules::{Area, Cell, Line, Mark, Mode, Move, Notation, Outcome, Position};
use crate::settings::Numbers;

#[derive(Clone, Debug)]
pub struct BoardView {
    pub grid: BoardGrid,
    /// The letter of each column and the number of each row, where cells are named by them.
    pub coordinates: Vec<(String, String)>,
    /// The small boards whose own cells show.
    pub small_grids: Vec<Cell>,
    pub marks: Vec<Placed>,
    /// The small boards that the next move may be in.
    pub open_boards: Vec<Area>,
    pub turn: Mark,
    pub last_move: Option<Area>,
    pub outcome: Option<Outcome>,
    pub lines: Vec<Line>,
    /// Drawn over the marks, in this order.
    pub guides: Vec<Guide>,
    pub motion: Motion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub area: Area,
    pub mark: Mark,
    pub life: Life,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    Live,
    /// It leaves with the next move.
    Fading,
    /// It is in a small board that nobody won.
    Spent,
}

/// Something that the board shows to help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guide {
    /// A mark that has not been played.
    Ghost(Move, Mark),
    Cursor(Move),
    Ring(Move, Mark),
    Refused(Area),
    /// A small board to which a move would send this player.
    Destination(Cell, Mark),
    /// The digit that plays a cell.
    Number(Move, u8),
    /// The digit that picks a small board.
    BoardNumber(Cell, u8),
    /// How a choice turns out, in a word.
    Rating(Move, Prospect, String),
}

impl Guide {
    /// Whether it takes up the middle of a cell.
    pub fn covers(&self, cell: Move) -> bool {
        matches!(*self, Self::Ghost(spot, _) | Self::Rating(spot, ..) if spot == cell)
    }
}

impl BoardView {
    pub fn new(position: &Position, last_move: Option<Move>, grid: BoardGrid) -> Self {
        let (mode, small_boards) = (position.mode(), position.small_boards());
        let is_lettered = mode.notation() == Notation::Coordinates;
        let coordinates = (0..mode.size()).filter(|_| is_lettered);
        let unwon = small_boards.iter().filter(|it| it.outcome.and_then(Outcome::winner).is_none());
        let open = small_boards.iter().filter(|it| it.playable);
        Self {
            grid,
            coordinates: coordinates
                .map(|n| (Mode::column_letter(n).into(), mode.row_number(n).to_string()))
                .collect(),
            small_grids: unwon.map(|it| it.place).collect(),
            marks: marks(position),
            open_boards: open.map(|it| Area::board(it.place)).collect(),
            turn: position.turn(),
            last_move: last_move.map(|spot| shown_as(position, spot)),
            outcome: position.outcome(),
            lines: position.lines(),
            guides: Vec::new(),
            motion: Motion::default(),
        }
    }

    /// On 3×3, numbers each empty cell.
    pub fn number_cells(&mut self, position: &Position, numbers: Numbers) {
        if position.mode().notation() == Notation::Digit && numbers != Numbers::Hidden {
            let empty = Cell::all().filter(|&cell| position.mark_at(cell.into()).is_none());
            self.guides
                .extend(empty.map(|it| Guide::Number(it.into(), numbers.translate(it).number())));
        }
    }

    /// A ghost of a move, and in Ultimate where it would send the opponent.
    pub fn preview(&mut self, position: &Position, spot: Move) {
        let Some(next) = position.after(spot) else { return };
        let open = next.small_boards().into_iter().filter(|small| small.playable);
        self.guides.extend(open.map(|small| Guide::Destination(small.place, next.turn())));
        self.guides.push(Guide::Ghost(spot, position.turn()));
    }
}

/// A small board that is won shows one big mark in place of its own.
fn shown_as(position: &Position, spot: Move) -> Area {
    match position.board_owner(spot) {
        Some(_) => Area::board(spot.board()),
        None => Area::cell(spot),
    }
}

fn marks(position: &Position) -> Vec<Placed> {
    let placed = |spot| {
        let (area, owner) = (shown_as(position, spot), position.board_owner(spot));
        let life = match position.board_outcome(spot) {
            Some(Outcome::Draw) => Life::Spent,
            _ if position.fading() == Some(spot) => Life::Fading,
            _ => Life::Live,
        };
        let mark = owner.or(position.mark_at(spot))?;
        (area.corner == spot).then_some(Placed { area, mark, life })
    };
    Move::all(position.mode().size()).filter_map(placed).collect()
}
