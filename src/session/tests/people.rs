//! Names.

use super::*;

fn name(text: &str) -> Option<Name> {
    Some(Name::new(text).unwrap())
}

fn names(session: &Session) -> [&str; 2] {
    Mark::BOTH.map(|mark| session.game().name(mark).map_or("", Name::as_str))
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
    session.rename(Mark::X, name("Fox"));
    session.rename(Mark::O, name("Owl"));
    session.start(setup(EASY, Seat::Human));
    session.rename(Mark::X, name("Robot"));
    assert_eq!(names(&session), ["", "Fox"]);
    session.start(Setup::default());
    assert_eq!(names(&session), ["Fox", "Owl"]);

    session.start(setup(Seat::Human, EASY));
    session.rename(Mark::X, name("Owl"));
    session.start(Setup::default());
    assert_eq!(names(&session), ["Owl", "Fox"]);
}

#[test]
fn a_kept_game_has_the_names_that_played_it() {
    let mut session = friends();
    session.rename(Mark::X, name("Fox"));
    play(&mut session, STARTER_WINS);
    session.play_again();
    session.rename(Mark::X, None);
    assert_eq!(
        (names(&session), kept(&session)[0].name(Mark::X)),
        (["", ""], name("Fox").as_ref())
    );
}
