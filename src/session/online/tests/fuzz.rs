//! The parsers, on good input that has been damaged at random.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;

use super::*;
use crate::rules::tests::conformance::seeded;
use crate::session::tests::{STARTER_WINS, name};

/// These bytes, with a few runs of them replaced.
pub fn mutations(good: impl Into<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    use proptest::collection::vec;
    let good = good.into();
    let byte = prop_oneof![select(good.clone()), any::<u8>()];
    vec((any::<Index>(), 0..4_usize, vec(byte, 0..4)), 1..4).prop_map(move |edits| {
        let mut bytes = good.clone();
        for (place, length, replacement) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), replacement);
        }
        bytes
    })
}

/// Changing a whole value gets further past the parser than changing bytes does.
fn json_mutations(good: Value) -> impl Strategy<Value = Vec<u8>> {
    let odd = json!([
        null, true, -1, 255, 65535, u32::MAX, u64::MAX, "", "x", "o", "gomoku", "custom 15 3", [],
        [0, 225, 226], {}, { "asked": 1, "declined": 1, "resigned": true, "rematch": true }
    ]);
    let value =
        prop_oneof![select(odd.as_array().unwrap().clone()), (0..33_u8).prop_map(Value::from)];
    let (edit, bytes) = ((select(pointers(&good, "")), value), mutations(good.to_string()));
    let values = proptest::collection::vec(edit, 1..3).prop_map(move |edits| {
        let mut json = good.clone();
        for (pointer, value) in edits {
            json.pointer_mut(&pointer).into_iter().for_each(|it| *it = value.clone());
        }
        json.to_string().into_bytes()
    });
    prop_oneof![3 => values, 1 => bytes]
}

fn pointers(value: &Value, own: &str) -> Vec<String> {
    let fields = value.as_object().into_iter().flat_map(|it| it.keys().cloned());
    let places = (0..value.as_array().map_or(0, Vec::len)).map(|it| it.to_string());
    let below = fields.chain(places).flat_map(|key| {
        pointers(value.pointer(&format!("/{key}")).unwrap(), &format!("{own}/{key}"))
    });
    below.chain([own.into()]).collect()
}

/// The guest has just accepted a rematch and moved in it, and the host has yet to hear.
fn busy_pair() -> Pair {
    let mut pair = Pair::after(STARTER_WINS);
    pair.guest.rename(name("Owl"));
    assert!(pair.act(Mark::X, Action::Rematch).guest.act(Action::Rematch));
    assert!(pair.guest.act(Action::Play(cell("5"))));
    pair
}

/// Whatever it does next, it can still be saved, and what it says can be read.
fn assert_sound(mut link: Link) {
    for action in [Action::Grant, Action::Play(cell("9")), Action::Resign, Action::Rematch] {
        let edition = link.message().edition();
        link.act(action);
        assert!(link.message().edition() >= edition || link.series().unwrap().number == u32::MAX);
        assert_eq!(said(&link).message, Some(link.message()));
        assert_eq!(Link::from_json(&link.to_json()).is_some(), link.series().is_some());
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_message_takes_a_step_away(json in json_mutations(json(&busy_pair().guest))) {
        thread_local!(static HOST: Link = busy_pair().host);
        let mut host = HOST.with(Link::clone);
        let before = steps(host.round().unwrap());
        let batch = [Received { sender: GUEST.public_key(), message: Message::from_json(&json) }];
        let mut trusting = Link::from_token(&host.to_token()).unwrap();
        host.receive(&batch);
        trusting.receive(&batch);
        let kept = host.series().unwrap().round_at(0).map(steps);
        prop_assert!(kept.is_none_or(|it| it == before));
        [host, trusting].into_iter().for_each(assert_sound);
    }

    #[test]
    fn no_message_gives_a_guest_an_illegal_game(json in json_mutations(json(&Pair::after("1").host))) {
        let mut guest = Link::join(address(0), GUEST);
        guest.receive(&[Received { sender: HOST.public_key(), message: Message::from_json(&json) }]);
        assert_sound(guest);
    }

    #[test]
    fn a_token_is_refused_or_sound(
        json in json_mutations(serde_json::to_value(busy_pair().guest).unwrap()),
        token in mutations(busy_pair().guest.to_token()),
    ) {
        let packed = BASE64_URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(&json, 1));
        let tokens = [packed, String::from_utf8_lossy(&token).into()];
        tokens.iter().filter_map(|it| Link::from_token(it)).for_each(assert_sound);
    }

    #[test]
    fn an_invitation_that_is_read_can_be_passed_on(
        bytes in mutations(format!("Play — コード {} server=https://example.org:8443/a.", code(0))),
    ) {
        if let Ok(Invitation { code, server }) = Invitation::read(&String::from_utf8_lossy(&bytes)) {
            prop_assert_eq!(code.to_string().parse(), Ok(code));
            prop_assert!(server.is_none_or(|it| it.url().parse() == Ok(it)));
        }
    }

    #[test]
    fn a_server_that_is_read_is_plain_and_can_be_saved(bytes in mutations("http://[::1]:80/a.b/")) {
        if let Ok(server) = String::from_utf8_lossy(&bytes).parse::<Server>() {
            prop_assert!(server.url().chars().all(|c| c.is_ascii_graphic() && !"@?#$'\"".contains(c)));
            prop_assert_eq!(server.url().parse(), Ok(server));
        }
    }
}
