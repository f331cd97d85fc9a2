//! The thread that serves all the games on one server. It sleeps unless there is something to do.

use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use super::channel::{Channel, WRITE_DELAY};
use super::event::{NetworkError, RelayEvent, Report, Status};
use super::ntfy::{Client, Event, Subscription};
use super::retry::{REQUEST_INTERVAL, Retry};
use super::seal::Keys;
use crate::session::online::{Code, Link, Server};

/// A stream is read no faster than a line in this time, so a flood costs little.
const LINE_INTERVAL: Duration = Duration::from_millis(5);
/// A stream that has lasted this long shows that the earlier failures are over.
const STEADY: Duration = Duration::from_secs(10);

pub enum Input {
    Follow(Vec<Link>),
    Stop,
    Message(Event),
    /// The stream that was opened at this time has ended.
    StreamEnded(Instant, NetworkError),
}

pub struct Worker {
    client: Client,
    channels: BTreeMap<Code, Channel>,
    /// The one stream of all the topics, and when it was opened.
    stream: Option<(Subscription, Instant)>,
    poll_due: Option<Instant>,
    last_poll: Instant,
    reading: Retry,
    writing: Retry,
    /// For the thread that reads the stream.
    inputs: Sender<Input>,
    report: Report,
    reported: BTreeMap<Code, Status>,
}

impl Worker {
    pub fn new(server: Server, inputs: Sender<Input>, report: Report) -> Self {
        Self {
            client: Client::new(server),
            channels: BTreeMap::new(),
            stream: None,
            poll_due: None,
            last_poll: Instant::now(),
            reading: Retry::default(),
            writing: Retry::default(),
            inputs,
            report,
            reported: BTreeMap::new(),
        }
    }

    pub fn run(mut self, inbox: &Receiver<Input>) {
        loop {
            let first = match self.next_due() {
                Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())).ok(),
                None => inbox.recv().ok(),
            };
            let inputs: Vec<_> = first.into_iter().chain(inbox.try_iter()).collect();
            for input in inputs {
                match input {
                    Input::Stop => return self.follow(Vec::new()),
                    Input::Follow(links) => self.follow(links),
                    Input::Message(event) => self.hear(&event),
                    Input::StreamEnded(opened, error) => self.end_stream(opened, error),
                }
            }
            if self.reading.allows(Instant::now()) {
                match self.read() {
                    Ok(()) => self.reading.succeed(),
                    Err(error) => self.reading.fail(error, Instant::now()),
                }
            }
            self.report_changes();
            self.write();
            self.report_changes();
        }
    }

    fn next_due(&self) -> Option<Instant> {
        let reading = if self.reading.error.is_some() { self.reading.due } else { self.poll_due };
        reading.into_iter().chain(self.writing.due).min()
    }

    fn follow(&mut self, links: Vec<Link>) {
        let mut dropped = std::mem::take(&mut self.channels);
        for link in links {
            let code = link.address.code;
            let known = dropped.remove(&code).filter(|it| it.link.identity == link.identity);
            if known
                .as_ref()
                .is_none_or(|it| it.link.message().edition() < link.message().edition())
            {
                self.reading.hurry(Instant::now());
                self.writing.hurry(Instant::now());
            }
            let channel = match known {
                Some(mut channel) => {
                    channel.link = link;
                    channel
                }
                None => {
                    self.stream = None;
                    self.reported.remove(&code);
                    Channel::new(link, Keys::derive(code))
                }
            };
            self.channels.insert(code, channel);
        }
        for channel in dropped.into_values() {
            self.stream = None;
            // A game's last word is often said just before the player leaves it.
            if channel.must_publish()
                && self.writing.allows(Instant::now())
                && let Err(error) =
                    self.client.publish(&channel.keys.topic, &channel.sealed_message())
            {
                self.writing.fail(error, Instant::now());
            }
        }
    }

    fn hear(&mut self, event: &Event) {
        let mut channels = self.channels.iter_mut();
        let Some((&code, channel)) = channels.find(|(_, it)| it.keys.topic == event.topic) else {
            return;
        };
        // Until then it would come ahead of older messages. The poll brings it in its place.
        let Some(received) = channel.keys.open(&event.message).filter(|_| channel.is_caught_up)
        else {
            return;
        };
        channel.note(&received);
        if channel.is_behind(&received) {
            self.poll_due.get_or_insert(self.last_poll + REQUEST_INTERVAL);
        }
        (self.report)(RelayEvent::Received(code, vec![received]));
    }

    fn end_stream(&mut self, opened: Instant, error: NetworkError) {
        let is_current = self.stream.take_if(|(_, current)| *current == opened).is_some();
        // After a failed poll, the wait that it earned stands.
        if !is_current || self.reading.error.is_some() {
            return;
        }
        // Proxies cut streams now and then. That is no failure unless the next cannot be opened.
        if opened.elapsed() >= STEADY {
            self.reading = Retry::default();
        } else {
            self.reading.fail(error, Instant::now());
        }
    }

    fn read(&mut self) -> Result<(), NetworkError> {
        if self.stream.is_none() {
            self.subscribe()?;
        }
        if self.poll_due.is_some_and(|due| due <= Instant::now()) {
            self.poll()?;
            // What was published just before the stream opened may not have been written yet.
            let settled = self.stream.as_ref().map(|&(_, opened)| opened + WRITE_DELAY);
            self.poll_due = settled.filter(|&settled| settled > self.last_poll);
        }
        Ok(())
    }

    fn subscribe(&mut self) -> Result<(), NetworkError> {
        let (subscription, events) = self.client.subscribe(&self.topics())?;
        let (opened, inputs) = (Instant::now(), self.inputs.clone());
        std::thread::spawn(move || {
            let forward = |event: Result<Event, _>| {
                let message = Some(event?).filter(Event::is_message).map(Input::Message);
                message.map(|it| inputs.send(it));
                std::thread::sleep(LINE_INTERVAL);
                Ok(())
            };
            let ending = events.map(forward).find_map(Result::err);
            inputs
                .send(Input::StreamEnded(opened, ending.unwrap_or(NetworkError::Unreachable)))
                .ok();
        });
        (self.stream, self.poll_due) = (Some((subscription, opened)), Some(opened));
        Ok(())
    }

    fn poll(&mut self) -> Result<(), NetworkError> {
        self.last_poll = Instant::now();
        let events = self.client.poll(&self.topics())?;
        for (&code, channel) in &mut self.channels {
            let own = events.iter().filter(|it| it.topic == channel.keys.topic);
            let backlog: Vec<_> = own.filter_map(|it| channel.keys.open(&it.message)).collect();
            channel.note_backlog(&backlog, self.last_poll);
            (self.report)(RelayEvent::Received(code, backlog));
        }
        Ok(())
    }

    fn write(&mut self) {
        for channel in self.channels.values_mut().filter(|it| it.must_publish()) {
            if !self.writing.allows(Instant::now()) {
                return;
            }
            match self.client.publish(&channel.keys.topic, &channel.sealed_message()) {
                Ok(()) => channel.published(Instant::now()),
                Err(error) => return self.writing.fail(error, Instant::now()),
            }
        }
        self.writing = Retry::default();
    }

    fn report_changes(&mut self) {
        for (&code, channel) in &self.channels {
            let error =
                self.reading.error.or(self.writing.error.filter(|_| channel.must_publish()));
            let status = Status { sent: channel.sent, is_caught_up: channel.is_caught_up, error };
            if self.reported.insert(code, status) != Some(status) {
                (self.report)(RelayEvent::Status(code, status));
            }
        }
    }

    fn topics(&self) -> Vec<&str> {
        self.channels.values().map(|channel| channel.keys.topic.as_str()).collect()
    }
}
