use std::collections::{HashMap, HashSet};

use super::*;

pub mod conformance;
pub mod renju;

fn after(mode: Mode, list: &str) -> Position {
    let mut position = Position::new(mode, Mark::X);
    position.play_list(list).unwrap();
    position
}

fn names(position: &Position) -> String {
    position.mode().name_moves(&position.legal_moves())
}

fn children(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_moves().into_iter().map(|mv| position.after(mv).unwrap())
}

/// X wins, O wins and draws.
fn tally<'a>(ends: impl IntoIterator<Item = &'a Position>) -> [usize; 3] {
    let mut counts = [0; 3];
    for outcome in ends.into_iter().filter_map(Position::outcome) {
        counts[outcome.winner().map_or(2, |mark| mark as usize)] += 1;
    }
    counts
}

/// Every position of a mode, once for each key, breadth first.
pub fn reachable<Key: Eq + std::hash::Hash>(
    mode: Mode,
    key: impl Fn(&Position) -> Key,
) -> Vec<Position> {
    let mut found = vec![after(mode, "")];
    let mut seen = HashSet::new();
    let mut next = 0;
    while let Some(position) = found.get(next).cloned() {
        found.extend(children(&position).filter(|child| seen.insert(key(child))));
        next += 1;
    }
    found
}

pub fn vanishing_states() -> Vec<Position> {
    reachable(Mode::Vanishing, |position| match position.variant() {
        Variant::Vanishing(game) => (game.recent, game.turn),
        _ => unreachable!(),
    })
}

/// A game of vanishing that goes round without a line for as long as asked.
pub fn vanishing_cycle(marks: usize) -> Position {
    let cycle = "1 2 3 5 4 6 8 7".split(' ').cycle().take(marks).collect::<Vec<_>>();
    after(Mode::Vanishing, &cycle.join(" "))
}

#[test]
fn all_classic_games_end_as_known() {
    fn walk(position: &Position, length: usize, counts: &mut [usize; 3], ends: &mut [usize; 10]) {
        counts.iter_mut().zip(tally([position])).for_each(|(sum, one)| *sum += one);
        ends[length] += usize::from(position.legal_moves().is_empty());
        children(position).for_each(|child| walk(&child, length + 1, counts, ends));
    }
    let (mut counts, mut ends) = ([0; 3], [0; 10]);
    walk(&after(Mode::Classic, ""), 0, &mut counts, &mut ends);
    assert_eq!(counts, [131_184, 77_904, 46_080]);
    assert_eq!(ends, [0, 0, 0, 0, 0, 1_440, 5_328, 47_952, 72_576, 127_872], "games by length");
}

#[test]
fn classic_has_the_known_positions() {
    let positions = reachable(Mode::Classic, Position::clone);
    assert_eq!(positions.len(), 5_478);
    assert_eq!(tally(&positions), [626, 316, 16]);

    let picture = |position: &Position, symmetry: Symmetry| -> Vec<_> {
        Move::all(3).map(|mv| position.mark_at(symmetry.image(mv, 3)).map(|it| it as u8)).collect()
    };
    let distinct: HashSet<_> = positions
        .iter()
        .map(|it| Symmetry::ALL.map(|view| picture(it, view)).into_iter().min())
        .collect();
    assert_eq!(distinct.len(), 765);
}

#[test]
fn compare_knows_exactly_the_eight_lines() {
    let lines =
        [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];
    for bits in 0..512 {
        let has = |number: u8| bits >> (number - 1) & 1 == 1;
        let set: Choices = Cell::all().filter(|cell| has(cell.number())).collect();
        let has_line = u8::from(lines.iter().any(|line| line.iter().all(|&number| has(number))));
        assert_eq!(compare(set, Choices::default()), has_line);
        assert_eq!(compare(Choices::default(), set), 2 * has_line);
    }
}

#[test]
fn the_last_cell_can_win_with_two_lines() {
    let position = after(Mode::Classic, "1 2 3 4 5 7 6 8 9");
    assert_eq!(position.outcome(), Some(Outcome::Win(Mark::X)));
    let directions: Vec<_> = position.lines().iter().map(Line::direction).collect();
    assert_eq!(directions, [Direction::Column, Direction::Diagonal]);
}

#[test]
fn misere_is_lost_by_a_line() {
    assert_eq!(after(Mode::Misere, "1 4 2 5 3").outcome(), Some(Outcome::Win(Mark::O)));
    assert_eq!(tally(&reachable(Mode::Misere, Position::clone)), [316, 626, 16]);
}

#[test]
fn vanishing_has_the_known_states() {
    let states = vanishing_states();
    assert_eq!(states.len(), 128_170);
    assert_eq!(tally(&states).iter().sum::<usize>(), 12_096);
}

#[test]
fn the_oldest_mark_leaves_before_lines_are_judged() {
    let mut position = after(Mode::Vanishing, "1 4 2 5 9 7");
    let one = Mode::Vanishing.parse_move("1").unwrap();
    assert_eq!(position.fading(), Some(one));
    assert_eq!(position.play(one), Err(MoveError::Taken));
    position.play_list("3").unwrap();
    assert_eq!((position.outcome(), position.mark_at(one)), (None, None));
}

#[test]
fn vanishing_is_drawn_after_sixty_marks() {
    assert_eq!(vanishing_cycle(59).outcome(), None);
    assert_eq!(vanishing_cycle(60).outcome(), Some(Outcome::Draw));
}

#[test]
fn ultimate_has_the_known_move_sequences() {
    let mut level = HashMap::from([(after(Mode::Ultimate, ""), 1)]);
    let mut counts = Vec::new();
    for depth in 1..=6 {
        counts.push(
            level.iter().map(|(position, ways)| ways * position.legal_moves().len()).sum::<usize>(),
        );
        if depth < 6 {
            for (position, ways) in std::mem::take(&mut level) {
                children(&position).for_each(|child| *level.entry(child).or_default() += ways);
            }
        }
    }
    assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256, 4_020_960]);
}

#[test]
fn ultimate_sends_the_opponent_to_the_matching_board() {
    let mut position = after(Mode::Ultimate, "53");
    assert_eq!(names(&position), "31 32 33 34 35 36 37 38 39");
    assert_eq!(
        position.play_list("11").unwrap_err().cause,
        MoveError::WrongBoard(Cell::new(3).unwrap()).into()
    );
}

#[test]
fn being_sent_to_a_won_board_is_a_free_choice() {
    let mut position = after(Mode::Ultimate, "63 36 69 96 66");
    assert_eq!((position.legal_moves().len(), position.only_board()), (70, None));
    assert_eq!(
        position.play_list("61").unwrap_err().cause,
        MoveError::ClosedBoard(Cell::new(6).unwrap()).into()
    );
}

#[test]
fn six_in_a_row_wins_gomoku() {
    let mut position = after(Mode::Gomoku, "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9");
    assert_eq!(position.outcome(), None);
    position.play_list("d1").unwrap();
    assert_eq!(position.outcome(), Some(Outcome::Win(Mark::X)));
    assert_eq!(position.lines()[0].areas.len(), 6);
}

#[test]
fn under_the_exact_rule_play_goes_on_after_six() {
    let mut position = after(Mode::GomokuExact, "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1");
    assert_eq!((position.outcome(), position.winning_line()), (None, None));
    position.play_list("b9 g1 d9").unwrap();
    assert_eq!(position.outcome(), Some(Outcome::Win(Mark::O)));
    assert_eq!(position.lines()[0].areas.len(), 5);
}

#[test]
fn under_the_exact_rule_a_five_wins_even_across_a_six() {
    let list = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d2 k9 d3 m9 d4 o9 d5 a11 d1";
    let position = after(Mode::GomokuExact, list);
    assert_eq!(position.outcome(), Some(Outcome::Win(Mark::X)));
    assert_eq!(Mode::GomokuExact.name_moves(&position.winning_line().unwrap()), "d5 d4 d3 d2 d1");
}

#[test]
fn a_line_does_not_wrap_round_the_edge() {
    assert_eq!(after(Mode::Gomoku, "m8 a1 n8 c1 o8 e1 a7 g1 b7").outcome(), None);
}

#[test]
fn custom_boards_keep_to_their_limits() {
    for (size, line) in (0..20).flat_map(|size| (0..9).map(move |line| (size, line))) {
        let allowed = (3..=15).contains(&size) && (3..=size.min(6)).contains(&line);
        assert_eq!(Shape::new(size, line).is_ok(), allowed);
    }
}

#[test]
fn move_lists_are_read_however_they_are_typed() {
    for list in ["519", "5,1;9", "5-1-9", "\u{feff}5\t1  9\r\n", "５１９", "5， 1 – 9", "51 9"]
    {
        assert_eq!(after(Mode::Classic, list), after(Mode::Classic, "5 1 9"), "{list:?}");
    }
    assert_eq!(after(Mode::Gomoku, "Ｈ８,A15"), after(Mode::Gomoku, "h8 a15"));
    assert_eq!(Mode::Gomoku.parse_move("a1"), Ok(Move::new(14, 0)));
    for text in ["", "a", "a0", "a16", "p1", "a+1", "a01", "8h", "a1x", "é1", "a999999999999"] {
        assert_eq!(Mode::Gomoku.parse_move(text), Err(MoveError::NoSuchCell), "{text:?}");
    }
}
