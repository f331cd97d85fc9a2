use crate::coach::*;
use crate::engine::{self, Limits, Prospect, Rated, Value};
use crate::rules::tests::{reachable, vanishing_states};
use crate::rules::{Direction, LINES, Mark, Mode, Move, Outcome, Position};

fn limits() -> Limits {
    Limits::new(Limits::USUAL)
}

/// The free cells that would complete a line for `mark`, read straight off the board.
fn open_ends(position: &Position, mark: Mark) -> Vec<Move> {
    let completes = |spot: Move| {
        let others_are_ours = |line: &&crate::rules::Choices| {
            line.iter()
                .all(|cell| cell == spot.cell() || position.mark_at(cell.into()) == Some(mark))
        };
        LINES.iter().filter(|line| line.contains(spot.cell())).any(|line| others_are_ours(&line))
    };
    Move::all(3).filter(|&spot| position.mark_at(spot).is_none() && completes(spot)).collect()
}

fn has_fork(position: &Position) -> bool {
    let mark = position.turn();
    let mut next = position.legal_moves().into_iter().map(|spot| position.after(spot).unwrap());
    next.any(|it| open_ends(&it, mark).len() >= 2 && open_ends(&it, mark.other()).is_empty())
}

#[test]
fn every_reason_for_every_move_is_true() {
    let positions = [Mode::Classic, Mode::Misere].map(|mode| reachable(mode, Position::clone));
    for position in positions.iter().flatten().chain(&vanishing_states()) {
        let choices = engine::rate(position, &limits());
        for &choice in &choices {
            let (best, value, mark) = (choices[0].value, choice.value, position.turn());
            let next = position.after(choice.spot).unwrap();
            let reason = explain(position, choice, best).unwrap().reason;
            let is_true = match reason {
                Reason::Completes(direction) => {
                    let is_its_line = |line: &crate::rules::Line| {
                        line.direction() == direction && line.contains(choice.spot)
                    };
                    next.outcome() == Some(Outcome::Win(mark))
                        && next.lines().iter().any(is_its_line)
                }
                Reason::Forks => value == Value::Win(3) && open_ends(&next, mark).len() >= 2,
                Reason::Blocks => {
                    position.mode() != Mode::Misere
                        && open_ends(position, mark.other()).contains(&choice.spot)
                        && value.prospect() != Prospect::Loss
                }
                Reason::ForcesWin(moves) => {
                    matches!(value, Value::Win(plies) if plies.div_ceil(2) == moves)
                }
                Reason::StopsFork => {
                    has_fork(&position.passed().unwrap())
                        && !has_fork(&next)
                        && value == Value::Draw
                }
                Reason::HoldsDraw => (value, best) == (Value::Draw, Value::Draw),
                Reason::AvoidsLine => {
                    (value, best) == (Value::Draw, Value::Draw)
                        && next.lines().is_empty()
                        && !open_ends(position, mark).is_empty()
                }
                Reason::LastsLongest { blocks } => {
                    best.prospect() == Prospect::Loss
                        && value == best
                        && (!blocks || open_ends(position, mark.other()).contains(&choice.spot))
                }
                Reason::CannotSave => best.prospect() == Prospect::Loss,
                Reason::Loses => {
                    value.prospect() == Prospect::Loss && best.prospect() > Prospect::Loss
                }
                Reason::MissesWin => value == Value::Draw && best.prospect() == Prospect::Win,
                Reason::Threatens | Reason::Likely { .. } => false,
            };
            assert!(is_true, "{reason:?} for {choice:?} in {position:?}");
        }
    }
}

fn game(mode: Mode, list: &str) -> (Position, Review) {
    let empty = Position::new(mode, Mark::X);
    let mut end = empty.clone();
    let moves = end.play_list(list).unwrap();
    (end, Review::new(empty, &moves))
}

#[test]
fn a_hint_gives_the_reason_that_a_teacher_would() {
    let reason = |list| hint(&game(Mode::Classic, list).0, &limits(), 0).unwrap().reason;
    assert_eq!(reason("9 5 8 7 2"), Reason::Completes(Direction::Diagonal));
    assert_eq!(reason("1 5 2"), Reason::Blocks);
    assert_eq!(reason("1 4 5 9"), Reason::Forks);
    assert_eq!(reason("1 5 9"), Reason::StopsFork);
    assert_eq!(reason("5"), Reason::HoldsDraw);
    assert_eq!(reason("1 2 5"), Reason::LastsLongest { blocks: true });
}

fn verdict(mode: Mode, list: &str) -> Verdict {
    let (_, mut review) = game(mode, list);
    assert_eq!((review.verdict(), review.progress()), (None, 0));
    while review.advance() {}
    assert_eq!(review.progress(), 100);
    review.verdict().unwrap()
}

fn turning_point(mode: Mode, list: &str) -> (usize, Mark, String) {
    let Verdict::Turned(mistake) = verdict(mode, list) else { panic!("{list} has a mistake") };
    (mistake.number, mistake.mark, mode.name_move(mistake.better.spot))
}

#[test]
fn a_review_finds_where_the_game_turned() {
    assert_eq!(turning_point(Mode::Classic, "1 4 5 9 2 3 8"), (2, Mark::O, "5".into()));
    assert_eq!(turning_point(Mode::Misere, "1 5 2 9 3").1, Mark::X);
    assert_eq!(verdict(Mode::Classic, "5 1 9 3 2 8 4 6 7"), Verdict::Flawless);
    assert_eq!(verdict(Mode::Vanishing, "2 1 5 3 8"), Verdict::Foregone(Mark::X));
}

#[test]
fn a_drawn_game_turns_on_a_missed_win() {
    assert_eq!(turning_point(Mode::Classic, "1 2 3 5 4 6 8 7 9"), (7, Mark::X, "7".into()));
}

#[test]
fn a_proven_loss_is_a_mistake_even_in_a_bad_position() {
    let mut step = game(Mode::Gomoku, "h8 h9 i8 i9 j8 j9").1.steps()[5].clone();
    let block = Mode::Gomoku.parse_move("k8").unwrap();
    step.choices = vec![
        Rated { spot: block, value: Value::Estimate(25) },
        Rated { spot: step.played, value: Value::Loss(4) },
    ];
    assert_eq!(step.mistake().map(|mistake| mistake.better.spot), Some(block));
}

#[test]
fn a_move_far_from_the_play_is_appraised_too() {
    let (position, _) = game(Mode::Gomoku, "h8 a1 h9 a3 h10 a5 h11 a7");
    let far = Mode::Gomoku.parse_move("o15").unwrap();
    let choices = appraise(&position, far, &Limits::new(Review::STEP_TIME));
    assert_eq!(choices[0].value, Value::Win(1));
    assert!(choices.iter().any(|choice| choice.spot == far));
}
