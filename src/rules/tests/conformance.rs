//! What must hold in every mode. Undo and saving are held to the same modes by their own tests.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::rules::keyword::Keyword;
use crate::rules::*;

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn any_mode() -> impl Strategy<Value = Mode> {
    let custom =
        (3..=15_u8, 3..=6_u8).prop_map(|(size, line)| Shape::new(size, line.min(size)).unwrap());
    prop_oneof![6 => proptest::sample::select(Mode::ALL), 1 => custom.prop_map(Mode::Custom), 1 => Just(Mode::GomokuExact), 1 => Just(Mode::Renju)]
}

/// An empty board, and random legal moves for as long as there are any.
pub fn any_game() -> impl Strategy<Value = (Position, Vec<Move>)> {
    let picks = proptest::collection::vec(any::<Index>(), 225);
    (any_mode(), proptest::sample::select(Mark::ALL), picks).prop_map(|(mode, first, picks)| {
        let start = Position::new(mode, first);
        let moves = picks.iter().scan(start.clone(), |position, pick| {
            let legal = Some(position.legal_moves()).filter(|legal| !legal.is_empty())?;
            let mv = *pick.get(&legal);
            position.play(mv).unwrap();
            Some(mv)
        });
        let moves = moves.collect();
        (start, moves)
    })
}

fn end(start: &Position, moves: impl IntoIterator<Item = Move>) -> Position {
    moves.into_iter().fold(start.clone(), |position, mv| position.after(mv).unwrap())
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn random_play_ends_and_a_win_has_a_line((start, moves) in any_game()) {
        let end = end(&start, moves);
        prop_assert_eq!(end.outcome().unwrap() == Outcome::Draw, end.lines().is_empty());
    }

    #[test]
    fn only_legal_moves_change_anything((start, moves) in any_game(), stop: Index) {
        for played in [stop.index(moves.len()), moves.len()] {
            let position = end(&start, moves[..played].iter().copied());
            let legal = position.legal_moves();
            for mv in Move::all(17) {
                let mut next = position.clone();
                if next.play(mv).is_ok() {
                    prop_assert!(legal.contains(&mv));
                    prop_assert_eq!(next.mark_at(mv), Some(position.turn()));
                    prop_assert_eq!(next.turn(), position.turn().other());
                } else {
                    prop_assert!(!legal.contains(&mv));
                    prop_assert_eq!(&next, &position);
                }
            }
        }
    }

    #[test]
    fn notation_round_trips((start, moves) in any_game()) {
        let list = start.mode().name_moves(&moves).to_uppercase();
        prop_assert_eq!(start.clone().play_list(&list), Ok(moves));
    }

    #[test]
    fn turning_or_mirroring_keeps_the_result((start, moves) in any_game(), index in 1..8_usize) {
        let (symmetry, size) = (Symmetry::ALL[index], start.mode().size());
        let turned = moves.iter().map(|&mv| symmetry.image(mv, size));
        prop_assert_eq!(end(&start, turned).outcome(), end(&start, moves).outcome());
    }

    #[test]
    fn a_refused_list_leaves_its_legal_start(mode in any_mode(), list in "([1-9a-p ,]|\\PC){0,12}") {
        let start = Position::new(mode, Mark::X);
        let mut position = start.clone();
        let played = position.play_list(&list).unwrap_or_else(|error| error.played);
        prop_assert_eq!(position, end(&start, played));
    }
}
