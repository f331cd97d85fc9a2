//! ntfy's API, and the replies that only something else would give.

use proptest::prelude::*;

use super::mock::{Kind, Mock, reply};
use crate::relay::NetworkError::{self, BadReply, Busy, DailyLimit, Refused, Unreachable};
use crate::relay::ntfy::{Client, Events};
use crate::rules::tests::conformance::seeded;
use crate::session::online::tests::mutations;

const EVENT: &str =
    "{\"id\":\"a\",\"time\":1,\"event\":\"message\",\"topic\":\"t\",\"message\":\"m\"}\n";

/// Every kind of request fails with this error when given this reply, and is made only once.
#[track_caller]
fn assert_fails(reply: &str, error: NetworkError) {
    let mock = Mock::answering(&[Kind::Publish, Kind::Poll, Kind::Subscribe], reply);
    let client = Client::new(mock.server());
    let errors =
        [client.publish("t", "m").err(), client.poll(&["t"]).err(), client.subscribe(&["t"]).err()];
    assert_eq!((errors, mock.state().requests.len()), ([Some(error); 3], 3));
}

#[test]
fn a_message_is_published_and_kept_from_firebase() {
    let mock = Mock::start();
    assert_eq!(Client::new(mock.server()).publish("topic", "text"), Ok(()));
    let request = mock.state().requests.remove(0);
    assert!(request.head.starts_with("POST /topic "));
    assert!(request.head.to_lowercase().contains("\r\nfirebase: no\r\n"));
    assert_eq!(request.body, "text");
}

#[test]
fn one_request_reads_several_topics() {
    let mock = Mock::start();
    let client = Client::new(mock.server());
    let (_subscription, events) = client.subscribe(&["one", "two"]).unwrap();
    ["one", "other", "two"].into_iter().for_each(|topic| client.publish(topic, "m").unwrap());
    let polled = client.poll(&["one", "two"]).unwrap();
    let topics: Vec<_> = events.take(2).flatten().chain(polled).map(|it| it.topic).collect();
    assert_eq!(topics, ["one", "two", "one", "two"]);
    assert!(mock.state().requests[4].head.starts_with("GET /one,two/json?poll=1&since=all "));
}

#[test]
fn dropping_a_subscription_ends_a_read_that_is_blocked() {
    let mock = Mock::start();
    let (subscription, mut events) = Client::new(mock.server()).subscribe(&["t"]).unwrap();
    let (sender, ended) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(events.next().is_none_or(|it| it.is_err())));
    drop(subscription);
    // Left alone it would wait for 100 seconds.
    assert_eq!(ended.recv_timeout(std::time::Duration::from_secs(60)), Ok(true));
}

#[test]
fn each_status_has_its_error() {
    for (status, body, error) in [
        (429, r#"{"code":42908,"http":429,"error":"limit reached"}"#, DailyLimit),
        (429, r#"{"code":42901}"#, Busy),
        (429, r#"{"code":42903}"#, Busy),
        (429, "<html>", Busy),
        (400, "", Refused(400)),
        (403, "", Refused(403)),
        (500, "", Busy),
        (502, "", Unreachable),
    ] {
        assert_fails(&reply(status, body), error);
    }
}

#[test]
fn a_redirect_is_not_followed() {
    let other = Mock::start();
    for status in [301, 302, 307, 308] {
        let url = other.server();
        let head = format!("HTTP/1.1 {status} Moved\r\nLocation: {}/t\r\n", url.url());
        assert_fails(&format!("{head}Connection: close\r\nContent-Length: 0\r\n\r\n"), BadReply);
    }
    assert_eq!(other.state().requests.len(), 0);
}

#[test]
fn what_ntfy_would_not_say_is_refused() {
    let long_line = EVENT.replace("\"m\"", &format!("\"{}\"", "m".repeat(1 << 15)));
    for body in ["<html>Log in to the Wi-Fi</html>", "{}\n", &long_line] {
        assert_fails(&reply(200, body), BadReply);
    }
    assert_fails("SSH-2.0-OpenSSH\r\n\r\n", BadReply);
    assert_fails(&format!("HTTP/1.1 200 OK\r\nLong: {}\r\n\r\n", "a".repeat(1 << 17)), BadReply);
    assert_fails("", Unreachable);
}

#[test]
fn a_backlog_has_a_limit() {
    let event = EVENT.replace("\"m\"", &format!("\"{}\"", "m".repeat(4000)));
    let mock = Mock::answering(&[Kind::Poll], &reply(200, &event.repeat(2200)));
    assert_eq!(Client::new(mock.server()).poll(&["t"]).err(), Some(BadReply));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_damaged_line_costs_only_itself(mut bytes in mutations(EVENT)) {
        bytes.extend(format!("\n{EVENT}").bytes());
        let events: Vec<_> = Events::new(&bytes[..]).collect();
        prop_assert_eq!(events.len(), bytes.iter().filter(|&&it| it == b'\n').count());
        prop_assert!(matches!(events.last(), Some(Ok(it)) if it.is_message() && it.message == "m"));
    }
}
