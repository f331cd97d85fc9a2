//! The numbers behind the evaluation.
//!
//! They were fitted together, by least squares, to 230,000 positions from games that the search
//! played against itself at 1 ms a move, with one move in ten made at random. Each position's
//! target was a blend of the search's values for it and for those that followed: TD(λ), with
//! λ = 0.85, stopping at the next random move. Change one, and the rest need fitting again.

// A player's grip on a small board adds up the lines there that the opponent has not blocked.

/// A line with no marks.
pub const EMPTY_LINE: f32 = 0.060;
/// A line with one mark.
pub const STARTED_LINE: f32 = 0.178;
/// A line with two marks.
pub const THREAT: f32 = 0.709;
/// How much the opponent's grip counts against it.
pub const RIVALRY: f32 = 0.565;

// The rest turn prospects on the big board into log-odds of taking the point.

/// A lead in expected lines, for each open board: the same lead is rarer early in the game.
pub const LEAD_PER_OPEN_BOARD: f32 = 0.489;
/// The same lead, for each line that either player expects: a close race is soon decided.
pub const LEAD_PER_LINE: f32 = 1.736;
/// An open board that would complete a line of boards.
pub const DECIDER: f32 = 0.108;
/// Such a board that one more mark would win.
pub const MATCH_POINT: f32 = 0.194;

/// The swing to be had in the board that a player is sent to.
pub const SENT_SWING: f32 = 2.605;
/// The greatest swing on offer to a player with a free choice.
pub const FREE_SWING: f32 = 2.950;
/// A free choice, apart from that swing.
pub const FREE_CHOICE: f32 = 0.097;
/// Being sent to a board, apart from its swing and its exits.
pub const SENT: f32 = -0.159;
/// Each open board that the mover can send the opponent on to.
pub const EXIT: f32 = 0.028;
/// How much the opponent's reply counts, next to the move before it.
pub const REPLY: f32 = 0.648;
