//! Friends who cheat, and strangers who know the code.

use serde_json::json;

use super::Action::{AskToTakeBack, Grant, Play, Rematch, Resign};
use super::*;
use crate::rules::Mark::{O, X};
use crate::session::tests::{STARTER_WINS, name};

const STEPS: &str = "/series/round/steps";
const TAKE_BACK_X: u8 = 225;
const TAKE_BACK_O: u8 = 226;

/// What a link makes of a message, which must leave its game as it was.
#[track_caller]
fn problem(link: &Link, received: Received) -> Option<Problem> {
    let mut after = link.clone();
    after.receive(&[received]);
    assert_eq!(after.series(), link.series());
    after.problem
}

#[test]
fn steps_that_the_friend_may_not_make_are_explained() {
    let Pair { host, guest } = Pair::after("1 2 3");
    for (steps, expected) in [
        (json!([0, 1, 2, 0]), Problem::IllegalMove),
        (json!([0, 1, 2, 224]), Problem::IllegalMove),
        (json!([0, 1, 2, 15, 16]), Problem::OutOfTurn),
        (json!([0, 1, 2, TAKE_BACK_X]), Problem::OutOfTurn),
        (json!([0, 1, 2, TAKE_BACK_O]), Problem::OutOfTurn),
        (json!([0, 16, 2, 15]), Problem::RewrittenHistory),
        (json!([16]), Problem::RewrittenHistory),
    ] {
        assert_eq!(
            problem(&host, altered(&guest, STEPS, steps.clone())),
            Some(expected),
            "{steps}"
        );
    }
}

#[test]
fn the_terms_of_a_game_cannot_be_changed() {
    let Pair { host, guest } = Pair::after("1");
    for (field, value) in [("mode", json!("misere")), ("starter", json!("o")), ("given", json!(1))]
    {
        let changed = altered(&guest, &format!("/series/round/{field}"), value);
        assert_eq!(problem(&host, changed), Some(Problem::RewrittenHistory));
    }
    let score = altered(&guest, "/series/score/wins/o", json!(9));
    assert_eq!(problem(&host, score), None);
}

#[test]
fn a_good_message_ends_a_problem() {
    let mut pair = Pair::after("1");
    pair.host.receive(&[altered(&pair.guest, STEPS, json!([0, 0]))]);
    assert_eq!(pair.host.problem, Some(Problem::IllegalMove));
    assert_eq!(pair.play("2").host.problem, None);
}

#[test]
fn a_friend_cannot_speak_for_the_other_side() {
    let Pair { host, guest } = Pair::after("1");
    let signals = json!({ "asked": 1, "resigned": true, "rematch": true });
    let forged = altered(&guest, "/series/round/signals/x", signals);
    assert_eq!(problem(&host, forged), None);
    assert_eq!(problem(&host, altered(&guest, "/from", json!("x"))), None);
}

#[test]
fn a_request_is_good_for_one_take_back() {
    let mut pair = Pair::after("1 2 3");
    pair.act(X, AskToTakeBack).act(O, Grant).play("3");
    let again = altered(&pair.guest, STEPS, json!([0, 1, 2, TAKE_BACK_X, 2, TAKE_BACK_X]));
    assert_eq!(problem(&pair.host, again), Some(Problem::OutOfTurn));
}

#[test]
fn nothing_follows_a_resignation_or_the_last_move() {
    let mut pair = Pair::after("1");
    let late = altered(&pair.act(O, Resign).guest, STEPS, json!([0, 1]));
    assert_eq!(problem(&pair.host, late), Some(Problem::OutOfTurn));
    let Pair { host, guest } = Pair::after(STARTER_WINS);
    let late = altered(&guest, STEPS, json!([0, 15, 1, 16, 2, 17]));
    assert_eq!(problem(&host, late), Some(Problem::IllegalMove));
}

#[test]
fn a_rematch_cannot_be_forced() {
    let mut pair = Pair::after(STARTER_WINS);
    let host = pair.host.clone();
    assert!(pair.act(X, Rematch).guest.act(Rematch));
    assert_eq!(problem(&host, said(&pair.guest)), Some(Problem::OutOfTurn));
}

#[test]
fn a_host_cannot_move_for_a_guest_who_is_joining() {
    let host = hosting(Mode::Classic);
    for (pointer, value, expected) in [
        (STEPS, json!([0, 1]), Problem::OutOfTurn),
        ("/series/number", json!(u32::MAX), Problem::OutOfTurn),
        ("/series/round/given", json!(u32::MAX), Problem::IllegalMove),
    ] {
        let guest = Link::join(address(0), GUEST);
        assert_eq!(problem(&guest, altered(&host, pointer, value)), Some(expected));
    }
}

#[test]
fn a_latecomer_is_told_that_the_seat_is_taken() {
    let Pair { host, guest } = Pair::after("1");
    let invitation = said(&hosting(Mode::Classic));
    for backlog in [vec![said(&host)], vec![invitation, said(&guest)], vec![said(&guest)]] {
        let mut late = Link::join(address(0), STRANGER);
        late.receive(&backlog);
        assert!(late.has_lost_seat() && late.series().is_none());
    }
}

#[test]
fn of_two_who_join_at_once_the_first_to_be_heard_keeps_the_seat() {
    let mut host = hosting(Mode::Classic);
    assert!(host.act(Play(cell("1"))));
    let mut guests = [GUEST, STRANGER].map(|identity| Link::join(address(0), identity));
    for (guest, mv) in guests.iter_mut().zip(["2", "3"]) {
        guest.receive(&[said(&host)]);
        assert!(guest.act(Play(cell(mv))));
    }
    let both = guests.each_ref().map(said);
    host.receive(&both);
    guests.iter_mut().for_each(|guest| guest.receive(&[&both[..], &[said(&host)]].concat()));
    assert_eq!((moves(&host).as_str(), host.problem), ("1 2", None));
    assert_eq!(guests.each_ref().map(Link::has_lost_seat), [false, true]);
    assert!(!guests[1].allows(Resign));
}

#[test]
fn a_stranger_who_knows_the_code_changes_nothing() {
    let pair = Pair::after("1");
    let mut fake = pair.clone();
    fake.guest.rename(name("Mallory"));
    fake.play("2 3").act(X, Resign);
    let forged = [said(&fake.host).message, said(&fake.guest).message, None];
    let forged = forged.map(|message| Received { sender: STRANGER.public_key(), message });
    for link in [pair.host, pair.guest] {
        let mut after = link.clone();
        after.receive(&forged);
        assert_eq!(after, link);
    }
}

#[test]
fn a_newer_version_is_explained() {
    let Pair { host, guest } = Pair::after("1");
    let newer = |link| altered(link, "/version", json!(2));
    assert_eq!(problem(&host, newer(&guest)), Some(Problem::NewerVersion));
    let joining = Link::join(address(0), GUEST);
    assert_eq!(problem(&joining, newer(&host)), Some(Problem::NewerVersion));
}

#[test]
fn a_friends_name_is_made_harmless_or_refused() {
    let Pair { mut host, guest } = Pair::after("1");
    let named = |text: &str| altered(&guest, "/name", json!({ "changes": u32::MAX, "text": text }));
    assert_eq!([named(""), named(&"x".repeat(21))].map(|it| it.message), [None, None]);
    host.receive(&[named("\u{1b}[2J\u{202e}Fox\r\n\u{7}Owl")]);
    assert_eq!(host.name(O), name("[2JFox Owl").as_ref());
}

#[test]
fn the_largest_counts_do_not_overflow() {
    let Pair { host, guest } = Pair::after("1");
    let mut series = json(&guest)["series"].take();
    series["number"] = json!(u32::MAX);
    series["score"] = json!({ "wins": { "x": u32::MAX, "o": u32::MAX }, "draws": u32::MAX });
    series["match_before"] = json!({ "best_of": 999, "wins": { "x": u16::MAX, "o": u16::MAX } });
    series["round"]["signals"]["o"] = json!({ "asked": usize::MAX, "rematch": true });
    // Only a link that is catching up takes such things on trust.
    let mut host = Link::from_token(&host.to_token()).unwrap();
    host.receive(&[altered(&guest, "/series", series)]);
    assert!(host.act(Resign) && host.act(Rematch));
    let series = host.series().unwrap();
    assert_eq!((series.number, series.score().wins.o), (u32::MAX, u32::MAX));
    assert!(host.message().edition() > guest.message().edition());
}
