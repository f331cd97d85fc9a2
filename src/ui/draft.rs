//! The choices on the new-game sheet, before Play is pressed.

use crate::rules::{Mark, Mode, PerMark, Shape};
use crate::session::{First, Seat, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    pub setup: Setup,
    /// Kept while another mode is picked.
    shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Mode(Mode),
    Opponent(Seat),
    /// The person's mark, or `None` to watch two computers.
    Side(Option<Mark>),
    First(First),
}

impl Draft {
    pub fn new(setup: Setup) -> Self {
        let shape = if let Mode::Custom(shape) = setup.mode { shape } else { Shape::SUGGESTED };
        Self { setup, shape }
    }

    /// `mode`, on the board last chosen if it is the custom one.
    pub fn offer(self, mode: Mode) -> Mode {
        if let Mode::Custom(_) = mode { Mode::Custom(self.shape) } else { mode }
    }

    pub fn opponent(self) -> Seat {
        self.setup.seats.x.max(self.setup.seats.o)
    }

    pub fn side(self) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.setup.is_human(mark))
    }

    pub fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Mode(mode) => {
                self.setup.mode = mode;
                if let Mode::Custom(shape) = mode {
                    self.shape = shape;
                }
            }
            Edit::Opponent(seat) => self.seat(seat, self.side()),
            Edit::Side(side) => self.seat(self.opponent(), side),
            Edit::First(first) => self.setup.first = first,
        }
    }

    fn seat(&mut self, opponent: Seat, side: Option<Mark>) {
        self.setup.seats = PerMark { x: opponent, o: opponent };
        if let Some(mark) = side {
            self.setup.seats[mark] = Seat::Human;
        }
    }
}
