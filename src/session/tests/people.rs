//! Names.

use super::*;

fn names(session: &Session, game: &Game) -> [String; 2] {
    Mark::BOTH
        .map(|mark| session.names(game)[mark].as_ref().map(Name::to_string).unwrap_or_default())
}

fn cards(session: &Session) -> [String; 2] {
    names(session, session.game())
}

fn seat(session: &mut Session, mark: Mark, text: &str) {
    assert!(session.ok(Command::Seat(mark, Name::new(text).ok())));
}

fn id(session: &Session, text: &str) -> PlayerId {
    session.record().players.find(&name(text).unwrap()).unwrap()
}

/// Fox is X, and starts every game.
fn fox_and_owl() -> Session {
    let mut session =
        seeded_session(Setup { first: First::Always(Mark::X), ..Setup::default() }, 1);
    seat(&mut session, Mark::X, "Fox");
    seat(&mut session, Mark::O, "Owl");
    session
}

#[test]
fn a_name_has_twenty_characters_of_any_script() {
    for character in ["a", "李", "e\u{301}", "कि", "🇳🇴", "👨‍👩‍👧‍👦"] {
        let longest = character.repeat(Name::LONGEST);
        assert_eq!(Name::new(&format!("  {longest}\n")).unwrap().as_str(), longest);
        assert_eq!(Name::new(&(longest + character)), Err(NameError::TooLong));
    }
    assert_eq!(Name::new(&format!("e{}", "\u{301}".repeat(999))), Err(NameError::TooLong));
}

#[test]
fn a_name_cannot_steer_a_terminal_or_start_a_line() {
    let cleaned = |text| Name::new(text).map(|name| name.to_string());
    assert_eq!(cleaned("\u{1b}[2JFox\u{9b}\u{7}").unwrap(), "[2JFox");
    assert_eq!(cleaned("Fox\r\nO\u{2028}5").unwrap(), "Fox O 5");
    assert_eq!(cleaned("\u{202e}Owl\u{2066}").unwrap(), "Owl");
    assert_eq!(cleaned("علی\u{200c}رضا").unwrap(), "علی\u{200c}رضا");
    assert_eq!(cleaned(" \u{202e}\u{200b}\0"), Err(NameError::Empty));
}

#[test]
fn a_person_keeps_their_name_with_either_mark() {
    let mut session = friends();
    session.ok(Command::Seat(Mark::X, name("Fox")));
    session.ok(Command::Seat(Mark::O, name("Owl")));
    session.ok(Start(setup(EASY, SeatKind::Human), None));
    session.ok(Command::Seat(Mark::X, name("Robot")));
    assert_eq!(cards(&session), ["", "Fox"]);
    session.ok(Start(Setup::default(), None));
    assert_eq!(cards(&session), ["Fox", "Owl"]);

    session.ok(Start(setup(SeatKind::Human, EASY), None));
    session.ok(Command::Seat(Mark::X, name("Owl")));
    session.ok(Start(Setup::default(), None));
    assert_eq!(cards(&session), ["Owl", "Fox"]);
}

#[test]
fn a_kept_game_has_the_names_that_played_it() {
    let mut session = fox_and_owl();
    play(&mut session, STARTER_WINS);
    session.ok(PlayAgain);
    seat(&mut session, Mark::X, "");
    assert_eq!(cards(&session), ["", "Owl"]);
    assert_eq!(names(&session, &kept(&session)[0]), ["Fox", "Owl"]);
}

#[test]
fn wins_stay_with_whoever_won_them() {
    let mut session = fox_and_owl();
    let with_a_friend = session.game().setup();
    for _ in 0..2 {
        session.ok(PlayAgain);
        play(&mut session, STARTER_WINS);
    }
    session.ok(Start(setup(SeatKind::Human, EASY), None));
    seat(&mut session, Mark::X, "Owl");
    session.ok(Start(with_a_friend, None));
    assert_eq!((cards(&session), points(&session)), (["Owl", "Fox"].map(String::from), (0, 2, 0)));
}

#[test]
fn a_finished_game_keeps_its_players_when_a_card_is_given_the_other_name() {
    let mut session = fox_and_owl();
    play(&mut session, STARTER_WINS);
    seat(&mut session, Mark::X, "Owl");
    assert_eq!(names(&session, &kept(&session)[0]), ["Fox", "Owl"]);
    assert_eq!((cards(&session), points(&session)), (["Owl", "Fox"].map(String::from), (0, 1, 0)));
}

#[test]
fn a_guest_keeps_their_results_when_first_named_and_a_newcomer_has_none() {
    let mut session = session(SeatKind::Human, EASY);
    play(&mut session, STARTER_WINS);
    seat(&mut session, Mark::X, "Fox");
    assert_eq!((moves(&session).as_str(), points(&session)), (STARTER_WINS, (1, 0, 0)));
    seat(&mut session, Mark::X, "Owl");
    assert_eq!((points(&session), session.totals()), ((0, 0, 0), Totals::default()));
    seat(&mut session, Mark::X, "FOX");
    assert_eq!((cards(&session)[0].as_str(), points(&session)), ("Fox", (1, 0, 0)));
}

#[test]
fn pips_follow_two_who_change_sides_and_start_again_for_a_newcomer() {
    let mut session = fox_and_owl();
    session.ok(Start(session.game().setup(), BestOf::new(5)));
    play(&mut session, STARTER_WINS);
    session.ok(PlayAgain);
    seat(&mut session, Mark::O, "Fox");
    assert_eq!(session.game().standing().unwrap().wins, PerMark { x: 0, o: 1 });
    play(&mut session, "5 1");
    seat(&mut session, Mark::X, "Olw");
    assert_eq!((session.game().has_stars(), moves(&session).as_str()), (false, ""));
    seat(&mut session, Mark::X, "Owl");
    assert!(session.ok(Undo), "a slip on a card costs no match");
    assert_eq!((session.game().has_stars(), moves(&session).as_str()), (true, "5 1"));
}

#[test]
fn a_slip_that_was_corrected_on_a_card_is_mended_by_a_rename() {
    let mut session = session(SeatKind::Human, EASY);
    play(&mut session, STARTER_WINS);
    ["Fxo", "Fox"].into_iter().for_each(|text| seat(&mut session, Mark::X, text));
    assert!(session.ok(Command::Rename(id(&session, "Fxo"), name("Fox"))));
    assert_eq!((cards(&session)[0].as_str(), points(&session)), ("Fox", (1, 0, 0)));
    assert_eq!(session.record().players.0.len(), 1);
}

#[test]
fn the_guest_who_comes_back_to_a_card_is_the_one_who_left_it() {
    let mut session = fox_and_owl();
    seat(&mut session, Mark::O, "");
    play(&mut session, STARTER_WINS);
    ["Owl", ""].into_iter().for_each(|text| seat(&mut session, Mark::O, text));
    assert_eq!(points(&session), (1, 0, 0));
}

#[test]
fn a_renamed_player_keeps_everything_and_cannot_take_anothers_name() {
    let mut session = fox_and_owl();
    play(&mut session, STARTER_WINS);
    let fox = id(&session, "Fox");
    let refused = [SessionEvent::Refused(Refusal::NameTaken)];
    assert_eq!(session.apply(Command::Rename(fox, name("owl"))), refused);
    assert!(session.ok(Command::Rename(fox, name("Vixen"))));
    assert_eq!(
        (cards(&session), points(&session)),
        (["Vixen", "Owl"].map(String::from), (1, 0, 0))
    );
}

#[test]
fn a_deleted_players_games_go_unless_another_person_played_them() {
    let mut session = fox_and_owl();
    play(&mut session, SECOND_WINS);
    session.ok(Start(setup(SeatKind::Human, EASY), None));
    play(&mut session, STARTER_WINS);
    session.ok(Command::DeletePlayer(id(&session, "Fox")));
    assert_eq!((cards(&session), moves(&session)), Default::default());
    assert_eq!(session.totals(), Totals::default());
    assert_eq!(Vec::from_iter(kept(&session).iter().map(|it| names(&session, it))), [["", "Owl"]]);
    assert_eq!(session.record().results.totals(id(&session, "Owl")).games, 1);
}

#[test]
fn choosing_another_player_leaves_a_game_under_way_to_its_own() {
    let mut session = session(SeatKind::Human, EASY);
    seat(&mut session, Mark::X, "Fox");
    play(&mut session, "5 1");
    session.ok(Command::Choose(name("Owl").unwrap()));
    assert_eq!((cards(&session)[0].as_str(), moves(&session).as_str()), ("Owl", ""));
    assert_eq!(session.unfinished_in(Mode::Classic), None);
    session.ok(Continue(kept(&session)[0].clone().into()));
    assert_eq!(session.player(), id(&session, "Fox"));
}
