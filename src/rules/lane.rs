//! Recognising lines on a large board. The rules, the engine and the coach all ask a [`Lane`].

use super::set_bits;

/// Places along one lane, the first as the lowest bit.
pub(crate) type Places = u16;

/// The line that one player needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Goal {
    pub length: u8,
    pub overline: Overline,
}

/// What comes of a line that is longer than it need be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Overline {
    Wins,
    Ignored,
    /// And so are a double four and a double three: this is Black in renju.
    Forbidden,
}

/// A row, column or diagonal as one player sees it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lane {
    /// The player's marks and the empty cells.
    pub room: Places,
    pub marks: Places,
    pub goal: Goal,
}

impl Lane {
    pub fn with(self, place: Places) -> Self {
        Self { marks: self.marks | place, ..self }
    }

    /// The windows, or runs of places as long as a line, on which a win could still be made.
    pub fn windows(self) -> impl Iterator<Item = Places> {
        let Goal { length, overline } = self.goal;
        let starts = (0..length).fold(self.room, |starts, step| starts & self.room >> step);
        let windows = set_bits(starts.into()).map(move |start| ((1 << length) - 1) << start);
        windows.filter(move |&window| overline == Overline::Wins || ends(window) & self.marks == 0)
    }

    /// The windows that lack this many marks.
    pub fn lacking(self, marks: u32) -> impl Iterator<Item = Places> {
        let is_too_bare = self.marks.count_ones() + marks < u32::from(self.goal.length);
        let windows = Self { room: if is_too_bare { 0 } else { self.room }, ..self }.windows();
        windows.filter(move |window| (window & !self.marks).count_ones() == marks)
    }

    /// The empty places of those windows.
    pub fn gaps(self, marks: u32) -> Places {
        self.lacking(marks).fold(0, |all, window| all | window) & !self.marks
    }

    /// The places that would complete a line.
    pub fn wins(self) -> Places {
        self.gaps(1)
    }

    /// The winning line that a mark is part of, at its full length.
    pub fn line_through(self, mark: Places) -> Option<Places> {
        self.lacking(0).any(|window| window & mark != 0).then(|| self.run(mark))
    }

    pub fn has_overline(self, mark: Places) -> bool {
        self.run(mark).count_ones() > self.goal.length.into()
    }

    /// How many fours a mark is part of. A straight four is one, though two places complete it.
    pub fn fours(self, mark: Places) -> usize {
        let windows = self.lacking(1).filter(|window| window & mark != 0).count();
        windows - usize::from(self.is_straight_four(mark))
    }

    /// The empty places that would make a straight four with a mark.
    pub fn straight_four_points(self, mark: Places) -> Places {
        let joins = |&gap: &Places| self.with(gap).run(mark) & gap != 0;
        places(self.gaps(2))
            .filter(joins)
            .filter(|&gap| self.with(gap).is_straight_four(mark))
            .sum()
    }

    /// Whether a mark is in an unbroken run that can be completed at either end.
    fn is_straight_four(self, mark: Places) -> bool {
        let run = self.run(mark);
        self.lacking(1).filter(|window| window & self.marks == run).count() == 2
    }

    /// The unbroken run of marks around one of them.
    fn run(self, mark: Places) -> Places {
        let mut run = mark;
        while ends(run) & self.marks != 0 {
            run |= ends(run) & self.marks;
        }
        run
    }
}

/// Each place of a set by itself.
pub(crate) fn places(set: Places) -> impl Iterator<Item = Places> {
    set_bits(set.into()).map(|place| 1 << place)
}

/// The places just before and just after a run.
fn ends(run: Places) -> Places {
    (run << 1 | run >> 1) & !run
}
