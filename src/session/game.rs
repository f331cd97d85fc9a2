//! One game: its moves, and those taken back.

use super::{BestOf, First, Match, Name, Setup, Timestamp};
use crate::rules::{ListError, Mark, Move, MoveError, Outcome, PerMark, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    starter: Mark,
    /// The moves on the board, then those that redo would bring back.
    all_moves: Vec<Move>,
    played: usize,
    position: Position,
    pub(super) details: Details,
}

/// What is kept with a game besides its rules and moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub names: PerMark<Option<Name>>,
    /// The match as it stood before this game, so that undo has no point to take back.
    pub match_before: Option<Match>,
    /// How many of the first moves were set up rather than played.
    pub given: usize,
    pub is_practice: bool,
    /// When it was last moved in, or set up. No two games of a session have the same.
    pub date: Option<Timestamp>,
}

impl Game {
    pub fn new(setup: Setup, starter: Mark) -> Self {
        let position = Position::new(setup.mode, starter);
        Self {
            setup,
            starter,
            all_moves: Vec::new(),
            played: 0,
            position,
            details: Details::default(),
        }
    }

    /// The same game as the first of a match, or as part of none.
    pub fn best_of(mut self, best_of: Option<BestOf>) -> Self {
        self.details.match_before = best_of.map(Match::new);
        self
    }

    /// A computer has no name of its own, and no more moves can be given than there are.
    pub fn with_details(mut self, mut details: Details) -> Self {
        for mark in Mark::BOTH {
            details.names[mark].take_if(|_| !self.setup.is_human(mark));
        }
        details.given = details.given.min(self.all_moves.len());
        self.details = details;
        self
    }

    /// Sets up a move list for whichever seats it falls to, up to the first move that is refused.
    pub fn play_list(&mut self, list: &str) -> Result<(), ListError> {
        let result = self.position.play_list(list);
        self.append(result.as_ref().unwrap_or_else(|error| &error.played));
        self.details.given = self.played;
        result.map(drop)
    }

    /// Makes a move list what redo brings back, up to the first move that is refused.
    pub fn queue_list(&mut self, list: &str) -> Result<(), ListError> {
        let result = self.position.clone().play_list(list);
        self.forget_undone();
        self.all_moves.extend(result.as_ref().unwrap_or_else(|error| &error.played));
        result.map(drop)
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
        &self.all_moves[..self.played]
    }

    pub fn undone(&self) -> &[Move] {
        &self.all_moves[self.played..]
    }

    pub fn details(&self) -> &Details {
        &self.details
    }

    /// `None` for the computer, and for a person who has given none.
    pub fn name(&self, mark: Mark) -> Option<&Name> {
        self.details.names[mark].as_ref()
    }

    pub fn date(&self) -> Option<Timestamp> {
        self.details.date
    }

    /// Whether it counts for nothing: it was played on from a review, or is an ending that was undone.
    pub fn is_practice(&self) -> bool {
        self.details.is_practice
    }

    /// The match that it is part of, with its own result counted.
    pub fn standing(&self) -> Option<Match> {
        let before = self.details.match_before?;
        Some(self.result().map_or(before, |outcome| before.after(outcome)))
    }

    /// Whether its result wins the match for this player.
    pub fn takes_match_for(&self, mark: Mark) -> bool {
        self.result().is_some() && self.standing().is_some_and(|it| it.winner() == Some(mark))
    }

    /// The outcome, unless it was reached in practice or was set up ready-made.
    pub fn result(&self) -> Option<Outcome> {
        self.position.outcome().filter(|_| !self.is_practice() && self.details.given < self.played)
    }

    pub fn empty_board(&self) -> Position {
        Position::new(self.setup.mode, self.starter)
    }

    /// Whether anybody could miss it. An empty board, or the computer's opening alone, is no loss.
    pub fn is_worth_keeping(&self) -> bool {
        let Details { given, match_before, .. } = self.details;
        let has_own_move = (given..self.all_moves.len()).any(|played| self.can_rest_at(played));
        let holds_more = given > 0 || match_before.is_some_and(Match::has_begun);
        has_own_move || holds_more && !self.is_practice()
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

    /// The game that follows this one: the same players, and the match goes on or starts again.
    pub(super) fn next(&self) -> Self {
        let details = Details {
            names: self.details.names.clone(),
            match_before: self.standing().map(Match::carried_on),
            ..Details::default()
        };
        Self::new(self.setup, self.next_starter()).with_details(details)
    }

    pub(super) fn next_starter(&self) -> Mark {
        match self.setup.first {
            First::Alternate if self.played == 0 => self.starter,
            First::Alternate => self.starter.other(),
            First::Always(mark) => mark,
        }
    }

    /// A copy to practise on, with only so many of the moves. It is part of no match.
    pub(super) fn for_practice(&self, played: usize) -> Self {
        let mut copy = self.clone();
        copy.go_to(played.min(self.played));
        copy.forget_undone();
        let (names, given) = (self.details.names.clone(), copy.played);
        copy.with_details(Details { names, given, is_practice: true, ..Details::default() })
    }

    /// Whether the two differ in nothing but their dates.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let undated = |game: &Self| Details { date: None, ..game.details.clone() };
        (self.setup, self.starter, &self.all_moves, self.played)
            == (other.setup, other.starter, &other.all_moves, other.played)
            && undated(self) == undated(other)
    }

    /// Whether it is `earlier`, which has begun, with the same moves or more, and no other people.
    pub(super) fn goes_on_from(&self, earlier: &Self) -> bool {
        let terms = |game: &Self| (game.setup.mode, game.setup.seats, game.starter);
        let is_another =
            |mark| self.name(mark).zip(earlier.name(mark)).is_some_and(|(a, b)| a != b);
        terms(self) == terms(earlier)
            && !Mark::BOTH.into_iter().any(is_another)
            && earlier.played > 0
            && self.moves().starts_with(earlier.moves())
    }

    /// The finished game that redo would bring back, unless this move finishes it again. Its
    /// result has been taken back, so it is marked as practice.
    pub(super) fn ending_lost_to(&self, mv: Move) -> Option<Self> {
        let mut whole =
            Some(self).filter(|it| !it.undone().is_empty() && it.undone() != [mv])?.clone();
        whole.go_to(self.all_moves.len());
        (whole.details.is_practice, whole.details.match_before) = (true, None);
        whole.is_over().then_some(whole)
    }

    pub(super) fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        self.position.play(mv).map(|()| self.append(&[mv]))
    }

    /// Where undo leads: a person's last turn, or a move back when only computers play.
    pub(super) fn undo_point(&self) -> Option<usize> {
        (0..self.played).rfind(|&played| self.can_rest_at(played))
    }

    /// Where redo leads: a person's next turn, or as far as the moves go.
    pub(super) fn redo_point(&self) -> Option<usize> {
        let end = self.all_moves.len();
        (self.played + 1..=end).find(|&played| played == end || self.can_rest_at(played))
    }

    /// Goes back or forward by replaying the moves, so that no mode needs rules for undoing.
    pub(super) fn go_to(&mut self, played: usize) {
        self.played = played.min(self.all_moves.len());
        let replay = |position: Position, &mv| position.after(mv).unwrap_or(position);
        self.position = self.moves().iter().fold(self.empty_board(), replay);
    }

    fn forget_undone(&mut self) {
        self.all_moves.truncate(self.played);
        self.details.given = self.details.given.min(self.played);
    }

    fn append(&mut self, moves: &[Move]) {
        self.forget_undone();
        self.all_moves.extend(moves);
        self.played = self.all_moves.len();
    }

    fn can_rest_at(&self, played: usize) -> bool {
        self.setup.is_human(self.mover(played)) || !self.setup.has_human()
    }
}
