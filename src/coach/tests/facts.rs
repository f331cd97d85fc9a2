use std::collections::BTreeSet;

use super::*;
use crate::coach::facts;
use crate::rules::keyword::Keyword;
use crate::rules::tests::{reachable, vanishing_cycle};

/// Holds each move's facts to the plain checker's, and returns the kinds that came up.
fn check(moves: impl IntoIterator<Item = (Position, Move)>) -> BTreeSet<&'static str> {
    let mut seen = BTreeSet::new();
    for (position, mv) in moves {
        let found: Vec<_> = facts(&position, mv).iter().map(|it| it.kind.keyword()).collect();
        let expected = plain::kinds(&position, mv);
        assert_eq!(BTreeSet::from_iter(found.clone()), expected, "{mv:?} in {position:?}");
        assert_eq!(found.len(), expected.len(), "no kind is listed twice");
        seen.extend(found);
    }
    seen
}

fn every_move(positions: Vec<Position>) -> impl Iterator<Item = (Position, Move)> {
    positions
        .into_iter()
        .flat_map(|it| it.legal_moves().into_iter().map(move |mv| (it.clone(), mv)))
}

#[test]
fn facts_on_3x3_equal_the_plain_checkers() {
    let kinds = |mode| check(every_move(reachable(mode, Position::clone)));
    assert_eq!(kinds(Mode::Classic), ["wins", "blocks", "threatens", "forks"].into());
    assert_eq!(kinds(Mode::Misere), ["loses", "only_safe_cell", "leaves_no_safe_cell"].into());
    let near_the_limit = every_move((55..60).map(vanishing_cycle).collect());
    assert_eq!(
        check(near_the_limit.chain(random_moves(Mode::Vanishing, 5000))),
        ["wins", "vanishes", "guards", "lines_up", "traps"].into()
    );
}

#[test]
fn facts_in_ultimate_equal_the_plain_checkers() {
    assert_eq!(check(random_moves(Mode::Ultimate, 5000)).len(), 7);
}

#[test]
fn facts_on_lettered_boards_equal_the_plain_checkers() {
    for mode in [Mode::Gomoku, Mode::GomokuExact, custom(7, 4)] {
        assert_eq!(check(random_moves(mode, 2000)).len(), 8, "{mode:?}");
    }
    assert!(check(random_moves(Mode::Renju, 4000)).contains("forbidden_block"));
    for mode in [custom(4, 4), custom(5, 3), custom(9, 6)] {
        assert!(check(random_moves(mode, 500)).contains("forks"), "{mode:?}");
    }
}

/// Each fact of the last move, with its cells.
fn written(mode: Mode, list: &str) -> Vec<String> {
    let (before, last) = list.rsplit_once(' ').unwrap();
    let found = facts(&after(mode, before), mode.parse_move(last).unwrap()).into_iter();
    found.map(|it| format!("{} {}", it.kind.keyword(), mode.name_moves(&it.cells))).collect()
}

#[test]
fn a_fact_has_the_cells_that_show_it() {
    assert_eq!(
        written(Mode::Classic, "1 5 9 3 7"),
        ["blocks 3 5 7", "threatens 1 4 7 8 9", "forks 1 4 7 8 9"]
    );
    assert_eq!(written(Mode::Gomoku, "h8 a1 i8 a3 k8"), ["open_three h8 i8 j8 k8"]);
    assert_eq!(written(Mode::Ultimate, "51 15 52 25 53"), ["takes_board 51 52 53"]);
}

#[test]
fn a_cell_that_would_make_six_is_no_threat_under_the_exact_rule() {
    let list = "d8 a1 e8 a3 f8 a5 i8 c8 h8";
    assert_eq!(written(Mode::Gomoku, list), ["threatens d8 e8 f8 g8 h8 i8"]);
    assert_eq!(written(Mode::GomokuExact, list), [""; 0]);
}
