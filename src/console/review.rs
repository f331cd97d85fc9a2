//! `review`: a game in, a line of JSON out.

use serde::Serialize;

use super::json::{Fact, JsonService};
use crate::coach::{Annotation, Commentary, Grade};
use crate::rules::Move;
use crate::rules::keyword::Keyword;

/// The JSON for one game.
#[derive(Serialize)]
pub struct Report {
    turned: Option<usize>,
    moves: Vec<MoveReport>,
}

/// The JSON for one of its moves.
#[derive(Serialize)]
struct MoveReport {
    r#move: String,
    grade: Option<&'static str>,
    better: Option<String>,
    chance: Option<serde_json::Number>,
    facts: Vec<Fact>,
    reason: Option<String>,
}

impl JsonService {
    pub fn review(&self, moves: &[Move], seed: u64) -> Report {
        let mut commentary = Commentary::new(&self.empty_board, moves);
        if !self.flags.applies_rules_only() {
            commentary.fill(|| self.flags.limits(), seed);
        }
        Report {
            turned: commentary.turning_point().map(|mistake| mistake.number),
            moves: commentary.moves().iter().map(|annotation| self.entry(annotation)).collect(),
        }
    }

    fn entry(&self, annotation: &Annotation) -> MoveReport {
        let name = |mv| self.voice.mode.name_move(mv);
        let better = annotation.better().first().copied().filter(|_| annotation.is_mistake());
        MoveReport {
            r#move: name(annotation.played),
            grade: annotation.grade().map(Grade::keyword),
            better: better.map(name),
            chance: annotation.chance().and_then(Self::chance),
            facts: self.facts(&annotation.position, annotation.played),
            reason: annotation.remark().map(|remark| self.voice.remark(remark)),
        }
    }
}
