//! Rows, columns and diagonals as strings of bits.

use super::bitboard::Spot;

#[derive(Clone, Copy, Debug)]
pub enum Direction {
    Across,
    Down,
    Falling,
    Rising,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Across, Self::Down, Self::Falling, Self::Rising];

    /// Every lane's number is below this.
    pub const LANES: usize = 32;

    /// The number of the lane through a cell, and the cell's place in that lane.
    pub const fn locate(self, spot: Spot) -> (u8, u8) {
        let (row, column) = (spot.row(), spot.column());
        match self {
            Self::Across => (row, column),
            Self::Down => (column, row),
            Self::Falling => (15 + row - column, column),
            Self::Rising => (row + column, column),
        }
    }

    /// The reverse of [`locate`](Self::locate).
    pub const fn spot(self, lane: u8, place: u8) -> Spot {
        match self {
            Self::Across => Spot::at(lane, place),
            Self::Down => Spot::at(place, lane),
            Self::Falling => Spot::at(lane + place - 15, place),
            Self::Rising => Spot::at(lane - place, place),
        }
    }
}

/// A row, column or diagonal as one player sees it, with a bit for each place.
#[derive(Clone, Copy)]
pub struct Lane {
    /// The player's marks and the empty cells.
    pub room: u16,
    pub marks: u16,
}

impl Lane {
    /// What a mark at `place` would have to work with.
    pub fn stretch(self, place: u8, line: u8) -> Stretch {
        let (room, place, reach) = (u32::from(self.room), u32::from(place), u32::from(line) - 1);
        let before = (room << 16 << (16 - place)).leading_ones().min(reach);
        let after = (room >> place >> 1).trailing_ones().min(reach);
        let length = before + 1 + after;
        let marks = (u32::from(self.marks) | 1 << place) >> (place - before) & ones(length);
        Stretch { length, place: before, marks }
    }

    /// The empty places that could share a line with `place`.
    pub fn gaps_near(self, place: u8, line: u8) -> impl Iterator<Item = u8> {
        let stretch = self.stretch(place, line);
        let mut gaps = (ones(stretch.length) ^ stretch.marks) << (u32::from(place) - stretch.place);
        std::iter::from_fn(move || {
            let gap = gaps.trailing_zeros() as u8;
            gaps &= gaps.checked_sub(1)?;
            Some(gap)
        })
    }

    /// How many marks the player has in each line that can still be completed.
    pub fn lines(self, line: u8) -> impl Iterator<Item = u32> {
        let whole = ones(line.into()) as u16;
        (0..u16::BITS - self.room.leading_zeros())
            .filter(move |start| self.room >> start & whole == whole)
            .map(move |start| (self.marks >> start & whole).count_ones())
    }
}

/// The cells that could share a line with one cell, in one direction: they end at the edge, at an
/// opposing mark, or a line's length away.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub length: u32,
    /// Where the cell itself lies.
    pub place: u32,
    /// A bit for each of the player's marks, and one for the cell itself.
    pub marks: u32,
}

const fn ones(count: u32) -> u32 {
    (1 << count) - 1
}
