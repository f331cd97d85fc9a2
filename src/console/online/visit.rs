//! One run of the console in an online game, from the first contact to the last message.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use super::commands::{Question, Table, is_pasted_game, is_resignation};
use super::connection::Connection;
use super::display::Display;
use super::inbox::{INTERRUPTED, Inbox, Input};
use super::plan::Plan;
use super::view::{self, Situation, Stage, paragraph};
use crate::console::command::Command;
use crate::console::lines::Line;
use crate::console::play::Console;
use crate::i18n::{self, say};
use crate::relay::{Relay, RelayEvent};
use crate::session::online::{Link, Problem};
use crate::session::{OnlineCommand, Revision};

/// The server may have failed only for the friend. So a person who has waited this long is asked
/// for a pasted move too.
const LONG_WAIT: Duration = Duration::from_secs(20);
/// How long leaving waits to learn that the last message has gone out.
const LAST_WAIT: Duration = Duration::from_secs(5);
/// Far more than a game takes. An endless pipe is not read on.
const MOST_KEPT: usize = 1000;

pub struct Visit<Output> {
    console: Console<Output>,
    inbox: Inbox,
    relay: Relay,
    connection: Connection,
    display: Display,
    stage: Stage,
    /// The note on privacy and the command that resumes, until this side's first move.
    opening: Vec<String>,
    /// Lines that were read ahead of their turn. `None` is the end of the input.
    kept: VecDeque<Option<Line>>,
    /// Whether a person is typing the input.
    is_typed: bool,
    /// The game's revision, and since when it has stood.
    unchanged: (Revision, Instant),
}

impl<Output: Write> Visit<Output> {
    pub fn new(mut console: Console<Output>, inbox: Inbox, plan: Plan) -> Self {
        for command in plan.commands {
            console.session.apply(command);
        }
        let (words, game) = (console.words, console.session.game());
        let privacy = |link: &Link| paragraph(i18n::online::privacy(words, &link.address.server));
        let mut opening = Vec::from_iter(console.session.links().map(privacy));
        opening.extend(game.link().map(|link| view::way_back(words, link) + "\n"));
        Self {
            relay: Relay::new(inbox.reporter()),
            connection: Connection::default(),
            display: Display::default(),
            stage: match game.link() {
                None => Stage::Joining,
                Some(_) if plan.is_resuming => Stage::CatchingUp,
                Some(_) => Stage::Inviting,
            },
            opening,
            kept: VecDeque::new(),
            is_typed: io::stdin().is_terminal(),
            unchanged: (game.revision, Instant::now()),
            console,
            inbox,
        }
    }

    pub fn play(mut self) -> io::Result<ExitCode> {
        let status = loop {
            if let ControlFlow::Break(status) = self.step()? {
                break status;
            }
        };
        self.leave()?;
        Ok(status)
    }

    /// Shows how things stand, and deals with the next thing to happen.
    fn step(&mut self) -> io::Result<ControlFlow<ExitCode>> {
        let now = Instant::now();
        self.follow();
        let Some(situation) = self.situation(now) else {
            return Ok(ControlFlow::Break(ExitCode::FAILURE));
        };
        let view = situation.view(&self.console, &self.opening);
        self.display.show(&mut self.console, view)?;
        if self.is_hopeless(&situation) {
            return Ok(ControlFlow::Break(ExitCode::FAILURE));
        }
        if situation.question.is_some_and(|it| it != Question::Paste)
            && let Some(line) = self.kept.pop_front()
        {
            return self.obey(line, &situation);
        }
        let may_read = self.kept.back() != Some(&None) && self.kept.len() < MOST_KEPT;
        if situation.question.is_some() && may_read {
            self.inbox.want_line();
        }
        let deadlines = [self.connection.cut_off_at(), self.long_wait_end()].into_iter().flatten();
        match self.inbox.next(deadlines.filter(|&it| it > now).min()) {
            None => {}
            Some(Input::Interrupt) => return Ok(ControlFlow::Break(INTERRUPTED.into())),
            Some(Input::Relay(event)) => self.hear(event),
            Some(Input::Line(line)) => match line? {
                line if self.is_early(line.as_ref(), situation.question) => self.keep(line),
                line => return self.obey(line, &situation),
            },
        }
        Ok(ControlFlow::Continue(()))
    }

    fn follow(&mut self) {
        self.relay.follow(self.console.session.links().cloned().collect());
    }

    fn hear(&mut self, event: RelayEvent) {
        match event {
            RelayEvent::Status(_, status) => self.connection.update(status),
            RelayEvent::Received(code, batch) => {
                self.console.session.apply(OnlineCommand::Receive(code, batch).into());
            }
        }
    }

    /// Moves on to the next stage if it is time to. `None` if there is no online game.
    fn situation(&mut self, now: Instant) -> Option<Situation> {
        let (words, session) = (self.console.words, &self.console.session);
        let (game, is_cut_off) = (session.game(), self.connection.is_cut_off(now));
        let link = game.link().or(session.lobby().joining.as_ref())?.clone();
        if self.unchanged.0 != game.revision {
            self.unchanged = (game.revision, now);
        }
        let stage = match self.stage {
            _ if game.link().is_none() => Stage::Joining,
            Stage::CatchingUp if !self.connection.is_caught_up() && !is_cut_off => self.stage,
            _ if link.has_friend() => Stage::Playing,
            _ => Stage::Inviting,
        };
        let awaits_friend = !game.is_over() && game.position().turn() != link.mark;
        let has_waited = self.long_wait_end().is_some_and(|end| end <= now);
        let paste = (awaits_friend && (is_cut_off || has_waited)).then_some(Question::Paste);
        let can_play = stage == Stage::Playing && !is_barred(&link);
        let question = Question::of(&link).or(paste).filter(|_| can_play);
        match (std::mem::replace(&mut self.stage, stage), stage) {
            (Stage::Joining, Stage::Playing) => {
                self.opening.push(view::way_back(words, &link) + "\n")
            }
            (Stage::Inviting, Stage::Playing) => {
                self.console.note(say!(words, "console-online-joined"));
            }
            _ => {}
        }
        // Help or a review must not hide what the friend has just done.
        if self.unchanged.1 == now || question.is_none() {
            self.console.pages.clear();
        }
        let delivery = self.connection.delivery(&link);
        Some(Situation { link, stage, question, delivery, is_cut_off })
    }

    fn long_wait_end(&self) -> Option<Instant> {
        self.is_typed.then(|| self.unchanged.1 + LONG_WAIT)
    }

    /// A game that has begun can go on by copy and paste, whatever the server does.
    fn is_hopeless(&self, Situation { link, stage, .. }: &Situation) -> bool {
        is_barred(link) || *stage != Stage::Playing && self.connection.is_refused()
    }

    /// Whether a line is meant for this side's next turn. A person means a command at once. A script
    /// means its lines in order, so it leaves only after those that are kept.
    fn is_early(&self, line: Option<&Line>, question: Option<Question>) -> bool {
        let Console { session, words, .. } = &self.console;
        let command = match line {
            _ if question.is_some_and(|it| it != Question::Paste) => return false,
            Some(Ok(text)) if is_pasted_game(text) => return false,
            Some(Ok(text)) if is_resignation(text) => return !self.is_typed,
            Some(Ok(text)) => Command::parse(text, session.game().position(), *words),
            Some(Err(_)) => Command::Nothing,
            None => Command::Quit,
        };
        match command {
            Command::Quit => !self.is_typed && !self.kept.is_empty(),
            Command::Play(_) => true,
            _ => !self.is_typed,
        }
    }

    fn keep(&mut self, line: Option<Line>) {
        self.kept.push_back(line);
        if self.is_typed {
            self.display.answer();
            self.console.note(say!(self.console.words, "console-online-kept"));
        }
    }

    fn obey(
        &mut self,
        line: Option<Line>,
        Situation { link, is_cut_off, .. }: &Situation,
    ) -> io::Result<ControlFlow<ExitCode>> {
        self.display.answer();
        let (console, is_cut_off) = (&mut self.console, *is_cut_off);
        let moves = console.session.game().moves_by(link.mark);
        let flow = match line {
            None => ControlFlow::Break(()),
            Some(Ok(text)) => Table { console, link, is_cut_off }.obey(&text)?,
            Some(Err(cause)) => {
                console.note(i18n::moves::unreadable(console.words, cause));
                ControlFlow::Continue(())
            }
        };
        if self.console.session.game().moves_by(link.mark) > moves {
            self.opening.clear();
        }
        Ok(flow.map_break(|()| ExitCode::SUCCESS))
    }

    fn leave(mut self) -> io::Result<()> {
        self.send_last_message();
        self.relay.close();
        let words = self.console.words;
        let mut farewell = vec![String::new()];
        if let Some(link) = self.seat() {
            let is_unsent = link.has_friend() && !self.connection.has_sent(link);
            if is_unsent {
                farewell.push(paragraph(say!(words, "console-online-unsent")));
                farewell.extend(view::line_to_send(&self.console));
            }
            let offers_rematch = link.round().is_some_and(|it| it.wants_rematch(link.mark));
            if is_unsent || offers_rematch || !self.console.session.game().is_over() {
                farewell.push(view::way_back(words, link));
            }
        }
        farewell.push(say!(words, "console-goodbye"));
        self.console.screen.say(&farewell.join("\n"))
    }

    /// Closing the relay would send it too, but could not say whether that worked.
    fn send_last_message(&mut self) {
        let deadline = Instant::now() + LAST_WAIT;
        while self.seat().is_some_and(|link| !self.connection.has_sent(link)) {
            self.follow();
            let deadline = self.connection.cut_off_at().map_or(deadline, |it| it.min(deadline));
            match self.inbox.next(Some(deadline)) {
                Some(Input::Relay(event)) => self.hear(event),
                Some(Input::Line(_)) => {}
                Some(Input::Interrupt) | None => return,
            }
        }
    }

    fn seat(&self) -> Option<&Link> {
        self.console.session.game().link().filter(|link| !link.has_lost_seat())
    }
}

/// Whether this program can take no further part in the game.
fn is_barred(link: &Link) -> bool {
    matches!(link.problem, Some(Problem::SeatTaken | Problem::NewerVersion))
}
