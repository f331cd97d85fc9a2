//! What moves, buttons and keys do to an exercise.

use std::time::Duration;

use crate::learn::{Exercise, Hint, Topic, Verdict};
use crate::rules::{Move, MoveError, Position};
use crate::ui::board::motion::{Celebration, Motion};
use crate::ui::context::Context;
use crate::ui::event::Cue;
use crate::ui::screen::Flow;
use crate::ui::widgets::board_input::{BoardInput, Gesture, home};

/// Long enough to take in a picture before the computer's next move changes it.
const PAUSE: Duration = Duration::from_millis(900);

/// The screen on which a lesson, a puzzle or a mistake is played.
pub struct ExerciseScreen {
    pub(super) topic: Topic,
    /// Of a lesson, counted from 0.
    pub(super) step: usize,
    /// The turn that the learner is at, which moves on with every right move and its reply.
    pub(super) exercise: Exercise,
    pub(super) stage: Stage,
    pub(super) hint: HintState,
    /// The verdict on the move that led to this turn.
    pub(super) last_verdict: Option<Box<Verdict>>,
    pub(super) refusal: Option<(Move, MoveError)>,
    pub(super) input: BoardInput,
    pub(super) motion: Motion,
}

/// Whether the screen waits for a move, judges one, or shows the verdict.
pub enum Stage {
    Asking,
    Judging(Move),
    /// The verdict's moves are played one at a time: `shown` of them so far, the last at `since`.
    Showing {
        verdict: Box<Verdict>,
        shown: usize,
        since: Duration,
    },
}

/// How much of the hint has been given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HintState {
    Unasked,
    Finding,
    Idea(Hint),
    Cell(Hint),
    /// No move is right, as when a longer search finds that a mistake was made in a lost game.
    NoAnswer,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Board(Gesture),
    Hint,
    Again,
    Next,
    Close,
}

impl ExerciseScreen {
    pub fn new(topic: Topic) -> Option<Self> {
        Self::at(topic, 0)
    }

    fn at(topic: Topic, step: usize) -> Option<Self> {
        Some(Self {
            exercise: topic.exercise(step)?,
            topic,
            step,
            stage: Stage::Asking,
            hint: HintState::Unasked,
            last_verdict: None,
            refusal: None,
            input: BoardInput::default(),
            motion: Motion::default(),
        })
    }

    pub(super) fn verdict(&self) -> Option<&Verdict> {
        if let Stage::Showing { verdict, .. } = &self.stage { Some(verdict) } else { None }
    }

    pub(super) fn is_solved(&self) -> bool {
        self.verdict().is_some_and(Verdict::is_solved)
    }

    pub(super) fn is_wrong(&self) -> bool {
        self.verdict().is_some_and(|verdict| !verdict.is_right)
    }

    pub(super) fn is_finished(&self) -> bool {
        self.is_solved() && self.step + 1 == self.topic.steps()
    }

    /// Whether a click on the board clears a wrong move. A double click must not.
    pub(super) fn may_click_away(&self, context: &Context) -> bool {
        let Stage::Showing { verdict, shown, since } = &self.stage else { return false };
        !verdict.is_right && (*shown > 0 || context.now >= *since + PAUSE)
    }

    /// What follows a verdict that waits for the learner.
    pub(super) fn default_action(&self) -> Option<Action> {
        self.is_solved().then_some(Action::Next).or(self.is_wrong().then_some(Action::Again))
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        // After a wrong move, anything that is aimed at the board first sets it back.
        let was_wrong = self.is_wrong() && !matches!(action, Action::Next | Action::Close);
        if was_wrong {
            self.stage = Stage::Asking;
            self.motion.stop();
        }
        let position = self.exercise.position();
        let start = home(position, self.exercise.last_move());
        self.refusal = None;
        match action {
            Action::Close => return Flow::Pop,
            Action::Next => return self.go_on(context),
            _ if !matches!(self.stage, Stage::Asking) => {}
            Action::Again => self.input.unpick(),
            Action::Hint => self.give_hint(),
            Action::Board(gesture) => {
                match self.input.apply(gesture, position, start, context.settings.numbers) {
                    Some((mv, Ok(()))) => self.stage = Stage::Judging(mv),
                    Some((mv, Err(error))) => self.refuse(mv, error, context),
                    None => {}
                }
            }
        }
        Flow::Stay
    }

    pub(super) fn show(&mut self, verdict: Box<Verdict>, context: &mut Context) {
        self.place(&self.exercise.position().clone(), verdict.mv, context);
        let cue = match verdict.is_error() {
            false if verdict.is_solved() => Cue::Win,
            false => Cue::Mark(self.exercise.learner()),
            true => Cue::Refusal,
        };
        context.sound(cue);
        self.stage = Stage::Showing { verdict, shown: 0, since: context.now };
        if self.is_finished() {
            context.progress.finish(&self.topic);
            self.motion.end(Some(Celebration::Game));
        }
    }

    pub(super) fn next_move_due(&self) -> Option<Duration> {
        let Stage::Showing { verdict, shown, since } = &self.stage else { return None };
        (*shown < verdict.picture.variation.moves.len()).then_some(*since + PAUSE)
    }

    pub(super) fn show_next_move(&mut self, context: &mut Context) {
        let Stage::Showing { verdict, shown, since } = &mut self.stage else { return };
        let variation = &verdict.picture.variation;
        let (before, mv) = (variation.after(*shown), variation.moves[*shown]);
        (*shown, *since) = (*shown + 1, context.now);
        if let Some(next) = verdict.next.clone() {
            self.last_verdict = Some(verdict.clone());
            self.input.follow(next.position(), Some(mv));
            (self.exercise, self.stage, self.hint) = (next, Stage::Asking, HintState::Unasked);
        }
        self.place(&before, mv, context);
        context.sound(Cue::Mark(before.turn()));
    }

    fn refuse(&mut self, mv: Move, error: MoveError, context: &mut Context) {
        self.refusal = Some((mv, error));
        self.motion.advance(context.now, false);
        self.motion.nudge(mv);
        context.sound(Cue::Refusal);
    }

    fn place(&mut self, before: &Position, mv: Move, context: &Context) {
        self.motion.advance(context.now, false);
        self.motion.place(mv, before.fading().map(|fading| (fading, before.turn())));
    }

    fn give_hint(&mut self) {
        self.hint = match self.hint {
            HintState::Unasked | HintState::Finding => HintState::Finding,
            HintState::Idea(hint) | HintState::Cell(hint) => {
                self.input.lead_to(hint.mv);
                HintState::Cell(hint)
            }
            HintState::NoAnswer => HintState::NoAnswer,
        };
    }

    fn go_on(&mut self, context: &mut Context) -> Flow {
        if self.hint == HintState::NoAnswer {
            context.progress.finish(&self.topic);
        }
        let next = Self::at(self.topic.clone(), self.step + 1);
        let Some(mut next) = next.or_else(|| Self::new(context.progress.after(&self.topic)?))
        else {
            return Flow::Pop;
        };
        // Whoever plays by the arrow keys keeps the cursor.
        next.input = std::mem::take(&mut self.input);
        next.input.unpick();
        next.input.lead_to(home(next.exercise.position(), next.exercise.last_move()));
        *self = next;
        Flow::Stay
    }
}
