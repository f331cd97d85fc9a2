//! The relay's threads, against the mock server.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::mock::{Kind, Mock, reply};
use crate::relay::{Delivery, NetworkError, Relay, RelayEvent, Status};
use crate::rules::{Mark, Mode};
use crate::session::online::tests::{GUEST, HOST, address, cell};
use crate::session::online::{Action, Address, Link, Round, Series};

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A link and its relay, joined as a program joins them.
struct Player {
    link: Link,
    relay: Relay,
    events: Receiver<RelayEvent>,
    status: Status,
}

impl Player {
    fn new(link: Link) -> Self {
        let (sender, events) = mpsc::channel();
        let mut relay = Relay::new(move |event| _ = sender.send(event));
        relay.follow(vec![link.clone()]);
        Self { link, relay, events, status: Status::default() }
    }

    fn host(mock: &Mock) -> Self {
        let series = Series::new(Round::new(Mode::Classic, Mark::X, &[]), None);
        Self::new(Link::host(Address { server: mock.server(), ..address(0) }, HOST, series))
    }

    fn guest(mock: &Mock) -> Self {
        Self::new(Link::join(Address { server: mock.server(), ..address(0) }, GUEST))
    }

    #[track_caller]
    fn until(&mut self, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        while !is_done(self) {
            match self.events.recv_timeout(PATIENCE).unwrap() {
                RelayEvent::Received(_, batch) => self.link.receive(&batch),
                RelayEvent::Status(_, status) => self.status = status,
            }
            self.relay.follow(vec![self.link.clone()]);
        }
        self
    }

    #[track_caller]
    fn until_it_is(&mut self, delivery: Delivery) -> &mut Self {
        self.until(|it| it.status.delivery(&it.link) == delivery)
    }

    #[track_caller]
    fn play(&mut self, name: &str) -> &mut Self {
        assert!(self.until(|it| it.link.awaits_move()).link.act(Action::Play(cell(name))));
        self.relay.follow(vec![self.link.clone()]);
        self
    }

    /// Returns once the worker has dealt with all that it was given, and ended.
    fn close(self) {
        drop(self.relay);
        while self.events.recv_timeout(PATIENCE).is_ok() {}
    }
}

#[test]
fn with_no_link_there_is_no_thread_to_open_a_socket() {
    let mut relay = Relay::new(|_| {});
    relay.follow(Vec::new());
    assert!(relay.workers.is_empty() && relay.stopping.is_empty());
}

#[test]
fn a_game_takes_a_stream_each_and_a_message_for_each_move() {
    let mock = Mock::start();
    let mut host = Player::host(&mock);
    host.until_it_is(Delivery::Sent);
    let mut guest = Player::guest(&mock);
    guest.until(|it| it.link.has_friend());
    host.until(|it| it.link.has_friend()).until_it_is(Delivery::Sent);
    let topic = mock.state().cache[0].0.clone();
    mock.state().publish(&topic, "junk");
    for (x, o) in [("1", "4"), ("2", "5")] {
        host.play(x);
        guest.play(o);
    }
    host.play("3");
    guest.until(|it| it.link.is_finished());
    host.until(|it| it.link.is_finished());
    [host, guest].into_iter().for_each(Player::close);
    assert_eq!((mock.count(Kind::Publish), mock.count(Kind::Subscribe)), (5 + 4, 2));
}

#[test]
fn on_opening_a_game_it_publishes_only_if_the_topic_has_lost_its_message() {
    let mock = Mock::start();
    for (has_expired, published) in [(false, 1), (false, 1), (true, 2)] {
        mock.state().cache.retain(|_| !has_expired);
        let mut host = Player::host(&mock);
        host.until_it_is(Delivery::Sent);
        host.close();
        assert_eq!(mock.count(Kind::Publish), published);
    }
}

#[test]
fn a_refusal_is_not_tried_again() {
    let limit = reply(429, r#"{"code":42908}"#);
    let players = [
        (Kind::Subscribe, reply(400, ""), NetworkError::Refused(400)),
        (Kind::Poll, reply(400, ""), NetworkError::Refused(400)),
        (Kind::Publish, reply(400, ""), NetworkError::Refused(400)),
        (Kind::Publish, limit, NetworkError::DailyLimit),
    ]
    .map(|(kind, reply, error)| {
        let mock = Mock::answering(&[kind], &reply);
        let mut host = Player::host(&mock);
        host.until_it_is(Delivery::Failed(error));
        // Neither a stream that ends nor a link that says nothing new is a reason to.
        mock.state().streams.clear();
        host.relay.follow(vec![host.link.clone()]);
        (mock, kind, host)
    });
    // Any other failure would be tried again within this time.
    std::thread::sleep(Duration::from_secs(2));
    for (mock, kind, host) in players {
        host.close();
        assert_eq!(mock.count(kind), 1, "{kind:?}");
    }
}

#[test]
fn a_message_that_failed_goes_out_once_the_server_is_back() {
    let mock = Mock::answering(&[Kind::Publish], "");
    let mut host = Player::host(&mock);
    host.until_it_is(Delivery::Failed(NetworkError::Unreachable));
    mock.state().replies.clear();
    host.until_it_is(Delivery::Sent);
    assert_eq!(mock.state().cache.len(), 1);
}

#[test]
fn what_was_missed_while_a_stream_was_down_is_fetched() {
    let mock = Mock::start();
    let mut host = Player::host(&mock);
    host.until_it_is(Delivery::Sent);
    let deaf = std::mem::take(&mut mock.state().streams);
    Player::guest(&mock).until(|it| it.link.has_friend()).until_it_is(Delivery::Sent);
    drop(deaf);
    host.until(|it| it.link.has_friend() && mock.count(Kind::Subscribe) == 3);
    assert_eq!(host.link.problem, None);
}

#[test]
fn a_move_that_is_made_just_before_closing_is_sent() {
    let mock = Mock::start();
    let mut host = Player::host(&mock);
    host.until_it_is(Delivery::Sent).play("5");
    host.close();
    assert_eq!(mock.count(Kind::Publish), 2);
}
