//! What is settled before the first move.

use super::TimeControl;
use crate::engine::Level;
use crate::rules::keyword::Keyword;
use crate::rules::{Mark, Mode, PerMark};

/// What supplies the moves of one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum SeatKind {
    #[default]
    Human,
    Computer(Level),
}

/// Who makes the first move of each game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum First {
    #[default]
    Alternate,
    Always(Mark),
}

/// The kind of game, apart from which people play it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub seats: PerMark<SeatKind>,
    pub first: First,
    /// Match my level: each new game gives the computer the level of the person who plays it.
    pub is_matched: bool,
    pub clock: Option<TimeControl>,
}

impl Setup {
    /// Who starts the first game played this way.
    pub fn first_starter(self) -> Mark {
        match self.first {
            First::Alternate => Mark::X,
            First::Always(mark) => mark,
        }
    }

    /// Whether a game set up like this is one more of the same, whatever level is matched to it.
    pub(super) fn is_like(self, other: Self) -> bool {
        let is_same_side = self.is_matched && self.lone_human() == other.lone_human();
        Self { seats: if is_same_side { other.seats } else { self.seats }, ..self } == other
    }

    /// The same game with the person as X, against a computer that matches their level.
    pub fn matched(self) -> Self {
        // The session picks the level when the game starts.
        let seats = PerMark { x: SeatKind::Human, o: SeatKind::Computer(Level::EASY) };
        Self { seats, is_matched: true, ..self }
    }

    pub fn is_human(self, mark: Mark) -> bool {
        self.seats[mark] == SeatKind::Human
    }

    pub fn has_human(self) -> bool {
        Mark::BOTH.into_iter().any(|mark| self.is_human(mark))
    }

    /// The person's mark, when one person plays the computer.
    pub fn lone_human(self) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.is_human(mark) && !self.is_human(mark.other()))
    }

    /// The person's mark and the computer's level, when one plays the other.
    pub fn person_and_level(self) -> Option<(Mark, Level)> {
        let person = self.lone_human()?;
        let SeatKind::Computer(level) = self.seats[person.other()] else { return None };
        Some((person, level))
    }
}

impl Keyword for SeatKind {
    const ALL: &[Self] = &{
        let (mut all, mut index) = ([Self::Human; Level::COUNT + 1], 0);
        while index < Level::COUNT {
            all[index + 1] = Self::Computer(Level::ALL[index]);
            index += 1;
        }
        all
    };
    const ALIASES: &[(&str, Self)] = &[
        ("3", Self::Computer(Level::EASY)),
        ("8", Self::Computer(Level::MEDIUM)),
        ("13", Self::Computer(Level::HARD)),
        ("20", Self::Computer(Level::EXPERT)),
    ];

    fn keyword(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(level) => level.keyword(),
        }
    }
}

impl Keyword for First {
    const ALL: &[Self] = &[Self::Alternate, Self::Always(Mark::X), Self::Always(Mark::O)];

    fn keyword(self) -> &'static str {
        match self {
            Self::Alternate => "alternate",
            Self::Always(mark) => mark.keyword(),
        }
    }
}
