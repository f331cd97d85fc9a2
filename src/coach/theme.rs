//! The ideas that the coach teaches, by which puzzles are sorted too.

use strum::{IntoStaticStr, VariantArray};

/// What a mistake or a puzzle is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// Completing a line, of marks or of boards.
    Finish,
    /// Blocking a line that is one mark from complete.
    Block,
    Fork,

    // Gomoku.
    OpenThree,
    FourThree,
    DoubleThree,
    /// Fours and open threes, played in the right order and not wasted.
    ForcingMoves,
    /// Making threats that must be answered, before the opponent does.
    Initiative,
    /// Open twos that work together.
    Shape,
    /// In renju, trapping Black on them, or escaping that.
    ForbiddenPoints,

    // Ultimate.
    BoardsThatMatter,
    PoisonBoards,
    /// In misère too.
    SafeCells,
    FreeChoice,

    // Vanishing.
    Trap,
}
