//! What a typed line does in an online game. What is the same offline is left to the console.

use std::io::{self, Write};
use std::ops::ControlFlow;

use crate::console::command::{Command, yes_or_no};
use crate::console::play::Console;
use crate::console::screen::wrap;
use crate::i18n::{self, say};
use crate::rules::{Mark, plain};
use crate::session::online::{Action, Link};
use crate::session::{self, Name, NamedGame, OnlineCommand, Refusal, SessionEvent};

/// What a line is read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Move,
    TakeBack,
    PlayAgain,
    /// The friend's move, by copy and paste.
    Paste,
}

impl Question {
    /// What the game itself has to ask of this side. It never asks for a paste.
    pub fn of(link: &Link) -> Option<Self> {
        let questions = [
            (link.allows(Action::Decline), Self::TakeBack),
            (link.allows(Action::Rematch), Self::PlayAgain),
            (link.awaits_move(), Self::Move),
        ];
        questions.into_iter().find_map(|(is_open, question)| is_open.then_some(question))
    }
}

/// Only a whole copied game counts. A bare move could not be told from one of this side's.
pub fn is_pasted_game(line: &str) -> bool {
    line.to_ascii_lowercase().contains("tictactoe ") && line.contains([':', '：'])
}

pub fn is_resignation(line: &str) -> bool {
    plain(line).trim().eq_ignore_ascii_case("resign")
}

/// The console, once an online game is on its board.
pub struct Table<'a, Output> {
    pub console: &'a mut Console<Output>,
    pub link: &'a Link,
    pub is_cut_off: bool,
}

impl<Output: Write> Table<'_, Output> {
    /// Breaks if the player wants to leave.
    pub fn obey(&mut self, line: &str) -> io::Result<ControlFlow<()>> {
        let (words, game) = (self.console.words, self.console.session.game());
        let (command, is_over) = (Command::parse(line, game.position(), words), game.is_over());
        let is_asked = Question::of(self.link) == Some(Question::TakeBack);
        if !matches!(command, Command::Nothing | Command::Review(_)) {
            self.console.pages.clear();
        }
        match (yes_or_no(line, words), command) {
            (Some(true), _) if is_asked => self.act(Action::Grant),
            (Some(false), _) if is_asked => self.act(Action::Decline),
            (Some(true), _) | (_, Command::New) if is_over => self.act(Action::Rematch),
            (Some(false), _) if is_over => return Ok(ControlFlow::Break(())),
            (_, Command::Quit) => return Ok(ControlFlow::Break(())),
            _ if is_pasted_game(line) => self.paste(line),
            _ if is_resignation(line) => self.resign(),
            (_, Command::Undo) => self.ask_to_take_back(),
            (_, Command::Name(mark, text)) => self.rename(mark, &text),
            (_, Command::Help) => self.help(),
            (_, Command::Hint | Command::Review(_)) if !is_over => {
                self.console.note(say!(words, "console-online-no-coach"));
            }
            // In this side's turn, a move is a way to say no.
            (_, Command::Play(mv)) if is_asked && (mv.is_err() || !self.link.awaits_move()) => {
                self.console.note(say!(words, "console-yes-or-no"));
            }
            (
                _,
                it @ (Command::Nothing | Command::Play(_) | Command::Hint | Command::Review(_)),
            ) => {
                self.console.obey(it)?;
            }
            _ => self.console.note(say!(words, "console-online-fixed")),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn act(&mut self, action: Action) {
        self.console.session.apply(OnlineCommand::Act(action).into());
    }

    fn resign(&mut self) {
        if self.link.allows(Action::Resign) {
            self.act(Action::Resign);
        } else {
            self.console.note(say!(self.console.words, "console-online-no-resigning"));
        }
    }

    /// A request cannot be pasted, so with no server its answer would never come.
    fn ask_to_take_back(&mut self) {
        if self.link.allows(Action::AskToTakeBack) && !self.is_cut_off {
            self.act(Action::AskToTakeBack);
        } else {
            self.console.note(say!(self.console.words, "console-online-no-take-back"));
        }
    }

    fn rename(&mut self, mark: Option<Mark>, text: &str) {
        let (words, session, own) = (self.console.words, &self.console.session, self.link.mark);
        let holder = Name::new(text).ok().and_then(|name| session.record().players.find(&name));
        if mark == Some(own.other()) {
            self.console.note(say!(words, "console-online-own-name"));
        } else if holder.is_some() && holder == session.game().seats[own.other()].player() {
            self.console.note(say!(words, "name-taken"));
        } else {
            self.console.rename(Some(own), text);
        }
    }

    fn help(&mut self) {
        let words = self.console.words;
        let rules = i18n::rules(words, self.console.session.game().setup().mode);
        self.console
            .open(&wrap(&format!("{rules}\n\n{}", say!(words, "console-online-commands")), 0));
    }

    /// It is tried on a copy of the session, since any other game would take this one's place.
    fn paste(&mut self, line: &str) {
        let (words, mut trial) = (self.console.words, self.console.session.clone());
        let events = NamedGame::from_line(line, trial.game())
            .map(|pasted| trial.apply(session::Command::Paste(pasted.into())))
            .unwrap_or_default();
        let has_moved = events.iter().any(|it| matches!(it, SessionEvent::Moved { .. }));
        if has_moved && trial.game().link().is_some() {
            self.console.session = trial;
        } else if events.contains(&SessionEvent::Refused(Refusal::AlreadyOnBoard)) {
            self.console.note(say!(words, "console-online-old-paste"));
        } else {
            self.console.note(say!(words, "console-online-wrong-paste"));
        }
    }
}
