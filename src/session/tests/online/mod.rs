//! Two sessions that play each other, with messages carried by hand.

mod around;
mod lobby;
mod names;
mod playing;

use super::*;
use crate::session::online::tests::{GUEST, HOST, address, cell, code, said};
use crate::session::online::{Action, Link};

/// One who has given this name, unless it is empty.
fn person(text: &str) -> Session {
    let mut session = friends();
    session.ok(Command::Seat(Mark::X, Name::new(text).ok()));
    session
}

pub fn host() -> Command {
    OnlineCommand::Host(address(0), HOST, Game::new(Setup::default(), Mark::X).into()).into()
}

fn join() -> Command {
    OnlineCommand::Join(address(0), GUEST).into()
}

pub fn act(action: Action) -> Command {
    OnlineCommand::Act(action).into()
}

/// What these links have to say, as it arrives.
pub fn hear<'a>(links: impl IntoIterator<Item = &'a Link>) -> Command {
    OnlineCommand::Receive(code(0), links.into_iter().map(said).collect()).into()
}

fn refusal(session: &mut Session, command: Command) -> Refusal {
    match session.apply(command)[..] {
        [SessionEvent::Refused(refusal)] => refusal,
        ref events => panic!("{events:?}"),
    }
}

/// The kept game that has the link.
fn linked(session: &Session) -> Game {
    kept(session).iter().find(|game| game.link().is_some()).unwrap().clone()
}

fn paste(line: &str) -> Command {
    Command::Paste(NamedGame::from_line(line, friends().game()).unwrap().into())
}

fn copy(session: &Session) -> String {
    session.game().to_line(&session.names(session.game()))
}

fn leave() -> Command {
    Start(Setup::default(), None)
}

struct Pair {
    host: Session,
    guest: Session,
}

impl Pair {
    fn named(host_name: &str, guest_name: &str) -> Self {
        let mut pair = Self { host: person(host_name), guest: person(guest_name) };
        assert!(pair.host.ok(host()) && pair.guest.ok(join()));
        pair.talk();
        pair
    }

    /// Fox hosts Owl, and they make these moves.
    fn after(list: &str) -> Self {
        let mut pair = Self::named("Fox", "Owl");
        pair.play(list);
        pair
    }

    fn side(&mut self, mark: Mark) -> &mut Session {
        if mark == Mark::X { &mut self.host } else { &mut self.guest }
    }

    /// Only the links that a session follows speak or listen. Returns what each had to show.
    fn talk(&mut self) -> [Vec<SessionEvent>; 2] {
        let mut events = [Vec::new(), Vec::new()];
        for _ in 0..3 {
            let command = hear(self.host.links().chain(self.guest.links()));
            for (session, events) in [&mut self.host, &mut self.guest].into_iter().zip(&mut events)
            {
                if session.links().next().is_some() {
                    events.extend(session.apply(command.clone()));
                }
                events.retain(|event| !matches!(event, SessionEvent::Changed(_)));
            }
        }
        events
    }

    /// Returns what the friend had to show for it.
    #[track_caller]
    fn run(&mut self, mark: Mark, command: Command) -> Vec<SessionEvent> {
        assert!(self.side(mark).ok(command));
        let [host, guest] = self.talk();
        if mark == Mark::X { guest } else { host }
    }

    #[track_caller]
    fn play(&mut self, list: &str) -> &mut Self {
        for name in list.split_whitespace() {
            self.run(self.host.game().position().turn(), Command::Play(cell(name)));
        }
        self
    }

    fn rematch(&mut self) -> &mut Self {
        Mark::BOTH.into_iter().for_each(|mark| _ = self.run(mark, PlayAgain));
        self
    }
}
