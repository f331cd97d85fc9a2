//! Hosting, joining, and which games the network is used for.

use super::*;
use crate::session::online::tests::STRANGER;

fn day(date: &str) -> Timestamp {
    format!("{date}T12:00:00Z").parse().unwrap()
}

#[test]
fn a_code_on_show_is_kept_only_once_it_is_shared() {
    let mut session = friends();
    assert_eq!(session.links().count(), 0);
    assert_eq!((session.apply(host()), session.links().count()), (vec![], 1));
    session.ok(OnlineCommand::LeaveLobby.into());
    assert_eq!((session.links().count(), kept(&session).len()), (0, 0));

    session.ok(host());
    session.ok(OnlineCommand::Share.into());
    play(&mut session, "5");
    session.ok(OnlineCommand::LeaveLobby.into());
    assert_eq!((session.links().count(), kept(&session)), (1, &[session.game().clone()][..]));
}

#[test]
fn joining_puts_the_hosts_game_on_both_boards() {
    let mut game = Game::new(Setup { mode: Mode::Ultimate, ..Setup::default() }, Mark::O);
    game.play_list("55").unwrap();
    let mut pair = Pair { host: friends(), guest: friends() };
    pair.host.ok(OnlineCommand::Host(
        address(0),
        HOST,
        game.clone().best_of(BestOf::new(3)).into(),
    )
    .into());
    play(&mut pair.guest, "1");
    pair.guest.ok(join());
    assert!(pair.talk().iter().all(|events| events.contains(&SessionEvent::FriendActed)));
    for mark in Mark::BOTH {
        let board = pair.side(mark).game().clone();
        assert_eq!((board.position(), board.you()), (game.position(), Some(mark)));
        assert_eq!(board.standing().map(|it| it.best_of), BestOf::new(3));
        assert_eq!(board.awaits_human(), mark == Mark::X);
        assert_eq!(pair.side(mark).lobby().links().count(), 0);
    }
    assert_eq!(pair.guest.unfinished().count(), 2);
}

#[test]
fn nobody_joins_their_own_invitation() {
    let mut session = friends();
    session.ok(host());
    assert_eq!(refusal(&mut session, join()), Refusal::OwnInvitation);
    session.ok(OnlineCommand::Share.into());
    session.ok(leave());
    assert_eq!(refusal(&mut session, join()), Refusal::OwnInvitation);
}

#[test]
fn a_code_that_was_joined_before_leads_back_to_its_game() {
    let mut guest = Pair::after("1 2").guest;
    guest.ok(leave());
    guest.ok(OnlineCommand::Join(address(0), STRANGER).into());
    assert_eq!((moves(&guest).as_str(), guest.lobby().links().count()), ("1 2", 0));
}

#[test]
fn a_latecomer_gets_no_game_and_stops_listening() {
    let (pair, mut late) = (Pair::after("1"), friends());
    late.ok(OnlineCommand::Join(address(0), STRANGER).into());
    assert_eq!(late.apply(hear(pair.host.links())), []);
    assert!(late.lobby().joining.as_ref().unwrap().has_lost_seat());
    assert_eq!(late.links().count(), 0);
}

#[test]
fn a_waiting_game_is_followed_for_thirty_days_after_its_last_move() {
    let mut pair = Pair::after("1");
    pair.host.set_clock(day("2026-03-01"));
    pair.play("2").host.ok(leave());
    pair.host.set_clock(day("2026-03-31"));
    pair.run(Mark::O, Undo);
    assert_eq!(pair.host.links().count(), 1);
    pair.host.set_clock(day("2026-04-01"));
    assert_eq!(pair.host.links().count(), 0);
    pair.host.ok(Continue(linked(&pair.host).into()));
    assert_eq!(pair.host.links().count(), 1);
}

#[test]
fn a_game_that_ends_off_the_board_is_acknowledged_and_then_left_alone() {
    let mut pair = Pair::after("1 4 2 5");
    assert!(
        pair.guest.ok(leave()) && pair.host.ok(Command::Play(cell("3"))) && pair.host.ok(leave())
    );
    assert_eq!(pair.host.links().count(), 1);
    assert_eq!(pair.talk()[1], [SessionEvent::FriendActed]);
    assert_eq!((pair.host.links().count(), pair.guest.links().count()), (0, 0));
    assert_eq!((pair.guest.totals().games, moves(&pair.guest).as_str()), (1, ""));
}

#[test]
fn a_rematch_may_begin_off_the_board() {
    let mut pair = Pair::after(STARTER_WINS);
    pair.run(Mark::X, PlayAgain);
    pair.host.ok(leave());
    pair.run(Mark::O, PlayAgain);
    assert_eq!(pair.run(Mark::O, Command::Play(cell("5"))), [SessionEvent::FriendActed]);
    assert!(linked(&pair.host).awaits_human() && !pair.host.game().is_online());
    assert_eq!((kept(&pair.host).len(), pair.host.links().count()), (2, 1));
}

#[test]
fn a_stale_token_leaves_no_half_of_a_game_that_was_played_out() {
    for games in 1..=2 {
        let mut pair = Pair::after("1");
        let token = pair.host.game().link().unwrap().to_token();
        pair.play("4 2 5 3").rematch().play("9 1");
        if games == 2 {
            pair.run(Mark::O, act(Action::Resign));
            pair.rematch();
        }
        pair.host = friends();
        pair.run(Mark::X, OnlineCommand::Resume(Link::from_token(&token).unwrap().into()).into());
        assert_eq!((moves(&pair.host), points(&pair.host)), (moves(&pair.guest), (games, 0, 0)));
        assert_eq!(kept(&pair.host), [pair.host.game().clone()]);
        assert_eq!(pair.host.names(pair.host.game()), pair.guest.names(pair.guest.game()));
    }
}
