use std::time::Duration;

use super::*;
use crate::engine::{Level, Limits};
use crate::session::{Game, PlayerId, Seat, Setup};

const PERSON: PlayerId = PlayerId(1);

/// X is a person, and O the computer.
fn game(mode: Mode, moves: &str) -> Game {
    let mut game = Game::new(Setup { mode, ..Setup::default() }, Mark::X);
    (game.seats.x, game.seats.o) = (Seat::Player(PERSON), Seat::Computer(Level::MEDIUM));
    game.play_list(moves).unwrap();
    game
}

fn mistakes_of(game: &Game, player: PlayerId) -> Findings {
    findings(game, player, &review(game, &Limits::new(Duration::MAX)))
}

fn found(mode: Mode, moves: &str) -> Vec<(usize, Task)> {
    let found = mistakes_of(&game(mode, moves), PERSON).exercises;
    for mistake in &found {
        let played = mode.parse_move(moves.split(' ').nth(mistake.moves().len()).unwrap()).unwrap();
        assert_eq!(mistake.mistake(), Some(played));
        if mode.size() == 3 {
            check_refutation(mistake, played);
            play_through(mistake);
        }
    }
    found.iter().map(|it| (it.moves().len() + 1, it.task())).collect()
}

#[test]
fn a_move_that_loses_or_lets_a_win_slip_comes_back() {
    assert_eq!(found(Mode::Classic, "1 5 2 3 4 7"), [(5, Task::Save(3))]);
    assert_eq!(found(Mode::Classic, "1 4 2 5 9 6"), [(5, Task::Win(1))]);
    // The three had to be blocked at once: after that nothing was to be done.
    let gomoku = found(Mode::Gomoku, "h7 g8 i7 h8 i9 i8 o15 j8 k8 f8");
    assert_eq!(gomoku.last(), Some(&(7, Task::Best)));
}

#[test]
fn a_win_that_is_out_of_sight_does_not_excuse_a_missed_block() {
    // The block on 9 would have won in five moves.
    assert_eq!(found(Mode::Vanishing, "2 1 6 5 3 9").last(), Some(&(5, Task::Best)));
}

#[test]
fn the_mistakes_that_the_review_of_an_ultimate_game_flags_come_back() {
    let found = found(Mode::Ultimate, ULTIMATE);
    assert!(found.contains(&(25, Task::Best)) && found.contains(&(33, Task::Best)), "{found:?}");
}

#[test]
fn sound_play_and_the_computers_mistakes_do_not() {
    assert_eq!(found(Mode::Classic, "5 1 9 3 2 8 4 6 7"), []);
    assert_eq!(found(Mode::Classic, "1 4 2 5 3"), []);
}

#[test]
fn a_mistake_is_only_its_makers_and_stays_until_it_is_solved_or_its_game_is_deleted() {
    let game = game(Mode::Classic, "1 5 2 3 4 7");
    assert_eq!(mistakes_of(&game, PlayerId(2)).exercises, []);
    let mut progress = Progress::default();
    for _ in 0..2 {
        progress.examine(&game, mistakes_of(&game, PERSON), &[]);
    }
    assert_eq!(progress.mistakes.len(), 1);
    let mut deleted = progress.clone();
    deleted.forget(&game);
    progress.finish(&Topic::Mistake(progress.mistakes[0].clone().into()));
    assert_eq!((progress.mistakes, deleted.mistakes), (vec![], vec![]));
}
