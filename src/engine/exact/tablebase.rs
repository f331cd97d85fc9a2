//! Retrograde analysis: solves a 3×3 game backwards from its endings, which copes with cycles.

use std::sync::OnceLock;

use crate::engine::Value;
use crate::rules::{Cell, Mark, Misere, Position, Variant};

/// Every [`key`] is below this: vanishing's has a decimal digit for each of its six marks.
const KEYS: usize = 1_000_000;

/// The exact value of a 3×3 position for the side to move. Each game is solved on first use.
pub fn value(position: &Position) -> Value {
    static CLASSIC: OnceLock<Tablebase> = OnceLock::new();
    static MISERE: OnceLock<Tablebase> = OnceLock::new();
    static VANISHING: OnceLock<Tablebase> = OnceLock::new();
    ending(position).unwrap_or_else(|| {
        let table = match position.variant() {
            Variant::Misere(_) => &MISERE,
            Variant::Vanishing(_) => &VANISHING,
            _ => &CLASSIC,
        };
        let solve = || Tablebase::solve(Position::new(position.mode(), Mark::X));
        let value = table.get_or_init(solve).get(key(position));
        // The table holds the fastest win, so one that the limit on marks cuts off is a draw.
        match value.plies().zip(position.marks_left()) {
            Some((plies, left)) if plies > left => Value::Draw,
            _ => value,
        }
    })
}

/// What a finished game is worth to the side that would move.
pub fn ending(position: &Position) -> Option<Value> {
    position.outcome().map(|outcome| Value::of(outcome, position.turn()))
}

/// Numbers a position as the side to move sees it, so that X and O share entries.
fn key(position: &Position) -> usize {
    let sides = [position.turn(), position.turn().other()];
    match position.variant() {
        Variant::Classic(game) | Variant::Misere(Misere(game)) => {
            sides.iter().fold(0, |key, &mark| key << 9 | usize::from(game.chosen[mark].bits()))
        }
        Variant::Vanishing(game) => {
            let marks = sides.map(|mark| game.recent[mark]);
            let digits = marks.as_flattened().iter().map(|cell| cell.map_or(0, Cell::number));
            digits.fold(0, |key, digit| key * 10 + usize::from(digit))
        }
        Variant::Ultimate(_) | Variant::Grid(_) => unreachable!("only 3×3 games are solved"),
    }
}

/// A byte for each key, so that untouched pages stay unmapped: 0 for a draw, otherwise one more
/// than the plies to the end, and negative for a loss.
struct Tablebase(Vec<i8>);

impl Tablebase {
    fn solve(start: Position) -> Self {
        let mut table = Self(vec![0; KEYS]);
        let mut open = table.explore(start);
        // Round n settles exactly the positions that end in n plies. What never settles is drawn.
        for plies in 1.. {
            let before = open.len();
            open.retain(|(key, children)| {
                let values = || children.iter().map(|&child| table.get(child));
                let value = if values().any(|value| value == Value::Loss(plies - 1)) {
                    Value::Win(plies)
                } else if values().all(|value| matches!(value, Value::Win(n) if n < plies)) {
                    Value::Loss(plies)
                } else {
                    return true;
                };
                table.set(*key, value);
                false
            });
            if open.len() == before {
                break;
            }
        }
        table
    }

    /// Records the endings, and returns every other position with those that follow it.
    /// Breadth first, so that each is met long before any limit on the game's length.
    fn explore(&mut self, start: Position) -> Vec<(usize, Vec<usize>)> {
        let mut seen = vec![false; KEYS];
        let mut queue = std::collections::VecDeque::from([start]);
        let mut open = Vec::new();
        while let Some(position) = queue.pop_front() {
            if let Some(value) = ending(&position) {
                self.set(key(&position), value);
                continue;
            }
            let (x, o) = position.choices().unwrap_or_default();
            let free = x.union(o).complement().iter();
            let children = free.filter_map(|cell| position.after(cell.into())).map(|child| {
                let key = key(&child);
                if !std::mem::replace(&mut seen[key], true) {
                    queue.push_back(child);
                }
                key
            });
            open.push((key(&position), children.collect()));
        }
        open
    }

    fn get(&self, key: usize) -> Value {
        match self.0[key] {
            0 => Value::Draw,
            entry @ 1.. => Value::Win(entry.unsigned_abs() - 1),
            entry => Value::Loss(entry.unsigned_abs() - 1),
        }
    }

    fn set(&mut self, key: usize, value: Value) {
        self.0[key] = match value {
            Value::Win(plies) => plies.cast_signed() + 1,
            Value::Loss(plies) => -plies.cast_signed() - 1,
            Value::Draw | Value::Estimate(_) => 0,
        };
    }
}
