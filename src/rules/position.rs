//! A game of any mode at one moment.

use super::{
    Choices, Classic, Forbidden, Grid, Mark, Misere, Mode, Move, MoveError, Notation, Outcome,
    Shape, Ultimate, Vanishing,
};

/// The marks on the board and whose turn it is. It is cheap to clone, and has no history.
///
/// ```
/// use tictactoe::rules::{Mark, Mode, Position};
///
/// let mut position = Position::new(Mode::Ultimate, Mark::X);
/// position.play(Mode::Ultimate.parse_move("53")?)?;
/// assert_eq!(position.legal_moves().len(), 9);
/// # Ok::<(), tictactoe::rules::MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    mode: Mode,
    variant: Variant,
}

/// The state of a game, in the form that its rules need. Several modes can share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Variant {
    Classic(Classic),
    Misere(Misere),
    Vanishing(Vanishing),
    Ultimate(Ultimate),
    Grid(Grid),
}

impl Position {
    /// An empty board on which `first` is to move.
    ///
    /// ```
    /// # use tictactoe::rules::{Mark, Mode, Position};
    /// assert_eq!(Position::new(Mode::Classic, Mark::O).turn(), Mark::O);
    /// ```
    pub fn new(mode: Mode, first: Mark) -> Self {
        let grid = |shape| Variant::Grid(Grid::new(shape, mode.rule().unwrap_or_default(), first));
        let variant = match mode {
            Mode::Misere => Variant::Misere(Misere(Classic::new(first))),
            Mode::Vanishing => Variant::Vanishing(Vanishing::new(first)),
            Mode::Ultimate => Variant::Ultimate(Ultimate::new(first)),
            Mode::Gomoku | Mode::GomokuExact | Mode::Renju => grid(Shape::GOMOKU),
            Mode::Custom(shape) if shape.size() > 3 => grid(shape),
            Mode::Classic | Mode::Custom(_) => Variant::Classic(Classic::new(first)),
        };
        Self { mode, variant }
    }

    /// The rules in force.
    ///
    /// ```
    /// # use tictactoe::rules::{Mark, Mode, Position};
    /// assert_eq!(Position::new(Mode::Misere, Mark::X).mode(), Mode::Misere);
    /// ```
    pub const fn mode(&self) -> Mode {
        self.mode
    }

    /// Who is to move. Once the game is over, the player who did not make its last move.
    ///
    /// ```
    /// # use tictactoe::rules::{Mark, Mode, Position};
    /// let mut position = Position::new(Mode::Classic, Mark::X);
    /// position.play(position.legal_moves()[0]).unwrap();
    /// assert_eq!(position.turn(), Mark::O);
    /// ```
    pub fn turn(&self) -> Mark {
        match &self.variant {
            Variant::Classic(game) | Variant::Misere(Misere(game)) => game.turn,
            Variant::Vanishing(game) => game.turn,
            Variant::Ultimate(game) => game.turn,
            Variant::Grid(game) => game.turn,
        }
    }

    /// How the game ended, or `None` while it goes on.
    ///
    /// ```
    /// # use tictactoe::rules::{Mark, Mode, Position};
    /// assert_eq!(Position::new(Mode::Classic, Mark::X).outcome(), None);
    /// ```
    pub fn outcome(&self) -> Option<Outcome> {
        match &self.variant {
            Variant::Classic(game) => game.outcome(),
            Variant::Misere(game) => game.outcome(),
            Variant::Vanishing(game) => game.outcome(),
            Variant::Ultimate(game) => game.outcome(),
            Variant::Grid(game) => game.outcome(),
        }
    }

    /// The mark at this place, if there is one.
    ///
    /// ```
    /// # use tictactoe::rules::{Mark, Mode, Position};
    /// let mut position = Position::new(Mode::Classic, Mark::X);
    /// let centre = Mode::Classic.parse_move("5").unwrap();
    /// position.play(centre).unwrap();
    /// assert_eq!(position.mark_at(centre), Some(Mark::X));
    /// ```
    pub fn mark_at(&self, mv: Move) -> Option<Mark> {
        match &self.variant {
            _ if !self.mode.has_cell(mv) => None,
            Variant::Classic(game) | Variant::Misere(Misere(game)) => {
                game.chosen.mark_at(mv.cell())
            }
            Variant::Vanishing(game) => game.chosen().mark_at(mv.cell()),
            Variant::Ultimate(game) => game.board(mv.board()).mark_at(mv.cell()),
            Variant::Grid(game) => game.mark_at(mv),
        }
    }

    /// Every move that [`play`](Self::play) would accept: none once the game is over.
    ///
    /// They come in reading order, and in Ultimate board by board.
    ///
    /// ```
    /// # use tictactoe::rules::{Mark, Mode, Position};
    /// assert_eq!(Position::new(Mode::Gomoku, Mark::X).legal_moves().len(), 225);
    /// ```
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves: Vec<_> = Move::all(self.mode.size()).filter(|&m| self.allows(m)).collect();
        if self.mode.notation() == Notation::BoardAndCell {
            moves.sort_by_key(|mv| mv.board());
        }
        moves
    }

    /// Places the mark of the player to move, and passes the turn.
    ///
    /// # Errors
    /// Says why the move is not legal, and leaves the position as it was.
    ///
    /// ```
    /// # use tictactoe::rules::{Mark, Mode, MoveError, Position};
    /// let mut position = Position::new(Mode::Classic, Mark::X);
    /// let centre = Mode::Classic.parse_move("5").unwrap();
    /// assert_eq!(position.play(centre), Ok(()));
    /// assert_eq!(position.play(centre), Err(MoveError::Taken));
    /// ```
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        match &mut self.variant {
            _ if !self.mode.has_cell(mv) => Err(MoveError::NoSuchCell),
            Variant::Classic(game) | Variant::Misere(Misere(game)) => game.choose(mv.cell()),
            Variant::Vanishing(game) => game.choose(mv.cell()),
            Variant::Ultimate(game) => game.choose(mv.board(), mv.cell()),
            Variant::Grid(game) => game.choose(mv),
        }
    }

    /// X's and O's choices on a 3×3 board, to give to [`compare`](super::compare). A larger board
    /// has none.
    ///
    /// ```
    /// # use tictactoe::rules::{Mark, Mode, Position, compare};
    /// let mut position = Position::new(Mode::Classic, Mark::X);
    /// for name in ["1", "4", "2", "5", "3"] {
    ///     position.play(Mode::Classic.parse_move(name)?)?;
    /// }
    /// let (x, o) = position.choices().unwrap();
    /// assert_eq!(compare(x, o), 1);
    /// assert_eq!(Position::new(Mode::Ultimate, Mark::X).choices(), None);
    /// # Ok::<(), tictactoe::rules::MoveError>(())
    /// ```
    pub fn choices(&self) -> Option<(Choices, Choices)> {
        let chosen = match &self.variant {
            Variant::Classic(game) | Variant::Misere(Misere(game)) => game.chosen,
            Variant::Vanishing(game) => game.chosen(),
            Variant::Ultimate(_) | Variant::Grid(_) => return None,
        };
        Some((chosen.x, chosen.o))
    }

    /// The points on which the player to move may not play, in reading order. Only Black in renju
    /// has any.
    ///
    /// ```
    /// # use tictactoe::rules::{Forbidden, Mark, Mode, Position};
    /// let mut position = Position::new(Mode::Renju, Mark::X);
    /// for name in ["g8", "a1", "i8", "a3", "h7", "a5", "h9", "a7"] {
    ///     position.play(Mode::Renju.parse_move(name)?)?;
    /// }
    /// let centre = Mode::Renju.parse_move("h8")?;
    /// assert_eq!(position.forbidden_points(), [(centre, Forbidden::DoubleThree)]);
    /// # Ok::<(), tictactoe::rules::MoveError>(())
    /// ```
    pub fn forbidden_points(&self) -> Vec<(Move, Forbidden)> {
        if self.black() == Some(self.turn()) { self.blacks_forbidden_points() } else { Vec::new() }
    }

    /// The same on White's turn too, since White can play for them.
    pub(crate) fn blacks_forbidden_points(&self) -> Vec<(Move, Forbidden)> {
        let (Variant::Grid(Grid { board, .. }), Some(black), None) =
            (&self.variant, self.black(), self.outcome())
        else {
            return Vec::new();
        };
        let free = Move::all(board.size).filter(|&mv| board.is_free(mv));
        free.filter_map(|mv| Some((mv, board.forbidden(black, mv)?))).collect()
    }

    /// In renju, the player who moved first.
    pub(crate) fn black(&self) -> Option<Mark> {
        let Variant::Grid(game) = &self.variant else { return None };
        game.board.black()
    }

    pub(crate) const fn variant(&self) -> &Variant {
        &self.variant
    }

    pub(crate) fn allows(&self, mv: Move) -> bool {
        let is_free = self.mark_at(mv).is_none();
        match &self.variant {
            _ if !self.mode.has_cell(mv) => false,
            Variant::Ultimate(game) => is_free && game.check_board(mv.board()).is_ok(),
            Variant::Grid(game) => game.check(mv).is_ok(),
            _ => is_free && self.outcome().is_none(),
        }
    }

    /// The position after a move, if it is legal.
    pub(crate) fn after(&self, mv: Move) -> Option<Self> {
        let mut next = self.clone();
        next.play(mv).ok().map(|()| next)
    }

    /// The same marks with the other player to move, which shows what that player threatens.
    /// Ultimate has no such thing, since each move decides where the next may go.
    pub(crate) fn passed(&self) -> Option<Self> {
        let mut passed = self.clone();
        match &mut passed.variant {
            Variant::Classic(Classic { turn, .. })
            | Variant::Misere(Misere(Classic { turn, .. }))
            | Variant::Vanishing(Vanishing { turn, .. })
            | Variant::Grid(Grid { turn, .. }) => *turn = turn.other(),
            Variant::Ultimate(_) => return None,
        }
        Some(passed)
    }
}
