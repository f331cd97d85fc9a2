//! Unfinished games, practice, matches and totals.

use super::*;

fn in_mode(mode: Mode) -> Setup {
    Setup { mode, ..Setup::default() }
}

fn given(list: &str, setup: Setup) -> Game {
    let mut game = Game::new(setup, Mark::X);
    game.play_list(list).unwrap();
    game
}

fn lists(games: impl IntoIterator<Item = Game>) -> Vec<String> {
    games.into_iter().map(|game| game.setup().mode.name_moves(game.moves())).collect()
}

fn pips(session: &Session) -> (u16, u16, Option<Mark>) {
    let standing = session.game().standing().unwrap();
    (standing.wins.x, standing.wins.o, standing.winner())
}

/// X starts every game.
fn against(seat: Seat) -> Setup {
    Setup { first: First::Always(Mark::X), ..setup(Seat::Human, seat) }
}

fn match_of_three() -> Session {
    let mut session = friends();
    session.start_match(against(Seat::Human), BestOf::new(3));
    session
}

fn play_games(session: &mut Session, lists: &[&str]) {
    for list in lists {
        session.play_again();
        play(session, list);
    }
}

#[test]
fn a_game_left_for_another_mode_can_be_continued() {
    let mut session = friends();
    session.start(in_mode(Mode::Ultimate));
    play(&mut session, "53 35");
    session.start(in_mode(Mode::Classic));
    play(&mut session, "5");
    session.resume(session.unfinished_in(Mode::Ultimate).unwrap().clone());
    assert_eq!(lists(session.unfinished().cloned()), ["53 35", "5"]);
    assert_eq!(moves(&session), "53 35");
}

#[test]
fn a_new_game_has_a_way_back_until_it_is_played_in() {
    let mut session = friends();
    session.start(in_mode(Mode::GomokuExact));
    play(&mut session, "h8 i9");
    session.play_again();
    assert_eq!(lists(session.way_back().cloned()), ["h8 i9"]);
    assert_eq!(lists(session.unfinished_in(Mode::Gomoku).cloned()), ["h8 i9"]);
    play(&mut session, "a1");
    assert_eq!(session.way_back(), None);
    assert_eq!(lists(session.unfinished().cloned()), ["a1", "h8 i9"]);
}

#[test]
fn moves_undone_to_the_empty_board_survive_a_new_game() {
    let mut session = friends();
    play(&mut session, "5 1");
    while session.undo() {}
    session.play_again();
    assert!(session.undo() && session.redo() && session.redo());
    assert_eq!(moves(&session), "5 1");
}

#[test]
fn games_from_flags_push_none_out_and_do_not_pile_up() {
    let mut session = friends();
    play(&mut session, "9 8");
    for list in ["5", "1", "5", "1"] {
        session.replace(given(list, Setup::default()));
    }
    assert_eq!(lists(kept(&session)), ["1", "5", "9 8"]);
}

#[test]
fn the_oldest_unfinished_games_go_to_the_history_and_can_come_back() {
    let mut session = friends();
    session.start(in_mode(Mode::Gomoku));
    for mv in Move::all(15).take(Record::SHELF_ROOM + 5) {
        session.play_again();
        session.play(mv).unwrap();
    }
    assert_eq!(session.record().shelf.len(), Record::SHELF_ROOM);
    session.resume(kept(&session).pop().unwrap());
    assert_eq!((moves(&session).as_str(), kept(&session).len()), ("a15", Record::SHELF_ROOM + 5));
}

#[test]
fn a_game_finished_twice_keeps_both_endings_and_is_counted_once() {
    let mut session = friends();
    play(&mut session, STARTER_WINS);
    session.undo();
    play(&mut session, "9 6");
    session.play_again();
    assert_eq!(lists(kept(&session)), ["1 4 2 5 9 6", "1 4 2 5 3"]);
    assert_eq!((points(&session), session.totals().games), ((0, 1, 0), 1));
}

#[test]
fn deleting_takes_one_game_and_leaves_its_result() {
    let mut session = session(Seat::Human, EASY);
    session.start(against(EASY));
    play_games(&mut session, &[STARTER_WINS, "5", STARTER_WINS, SECOND_WINS]);
    let (score, totals) = (session.score(), session.totals());
    for left in (0..4).rev() {
        session.delete(&kept(&session)[0]);
        assert_eq!(
            (kept(&session).len(), session.score(), session.totals()),
            (left, score, totals)
        );
    }
}

#[test]
fn games_are_dated_by_the_clock_that_is_given_and_no_two_alike() {
    let moment = |text: &str| text.parse::<Timestamp>().unwrap();
    let mut session = friends();
    session.set_clock(moment("2026-03-01T23:30:00-08:00"));
    play_games(&mut session, &[STARTER_WINS, STARTER_WINS]);
    let [second, first] = [0, 1].map(|place| kept(&session)[place].date().unwrap());
    assert!(first < second);
    assert_eq!(second.day().to_string(), "2026-03-01");
    assert_eq!(second.days_before(moment("2026-03-02T00:10:00-08:00")), 1);
}

#[test]
fn practice_changes_no_result_score_match_or_total() {
    let mut session = match_of_three();
    play(&mut session, STARTER_WINS);
    let (original, totals) = (session.game().clone(), session.totals());
    session.play_on_from(5);
    assert!(session.game().is_practice());
    play(&mut session, "9 6");
    session.undo();
    session.redo();
    assert_eq!(session.game().position().outcome(), Some(Outcome::Win(Mark::O)));
    assert_eq!((points(&session), pips(&session)), ((1, 0, 0), (1, 0, None)));

    session.play_again();
    assert_eq!((pips(&session), session.game().is_practice()), ((1, 0, None), false));
    assert_eq!(lists(kept(&session)), ["", "1 4 2 5 9 6", STARTER_WINS]);
    assert_eq!((&kept(&session)[2], session.totals()), (&original, totals));
}

#[test]
fn practice_spares_the_game_in_hand_and_is_kept_only_if_played() {
    let mut session = friends();
    play(&mut session, "5 1");
    session.practise(&given("h8 i9 h9", in_mode(Mode::Gomoku)), 2);
    assert_eq!((moves(&session).as_str(), session.can_redo()), ("h8 i9", false));
    session.resume(kept(&session).remove(0));
    assert_eq!(lists(kept(&session)), ["5 1"]);
}

#[test]
fn a_match_replays_draws_follows_undo_and_ends_in_a_rematch() {
    let mut session = match_of_three();
    play_games(&mut session, &[STARTER_WINS, DRAWN, SECOND_WINS, DRAWN]);
    assert_eq!(pips(&session), (1, 1, None));
    play_games(&mut session, &[SECOND_WINS]);
    assert_eq!(pips(&session), (1, 2, Some(Mark::O)));
    session.undo();
    assert_eq!(pips(&session), (1, 1, None));
    session.redo();
    session.play_again();
    assert_eq!(pips(&session), (0, 0, None));
}

#[test]
fn a_match_takes_more_than_half() {
    let to_win = |games| BestOf::new(games).map(BestOf::to_win);
    assert_eq!([1, 2, 3, 4, 7].map(to_win), [1, 2, 2, 3, 4].map(Some));
    assert_eq!([-1, 0, 1000, 65_539].map(to_win), [None; 4]);
}

#[test]
fn a_match_left_between_games_can_be_continued() {
    let mut session = match_of_three();
    play(&mut session, STARTER_WINS);
    session.start(in_mode(Mode::Gomoku));
    play(&mut session, "h8");
    session.resume(session.unfinished_in(Mode::Classic).unwrap().clone());
    assert_eq!((moves(&session).as_str(), pips(&session)), ("", (1, 0, None)));
}

#[test]
fn one_score_is_reset_without_the_others() {
    let mut session = friends();
    play(&mut session, STARTER_WINS);
    session.start(against(EASY));
    play(&mut session, STARTER_WINS);
    session.reset_score();
    assert_eq!(points(&session), (0, 0, 0));
    session.start(Setup::default());
    assert_eq!((points(&session), session.totals().games), ((1, 0, 0), 2));
}

#[test]
fn a_reset_clears_the_pips_and_loses_no_game() {
    for reset in [Session::reset_score, Session::reset_scores] {
        let mut session = match_of_three();
        play_games(&mut session, &[STARTER_WINS, "5 1"]);
        reset(&mut session);
        assert_eq!((points(&session), pips(&session)), ((0, 0, 0), (0, 0, None)));
        assert_eq!(lists(kept(&session)), ["5 1", STARTER_WINS]);

        // A finished game would count its own pip, so it leaves the board.
        play(&mut session, "4 2 6");
        reset(&mut session);
        assert_eq!((points(&session), pips(&session)), ((0, 0, 0), (0, 0, None)));
        assert_eq!(lists(kept(&session)), ["", "5 1 4 2 6", STARTER_WINS]);
        assert!(session.undo());
        assert_eq!(pips(&session), (1, 0, None));
    }
}

#[test]
fn the_third_win_running_offers_the_next_level() {
    let mut session = friends();
    session.start(against(EASY));
    play_games(&mut session, &[STARTER_WINS, STARTER_WINS, DRAWN, STARTER_WINS, STARTER_WINS]);
    assert_eq!((session.step_up(), session.totals().best_streak), (None, 2));
    play_games(&mut session, &[STARTER_WINS]);
    assert_eq!(session.step_up(), Some(against(Seat::Computer(Level::Medium))));
    session.undo();
    assert_eq!((session.step_up(), session.totals().best_streak), (None, 2));
    session.redo();

    // The streak goes on, but a run is against one level, and none is above Expert.
    session.start(against(Seat::Computer(Level::Expert)));
    for streak in 4..8 {
        play_games(&mut session, &[STARTER_WINS]);
        assert_eq!((session.step_up(), session.totals().best_streak), (None, streak));
    }
}

#[test]
fn a_level_is_not_beaten_from_a_position_that_was_set_up() {
    let mut session = friends();
    session.replace(given("1 4 2 5", against(Seat::Computer(Level::Expert))));
    play(&mut session, "3");
    assert_eq!((points(&session), session.totals().best_beaten), ((1, 0, 0), None));
    session.start(against(EASY));
    play(&mut session, STARTER_WINS);
    assert_eq!(session.totals().best_beaten, Some(Level::Easy));
}
