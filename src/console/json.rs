//! What `analyze` and `review` share: each move list that comes in gets a line of JSON.

use std::io::{self, BufRead, Write};

use serde::Serialize;
use serde_json::Number;

use super::lines::{Line, Lines};
use crate::cli::flags::{self, SearchFlags};
use crate::coach;
use crate::i18n::{self, Words, coach::Voice};
use crate::rules::{Mode, Move, Position};

/// Answers move lists with JSON, for one mode and one set of flags.
pub struct JsonService {
    pub empty_board: Position,
    pub flags: SearchFlags,
    pub voice: Voice,
}

/// A [`coach::Fact`] as JSON.
#[derive(Serialize)]
pub struct Fact {
    kind: &'static str,
    cells: Vec<String>,
}

impl JsonService {
    pub fn new(words: Words, mode: Mode, flags: SearchFlags) -> Self {
        let empty_board = Position::new(mode, flags.first);
        Self { empty_board, flags, voice: Voice::neutral(words, mode) }
    }

    /// Answers every line from its moves, the position after them, and a seed. An answer may
    /// write other lines first. Returns whether all of them could be played.
    pub fn serve<Report: Serialize>(
        &self,
        input: impl BufRead,
        mut output: impl Write,
        answer: impl Fn(&Self, &[Move], &Position, u64, &mut dyn Write) -> Report,
    ) -> io::Result<bool> {
        let mut seeds = fastrand::Rng::with_seed(flags::seed_or_fresh(self.flags.seed));
        let (mut lines, mut all_played) = (Lines::new(input), true);
        while let Some(line) = lines.read()? {
            match self.play(line) {
                Ok((moves, end)) => {
                    let report = answer(self, &moves, &end, seeds.u64(..), &mut output);
                    serde_json::to_writer(&mut output, &report)?;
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

    pub fn names(&self, moves: &[Move]) -> Vec<String> {
        moves.iter().map(|&mv| self.voice.mode.name_move(mv)).collect()
    }

    pub fn facts(&self, position: &Position, mv: Move) -> Vec<Fact> {
        let written = |it: coach::Fact| Fact { kind: it.kind.into(), cells: self.names(&it.cells) };
        coach::facts(position, mv).into_iter().map(written).collect()
    }

    /// A certainty is written as 0 or 1, with no decimals.
    pub fn chance(chance: f64) -> Option<Number> {
        if chance.fract() == 0.0 { Some((chance as u8).into()) } else { Number::from_f64(chance) }
    }

    fn play(&self, line: Line) -> Result<(Vec<Move>, Position), String> {
        let (Voice { words, mode, .. }, mut position) = (&self.voice, self.empty_board.clone());
        let list = line.map_err(|cause| i18n::moves::bad_line(*words, cause))?;
        let moves = position.play_list(&list);
        Ok((moves.map_err(|error| i18n::moves::bad_list(*words, *mode, &error))?, position))
    }
}
