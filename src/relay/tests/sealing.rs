//! What the server can see, and what it can get away with.

use base64::prelude::{BASE64_STANDARD, Engine};
use proptest::prelude::*;
use serde_json::json;

use crate::relay::seal::{Keys, LONGEST};
use crate::rules::tests::conformance::seeded;
use crate::rules::{Mark, Mode, Move};
use crate::session::online::tests::{GUEST, HOST, Pair, code, json, mutations, said, steps};
use crate::session::online::{Action, Link, Received};
use crate::session::tests::name;

fn keys() -> Keys {
    Keys::from_secret([7; 32])
}

fn sealed(link: &Link) -> String {
    keys().seal(link.identity, link.message().to_json())
}

/// Worked out apart from this code. If it changes, friends on two versions cannot meet.
#[test]
fn a_code_always_leads_to_the_same_topic() {
    assert_eq!(
        Keys::derive("0000-0000-0000".parse().unwrap()).topic,
        "jnW6DF6DhVQ1RNoZ6Cyge7wYUtaZNTsS"
    );
}

#[test]
fn a_message_opens_only_with_its_own_code() {
    let host = Pair::after("1").host;
    assert_eq!(keys().open(&sealed(&host)), Some(said(&host)));
    assert_eq!(Keys::derive(code(0)).open(&sealed(&host)), None);
}

#[test]
fn the_server_sees_no_name_mode_or_move() {
    let (mut classic, gomoku) = (Pair::after("1 2 3 4").host, Pair::new(Mode::Gomoku).host);
    classic.rename(name("Rumpelstiltskin"));
    let bytes = BASE64_STANDARD.decode(sealed(&classic)).unwrap();
    for secret in [b"Rumpel", b"classi", &HOST.public_key().0[..6]] {
        assert!(!bytes.windows(6).any(|it| it == secret));
    }
    assert_eq!(sealed(&classic).len(), sealed(&gomoku).len());
    assert_ne!(sealed(&classic)[..16], sealed(&classic)[..16]);
}

#[test]
fn a_signature_is_good_only_for_its_own_key_and_message() {
    let signature = HOST.sign(b"one");
    assert!(HOST.public_key().has_signed(b"one", signature.as_ref()));
    assert!(!HOST.public_key().has_signed(b"two", signature.as_ref()));
    assert!(!GUEST.public_key().has_signed(b"one", signature.as_ref()));
}

#[test]
fn one_who_knows_the_code_cannot_sign_as_another() {
    let json = Pair::after("1").host.message().to_json();
    let open = |signature: &[u8]| {
        keys().open(&keys().encrypt([&HOST.public_key().0, signature, &json].concat()))
    };
    assert!(open(HOST.sign(&json).as_ref()).is_some());
    assert_eq!(open(GUEST.sign(&json).as_ref()), None);
    assert!((0..200).all(|length| keys().open(&keys().encrypt(vec![0xff; length])).is_none()));
}

#[test]
fn a_newer_versions_message_is_told_from_junk() {
    let newer = keys().seal(HOST, br#"{"version":2}"#.to_vec());
    assert_eq!(keys().open(&newer), Some(Received { sender: HOST.public_key(), message: None }));
    let too_long = keys().seal(HOST, vec![b' '; LONGEST]);
    for junk in ["", "AAAA", "triggered", "You received a file: attachment.txt", &too_long] {
        assert_eq!(keys().open(junk), None);
    }
}

#[test]
fn the_longest_game_fits_in_a_message() {
    // No line in this pattern is longer than two. The last cells take the most digits to spell.
    let is_x = |mv: &Move| (mv.row() + mv.column() / 2).is_multiple_of(2);
    let (xs, os): (Vec<_>, Vec<_>) = Move::all(15).partition(is_x);
    let turns = xs.iter().rev().zip(os.iter().rev()).flat_map(|(&x, &o)| [x, o]);
    let moves: Vec<_> = turns.chain([xs[0]]).map(Action::Play).collect();
    let mut pair = Pair::new(Mode::GomokuExact);
    pair.guest.rename(name(&format!("e{}", "\u{301}".repeat(399))));
    loop {
        pair.act(Mark::X, moves[0]).act(Mark::O, moves[1]);
        if !pair.host.allows(Action::AskToTakeBack) {
            break;
        }
        pair.act(Mark::X, Action::AskToTakeBack).act(Mark::O, Action::Grant);
    }
    moves[2..].iter().for_each(|&action| _ = pair.act(pair.mover(), action));
    assert_eq!(steps(pair.guest.round().unwrap()).len(), 225 + 20 * 3);

    // The first message of a rematch holds all that, and here every count is as long as can be.
    let mut json = json(&pair.rematch().act(Mark::O, moves[0]).guest);
    let series = &mut json["series"];
    let signals = json!({ "asked": 285, "declined": 285, "resigned": true, "rematch": true });
    for round in ["round", "previous"] {
        series[round]["signals"] = json!({ "x": signals, "o": signals });
    }
    series["number"] = json!(u32::MAX);
    series["score"] = json!({ "wins": { "x": u32::MAX, "o": u32::MAX }, "draws": u32::MAX });
    series["match_before"] = json!({ "best_of": 999, "wins": { "x": 499, "o": 499 } });
    json["name"]["changes"] = json!(u32::MAX);
    let text = keys().seal(GUEST, json.to_string().into());
    assert!(text.len() <= LONGEST, "{} bytes of JSON", json.to_string().len());
    assert!(keys().open(&text).unwrap().message.is_some());
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_damaged_message_is_junk_or_unchanged(bytes in mutations(sealed(&Pair::after("1").host))) {
        if let Some(received) = keys().open(&String::from_utf8_lossy(&bytes)) {
            prop_assert_eq!(received, said(&Pair::after("1").host));
        }
    }
}
