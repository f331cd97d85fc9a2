//! Two honest sides, whose messages may cross.

use super::Action::{AskToTakeBack, Decline, Grant, Play, Rematch, Resign};
use super::*;
use crate::rules::Mark::{O, X};
use crate::rules::{Outcome, PerMark};
use crate::session::BestOf;
use crate::session::tests::{DRAWN, STARTER_WINS, name};

#[test]
fn a_guest_gets_the_game_as_the_host_set_it_up() {
    let round = Round::new(Mode::Misere, O, &[cell("5")]);
    let mut host = Link::host(address(0), HOST, Series::new(round, BestOf::new(3)));
    assert!(host.act(Play(cell("1"))) && !host.allows(Resign));
    let mut pair = Pair::joining(host);
    assert_eq!(pair.host.series(), pair.guest.series());
    assert_eq!((moves(&pair.guest).as_str(), pair.mover()), ("5 1", O));
    assert!(!pair.guest.allows(AskToTakeBack) && pair.host.allows(AskToTakeBack));
    assert_eq!(pair.agreed().round.mode, Mode::Misere);
}

#[test]
fn a_take_back_goes_to_before_the_askers_last_move() {
    for (asker, left) in [(X, "1 2"), (O, "1")] {
        let mut pair = Pair::after("1 2 3");
        assert!(!pair.side(asker.other()).allows(Grant));
        pair.act(asker, AskToTakeBack);
        assert!(!pair.side(asker).awaits_move() && !pair.side(asker).allows(Grant));
        pair.act(asker.other(), Grant).agreed();
        assert_eq!((moves(&pair.host).as_str(), pair.mover()), (left, asker));
    }
}

#[test]
fn a_refusal_stands_until_the_next_move() {
    let mut pair = Pair::after("1 2");
    pair.act(X, AskToTakeBack).act(O, Decline);
    assert!(!pair.host.allows(AskToTakeBack) && !pair.guest.allows(Grant));
    assert!(pair.play("3").host.allows(AskToTakeBack));
}

#[test]
fn a_move_ends_a_request_that_it_crosses() {
    let mut pair = Pair::after("1");
    assert!(pair.host.act(AskToTakeBack) && pair.guest.act(Play(cell("2"))));
    assert_eq!(pair.agreed().round.asker(), None);
    assert_eq!(moves(&pair.host), "1 2");
}

#[test]
fn of_two_requests_that_cross_only_one_can_be_granted() {
    let mut pair = Pair::after("1 2");
    assert!(pair.host.act(AskToTakeBack) && pair.guest.act(AskToTakeBack));
    assert_eq!(pair.agreed().round.asker(), Some(X));
    assert!(!pair.host.allows(Grant));
    pair.act(O, Decline).act(X, Grant);
    assert_eq!(moves(&pair.guest), "1");
}

#[test]
fn a_resignation_yields_only_to_a_move_that_ends_the_game() {
    for (before, mv, outcome) in
        [("1 2 3 5 4 6 8 7", "9", Outcome::Draw), ("1 2", "3", Outcome::Win(X))]
    {
        let mut pair = Pair::after(before);
        assert!(pair.guest.act(Resign) && pair.host.act(Play(cell(mv))));
        assert_eq!(pair.agreed().round.outcome(), Some(outcome));
        assert_eq!(moves(&pair.guest), format!("{before} {mv}"));
    }
}

#[test]
fn if_both_resign_the_side_to_move_has_lost() {
    let mut pair = Pair::after("1");
    assert!(pair.host.act(Resign) && pair.guest.act(Resign));
    assert!(pair.host.act(Rematch) && pair.guest.act(Rematch));
    assert_eq!(pair.agreed().score().wins, PerMark { x: 1, o: 0 });
}

#[test]
fn a_rematch_needs_both_and_the_start_alternates() {
    let series = Series::new(Round::new(Mode::Classic, X, &[]), BestOf::new(3));
    let mut pair = Pair::joining(Link::host(address(0), HOST, series));
    assert!(!pair.host.allows(Rematch));
    assert_eq!(pair.play(STARTER_WINS).act(O, Rematch).agreed().number, 0);
    assert_eq!(pair.act(X, Rematch).agreed().round.starter, O);
    let series = pair.play(DRAWN).rematch().play(STARTER_WINS).agreed();
    assert_eq!((series.score().wins.x, series.score().draws), (2, 1));
    assert_eq!(series.match_before.unwrap().wins, PerMark { x: 1, o: 0 });
    assert!(!pair.rematch().agreed().match_before.unwrap().has_begun());
}

#[test]
fn the_first_message_of_a_rematch_brings_the_end_of_the_game_before() {
    let mut pair = Pair::after("1");
    assert!(pair.host.act(Resign) && pair.host.act(Rematch) && pair.guest.act(Play(cell("2"))));
    pair.guest.receive(&[said(&pair.host)]);
    assert!(pair.guest.act(Rematch) && pair.guest.act(Play(cell("5"))));
    assert_eq!(pair.agreed().round_at(0).unwrap().moves(), [cell("1"), cell("2")]);
    assert_eq!(moves(&pair.host), "5");
}

#[test]
fn hearing_a_move_is_nothing_to_tell_unless_it_ends_the_game() {
    let mut pair = Pair::after("1 4");
    let edition = |pair: &Pair| pair.guest.message().edition();
    let before = edition(&pair);
    assert_eq!(edition(pair.play("2")), before);
    let before = edition(pair.play("5"));
    assert!(edition(pair.play("3")) > before);
}

#[test]
fn a_game_is_finished_once_both_have_been_heard_to_know_its_end() {
    let Pair { mut host, mut guest } = Pair::after(STARTER_WINS);
    host.receive(&[said(&host)]);
    assert!(!host.is_finished() && !guest.is_finished());
    let answer = [said(&guest)];
    host.receive(&answer);
    guest.receive(&answer);
    assert!(host.is_finished() && guest.is_finished());
    assert!(host.act(Rematch) && !host.is_finished());
}

#[test]
fn an_ending_that_a_crossing_move_changes_is_told_again() {
    let Pair { mut host, mut guest } = Pair::after("1");
    assert!(host.act(Resign) && guest.act(Play(cell("2"))));
    guest.receive(&[said(&host)]);
    host.receive(&[said(&host), said(&guest)]);
    assert!(!host.is_finished());
    host.receive(&[said(&host)]);
    assert!(host.is_finished());
}

#[test]
fn a_replay_brings_back_neither_an_old_move_nor_an_old_name() {
    let mut pair = Pair::after("1");
    pair.guest.rename(name("Owl"));
    let old = said(&pair.play("2").act(O, AskToTakeBack).guest);
    pair.guest.rename(name("Fox"));
    pair.act(X, Grant).play("3");
    for _ in 0..2 {
        let before = pair.host.clone();
        pair.host.receive(std::slice::from_ref(&old));
        assert_eq!((&pair.host, before.name(O)), (&before, name("Fox").as_ref()));
        if pair.host.allows(Resign) {
            pair.act(X, Resign).rematch();
        }
    }
}

#[test]
fn pasted_moves_and_messages_make_one_game() {
    let mut pair = Pair::after("1");
    assert!(!pair.guest.paste(cell("2")) && !pair.host.paste(cell("1")));
    assert!(pair.guest.act(Play(cell("2"))) && pair.host.paste(cell("2")));
    assert!(pair.host.act(Play(cell("3"))));
    assert_eq!(pair.agreed().round.moves().len(), 3);
}

#[test]
fn a_move_that_was_taken_back_cannot_be_pasted() {
    let mut pair = Pair::after("1 2");
    assert!(pair.act(O, AskToTakeBack).host.act(Grant));
    assert!(!pair.host.paste(cell("2")) && pair.host.paste(cell("3")));
}
