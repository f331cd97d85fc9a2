//! Ratings, and Match my level.

use super::*;
use crate::engine::Ladder;

const MODE: Mode = Mode::Gomoku;
/// The starter wins, and has an open four before the last two moves.
const FIVE: &str = "h8 a1 i8 a3 j8 a5 k8 a7 l8";
/// The second player does.
const SECONDS_FIVE: &str = "o1 h8 a1 i8 a3 j8 a5 k8 a7 l8";
const BEFORE_SECONDS_FIVE: &str = "o1 h8 a1 i8 a3 j8 a5 k8";

fn matched(mode: Mode) -> Session {
    seeded_session(Setup { mode, is_matched: true, ..setup(SeatKind::Human, EASY) }, 1)
}

fn opponent(session: &Session) -> Level {
    session.game().setup().person_and_level().unwrap().1
}

fn height(session: &Session) -> Option<f32> {
    Some(session.rating(session.game().setup().mode)?.ranks_worth_showing().last()?.height())
}

fn finish(session: &mut Session, wins: bool) {
    let starts = session.game().awaits_human();
    play(session, if starts == wins { FIVE } else { SECONDS_FIVE });
}

fn after(results: &[bool]) -> Session {
    let mut session = matched(MODE);
    for &wins in results {
        finish(&mut session, wins);
        session.ok(PlayAgain);
    }
    session
}

#[test]
fn a_newcomer_meets_easy_and_the_next_game_follows_the_result() {
    let mut session = matched(MODE);
    assert_eq!((opponent(&session), session.rating(MODE)), (Level::EASY, None));
    finish(&mut session, true);
    assert_eq!(opponent(&session), Level::EASY, "a game keeps its level");
    session.ok(PlayAgain);
    assert!(opponent(&session) > Level::EASY);
    assert_eq!(session.game().starter(), Mark::O);
    assert!(opponent(&after(&[false])) < Level::EASY);
    assert_eq!(session.level(Mode::Ultimate), Level::EASY, "each mode has its own");
}

#[test]
fn the_swings_of_the_first_games_are_neither_celebrated_nor_the_level_to_beat() {
    let mut session = after(&[false]);
    finish(&mut session, true);
    assert_eq!(
        (session.rank_change().unwrap().placement, session.is_promotion()),
        (Some(2), false)
    );
    let mut session = after(&[true, true, false, false, false]);
    let is_promoted = (0..2).any(|_| {
        finish(&mut session, true);
        let is_promotion = session.is_promotion();
        session.ok(PlayAgain);
        is_promotion
    });
    assert!(is_promoted && opponent(&session) < opponent(&after(&[true, true])));
}

#[test]
fn the_score_of_matched_games_runs_on_from_level_to_level_and_is_reset_as_one() {
    let mut session = after(&[true, true, false, true]);
    assert_eq!(session.score().wins, PerMark { x: 3, o: 1 });
    session.ok(ResetScore);
    assert!(!session.record().results.has_scores());
}

#[test]
fn ten_games_cross_the_whole_ladder_and_a_long_run_is_not_held_against_anybody() {
    assert_eq!(opponent(&after(&[true; 10])), Level::EXPERT);
    assert_eq!(opponent(&after(&[false; 30])), Level::LOWEST);
    assert!(opponent(&after(&[&[false; 30][..], &[true; 2]].concat())) > Level::LOWEST);
}

#[test]
fn a_level_is_celebrated_only_the_first_time() {
    let mut session = after(&[true, true, false, false]);
    finish(&mut session, true);
    let change = session.rank_change().unwrap();
    assert!(change.after.height() > change.before.height() && !change.is_new_level);
}

#[test]
fn a_match_keeps_its_level() {
    let mut session = matched(MODE);
    session.ok(Start(session.game().setup(), BestOf::new(3)));
    for is_over in [false, true] {
        finish(&mut session, true);
        session.ok(PlayAgain);
        assert_eq!(opponent(&session) > Level::EASY, is_over);
    }
}

#[test]
fn a_win_without_the_first_move_is_worth_more() {
    let [first, second] = [Mark::X, Mark::O].map(|starter| {
        let mut session = matched(MODE);
        session.ok(Start(Setup { first: First::Always(starter), ..session.game().setup() }, None));
        finish(&mut session, true);
        height(&session)
    });
    assert!(second > first, "{second:?} {first:?}");
}

#[test]
fn a_hint_an_undo_or_a_set_up_game_is_scored_but_not_rated() {
    let helped = |help: fn(&mut Session)| {
        let mut session = matched(MODE);
        play(&mut session, "h8 a1");
        help(&mut session);
        play(&mut session, &FIVE[6..]);
        (session.game().unrated(), session.rating(MODE).is_some(), points(&session))
    };
    let unrated = |why| (Some(why), false, (1, 0, 0));
    assert_eq!(helped(|_| ()), (None, true, (1, 0, 0)));
    assert_eq!(
        helped(|it| _ = it.ok(Command::Help(it.game().clone().into()))),
        unrated(Unrated::Helped)
    );
    assert_eq!(helped(|it| _ = (it.ok(Undo), it.ok(Redo))), unrated(Unrated::Helped));
    let set_up = |session: &mut Session| {
        let mut game = Game::new(session.game().setup(), Mark::X);
        game.play_list("h8 a1").unwrap();
        open(session, game);
    };
    assert_eq!(helped(set_up), unrated(Unrated::SetUp));
}

#[test]
fn undo_takes_a_lost_point_back_but_not_the_loss_of_rating() {
    let mut session = matched(Mode::Classic);
    play(&mut session, SECOND_WINS);
    let lost = height(&session);
    session.ok(Undo);
    assert_eq!((points(&session), height(&session)), ((0, 0, 0), lost));
    play(&mut session, "3 7 6");
    assert_eq!((points(&session), height(&session)), ((1, 0, 0), lost));
}

#[test]
fn walking_away_from_a_lost_game_is_a_loss_until_it_is_finished() {
    let mut session = matched(MODE);
    play(&mut session, BEFORE_SECONDS_FIVE);
    let left = session.game().clone();
    session.ok(Start(Setup::default(), None));
    assert_eq!(session.rating(MODE), None, "it may wait while other modes are played");
    session.ok(Start(left.setup(), None));
    assert_eq!((height(&session), session.totals().games), (height(&after(&[false])), 0));
    session.ok(Continue(left.into()));
    play(&mut session, "a2 o3 a4");
    assert_eq!(height(&session), height(&after(&[true])));
}

#[test]
fn deleting_a_lost_game_is_a_loss_and_leaving_a_good_one_is_nothing() {
    let mut session = matched(MODE);
    play(&mut session, &FIVE[..17]);
    session.ok(PlayAgain);
    assert_eq!(session.rating(MODE), None);
    let mut session = matched(MODE);
    play(&mut session, BEFORE_SECONDS_FIVE);
    session.ok(Delete(session.game().clone().into()));
    assert_eq!(height(&session), height(&after(&[false])));
}

#[test]
fn the_top_of_a_solved_board_is_to_be_unbeaten_by_expert() {
    let mut session = session(SeatKind::Human, SeatKind::Computer(Level::EXPERT));
    let mut is_unbeaten_after = |list| {
        session.ok(PlayAgain);
        play(&mut session, list);
        (session.rating(Mode::Classic).unwrap().is_unbeaten(), session.level(Mode::Classic))
    };
    assert!((0..3).all(|_| !is_unbeaten_after(DRAWN).0));
    assert_eq!(is_unbeaten_after(DRAWN), (true, Level::EXPERT));
    assert!(!is_unbeaten_after(SECOND_WINS).0);
}

#[test]
fn an_older_saves_scores_give_a_starting_level_which_a_reset_leaves() {
    let level = |wins, losses| {
        let (player, medium) = (PlayerId(1), Seat::Computer(Level::MEDIUM));
        let pairing = Pairing { mode: MODE, seats: PerMark { x: medium, o: Seat::Player(player) } };
        let score = Score { wins: PerMark { x: losses, o: wins }, draws: 0 };
        let entries = vec![ResultEntry::OpeningScore(pairing, score), ResultEntry::Reset(None)];
        Results::new(Default::default(), entries).level(player, MODE)
    };
    assert_eq!(level(9, 9), Level::MEDIUM);
    assert!(level(0, 20) < Level::MEDIUM && Level::MEDIUM < level(20, 0));
    assert!(level(1000, 0) <= Level::HARD);
}

#[test]
fn a_long_history_gives_the_level_of_its_end_and_knows_the_months_gain() {
    let (player, today) = (PlayerId(1), chrono::NaiveDate::from_ymd_opt(2027, 3, 4).unwrap());
    let stops = Ladder::of(MODE).stops();
    let result = |number: i64| {
        let is_recent = number >= 4_500;
        let seats = PerMark {
            x: Seat::Player(player),
            o: Seat::Computer(stops[if is_recent { 9 } else { 4 }]),
        };
        let outcome = Some(Outcome::Win(Mark::BOTH[number as usize % 2]));
        ResultEntry::Game(GameResult {
            game: GameId(number),
            pairing: Pairing { mode: MODE, seats },
            outcome,
            rated: outcome,
            starter: Mark::BOTH[number as usize / 2 % 2],
            day: if is_recent { Some(today) } else { today.pred_opt() },
            is_from_start: true,
        })
    };
    let results = Results::new(Default::default(), (0..5_000).map(result).collect());
    let rating = results.rating(player, MODE).unwrap();
    assert_eq!(
        (rating.level_on(today), rating.level(), rating.games()),
        (stops[4], stops[9], 5_000)
    );
    assert_eq!(rating.ranks_worth_showing()[0].level, stops[4]);
}
