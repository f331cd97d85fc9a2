//! The heart of the game: sets of chosen cells, and the test that compares them.

use super::{Mark, Outcome, PerMark};

/// A cell of a 3×3 board, numbered 1 to 9 in reading order.
///
/// ```
/// use tictactoe::rules::Cell;
///
/// assert_eq!(Cell::new(5).map(Cell::number), Some(5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    pub(crate) const CENTRE: Self = Self(4);
    pub(crate) const EVERY: [Self; 9] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];

    /// The cell with this number, or `None` outside 1 to 9.
    ///
    /// ```
    /// # use tictactoe::rules::Cell;
    /// assert!(Cell::new(9).is_some());
    /// assert!(Cell::new(0).is_none());
    /// ```
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=9 => Some(Self(number - 1)),
            _ => None,
        }
    }

    /// Its number: 1 is top left and 9 is bottom right.
    ///
    /// ```
    /// # use tictactoe::rules::Cell;
    /// assert_eq!(Cell::new(1).unwrap().number(), 1);
    /// ```
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::EVERY.into_iter()
    }

    /// The cell in this row and column of whichever 3×3 block they fall in.
    pub(crate) const fn at(row: u8, column: u8) -> Self {
        Self(row % 3 * 3 + column % 3)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn row(self) -> u8 {
        self.0 / 3
    }

    pub(crate) const fn column(self) -> u8 {
        self.0 % 3
    }

    /// How many lines it lies on: four for the centre, three for a corner, two for a side.
    pub(crate) fn line_count(self) -> usize {
        LINES.iter().filter(|line| line.contains(self)).count()
    }
}

/// The cells that one player has chosen, in no order.
///
/// ```
/// use tictactoe::rules::{Cell, Choices};
///
/// let corners: Choices = [1, 3, 7, 9].into_iter().filter_map(Cell::new).collect();
/// assert_eq!(corners.iter().count(), 4);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Choices(u16);

/// Three rows, three columns and two diagonals. Cell 1 is the lowest bit.
pub(crate) const LINES: [Choices; 8] = [
    Choices(0b000_000_111),
    Choices(0b000_111_000),
    Choices(0b111_000_000),
    Choices(0b001_001_001),
    Choices(0b010_010_010),
    Choices(0b100_100_100),
    Choices(0b100_010_001),
    Choices(0b001_010_100),
];

/// [`Choices::completing`] for every set.
static COMPLETING: [Choices; Choices::SETS] = {
    let mut table = [Choices::NONE; Choices::SETS];
    let mut step = 0;
    while step < Choices::SETS * LINES.len() {
        let (set, line) = (step / LINES.len(), LINES[step % LINES.len()]);
        let missing = line.0 & !(set as u16);
        table[set].0 |= match missing.count_ones() {
            0 => line.0,
            1 => missing,
            _ => 0,
        };
        step += 1;
    }
    table
};

impl Choices {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(0b111_111_111);
    const SETS: usize = 1 << 9;

    /// This set and `cell`.
    ///
    /// ```
    /// # use tictactoe::rules::{Cell, Choices};
    /// let centre = Cell::new(5).unwrap();
    /// assert!(Choices::default().with(centre).contains(centre));
    /// ```
    #[must_use]
    pub const fn with(self, cell: Cell) -> Self {
        Self(self.0 | 1 << cell.0)
    }

    /// Whether `cell` has been chosen.
    ///
    /// ```
    /// # use tictactoe::rules::{Cell, Choices};
    /// assert!(!Choices::default().contains(Cell::new(5).unwrap()));
    /// ```
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    /// The cells in either set. The union of both players' choices is what is taken.
    ///
    /// ```
    /// # use tictactoe::rules::{Cell, Choices};
    /// let x = Choices::default().with(Cell::new(1).unwrap());
    /// let o = Choices::default().with(Cell::new(2).unwrap());
    /// assert_eq!(x.union(o).iter().count(), 2);
    /// ```
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The chosen cells, lowest number first.
    ///
    /// ```
    /// # use tictactoe::rules::{Cell, Choices};
    /// let chosen: Choices = [9, 2].into_iter().filter_map(Cell::new).collect();
    /// assert!(chosen.iter().map(Cell::number).eq([2, 9]));
    /// ```
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        set_bits(self.0.into()).map(Cell)
    }

    /// Cell 1 is the lowest bit.
    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    pub(crate) const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(crate) const fn without(self, cell: Cell) -> Self {
        Self(self.0 & !(1 << cell.0))
    }

    pub(crate) const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) const fn complement(self) -> Self {
        Self(self.0 ^ Self::ALL.0)
    }

    /// The cells that are in line with two of these, whether or not they are free.
    pub(crate) fn completing(self) -> Self {
        // The remainder changes nothing, but spares a bounds check.
        COMPLETING[usize::from(self.0) % Self::SETS]
    }

    pub(crate) fn has_line(self) -> bool {
        self.completing().intersects(self)
    }

    /// The lines that this set completes.
    pub(crate) fn lines(self) -> impl Iterator<Item = Self> {
        let complete = move |line: &Self| self.0 & line.0 == line.0;
        LINES.into_iter().filter(complete)
    }
}

impl FromIterator<Cell> for Choices {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::default(), Self::with)
    }
}

/// The index of each bit that is set, lowest first.
#[inline]
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = bits.trailing_zeros() as u8;
        bits &= bits.checked_sub(1)?;
        Some(lowest)
    })
}

/// Says who has three in a row: 0 for nobody, 1 for `first` (X), 2 for `second` (O).
///
/// The order in which the cells were chosen makes no difference. If both sets hold a line,
/// which no game reaches, the answer is 1.
///
/// ```
/// use tictactoe::rules::{Cell, Choices, compare};
///
/// let set = |numbers: &[u8]| numbers.iter().filter_map(|&n| Cell::new(n)).collect::<Choices>();
/// assert_eq!(compare(set(&[1, 2]), set(&[5])), 0);
/// assert_eq!(compare(set(&[9, 1, 5]), set(&[2, 3])), 1);
/// assert_eq!(compare(set(&[1, 2, 9]), set(&[7, 3, 5])), 2);
/// ```
pub fn compare(first: Choices, second: Choices) -> u8 {
    compare_over(first, second, Choices::lines)
}

/// The test behind [`compare`], for a board with lines of its own.
pub(super) fn compare_over<Set, Lines: Iterator>(
    first: Set,
    second: Set,
    lines_in: impl Fn(Set) -> Lines,
) -> u8 {
    if lines_in(first).next().is_some() {
        1
    } else if lines_in(second).next().is_some() {
        2
    } else {
        0
    }
}

/// Both players' choices make a 3×3 board. There is no second grid.
impl PerMark<Choices> {
    pub fn taken(self) -> Choices {
        self.x.union(self.o)
    }

    pub fn free(self) -> Choices {
        self.taken().complement()
    }

    pub fn mark_at(self, cell: Cell) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self[mark].contains(cell))
    }

    pub fn outcome(self) -> Option<Outcome> {
        Outcome::from_comparison(compare(self.x, self.o), self.taken() == Choices::ALL)
    }
}
