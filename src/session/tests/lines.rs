//! A game as a line of text.

use proptest::prelude::*;
use proptest::sample::Index;

use super::random::{any_steps, assert_consistent};
use super::*;
use crate::rules::Shape;
use crate::rules::tests::conformance::seeded;

const LINE: &str = r#"tictactoe gomoku exact, X "Fox: \"1\"", O hard, O first: h8 i9 j10"#;

fn read_in(mode: Mode, text: &str) -> Result<Game, LineError> {
    NamedGame::from_line(text, &Game::new(Setup { mode, ..Setup::default() }, Mark::X))
        .map(|it| it.game)
}

fn read(text: &str) -> NamedGame {
    NamedGame::from_line(text, friends().game()).unwrap()
}

fn paste(session: &mut Session, text: &str) -> Result<bool, LineError> {
    NamedGame::from_line(text, session.game()).map(|game| session.ok(Command::Paste(game.into())))
}

fn line_of(session: &Session) -> String {
    session.game().to_line(&session.names(session.game()))
}

#[test]
fn a_line_holds_the_rules_the_players_and_the_moves() {
    let NamedGame { game, names } = read(LINE);
    assert_eq!((game.setup().mode, game.starter()), (Mode::GomokuExact, Mark::O));
    assert_eq!(
        game.setup().seats,
        PerMark { x: SeatKind::Human, o: SeatKind::Computer(Level::HARD) }
    );
    assert_eq!((names.x.as_ref().unwrap().as_str(), game.moves().len()), ("Fox: \"1\"", 3));
    assert_eq!(game.to_line(&names), LINE);
}

#[test]
fn a_line_survives_being_sent() {
    let line = r#"tictactoe custom 7x7 line 4, X "Fox", O human, X first: d4 e5"#;
    let sent = [
        format!("Your move: {line}\r\n"),
        line.replace("\"Fox\"", "“Fox”").replace("7x7", "7×7"),
        line.replace(", ", ",\n").replace(' ', "\u{a0}"),
        line.replace("tictactoe c", "C").replace("d4 e5", "1. D4 E5"),
    ];
    for text in sent {
        let NamedGame { game, names } = read(&text);
        assert_eq!(game.to_line(&names), line, "{text}");
    }
}

#[test]
fn bare_moves_are_of_the_mode_in_hand_or_else_of_the_only_one_they_fit() {
    let custom = Mode::Custom(Shape::SUGGESTED);
    let cases = [
        (Mode::Misere, "[5, 1]", Mode::Misere, Mark::X),
        (Mode::Classic, "O5 X1", Mode::Classic, Mark::O),
        (Mode::Classic, "X: 5, O: 1", Mode::Classic, Mark::X),
        (Mode::Classic, "53 35", Mode::Ultimate, Mark::X),
        (Mode::Classic, "1. h8 i9", Mode::Gomoku, Mark::X),
        (Mode::Gomoku, "5 1 9", Mode::Classic, Mark::X),
        (custom, "b2 a3", custom, Mark::X),
    ];
    for (in_hand, text, mode, starter) in cases {
        let game = read_in(in_hand, text).unwrap();
        assert_eq!((game.setup().mode, game.starter()), (mode, starter), "{text}");
    }
}

#[test]
fn what_is_wrong_is_named_and_the_game_is_untouched() {
    let unknown = |word: &str| LineError::UnknownWord(word.into());
    let cases = [
        (" \n".into(), LineError::Empty),
        ("see you tomorrow".into(), LineError::NotAGame),
        ("https://example.org/tictactoe".into(), LineError::NotAGame),
        ("5 ".repeat(99_999), LineError::NotAGame),
        (LINE.replace("gomoku", "chess"), unknown("chess")),
        (LINE.replace("hard", "harder"), unknown("harder")),
        (LINE.replace("gomoku", "classic"), unknown("exact")),
        (LINE.replace("gomoku exact", "custom 7x8"), LineError::BadShape),
        (LINE.replace("Fox", &"Fox".repeat(7)), LineError::NameTooLong),
    ];
    let mut session = friends();
    play(&mut session, "5");
    let before = session.record().clone();
    for (text, error) in cases {
        assert_eq!((paste(&mut session, &text), session.record()), (Err(error), &before));
    }
    let ambiguous = LineError::Ambiguous(Mode::Classic, Mode::Gomoku);
    assert_eq!(read_in(Mode::Ultimate, "b2 a3"), Err(ambiguous));
}

#[test]
fn a_slip_is_not_taken_for_a_game_of_another_mode() {
    let custom = Mode::Custom(Shape::SUGGESTED);
    let cases = [
        (Mode::Classic, "5 1 1 2", Mode::Classic, 2),
        (custom, "a1 f6", custom, 1),
        (Mode::Classic, "h8 i9 h8", Mode::Gomoku, 2),
    ];
    for (in_hand, text, blamed, sound_moves) in cases {
        let Err(LineError::BadMove(mode, error)) = read_in(in_hand, text) else { panic!("{text}") };
        assert_eq!((mode, error.played.len()), (blamed, sound_moves));
    }
}

#[test]
fn two_friends_play_one_game_by_message() {
    let mut ends = [friends(), friends()];
    for (turn, mv) in STARTER_WINS.split(' ').enumerate() {
        play(&mut ends[turn % 2], mv);
        let line = line_of(&ends[turn % 2]);
        ends.iter_mut().for_each(|session| _ = paste(session, &line).unwrap());
    }
    for session in &ends {
        assert_eq!((kept(session).len(), points(session)), (1, (1, 0, 0)));
    }
}

#[test]
fn a_game_by_message_stays_one_game_when_another_is_played_between_two_messages() {
    let mut session = friends();
    session.ok(Command::Seat(Mark::X, name("Fox")));
    play(&mut session, "5");
    let id = session.game().id;
    session.ok(Start(setup(SeatKind::Human, EASY), None));
    play(&mut session, STARTER_WINS);

    let answer = r#"tictactoe classic, X "Fox", O "Owl", X first: 5 1"#;
    assert_eq!(paste(&mut session, answer), Ok(true));
    assert_eq!((session.game().id, line_of(&session).as_str()), (id, answer));
    assert_eq!(session.unfinished().count(), 1);
}

#[test]
fn the_open_seat_of_a_friends_first_message_is_for_whoever_is_playing() {
    let mut session = friends();
    session.ok(Command::Seat(Mark::X, name("Owl")));
    paste(&mut session, r#"tictactoe classic, X "Fox", O human, X first: 5"#).unwrap();
    assert_eq!(line_of(&session), r#"tictactoe classic, X "Fox", O "Owl", X first: 5"#);
}

#[test]
fn a_pasted_game_opens_as_it_is_though_the_opponent_was_the_computer() {
    let mut session = session(SeatKind::Human, EASY);
    paste(&mut session, "h8i9j8i8i7").unwrap();
    assert_eq!((moves(&session).as_str(), session.computer_to_move()), ("h8 i9 j8 i8 i7", None));
}

#[test]
fn a_finished_game_that_is_pasted_twice_is_kept_once_and_spares_one_that_was_played() {
    let mut session = friends();
    play(&mut session, STARTER_WINS);
    for _ in 0..2 {
        session.ok(Start(setup(SeatKind::Human, SeatKind::Human), None));
        paste(&mut session, STARTER_WINS).unwrap();
    }
    assert_eq!((kept(&session).len(), points(&session)), (2, (1, 0, 0)));
}

#[test]
fn a_finished_game_that_is_pasted_scores_nothing() {
    let mut session = friends();
    paste(&mut session, STARTER_WINS).unwrap();
    assert!(session.game().is_over() && session.ok(Undo) && session.ok(Redo));
    assert_eq!((points(&session), session.totals()), ((0, 0, 0), Totals::default()));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_game_reads_back(steps in any_steps()) {
        let mut session = friends();
        steps.iter().for_each(|step| _ = step.take(&mut session));
        let (game, NamedGame { game: back, names }) = (session.game(), read(&line_of(&session)));
        prop_assert_eq!(
            (back.position(), back.moves(), back.setup().seats, names),
            (game.position(), game.moves(), game.setup().seats, session.names(game))
        );
    }

    #[test]
    fn a_spoilt_line_is_refused_or_opens_a_sound_game(place: Index, junk in ".{0,3}", cut in 0..4_usize) {
        let place = place.index(LINE.len() - cut);
        let mut session = friends();
        match paste(&mut session, &[&LINE[..place], &junk, &LINE[place + cut..]].concat()) {
            Ok(_) => assert_consistent(&session),
            Err(_) => prop_assert_eq!(session.record(), &Record::default()),
        }
    }
}
