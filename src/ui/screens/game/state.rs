//! What moves, buttons and keys do to the game in hand.

use std::time::Duration;

use crate::coach::Advice;
use crate::rules::{Cell, Move, MoveError, Outcome};
use crate::script;
use crate::session::{Refusal, Ticket};
use crate::ui::context::Context;
use crate::ui::event::{Cue, Request};
use crate::ui::keys::Arrow;
use crate::ui::motion::Motion;
use crate::ui::screen::{Flow, Screen};
use crate::ui::widgets::board_input::{self, BoardInput, Digit};
use crate::words::{self, say};

/// Play clears a notice about saving only once there has been time to read it.
const READING_TIME: Duration = Duration::from_secs(6);
/// So that a double press of Enter cannot wipe the final board.
const RESULT_GUARD: Duration = Duration::from_millis(500);

pub struct Game {
    /// The position that the rest of this is about.
    ticket: Ticket,
    /// When the position last changed, or came back into view.
    pub(super) changed_at: Duration,
    pub(super) input: BoardInput,
    pub(super) motion: Motion,
    pub(super) remark: Option<Remark>,
    /// The computer's move, waiting out its pause.
    pub(super) reply: Option<Move>,
}

/// The answer to what the player last did. It lasts until the position changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Refused(Move, MoveError),
    FindingHint,
    Hint(Advice),
    Said(String),
}

#[derive(Clone)]
pub enum Action {
    Play(Move),
    Digit(Cell),
    MoveCursor(Arrow),
    PressCursor,
    Dismiss,
    NewGame,
    Undo,
    Redo,
    Hint,
    Review,
    Open(Screen),
}

impl Game {
    pub fn new(context: &mut Context) -> Self {
        context.review = context.game().review();
        Self {
            ticket: context.session.ticket(),
            changed_at: context.now,
            input: BoardInput::default(),
            motion: Motion::default(),
            remark: None,
            reply: None,
        }
    }

    pub(super) fn may_play_again(&self, context: &Context) -> bool {
        context.game().is_over() && context.now >= self.changed_at + RESULT_GUARD
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        let (game, words) = (context.game(), context.words);
        match action {
            Action::Open(screen) => return Flow::Push(screen),
            Action::Review if game.is_over() => return Flow::Push(Screen::Review),
            Action::Review => self.say(words::coach::REVIEW_TOO_SOON.into()),
            Action::NewGame => {
                context.session.play_again();
                context.note("new game");
            }
            Action::Undo if context.session.can_undo() => {
                context.session.undo();
                context.note("undo");
            }
            Action::Undo => self.say(say!(words, "nothing-to-undo")),
            Action::Redo => self.redo(context),
            _ if game.is_over() => {}
            Action::Dismiss => {
                self.remark = None;
                self.input.unpick();
            }
            Action::MoveCursor(arrow) => {
                self.input.step(arrow, game.position(), self.cursor_home(context))
            }
            Action::PressCursor => {
                if let Some(spot) = self.input.press(self.cursor_home(context)) {
                    self.play(spot, context);
                }
            }
            _ if !game.awaits_human() => {}
            Action::Hint => self.remark = Some(Remark::FindingHint),
            Action::Play(spot) => self.play(spot, context),
            Action::Digit(digit) => {
                match self.input.digit(digit, game.position(), context.settings.numbers) {
                    Digit::Play(spot) => self.play(spot, context),
                    Digit::PickedBoard => self.remark = None,
                    Digit::Refused(spot, error) => self.refuse(spot, error, context),
                    Digit::Useless => self.say(say!(words, "no-digits")),
                }
            }
        }
        Flow::Stay
    }

    pub(super) fn land_reply(&mut self, context: &mut Context) {
        let (before, fading) = (context.game().moves().len(), context.game().position().fading());
        if self.reply.take().is_some_and(|spot| context.session.reply(self.ticket, spot)) {
            self.moved(before, fading, context);
        }
    }

    /// If the position has changed by something other than a move, nothing of the last one stays.
    pub(super) fn follow_session(&mut self, context: &mut Context) {
        if self.ticket != context.session.ticket() {
            self.motion.stop();
            self.changed(context);
        }
    }

    fn say(&mut self, text: String) {
        self.remark = Some(Remark::Said(text));
    }

    /// A person's move.
    fn play(&mut self, spot: Move, context: &mut Context) {
        let (before, fading) = (context.game().moves().len(), context.game().position().fading());
        match context.session.play(spot) {
            Ok(()) => self.moved(before, fading, context),
            Err(Refusal::Illegal(error)) => self.refuse(spot, error, context),
            Err(Refusal::ComputersTurn) => {}
        }
    }

    fn refuse(&mut self, spot: Move, error: MoveError, context: &mut Context) {
        self.remark = Some(Remark::Refused(spot, error));
        self.motion.advance(context.now, false);
        self.motion.nudge(spot);
        context.sound(Cue::Refusal);
    }

    fn redo(&mut self, context: &mut Context) {
        let before = context.game().moves().len();
        if context.session.redo() {
            context.note("redo");
            self.moved(before, None, context);
        } else {
            self.say(say!(context.words, "nothing-to-redo"));
        }
    }

    /// Shows, sounds and logs the moves made since there were `before` of them.
    fn moved(&mut self, before: usize, vanished: Option<Move>, context: &mut Context) {
        self.changed(context);
        self.motion.advance(context.now, false);
        let game = context.session.game();
        let (setup, last_mover) = (game.setup(), game.position().turn().other());
        for (played, &spot) in game.moves().iter().enumerate().skip(before) {
            let mark = game.mover(played);
            self.motion.place(spot, vanished.map(|spot| (spot, mark)));
            context.requests.push(Request::Log(script::played(mark, spot, setup.mode)));
        }
        let Some(outcome) = game.position().outcome() else {
            return context.sound(Cue::Mark(last_mover));
        };
        self.motion.end();
        context.requests.push(Request::Log(script::result(outcome)));
        context.sound(match outcome {
            Outcome::Win(mark) if setup.lone_human() == Some(mark.other()) => Cue::Loss,
            Outcome::Win(_) => Cue::Win,
            Outcome::Draw => Cue::Draw,
        });
    }

    /// Drops all that belonged to the last position.
    fn changed(&mut self, context: &mut Context) {
        let now = context.now;
        (self.ticket, self.changed_at) = (context.session.ticket(), now);
        (self.remark, self.reply) = (None, None);
        self.input.follow(context.game().position(), context.game().moves().last().copied());
        context.review = context.game().review();
        context.trouble_since.take_if(|since| now >= *since + READING_TIME);
    }

    fn cursor_home(&self, context: &Context) -> Move {
        match self.remark {
            Some(Remark::Hint(advice)) => advice.spot,
            _ => {
                board_input::home(context.game().position(), context.game().moves().last().copied())
            }
        }
    }
}
