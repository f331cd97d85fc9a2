//! Games in which marks stay and a line wins: classic, gomoku and custom.

use super::lanes::{Board, Threat, Threats};
use super::{MoveRole, Refutation, Tactics};
use crate::coach::picture::Illustrated;
use crate::coach::play::Play;
use crate::coach::{Combination, Fact, FactKind, Fault, Purpose};
use crate::rules::{Area, Mark, Move};

/// A mark with no other this near takes no part in the play.
const REACH: u8 = 2;

/// Explains a move by the fours and open threes that it makes, blocks or leaves.
pub struct LineTactics<'a> {
    play: &'a Play,
    before: Board,
    after: Board,
    /// The mover's new threats.
    made: Threats,
    /// The opponent's threats that the move ends.
    blocked: Threats,
    /// The opponent's threats that remain.
    left: Threats,
}

impl<'a> LineTactics<'a> {
    pub fn new(play: &'a Play, before: Board) -> Self {
        let after = before.with(play.mover(), play.mv);
        let made = before.made(play.mover(), play.mv);
        let blocked = before.blocked(play.other(), play.mv);
        Self { play, before, after, made, blocked, left: after.threats(play.other()) }
    }

    /// What the move does about a line that is one mark from complete, on either side.
    fn about_fours(&self) -> Option<Illustrated<Purpose>> {
        let Self { made, blocked, left, .. } = self;
        let blocks = !blocked.fours.is_empty();
        if !left.fours.is_empty() {
            let shown =
                Illustrated::from(Purpose::BlockOne).runs(&blocked.fours).threats(&left.fours);
            return blocks.then_some(shown);
        }
        let purpose = match (made.combination(), made.fours.first()) {
            (Some(combination), Some(_)) => {
                return Some(Illustrated::from(Purpose::Combine(combination)).combination(made));
            }
            (_, Some(_)) if blocks => Purpose::BlockAndThreaten,
            (_, None) if blocks => Purpose::Block,
            (_, Some(four)) if self.forestalls_fork(four) => Purpose::ThreatenFirst,
            (_, Some(four)) => Purpose::Threaten(four.direction),
            (_, None) => return None,
        };
        Some(Illustrated::from(purpose).runs(&blocked.fours).threats(&made.fours))
    }

    /// Whether the opponent had a fork ready, and the cell that they must block is not it.
    fn forestalls_fork(&self, four: &Threat) -> bool {
        let other = self.play.other();
        let forks = |board: &Board, mv| board.made(other, mv).wins().len() >= 2;
        let mut cells = Move::all(3).filter(|&mv| self.before.is_free(mv));
        self.before.size == 3
            && cells.any(|mv| forks(&self.before, mv))
            && !four.key_cells.iter().any(|&key| forks(&self.after, key))
    }

    /// What the move does about open threes, on either side.
    fn about_threes(&self) -> Option<Illustrated<Purpose>> {
        let Self { made, blocked, left, .. } = self;
        let blocks = !blocked.threes.is_empty();
        let purpose = match made.threes.as_slice() {
            _ if blocks && !left.threes.is_empty() => {
                let shown = Illustrated::from(Purpose::BlockOneThree);
                return Some(shown.runs(&blocked.threes).threats(&left.threes));
            }
            [] if blocks => Purpose::BlockThree,
            [_] if blocks => Purpose::BlockThreeWithThree,
            [] => return None,
            [three] => Purpose::OpenThree(three.direction),
            _ => Purpose::Combine(Combination::DoubleThree),
        };
        Some(Illustrated::from(purpose).runs(&blocked.threes).threats(&made.threes))
    }

    /// Whether the move spoils the opponent's best combination, and leaves none as good.
    fn prevention(&self) -> Option<Illustrated<Purpose>> {
        let (other, ready) = (self.play.other(), self.before.combinations(self.play.other()));
        let &(deadliest, first) = ready.first()?;
        let here = ready.contains(&(deadliest, self.play.mv));
        let mv = if here { self.play.mv } else { first };
        let remains = self.after.combinations(other).first().is_some_and(|it| it.0 >= deadliest);
        let shown =
            Illustrated::from(Purpose::Prevent(deadliest)).all_runs(&self.before.made(other, mv));
        (!remains).then(|| shown.dots(other, (!here).then_some(mv)))
    }

    fn quiet(&self) -> Illustrated<Purpose> {
        let Play { mv, after, .. } = self.play;
        let room = self.before.open_lines(self.play.mover(), *mv);
        let started = |open_lines: Vec<(u8, Threat)>| -> (Vec<_>, Vec<_>) {
            open_lines.into_iter().filter(|&(marks, _)| marks >= 2).unzip()
        };
        let (own_marks, own) = started(room.clone());
        let (their_marks, theirs) = started(self.before.open_lines(self.play.other(), *mv));
        let builds = |marks| {
            Illustrated::from(Purpose::Build { direction: own[0].direction, marks }).runs(&own[..1])
        };
        // Their count includes the cell that has just been taken from them.
        let hinders = |marks: u8| {
            let purpose = Purpose::Hinder { direction: theirs[0].direction, marks: marks - 1 };
            Illustrated::from(purpose).runs(&theirs[..1])
        };
        let (is_small, middle) = (self.before.size == 3, self.before.size / 2);
        let is_central = |at: u8| at == middle || at == self.before.size - 1 - middle;
        match (own_marks.as_slice(), their_marks.as_slice()) {
            _ if after.outcome().is_some() => Purpose::LastCell.into(),
            ([], _) if is_central(mv.row()) && is_central(mv.column()) => {
                Purpose::TakeCentre.into()
            }
            ([], _) if is_small && mv.row() != 1 && mv.column() != 1 && room.len() >= 2 => {
                Purpose::TakeCorner.into()
            }
            (&[marks @ 3..=u8::MAX, ..], _) => builds(marks),
            (_, &[marks @ 3..=u8::MAX, ..]) => hinders(marks),
            ([_, _, ..], _) => Illustrated::from(Purpose::BuildLines(own.len() as u8)).runs(&own),
            ([_], [_, ..]) => {
                Illustrated::from(Purpose::BuildAndHinder).runs(&own).runs(&theirs[..1])
            }
            (&[marks], []) => builds(marks),
            ([], &[marks, ..]) => hinders(marks),
            ([], []) if room.is_empty() => Purpose::Wait.into(),
            ([], []) => Purpose::HaveRoom(room.len() as u8).into(),
        }
    }

    /// Whether all that the move does is make an open three, which this reply blocks.
    fn is_wasted_three(&self, reply: Move) -> bool {
        self.made.threes.len() == 1
            && self.blocked.threes.is_empty()
            && !self.after.blocked(self.play.mover(), reply).threes.is_empty()
    }

    fn has_strayed(&self) -> bool {
        let mv = self.play.mv;
        let marks = Move::all(self.before.size).filter(|&it| !self.before.is_free(it));
        let lines = Mark::BOTH.map(|mark| self.before.open_lines(mark, mv)).concat();
        marks.map(|it| it.distance(mv)).min().is_some_and(|nearest| nearest > REACH)
            && lines.iter().all(|&(marks, _)| marks == 1)
    }
}

impl Tactics for LineTactics<'_> {
    fn facts(&self) -> Vec<Option<Fact>> {
        let Self { made, blocked, .. } = self;
        let cells = |threats: &[Threat]| -> Vec<_> {
            threats.iter().flat_map(|threat| threat.cells.clone()).collect()
        };
        let mover = self.play.mover();
        // A cell that won already along another lane is no new threat.
        let old_wins = self.before.threats(mover).wins();
        let threatens = made.wins().iter().any(|win| !old_wins.contains(win));
        let all = self.after.threats(mover);
        let four_and_three = cells(&made.fours).into_iter().chain(cells(&made.threes));
        vec![
            FactKind::Blocks.at(cells(&blocked.fours)),
            FactKind::Threatens.at(cells(&made.fours)).filter(|_| threatens),
            FactKind::Forks.at(cells(&all.fours)).filter(|_| threatens && all.wins().len() >= 2),
            FactKind::OpenThree.at(cells(&made.threes)),
            FactKind::BlocksThree.at(cells(&blocked.threes)),
            FactKind::FourThree.at(four_and_three).filter(|_| threatens && !made.threes.is_empty()),
            FactKind::DoubleThree.at(cells(&made.threes)).filter(|_| made.threes.len() >= 2),
        ]
    }

    fn purpose(&self, _: MoveRole) -> Illustrated<Purpose> {
        let Play { mv, after, .. } = self.play;
        let preparation = || {
            let mover = self.play.mover();
            let (combination, cell) = new_combination(&self.before, mover, *mv)?;
            let shown = Illustrated::from(Purpose::Prepare(combination));
            Some(shown.all_runs(&self.after.made(mover, cell)).dots(mover, [cell]))
        };
        // Plans do not matter while the opponent can win with the next move.
        let has_time = self.left.fours.is_empty() && after.outcome().is_none();
        let plan = || self.about_threes().or_else(|| self.prevention()).or_else(preparation);
        (self.play.completion())
            .or_else(|| self.about_fours())
            .or_else(|| has_time.then(plan)?)
            .unwrap_or_else(|| self.quiet())
    }

    fn plan(&self, purpose: Purpose, line: &[Move]) -> Option<Illustrated<Purpose>> {
        let is_a_step = purpose.is_quiet()
            || matches!(
                purpose,
                Purpose::Threaten(_) | Purpose::ThreatenFirst | Purpose::OpenThree(_)
            );
        describe_win(self.before, self.play.mover(), line, Purpose::StartFours, Purpose::BuildUpTo)
            .filter(|_| is_a_step)
    }

    fn fault(&self, refutation: Refutation) -> Option<Illustrated<Fault>> {
        let other = self.play.other();
        if let Some(four) = self.left.fours.first() {
            let shown = Illustrated::from(Fault::LeftLine);
            return Some(shown.runs(&self.left.fours[..1]).then(&four.key_cells[..1]));
        }
        let (reply, turns) = (*refutation.line.first()?, refutation.turns);
        let line = if turns.is_some() { refutation.line } else { &refutation.line[..1] };
        let threatens = !self.made.fours.is_empty();
        if let Some(three) = self.left.threes.first().filter(|_| turns.is_some() && !threatens) {
            let three =
                self.left.threes.iter().find(|it| it.key_cells.contains(&reply)).unwrap_or(three);
            let shown = Illustrated::from(Fault::LeftThree);
            return Some(shown.runs(std::slice::from_ref(three)).then(line));
        }
        let rightly_blocked = self.before.blocked(other, refutation.better).threes;
        let is_same = |it: &Threat| rightly_blocked.iter().any(|right| right.cells == it.cells);
        if turns.is_some() && self.blocked.threes.iter().any(is_same) {
            return Some(
                Illustrated::from(Fault::BlockedWrongSide).runs(&rightly_blocked).then(line),
            );
        }
        let answer = self.after.made(other, reply);
        if let Some(combination) = answer.combination() {
            let fault = if threatens { Fault::Provoked } else { Fault::Allowed };
            return Some(Illustrated::from(fault(combination)).combination(&answer).then(line));
        }
        let shown = if let Some(turns) = turns {
            describe_win(self.after, other, line, Fault::AllowedFours, Fault::AllowedLater)
                .unwrap_or_else(|| Fault::AllowedWin { turns }.into())
        } else if threatens && self.blocked.fours.is_empty() {
            Illustrated::from(Fault::WastedThreat).runs(&self.made.fours)
        } else if self.is_wasted_three(reply) {
            Illustrated::from(Fault::WastedThree).runs(&self.made.threes)
        } else if self.has_strayed() {
            return Some(Fault::Strayed.into());
        } else if let Some(three) = answer.threes.first() {
            Illustrated::from(Fault::AllowedThree(three.direction)).runs(&answer.threes)
        } else {
            let (combination, cell) = new_combination(&self.after, other, reply)?;
            let shown = Illustrated::from(Fault::AllowedPreparation(combination));
            shown.all_runs(&self.after.with(other, reply).made(other, cell)).dots(other, [cell])
        };
        Some(shown.then(line))
    }
}

/// Explains a forced win as a run of `fours`, or by the combination that it `leads_to`.
fn describe_win<Reason>(
    mut board: Board,
    winner: Mark,
    line: &[Move],
    fours: Reason,
    leads_to: fn(Combination) -> Reason,
) -> Option<Illustrated<Reason>> {
    let mut threats = Vec::new();
    for (&mv, mark) in line.iter().zip([winner, winner.other()].into_iter().cycle()) {
        threats.extend((mark == winner).then(|| board.made(mark, mv)));
        board = board.with(mark, mv);
    }
    // The last move completes the line.
    threats.pop();
    if threats.len() > 2 && threats.iter().all(|made| !made.fours.is_empty()) {
        return Some(fours.into());
    }
    let (combination, made) = threats.iter().find_map(|it| Some((it.combination()?, it)))?;
    // Nearly every win ends in an open four, so that explains nothing.
    (combination != Combination::OpenFour)
        .then(|| Illustrated::from(leads_to(combination)).all_runs(made))
}

/// A combination that a mark on `mv` gets ready, better than any that was ready before.
fn new_combination(board: &Board, mark: Mark, mv: Move) -> Option<(Combination, Move)> {
    let best = |board: &Board| board.combinations(mark).first().copied();
    let now = best(&board.with(mark, mv))?;
    let is_quiet = board.made(mark, mv).fours.is_empty();
    (is_quiet && best(board).is_none_or(|was| was.0 < now.0)).then_some(now)
}

impl<Reason> Illustrated<Reason> {
    fn runs(self, threats: &[Threat]) -> Self {
        let cells = |threat: &Threat| threat.cells.clone().into_iter().map(Area::cell);
        threats.iter().fold(self, |shown, threat| shown.highlight(threat.mark, cells(threat)))
    }

    fn all_runs(self, threats: &Threats) -> Self {
        self.runs(&threats.fours).runs(&threats.threes)
    }

    /// Their runs, and a dot on each cell that would carry them further.
    fn threats(self, threats: &[Threat]) -> Self {
        let dotted =
            |shown: Self, threat: &Threat| shown.dots(threat.mark, threat.key_cells.clone());
        threats.iter().fold(self.runs(threats), dotted)
    }

    /// The two threats of the combination that has been made.
    fn combination(self, made: &Threats) -> Self {
        let shown = self.threats(&made.fours);
        if made.combination() < Some(Combination::Fork) { shown.runs(&made.threes) } else { shown }
    }
}
