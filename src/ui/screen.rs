//! Which screens there are, and what each must do.

use super::context::Context;
use super::event::FileEvent;
use super::jobs::{Job, SearchResult};
use super::keys::{KeyCommand, Keystroke};
use super::page::{Id, Page};
use super::widgets::board_input::BoardInput;
use crate::coach::Annotation;
use crate::engine;
use crate::learn::{Course, Topic};
use crate::rules::{Mark, Move, Rule};
use crate::session::online::Invitation;
use crate::session::{Game, SessionEvent};

/// A screen to open, with what it is opened on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Screen {
    Game,
    Summary(Box<Game>),
    /// At the move with this number, or else where the game turned.
    Review(Box<Game>, Option<usize>),
    /// A second try at a mistake in a game, with the numbers of all that are to be tried in turn.
    Retry(Box<Game>, Box<Annotation>, Vec<usize>),
    Play,
    /// With the invitation that is being joined. Otherwise it shows the code that is on offer.
    Online(Option<Invitation>),
    /// After these moves of a game, or else of the one on the board.
    Explore(Option<Box<Game>>, Vec<Move>),
    /// The games in the text of a record, with the rule for any that states none.
    Record(String, Option<Rule>),
    Paused,
    Learn,
    Course(Course),
    Exercise(Topic),
    Games,
    Progress,
    Settings,
    /// To choose who sits at this card, or else who is playing.
    Players(Option<Mark>),
    Languages,
    Server,
    Help,
    /// Asks whether to quit without saving.
    Unsaved,
}

impl Screen {
    /// Where the review of a game opens. A 3×3 game is too short to need a summary.
    pub fn review_of(game: Game) -> Self {
        match engine::is_solved(game.position()) {
            true => Self::Review(game.into(), None),
            false => Self::Summary(game.into()),
        }
    }
}

/// What follows an action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flow {
    Stay,
    /// Stay, and scroll to this node.
    Reveal(Id),
    Push(Screen),
    /// Another screen takes this one's place.
    Swap(Screen),
    /// The same, but this one is kept as it stands until the board is back.
    SwitchTab(Screen),
    /// It takes the place of everything that is open.
    Replace(Screen),
    Pop,
    /// Back to the game, past everything that is open.
    Home,
}

/// How soon the window needs another frame, if no input comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Animating,
    Waiting,
    Resting,
}

/// The state and behaviour of one screen. Only the one on top of the stack is asked anything.
pub trait Controller {
    type Action;

    fn page(&self, context: &Context) -> Page<Self::Action>;

    fn handle(&mut self, action: Self::Action, context: &mut Context) -> Flow;

    /// What a key means here, if no control wants it.
    fn shortcut(&self, _command: KeyCommand, _context: &Context) -> Option<Self::Action> {
        None
    }

    /// Offers a key to the text field, if one is open. Returns whether it took it.
    fn type_key(&mut self, _keystroke: Keystroke, _context: &mut Context) -> bool {
        false
    }

    /// The clipboard's text, which this screen asked for.
    fn paste(&mut self, _text: &str, _context: &mut Context) -> Flow {
        Flow::Stay
    }

    /// A file dialog that this screen asked for has closed.
    fn file_done(&mut self, _event: FileEvent, _context: &mut Context) -> Flow {
        Flow::Stay
    }

    /// The one search that its state calls for. Deriving it means none can outlive its position.
    fn job(&self, _context: &Context) -> Option<Job> {
        None
    }

    fn search_done(&mut self, _job: &Job, _result: SearchResult, _context: &mut Context) {}

    /// Something that a command has done. The game's screen hears of it even while it is covered.
    fn follow(&mut self, _event: &SessionEvent, _context: &mut Context) {}

    /// Follows every event, for keeping up with the clock and with what other screens have done.
    fn catch_up(&mut self, _context: &mut Context) {}

    /// Whether what it was waiting for has happened, so that the board should be shown.
    fn is_done(&self, _context: &Context) -> bool {
        false
    }

    /// Follows the last event of a frame.
    fn tick(&mut self, _context: &mut Context) {}

    /// The screens that covered it have closed.
    fn uncover(&mut self, _context: &Context) {}

    /// The keyboard's place on the board, where there is a board to play on.
    fn board_input(&mut self) -> Option<&mut BoardInput> {
        None
    }

    /// A click, on this node if on any, has taken over from the keyboard.
    fn notice_click(&mut self, _on: Option<Id>, _context: &mut Context) {}

    fn pace(&self) -> Pace {
        Pace::Resting
    }
}
