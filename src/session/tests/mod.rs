mod keeping;
mod lines;
mod people;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::engine::{self, Limits};
use crate::rules::keyword::Keyword;
use crate::rules::tests::conformance::{any_mode, seeded};
use crate::rules::{Mark, Mode, Outcome, PerMark, Position};

pub const EASY: Seat = Seat::Computer(Level::Easy);
/// Whoever starts these wins.
pub const STARTER_WINS: &str = "1 4 2 5 3";
pub const SECOND_WINS: &str = "9 1 4 2 8 3";
pub const DRAWN: &str = "1 2 3 5 4 6 8 7 9";

pub fn setup(x: Seat, o: Seat) -> Setup {
    Setup { seats: PerMark { x, o }, ..Setup::default() }
}

pub fn session(x: Seat, o: Seat) -> Session {
    Session::new(Game::new(setup(x, o), Mark::X).into(), 1)
}

pub fn friends() -> Session {
    session(Seat::Human, Seat::Human)
}

/// Makes these moves for whichever seats they fall to.
pub fn play(session: &mut Session, list: &str) {
    for mv in session.game().position().clone().play_list(list).unwrap() {
        assert!(session.play(mv).is_ok() || session.reply(session.ticket(), mv));
    }
}

pub fn moves(session: &Session) -> String {
    session.game().setup().mode.name_moves(session.game().moves())
}

pub fn points(session: &Session) -> (u32, u32, u32) {
    let Scoreline { wins, draws } = session.score();
    (wins.x, wins.o, draws)
}

#[test]
fn undo_takes_a_point_back_and_redo_returns_it() {
    let mut session = friends();
    play(&mut session, "1 2 3 4 5 7 6 8 9");
    assert_eq!(points(&session), (1, 0, 0));
    assert!(session.undo());
    assert_eq!(points(&session), (0, 0, 0));
    assert!(session.redo() && !session.redo());
    assert_eq!(points(&session), (1, 0, 0));
}

#[test]
fn against_the_computer_undo_and_redo_go_by_whole_turns() {
    let mut session = session(Seat::Human, EASY);
    play(&mut session, "1 2 3 4");
    session.undo();
    assert_eq!(moves(&session), "1 2");
    session.redo();
    assert_eq!(moves(&session), "1 2 3 4");
}

#[test]
fn the_computers_opening_is_not_undone() {
    let mut session = session(EASY, Seat::Human);
    play(&mut session, "5");
    assert!(!session.undo());
    assert!(session.game().awaits_human());
    assert_eq!((moves(&session).as_str(), session.game().starter()), ("5", Mark::X));
}

#[test]
fn a_reply_to_a_position_that_has_gone_never_lands() {
    let corner = Mode::Classic.parse_move("9").unwrap();
    let mut session = session(Seat::Human, EASY);
    play(&mut session, "5");
    assert_eq!(session.play(corner), Err(Refusal::ComputersTurn));
    let stale = session.ticket();
    session.undo();
    play(&mut session, "1");
    assert!(!session.reply(stale, corner));
    let stale = session.ticket();
    session.play_again();
    assert!(session.computer_to_move().is_some() && !session.reply(stale, corner));
}

#[test]
fn undo_straight_after_a_new_game_brings_back_the_old_one() {
    let mut session = session(Seat::Human, EASY);
    play(&mut session, "1 2 3 4");
    session.play_again();
    play(&mut session, "5");
    session.start(Setup { mode: Mode::Gomoku, ..Setup::default() });
    assert!(session.undo());
    assert_eq!((moves(&session).as_str(), session.game().setup().seats.o), ("1 2 3 4", EASY));

    session.play_again();
    play(&mut session, "5 1");
    assert!(session.undo() && !session.undo());
}

#[test]
fn the_starter_alternates_only_between_games_that_were_played() {
    let mut session = friends();
    session.play_again();
    assert_eq!(session.game().starter(), Mark::X);
    play(&mut session, "5");
    session.play_again();
    assert_eq!(session.game().starter(), Mark::O);
}

#[test]
fn each_pairing_has_its_own_score_whichever_mark_you_take() {
    let mut session = session(Seat::Human, EASY);
    play(&mut session, "1 4 2 5 3");
    session.start(setup(EASY, Seat::Human));
    assert_eq!(points(&session), (0, 1, 0));
    session.start(setup(Seat::Human, Seat::Computer(Level::Hard)));
    assert_eq!(points(&session), (0, 0, 0));
    session.start(Setup { mode: Mode::Misere, ..setup(Seat::Human, EASY) });
    assert_eq!(points(&session), (0, 0, 0));
}

#[test]
fn two_computers_wait_after_an_undo() {
    let mut session = session(EASY, EASY);
    play(&mut session, "1 2");
    session.undo();
    assert_eq!((moves(&session).as_str(), session.computer_to_move()), ("1", None));
    session.redo();
    assert_eq!(session.computer_to_move(), Some(Level::Easy));
}

#[test]
fn a_seed_repeats_an_evening() {
    let evening = |seed| {
        let mut session = Session::new(Game::new(setup(EASY, EASY), Mark::X).into(), seed);
        [(); 4].map(|()| {
            session.play_again();
            while let Some(level) = session.computer_to_move() {
                let limits = Limits::new(Limits::USUAL);
                let mv = engine::choose(session.game().position(), level, &limits, session.seed());
                session.reply(session.ticket(), mv.unwrap());
            }
            moves(&session)
        })
    };
    assert_eq!(evening(7), evening(7));
    assert_ne!(evening(7), evening(8));
    assert_ne!(evening(7)[0], evening(7)[2]);
}

#[derive(Clone, Debug)]
pub enum Order {
    /// Up to this many moves, by either seat.
    Play(Index, usize),
    Undo,
    Redo,
    Again,
    Start(Setup),
    PlayOnFrom(usize),
    ResetScores,
    StartMatch(Setup, BestOf),
    Resume(Index),
    Delete(Index),
    Rename(Mark, Option<Name>),
    PasteKept(Index),
}

pub fn any_orders() -> impl Strategy<Value = Vec<Order>> {
    let any_setup = (any_mode(), select(Seat::ALL), select(Seat::ALL), select(First::ALL))
        .prop_map(|(mode, x, o, first)| Setup { mode, first, ..setup(x, o) })
        .boxed();
    let order = prop_oneof![
        8 => (any::<Index>(), prop_oneof![1..4_usize, Just(225)]).prop_map(|(pick, most)| Order::Play(pick, most)),
        4 => Just(Order::Undo),
        3 => Just(Order::Redo),
        2 => Just(Order::Again),
        2 => any_setup.clone().prop_map(Order::Start),
        1 => (any_setup, select(&BestOf::OFFERED[..])).prop_map(|(setup, games)| Order::StartMatch(setup, games)),
        1 => any::<Index>().prop_map(Order::Resume),
        1 => any::<Index>().prop_map(Order::Delete),
        1 => any::<Index>().prop_map(Order::PasteKept),
        1 => (select(Mark::ALL), ".{0,20}").prop_map(|(mark, text)| Order::Rename(mark, Name::new(&text).ok())),
        1 => (0..12_usize).prop_map(Order::PlayOnFrom),
        1 => Just(Order::ResetScores),
    ];
    proptest::collection::vec(order, 0..30)
}

pub fn obey(session: &mut Session, order: &Order) {
    match *order {
        Order::Play(pick, most) => {
            for _ in 0..most {
                let legal = session.game().position().legal_moves();
                let Some(&mv) = legal.get(pick.index(legal.len().max(1))) else { break };
                if session.play(mv).is_err() && !session.reply(session.ticket(), mv) {
                    break;
                }
            }
        }
        Order::Undo => assert_eq!(session.can_undo(), session.undo()),
        Order::Redo => assert_eq!(session.can_redo(), session.redo()),
        Order::Again => session.play_again(),
        Order::Start(setup) => session.start(setup),
        Order::PlayOnFrom(number) => session.play_on_from(number),
        Order::ResetScores => session.reset_scores(),
        Order::StartMatch(setup, best_of) => session.start_match(setup, Some(best_of)),
        Order::Resume(pick) => {
            pick_kept(session, pick).into_iter().for_each(|it| session.resume(it))
        }
        Order::Delete(pick) => pick_kept(session, pick).iter().for_each(|it| session.delete(it)),
        Order::Rename(mark, ref name) => session.rename(mark, name.clone()),
        Order::PasteKept(pick) => {
            pick_kept(session, pick).iter().for_each(|it| session.paste(&it.to_line()).unwrap());
        }
    }
}

/// Every game that the session has kept, wherever it has put it.
pub fn kept(session: &Session) -> Vec<Game> {
    let mut history = Vec::new();
    for filing in &session.record().filings {
        match filing {
            Filing::Keep(game) => history.insert(0, game.clone()),
            Filing::Remove(game) => history.retain(|kept| kept != game),
        }
    }
    session.record().games().cloned().chain(history).collect()
}

fn pick_kept(session: &Session, pick: Index) -> Option<Game> {
    let games = kept(session);
    (!games.is_empty()).then(|| pick.get(&games).clone())
}

/// The board is what the history says, the turn follows from it, and the game is not stuck.
pub fn assert_consistent(session: &Session) {
    let game = session.game();
    let mut position = Position::new(game.setup().mode, game.starter());
    game.moves().iter().for_each(|&mv| position.play(mv).unwrap());
    assert_eq!(&position, game.position());
    assert_eq!(position.turn(), game.mover(game.moves().len()));
    game.undone().iter().for_each(|&mv| position.play(mv).unwrap());
    assert!(game.is_over() || !session.record().scored);
    let is_paused = !game.setup().has_human() && session.can_redo();
    assert!(
        game.is_over() || game.awaits_human() || session.computer_to_move().is_some() || is_paused
    );
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn the_scores_and_totals_are_those_of_the_kept_games(orders in any_orders()) {
        let mut session = friends();
        for order in orders.iter().filter(|it| !matches!(it, Order::ResetScores | Order::Delete(_))) {
            obey(&mut session, order);
            assert_consistent(&session);
            let (mut scores, mut games, mut won) = (Scores::default(), 0, 0);
            for game in kept(&session) {
                let (Some(outcome), setup) = (game.result(), game.setup()) else { continue };
                scores.add(setup, outcome, 1);
                games += u32::from(setup.has_human());
                won += u32::from(setup.lone_human().map(Outcome::Win) == Some(outcome));
            }
            prop_assert_eq!(&session.record().scores, &scores);
            prop_assert_eq!((session.totals().games, session.totals().won), (games, won));
        }
    }

    #[test]
    fn only_a_move_or_a_delete_changes_a_kept_game(orders in any_orders()) {
        let history = |game: &Game| (game.setup(), game.starter(), [game.moves(), game.undone()].concat());
        let mut session = friends();
        for order in &orders {
            let (before, in_hand) = (kept(&session), session.game().clone());
            obey(&mut session, order);
            assert_consistent(&session);
            let after: Vec<_> = kept(&session).iter().map(history).collect();
            let lost: Vec<_> = before.iter().filter(|game| !after.contains(&history(game))).collect();
            match order {
                Order::Play(..) | Order::PasteKept(_) => prop_assert!(lost.iter().all(|&it| *it == in_hand)),
                Order::Delete(_) => prop_assert!(lost.len() <= 1),
                _ => prop_assert_eq!(lost, Vec::<&Game>::new()),
            }
        }
    }

    #[test]
    fn undo_and_redo_round_trip_in_every_mode(mode in any_mode(), pick: Index) {
        let mut session = Session::new(Game::new(Setup { mode, ..Setup::default() }, Mark::O).into(), 0);
        obey(&mut session, &Order::Play(pick, 225));
        let finished = session.record().clone();
        while session.undo() {}
        prop_assert_eq!(session.game().position(), &Position::new(mode, Mark::O));
        while session.redo() {}
        prop_assert_eq!(session.record(), &finished);
    }
}
