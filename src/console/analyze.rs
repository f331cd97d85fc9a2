//! `analyze`: a position in, a line of JSON out.

use serde::Serialize;

use super::json::{Fact, JsonService};
use crate::cli::script;
use crate::coach::{Judgement, Remark};
use crate::engine::{self, Analysis, Level, Value};
use crate::rules::Position;

/// The JSON for one position.
#[derive(Serialize)]
pub struct Report {
    status: &'static str,
    turn: Option<String>,
    legal: Vec<String>,
    #[serde(flatten)]
    answer: EngineAnswer,
}

/// The fields that need a search. All are null if the game is over, or only the rules are asked.
#[derive(Default, Serialize)]
struct EngineAnswer {
    r#move: Option<String>,
    value: Option<&'static str>,
    plies: Option<u8>,
    reason: Option<String>,
    chance: Option<serde_json::Number>,
    line: Option<Vec<String>>,
    facts: Option<Vec<Fact>>,
}

impl JsonService {
    pub fn analyze(&self, position: &Position, seed: u64) -> Report {
        Report {
            status: script::status(position.outcome()),
            turn: position.outcome().is_none().then(|| position.turn().to_string()),
            legal: self.names(&position.legal_moves()),
            answer: self.answer(position, seed).unwrap_or_default(),
        }
    }

    fn answer(&self, position: &Position, seed: u64) -> Option<EngineAnswer> {
        let (value, played, remark) = self.think(position, seed)?;
        Some(EngineAnswer {
            r#move: Some(self.voice.mode.name_move(played.mv)),
            value: Some(value.into()),
            plies: value.plies(),
            reason: Some(self.voice.suggestion(&remark)),
            chance: Self::chance(value.chance()),
            line: Some(self.names(&played.line)),
            facts: Some(self.facts(position, played.mv)),
        })
    }

    /// The position's value, the level's own move, and what the coach says of that.
    fn think(&self, position: &Position, seed: u64) -> Option<(Value, Analysis, Remark)> {
        let limits = self.flags.limits();
        if self.flags.applies_rules_only() {
            None
        } else if self.flags.level == Level::Expert {
            let best = engine::analyze(position, &limits, seed)?;
            let remark = Remark::suggesting(position, &best)?;
            Some((best.value, best, remark))
        } else {
            let mv = engine::choose(position, self.flags.level, &limits, seed)?;
            let mut judgement = Judgement::of(position, &limits.share(1, 2).effort(), seed)?;
            // A mistake takes up to eleven more searches.
            judgement.weigh(mv, &limits.share(1, 11).effort());
            Some((
                judgement.outlook().value,
                judgement.analysis(mv)?.clone(),
                judgement.remark(mv)?,
            ))
        }
    }
}
