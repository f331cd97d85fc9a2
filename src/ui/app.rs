//! The state of the window, and the questions that can be asked of it.

use std::time::Duration;

use super::act::Action;
use super::draft::Draft;
use super::layout::Layout;
use super::motion::Motion;
use super::page::Page;
use super::pointer::Click;
use super::{Job, Point, Request, Viewport};
use crate::coach::{Advice, Review, Step};
use crate::engine;
use crate::rules::{Cell, Mode, Move, MoveError, Notation, PerMark, Position};
use crate::session::{Game, Session, Ticket};
use crate::settings::{Numbers, Settings, WindowSize};
use crate::store::{Saved, Trouble};
use crate::words::{self, coach::Naming, window as say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Game,
    /// At the move with this number.
    Review(usize),
    NewGame,
    Settings,
    Help,
}

impl Screen {
    pub fn is_sheet(self) -> bool {
        !matches!(self, Self::Game | Self::Review(_))
    }
}

/// The answer to what the player last did. It lasts until the position changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Refused(Move, MoveError),
    FindingHint,
    Hint(Advice),
    /// In Ultimate, the first of a move's two digits.
    PickedBoard(Cell),
    Said(String),
}

/// How soon the window needs another frame, if no input comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Animating,
    Waiting,
    Resting,
}

pub struct App {
    pub(super) session: Session,
    pub(super) settings: Settings,
    pub(super) window: WindowSize,
    /// What the store was last given.
    pub(super) stored: Saved,

    pub(super) viewport: Viewport,
    pub(super) is_full_screen: bool,
    pub(super) screen: Screen,
    pub(super) draft: Draft,
    pub(super) is_confirming_reset: bool,

    pub(super) pointer: Option<Point>,
    /// The control on which the mouse button went down.
    pub(super) pressed: Option<Action>,
    pub(super) last_click: Option<Click>,
    /// The place, among the page's controls, of the one that Enter would press.
    pub(super) focus: Option<usize>,
    pub(super) cursor: Option<Move>,

    pub(super) now: Duration,
    /// When the position last changed, or came back into view.
    pub(super) changed_at: Duration,
    pub(super) motion: Motion,
    pub(super) remark: Option<Remark>,
    pub(super) trouble: Option<Trouble>,
    /// When the trouble was first shown, for as long as it stays under the board.
    pub(super) trouble_since: Option<Duration>,

    pub(super) job: Option<Job>,
    /// The computer's move, waiting out its pause.
    pub(super) reply: Option<(Ticket, Move)>,
    pub(super) review: Option<Review>,
    /// The review was opened before it knew where the game turned, and has not been stepped.
    pub(super) awaits_verdict: bool,
    pub(super) requests: Vec<Request>,
}

impl App {
    /// `session` and `settings` are what was `stored`, as the command line has changed it.
    pub fn new(stored: Saved, session: Session, settings: Settings, viewport: Viewport) -> Self {
        Self {
            settings,
            window: stored.window,
            stored,
            viewport,
            is_full_screen: false,
            screen: Screen::Game,
            draft: Draft::new(session.game().setup()),
            is_confirming_reset: false,
            pointer: None,
            pressed: None,
            last_click: None,
            focus: None,
            cursor: None,
            now: Duration::ZERO,
            changed_at: Duration::ZERO,
            motion: Motion::default(),
            remark: None,
            trouble: None,
            trouble_since: None,
            job: None,
            reply: None,
            review: session.game().review(),
            awaits_verdict: false,
            requests: Vec::new(),
            session,
        }
    }

    pub fn pace(&self) -> Pace {
        if self.motion.is_running() {
            Pace::Animating
        } else if self.job.is_some() || self.reply.is_some() && self.screen == Screen::Game {
            Pace::Waiting
        } else {
            Pace::Resting
        }
    }

    /// Whether a click would do something where the pointer is.
    pub fn is_pointing_at_something(&self) -> bool {
        let over_control = self.pointer.is_some_and(|point| Page::of(self).at(point).is_some());
        over_control || self.hovered_cell().is_some()
    }

    pub(super) fn game(&self) -> &Game {
        self.session.game()
    }

    pub(super) fn layout(&self) -> Layout {
        Layout::new(self.viewport, self.game().setup().mode)
    }

    pub(super) fn naming(&self) -> Naming {
        Naming { mode: self.game().setup().mode, numbers: self.settings.numbers }
    }

    /// The move under review.
    pub(super) fn step(&self) -> Option<&Step> {
        let Screen::Review(number) = self.screen else { return None };
        self.review.as_ref()?.step(number)
    }

    pub(super) fn shown_position(&self) -> &Position {
        self.step().map_or(self.game().position(), |step| &step.position)
    }

    pub(super) fn takes_moves(&self) -> bool {
        self.screen == Screen::Game && self.game().awaits_human()
    }

    /// The cell that a click would play.
    pub(super) fn hovered_cell(&self) -> Option<Move> {
        let spot = self.layout().board.hit(self.pointer.filter(|_| self.takes_moves())?)?;
        self.game().position().allows(spot).then_some(spot)
    }

    /// The small board in which the next digit picks a cell.
    pub(super) fn digit_board(&self) -> Option<Cell> {
        match self.remark {
            Some(Remark::PickedBoard(board)) => Some(board),
            _ => self.game().position().only_board(),
        }
    }

    pub(super) fn status(&self) -> String {
        match (self.step(), &self.review) {
            (Some(step), Some(review)) => words::coach::step_heading(step, review.steps().len()),
            _ => say::status(self.game(), self.is_paused()),
        }
    }

    /// The line under the board. Without one, there is room to offer the computer.
    pub(super) fn caption(&self) -> Option<String> {
        let (game, naming) = (self.game(), self.naming());
        let trouble = self.trouble.as_ref().filter(|_| self.trouble_since.is_some());
        let is_fresh_classic = game.moves().is_empty()
            && naming.mode == Mode::Classic
            && game.setup().seats == PerMark::default();
        if let Some(step) = self.step() {
            Some(self.review_caption(step))
        } else if let Some(remark) = self.remark.clone() {
            Some(match remark {
                Remark::Refused(spot, error) => {
                    say::refusal(error, game.position().fading() == Some(spot))
                }
                Remark::FindingHint => say::FINDING_HINT.into(),
                Remark::Hint(advice) => words::coach::hint(advice, naming),
                Remark::PickedBoard(board) => say::board_picked(board),
                Remark::Said(text) => text,
            })
        } else if let Some(trouble) = trouble {
            Some(words::saving::trouble(words::Words::english(), trouble))
        } else if let Some(review) = &self.review {
            // A finished Ultimate board shows no numbers to name its cells by.
            let is_nested = naming.mode.notation() == Notation::BoardAndCell;
            let naming =
                if is_nested { Naming { numbers: Numbers::Hidden, ..naming } } else { naming };
            let verdict = review.verdict().map(|verdict| words::coach::verdict(verdict, naming));
            Some(verdict.unwrap_or_else(|| words::coach::progress(review.progress())))
        } else if self.is_paused() {
            Some(words::say!(words::Words::english(), "computers-paused"))
        } else if is_fresh_classic {
            None
        } else {
            Some(
                words::console::countdown(game.position(), "draw")
                    .unwrap_or_else(|| words::rule(words::Words::english(), naming.mode)),
            )
        }
    }

    fn review_caption(&self, step: &Step) -> String {
        let remark = words::coach::remark(step, self.naming());
        match self.review.as_ref().map(Review::progress) {
            _ if engine::is_solved(&step.position) => remark,
            Some(percent @ ..100) => format!("{remark}\n{}", words::coach::progress(percent)),
            _ => format!("{remark}\n{}", words::coach::LETTERS),
        }
    }

    fn is_paused(&self) -> bool {
        let game = self.game();
        !game.is_over() && !game.awaits_human() && self.session.computer_to_move().is_none()
    }
}
