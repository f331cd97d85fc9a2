//! Both players' choices on a board of any size, and the lanes that run through them.

use super::lane::{Goal, Lane, Overline, Places, places};
use super::{Mark, Move, PerMark, Shape};

/// One player's choices on a large board: a bit for each column of each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct WideChoices(pub [Places; Shape::MAX_SIZE as usize]);

/// From one cell of a lane to the next, as (row, column).
type Step = (i8, i8);

/// Right, down, and the two diagonals downwards.
const STEPS: [Step; 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

impl WideChoices {
    fn contains(&self, square: Move) -> bool {
        self.0[usize::from(square.row())] >> square.column() & 1 == 1
    }
}

/// Marks, with no turn: either player's can be tried anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub size: u8,
    pub goals: PerMark<Goal>,
    pub chosen: PerMark<WideChoices>,
}

/// Where on the board a lane lies.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Track {
    start: Move,
    pub step: Step,
}

impl Board {
    pub fn new(size: u8, goals: PerMark<Goal>) -> Self {
        Self { size, goals, chosen: PerMark::default() }
    }

    pub fn with(mut self, mark: Mark, mv: Move) -> Self {
        self.chosen[mark].0[usize::from(mv.row())] |= 1 << mv.column();
        self
    }

    pub fn mark_at(&self, square: Move) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.chosen[mark].contains(square))
    }

    pub fn is_free(&self, square: Move) -> bool {
        self.mark_at(square).is_none()
    }

    /// Whether some moves are forbidden to this player.
    pub fn black(&self) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.is_black(mark))
    }

    pub fn is_black(&self, mark: Mark) -> bool {
        self.goals[mark].overline == Overline::Forbidden
    }

    pub fn lane(&self, mark: Mark, track: Track) -> Lane {
        let mut lane = Lane { room: 0, marks: 0, goal: self.goals[mark] };
        for (place, at) in track.start.ray(track.step.0, track.step.1, self.size).enumerate() {
            lane.marks |= Places::from(self.chosen[mark].contains(at)) << place;
            lane.room |= Places::from(!self.chosen[mark.other()].contains(at)) << place;
        }
        lane
    }

    /// The four tracks through a cell, each with the cell's place on it.
    pub fn tracks_through(&self, mv: Move) -> [(Track, Places); 4] {
        let (row, column) = (mv.row(), mv.column());
        let places = [column, row, row.min(column), row.min(self.size - 1 - column)];
        std::array::from_fn(|way| {
            let (step, back) = (STEPS[way], -(places[way] as i8));
            (Track { start: moved(mv, step, back), step }, 1 << places[way])
        })
    }

    pub fn tracks(&self) -> impl Iterator<Item = Track> + use<> {
        let last = self.size - 1;
        let along_edges = move |at| {
            let (top, left, right) = (Move::new(0, at), Move::new(at, 0), Move::new(at, last));
            let [across, down, falling, rising] = STEPS;
            // The diagonals from the top corners start on two edges.
            let sides = [(left, falling), (right, rising)].into_iter().filter(move |_| at > 0);
            [(left, across), (top, down), (top, falling), (top, rising)].into_iter().chain(sides)
        };
        (0..self.size).flat_map(along_edges).map(|(start, step)| Track { start, step })
    }

    /// Each winning line of a player's that runs through a cell.
    pub fn lines_through(&self, mark: Mark, mv: Move) -> impl Iterator<Item = Vec<Move>> {
        let tracks = self.tracks_through(mv).into_iter();
        tracks.filter(move |_| self.chosen[mark].contains(mv)).filter_map(move |(track, place)| {
            Some(track.cells(self.lane(mark, track).line_through(place)?).collect())
        })
    }
}

impl Track {
    pub fn cell(self, place: Places) -> Move {
        moved(self.start, self.step, place.ilog2() as i8)
    }

    pub fn cells(self, set: Places) -> impl Iterator<Item = Move> {
        places(set).map(move |place| self.cell(place))
    }
}

fn moved(from: Move, (down, right): Step, steps: i8) -> Move {
    Move::new(
        from.row().wrapping_add_signed(down * steps),
        from.column().wrapping_add_signed(right * steps),
    )
}
