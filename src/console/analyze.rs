//! `analyze`: a move list in, a line of JSON out.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use serde::Serialize;

use super::lines::read_line;
use crate::coach;
use crate::engine::{self, Level, Limits, Rated, Value};
use crate::flags::{self, AnalyzeFlags};
use crate::rules::{Mode, Position};
use crate::script;
use crate::words::{self, Words, coach::Naming};

#[derive(Serialize)]
struct Report {
    status: &'static str,
    turn: Option<String>,
    legal: Vec<String>,
    #[serde(flatten)]
    opinion: Opinion,
}

#[derive(Default, Serialize)]
struct Opinion {
    r#move: Option<String>,
    value: Option<&'static str>,
    plies: Option<u8>,
    reason: Option<String>,
}

pub struct Analyst {
    empty_board: Position,
    level: Level,
    time: Duration,
    seed: Option<u64>,
}

impl Analyst {
    pub fn new(mode: Mode, flags: &AnalyzeFlags) -> Self {
        Self {
            empty_board: Position::new(mode, flags.first),
            level: flags.level,
            time: Duration::from_millis(flags.think_ms),
            seed: flags.seed,
        }
    }

    /// Answers every line. Returns whether all of them could be played.
    pub fn serve(&self, mut input: impl BufRead, mut output: impl Write) -> io::Result<bool> {
        let mut seeds = fastrand::Rng::with_seed(flags::seed_or_fresh(self.seed));
        let mut all_played = true;
        while let Some(line) = read_line(&mut input)? {
            match line.map_err(String::from).and_then(|list| self.position_after(&list)) {
                Ok(position) => {
                    serde_json::to_writer(&mut output, &self.report(&position, seeds.u64(..)))?;
                }
                Err(error) => {
                    all_played = false;
                    serde_json::to_writer(&mut output, &serde_json::json!({ "error": error }))?;
                }
            }
            writeln!(output)?;
            output.flush()?;
        }
        Ok(all_played)
    }

    fn position_after(&self, list: &str) -> Result<Position, String> {
        let mut position = self.empty_board.clone();
        position
            .play_list(list)
            .map_err(|error| words::moves::bad_list(Words::english(), position.mode(), &error))?;
        Ok(position)
    }

    fn report(&self, position: &Position, seed: u64) -> Report {
        let name = |spot| position.mode().name_move(spot);
        Report {
            status: script::status(position.outcome()),
            turn: position.outcome().is_none().then(|| position.turn().to_string()),
            legal: position.legal_moves().into_iter().map(name).collect(),
            opinion: self.opinion(position, seed).unwrap_or_default(),
        }
    }

    fn opinion(&self, position: &Position, seed: u64) -> Option<Opinion> {
        if self.time.is_zero() {
            return None;
        }
        let (best, played) = self.think(position, seed)?;
        // A short search of one move can prove a win that the search of them all missed.
        let value =
            if matches!(played.value, Value::Win(_)) { best.max(played.value) } else { best };
        let advice = coach::explain(position, played, value)?;
        Some(Opinion {
            r#move: Some(position.mode().name_move(played.spot)),
            value: Some(match value {
                Value::Win(_) => "win",
                Value::Draw => "draw",
                Value::Loss(_) => "loss",
                Value::Estimate(_) => "unknown",
            }),
            plies: value.plies(),
            reason: Some(words::coach::reason(advice, Naming::standard(position.mode()))),
        })
    }

    /// The position's value, and the level's own move.
    fn think(&self, position: &Position, seed: u64) -> Option<(Value, Rated)> {
        let limits = Limits::new(self.time);
        if self.level == Level::Expert {
            return engine::best(position, &limits, seed).map(|best| (best.value, best));
        }
        let spot = engine::choose(position, self.level, &limits, seed)?;
        let best = engine::best(position, &limits.part(limits.left() * 3 / 4), seed)?;
        let value =
            if spot == best.spot { best.value } else { engine::value_of(position, spot, &limits)? };
        Some((best.value, Rated { spot, value }))
    }
}
