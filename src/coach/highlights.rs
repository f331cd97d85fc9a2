//! What a review's summary picks out of a game.

use super::{Annotation, Claim, Commentary, FactKind, Forecast, Grade, has_fact};
use crate::rules::Mark;

/// A best moment adds at least this much to the share of the point that its player can expect.
const LEAST_GAIN: f64 = 0.05;
/// And it leaves them at least this much: a good move in a lost game is nothing to dwell on.
const LEAST_CHANCE: f64 = 0.4;
/// With less than this, a game is as good as lost.
const LOST: f64 = 0.02;

impl Commentary {
    /// How many of a player's moves have one of these grades. Once a game is lost no move can cost
    /// anything, so those are not counted as good.
    pub fn count(&self, mark: Mark, grades: &[Grade]) -> usize {
        let counts = |it: &&Annotation| it.grade().is_some_and(|grade| grades.contains(&grade));
        let is_lost = |it: &Annotation| share(it).is_some_and(|share| share < LOST);
        let moves = self.moves().iter().filter(|it| it.mover() == mark);
        moves.filter(|it| it.is_mistake() || !is_lost(it)).filter(counts).count()
    }

    /// The best move that began a win, or else the one that gained most: one player's, or with
    /// `None` either's. A game need not have one.
    pub fn best_moment(&self, whose: Option<Mark>) -> Option<&Annotation> {
        let candidates = || {
            let is_theirs = |it: &&Annotation| whose.is_none_or(|mark| it.mover() == mark);
            self.moves().iter().filter(is_theirs).filter(|it| is_notable(it))
        };
        let is_forced = |it: &Annotation| has_fact(&it.position, it.played, FactKind::Blocks);
        let gains =
            candidates().filter(|it| !is_forced(it)).filter_map(|it| Some((self.gain(it)?, it)));
        let greatest = gains.max_by(|one, other| one.0.total_cmp(&other.0));
        let greatest = greatest.filter(|&(gain, _)| gain >= LEAST_GAIN).map(|(_, it)| it);
        candidates().find(|it| self.begins_a_win(it)).or(greatest)
    }

    /// Whether a move is proven to win later on, and its player made no mistake after it.
    fn begins_a_win(&self, it: &Annotation) -> bool {
        let wins = matches!(
            it.remark().map(|remark| &remark.claim),
            Some(Claim::Does { forecast: Some(Forecast::Wins(2..)), .. })
        );
        wins && self.mistakes(Some(it.mover())).all(|mistake| mistake.number < it.number)
    }

    /// Since the player's last move. The best move itself only keeps what the position was worth.
    fn gain(&self, it: &Annotation) -> Option<f64> {
        let (before, after) = (self.get(it.number.checked_sub(2)?)?, share(it)?);
        (after >= LEAST_CHANCE).then_some(after - share(before)?)
    }
}

/// Whether it was the best move, and the coach has something good to say of it.
fn is_notable(it: &Annotation) -> bool {
    let claim = it.remark().map(|remark| &remark.claim);
    it.grade() == Some(Grade::Best)
        && matches!(claim, Some(Claim::Does { purpose, .. }) if !purpose.concedes())
}

/// The share of the point that the mover can expect after a move.
fn share(it: &Annotation) -> Option<f64> {
    it.chance().map(|chance| if it.mover() == Mark::X { chance } else { 1.0 - chance })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Limits;
    use crate::rules::{Mode, Position};

    fn reviewed(list: &str) -> Commentary {
        let start = Position::new(Mode::Classic, Mark::X);
        let mut commentary = Commentary::new(&start, &start.clone().play_list(list).unwrap());
        commentary.fill(|| Limits::nodes(2_000), 0);
        commentary
    }

    #[test]
    fn the_best_moment_begins_the_win_and_is_never_made_up() {
        let best = |list, whose| reviewed(list).best_moment(whose).map(|it| it.number);
        assert_eq!(best("1 4 5 9 2 3 8", None), Some(3));
        assert_eq!(best("1 4 5 9 2 3 8", Some(Mark::O)), None, "its blocks only put off the loss");
        assert_eq!(best("5 1 9 3 2 8 4 6 7", None), None, "nothing was gained in a faultless draw");
    }
}
