mod keeping;
mod levels;
mod lines;
pub mod online;
mod people;
pub mod random;

use fastrand::Rng;

use super::Command::{Continue, Delete, PlayAgain, Practise, Redo, ResetScore, Start, Undo};
use super::*;
use crate::engine::{self, Level, Limits};
use crate::rules::{Mark, Mode, Move, Outcome, PerMark};

pub const EASY: SeatKind = SeatKind::Computer(Level::EASY);
/// Whoever starts these wins.
pub const STARTER_WINS: &str = "1 4 2 5 3";
pub const SECOND_WINS: &str = "9 1 4 2 8 3";
pub const DRAWN: &str = "1 2 3 5 4 6 8 7 9";

pub fn setup(x: SeatKind, o: SeatKind) -> Setup {
    Setup { seats: PerMark { x, o }, ..Setup::default() }
}

pub fn session(x: SeatKind, o: SeatKind) -> Session {
    seeded_session(setup(x, o), 1)
}

fn seeded_session(setup: Setup, seed: u64) -> Session {
    let mut session =
        Session::new(Record::default(), Bookmark::default(), seed, Rng::with_seed(seed));
    open(&mut session, Game::new(setup, Mark::X));
    session
}

fn open(session: &mut Session, game: Game) {
    session.ok(Command::Open(NamedGame { game, names: Names::default() }.into()));
}

impl Session {
    /// Returns whether the command was carried out.
    pub fn ok(&mut self, command: Command) -> bool {
        !self.apply(command).iter().any(|event| matches!(event, SessionEvent::Refused(_)))
    }
}

/// The command that makes a move for whichever seat it falls to.
pub fn make_move(session: &Session, mv: Move) -> Command {
    match session.game().awaits_human() {
        true => Command::Play(mv),
        false => Command::Reply(session.game().revision, mv),
    }
}

pub fn name(text: &str) -> Option<Name> {
    Some(Name::new(text).unwrap())
}

fn kept(session: &Session) -> &[Game] {
    &session.record().games
}

pub fn friends() -> Session {
    session(SeatKind::Human, SeatKind::Human)
}

/// Makes these moves for whichever seats they fall to.
pub fn play(session: &mut Session, list: &str) {
    for mv in session.game().position().clone().play_list(list).unwrap() {
        assert!(session.ok(make_move(session, mv)));
    }
}

pub fn moves(session: &Session) -> String {
    session.game().setup().mode.name_moves(session.game().moves())
}

pub fn points(session: &Session) -> (u32, u32, u32) {
    let Score { wins, draws } = session.score();
    (wins.x, wins.o, draws)
}

#[test]
fn undo_takes_a_point_back_and_redo_returns_it() {
    let mut session = friends();
    play(&mut session, "1 2 3 4 5 7 6 8 9");
    assert_eq!(points(&session), (1, 0, 0));
    assert!(session.ok(Undo));
    assert_eq!(points(&session), (0, 0, 0));
    assert!(session.ok(Redo) && !session.ok(Redo));
    assert_eq!(points(&session), (1, 0, 0));
}

#[test]
fn against_the_computer_undo_and_redo_go_by_whole_turns() {
    let mut session = session(SeatKind::Human, EASY);
    play(&mut session, "1 2 3 4");
    session.ok(Undo);
    assert_eq!(moves(&session), "1 2");
    session.ok(Redo);
    assert_eq!(moves(&session), "1 2 3 4");
}

#[test]
fn the_computers_opening_is_not_undone() {
    let mut session = session(EASY, SeatKind::Human);
    play(&mut session, "5");
    assert!(!session.ok(Undo));
    assert!(session.game().awaits_human());
    assert_eq!((moves(&session).as_str(), session.game().starter()), ("5", Mark::X));
}

#[test]
fn a_reply_to_a_position_that_has_gone_never_lands() {
    let corner = Mode::Classic.parse_move("9").unwrap();
    let mut session = session(SeatKind::Human, EASY);
    play(&mut session, "5");
    assert_eq!(
        session.apply(Command::Play(corner)),
        [SessionEvent::Refused(Refusal::ComputersTurn)]
    );
    let stale = session.game().revision;
    session.ok(Undo);
    play(&mut session, "1");
    assert_eq!(session.apply(Command::Reply(stale, corner)), []);
    let stale = session.game().revision;
    session.ok(PlayAgain);
    assert!(
        session.computer_to_move().is_some()
            && session.apply(Command::Reply(stale, corner)).is_empty()
    );
}

#[test]
fn undo_straight_after_a_new_game_brings_back_the_old_one() {
    let mut session = session(SeatKind::Human, EASY);
    play(&mut session, "1 2 3 4");
    session.ok(PlayAgain);
    play(&mut session, "5");
    session.ok(Start(Setup { mode: Mode::Gomoku, ..Setup::default() }, None));
    assert!(session.ok(Undo));
    assert_eq!((moves(&session).as_str(), session.game().setup().seats.o), ("1 2 3 4", EASY));

    session.ok(PlayAgain);
    play(&mut session, "5 1");
    assert!(session.ok(Undo) && !session.ok(Undo));
}

#[test]
fn the_starter_alternates_only_between_games_that_were_played() {
    let mut session = friends();
    session.ok(PlayAgain);
    assert_eq!(session.game().starter(), Mark::X);
    play(&mut session, "5");
    session.ok(PlayAgain);
    assert_eq!(session.game().starter(), Mark::O);
}

#[test]
fn each_pairing_has_its_own_score_whichever_mark_you_take() {
    let mut session = session(SeatKind::Human, EASY);
    play(&mut session, "1 4 2 5 3");
    session.ok(Start(setup(EASY, SeatKind::Human), None));
    assert_eq!(points(&session), (0, 1, 0));
    session.ok(Start(setup(SeatKind::Human, SeatKind::Computer(Level::HARD)), None));
    assert_eq!(points(&session), (0, 0, 0));
    session.ok(Start(Setup { mode: Mode::Misere, ..setup(SeatKind::Human, EASY) }, None));
    assert_eq!(points(&session), (0, 0, 0));
}

#[test]
fn two_computers_wait_after_an_undo() {
    let mut session = session(EASY, EASY);
    play(&mut session, "1 2");
    session.ok(Undo);
    assert_eq!((moves(&session).as_str(), session.computer_to_move()), ("1", None));
    session.ok(Redo);
    assert_eq!(session.computer_to_move(), Some(Level::EASY));
}

#[test]
fn a_seed_repeats_an_evening() {
    let evening = |seed| {
        let mut session = seeded_session(setup(EASY, EASY), seed);
        [(); 4].map(|()| {
            session.ok(PlayAgain);
            while let Some(level) = session.computer_to_move() {
                let limits = Limits::new(Limits::USUAL);
                let mv = engine::choose(session.game().position(), level, &limits, session.seed());
                session.ok(make_move(&session, mv.unwrap()));
            }
            moves(&session)
        })
    };
    assert_eq!(evening(7), evening(7));
    assert_ne!(evening(7), evening(8));
    assert_ne!(evening(7)[0], evening(7)[2]);
}

#[test]
fn a_winning_move_reports_what_to_save_and_what_to_show() {
    let mut session = friends();
    play(&mut session, "1 4 2 5");
    let mv = Mode::Classic.parse_move("3").unwrap();
    let mut events = session.apply(Command::Play(mv));
    let is_the_game = |event: &SessionEvent| matches!(event, SessionEvent::Changed(Change::Game { game, .. }) if **game == *session.game());
    assert!(events.iter().any(is_the_game));
    events.retain(|event| !matches!(event, SessionEvent::Changed(_)));
    let moved = SessionEvent::Moved { mark: Mark::X, mv, vanished: None };
    assert_eq!(events, [moved, SessionEvent::Ended(Outcome::Win(Mark::X))]);
}
