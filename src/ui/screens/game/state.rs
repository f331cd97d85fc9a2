//! What moves, buttons and keys do to the game in hand.

use std::time::Duration;

use super::explained::Explained;
use super::naming::Naming;
use crate::coach::{Remark, Variation};
use crate::i18n::say;
use crate::rules::{Mark, Move, MoveError};
use crate::session::{
    Command, Game, Name, OnlineCommand, Refusal, Session, SessionEvent, Setup, online,
};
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
    shown: Game,
    /// When the position last changed, or came back into view.
    pub(super) changed_at: Duration,
    pub(super) input: BoardInput,
    pub(super) motion: Motion,
    pub(super) answer: Option<Answer>,
    pub(super) explained: Explained,
    pub(super) naming: Option<Naming>,
    /// The computer's move, waiting out its pause.
    pub(super) reply: Option<Move>,
    /// Whether it is asking if the player means to resign.
    pub(super) is_resigning: bool,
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
    /// Starts a game at the player's level, with any move that they have just made.
    PlayComputer,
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
    Continue(Box<Game>),
    /// Invites a friend to a game in the mode on the board.
    Host,
    Explore,
    OpenFile,
    AskToResign,
    Resign,
    Online(online::Action),
}

impl GameScreen {
    pub fn new(context: &Context) -> Self {
        Self {
            shown: context.game().clone(),
            changed_at: context.now,
            input: BoardInput::default(),
            motion: Motion::default(),
            answer: None,
            explained: Explained::default(),
            naming: None,
            reply: None,
            is_resigning: false,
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
        self.is_resigning = matches!(action, Action::AskToResign);
        match action {
            Action::Host => {
                context.host(Game::new(game.setup(), Mark::X));
                return Flow::Push(Screen::Online(None));
            }
            Action::AskToResign => {}
            Action::Resign => context.send(Command::Resign),
            Action::OpenFile => context.requests.push(Request::OpenFile),
            Action::Online(action) => context.send(OnlineCommand::Act(action)),
            Action::Continue(game) => context.send(Command::Continue(game)),
            Action::Hint | Action::Review(_) | Action::Explore if !game.allows_coach() => {
                self.say(say!(words, "online-no-coach"))
            }
            Action::Undo if game.link().is_some() && !context.session.can_undo() => {
                self.say(say!(words, "online-no-take-back"))
            }
            Action::Open(screen) => {
                self.naming = None;
                return Flow::Push(screen);
            }
            Action::Review(_) if game.moves().is_empty() => {
                self.say(say!(words, "nothing-to-review"))
            }
            Action::Explore => return Flow::Push(Screen::Explore(None, game.moves().to_vec())),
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
                self.say(match game.link().filter(|it| !it.is_finished()) {
                    Some(_) => say!(words, "online-copied-move"),
                    None => say!(words, "copied"),
                });
                context.copy(&game.clone());
            }
            Action::Paste => context.requests.push(Request::Paste),
            Action::Start(setup) => context.send(Command::Start(setup, None)),
            Action::PlayComputer => {
                let (setup, opening) = (game.setup().matched(), game.moves().first().copied());
                let begun = opening.map(|_| Command::Delete(game.clone().into()));
                context.commands.extend(begun);
                context.send(Command::Start(setup, None));
                context.commands.extend(opening.map(Command::Play));
            }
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
                (None, _) => {
                    self.answer = Some(Answer::FindingHint);
                    context.send(Command::Help(game.clone().into()));
                }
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
        context
            .commands
            .extend(self.reply.take().map(|mv| Command::Reply(self.shown.revision, mv)));
    }

    pub(super) fn show(&mut self, event: &SessionEvent, context: &mut Context) {
        let words = context.words;
        match *event {
            SessionEvent::Moved { mark, mv, vanished } => {
                self.changed(context);
                self.motion.advance(context.now, false);
                self.motion.place(mv, vanished.map(|mv| (mv, mark)));
            }
            SessionEvent::Ended(_) => {
                self.changed(context);
                self.motion.end(celebration(&context.session));
            }
            SessionEvent::Jumped("undo") if context.game().is_online() => {
                self.follow_session(context);
                self.say(say!(words, "online-taken-back"));
            }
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
            SessionEvent::Refused(Refusal::NameTaken) if self.shown.link().is_some() => {
                self.say(say!(words, "name-taken"))
            }
            SessionEvent::Refused(Refusal::NotFriendsMove) => {
                self.say(say!(words, "online-not-friends-move"))
            }
            SessionEvent::Refused(_) | SessionEvent::Changed(_) | SessionEvent::FriendActed => {}
        }
    }

    /// If the position has changed by something other than a move, nothing of the last one stays.
    pub(super) fn follow_session(&mut self, context: &mut Context) {
        let (shown, game) = (&self.shown, context.game());
        if shown.revision == game.revision {
            return;
        }
        let is_same_board = (shown.id, shown.moves()) == (game.id, game.moves());
        // A message that brings no move must not cut a celebration short.
        if is_same_board && game.link().is_some() {
            (self.shown, self.answer) = (game.clone(), None);
        } else if is_same_board && shown.details.rated != game.details.rated {
            self.shown = game.clone();
        } else {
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
        (self.shown, self.changed_at) = (context.game().clone(), context.now);
        (self.answer, self.reply, self.is_resigning) = (None, None, false);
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

/// What there is to celebrate, if a person has won or has reached a new level.
pub fn celebration(session: &Session) -> Option<Celebration> {
    if session.is_promotion() {
        return Some(Celebration::Match);
    }
    let game = session.game();
    let is_here = |&it: &Mark| game.setup().is_human(it) && game.details.remote != Some(it);
    let winner = game.outcome()?.winner().filter(is_here)?;
    Some(if game.takes_match_for(winner) { Celebration::Match } else { Celebration::Game })
}
