//! What moves, buttons and keys do to the game in hand.

use std::time::Duration;

use super::explained::Explained;
use super::naming::Naming;
use crate::coach::{Remark, Variation};
use crate::i18n::say;
use crate::rules::{Mark, Move, MoveError};
use crate::session::{Command, Game, Name, Refusal, Revision, SessionEvent, Setup};
use crate::ui::board::motion::{Celebration, Motion};
use crate::ui::board::view::next_step;
use crate::ui::context::Context;
use crate::ui::event::Request;
use crate::ui::screen::{Flow, Screen};
use crate::ui::widgets::board_input::{self, BoardInput, Gesture};

/// So that a double press of Enter cannot wipe the final board.
const RESULT_GUARD: Duration = Duration::from_millis(500);

pub struct GameScreen {
    /// The state of the game that the rest of this is about.
    revision: Revision,
    /// When the position last changed, or came back into view.
    pub(super) changed_at: Duration,
    pub(super) input: BoardInput,
    pub(super) motion: Motion,
    pub(super) answer: Option<Answer>,
    pub(super) explained: Explained,
    pub(super) naming: Option<Naming>,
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
    TypeName(Mark),
    /// Seats one of the players that a card offers.
    Seat(Mark, Name),
    Copy,
    Paste,
    Open(Screen),
}

impl GameScreen {
    pub fn new(context: &Context) -> Self {
        Self {
            revision: context.game().revision,
            changed_at: context.now,
            input: BoardInput::default(),
            motion: Motion::default(),
            answer: None,
            explained: Explained::default(),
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
            Action::Open(screen) => {
                self.naming = None;
                return Flow::Push(screen);
            }
            Action::Review(_) if game.moves().is_empty() => {
                self.say(say!(words, "nothing-to-review"))
            }
            Action::Review(None) => return Flow::Push(Screen::review_of(game.clone())),
            Action::Review(number) => {
                return Flow::Push(Screen::Review(game.clone().into(), number));
            }
            Action::TypeName(mark) => {
                self.naming = Some(Naming::new(mark, &context.session));
                context.check_other_windows();
            }
            Action::Seat(mark, name) => {
                self.naming = None;
                context.send(Command::Seat(mark, Some(name)));
            }
            Action::Copy => {
                context.copy(&game.clone());
                self.say(say!(words, "copied"));
            }
            Action::Paste => context.requests.push(Request::Paste),
            Action::Start(setup) => context.send(Command::Start(setup, None)),
            Action::NewGame => context.send(Command::PlayAgain),
            Action::Undo => context.send(Command::Undo),
            Action::Redo => context.send(Command::Redo),
            _ if game.is_over() => {}
            Action::Dismiss => {
                self.answer = None;
                self.input.unpick();
            }
            Action::Rewind => self.step_hint(|_, _| 0),
            Action::Board(gesture) => self.obey(gesture, context),
            _ if !game.awaits_human() => {}
            Action::Hint => match (self.hint_line(), &self.answer) {
                (Some(_), _) => self.step_hint(next_step),
                (None, Some(Answer::Hint(..))) => {}
                (None, _) => self.answer = Some(Answer::FindingHint),
            },
        }
        Flow::Stay
    }

    fn obey(&mut self, gesture: Gesture, context: &mut Context) {
        let (game, start) = (context.game(), self.cursor_home(context));
        match gesture {
            Gesture::MoveCursor(_) => self.step_hint(|_, _| 0),
            Gesture::Digit(_) if !game.awaits_human() => return,
            _ => {}
        }
        let picked = self.input.picked();
        match self.input.apply(gesture, game.position(), start, context.settings.numbers) {
            Some((mv, _)) => context.send(Command::Play(mv)),
            None if self.input.picked() != picked => self.answer = None,
            None => {}
        }
    }

    pub(super) fn land_reply(&mut self, context: &mut Context) {
        context.commands.extend(self.reply.take().map(|mv| Command::Reply(self.revision, mv)));
    }

    pub(super) fn show(&mut self, event: &SessionEvent, context: &mut Context) {
        let words = context.words;
        match *event {
            SessionEvent::Moved { mark, mv, vanished } => {
                self.changed(context);
                self.motion.advance(context.now, false);
                self.motion.place(mv, vanished.map(|mv| (mv, mark)));
            }
            SessionEvent::Ended(_) => self.motion.end(celebration(context.game())),
            SessionEvent::Jumped(_) => self.follow_session(context),
            SessionEvent::Refused(Refusal::Illegal(mv, error)) => {
                self.answer = Some(Answer::Refused(mv, error));
                self.motion.advance(context.now, false);
                self.motion.nudge(mv);
            }
            SessionEvent::Refused(Refusal::NothingToUndo) => {
                self.say(say!(words, "nothing-to-undo"))
            }
            SessionEvent::Refused(Refusal::NothingToRedo) => {
                self.say(say!(words, "nothing-to-redo"))
            }
            SessionEvent::Refused(Refusal::AlreadyOnBoard) => self.say(say!(words, "pasted-same")),
            SessionEvent::Refused(_) | SessionEvent::Changed(_) | SessionEvent::FriendActed => {}
        }
    }

    /// If the position has changed by something other than a move, nothing of the last one stays.
    pub(super) fn follow_session(&mut self, context: &mut Context) {
        if self.revision != context.game().revision {
            self.motion.stop();
            self.changed(context);
        }
    }

    pub(super) fn say(&mut self, text: String) {
        self.answer = Some(Answer::Said(text));
    }

    fn step_hint(&mut self, next: impl FnOnce(&Variation, usize) -> usize) {
        if let Some(Answer::Hint(hint, step)) = &mut self.answer {
            *step = next(&hint.picture.variation, *step);
        }
    }

    /// Drops all that belonged to the last position.
    fn changed(&mut self, context: &mut Context) {
        (self.revision, self.changed_at) = (context.game().revision, context.now);
        (self.answer, self.reply) = (None, None);
        if context.game().is_over() {
            self.input.field.close();
        }
        self.input.follow(context.game().position(), context.game().moves().last().copied());
        context.save_status.clear_if_read(context.now);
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
pub fn celebration(game: &Game) -> Option<Celebration> {
    let winner = game.outcome()?.winner().filter(|&it| game.setup().is_human(it))?;
    Some(if game.takes_match_for(winner) { Celebration::Match } else { Celebration::Game })
}
