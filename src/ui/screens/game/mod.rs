//! The game in hand: the screen that the window opens on.

mod page;
mod state;

pub use state::Game;

use crate::session::REPLY_PAUSE;
use crate::ui::context::Context;
use crate::ui::jobs::{Job, Task, Thought};
use crate::ui::keys::Command;
use crate::ui::page::Page;
use crate::ui::screen::{Controller, Flow, Pace};
use state::{Action, Remark};

impl Controller for Game {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        page::page(self, context)
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        self.act(action, context)
    }

    fn shortcut(&self, command: Command, context: &Context) -> Option<Action> {
        Some(match command {
            Command::Enter | Command::Yes if self.may_play_again(context) => Action::NewGame,
            Command::Enter | Command::Space => Action::PressCursor,
            Command::Arrow(arrow) => Action::MoveCursor(arrow),
            Command::Digit(digit) => Action::Digit(digit),
            Command::Escape => Action::Dismiss,
            Command::NewGame => Action::NewGame,
            Command::Undo => Action::Undo,
            Command::Redo => Action::Redo,
            Command::Hint => Action::Hint,
            Command::Review => Action::Review,
            _ => return None,
        })
    }

    fn job(&self, context: &Context) -> Option<Job> {
        let here = context.game().position();
        let (position, task) = match (context.session.computer_to_move(), &context.review) {
            (Some(level), _) if self.reply.is_none() => (here, Task::Reply(level)),
            _ if self.remark == Some(Remark::FindingHint) => (here, Task::Hint),
            // The verdict is all that shows, so the rest can wait to be asked for.
            (_, Some(review)) if review.verdict().is_none() => {
                let step = review.pending()?;
                (&step.position, Task::Appraise { number: step.number, played: step.played })
            }
            _ => return None,
        };
        Some(Job::new(&context.session, position, task))
    }

    fn take_thought(&mut self, thought: Thought, context: &mut Context) {
        match thought {
            Thought::Reply(spot) => self.reply = Some(spot),
            Thought::Hint(advice) => {
                self.remark = Some(Remark::Hint(advice));
                self.input.lead_to(advice.spot);
            }
            Thought::Appraisal { number, choices } => {
                if let Some(review) = &mut context.review {
                    review.record(number, choices);
                }
            }
        }
    }

    fn catch_up(&mut self, context: &mut Context) {
        self.follow_session(context);
        self.motion.advance(context.now, context.settings.reduced_motion);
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

    fn notice_click(&mut self) {
        self.input.hide_cursor();
    }

    fn pace(&self) -> Pace {
        match self.reply {
            _ if self.motion.is_running() => Pace::Animating,
            Some(_) => Pace::Waiting,
            None => Pace::Resting,
        }
    }
}
