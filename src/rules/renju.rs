//! The moves that renju forbids to Black.

use super::{Board, Forbidden, Mark, Move};

impl Board {
    /// Why a player may not take this free cell.
    pub fn forbidden(&self, mark: Mark, mv: Move) -> Option<Forbidden> {
        self.is_black(mark).then(|| self.judge(mark, mv).err())?
    }

    /// Whether a player may take this free cell, and the game would go on.
    pub fn can_extend(&self, mark: Mark, mv: Move) -> bool {
        !self.is_black(mark) || self.judge(mark, mv) == Ok(Allowed::GoesOn)
    }

    fn judge(&self, black: Mark, mv: Move) -> Result<Allowed, Forbidden> {
        let after = self.with(black, mv);
        let lanes = self.tracks_through(mv).map(|(it, place)| (it, after.lane(black, it), place));
        if lanes.iter().any(|&(_, lane, place)| lane.line_through(place).is_some()) {
            return Ok(Allowed::Wins);
        }
        if lanes.iter().any(|&(_, lane, place)| lane.has_overline(place)) {
            return Err(Forbidden::Overline);
        }
        if lanes.iter().map(|&(_, lane, place)| lane.fours(place)).sum::<usize>() > 1 {
            return Err(Forbidden::DoubleFour);
        }
        let points = lanes.map(|(track, lane, place)| (track, lane.straight_four_points(place)));
        let apparent = points.iter().filter(|&&(_, points)| points != 0);
        let real = (apparent.clone())
            .filter(|&&(track, points)| track.cells(points).any(|it| after.can_extend(black, it)));
        // The first test spares the recursion.
        if apparent.count() > 1 && real.take(2).count() > 1 {
            return Err(Forbidden::DoubleThree);
        }
        Ok(Allowed::GoesOn)
    }
}

#[derive(PartialEq)]
enum Allowed {
    Wins,
    GoesOn,
}
