//! The one thing most worth saying about a move.

use super::picture::Illustrated;
use super::play::Play;
use super::tactics::{self, BestPlay, Comparison, MoveRole};
use super::{Fault, Picture, Purpose, Remedy};
use crate::engine::{self, Analysis, Limits, Value};
use crate::rules::{Mark, Move, Position};

/// A win within this many moves is worth following on the board.
const NEAR_WIN: u8 = 5;

/// The coach's comment on one move, as data, with a picture that shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub mover: Mark,
    /// The move that is suggested, or that was played.
    pub mv: Move,
    pub claim: Claim,
    /// It is drawn on the position before the move when it shows a suggestion or a better move,
    /// and otherwise on the one after.
    pub picture: Picture,
    /// Where `picture` shows a fault, this shows what the better move does, if that can be drawn.
    pub remedy_picture: Option<Picture>,
}

/// What a remark says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// What the move does.
    Does { purpose: Purpose, forecast: Option<Forecast> },
    /// What is wrong with it, and what a better move does, which may be to win in this many moves.
    Allows { fault: Fault, better: Move, remedy: Remedy, win: Option<u8> },
    /// What a better move would have done, which may be to win in this many moves.
    Misses { better: Move, purpose: Purpose, win: Option<u8> },
}

/// How the game is proven to end for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forecast {
    /// Within this many of their own moves, this one included.
    Wins(u8),
    Loses,
}

/// The best move and its purpose, or `None` if the game is over.
pub fn advise(position: &Position, limits: &Limits, seed: u64) -> Option<Remark> {
    Remark::suggesting(position, &engine::analyze(position, limits, seed)?)
}

impl Forecast {
    fn of(value: Value) -> Option<Self> {
        match value {
            Value::Win(plies) => Some(Self::Wins(plies.div_ceil(2))),
            Value::Loss(_) => Some(Self::Loses),
            Value::Draw | Value::Estimate(_) => None,
        }
    }
}

impl Remark {
    /// A hint. Any legal move gets one.
    pub fn suggesting(position: &Position, analysis: &Analysis) -> Option<Self> {
        let play = Play::new(position, analysis.mv)?;
        let (purpose, picture) = suggestion(&play, analysis).on(position);
        let claim = Claim::Does { purpose, forecast: Forecast::of(analysis.value) };
        Some(Self::new(&play, claim, picture))
    }

    /// What there is to say of a sound move that was played.
    pub(super) fn describing(position: &Position, played: &Analysis) -> Option<Self> {
        let (play, expected) = (&Play::new(position, played.mv)?, BestPlay::after(played));
        let mut shown = tactics::of(play).purpose(MoveRole::Played, expected);
        // That a game is lost, or won in the far future, needs saying once: at the mistake.
        let forecast =
            Forecast::of(played.value).filter(|it| matches!(it, Forecast::Wins(..=NEAR_WIN)));
        if forecast.is_some() {
            shown = shown.then(expected.line);
        }
        let (purpose, picture) = shown.on(&play.after);
        (!purpose.is_quiet()).then(|| Self::new(play, Claim::Does { purpose, forecast }, picture))
    }

    /// Why `best` is better than the move that was played.
    pub fn criticising(position: &Position, played: &Analysis, best: &Analysis) -> Option<Self> {
        let (play, better) = (&Play::new(position, played.mv)?, &Play::new(position, best.mv)?);
        let (after_played, after_better) = (BestPlay::after(played), BestPlay::after(best));
        let (tactics, comparison) =
            (tactics::of(play), Comparison { after_played, better, after_better });
        let win = if let Value::Win(plies) = best.value { Some(plies.div_ceil(2)) } else { None };
        // Whichever was nearer is the easier to see. A far win is better shown by what it begins with.
        let is_the_point = |win| {
            (win <= NEAR_WIN || engine::is_solved(position))
                && after_played.loses_in.is_none_or(|loss| win <= loss)
        };
        let fault = tactics.fault(comparison).filter(|_| !win.is_some_and(is_the_point));
        Some(if let Some(fault) = fault {
            let (fault, picture) = fault.on(&play.after);
            let does = tactics.remedy(fault, comparison);
            let does =
                does.map(|it| if win.is_some() { it.then(&best.line) } else { it }.on(position));
            let remedy = remedy(does.as_ref().map(|it| it.0), best.value, position);
            let claim = Claim::Allows { fault, better: best.mv, remedy, win };
            // On 3×3 the fault's own picture shows it all.
            let does = does.filter(|it| it.0 == remedy && !engine::is_solved(position));
            Self { remedy_picture: does.map(|it| it.1), ..Self::new(play, claim, picture) }
        } else {
            let (purpose, picture) = suggestion(better, best).on(&play.before);
            Self::new(play, Claim::Misses { better: best.mv, purpose, win }, picture)
        })
    }

    /// The better move that the remark names, if it is a criticism.
    pub fn better(&self) -> Option<Move> {
        match self.claim {
            Claim::Does { .. } => None,
            Claim::Allows { better, .. } | Claim::Misses { better, .. } => Some(better),
        }
    }

    /// Whether its picture gives the better move away.
    pub fn shows_better(&self) -> bool {
        matches!(self.claim, Claim::Misses { .. })
    }

    /// How the game will end, unless the purpose says so itself.
    pub fn untold_forecast(&self) -> Option<Forecast> {
        match self.claim {
            Claim::Does { purpose, forecast } if !purpose.is_final() => forecast,
            _ => None,
        }
    }

    fn new(play: &Play, claim: Claim, picture: Picture) -> Self {
        Self { mover: play.mover(), mv: play.mv, claim, picture, remedy_picture: None }
    }
}

/// A move's purpose, and the win that it starts if there is one.
fn suggestion(play: &Play, analysis: &Analysis) -> Illustrated<Purpose> {
    let tactics = tactics::of(play);
    let shown = tactics.purpose(MoveRole::Hint, BestPlay::after(analysis));
    if !matches!(analysis.value, Value::Win(2..)) {
        return shown;
    }
    tactics.plan(shown.reason, &analysis.line).unwrap_or(shown).then(&analysis.line)
}

/// What to say for the better move: what it `does`, unless what it is proven to be worth says more.
fn remedy(does: Option<Remedy>, value: Value, position: &Position) -> Remedy {
    match (does, value) {
        (Some(Remedy::Blocks), _) => Remedy::Blocks,
        (_, Value::Loss(_)) => Remedy::LastsLonger,
        (Some(remedy), _) if !engine::is_solved(position) => remedy,
        (_, Value::Win(_)) => Remedy::Wins,
        (_, Value::Draw) => Remedy::Safe,
        (_, Value::Estimate(_)) => Remedy::Better,
    }
}
