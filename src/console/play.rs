//! A game at a prompt.

use std::io::{self, BufRead, Write};
use std::ops::ControlFlow;

use anstyle::Style;

use super::board;
use super::command::Command;
use super::lines::read_line;
use super::screen::Screen;
use crate::coach::{self, Review};
use crate::engine::{self, Level, Limits};
use crate::flags;
use crate::session::{REPLY_PAUSE, Refusal, Session, Ticket};
use crate::words::{self, coach::Naming, console as say};

/// Just inside the usual terminal.
const COLUMNS: usize = 79;

pub struct Console<Output> {
    session: Session,
    screen: Screen<Output>,
    /// The position last printed. A pipe is not sent it twice.
    shown: Option<Ticket>,
    review: Option<Review>,
    /// What to say under the next board.
    notes: Vec<String>,
}

impl<Output: Write> Console<Output> {
    pub fn new(session: Session, screen: Screen<Output>) -> Self {
        let setup = session.game().setup();
        let notes = vec![words::rule(words::Words::english(), setup.mode), say::welcome(setup)];
        Self { session, screen, shown: None, review: None, notes }
    }

    pub fn play(mut self, mut input: impl BufRead, seed: Option<u64>) -> io::Result<()> {
        loop {
            if let Some(level) = self.session.computer_to_move() {
                if self.screen.redraws() || !self.session.game().setup().has_human() {
                    self.show()?;
                }
                self.let_computer_move(level);
                continue;
            }
            self.show()?;
            let position = self.session.game().position();
            match position.outcome() {
                Some(_) => self.screen.ask(say::PLAY_AGAIN)?,
                None => self.screen.ask(&say::prompt(position))?,
            }
            match read_line(&mut input)?.map(|line| line.map(|it| Command::parse(&it, position))) {
                Some(Ok(command)) => {
                    if self.obey(command)?.is_break() {
                        break;
                    }
                }
                Some(Err(cause)) => self.note(say::unreadable(cause)),
                None => break,
            }
        }
        self.screen.say("")?;
        if self.session.game().is_under_way() {
            self.screen.say(&say::resume(&flags::resuming(self.session.game(), seed)))?;
        }
        self.screen.say(say::GOODBYE)
    }

    fn show(&mut self) -> io::Result<()> {
        let ticket = Some(self.session.ticket());
        let changed = std::mem::replace(&mut self.shown, ticket) != ticket;
        if changed {
            self.review = self.session.game().review();
            self.remark_on_position();
        }
        if changed || self.screen.redraws() {
            self.screen.new_page(&self.page())?;
        }
        self.notes.drain(..).try_for_each(|note| self.screen.say(&note))
    }

    fn page(&self) -> String {
        let (game, surface) = (self.session.game(), self.screen.surface);
        let header = say::header(game.setup(), self.session.score());
        let board = board::draw(game.position(), game.moves().last().copied(), surface);
        let state = match game.position().outcome() {
            Some(outcome) => say::result(outcome),
            None => say::turn(game.setup(), game.position()),
        };
        format!("{header}\n{}\n\n{board}", surface.styled(&state, Style::new().bold()))
    }

    fn remark_on_position(&mut self) {
        let (position, naming) = (self.session.game().position(), self.naming());
        self.notes.extend(words::console::countdown(position, "tie"));
        self.notes.extend(words::console::losing_line(position));
        match &mut self.review {
            Some(review) if engine::is_solved(position) => {
                while review.advance() {}
                self.notes.extend(review.verdict().map(|it| words::coach::verdict(it, naming)));
            }
            // On a large board it takes seconds, so it waits to be asked for.
            Some(_) => self.note(say::ASK_FOR_REVIEW),
            None => {}
        }
    }

    fn let_computer_move(&mut self, level: Level) {
        let (pause, limits) = (Limits::new(REPLY_PAUSE), Limits::new(Limits::USUAL));
        let position = self.session.game().position();
        if let Some(spot) = engine::choose(position, level, &limits, self.session.seed()) {
            self.note(say::computer_played(position.turn(), &self.naming().name(spot)));
            self.screen.linger(pause.left());
            self.session.reply(self.session.ticket(), spot);
        }
    }

    fn obey(&mut self, command: Command) -> io::Result<ControlFlow<()>> {
        let game = self.session.game();
        let (mode, moves) = (game.setup().mode, game.moves().len());
        match command {
            Command::Nothing => {}
            Command::Play(_) if game.is_over() => self.note(say::YES_OR_NO),
            Command::Play(spot) => {
                match spot.map_err(Refusal::Illegal).and_then(|it| self.session.play(it)) {
                    Ok(()) => {}
                    Err(Refusal::Illegal(error)) => {
                        self.note(words::moves::refusal(words::Words::english(), mode, error))
                    }
                    Err(Refusal::ComputersTurn) => {
                        self.note(words::say!(words::Words::english(), "computers-paused"))
                    }
                }
            }
            Command::Undo if !self.session.can_undo() => {
                self.note(words::say!(words::Words::english(), "nothing-to-undo"))
            }
            Command::Undo => _ = self.session.undo(),
            Command::Redo if !self.session.can_redo() => {
                self.note(words::say!(words::Words::english(), "nothing-to-redo"))
            }
            Command::Redo => _ = self.session.redo(),
            Command::Hint => self.hint(),
            Command::Review | Command::ShowMove(_) if !game.is_over() => {
                self.note(words::coach::REVIEW_TOO_SOON)
            }
            Command::PlayOnFrom(_) if moves == 0 => {
                self.note(words::say!(words::Words::english(), "nothing-to-undo"))
            }
            Command::ShowMove(number) | Command::PlayOnFrom(number)
                if !(1..=moves).contains(&number) =>
            {
                self.note(say::no_such_step(moves));
            }
            Command::Review => self.review(None)?,
            Command::ShowMove(number) => self.review(Some(number))?,
            Command::PlayOnFrom(number) => self.session.play_on_from(number),
            Command::New => self.session.play_again(),
            Command::ResetScore => {
                self.session.reset_scores();
                self.note(say::SCORE_RESET);
            }
            Command::Help => self.notes.extend([
                textwrap::fill(&words::rules(words::Words::english(), mode), COLUMNS),
                say::COMMANDS.into(),
            ]),
            Command::Quit => return Ok(ControlFlow::Break(())),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn hint(&mut self) {
        let position = self.session.game().position();
        match coach::hint(position, &Limits::new(Limits::USUAL), self.session.seed()) {
            Some(advice) => self.note(words::coach::hint(advice, self.naming())),
            None => self.note(say::NO_HINT),
        }
    }

    /// Lists every move, or shows the board at one.
    fn review(&mut self, number: Option<usize>) -> io::Result<()> {
        let naming = self.naming();
        let Some(review) = &mut self.review else { return Ok(()) };
        while review.advance() {
            self.screen.flash(&words::coach::progress(review.progress()))?;
        }
        let remark = |step| words::coach::remark(step, naming);
        if let Some(step) = number.and_then(|number| review.step(number)) {
            let heading = words::coach::step_heading(step, review.steps().len());
            let board = board::draw_step(step, self.screen.surface);
            self.notes.extend([
                format!("\n{heading}\n\n{board}"),
                words::coach::LETTERS.into(),
                remark(step),
            ]);
        } else {
            let numbered = |step: &coach::Step| {
                format!("{:>3}. {}", step.number, words::coach::remark(step, naming))
            };
            self.notes.extend(review.steps().iter().map(numbered));
            self.notes.extend(review.verdict().map(|it| words::coach::verdict(it, naming)));
        }
        self.note(say::REVIEW_COMMANDS);
        Ok(())
    }

    fn naming(&self) -> Naming {
        Naming::standard(self.session.game().setup().mode)
    }

    fn note(&mut self, text: impl Into<String>) {
        self.notes.push(text.into());
    }
}
