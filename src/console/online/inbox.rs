//! All that an online game waits for, in one channel, so that it sleeps until any of it comes.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use crate::console::lines::{Line, Lines};
use crate::relay::RelayEvent;

/// What a shell reports of a program that Ctrl+C has ended.
pub const INTERRUPTED: u8 = 130;

pub enum Input {
    /// `None` at the end of standard input.
    Line(io::Result<Option<Line>>),
    Relay(RelayEvent),
    Interrupt,
}

pub struct Inbox {
    sender: Sender<Input>,
    inputs: Receiver<Input>,
    /// Each makes the reading thread read one line.
    requests: Sender<()>,
    is_reading: bool,
}

impl Inbox {
    pub fn new() -> Self {
        let ((sender, inputs), (requests, wanted)) = (mpsc::channel(), mpsc::channel());
        let answers = sender.clone();
        std::thread::spawn(move || {
            let mut lines = Lines::new(io::stdin().lock());
            wanted.iter().try_for_each(|()| answers.send(Input::Line(lines.read()))).ok();
        });
        Self { sender, inputs, requests, is_reading: false }
    }

    /// Nothing is read in the friend's turn, so Ctrl+C is the way out, and must not lose the seat.
    /// A second one ends the program at once.
    pub fn catch_interrupts(&self) {
        let (sender, mut is_second) = (self.sender.clone(), false);
        let handler = move || {
            if std::mem::replace(&mut is_second, true) {
                std::process::exit(INTERRUPTED.into());
            }
            sender.send(Input::Interrupt).ok();
        };
        ctrlc::set_handler(handler).ok();
    }

    pub fn reporter(&self) -> impl Fn(RelayEvent) + Send + Sync + 'static {
        let sender = self.sender.clone();
        move |event| drop(sender.send(Input::Relay(event)))
    }

    /// A read cannot be called off, so the line may come when it is no longer wanted.
    pub fn want_line(&mut self) {
        if !std::mem::replace(&mut self.is_reading, true) {
            self.requests.send(()).ok();
        }
    }

    /// `None` if the deadline comes first.
    pub fn next(&mut self, deadline: Option<Instant>) -> Option<Input> {
        let input = match deadline {
            Some(it) => self.inputs.recv_timeout(it.saturating_duration_since(Instant::now())).ok(),
            None => self.inputs.recv().ok(),
        };
        self.is_reading &= !matches!(input, Some(Input::Line(_)));
        input
    }
}
