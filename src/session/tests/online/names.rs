//! Who sits in an online game, and what the friend is told.

use super::*;

fn names(session: &Session) -> [Option<Name>; 2] {
    let Names { x, o } = session.names(&linked(session));
    [x, o]
}

#[test]
fn each_side_seats_the_friend_as_the_player_of_that_name() {
    let Pair { host, guest } = Pair::after(STARTER_WINS);
    for (session, own) in [(host, "Fox"), (guest, "Owl")] {
        assert_eq!(names(&session), [name("Fox"), name("Owl")]);
        assert_eq!(session.record().players.name(session.player()), name(own).as_ref());
    }
}

#[test]
fn a_friend_with_my_name_or_with_none_is_a_guest_of_their_own() {
    for (own, friends) in [("Fox", "fox"), ("Fox", ""), ("", "")] {
        let mut pair = Pair::named(own, friends);
        pair.play(STARTER_WINS).rematch().play(STARTER_WINS);
        let host = &pair.host;
        assert_eq!(names(host), [Name::new(own).ok(), None]);
        assert!(!host.lineup.has(host.game().seats.o.player().unwrap()));
        assert_eq!(host.record().results.scores_of(host.player()).count(), 1);
        assert_eq!(host.totals().games, 2);
    }
}

#[test]
fn a_new_name_reaches_the_friend_however_it_is_given() {
    let commands: [fn(&Session) -> Command; _] = [
        |_| Command::Seat(Mark::O, name("Bo")),
        |_| Command::Choose(Name::new("Bo").unwrap()),
        |it| Command::Rename(it.player(), name("Bo")),
    ];
    for command in commands {
        let mut pair = Pair::named("Fox", "");
        pair.play("1 2");
        pair.run(Mark::O, command(&pair.guest));
        assert_eq!(
            [names(&pair.host), names(&pair.guest)],
            [0; 2].map(|_| [name("Fox"), name("Bo")])
        );
        assert_eq!(moves(&pair.guest), "1 2");
    }
}

#[test]
fn a_new_name_reaches_a_waiting_game_and_the_lobby() {
    let mut pair = Pair::after("1");
    pair.guest.ok(leave());
    pair.run(Mark::O, Command::Rename(pair.guest.player(), name("Bo")));
    assert_eq!(names(&pair.host)[1], name("Bo"));

    let mut session = person("Fox");
    session.ok(host());
    session.ok(Command::Seat(Mark::X, None));
    assert_eq!(session.links().next().unwrap().name(Mark::X), None);
}

#[test]
fn nobody_names_the_friends_seat_or_takes_it() {
    let mut host = Pair::after("1").host;
    assert_eq!(refusal(&mut host, Command::Seat(Mark::O, name("Bo"))), Refusal::NotNow);
    assert_eq!(refusal(&mut host, Command::Seat(Mark::X, name("Owl"))), Refusal::NameTaken);
    let rename = Command::Rename(host.player(), name("Owl"));
    assert_eq!(refusal(&mut host, rename), Refusal::NameTaken);
}

#[test]
fn a_deleted_players_name_is_no_longer_held_or_sent() {
    for text in ["Fox", "Owl"] {
        let mut pair = Pair::after("1");
        let player = pair.host.record().players.find(&name(text).unwrap()).unwrap();
        pair.run(Mark::X, Command::DeletePlayer(player));
        pair.run(Mark::O, Command::Play(cell("2")));
        assert_eq!(linked(&pair.host).moves().len(), 2);
        assert!(!format!("{:?}", pair.host).contains(text), "{text}");
    }
}
