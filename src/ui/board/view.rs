//! A board as data: all that there is to draw of it, whatever the mode.

use crate::coach::{Picture, Variation};
use crate::engine::ExpectedResult;
use crate::rules::{Area, Cell, Forbidden, Line, Mark, Mode, Move, Notation, Outcome, Position};
use crate::settings::Numbers;
use crate::ui::board::grid::BoardGrid;
use crate::ui::board::motion::Motion;

/// How many moves of a line of play are numbered at once. Stepping shows the rest.
const NUMBERED_AT_ONCE: usize = 3;
/// On 3×3 only a line's first move shows, so a line longer than a fork's gets no highlights.
const LONGEST_HIGHLIGHTED: usize = 3;

/// All that is drawn on a board: its marks, and the highlights and guides over them.
#[derive(Clone, Debug)]
pub struct BoardView {
    /// For putting the board into words. Drawing has all that it needs in the rest.
    pub position: Position,
    pub grid: BoardGrid,
    /// The letter of each column and the number of each row, where cells are named by them.
    pub coordinates: Vec<(String, String)>,
    /// The small boards whose own cells show.
    pub small_grids: Vec<Cell>,
    pub marks: Vec<PlacedMark>,
    /// The small boards that the next move may be in.
    pub open_boards: Vec<Area>,
    /// In renju, where Black may not play.
    pub forbidden: Vec<(Move, Forbidden)>,
    pub turn: Mark,
    pub last_move: Option<Area>,
    pub outcome: Option<Outcome>,
    pub lines: Vec<Line>,
    /// Whether it ended in a loss for the person who is looking at it.
    pub is_lost: bool,
    /// The runs of cells or small boards that the coach is talking about.
    pub highlights: Vec<Line>,
    /// Drawn over the marks, in this order.
    pub guides: Vec<Guide>,
    /// The cell whose ghost only follows the pointer or the cursor.
    pub previewed: Option<Move>,
    pub motion: Motion,
}

/// A mark in a cell, or the big one on a small board that is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlacedMark {
    pub area: Area,
    pub mark: Mark,
    pub state: MarkState,
}

/// How strongly a mark is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkState {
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
    /// A move of a line of play that was not played. The one that the line is at stands out.
    Step {
        mv: Move,
        mark: Mark,
        number: usize,
        is_current: bool,
    },
    /// A cell that a player threatens to take.
    Dot(Move, Mark),
    Cursor(Move),
    /// The coach's suggestion.
    Hint(Move),
    /// A move that was better than the one played. The best has a tick.
    Better {
        mv: Move,
        is_best: bool,
    },
    /// The move under review.
    Played {
        mv: Move,
        is_mistake: bool,
    },
    /// One of the engine's best moves, with the share of the point that it gives.
    Chance {
        mv: Move,
        percent: u8,
        is_best: bool,
    },
    /// One of several moves that have been tried here.
    Tried(Move),
    Refused(Area),
    /// A small board to which a move would send this player.
    Destination(Cell, Mark),
    /// From a move to the small board that it sends the opponent to.
    Arrow(Move, Cell),
    /// The digit that plays a cell.
    Number(Move, u8),
    /// The digit that picks a small board.
    BoardNumber(Cell, u8),
    /// How a choice turns out, in a word.
    Rating(Move, ExpectedResult, String),
}

impl Guide {
    /// Whether it takes up the middle of a cell.
    pub fn covers(&self, cell: Move) -> bool {
        match *self {
            Self::Ghost(mv, _)
            | Self::Step { mv, .. }
            | Self::Dot(mv, _)
            | Self::Chance { mv, .. }
            | Self::Better { mv, is_best: true } => mv == cell,
            _ => false,
        }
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
            position: position.clone(),
            grid,
            coordinates: coordinates
                .map(|n| (Mode::column_letter(n).into(), mode.row_number(n).to_string()))
                .collect(),
            small_grids: unwon.map(|it| it.place).collect(),
            marks: marks(position),
            open_boards: open.map(|it| Area::board(it.place)).collect(),
            forbidden: position.blacks_forbidden_points(),
            turn: position.turn(),
            last_move: last_move.map(|mv| shown_as(position, mv)),
            outcome: position.outcome(),
            lines: position.lines(),
            is_lost: false,
            highlights: Vec::new(),
            guides: Vec::new(),
            previewed: None,
            motion: Motion::default(),
        }
    }

    /// The coach's picture. At step 0 its line of play begins as ghosts, and at any other the board
    /// is as it would be after that many of its moves, with the latest ones numbered.
    pub fn of_picture(picture: &Picture, step: usize, grid: BoardGrid) -> Self {
        let position = picture.variation.after(step);
        let mut view = Self::new(&position, None, grid);
        if position.outcome().is_none() {
            view.highlights.clone_from(&picture.highlights);
        }
        let numbered = picture.variation.ghosts().zip(1..);
        let first = step.saturating_sub(NUMBERED_AT_ONCE);
        let count = if step == 0 { NUMBERED_AT_ONCE } else { step - first };
        let mut steps: Vec<_> = numbered.skip(first).take(count).collect();
        if step > 0 {
            // In vanishing a cell can come up twice, and the later mark is the one that is there.
            steps.reverse();
            steps.retain(|&((mark, mv), _)| {
                view.marks.iter().any(|it| (it.area, it.mark) == (Area::cell(mv), mark))
            });
        } else if position.mode().notation() == Notation::Digit {
            // These cells have numbers of their own, which a second set would be taken for.
            view.guides.extend(steps.first().map(|&((mark, mv), _)| Guide::Ghost(mv, mark)));
            if picture.variation.moves.len() > LONGEST_HIGHLIGHTED {
                view.highlights.clear();
                return view;
            }
            steps.clear();
        }
        for ((mark, mv), number) in steps {
            if !view.is_covered(mv) {
                view.marks.retain(|it| it.area != Area::cell(mv));
                view.guides.push(Guide::Step {
                    mv,
                    mark,
                    number,
                    is_current: number == step.max(1),
                });
            }
        }
        if step == 0 {
            let free: Vec<_> =
                picture.dots.iter().filter(|&&(_, mv)| !view.is_covered(mv)).collect();
            view.guides.extend(free.into_iter().map(|&(mark, mv)| Guide::Dot(mv, mark)));
            view.guides.extend(picture.arrow.map(|(mv, board)| Guide::Arrow(mv, board)));
        }
        view
    }

    /// Shows the cells of the small board around `mv` though it is won, on its winner's colour.
    pub fn uncover(&mut self, position: &Position, mv: Move) {
        let Some(mark) = position.board_owner(mv) else { return };
        let (board, whole) = (mv.board(), Area::board(mv.board()));
        self.marks.retain(|placed| placed.area != whole);
        let placed = |mv| Some((Area::cell(mv), position.mark_at(mv)?));
        for (area, mark) in whole.cells().filter_map(placed) {
            self.marks.push(PlacedMark { area, mark, state: MarkState::Live });
        }
        self.small_grids.push(board);
        self.highlights.push(Line { mark, areas: vec![whole] });
    }

    pub fn cursor(&self) -> Option<Move> {
        self.guides.iter().find_map(|it| if let Guide::Cursor(mv) = it { Some(*mv) } else { None })
    }

    /// Marks a cell that could not be played, or its small board if that is closed.
    pub fn refuse(&mut self, position: &Position, mv: Move) {
        let is_closed = position.board_outcome(mv).is_some();
        let area = if is_closed { Area::board(mv.board()) } else { Area::cell(mv) };
        self.guides.push(Guide::Refused(area));
    }

    /// Whether a guide takes up the middle of a cell.
    pub fn is_covered(&self, mv: Move) -> bool {
        self.guides.iter().any(|guide| guide.covers(mv))
    }

    /// On 3×3, numbers each empty cell until the game is over.
    pub fn number_cells(&mut self, position: &Position, numbers: Numbers) {
        let has_numbers =
            position.mode().notation() == Notation::Digit && numbers != Numbers::Hidden;
        if has_numbers && position.outcome().is_none() {
            let empty = Cell::all().filter(|&cell| position.mark_at(cell.into()).is_none());
            self.guides
                .extend(empty.map(|it| Guide::Number(it.into(), numbers.translate(it).number())));
        }
    }

    /// A ghost of a move, and in Ultimate where it would send the opponent.
    pub fn preview(&mut self, position: &Position, mv: Move) {
        let Some(next) = position.after(mv) else { return };
        let open = next.small_boards().into_iter().filter(|small| small.playable);
        self.guides.extend(open.map(|small| Guide::Destination(small.place, next.turn())));
        if !self.is_covered(mv) {
            self.guides.push(Guide::Ghost(mv, position.turn()));
            self.previewed = Some(mv);
        }
    }
}

/// The step of a line of play that follows this one. After the last comes 0.
pub fn next_step(line: &Variation, step: usize) -> usize {
    let is_numbered = line.start.mode().notation() != Notation::Digit;
    match step {
        // Its first moves are on show already.
        0 if is_numbered && line.moves.len() > NUMBERED_AT_ONCE => NUMBERED_AT_ONCE + 1,
        _ => (step + 1) % (line.moves.len() + 1),
    }
}

/// A small board that is won shows one big mark in place of its own.
fn shown_as(position: &Position, mv: Move) -> Area {
    match position.board_owner(mv) {
        Some(_) => Area::board(mv.board()),
        None => Area::cell(mv),
    }
}

fn marks(position: &Position) -> Vec<PlacedMark> {
    let placed = |mv| {
        let (area, owner) = (shown_as(position, mv), position.board_owner(mv));
        let state = match position.board_outcome(mv) {
            Some(Outcome::Draw) => MarkState::Spent,
            _ if position.fading() == Some(mv) => MarkState::Fading,
            _ => MarkState::Live,
        };
        let mark = owner.or(position.mark_at(mv))?;
        (area.corner == mv).then_some(PlacedMark { area, mark, state })
    };
    Move::all(position.mode().size()).filter_map(placed).collect()
}
