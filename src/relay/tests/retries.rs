//! How long the relay waits after a failure.

use std::time::{Duration, Instant};

use crate::relay::NetworkError::{
    self, BadCertificate, BadReply, Busy, DailyLimit, Refused, Unreachable,
};
use crate::relay::retry::Retry;

/// In seconds, when each try is made as soon as it may be and fails.
fn waits(error: NetworkError) -> impl Iterator<Item = f32> {
    let (mut retry, mut now) = (Retry::default(), Instant::now());
    std::iter::from_fn(move || {
        assert!(retry.allows(now));
        retry.fail(error, now);
        assert!(!retry.allows(now));
        let failed = std::mem::replace(&mut now, retry.due?);
        Some((now - failed).as_secs_f32())
    })
}

#[test]
fn the_wait_doubles_up_to_a_minute_with_jitter() {
    let waits: Vec<_> = waits(Unreachable).take(100).collect();
    for (wait, doubled) in waits.iter().zip(0..) {
        let least = (0.5 * 2_f32.powi(doubled)).min(60.0);
        assert!((0.99 * least..=1.51 * least).contains(wait), "{waits:?}");
    }
    assert!(waits[10..].iter().any(|&it| it != waits[10]));
}

#[test]
fn no_failure_is_repeated_often_enough_for_a_ban() {
    for error in [Unreachable, BadCertificate, BadReply, Busy, DailyLimit] {
        assert!(waits(error).take(40).sum::<f32>() > 30.0 * 60.0, "{error:?}");
    }
    assert!(waits(Busy).next() >= Some(5.0) && waits(DailyLimit).next() >= Some(899.0));
    assert_eq!(waits(Refused(400)).next(), None);
}

#[test]
fn the_player_earns_a_try_at_once_unless_the_server_is_busy() {
    let now = Instant::now();
    for error in [Unreachable, DailyLimit, Refused(403), Busy] {
        let mut retry = Retry::default();
        retry.fail(error, now);
        retry.hurry(now);
        assert_eq!(retry.allows(now), error != Busy);
    }
}

#[test]
fn a_success_does_not_shorten_the_next_wait() {
    let (mut retry, now) = (Retry::default(), Instant::now());
    for _ in 0..5 {
        retry.succeed();
        assert!(retry.allows(now));
        retry.fail(Unreachable, now);
    }
    assert!(!retry.allows(now + Duration::from_secs(7)));
}
