//! Two friends, a stranger, and a topic on a network that can be made to misbehave. The friends
//! publish by the worker's own rules, and are checked against a ledger whenever they change.

use std::time::Instant;

use fastrand::Rng;

use crate::relay::channel::{Channel, WRITE_DELAY};
use crate::relay::seal::{Keys, LONGEST};
use crate::rules::{Mark, PerMark, Position};
use crate::session::online::tests::{GUEST, HOST, STRANGER, address, steps};
use crate::session::online::{Action, Link, Received, Round, Series};

pub struct World {
    pub rng: Rng,
    pub sides: PerMark<Side>,
    /// The steps of each game, written down as they are made.
    pub ledger: Vec<Vec<u8>>,
    /// Each game that a rematch has followed, as the first side to leave it saw it.
    pub ended: Vec<Round>,
    /// How many messages the friends have sent.
    pub published: usize,
    cache: Vec<String>,
    secret: [u8; 32],
    now: Instant,
}

pub struct Side {
    channel: Channel,
    /// On their way to it.
    inbox: Vec<String>,
    wants_poll: bool,
    /// The game's number and its count of steps, at the last check.
    reached: (u32, usize),
}

impl Side {
    fn new(link: Link, secret: [u8; 32]) -> Self {
        let channel = Channel::new(link, Keys::from_secret(secret));
        Self { channel, inbox: Vec::new(), wants_poll: true, reached: (0, 0) }
    }
}

impl World {
    pub fn new(mut rng: Rng, series: Series) -> Self {
        let (secret, ledger) = (std::array::from_fn(|_| rng.u8(..)), vec![steps(&series.round)]);
        let links = [Link::host(address(0), HOST, series), Link::join(address(0), GUEST)];
        let [x, o] = links.map(|link| Side::new(link, secret));
        let (ended, published, cache) = Default::default();
        let (sides, now) = (PerMark { x, o }, Instant::now());
        Self { rng, sides, ledger, ended, published, cache, secret, now }
    }

    pub fn link(&self, mark: Mark) -> &Link {
        &self.sides[mark].channel.link
    }

    pub fn position(&self, mark: Mark) -> Option<Position> {
        let round = self.link(mark).round()?;
        let start = Position::new(round.mode, round.starter);
        Some(round.moves().iter().fold(start, |it, &mv| it.after(mv).unwrap()))
    }

    /// Returns whether the action was allowed.
    pub fn act(&mut self, mark: Mark, action: Action) -> bool {
        if !self.sides[mark].channel.link.act(action) {
            return false;
        }
        if let Action::Play(_) | Action::Grant = action {
            let Series { number, round, .. } = self.link(mark).series().unwrap();
            let (number, steps) = (*number as usize, steps(round));
            assert_eq!(self.ledger[number], steps[..steps.len() - 1], "the game has forked");
            self.ledger[number] = steps;
        }
        self.change(mark, |_| {});
        true
    }

    /// Changes one side's link, and checks it.
    pub fn change(&mut self, mark: Mark, change: impl FnOnce(&mut Link)) {
        let side = &mut self.sides[mark];
        change(&mut side.channel.link);
        assert_eq!(side.channel.link.problem, None);
        let Some(Series { number, round, previous, .. }) = side.channel.link.series() else {
            return;
        };
        let (steps, number_before) = (steps(round), side.reached.0);
        assert!((*number, steps.len()) >= side.reached, "a step has been lost");
        side.reached = (*number, steps.len());
        if *number > number_before {
            let (previous, place) = (previous.as_ref().unwrap(), number_before as usize);
            if self.ended.len() == place {
                self.ended.push(previous.clone());
                self.ledger.push(Vec::new());
            }
            assert_eq!(previous, &self.ended[place], "a game has two endings");
            assert_eq!(self::steps(previous), self.ledger[place], "a game has lost its last step");
        }
        assert!(self.ledger[*number as usize].starts_with(&steps), "the sides disagree");
    }

    /// Sends what the side has to say, if anything. The server may fail to pass it on, or to answer.
    pub fn publish(&mut self, mark: Mark, is_passed_on: bool, is_answered: bool) {
        let channel = &mut self.sides[mark].channel;
        if !channel.must_publish() {
            return;
        }
        let text = channel.sealed_message();
        assert!(text.len() <= LONGEST);
        self.published += 1;
        if is_answered {
            channel.published(self.now);
        }
        if is_passed_on {
            self.post(text);
        }
    }

    /// Any one of the messages that are on their way is lost, damaged, repeated or just heard.
    pub fn deliver_badly(&mut self, mark: Mark) {
        let inbox = &mut self.sides[mark].inbox;
        let Some(place) = self.rng.choice(0..inbox.len()) else { return };
        let mut text = inbox.swap_remove(place);
        match self.rng.u8(..10) {
            0 | 1 => {}
            2 => {
                let place = self.rng.usize(..text.len());
                let wrong = if text[place..].starts_with('A') { "B" } else { "A" };
                text.replace_range(place..=place, wrong);
                text.truncate(if self.rng.bool() { place } else { LONGEST });
                assert_eq!(self.sides[mark].channel.keys.open(&text), None);
            }
            3 => {
                inbox.push(text.clone());
                self.hear(mark, &text);
            }
            _ => self.hear(mark, &text),
        }
    }

    pub fn poll_if_wanted(&mut self, mark: Mark) {
        if !std::mem::take(&mut self.sides[mark].wants_poll) {
            return;
        }
        self.now += WRITE_DELAY;
        let channel = &mut self.sides[mark].channel;
        let backlog: Vec<_> = self.cache.iter().filter_map(|it| channel.keys.open(it)).collect();
        channel.note_backlog(&backlog, self.now);
        self.receive(mark, &backlog);
    }

    /// The oldest messages go.
    pub fn expire(&mut self) {
        let kept = self.rng.usize(..=self.cache.len().min(4));
        self.cache.drain(..self.cache.len() - kept);
    }

    pub fn reconnect(&mut self, mark: Mark) {
        self.sides[mark].wants_poll = true;
    }

    pub fn restart(&mut self, mark: Mark) {
        let mut link = self.link(mark).clone();
        if link.series().is_some() {
            link = Link::from_json(&link.to_json()).unwrap();
        }
        assert_eq!(&link, self.link(mark));
        self.sides[mark] =
            Side { reached: self.sides[mark].reached, ..Side::new(link, self.secret) };
    }

    /// The stranger, who knows the code, knocks, or says that this side has done something.
    pub fn intrude(&mut self, mark: Mark, action: Action) {
        if !Mark::BOTH.into_iter().all(|mark| self.link(mark).has_friend()) {
            return;
        }
        let mut fake = self.link(mark).clone();
        if !fake.act(action) {
            fake = Link::join(address(0), STRANGER);
        }
        self.post(Keys::from_secret(self.secret).seal(STRANGER, fake.message().to_json()));
    }

    /// The network works until neither side has more to say.
    pub fn settle(&mut self) {
        let is_busy =
            |it: &Side| it.wants_poll || !it.inbox.is_empty() || it.channel.must_publish();
        for _ in 0..20 {
            for mark in Mark::BOTH {
                self.poll_if_wanted(mark);
                self.publish(mark, true, true);
                std::mem::take(&mut self.sides[mark].inbox)
                    .iter()
                    .for_each(|it| self.hear(mark, it));
            }
            if !is_busy(&self.sides.x) && !is_busy(&self.sides.o) {
                return;
            }
        }
        panic!("the sides never stop talking");
    }

    fn post(&mut self, text: String) {
        Mark::BOTH.into_iter().for_each(|mark| self.sides[mark].inbox.push(text.clone()));
        self.cache.push(text);
    }

    fn hear(&mut self, mark: Mark, text: &str) {
        let side = &mut self.sides[mark];
        if side.channel.is_caught_up {
            let received = side.channel.keys.open(text).unwrap();
            side.channel.note(&received);
            side.wants_poll |= side.channel.is_behind(&received);
            self.receive(mark, &[received]);
        }
    }

    fn receive(&mut self, mark: Mark, batch: &[Received]) {
        self.change(mark, |link| link.receive(batch));
    }
}
