//! What one mark does to both players' threats, and how those are drawn.

use super::lanes::{Board, Threat, Threats};
use crate::coach::Combination;
use crate::coach::picture::Illustrated;
use crate::coach::tactics::interface::BestPlay;
use crate::rules::{Area, Mark, Move};

/// A mark on a board, and the fours and open threes that it makes, blocks or leaves.
pub struct Effects {
    pub mark: Mark,
    pub mv: Move,
    pub before: Board,
    pub after: Board,
    /// The mover's new threats.
    pub made: Threats,
    /// The opponent's threats that the move ends.
    pub blocked: Threats,
    /// The opponent's threats that remain.
    pub left: Threats,
}

impl Effects {
    pub fn new(before: Board, mark: Mark, mv: Move) -> Self {
        let after = before.with(mark, mv);
        let (made, blocked) = (before.made(mark, mv), before.blocked(mark.other(), mv));
        Self { mark, mv, before, after, made, blocked, left: after.threats(mark.other()) }
    }

    /// The effects of the opponent's reply.
    pub fn then(&self, reply: Move) -> Self {
        Self::new(self.after, self.mark.other(), reply)
    }

    /// Whether the mover was allowed to block any four of the opponent's.
    pub fn could_block(&self) -> bool {
        !self.before.threats(self.mark.other()).is_block_forbidden
    }

    /// Whether it makes a four or an open three, which must be answered.
    pub fn is_forcing(&self) -> bool {
        !self.made.fours.is_empty() || !self.made.threes.is_empty()
    }

    /// Whether it is forcing, and is expected to be followed by another forcing move.
    pub fn has_sequel(&self, expected: BestPlay) -> bool {
        let &[reply, next, ..] = expected.line else { return false };
        self.is_forcing() && self.then(reply).then(next).is_forcing()
    }

    pub fn builds_more_than(&self, other: &Self) -> bool {
        let built = |it: &Self| (it.is_forcing(), it.twos_made().len(), it.lines_of(it.mark).len());
        built(self) > built(other)
    }

    /// On how many cells its open twos could become open threes.
    pub fn room_to_grow(&self) -> usize {
        self.twos_made().iter().map(|two| two.key_cells.len()).sum()
    }

    /// The opponent's marks that it cuts off, if their attack after the `other` move uses them.
    pub fn cuts_attack(&self, other: &Self, attack: BestPlay) -> Option<Threat> {
        let (attacker, mut board, mut threats) = (self.mark.other(), other.after, Vec::new());
        for (&mv, mark) in attack.shown().iter().zip([attacker, self.mark].into_iter().cycle()) {
            if mark == attacker {
                let made = board.made(mark, mv);
                threats.extend(made.fours.into_iter().chain(made.threes));
            }
            board = board.with(mark, mv);
        }
        let mut lines = self.strong_lines_cut().into_iter().map(|mut line| {
            line.cells.retain(|&mv| !self.before.is_free(mv));
            line
        });
        lines
            .find(|line| threats.iter().any(|it| line.cells.iter().all(|mv| it.cells.contains(mv))))
    }

    /// In gomoku, the lines that it cuts on which the opponent had two marks or more.
    pub fn strong_lines_cut(&self) -> Vec<Threat> {
        let lines = self.lines_of(self.mark.other()).into_iter();
        lines.filter(|&(marks, _)| marks >= 3 && self.before.is_gomoku()).map(|it| it.1).collect()
    }

    pub fn twos_made(&self) -> Vec<Threat> {
        self.before.twos_made(self.mark, self.mv)
    }

    /// The opponent's open twos that it ends.
    pub fn twos_blocked(&self) -> Vec<Threat> {
        self.before.twos_blocked(self.mark.other(), self.mv)
    }

    /// The lines through its cell on which this player had a mark, and room to win.
    pub fn lines_of(&self, mark: Mark) -> Vec<(u8, Threat)> {
        let mut lines = self.before.open_lines(mark, self.mv);
        lines.retain(|&(marks, _)| marks >= 2);
        lines
    }

    /// A combination that it gets ready, better than any that was ready before, and its cell.
    pub fn preparation(&self) -> Option<(Combination, Move)> {
        let best = |board: &Board| board.combinations(self.mark).first().copied();
        let now = best(&self.after).filter(|_| self.made.fours.is_empty())?;
        best(&self.before).is_none_or(|was| was.0 < now.0).then_some(now)
    }
}

/// Explains a forced win as a run of `fours`, or by the combination that it `leads_to`.
pub fn describe_win<Reason>(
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

impl<Reason> Illustrated<Reason> {
    pub(super) fn runs(self, threats: &[Threat]) -> Self {
        let cells = |threat: &Threat| threat.cells.clone().into_iter().map(Area::cell);
        threats.iter().fold(self, |shown, threat| shown.highlight(threat.mark, cells(threat)))
    }

    pub(super) fn all_runs(self, threats: &Threats) -> Self {
        self.runs(&threats.fours).runs(&threats.threes)
    }

    /// Their runs, and a dot on each cell that would carry them further.
    pub(super) fn threats(self, threats: &[Threat]) -> Self {
        let dotted =
            |shown: Self, threat: &Threat| shown.dots(threat.mark, threat.key_cells.clone());
        threats.iter().fold(self.runs(threats), dotted)
    }

    /// The two threats of the combination that has been made.
    pub(super) fn combination(self, made: &Threats) -> Self {
        let shown = self.threats(&made.fours);
        if made.combination() < Some(Combination::Fork) { shown.runs(&made.threes) } else { shown }
    }
}
