//! Judging a move in an exercise, and showing why.

use super::exercise::plies;
use super::solver::{self, Solver};
use super::{Exercise, Task};
use crate::coach::{Attempt, Claim, FactKind, Judgement, Picture, Remark, Variation, has_fact};
use crate::engine::{self, Analysis, Value};
use crate::rules::{Mark, Move, Outcome, Position};

/// Of a refutation that is too long to follow to its end, only the start is played out.
const LONGEST_LINE: usize = 7;
const LINE_START: usize = 3;

/// Whether the learner's move was right, and what follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub mv: Move,
    pub is_right: bool,
    pub explanation: Explanation,
    /// Drawn on the position after the move. Its moves are the computer's reply or, after a wrong
    /// move, the refutation.
    pub picture: Picture,
    /// What is left to do after a right move and the reply.
    pub next: Option<Exercise>,
}

/// The reason that a verdict gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Explanation {
    /// What the coach says for the move or against it.
    Coach(Box<Attempt>),
    /// Where the move sends the opponent is all that there is to say.
    Sends,
    GivesNothing,
    /// The game has been played out to a draw.
    Held,
    /// The opponent can force a win, for no reason that fits a sentence.
    Loses,
    /// Nothing is lost, but the task is not done.
    FallsShort,
    /// The move is proven to win, but not in time.
    WinsSlowly,
    /// It is the very mistake that was to be mended.
    Repeats,
}

impl Verdict {
    pub fn is_solved(&self) -> bool {
        self.is_right && self.next.is_none()
    }

    /// A slower win must be tried again, but is no error.
    pub fn is_error(&self) -> bool {
        !self.is_right && self.explanation != Explanation::WinsSlowly
    }

    /// One that has nothing to show but the move.
    fn bare(mv: Move, after: Position, explanation: Explanation) -> Self {
        let variation = Variation { start: after, moves: Vec::new() };
        let picture = Picture { arrow: None, variation, highlights: Vec::new(), dots: Vec::new() };
        Self { mv, is_right: false, explanation, picture, next: None }
    }

    /// The coach's own answer, with its picture.
    fn of(judgement: &Judgement, mv: Move) -> Option<Self> {
        let attempt = judgement.attempt(mv)?;
        let (is_right, mut picture) = (attempt.works, attempt.remark.picture.clone());
        let line = &mut picture.variation.moves;
        if is_right {
            line.clear();
        } else if line.len() > LONGEST_LINE {
            line.truncate(LINE_START);
        }
        let explanation = Explanation::Coach(attempt.into());
        Some(Self { mv, is_right, explanation, picture, next: None })
    }
}

impl Exercise {
    /// `None` if the move is not legal.
    pub fn judge(&self, mv: Move) -> Option<Verdict> {
        let after = self.position().after(mv)?;
        let does_task = self.does_task(mv, &Solver::new(self.position()));
        let judgement = || Some(self.weighed(self.survey()?, mv));
        match (self.task(), does_task) {
            (Task::Win(_), true) => {}
            (Task::Win(_), false) => {
                if let Value::Win(_) = judgement()?.analysis(mv)?.value {
                    return Some(Verdict::bare(mv, after, Explanation::WinsSlowly));
                }
            }
            (task, true) => {
                let judgement = judgement()?;
                if self.objects(&judgement, mv) {
                    return Verdict::of(&judgement, mv);
                } else if self.mistake() == Some(mv) {
                    return Some(Verdict::bare(mv, after, Explanation::Repeats));
                } else if task == Task::Best {
                    return Verdict::of(&judgement, mv);
                }
            }
            (_, false) => {}
        }
        Some(self.judge_by_task(mv, after, does_task))
    }

    fn judge_by_task(&self, mv: Move, after: Position, is_right: bool) -> Verdict {
        let moves =
            if is_right { Vec::from_iter(self.reply(&after)) } else { self.refutation(&after) };
        let next = is_right.then(|| self.next_exercise(mv, &moves)).flatten();
        let variation = Variation { start: after, moves };
        let explanation = self.explain(mv, is_right, &variation);
        let after = &variation.start;
        let sends = !after.small_boards().is_empty() && after.outcome().is_none();
        // Beside a board that has just been taken, an arrow would only distract.
        let has_taken = is_right && after.board_owner(mv).is_some();
        let arrow = (sends && !has_taken).then_some((mv, mv.cell()));
        let picture = match &explanation {
            Explanation::Coach(attempt) => {
                Picture { arrow, variation, ..attempt.remark.picture.clone() }
            }
            _ => Picture { arrow, variation, highlights: Vec::new(), dots: Vec::new() },
        };
        Verdict { mv, is_right, explanation, picture, next }
    }

    /// The computer's answer to a right move, where the task goes on.
    fn reply(&self, after: &Position) -> Option<Move> {
        match self.task() {
            Task::Win(turns) => solver::defence(after, plies(turns)),
            Task::Hold => trickiest(after),
            _ => None,
        }
    }

    fn next_exercise(&self, mv: Move, reply: &[Move]) -> Option<Self> {
        let task = match self.task() {
            Task::Win(turns) => Task::Win(turns - 1),
            Task::Hold => Task::Hold,
            _ => return None,
        };
        self.after(&[&[mv], reply].concat(), task)
    }

    /// The opponent's win if there is one, and otherwise the one reply that shows what is wrong.
    fn refutation(&self, after: &Position) -> Vec<Move> {
        let takes_board = |&reply: &Move| has_fact(after, reply, FactKind::TakesBoard);
        let reply = || match self.task() {
            Task::Win(turns @ 2..) => solver::defence(after, plies(turns)),
            Task::Make(FactKind::Forks | FactKind::FourThree) => solver::defence(after, plies(3)),
            Task::GiveNothing => after.legal_moves().into_iter().find(takes_board),
            _ => None,
        };
        // A win in one is missed by the move alone, whatever may come of it much later.
        let horizon = if self.task() == Task::Win(1) { 2 } else { self.horizon() };
        let win = solver::forced_win(after, after.turn(), horizon);
        win.unwrap_or_else(|| Vec::from_iter(reply()))
    }

    fn explain(&self, mv: Move, is_right: bool, play: &Variation) -> Explanation {
        let (position, ending) = (self.position(), play.end().outcome());
        let is_lost = ending == Some(Outcome::Win(self.learner().other()));
        let line = [&[mv], &play.moves[..]].concat();
        let coach = |remark| Explanation::Coach(Attempt { works: is_right, remark }.into());
        let fault = |value| self.fault(Analysis { mv, value, line: line.clone() }).map(coach);
        match (self.task(), is_right) {
            (Task::Explore | Task::SendTo(_), _) => Explanation::Sends,
            (Task::GiveNothing, true) => Explanation::GivesNothing,
            (Task::Hold, true) if ending == Some(Outcome::Draw) => Explanation::Held,
            // As a draw, so that the coach says what the move does and gives no more away.
            (_, true) => {
                let played = Analysis { mv, value: Value::Draw, line };
                Remark::suggesting(position, &played).map_or(Explanation::Sends, coach)
            }
            _ if is_lost => fault(Value::Loss(line.len() as u8)).unwrap_or(Explanation::Loses),
            (Task::GiveNothing, false) => {
                fault(Value::Estimate(1)).unwrap_or(Explanation::FallsShort)
            }
            _ => Explanation::FallsShort,
        }
    }

    /// What the coach finds that a wrong move allows.
    fn fault(&self, played: Analysis) -> Option<Remark> {
        let mv = *self.candidates().first()?;
        let best = Analysis { mv, value: Value::Draw, line: vec![mv] };
        let remark = Remark::criticising(self.position(), &played, &best)?;
        matches!(remark.claim, Claim::Allows { .. }).then_some(remark)
    }
}

/// Of the best moves on 3×3, the one that leaves the most ways to go wrong. A plain threat counts
/// for less, since its answer is the easiest to see.
fn trickiest(position: &Position) -> Option<Move> {
    let choices = engine::rate(position, &engine::Limits::nodes(0));
    let best = choices.first()?.value;
    let pitfalls = |mv: Move, mark: Mark| {
        let Some(after) = position.after(mv) else { return (0, 0) };
        let replies = after.legal_moves().into_iter();
        let losses = replies.filter_map(|reply| Solver::new(&after).after(reply, mark, u8::MAX));
        let (slow, quick): (Vec<_>, Vec<_>) = losses.partition(|&plies| plies > 1);
        (slow.len(), quick.len())
    };
    let equals = choices.iter().filter(|choice| choice.value == best);
    equals.map(|choice| choice.mv).max_by_key(|&mv| pitfalls(mv, position.turn()))
}
