//! Turns, results and pasted moves in an online game.

use super::SessionEvent::{Ended, FriendActed, Jumped, Moved};
use super::*;
use crate::rules::Mark::{O, X};
use crate::rules::MoveError;

#[test]
fn a_friends_move_is_announced_once() {
    let mut pair = Pair::after("1 4 2 5");
    let moved = Moved { mark: X, mv: cell("3"), vanished: None };
    assert_eq!(pair.run(X, Command::Play(cell("3"))), [moved, Ended(Outcome::Win(X))]);
    assert_eq!(pair.guest.apply(hear(pair.host.links())), []);
}

#[test]
fn a_move_that_is_not_allowed_says_why() {
    let (mut pair, mv) = (Pair::after("1"), cell("1"));
    assert_eq!(refusal(&mut pair.host, Command::Play(cell("2"))), Refusal::NotNow);
    assert_eq!(refusal(&mut pair.guest, Command::Play(mv)), Refusal::Illegal(mv, MoveError::Taken));
    pair.run(X, act(Action::Resign));
    let refused = refusal(&mut pair.guest, Command::Play(mv));
    assert_eq!(refused, Refusal::Illegal(mv, MoveError::GameOver));
}

#[test]
fn undo_asks_the_friend_and_leaves_nothing_to_redo() {
    let mut pair = Pair::after("1 2");
    assert_eq!(pair.run(X, Undo), [FriendActed]);
    assert!(moves(&pair.host) == "1 2" && !pair.host.can_undo());
    assert_eq!(pair.run(O, act(Action::Decline)), [FriendActed]);
    pair.play("3").run(X, Undo);
    assert_eq!(pair.run(O, act(Action::Grant)), [Jumped("undo")]);
    assert_eq!((moves(&pair.host).as_str(), pair.host.ok(Redo)), ("1 2", false));
}

#[test]
fn a_resigned_game_is_a_result_and_may_be_reviewed() {
    let mut pair = Pair::after("1 2");
    let game = pair.host.game().clone();
    assert_eq!(refusal(&mut pair.host, Practise(game.into(), 1)), Refusal::NotNow);
    assert_eq!(pair.run(X, act(Action::Resign)), [Ended(Outcome::Win(O))]);
    for session in [&mut pair.host, &mut pair.guest] {
        assert_eq!((session.game().ending(), points(session)), (Some(Ending::Resigned), (0, 1, 0)));
        assert!(session.game().allows_coach() && !session.ok(Undo));
    }
}

#[test]
fn each_result_is_counted_once_even_if_a_crossing_move_changes_it() {
    let mut pair = Pair::after("1 2 3 5 4 6 8 7");
    assert!(pair.guest.ok(act(Action::Resign)) && pair.guest.ok(PlayAgain));
    pair.play("9").run(X, PlayAgain);
    pair.play(STARTER_WINS).rematch();
    for session in [&pair.host, &pair.guest] {
        assert_eq!((points(session), session.totals().games), ((0, 1, 1), 2));
        assert_eq!(kept(session).iter().filter(|game| game.link().is_some()).count(), 1);
        random::assert_recount(&session.record().results, kept(session));
    }
}

#[test]
fn a_rematch_does_not_bring_back_a_score_that_was_reset() {
    let mut pair = Pair::after(STARTER_WINS);
    pair.host.ok(Command::ResetScores);
    assert!(!pair.rematch().host.record().results.has_scores());
    assert_eq!((pair.host.totals().games, points(&pair.host)), (1, points(&pair.guest)));
}

#[test]
fn a_game_goes_on_by_copy_and_paste_and_then_by_the_relay_again() {
    let mut pair = Pair::after("1");
    let friend = pair.host.game().seats.o.player().unwrap();
    pair.host.ok(Command::Rename(friend, name("My sister")));
    pair.host.ok(leave());
    play(&mut pair.guest, "4");
    assert!(pair.host.ok(paste(&copy(&pair.guest))));
    assert_eq!(refusal(&mut pair.host, paste(&copy(&pair.guest))), Refusal::AlreadyOnBoard);
    pair.play("2 5 3");
    for session in [pair.host, pair.guest] {
        assert_eq!((moves(&session).as_str(), kept(&session).len()), (STARTER_WINS, 1));
    }
}

#[test]
fn a_line_that_the_relay_has_overtaken_makes_no_second_game() {
    let mut pair = Pair::after("1 4");
    let old = copy(&pair.guest);
    assert_eq!(refusal(&mut pair.play("2").host, paste(&old)), Refusal::AlreadyOnBoard);
    let last = copy(&pair.play("5 3").host);
    assert_eq!(refusal(&mut pair.guest, paste(&last)), Refusal::AlreadyOnBoard);
}

#[test]
fn a_line_without_the_friends_name_leaves_a_waiting_game_alone() {
    let mut host = Pair::after("1").host;
    host.ok(leave());
    assert!(host.ok(paste("tictactoe classic, X first: 1 4")));
    assert!(!host.game().is_online());
    assert_eq!(linked(&host).moves(), [cell("1")]);
}

#[test]
fn a_paste_cannot_move_for_this_side() {
    let mut host = Pair::after("1 2").host;
    let line = format!("{} 3", copy(&host));
    assert_eq!(refusal(&mut host, paste(&line)), Refusal::NotFriendsMove);
}

#[test]
fn a_copied_line_holds_no_code() {
    let line = copy(&Pair::after("1 2").host);
    assert_eq!(line, r#"tictactoe classic, X "Fox", O "Owl", X first: 1 2"#);
}
