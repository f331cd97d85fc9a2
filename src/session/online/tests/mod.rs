//! The protocol, with messages carried by hand.

mod codes;
mod fuzz;
mod hostile;
mod invitations;
mod playing;
mod resuming;

use serde_json::Value;

use super::*;
use crate::rules::{Mark, Mode, Move};

pub use fuzz::mutations;

pub const HOST: Identity = Identity([1; 32]);
pub const GUEST: Identity = Identity([2; 32]);
pub const STRANGER: Identity = Identity([3; 32]);

pub fn code(seed: u64) -> Code {
    let mut rng = fastrand::Rng::with_seed(seed);
    Code::from_bytes(std::array::from_fn(|_| rng.u8(..)))
}

/// Nothing is ever sent to it.
pub fn address(seed: u64) -> Address {
    Address { code: code(seed), server: "http://relay.invalid".parse().unwrap() }
}

pub fn cell(name: &str) -> Move {
    Mode::Classic.parse_move(name).unwrap()
}

/// What a link has to say now, as it arrives.
pub fn said(link: &Link) -> Received {
    let message = Message::from_json(&link.message().to_json());
    Received { sender: link.identity.public_key(), message }
}

/// The steps of a game, as they are sent.
pub fn steps(round: &Round) -> Vec<u8> {
    round.steps.iter().map(|&step| step.into()).collect()
}

pub fn json(link: &Link) -> Value {
    serde_json::from_slice(&link.message().to_json()).unwrap()
}

/// A link's message, with one value replaced.
fn altered(link: &Link, pointer: &str, value: Value) -> Received {
    let mut json = json(link);
    *json.pointer_mut(pointer).expect(pointer) = value;
    Received { message: Message::from_json(json.to_string().as_bytes()), ..said(link) }
}

fn moves(link: &Link) -> String {
    let round = link.round().unwrap();
    round.mode.name_moves(&round.moves())
}

fn hosting(mode: Mode) -> Link {
    Link::host(address(0), HOST, Series::new(Round::new(mode, Mark::X, &[]), None))
}

#[derive(Clone)]
pub struct Pair {
    pub host: Link,
    pub guest: Link,
}

impl Pair {
    pub fn new(mode: Mode) -> Self {
        Self::joining(hosting(mode))
    }

    fn joining(host: Link) -> Self {
        let mut pair = Self { host, guest: Link::join(address(0), GUEST) };
        pair.talk();
        pair
    }

    /// A classic game after these moves.
    pub fn after(list: &str) -> Self {
        let mut pair = Self::new(Mode::Classic);
        pair.play(list);
        pair
    }

    /// Both hear all that there is to say, their own words too.
    pub fn talk(&mut self) {
        for _ in 0..3 {
            let batch = [said(&self.host), said(&self.guest)];
            self.host.receive(&batch);
            self.guest.receive(&batch);
        }
    }

    pub fn side(&mut self, mark: Mark) -> &mut Link {
        if mark == Mark::X { &mut self.host } else { &mut self.guest }
    }

    /// The friend hears of it at once.
    #[track_caller]
    pub fn act(&mut self, mark: Mark, action: Action) -> &mut Self {
        assert!(self.side(mark).act(action), "{mark} may not {action:?}");
        let message = said(self.side(mark));
        self.side(mark.other()).receive(&[message]);
        self
    }

    pub fn mover(&self) -> Mark {
        if self.host.awaits_move() { Mark::X } else { Mark::O }
    }

    #[track_caller]
    pub fn play(&mut self, list: &str) -> &mut Self {
        for name in list.split_whitespace() {
            self.act(self.mover(), Action::Play(cell(name)));
        }
        self
    }

    pub fn rematch(&mut self) -> &mut Self {
        self.act(Mark::X, Action::Rematch).act(Mark::O, Action::Rematch)
    }

    /// The game that both have, once they have talked.
    #[track_caller]
    fn agreed(&mut self) -> &Series {
        self.talk();
        assert_eq!((self.host.problem, self.guest.problem), (None, None));
        assert_eq!(self.host.round(), self.guest.round());
        assert_eq!(self.host.series().map(Series::score), self.guest.series().map(Series::score));
        self.host.series().unwrap()
    }
}
