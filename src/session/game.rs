//! One game: its moves, and those taken back.

use super::Setup;
use crate::coach::Review;
use crate::rules::{ListError, Mark, Move, MoveError, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    starter: Mark,
    /// The moves on the board, then those that redo would bring back.
    history: Vec<Move>,
    played: usize,
    position: Position,
}

impl Game {
    pub fn new(setup: Setup, starter: Mark) -> Self {
        let position = Position::new(setup.mode, starter);
        Self { setup, starter, history: Vec::new(), played: 0, position }
    }

    /// Plays a move list for whichever seats it falls to, up to the first move that is refused.
    pub fn play_list(&mut self, list: &str) -> Result<(), ListError> {
        let result = self.position.play_list(list);
        self.record(result.as_ref().unwrap_or_else(|error| &error.played));
        result.map(drop)
    }

    /// Makes a move list what redo brings back, up to the first move that is refused.
    pub fn queue_list(&mut self, list: &str) -> Result<(), ListError> {
        let played = self.played;
        let result = self.play_list(list);
        self.go_to(played);
        result
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn starter(&self) -> Mark {
        self.starter
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn moves(&self) -> &[Move] {
        &self.history[..self.played]
    }

    pub fn undone(&self) -> &[Move] {
        &self.history[self.played..]
    }

    pub fn is_over(&self) -> bool {
        self.position.outcome().is_some()
    }

    /// Begun and not finished.
    pub fn is_under_way(&self) -> bool {
        self.played > 0 && !self.is_over()
    }

    pub fn awaits_human(&self) -> bool {
        !self.is_over() && self.setup.is_human(self.position.turn())
    }

    /// Whose turn it is after this many moves.
    pub fn mover(&self, played: usize) -> Mark {
        if played.is_multiple_of(2) { self.starter } else { self.starter.other() }
    }

    /// A review waiting to be filled in, once the game is over.
    pub fn review(&self) -> Option<Review> {
        self.is_over().then(|| Review::new(self.empty_board(), self.moves()))
    }

    pub(super) fn play(&mut self, spot: Move) -> Result<(), MoveError> {
        self.position.play(spot).map(|()| self.record(&[spot]))
    }

    /// Where undo leads: a person's last turn, or a move back when only computers play.
    pub(super) fn undo_point(&self) -> Option<usize> {
        (0..self.played).rfind(|&played| self.can_rest_at(played))
    }

    /// Where redo leads: a person's next turn, or as far as the history goes.
    pub(super) fn redo_point(&self) -> Option<usize> {
        let end = self.history.len();
        (self.played + 1..=end).find(|&played| played == end || self.can_rest_at(played))
    }

    /// Moves through the history by replaying it, so that no mode needs rules for undoing.
    pub(super) fn go_to(&mut self, played: usize) {
        self.played = played.min(self.history.len());
        let replay = |position: Position, &spot| position.after(spot).unwrap_or(position);
        self.position = self.moves().iter().fold(self.empty_board(), replay);
    }

    pub(super) fn forget_undone(&mut self) {
        self.history.truncate(self.played);
    }

    fn record(&mut self, moves: &[Move]) {
        self.forget_undone();
        self.history.extend(moves);
        self.played = self.history.len();
    }

    fn can_rest_at(&self, played: usize) -> bool {
        self.setup.is_human(self.mover(played)) || !self.setup.has_human()
    }

    fn empty_board(&self) -> Position {
        Position::new(self.setup.mode, self.starter)
    }
}
