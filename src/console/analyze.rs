//! `analyze`: a position in, a line of JSON out.

use std::io::Write;

use serde::Serialize;
use serde_json::{Number, json};

use super::json::{Fact, JsonService};
use crate::cli::flags::LinesFlags;
use crate::cli::script;
use crate::coach::{Judgement, Remark};
use crate::engine::{self, Analysis, Level, Limits, Value};
use crate::rules::Position;
use crate::rules::keyword::Keyword;

/// The JSON for one position.
#[derive(Serialize)]
pub struct Report {
    status: &'static str,
    turn: Option<String>,
    legal: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forbidden: Option<Vec<ForbiddenPoint>>,
    #[serde(flatten)]
    answer: EngineAnswer,
    /// It is there if it was asked for, and null if the rest of the answer is.
    #[serde(skip_serializing_if = "Option::is_none")]
    lines: Option<Option<Vec<Line>>>,
}

#[derive(Serialize)]
struct ForbiddenPoint {
    cell: String,
    kind: &'static str,
}

/// The fields that need a search. All are null if the game is over, or only the rules are asked.
#[derive(Default, Serialize)]
struct EngineAnswer {
    r#move: Option<String>,
    value: Option<&'static str>,
    plies: Option<u8>,
    reason: Option<String>,
    chance: Option<Number>,
    line: Option<Vec<String>>,
    facts: Option<Vec<Fact>>,
}

#[derive(Serialize)]
struct Line {
    r#move: String,
    chance: Option<Number>,
    line: Vec<String>,
}

impl JsonService {
    /// Any lines of progress go to `output` first.
    pub fn analyze(
        &self,
        position: &Position,
        wanted: &LinesFlags,
        seed: u64,
        output: &mut dyn Write,
    ) -> Report {
        let limits = Some(self.flags.limits()).filter(|_| !self.flags.applies_rules_only());
        let mut progress = |lines: &[Analysis]| {
            if wanted.progress {
                // If it fails, so will the answer, which reports it.
                writeln!(output, "{}", json!({ "lines": self.lines(lines) })).ok();
            }
        };
        let lines = wanted.lines.zip(limits.as_ref()).map_or_else(Vec::new, |(count, limits)| {
            // A lower level's move must still be weighed.
            let limits = limits.share(1, if self.flags.level == Level::EXPERT { 1 } else { 2 });
            engine::lines(position, count.into(), &limits, seed, &mut progress)
        });
        let point = |(mv, why): (_, _)| ForbiddenPoint {
            cell: self.voice.mode.name_move(mv),
            kind: Keyword::keyword(why),
        };
        let forbidden = position.forbidden_points().into_iter().map(point).collect();
        let answer = limits.and_then(|it| self.answer(position, lines.first(), &it, seed));
        Report {
            status: script::status(position.outcome()),
            turn: position.outcome().is_none().then(|| position.turn().to_string()),
            legal: self.names(&position.legal_moves()),
            forbidden: position.black().and(Some(forbidden)),
            lines: wanted.lines.map(|_| answer.is_some().then(|| self.lines(&lines))),
            answer: answer.unwrap_or_default(),
        }
    }

    fn lines(&self, lines: &[Analysis]) -> Vec<Line> {
        let line = |it: &Analysis| Line {
            r#move: self.voice.mode.name_move(it.mv),
            chance: Self::chance(it.value.chance()),
            line: self.names(&it.line),
        };
        lines.iter().map(line).collect()
    }

    /// `best` is Expert's move, if that has been found already.
    fn answer(
        &self,
        position: &Position,
        best: Option<&Analysis>,
        limits: &Limits,
        seed: u64,
    ) -> Option<EngineAnswer> {
        let (value, played, remark) = if self.flags.level == Level::EXPERT {
            let best = best.cloned().or_else(|| engine::analyze(position, limits, seed))?;
            let remark = Remark::suggesting(position, &best)?;
            (best.value, best, remark)
        } else {
            self.weigh_level(position, limits, seed)?
        };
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

    /// The position's value, a lower level's own move, and what the coach says of that.
    fn weigh_level(
        &self,
        position: &Position,
        limits: &Limits,
        seed: u64,
    ) -> Option<(Value, Analysis, Remark)> {
        let mv = engine::choose(position, self.flags.level, limits, seed)?;
        let mut judgement = Judgement::of(position, &limits.share(1, 2).effort(), seed)?;
        // A mistake takes up to eleven more searches.
        judgement.weigh(mv, &limits.share(1, 11).effort());
        Some((judgement.outlook().value, judgement.analysis(mv)?.clone(), judgement.remark(mv)?))
    }
}
