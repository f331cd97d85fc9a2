//! What moves, buttons and keys do to the game in hand.

use std::time::Duration;

use crate::cli::script;
use crate::coach::Remark;
use crate::i18n::say;
use crate::rules::{Mark, Move, MoveError, Outcome};
use crate::session::{self, Name, Refusal, Setup, Ticket};
use crate::ui::board::motion::{Celebration, Motion};
use crate::ui::context::Context;
use crate::ui::event::{Cue, Request};
use crate::ui::screen::{Flow, Screen};
use crate::ui::widgets::board_input::{self, BoardInput, Gesture};
use crate::ui::widgets::field::Field;

/// So that a double press of Enter cannot wipe the final board.
const RESULT_GUARD: Duration = Duration::from_millis(500);

pub struct Game {
    /// The position that the rest of this is about.
    ticket: Ticket,
    /// When the position last changed, or came back into view.
    pub(super) changed_at: Duration,
    pub(super) input: BoardInput,
    pub(super) motion: Motion,
    pub(super) answer: Option<Answer>,
    /// The card on which a name is being typed.
    pub(super) naming: Option<(Mark, Field)>,
    /// The computer's move, waiting out its pause.
    pub(super) reply: Option<Move>,
}

/// The answer to what the player last did. It lasts until the position changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Refused(Move, MoveError),
    FindingHint,
    /// With how far its line of play has been stepped through.
    Hint(Box<Remark>, usize),
    Said(String),
}

#[derive(Clone)]
pub enum Action {
    Board(Gesture),
    Dismiss,
    NewGame,
    Start(Setup),
    Undo,
    Redo,
    /// Asks for one, or steps through the one that is showing.
    Hint,
    /// Goes back from a hint's line of play to the board as it stands.
    Rewind,
    Review(Option<usize>),
    Rename(Mark),
    Copy,
    Paste,
    Open(Screen),
}

impl Game {
    pub fn new(context: &Context) -> Self {
        Self {
            ticket: context.session.ticket(),
            changed_at: context.now,
            input: BoardInput::default(),
            motion: Motion::default(),
            answer: None,
            naming: None,
            reply: None,
        }
    }

    /// The step that a hint's line of play is at, and its length, if it has one to step through.
    pub(super) fn hint_line(&self) -> Option<(usize, usize)> {
        let Some(Answer::Hint(hint, step)) = &self.answer else { return None };
        Some((*step, hint.picture.variation.moves.len())).filter(|&(_, steps)| steps > 1)
    }

    pub(super) fn may_play_again(&self, context: &Context) -> bool {
        context.game().is_over() && context.now >= self.changed_at + RESULT_GUARD
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        let (game, words) = (context.game(), context.words);
        match action {
            Action::Open(screen) => return Flow::Push(screen),
            Action::Review(_) if game.moves().is_empty() => {
                self.say(say!(words, "nothing-to-review"))
            }
            Action::Review(number) => {
                return Flow::Push(Screen::Review(game.clone().into(), number));
            }
            Action::Rename(mark) => {
                let name = game.name(mark).map(Name::to_string).unwrap_or_default();
                self.naming = Some((mark, Field::new(name, Name::LONGEST)));
            }
            Action::Copy => {
                context.requests.push(Request::Copy(game.to_line()));
                self.say(say!(words, "copied"));
            }
            Action::Paste => context.requests.push(Request::Paste),
            Action::Start(setup) => {
                context.session.start(setup);
                context.note("new game");
            }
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
                self.answer = None;
                self.input.unpick();
            }
            Action::Rewind => self.step_hint(|_| 0),
            Action::Board(gesture) => self.obey(gesture, context),
            _ if !game.awaits_human() => {}
            Action::Hint => match (self.hint_line(), &self.answer) {
                (Some((_, steps)), _) => self.step_hint(|step| (step + 1) % (steps + 1)),
                (None, Some(Answer::Hint(..))) => {}
                (None, _) => self.answer = Some(Answer::FindingHint),
            },
        }
        Flow::Stay
    }

    fn obey(&mut self, gesture: Gesture, context: &mut Context) {
        let (game, start) = (context.game(), self.cursor_home(context));
        match gesture {
            Gesture::MoveCursor(_) => self.step_hint(|_| 0),
            Gesture::Digit(_) if !game.awaits_human() => return,
            _ => {}
        }
        let picked = self.input.picked();
        match self.input.apply(gesture, game.position(), start, context.settings.numbers) {
            Some((mv, _)) => self.play(mv, context),
            None if self.input.picked() != picked => self.answer = None,
            None => {}
        }
    }

    pub(super) fn land_reply(&mut self, context: &mut Context) {
        let (before, fading) = (context.game().moves().len(), context.game().position().fading());
        if self.reply.take().is_some_and(|mv| context.session.reply(self.ticket, mv)) {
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

    pub(super) fn say(&mut self, text: String) {
        self.answer = Some(Answer::Said(text));
    }

    fn step_hint(&mut self, next: impl FnOnce(usize) -> usize) {
        if let Some(Answer::Hint(_, step)) = &mut self.answer {
            *step = next(*step);
        }
    }

    /// A person's move.
    pub(super) fn play(&mut self, mv: Move, context: &mut Context) {
        let (before, fading) = (context.game().moves().len(), context.game().position().fading());
        match context.session.play(mv) {
            Ok(()) => self.moved(before, fading, context),
            Err(Refusal::Illegal(error)) => self.refuse(mv, error, context),
            Err(Refusal::ComputersTurn) => {}
        }
    }

    fn refuse(&mut self, mv: Move, error: MoveError, context: &mut Context) {
        self.answer = Some(Answer::Refused(mv, error));
        self.motion.advance(context.now, false);
        self.motion.nudge(mv);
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
        for (played, &mv) in game.moves().iter().enumerate().skip(before) {
            let mark = game.mover(played);
            self.motion.place(mv, vanished.map(|mv| (mv, mark)));
            context.requests.push(Request::Log(script::played(mark, mv, setup.mode)));
        }
        let Some(outcome) = game.position().outcome() else {
            return context.sound(Cue::Mark(last_mover));
        };
        self.motion.end(celebration(game));
        context.requests.push(Request::Log(script::result(outcome)));
        context.sound(match outcome {
            Outcome::Win(mark) if setup.lone_human() == Some(mark.other()) => Cue::Loss,
            Outcome::Win(_) if celebration(game) == Some(Celebration::Match) => Cue::Match,
            Outcome::Win(_) => Cue::Win,
            Outcome::Draw => Cue::Draw,
        });
    }

    /// Drops all that belonged to the last position.
    fn changed(&mut self, context: &mut Context) {
        (self.ticket, self.changed_at) = (context.session.ticket(), context.now);
        (self.answer, self.reply) = (None, None);
        if context.game().is_over() {
            self.input.field.close();
        }
        self.input.follow(context.game().position(), context.game().moves().last().copied());
        context.clear_read_notice();
    }

    fn cursor_home(&self, context: &Context) -> Move {
        match self.answer {
            Some(Answer::Hint(ref hint, _)) => hint.mv,
            _ => {
                board_input::home(context.game().position(), context.game().moves().last().copied())
            }
        }
    }
}

/// What there is to celebrate, if a person has won.
pub fn celebration(game: &session::Game) -> Option<Celebration> {
    let winner = game.position().outcome()?.winner().filter(|&it| game.setup().is_human(it))?;
    Some(if game.takes_match_for(winner) { Celebration::Match } else { Celebration::Game })
}
