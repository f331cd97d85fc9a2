//! A game as a line of text.

use super::*;
use crate::rules::Shape;

const LINE: &str = r#"tictactoe gomoku exact, X "Fox: \"1\"", O hard, O first: h8 i9 j10"#;

fn read_in(mode: Mode, text: &str) -> Result<Game, LineError> {
    Game::from_line(text, &Game::new(Setup { mode, ..Setup::default() }, Mark::X))
}

fn read(text: &str) -> Result<Game, LineError> {
    read_in(Mode::Classic, text)
}

#[test]
fn a_line_holds_the_rules_the_players_and_the_moves() {
    let game = read(LINE).unwrap();
    assert_eq!((game.setup().mode, game.starter()), (Mode::GomokuExact, Mark::O));
    assert_eq!(game.setup().seats, PerMark { x: Seat::Human, o: Seat::Computer(Level::Hard) });
    assert_eq!((game.name(Mark::X).unwrap().as_str(), game.moves().len()), ("Fox: \"1\"", 3));
    assert_eq!(game.to_line(), LINE);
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
        assert_eq!(read(&text).unwrap().to_line(), line, "{text}");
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
        assert_eq!((session.paste(&text), session.record()), (Err(error), &before));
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
        let line = ends[turn % 2].game().to_line();
        ends.iter_mut().for_each(|session| session.paste(&line).unwrap());
    }
    for session in &ends {
        assert_eq!((kept(session).len(), points(session)), (1, (1, 0, 0)));
    }
}

#[test]
fn a_finished_game_that_is_pasted_scores_nothing() {
    let mut session = friends();
    session.paste(STARTER_WINS).unwrap();
    assert!(session.game().is_over() && session.undo() && session.redo());
    assert_eq!((points(&session), session.totals()), ((0, 0, 0), Totals::default()));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_game_reads_back(orders in any_orders()) {
        let mut session = friends();
        orders.iter().for_each(|order| obey(&mut session, order));
        let (game, back) = (session.game(), read(&session.game().to_line()).unwrap());
        prop_assert_eq!(
            (back.position(), back.moves(), back.setup().seats, &back.details().names),
            (game.position(), game.moves(), game.setup().seats, &game.details().names)
        );
    }

    #[test]
    fn a_spoilt_line_is_refused_or_opens_a_sound_game(place: Index, junk in ".{0,3}", cut in 0..4_usize) {
        let place = place.index(LINE.len() - cut);
        let mut session = friends();
        match session.paste(&[&LINE[..place], &junk, &LINE[place + cut..]].concat()) {
            Ok(()) => assert_consistent(&session),
            Err(_) => prop_assert_eq!(session.record(), &Record::default()),
        }
    }
}
