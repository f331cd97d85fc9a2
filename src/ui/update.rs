//! Turning events into actions and moves.

use std::time::Duration;

use super::act::Action;
use super::app::{App, Remark, Screen};
use super::keys::Command;
use super::page::Page;
use super::{Arrow, Event, Request, Viewport};
use crate::rules::{Cell, Move, MoveError, Notation};
use crate::session::REPLY_PAUSE;
use crate::settings::WindowSize;
use crate::store::Saved;
use crate::words::{self, window as say};

/// So that a double press of Enter cannot wipe the final board.
const RESULT_GUARD: Duration = Duration::from_millis(500);

impl App {
    /// `now` is the time since the window opened.
    pub fn update(&mut self, event: Event, now: Duration) -> Vec<Request> {
        self.now = now;
        self.motion.advance(now, false);
        match event {
            Event::Key(keystroke) => keystroke.command().into_iter().for_each(|it| self.obey(it)),
            Event::PointerMoved(point) => self.pointer = Some(point),
            Event::PointerDown(point) => self.pointer_down(point),
            Event::PointerUp(point) => self.pointer_up(point),
            Event::PointerLeft => self.pointer = None,
            Event::Resized(viewport) => self.resize(viewport),
            Event::Thought(job, thought) => self.take_thought(&job, thought),
            Event::Trouble(trouble) => {
                self.note(&words::saving::trouble(words::Words::english(), &trouble));
                (self.trouble, self.trouble_since) = (Some(trouble), Some(now));
            }
            Event::Tick if self.screen == Screen::Game && now >= self.changed_at + REPLY_PAUSE => {
                self.land_reply();
            }
            Event::FullScreen(on) => self.is_full_screen = on,
            Event::Tick | Event::Scrolled(_) | Event::Pasted(_) => {}
        }
        self.motion.advance(now, self.settings.reduced_motion);
        self.request_thinking();
        self.request_saving();
        std::mem::take(&mut self.requests)
    }

    fn request_thinking(&mut self) {
        let wanted = self.wanted_job();
        if wanted != self.job {
            self.job.clone_from(&wanted);
            self.requests.push(Request::Think(wanted));
        }
    }

    fn request_saving(&mut self) {
        let Saved { record, settings, window } = &self.stored;
        if (record, settings, window) != (self.session.record(), &self.settings, &self.window) {
            let record = self.session.record().clone();
            self.stored = Saved { record, settings: self.settings, window: self.window };
            self.requests.push(Request::Save(Box::new(self.stored.clone())));
        }
    }

    fn resize(&mut self, viewport: Viewport) {
        let Viewport { width, height, dpi } = viewport;
        self.viewport = viewport;
        // Windows reports a minimised window as having no size.
        if !self.is_full_screen && width > 1.0 && height > 1.0 {
            self.window = WindowSize::nearest(width / dpi, height / dpi);
        }
    }

    fn obey(&mut self, command: Command) {
        // The keyboard has taken over, and two ghost marks would be one too many.
        self.pointer = None;
        let page = Page::of(self);
        let focused = self.focus.and_then(|index| page.controls.get(index));
        match (command, self.screen, focused) {
            (Command::Do(action), screen, _) if !screen.is_sheet() || action.works_on_sheets() => {
                self.act(action);
            }
            (Command::Tab { backwards }, screen, _) => {
                self.focus = page.tab(self.focus, backwards, !screen.is_sheet());
            }
            // Enter on what is already chosen means "that will do".
            (Command::Enter, _, Some(control)) if control.is_chosen => self.act(page.default),
            (Command::Enter | Command::Space, _, Some(control)) if control.is_enabled => {
                self.act(control.action);
            }
            (Command::Enter | Command::Space, _, Some(_)) => {}
            (command, Screen::Game, _) => self.obey_on_board(command),
            (Command::Enter, ..) => self.act(page.default),
            (Command::Escape, ..) => self.act(Action::Open(Screen::Game)),
            (Command::Arrow(arrow), Screen::Review(number), _) => {
                let (down, right) = arrow.step();
                self.act(Action::ShowMove(number.saturating_add_signed((down + right).into())));
            }
            (Command::Arrow(arrow), ..) => self.focus = page.step(self.focus, arrow),
            _ => {}
        }
    }

    fn obey_on_board(&mut self, command: Command) {
        self.focus = None;
        let may_play_again = self.game().is_over() && self.now >= self.changed_at + RESULT_GUARD;
        match (command, self.cursor) {
            (Command::Enter | Command::Yes, _) if may_play_again => self.act(Action::NewGame),
            _ if self.game().is_over() => {}
            (Command::Escape, _) => self.remark = None,
            (Command::Arrow(arrow), _) => self.move_cursor(arrow),
            (Command::Enter | Command::Space, None) => self.cursor = Some(self.cursor_home()),
            _ if !self.takes_moves() => {}
            (Command::Enter | Command::Space, Some(spot)) => self.play(spot),
            (Command::Digit(digit), _) => self.press_digit(self.settings.numbers.translate(digit)),
            _ => {}
        }
    }

    fn press_digit(&mut self, cell: Cell) {
        let position = self.game().position();
        match (position.mode().notation(), self.digit_board()) {
            (Notation::Digit, _) => self.play(cell.into()),
            (Notation::Coordinates, _) => self.remark = Some(Remark::Said(say::NO_DIGITS.into())),
            (Notation::BoardAndCell, Some(board)) => self.play(Move::in_board(board, cell)),
            (Notation::BoardAndCell, None) if position.small_boards()[cell.index()].playable => {
                self.remark = Some(Remark::PickedBoard(cell));
            }
            (Notation::BoardAndCell, None) => {
                self.refuse(Move::in_board(cell, cell), MoveError::ClosedBoard(cell));
            }
        }
    }

    /// The cursor stops at the edge of the board, or of the only small board that is open.
    fn move_cursor(&mut self, arrow: Arrow) {
        let (position, from) = (self.game().position(), self.cursor.unwrap_or(self.cursor_home()));
        let (down, right) = arrow.step();
        let to = from.shifted(down, right, position.mode().size());
        let to = to.filter(|to| position.only_board().is_none_or(|board| to.board() == board));
        self.cursor = to.or(Some(from));
    }

    /// Where the cursor first shows: on a hint, or in the middle of the action.
    pub(super) fn cursor_home(&self) -> Move {
        if let Some(Remark::Hint(advice)) = self.remark {
            return advice.spot;
        }
        let (position, middle) = (self.game().position(), self.game().setup().mode.size() / 2);
        match (position.only_board(), self.game().moves().last()) {
            (Some(board), _) => Move::in_board(board, Cell::at(1, 1)),
            (None, Some(&last)) if position.mode().notation() == Notation::Coordinates => last,
            _ => Move::new(middle, middle),
        }
    }
}
