use std::collections::{HashMap, HashSet};

use super::*;
use crate::rules::keyword::Keyword;
use crate::rules::tests::{reachable, vanishing_cycle, vanishing_states};
use crate::rules::{Mark, Mode, Outcome, Shape};

fn limits() -> Limits {
    Limits::new(Limits::USUAL)
}

fn modes() -> impl Iterator<Item = Mode> {
    let custom = [(4, 3), (6, 4), (11, 6)].map(|(size, line)| Shape::new(size, line).unwrap());
    Mode::ALL
        .iter()
        .copied()
        .chain([Mode::GomokuExact, Mode::Renju])
        .chain(custom.map(Mode::Custom))
}

/// The positions of a game of Hard against Easy, as far as its sixtieth move.
fn game(mode: Mode, seed: u64) -> Vec<Position> {
    let mut rng = Rng::with_seed(seed);
    let next = |position: &Position| {
        let level = if position.turn() == Mark::X { Level::HARD } else { Level::EASY };
        let next = position.after(choose(position, level, &limits(), rng.u64(..))?)?;
        next.outcome().is_none().then_some(next)
    };
    std::iter::successors(Some(after(mode, "")), next).take(60).collect()
}

fn after(mode: Mode, list: &str) -> Position {
    let mut position = Position::new(mode, Mark::X);
    position.play_list(list).unwrap();
    position
}

/// Every move that a level is seen to make, in order.
fn repertoire(level: Level, list: &str) -> String {
    let position = after(Mode::Classic, list);
    let moves: HashSet<_> =
        (0..300).map(|seed| choose(&position, level, &limits(), seed).unwrap()).collect();
    let mut moves = Vec::from_iter(moves);
    moves.sort();
    Mode::Classic.name_moves(&moves)
}

fn openings(mode: Mode) -> Vec<Value> {
    let empty = after(mode, "");
    empty.legal_moves().into_iter().map(|mv| value_of(&empty, mv, &limits()).unwrap()).collect()
}

/// A plain search over the rules, to hold the tables to.
fn minimax(position: &Position, known: &mut HashMap<Position, Value>) -> Value {
    if let Some(outcome) = position.outcome() {
        return Value::of(outcome, position.turn());
    }
    if let Some(&value) = known.get(position) {
        return value;
    }
    let replies = position.legal_moves().into_iter().map(|mv| position.after(mv).unwrap());
    let value = replies.map(|next| minimax(&next, known).a_move_earlier()).max().unwrap();
    known.insert(position.clone(), value);
    value
}

fn assert_exact(known: &HashMap<Position, Value>) {
    for ((position, &value), seed) in known.iter().zip(0..) {
        let chosen = analyze(position, &limits(), seed).unwrap();
        let next = position.after(chosen.mv).unwrap();
        let for_opponent =
            next.outcome().map_or_else(|| known[&next], |it| Value::of(it, next.turn()));
        assert_eq!((chosen.value, for_opponent.a_move_earlier()), (value, value), "{position:?}");
    }
}

#[test]
fn expert_is_exact_in_every_classic_and_misere_position() {
    for (mode, first) in
        [Mode::Classic, Mode::Misere].into_iter().flat_map(|it| Mark::BOTH.map(|mark| (it, mark)))
    {
        let mut known = HashMap::new();
        minimax(&Position::new(mode, first), &mut known);
        assert_eq!(known.len(), 4_520);
        assert_exact(&known);
    }
}

#[test]
fn vanishing_is_exact_up_to_and_at_the_limit() {
    let mut known = HashMap::new();
    minimax(&vanishing_cycle(38), &mut known);
    assert!(known.values().any(|&value| value == Value::Win(17)), "the longest wins are in reach");
    assert_exact(&known);
}

#[test]
fn openings_have_their_known_values() {
    use Value::{Draw, Win};
    assert_eq!(openings(Mode::Classic), [Draw; 9]);
    let misere: Vec<_> = openings(Mode::Misere).into_iter().map(Value::expected_result).collect();
    assert_eq!(misere[4], ExpectedResult::Draw);
    assert_eq!(misere.iter().filter(|&&it| it == ExpectedResult::Loss).count(), 8);
    assert_eq!(
        openings(Mode::Vanishing),
        [Draw, Win(13), Draw, Win(13), Draw, Win(13), Draw, Win(13), Draw]
    );
}

#[test]
fn the_longest_forced_win_in_vanishing_is_seventeen_plies() {
    let values = vanishing_states().into_iter().filter_map(|state| analyze(&state, &limits(), 0));
    let wins = values.filter(|rated| rated.value.expected_result() == ExpectedResult::Win);
    assert_eq!(wins.filter_map(|rated| rated.value.plies()).max(), Some(17));
}

#[test]
fn no_line_of_play_beats_expert() {
    /// Counts the games, trying every move of the person's and every one that Expert may make.
    fn walk(position: &Position, expert: Mark) -> usize {
        assert_ne!(position.outcome(), Some(Outcome::Win(expert.other())), "{position:?}");
        let moves: HashSet<_> = if position.turn() == expert {
            (0..24).filter_map(|seed| choose(position, Level::EXPERT, &limits(), seed)).collect()
        } else {
            position.legal_moves().into_iter().collect()
        };
        moves.iter().map(|&mv| walk(&position.after(mv).unwrap(), expert)).sum::<usize>().max(1)
    }
    for expert in Mark::BOTH {
        assert!(walk(&after(Mode::Classic, ""), expert) > 1_000);
    }
}

#[test]
fn expert_handles_the_classic_traps_and_varies() {
    assert_eq!(repertoire(Level::EXPERT, "1 5 9"), "2 4 6 8");
    assert_eq!(repertoire(Level::EXPERT, "5 1 9"), "3 7");
    assert_eq!(repertoire(Level::EXPERT, "9 5 8 7 2"), "3");
    assert_eq!(repertoire(Level::EXPERT, "5"), "1 3 7 9");
    assert!(!repertoire(Level::EXPERT, "3 4 8").contains('7'));
    assert_eq!(
        choose(&after(Mode::Classic, "1 2 3 5 4 6 8 7 9"), Level::EXPERT, &limits(), 0),
        None
    );
}

#[test]
fn expert_leans_to_the_opening_with_most_traps() {
    let empty = after(Mode::Classic, "");
    let moves = (0..500).map(|seed| choose(&empty, Level::EXPERT, &limits(), seed).unwrap());
    let corners = moves.filter(|mv| mv.row() != 1 && mv.column() != 1).count();
    assert!((300..450).contains(&corners), "{corners}");
}

#[test]
fn medium_takes_wins_and_blocks_but_falls_for_forks() {
    for (position, seed) in reachable(Mode::Classic, Position::clone).iter().zip(0..) {
        let Some(mv) = choose(position, Level::MEDIUM, &limits(), seed) else { continue };
        let (best, played) =
            (rate(position, &limits())[0].value, value_of(position, mv, &limits()).unwrap());
        assert_eq!(best == Value::Win(1), played == Value::Win(1));
        assert_eq!(best == Value::Loss(2), played == Value::Loss(2));
    }
    assert!(repertoire(Level::MEDIUM, "1 5 9").contains('3'));
}

#[test]
fn hard_can_slip() {
    assert!(repertoire(Level::HARD, "1 5 9").contains('3'));
}

/// The half points that `stronger` takes from `weaker`, starting every other game.
fn half_points(mode: Mode, stronger: Level, weaker: Level, games: u64) -> u64 {
    let game = |number: u64| {
        let (mut position, mut seeds) =
            (Position::new(mode, Mark::BOTH[number as usize % 2]), Rng::with_seed(number));
        let level = |turn| if turn == Mark::X { stronger } else { weaker };
        while let Some(mv) =
            choose(&position, level(position.turn()), &Limits::nodes(400), seeds.u64(..))
        {
            position.play(mv).unwrap();
        }
        u64::from(Value::of(position.outcome().unwrap(), Mark::X).share() / 50)
    };
    (0..games).map(game).sum()
}

#[test]
fn the_named_levels_form_a_ladder() {
    for &mode in Mode::ALL {
        let (levels, games) = match mode {
            _ if mode.size() == 3 => (&Level::NAMED[..], 400),
            // On so small a board, Hard holds Expert to a draw too often for a few games to tell.
            Mode::Custom(_) => (&Level::NAMED[..3], 12),
            _ => (&Level::NAMED[..], 8),
        };
        for pair in levels.windows(2) {
            let points = half_points(mode, pair[1], pair[0], games);
            assert!(points > games, "{mode:?} {pair:?}: {points} of {}", 2 * games);
        }
    }
}

#[test]
fn a_cancelled_search_still_gives_a_legal_move() {
    for mode in modes() {
        let empty = after(mode, "");
        let position = empty.after(empty.legal_moves()[4]).unwrap();
        let limits = Limits::new(std::time::Duration::from_secs(3_600));
        limits.cancel();
        assert!(position.allows(analyze(&position, &limits, 0).unwrap().mv));
        assert!(position.allows(rate(&position, &limits)[0].mv));
    }
}

#[test]
fn a_line_is_legal_and_a_proven_one_ends_as_promised() {
    for mode in modes() {
        let mut proofs = 0;
        for position in (0..3).flat_map(|seed| game(mode, seed).into_iter().rev().take(10)) {
            let Analysis { mv, value, line } = analyze(&position, &Limits::nodes(600), 0).unwrap();
            assert_eq!(line[0], mv);
            let end = line.iter().fold(position.clone(), |it, &mv| it.after(mv).unwrap());
            if let Some(plies) = value.plies() {
                proofs += 1;
                let result = Value::of(end.outcome().expect("it ends"), position.turn());
                assert_eq!(result.expected_result(), value.expected_result(), "{position:?}");
                assert!(line.len() <= plies.into(), "{position:?}");
            }
        }
        assert!(proofs > 0, "{mode:?}");
    }
}

#[test]
fn a_node_limit_repeats_exactly() {
    for mode in [Mode::Ultimate, Mode::Gomoku] {
        let position = &game(mode, 1)[5];
        let think =
            || (analyze(position, &Limits::nodes(2_000), 7), rate(position, &Limits::nodes(2_000)));
        assert_eq!(think(), think());
    }
}

#[test]
fn a_share_is_charged_to_the_whole() {
    let spend_all = |limits: &Limits| std::iter::from_fn(|| limits.spend()).count();
    let whole = Limits::nodes(1_000);
    assert_eq!(spend_all(&whole.share(1, 4)), 250);
    assert_eq!(spend_all(&whole.at_most(50)), 50);
    assert_eq!(spend_all(&whole.share(1, 2).at_most(9_000)), 350);
    assert!(!whole.is_spent());
    whole.share(1, 2).cancel();
    assert!(whole.is_spent());
}

#[test]
fn hard_puts_off_a_loss_in_ultimate() {
    let list = "57 73 37 75 53 34 47 78 83 36 63 35 55 67 77 72 24 49 99 95 69 98 85 92 21 11 12 22 27 61 18 81";
    let position = after(Mode::Ultimate, list);
    for seed in 0..16 {
        let mv = choose(&position, Level::HARD, &limits(), seed).unwrap();
        assert_eq!(Mode::Ultimate.name_move(mv), "14");
    }
}

#[test]
fn facing_a_fork_expert_still_blocks_one_line() {
    assert_eq!(repertoire(Level::EXPERT, "5 2 7 3 1"), "4 9");
}

#[test]
fn several_lines_are_distinct_playable_and_best_first_and_are_reported_on_the_way() {
    for mode in modes() {
        let mut most_reports = 0;
        for position in game(mode, 3).into_iter().step_by(3) {
            let mut reports = 0;
            let found = lines(&position, 4, &Limits::nodes(3_000), 1, &mut |_| reports += 1);
            most_reports = most_reports.max(reports);
            assert_eq!(found.len(), position.legal_moves().len().min(4), "{position:?}");
            assert_eq!(HashSet::<Move>::from_iter(found.iter().map(|it| it.mv)).len(), found.len());
            assert!(found.is_sorted_by(|one, next| one.value.share() >= next.value.share()));
            for Analysis { value, line, .. } in found {
                let end = line.iter().fold(position.clone(), |it, &mv| it.after(mv).unwrap());
                let winner = match value {
                    Value::Win(_) => position.turn(),
                    Value::Loss(_) => position.turn().other(),
                    _ => continue,
                };
                assert_eq!(end.outcome(), Some(Outcome::Win(winner)), "{line:?} in {position:?}");
            }
        }
        assert!(most_reports >= if mode.size() > 8 { 2 } else { 0 }, "{mode:?}");
    }
}

#[test]
fn the_first_line_is_the_only_block_and_the_others_lose() {
    let position = after(Mode::Gomoku, "h8 g8 i8 a1 j8 a3 k8");
    let found = lines(&position, 3, &Limits::nodes(1), 0, &mut |_| ());
    assert_eq!(Mode::Gomoku.name_move(found[0].mv), "l8");
    assert_eq!([found[1].value, found[2].value], [Value::Loss(2); 2]);
}
