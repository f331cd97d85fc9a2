//! Forbidden points, held to a checker that follows the rule's words cell by cell.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::Index;

use super::conformance::seeded;
use super::*;
use crate::rules::keyword::Keyword;

pub type At = (i32, i32);
const STEPS: [At; 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// It shares no code with the rules.
#[derive(Clone)]
pub struct Stones {
    pub black: BTreeSet<At>,
    pub white: BTreeSet<At>,
}

impl Stones {
    fn is_free(&self, at: At) -> bool {
        [at.0, at.1].iter().all(|it| (0..15).contains(it))
            && !self.black.contains(&at)
            && !self.white.contains(&at)
    }

    fn with(&self, at: At) -> Self {
        let mut next = self.clone();
        next.black.insert(at);
        next
    }

    fn along(at: At, step: At, far: i32) -> At {
        (at.0 + far * step.0, at.1 + far * step.1)
    }

    /// The black stones in a row with this one, if there is one `extra`.
    fn run(&self, at: At, step: At, extra: &[At]) -> Vec<At> {
        let is_black = |it: &At| self.black.contains(it) || extra.contains(it);
        let back = (1..).take_while(|far| is_black(&Self::along(at, step, -far))).count() as i32;
        (-back..).map(|far| Self::along(at, step, far)).take_while(is_black).collect()
    }

    fn free_near(&self, at: At, step: At) -> impl Iterator<Item = At> {
        (-4..=4).map(move |far| Self::along(at, step, far)).filter(|&it| self.is_free(it))
    }

    pub fn makes_five(&self, at: At) -> bool {
        STEPS.iter().any(|&step| self.run(at, step, &[at]).len() == 5)
    }

    /// The sets of four stones, this one among them, that one more makes exactly five.
    fn fours(&self, at: At, step: At) -> BTreeSet<Vec<At>> {
        let fives = self.free_near(at, step).map(|gap| (gap, self.run(at, step, &[gap])));
        let fives = fives.filter(|(_, run)| run.len() == 5);
        fives.map(|(gap, run)| run.into_iter().filter(|&it| it != gap).collect()).collect()
    }

    fn is_three(&self, at: At, step: At) -> bool {
        self.free_near(at, step).any(|gap| {
            let run = self.run(at, step, &[gap]);
            let completes = |end| self.is_free(end) && self.run(at, step, &[gap, end]).len() == 5;
            run.len() == 4
                && run.contains(&gap)
                && completes(Self::along(run[0], step, -1))
                && completes(Self::along(run[3], step, 1))
                && !self.makes_five(gap)
                && self.forbidden(gap).is_none()
        })
    }

    pub fn forbidden(&self, at: At) -> Option<&'static str> {
        let after = self.with(at);
        if self.makes_five(at) {
            None
        } else if STEPS.iter().any(|&step| after.run(at, step, &[]).len() > 5) {
            Some("overline")
        } else if STEPS.iter().map(|&step| after.fours(at, step).len()).sum::<usize>() > 1 {
            Some("double_four")
        } else {
            let threes = STEPS.iter().filter(|&&step| after.is_three(at, step));
            (threes.count() > 1).then_some("double_three")
        }
    }
}

fn at(mv: Move) -> At {
    (mv.row().into(), mv.column().into())
}

fn laid_out(black: &str, white: &str) -> Board {
    let empty = Grid::new(Shape::GOMOKU, Rule::Renju, Mark::X).board;
    let stones = [(Mark::X, black), (Mark::O, white)].into_iter().flat_map(|(mark, names)| {
        names.split_whitespace().map(move |name| (mark, Mode::Renju.parse_move(name).unwrap()))
    });
    stones.fold(empty, |board, (mark, mv)| board.with(mark, mv))
}

#[test]
fn the_hard_cases_of_the_rule() {
    use Forbidden::*;
    for (black, white, expected) in [
        ("f8 g8 h9 h10", "", Some(DoubleThree)),
        ("e8 g8 h9 h11", "", Some(DoubleThree)),
        // One of the threes is closed, or has room only for a four that is.
        ("f8 g8 h9 h10", "e8", None),
        ("f8 g8 h9 h10", "d8 j8", None),
        // Its straight four would be completed to six.
        ("c8 f8 g8 k8 h9 h10", "", None),
        // The only point for its straight four is a double four, unless White has blocked that.
        ("e8 g8 h9 h10 f5 f6 f7", "", None),
        ("e8 g8 h9 h10 f5 f6 f7", "f4 f9", Some(DoubleThree)),
        ("e8 f8 g8 h9 h10", "", None),
        ("e8 f8 g8 h9 h10 i9 j10", "", Some(DoubleThree)),
        ("e8 f8 g8 h9 h10 h11", "d8 h12", Some(DoubleFour)),
        ("e8 g8 i8 k8", "", Some(DoubleFour)),
        ("d8 e8 f8 j8 k8 l8", "", Some(DoubleFour)),
        ("e8 f8 g8 i8 j8", "", Some(Overline)),
        ("e8 f8 g8 i8 j8 h9 h10 h11 h12", "", None),
    ] {
        let (board, h8) = (laid_out(black, white), Move::new(7, 7));
        assert_eq!(board.forbidden(Mark::X, h8), expected, "{black} against {white}");
        assert_eq!(laid_out(white, black).forbidden(Mark::O, h8), None);
    }
}

#[test]
fn whoever_starts_is_black_and_white_wins_with_six() {
    for first in Mark::BOTH {
        let mut position = Position::new(Mode::Renju, first);
        position.play_list("c8 c2 d8 d2 e8 e2 g8 g2 h8 h2").unwrap();
        let [f8, f2] = ["f8", "f2"].map(|name| Mode::Renju.parse_move(name).unwrap());
        assert_eq!(position.play(f8), Err(MoveError::Forbidden(Forbidden::Overline)));
        assert!(!position.legal_moves().contains(&f8));
        position.play(Move::new(0, 0)).unwrap();
        assert_eq!(position.forbidden_points(), []);
        assert_eq!(position.after(f2).unwrap().outcome(), Some(Outcome::Win(first.other())));
    }
}

#[test]
fn it_is_a_draw_when_black_has_only_forbidden_points() {
    let six = laid_out("e8 f8 g8 i8 j8", "d8 k8");
    // Pairs of each colour, shifted from row to row, make no line.
    let filler = |mv: Move| Mark::BOTH[usize::from((mv.column() / 2 + mv.row()) % 2)];
    let rest = Move::all(15).filter(|&mv| six.is_free(mv) && mv != Move::new(7, 7));
    let board = rest.fold(six, |board, mv| board.with(filler(mv), mv));
    assert_eq!(Grid::set_up(board, Mark::X).outcome(), Some(Outcome::Draw));
    assert_eq!(Grid::set_up(board, Mark::O).outcome(), None);
}

proptest! {
    #![proptest_config(seeded(600))]

    /// Black's stones crowd a patch, at the edges too, so that threes depend on each other.
    #[test]
    fn forbidden_points_equal_the_plain_checkers(
        corner in (0..=7_u8, 0..=7_u8),
        picks in proptest::collection::vec((any::<Index>(), 0..5_u8), 8..30),
    ) {
        let patch = Move::all(8).map(|it| Move::new(corner.0 + it.row(), corner.1 + it.column()));
        let mut free: Vec<_> = patch.collect();
        let mut stones = Stones { black: BTreeSet::new(), white: BTreeSet::new() };
        let mut board = laid_out("", "");
        for (pick, colour) in picks {
            let mv = free.swap_remove(pick.index(free.len()));
            board = board.with(if colour == 0 { Mark::O } else { Mark::X }, mv);
            if colour == 0 { &mut stones.white } else { &mut stones.black }.insert(at(mv));
        }
        for mv in free {
            let found = board.forbidden(Mark::X, mv).map(Keyword::keyword);
            prop_assert_eq!(found, stones.forbidden(at(mv)), "{:?}", mv);
        }
    }
}
