//! The game in hand: the screen that the window opens on.

mod caption;
mod explained;
mod naming;
mod online;
mod page;
mod rank;
mod scores;
mod state;
mod typing;

pub use state::GameScreen;

use crate::engine::Limits;
use crate::session::{Command, REPLY_PAUSE, SessionEvent};
use crate::ui::context::Context;
use crate::ui::event::FileEvent;
use crate::ui::jobs::{Job, SearchResult, Turn};
use crate::ui::keys::{KeyCommand, Keystroke};
use crate::ui::page::{Id, Page};
use crate::ui::screen::{Controller, Flow, Pace, Screen};
use crate::ui::screens::record;
use crate::ui::widgets::board_input::{BoardInput, Gesture};
use online::Question;
use state::{Action, Answer};

impl Controller for GameScreen {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        page::page(self, context)
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        self.act(action, context)
    }

    fn shortcut(&self, command: KeyCommand, context: &Context) -> Option<Action> {
        match (Question::of(self, context), command) {
            (Some(it @ (Question::Resign | Question::ResignHere)), KeyCommand::Resign)
            | (Some(it), KeyCommand::Yes) => {
                return Some(it.yes());
            }
            // Not online, where a stray Enter could not be undone.
            (Some(it @ Question::ResignHere), KeyCommand::Enter) => return Some(it.yes()),
            (Some(it), KeyCommand::Escape) => return Some(it.no()),
            _ => {}
        }
        Some(match command {
            KeyCommand::Enter | KeyCommand::Yes if self.may_play_again(context) => Action::NewGame,
            KeyCommand::Escape => Action::Dismiss,
            KeyCommand::NewGame => Action::NewGame,
            KeyCommand::Undo => Action::Undo,
            KeyCommand::Redo => Action::Redo,
            KeyCommand::Hint => Action::Hint,
            KeyCommand::Review => Action::Review(None),
            KeyCommand::Resign => Action::AskToResign,
            KeyCommand::Explore => Action::Explore,
            KeyCommand::Open => Action::OpenFile,
            KeyCommand::Pause if context.session.running_clock().is_some() => {
                Action::Open(Screen::Paused)
            }
            KeyCommand::Copy => Action::Copy,
            KeyCommand::Paste => Action::Paste,
            _ => Action::Board(Gesture::of(command)?),
        })
    }

    fn type_key(&mut self, keystroke: Keystroke, context: &mut Context) -> bool {
        typing::press(self, keystroke, context)
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Flow {
        typing::paste(self, text, context)
    }

    fn file_done(&mut self, event: FileEvent, context: &mut Context) -> Flow {
        record::opened(event, context).unwrap_or_else(|refusal| {
            self.say(refusal);
            Flow::Stay
        })
    }

    fn job(&self, context: &Context) -> Option<Job> {
        let game = context.game();
        match context.session.computer_to_move() {
            Some(level) if self.reply.is_none() => {
                let clock = game.setup().clock.zip(game.details.time_left);
                let plan =
                    clock.map(|(clock, left)| clock.plan(level, left[game.position().turn()]));
                let (level, time) = plan.unwrap_or((level, Limits::USUAL));
                Some(Job::Reply(Turn::of(&context.session), level, time))
            }
            _ if self.answer == Some(Answer::FindingHint) => {
                Some(Job::Hint(Turn::of(&context.session)))
            }
            // The verdict is all that shows, so the rest can wait to be asked for.
            _ if game.is_over() && caption::verdict(context).is_none() => {
                context.commentary(game)?.job(None).map(Job::Appraise)
            }
            _ => None,
        }
    }

    fn search_done(&mut self, job: &Job, result: SearchResult, context: &mut Context) {
        match result {
            SearchResult::Reply(mv, took) => {
                self.reply = Some(mv);
                context.send(Command::Elapse(took));
            }
            SearchResult::Hint(remark) => {
                self.input.lead_to(remark.mv);
                self.explained.add(&remark, context.game());
                self.answer = Some(Answer::Hint(remark, 0));
            }
            _ => context.add_judgement(job, result),
        }
    }

    fn follow(&mut self, event: &SessionEvent, context: &mut Context) {
        self.show(event, context);
    }

    fn catch_up(&mut self, context: &mut Context) {
        self.follow_session(context);
        self.motion.advance(context.now, context.settings.reduced_motion);
        if context.game().is_over() {
            context.study(&context.game().clone());
        }
    }

    fn tick(&mut self, context: &mut Context) {
        if context.now >= self.changed_at + REPLY_PAUSE {
            self.land_reply(context);
        }
    }

    fn uncover(&mut self, context: &Context) {
        self.changed_at = context.now;
        self.motion.stop();
    }

    fn board_input(&mut self) -> Option<&mut BoardInput> {
        Some(&mut self.input)
    }

    fn notice_click(&mut self, on: Option<Id>, context: &mut Context) {
        self.input.put_away();
        if on.is_none_or(|id| id.name != naming::SUGGESTION) {
            typing::leave(self, context);
        }
    }

    fn pace(&self) -> Pace {
        match self.reply {
            _ if self.motion.is_running() => Pace::Animating,
            Some(_) => Pace::Waiting,
            None => Pace::Resting,
        }
    }
}
