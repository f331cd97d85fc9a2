//! Unfinished games, practice, matches and totals.

use super::*;
use crate::rules::keyword::Keyword;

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

fn stars(session: &Session) -> (u16, u16, Option<Mark>) {
    let standing = session.game().standing().unwrap();
    (standing.wins.x, standing.wins.o, standing.winner())
}

/// X starts every game.
fn against(seat: SeatKind) -> Setup {
    Setup { first: First::Always(Mark::X), ..setup(SeatKind::Human, seat) }
}

fn match_of_three() -> Session {
    let mut session = friends();
    session.ok(Start(against(SeatKind::Human), BestOf::new(3)));
    session
}

fn play_games(session: &mut Session, lists: &[&str]) {
    for list in lists {
        session.ok(PlayAgain);
        play(session, list);
    }
}

#[test]
fn a_game_left_for_another_mode_can_be_continued() {
    let mut session = friends();
    session.ok(Start(in_mode(Mode::Ultimate), None));
    play(&mut session, "53 35");
    session.ok(Start(in_mode(Mode::Classic), None));
    play(&mut session, "5");
    session.ok(Continue(session.unfinished_in(Mode::Ultimate).unwrap().clone().into()));
    assert_eq!(lists(session.unfinished().cloned()), ["5", "53 35"]);
    assert_eq!(moves(&session), "53 35");
}

#[test]
fn a_new_game_has_a_way_back_until_it_is_played_in() {
    let mut session = friends();
    session.ok(Start(in_mode(Mode::GomokuExact), None));
    play(&mut session, "h8 i9");
    session.ok(PlayAgain);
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
    while session.ok(Undo) {}
    session.ok(PlayAgain);
    assert!(session.ok(Undo) && session.ok(Redo) && session.ok(Redo));
    assert_eq!(moves(&session), "5 1");
}

#[test]
fn games_from_flags_push_none_out_and_do_not_pile_up() {
    let mut session = friends();
    play(&mut session, "9 8");
    for list in ["5", "1", "5", "1"] {
        open(&mut session, given(list, Setup::default()));
    }
    assert_eq!(lists(kept(&session).to_vec()), ["1", "5", "9 8"]);
}

#[test]
fn a_game_finished_twice_keeps_both_endings_and_is_counted_once() {
    let mut session = friends();
    play(&mut session, STARTER_WINS);
    session.ok(Undo);
    play(&mut session, "9 6");
    session.ok(PlayAgain);
    assert_eq!(lists(kept(&session).to_vec()), ["1 4 2 5 9 6", "1 4 2 5 3"]);
    assert_eq!((points(&session), session.totals().games), ((0, 1, 0), 1));
}

#[test]
fn deleting_takes_one_game_and_leaves_its_result() {
    let mut session = session(SeatKind::Human, EASY);
    session.ok(Start(against(EASY), None));
    play_games(&mut session, &[STARTER_WINS, "5", STARTER_WINS, SECOND_WINS]);
    let (score, totals) = (session.score(), session.totals());
    for left in (0..4).rev() {
        session.ok(Delete(kept(&session)[0].clone().into()));
        assert_eq!(
            (kept(&session).len(), session.score(), session.totals()),
            (left, score, totals)
        );
    }
}

#[test]
fn games_are_dated_by_the_clock_that_is_given() {
    let moment = |text: &str| text.parse::<Timestamp>().unwrap();
    let mut session = friends();
    session.set_clock(moment("2026-03-01T23:30:00-08:00"));
    play_games(&mut session, &[STARTER_WINS, STARTER_WINS]);
    let second = kept(&session)[0].details.date.unwrap();
    assert_eq!(second.day().to_string(), "2026-03-01");
    assert_eq!(second.days_before(moment("2026-03-02T00:10:00-08:00")), 1);
}

#[test]
fn practice_changes_no_result_score_match_or_total() {
    let mut session = match_of_three();
    play(&mut session, STARTER_WINS);
    let (original, totals) = (session.game().clone(), session.totals());
    session.ok(Practise(original.clone().into(), 4));
    assert!(session.game().is_practice());
    play(&mut session, "9 6");
    session.ok(Undo);
    session.ok(Redo);
    assert_eq!(session.game().position().outcome(), Some(Outcome::Win(Mark::O)));
    assert_eq!((points(&session), stars(&session)), ((1, 0, 0), (1, 0, None)));

    session.ok(PlayAgain);
    assert_eq!((stars(&session), session.game().is_practice()), ((1, 0, None), false));
    assert_eq!(lists(kept(&session).to_vec()), ["1 4 2 5 9 6", "", STARTER_WINS]);
    assert_eq!((&kept(&session)[2], session.totals()), (&original, totals));
}

#[test]
fn practice_spares_the_game_in_hand_and_is_kept_only_if_played() {
    let mut session = friends();
    play(&mut session, "5 1");
    session.ok(Practise(given("h8 i9 h9", in_mode(Mode::Gomoku)).into(), 2));
    assert_eq!((moves(&session).as_str(), session.can_redo()), ("h8 i9", false));
    session.ok(Continue(kept(&session)[0].clone().into()));
    assert_eq!(lists(kept(&session).to_vec()), ["5 1"]);
}

#[test]
fn a_match_replays_draws_follows_undo_and_ends_in_a_rematch() {
    let mut session = match_of_three();
    play_games(&mut session, &[STARTER_WINS, DRAWN, SECOND_WINS, DRAWN]);
    assert_eq!(stars(&session), (1, 1, None));
    play_games(&mut session, &[SECOND_WINS]);
    assert_eq!(stars(&session), (1, 2, Some(Mark::O)));
    session.ok(Undo);
    assert_eq!(stars(&session), (1, 1, None));
    session.ok(Redo);
    session.ok(PlayAgain);
    assert_eq!(stars(&session), (0, 0, None));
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
    session.ok(Start(in_mode(Mode::Gomoku), None));
    play(&mut session, "h8");
    session.ok(Continue(session.unfinished_in(Mode::Classic).unwrap().clone().into()));
    assert_eq!((moves(&session).as_str(), stars(&session)), ("", (1, 0, None)));
}

#[test]
fn one_score_is_reset_without_the_others() {
    let mut session = friends();
    play(&mut session, STARTER_WINS);
    session.ok(Start(against(EASY), None));
    play(&mut session, STARTER_WINS);
    session.ok(ResetScore);
    assert_eq!(points(&session), (0, 0, 0));
    session.ok(Start(Setup::default(), None));
    assert_eq!((points(&session), session.totals().games), ((1, 0, 0), 2));
}

#[test]
fn a_reset_clears_the_pips_and_loses_no_game() {
    for reset in [ResetScore, Command::ResetScores] {
        let mut session = match_of_three();
        play_games(&mut session, &[STARTER_WINS, "5 1"]);
        session.ok(reset.clone());
        assert_eq!((points(&session), stars(&session)), ((0, 0, 0), (0, 0, None)));
        assert_eq!(lists(kept(&session).to_vec()), ["5 1", STARTER_WINS]);

        // A finished game would count its own star, so it leaves the board.
        play(&mut session, "4 2 6");
        session.ok(reset);
        assert_eq!((points(&session), stars(&session)), ((0, 0, 0), (0, 0, None)));
        assert_eq!(lists(kept(&session).to_vec()), ["", "5 1 4 2 6", STARTER_WINS]);
        assert!(session.ok(Undo));
        assert_eq!(stars(&session), (1, 0, None));
    }
}

#[test]
fn the_third_win_running_offers_the_next_level() {
    let mut session = friends();
    session.ok(Start(against(EASY), None));
    play_games(&mut session, &[STARTER_WINS, STARTER_WINS, DRAWN, STARTER_WINS, STARTER_WINS]);
    assert_eq!((session.next_level(), session.totals().best_streak), (None, 2));
    play_games(&mut session, &[STARTER_WINS]);
    assert_eq!(session.next_level(), Some(against(SeatKind::Computer(Level::ALL[3]))));
    session.ok(Undo);
    assert_eq!((session.next_level(), session.totals().best_streak), (None, 2));
    session.ok(Redo);

    // The streak goes on, but a run is against one level, and none is above Expert.
    session.ok(Start(against(SeatKind::Computer(Level::EXPERT)), None));
    for streak in 4..8 {
        play_games(&mut session, &[STARTER_WINS]);
        assert_eq!((session.next_level(), session.totals().best_streak), (None, streak));
    }
}

#[test]
fn a_level_is_not_beaten_from_a_position_that_was_set_up() {
    let mut session = friends();
    open(&mut session, given("1 4 2 5", against(SeatKind::Computer(Level::EXPERT))));
    play(&mut session, "3");
    assert_eq!((points(&session), session.totals().best_beaten), ((1, 0, 0), None));
    session.ok(Start(against(EASY), None));
    play(&mut session, STARTER_WINS);
    assert_eq!(session.totals().best_beaten, Some(Level::EASY));
}
