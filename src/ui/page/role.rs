//! What a node of a page is, with all that it takes to draw one.

use std::time::Duration;

use crate::coach::Grade;
use crate::engine::Level;
use crate::rules::{Cell, Mark, Mode, Move, Outcome, Position};
use crate::session::SeatKind;

/// Text sizes, in units, that layout and drawing must agree on.
pub const BUTTON_TEXT: f32 = 16.0;
pub const TOOL_TEXT: f32 = 13.0;
pub const TAB_TEXT: f32 = 26.0;
/// The width of a switch without its name, in units.
pub const SWITCH: f32 = 54.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    /// The headline that goes with a board.
    Status {
        mood: Mood,
        is_centred: bool,
    },
    /// The sentence that goes with a board.
    Caption {
        tone: Tone,
        is_centred: bool,
    },
    Label(Label),
    /// A ground for other nodes.
    Panel,
    Player(Player),
    /// A figure, which the name explains.
    Tally(String),
    /// How many moves had a grade. The name is the label and the count together.
    Count {
        grade: Grade,
        count: usize,
        label: String,
    },
    /// A player's name, after their mark.
    Side(Mark),
    /// The board's view draws it.
    Cell {
        mv: Move,
        is_legal: bool,
    },
    /// Who was ahead after each move: X's chance, where it is known.
    Graph {
        chances: Vec<Option<f32>>,
        mistakes: Vec<(usize, Grade)>,
        shown: Option<usize>,
    },
    /// One move's strip of the graph.
    Slice,
    /// One move of a list.
    Entry(MoveEntry),
    Button {
        face: Face,
        is_primary: bool,
    },
    /// The strip on which options or a stepper sit.
    Track,
    Option(Option<Icon>),
    Tab,
    Switch {
        is_on: bool,
    },
    /// It picks one of the `stops`. The `names` are those of the four named levels.
    Slider {
        level: Level,
        stops: Vec<Level>,
        names: [String; 4],
    },
    /// One stop's strip of the slider. Its index is the level's number.
    Notch,
    LevelBar(LevelBar),
    /// A player's level after each of some games, oldest first.
    LevelGraph(Vec<f32>),
    /// One of the engine's lines of play.
    Line {
        chance: String,
        moves: String,
        is_best: bool,
    },
    /// A picture that only decorates.
    Picture(Icon),
    Card {
        picture: Thumbnail,
        detail: String,
        aside: Option<String>,
        is_news: bool,
        is_option: bool,
    },
    /// A card with a bar that is filled to a share, which the tally puts in figures.
    Course {
        picture: Thumbnail,
        detail: String,
        tally: String,
        share: f32,
    },
    /// How many of a lesson's steps are done.
    Meter {
        done: usize,
        steps: usize,
    },
    /// Text that is being typed. Until there is some, the name stands in for it.
    Field {
        text: String,
        is_selected: bool,
    },
}

impl Role {
    /// Whether it is one of many small places to click. Those answer to the press, and are reached
    /// by the arrow keys and not by Tab.
    pub fn is_target(&self) -> bool {
        matches!(self, Self::Cell { .. } | Self::Slice | Self::Entry(_) | Self::Notch)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Joyful,
    /// Three dots follow it, of which this one is lit, or all.
    Thinking(Option<u8>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Quiet,
    /// It answers what the player did.
    Answer,
    Praise,
    /// It says how far some work has come, and is soon replaced.
    Waiting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// The game's name, which only the Turbo C theme shows.
    Banner,
    Title,
    /// An invitation's.
    Code,
    Heading,
    /// Over a caption.
    Lead,
    Body,
    Aside,
    Key,
    Meaning,
    /// A stepper's value.
    Value,
    Warning,
    /// Small print under a result.
    Note,
    /// Something good, at the end of a row.
    News,
    /// A new level.
    Promotion,
}

impl Label {
    pub fn size(self) -> f32 {
        match self {
            Self::Banner => 30.0,
            Self::Code => 40.0,
            Self::Title => 26.0,
            Self::Body | Self::Lead => 18.0,
            Self::Key | Self::Meaning | Self::Value | Self::Promotion => BUTTON_TEXT,
            Self::Heading | Self::Aside | Self::News => 15.0,
            Self::Note => 14.0,
            Self::Warning => 13.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    pub mark: Mark,
    pub seat: SeatKind,
    pub points: u32,
    /// In a match, the points that win it.
    pub goal: Option<u32>,
    /// It is this player's move, or win.
    pub is_lit: bool,
    /// It shows in place of the points.
    pub clock: Option<ClockFace>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockFace {
    pub left: Duration,
    pub is_low: bool,
}

/// The way from one level to the next, in percent, before a game and after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelBar {
    pub level: String,
    pub next: String,
    pub before: u8,
    pub after: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveEntry {
    pub number: usize,
    pub mark: Mark,
    pub place: MoveLabel,
    /// Its grade, if it is marked as a mistake.
    pub mistake: Option<Grade>,
    /// Whether other moves have been tried in its place.
    pub has_variations: bool,
}

/// How a list shows where a move went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveLabel {
    Named(String),
    /// A little 3×3 for each: the cell, after its small board if it has one.
    Pictured(Vec<Cell>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Words,
    /// A picture in place of the words.
    Icon(Icon),
    /// A picture before the words.
    Beside(Icon),
    /// A picture over the words.
    Tool(Icon),
    /// It shows or hides more choices.
    Disclosure {
        is_open: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Menu,
    Undo,
    Redo,
    Hint,
    Review,
    Again,
    Play,
    Steps,
    Done,
    More,
    Previous,
    Next,
    Earlier,
    Later,
    Up,
    Down,
    Minus,
    Plus,
    Copy,
    Delete,
    Pencil,
    Globe,
    Flag,
    Branch,
    Pause,
    Face(SeatKind),
}

/// A small picture of a board: a row of text for each row of squares. A small letter is a faded
/// mark, `#` is a board within the board, and `-` beside a row strikes it out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thumbnail(pub Vec<String>);

impl Thumbnail {
    /// More squares than this could not be made out.
    const WIDEST: u8 = 7;

    pub fn of_mode(mode: Mode) -> Self {
        let rows: &[&str] = match mode {
            Mode::Classic => &["X.O", ".XO", "..X"],
            Mode::Ultimate => &["##O", "#X#", "###"],
            Mode::Vanishing => &["x.O", ".oX", "X.O"],
            Mode::Misere => &["O..", "XXX-", ".O."],
            Mode::Gomoku | Mode::GomokuExact => &["....X", ".O.X.", ".OXO.", ".X.O.", "X...."],
            Mode::Renju => &["....O", "..X..", "O.X..", "XX..O", "..O.."],
            Mode::Custom(_) => &["O...", ".XX.", ".O..", "...."],
        };
        Self(rows.iter().map(|&row| row.into()).collect())
    }

    /// Of a large board it shows the part around a move.
    pub fn of(position: &Position, around: Option<Move>) -> Self {
        let small_boards = position.small_boards();
        let size = if small_boards.is_empty() { position.mode().size() } else { 3 };
        let (side, middle) =
            (size.min(Self::WIDEST), around.unwrap_or(Move::new(size / 2, size / 2)));
        let span = |at: u8| {
            let first = at.saturating_sub(side / 2).min(size - side);
            first..first + side
        };
        let letter = |mark: Option<Mark>| mark.map_or(".".into(), |mark| mark.to_string());
        let square = |row, column| match small_boards.get(Cell::at(row, column).index()) {
            Some(small) => small.outcome.map_or("#".into(), |it| letter(Outcome::winner(it))),
            None => letter(position.mark_at(Move::new(row, column))),
        };
        let row = |row| span(middle.column()).map(|column| square(row, column)).collect();
        Self(span(middle.row()).map(row).collect())
    }

    /// With `B` and `W` for the marks, if there is a side that is Black.
    pub fn with_stones(self, black: Option<Mark>) -> Self {
        let Some(black) = black else { return self };
        let [black, white] = [black, black.other()].map(|mark| mark.to_string());
        Self(self.0.iter().map(|row| row.replace(&black, "B").replace(&white, "W")).collect())
    }
}
