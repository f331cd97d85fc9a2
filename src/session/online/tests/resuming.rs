//! Going on from a token, which may be older than the game.

use serde_json::json;

use super::Action::{AskToTakeBack, Grant, Play, Resign};
use super::*;
use crate::rules::Mark::{O, X};
use crate::session::tests::{STARTER_WINS, name};

fn resumed(link: &Link) -> Link {
    Link::from_token(&link.to_token()).unwrap()
}

#[test]
fn a_link_is_saved_whole() {
    let mut pair = Pair::after(STARTER_WINS);
    pair.guest.rename(name("狐 \"Fox\""));
    pair.talk();
    pair.rematch().play("5").act(O, AskToTakeBack);
    for link in [pair.host, pair.guest] {
        assert_eq!(resumed(&link).to_json(), link.to_json());
        assert!(link.to_token().chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)));
        assert_eq!(Link::from_json(&link.to_json()), Some(link));
    }
}

#[test]
fn a_token_that_is_cut_short_or_holds_no_legal_game_is_refused() {
    let link = Pair::after("1 2").host;
    let token = link.to_token();
    assert!((0..token.len() - 4).all(|end| Link::from_token(&token[..end]).is_none()));
    assert_eq!(Link::from_json(&link.to_json().replace("[0,1]", "[0,0]")), None);
    assert_eq!(Link::from_token(&Link::join(address(0), GUEST).to_token()), None);
}

#[test]
fn a_stale_token_catches_up_from_its_own_messages_in_the_cache() {
    let mut pair = Pair::joining(hosting(Mode::Classic));
    let mut cache = Vec::new();
    pair.host.rename(name("Fox"));
    for (mark, mv) in [(X, "1"), (O, "2"), (X, "3")] {
        cache.push(said(pair.act(mark, Play(cell(mv))).side(mark)));
    }
    let mut host = resumed(&hosting(Mode::Classic));
    host.receive(&cache);
    assert_eq!(host, pair.host);
}

#[test]
fn with_no_cache_a_stale_token_catches_up_from_the_friend() {
    let histories: [fn(&mut Pair) -> &mut Pair; _] = [
        |pair| pair.play("4 2").act(X, AskToTakeBack).act(O, Grant).play("9"),
        |pair| pair.act(X, Resign),
        |pair| pair.act(X, Resign).rematch(),
        |pair| pair.act(X, Resign).rematch().play(STARTER_WINS).rematch().play("5 1 9"),
    ];
    for history in histories {
        let mut pair = Pair::after("1");
        let stale = resumed(&pair.host);
        let expected = history(&mut pair).guest.series().unwrap().clone();
        assert!(stale.message().lacks(&pair.guest.message()));
        pair.host = stale;
        let series = pair.agreed();
        assert_eq!((&series.round, series.score()), (&expected.round, expected.score()));
    }
}

#[test]
fn a_move_in_a_game_that_has_gone_on_without_it_gives_way() {
    let mut pair = Pair::after("1 2");
    let stale = resumed(&pair.host);
    pair.play("3 4").host = stale;
    pair.act(X, Play(cell("9"))).agreed();
    assert_eq!(moves(&pair.play("5").guest), "1 2 3 4 5");
}

#[test]
fn the_friend_is_believed_only_once_and_within_the_rules() {
    let Pair { host, guest } = Pair::after("1 2");
    let claim = |steps| altered(&guest, "/series/round/steps", steps);
    let mut host = resumed(&host);
    host.receive(&[claim(json!([0, 1, 1]))]);
    assert_eq!(host.problem, Some(Problem::IllegalMove));
    host.receive(&[said(&guest)]);
    host.receive(&[claim(json!([0, 1, 2]))]);
    assert_eq!((host.problem, moves(&host).as_str()), (Some(Problem::OutOfTurn), "1 2"));
}
