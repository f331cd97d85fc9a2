//! The one thing most worth saying about a move.

use strum::IntoStaticStr;

use super::picture::Illustrated;
use super::play::Play;
use super::tactics::{self, MoveRole, Refutation};
use super::{FactKind, Fault, Picture, Purpose, has_fact};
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
}

/// What a remark says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// What the move does.
    Does { purpose: Purpose, forecast: Option<Forecast> },
    /// What it lets the opponent do.
    Allows { fault: Fault, better: Move, remedy: Remedy },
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

/// What can truly be claimed for a better move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[strum(serialize_all = "kebab-case", prefix = "remedy-")]
pub enum Remedy {
    /// It blocks the line that was left open.
    Blocks,
    /// It is proven to win.
    Wins,
    /// It is proven not to lose.
    Safe,
    /// In Ultimate, it gives neither a board nor a free choice.
    GivesNothing,
    Better,
    /// It loses too, but later.
    LastsLonger,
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

    /// What there is to say of a sound move that was played, and answered by `reply`.
    pub(super) fn describing(
        position: &Position,
        played: &Analysis,
        reply: Option<Move>,
    ) -> Option<Self> {
        let play = &Play::new(position, played.mv)?;
        let mut shown = tactics::of(play).purpose(MoveRole::Played { reply });
        // That a game is lost, or won in the far future, needs saying once: at the mistake.
        let forecast =
            Forecast::of(played.value).filter(|it| matches!(it, Forecast::Wins(..=NEAR_WIN)));
        if forecast.is_some() {
            shown = shown.then(played.line.get(1..)?);
        }
        let (purpose, picture) = shown.on(&play.after);
        (!purpose.is_quiet()).then(|| Self::new(play, Claim::Does { purpose, forecast }, picture))
    }

    /// Why `best` is better than the move that was played.
    pub fn criticising(position: &Position, played: &Analysis, best: &Analysis) -> Option<Self> {
        let play = &Play::new(position, played.mv)?;
        let better = Play::new(&play.before, best.mv)?;
        let merit = suggestion(&better, best);
        let turns = if let Value::Loss(plies) = played.value { Some(plies / 2) } else { None };
        let refutation = Refutation { turns, line: played.line.get(1..)?, better: best.mv };
        let fault = tactics::of(play).fault(refutation).filter(|fault| {
            match (best.value, played.value) {
                // Whichever was nearer is the easier to see.
                (Value::Win(win), Value::Loss(loss)) => loss < win,
                (Value::Win(_), _) => false,
                _ => {
                    !fault.reason.is_slight() || merit.reason.is_quiet() || merit.reason.concedes()
                }
            }
        });
        Some(if let Some(fault) = fault {
            let (fault, picture) = fault.on(&play.after);
            let remedy = remedy(fault, &better, best.value);
            Self::new(play, Claim::Allows { fault, better: best.mv, remedy }, picture)
        } else {
            let (purpose, picture) = merit.on(&play.before);
            let win = match best.value {
                Value::Win(plies) => Some(plies.div_ceil(2)),
                _ => None,
            };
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
        Self { mover: play.mover(), mv: play.mv, claim, picture }
    }
}

/// A move's purpose, and the win that it starts if there is one.
fn suggestion(play: &Play, analysis: &Analysis) -> Illustrated<Purpose> {
    let tactics = tactics::of(play);
    let shown = tactics.purpose(MoveRole::Hint);
    if !matches!(analysis.value, Value::Win(2..)) {
        return shown;
    }
    tactics.plan(shown.reason, &analysis.line).unwrap_or(shown).then(&analysis.line)
}

fn remedy(fault: Fault, better: &Play, value: Value) -> Remedy {
    let does = |kinds: &[_]| kinds.iter().any(|&kind| has_fact(&better.before, better.mv, kind));
    match (fault, value) {
        (Fault::LeftLine, _) if does(&[FactKind::Blocks, FactKind::Guards]) => Remedy::Blocks,
        (_, Value::Loss(_)) => Remedy::LastsLonger,
        (Fault::LeftThree, _) if does(&[FactKind::BlocksThree]) => Remedy::Blocks,
        (_, Value::Win(_)) => Remedy::Wins,
        (_, Value::Draw) => Remedy::Safe,
        (Fault::SentToWin { .. } | Fault::FreedToWin { .. } | Fault::Freed, _)
            if !does(&[FactKind::GivesBoard, FactKind::Frees]) =>
        {
            Remedy::GivesNothing
        }
        _ => Remedy::Better,
    }
}
