//! One online game, in a form that only ever grows, so that two copies of it can always be merged.
//!
//! At any time just one side may add a step, which keeps the steps in one order. What either side
//! may say at any time is a signal, and each side sets only its own.

use serde::{Deserialize, Serialize};

use super::spelling;
use crate::rules::{Mark, Mode, Move, Outcome, PerMark, Position, Shape};

/// So that the longest game fits in a message.
const MOST_TAKE_BACKS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    #[serde(with = "spelling::mode")]
    pub mode: Mode,
    #[serde(with = "spelling::mark")]
    pub starter: Mark,
    /// How many of the first steps are moves that the host set up.
    pub given: usize,
    pub(super) steps: Vec<Step>,
    pub(super) signals: PerMark<Signals>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub(super) enum Step {
    Move(Move),
    /// Goes back to before this side's last move. It is the other side's step.
    TakeBack(Mark),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Signals {
    /// The number of steps at which it last asked to take a move back. The next step ends that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub asked: Option<usize>,
    /// The number of steps at which it last said no.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub declined: Option<usize>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub resigned: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub rematch: bool,
    /// The other mode that it wants the rematch in. It is set with `rematch`, or never.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<NextMode>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct NextMode(#[serde(with = "spelling::mode")] Mode);

/// What a player can do in an online game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Move),
    AskToTakeBack,
    Grant,
    Decline,
    Resign,
    /// Offers one, or accepts the friend's offer.
    Rematch,
    /// The same, with a wish for this mode.
    RematchIn(Mode),
}

/// Why a message was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Problem {
    IllegalMove,
    OutOfTurn,
    RewrittenHistory,
    NewerVersion,
    /// Somebody else joined first.
    SeatTaken,
}

/// The steps so far, played through the rules.
struct Replay {
    start: Position,
    given: usize,
    moves: Vec<Move>,
    position: Position,
    take_backs: usize,
}

impl Round {
    pub fn new(mode: Mode, starter: Mark, given: &[Move]) -> Self {
        let steps = given.iter().copied().map(Step::Move).collect();
        Self { mode, starter, given: given.len(), steps, signals: PerMark::default() }
    }

    /// The moves on the board.
    pub fn moves(&self) -> Vec<Move> {
        self.replay().moves
    }

    /// If both resigned at once, it is the side to move that has lost.
    pub fn resigner(&self) -> Option<Mark> {
        let position = self.replay().position;
        let sides = [position.turn(), position.turn().other()].into_iter();
        // A move that ends the game outweighs a resignation that crossed it on the way.
        sides.filter(|_| position.outcome().is_none()).find(|&mark| self.signals[mark].resigned)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let by_resignation = || self.resigner().map(|loser| Outcome::Win(loser.other()));
        self.replay().position.outcome().or_else(by_resignation)
    }

    /// Who is waiting for an answer about a take-back. If both asked at once, the side to move
    /// comes first: by asking it has handed over the right to the next step.
    pub fn asker(&self) -> Option<Mark> {
        let (turn, now) = (self.replay().position.turn(), Some(self.steps.len()));
        [turn, turn.other()].into_iter().find(|&mark| {
            self.signals[mark].asked == now && !self.was_declined(mark) && self.outcome().is_none()
        })
    }

    /// Whether this side's request has been refused, and nothing has been played since.
    pub fn was_declined(&self, mark: Mark) -> bool {
        self.signals[mark.other()].declined == Some(self.steps.len())
    }

    pub fn wants_rematch(&self, mark: Mark) -> bool {
        self.signals[mark].rematch
    }

    /// Who has asked to change to which mode. If both have, the host's wish counts.
    pub fn mode_wish(&self) -> Option<(Mark, Mode)> {
        Mark::BOTH.into_iter().find_map(|mark| Some((mark, self.signals[mark].next?.0)))
    }

    /// The mode of the rematch.
    pub fn next_mode(&self) -> Mode {
        self.mode_wish().map_or(self.mode, |(_, mode)| mode)
    }

    /// Whether the next move is this side's, and may be made now.
    pub fn awaits(&self, mark: Mark) -> bool {
        self.outcome().is_none()
            && self.replay().position.turn() == mark
            && self.asker() != Some(mark)
    }

    pub fn allows(&self, mark: Mark, action: Action) -> bool {
        let (replay, is_over) = (self.replay(), self.outcome().is_some());
        match action {
            Action::Play(mv) => self.awaits(mark) && replay.position.allows(mv),
            Action::AskToTakeBack => {
                !is_over
                    && self.asker().is_none()
                    && !self.was_declined(mark)
                    && replay.take_back_point(mark).is_some()
            }
            Action::Grant => {
                self.asker() == Some(mark.other()) && replay.take_back_point(mark.other()).is_some()
            }
            Action::Decline => self.asker() == Some(mark.other()),
            Action::Resign => !is_over && replay.moves.len() > self.given,
            Action::Rematch | Action::RematchIn(_) => is_over && !self.wants_rematch(mark),
        }
    }

    /// The action must be one that it [`allows`](Self::allows).
    pub(super) fn act(&mut self, mark: Mark, action: Action) {
        let (now, signals) = (Some(self.steps.len()), &mut self.signals[mark]);
        match action {
            Action::Play(mv) => self.steps.push(Step::Move(mv)),
            Action::Grant => self.steps.push(Step::TakeBack(mark.other())),
            Action::AskToTakeBack => signals.asked = now,
            Action::Decline => signals.declined = now,
            Action::Resign => signals.resigned = true,
            Action::Rematch => signals.rematch = true,
            Action::RematchIn(mode) => {
                signals.rematch = true;
                signals.next = (mode != self.mode).then_some(NextMode(mode));
            }
        }
    }

    /// Takes in what another copy adds, as far as that is the doing of these `authors`.
    /// After an error it must be thrown away.
    pub(super) fn merge(&mut self, other: &Self, authors: &[Mark]) -> Result<(), Problem> {
        let terms = |it: &Self| (it.mode, it.starter, it.given);
        if terms(self) != terms(other) || self.steps.iter().zip(&other.steps).any(|(a, b)| a != b) {
            return Err(Problem::RewrittenHistory);
        }
        let mut replay = self.replay();
        for &step in other.steps.iter().skip(self.steps.len()) {
            let author = replay.author(step);
            // Nobody can grant what was not asked for.
            let is_unasked = matches!(step, Step::TakeBack(asker)
                if !authors.contains(&asker) && self.signals[asker].asked != Some(self.steps.len()));
            if !authors.contains(&author) || is_unasked || self.signals[author].resigned {
                return Err(Problem::OutOfTurn);
            }
            replay.apply(step).ok_or(Problem::IllegalMove)?;
            self.steps.push(step);
        }
        for &mark in authors {
            self.signals[mark] = self.signals[mark].merged(other.signals[mark]);
        }
        Ok(())
    }

    /// As it was before anybody did anything in it. `None` if what was set up breaks the rules.
    pub(super) fn beginning(&self) -> Option<Self> {
        let (mut replay, given) = (Replay::new(self), self.steps.get(..self.given)?);
        given.iter().try_for_each(|&step| replay.apply(step))?;
        Some(Self::new(self.mode, self.starter, &replay.moves))
    }

    /// Whether it is short of a step or a signal that `other` has.
    pub(super) fn lacks(&self, other: &Self) -> bool {
        let lacks_signal =
            |mark| self.signals[mark].merged(other.signals[mark]) != self.signals[mark];
        self.steps.len() < other.steps.len() || Mark::BOTH.into_iter().any(lacks_signal)
    }

    /// Whether this move would bring back a board that there has been before.
    pub(super) fn has_taken_back(&self, mv: Move) -> bool {
        let (mut replay, moves) = (Replay::new(self), [self.moves(), vec![mv]].concat());
        self.steps.iter().any(|&step| replay.apply(step).is_some() && replay.moves == moves)
    }

    /// The number of steps up to this side's last one.
    pub(super) fn steps_until_last_by(&self, mark: Mark) -> usize {
        let mut replay = Replay::new(self);
        let authors = self.steps.iter().map_while(|&step| {
            let author = replay.author(step);
            replay.apply(step).map(|()| author)
        });
        authors.zip(1..).filter(|&(author, _)| author == mark).last().map_or(0, |(_, count)| count)
    }

    fn replay(&self) -> Replay {
        let mut replay = Replay::new(self);
        self.steps.iter().try_for_each(|&step| replay.apply(step));
        replay
    }
}

impl Signals {
    fn merged(self, other: Self) -> Self {
        Self {
            asked: self.asked.max(other.asked),
            declined: self.declined.max(other.declined),
            resigned: self.resigned || other.resigned,
            rematch: self.rematch || other.rematch,
            next: self.next.max(other.next),
        }
    }
}

impl Replay {
    fn new(round: &Round) -> Self {
        let start = Position::new(round.mode, round.starter);
        Self {
            position: start.clone(),
            start,
            given: round.given,
            moves: Vec::new(),
            take_backs: 0,
        }
    }

    fn author(&self, step: Step) -> Mark {
        match step {
            Step::Move(_) => self.position.turn(),
            Step::TakeBack(asker) => asker.other(),
        }
    }

    /// How many moves are left once this side's last one is taken back, if it can be.
    fn take_back_point(&self, mark: Mark) -> Option<usize> {
        let kept =
            self.moves.len().checked_sub(if self.position.turn() == mark { 2 } else { 1 })?;
        let is_open = self.position.outcome().is_none() && self.take_backs < MOST_TAKE_BACKS;
        (is_open && kept >= self.given).then_some(kept)
    }

    /// `None` if the rules refuse it.
    fn apply(&mut self, step: Step) -> Option<()> {
        match step {
            Step::Move(mv) => {
                self.position.play(mv).ok()?;
                self.moves.push(mv);
            }
            Step::TakeBack(mark) => {
                self.moves.truncate(self.take_back_point(mark)?);
                self.take_backs += 1;
                let mut moves = self.moves.iter();
                self.position = moves.try_fold(self.start.clone(), |it, &mv| it.after(mv))?;
            }
        }
        Some(())
    }
}

/// A step is sent as a number: a cell of the largest board in reading order, or one of these.
const TAKE_BACK_X: u8 = Shape::MAX_SIZE * Shape::MAX_SIZE;
const TAKE_BACK_O: u8 = TAKE_BACK_X + 1;

impl From<Step> for u8 {
    fn from(step: Step) -> Self {
        match step {
            Step::Move(mv) => mv.row() * Shape::MAX_SIZE + mv.column(),
            Step::TakeBack(Mark::X) => TAKE_BACK_X,
            Step::TakeBack(Mark::O) => TAKE_BACK_O,
        }
    }
}

impl TryFrom<u8> for Step {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        match number {
            ..TAKE_BACK_X => {
                Ok(Self::Move(Move::new(number / Shape::MAX_SIZE, number % Shape::MAX_SIZE)))
            }
            TAKE_BACK_X => Ok(Self::TakeBack(Mark::X)),
            TAKE_BACK_O => Ok(Self::TakeBack(Mark::O)),
            _ => Err("not a step"),
        }
    }
}
