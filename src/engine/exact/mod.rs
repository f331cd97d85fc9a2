//! Play on 3×3 boards, from a table of exact values.
//!
//! The lower levels read the same table short-sightedly, so they err as people do: they miss what
//! is a few moves away, and otherwise pick a cell that looks good.

mod tablebase;

use fastrand::Rng;

use tablebase::Solvable;

use super::{Analysis, Level, Limits, Prospect, Rated, Search, Value};
use crate::rules::{Cell, Move};

/// How much of a drawn game is shown. With vanishing marks, all of it would be a long way round.
const DRAWN_LINE: usize = 9;

impl<Game: Solvable> Search for Game {
    fn analyze(&self, _: &Limits, rng: &mut Rng) -> Analysis {
        let Rated { mv, value } = perfect(*self, rng);
        let (mut line, mut game) = (vec![mv], self.after(mv.cell()));
        while let Some(going) = game.filter(|game| game.ending().is_none())
            && line.len() < value.plies().map_or(DRAWN_LINE, usize::from)
        {
            let reply = perfect(going, rng).mv;
            line.push(reply);
            game = going.after(reply.cell());
        }
        Analysis { mv, value, line }
    }

    fn rate(&self, _: &Limits) -> Vec<Rated> {
        ratings(*self).collect()
    }

    fn casual(&self, level: Level, rng: &mut Rng) -> Move {
        let sight = sight(level, rng);
        let as_seen = |rated: Rated| match rated.value.plies() {
            Some(plies) if plies <= sight => rated,
            _ => Rated { value: Value::Draw, ..rated },
        };
        let weight = |rated: &Rated| appeal(rated.mv.cell());
        pick(ratings(*self).map(as_seen).collect(), weight, rng).mv
    }
}

fn perfect(game: impl Solvable, rng: &mut Rng) -> Rated {
    // Squared, so that it leans hard towards traps and still varies.
    let weight = |rated: &Rated| match rated.value {
        Value::Draw => (1 + traps(game, rated.mv.cell())).pow(2),
        _ => 1,
    };
    let mut moves: Vec<_> = ratings(game).collect();
    // Facing a fork every move loses as fast, but only a block makes the opponent find the win.
    let is_lost = moves.iter().all(|rated| rated.value == Value::Loss(2));
    if is_lost && moves.iter().any(|rated| blocks(game, rated.mv.cell())) {
        moves.retain(|rated| blocks(game, rated.mv.cell()));
    }
    pick(moves, weight, rng)
}

/// Whether the opponent could win on `cell` after some other move.
fn blocks(game: impl Solvable, cell: Cell) -> bool {
    Cell::all().any(|other| {
        let reply = game.after(other).and_then(|next| next.after(cell));
        reply.and_then(|end| end.ending()) == Some(Value::Loss(0))
    })
}

fn ratings(game: impl Solvable) -> impl Iterator<Item = Rated> {
    Cell::all().filter_map(move |cell| {
        let value = game.after(cell)?.value().a_move_earlier();
        Some(Rated { mv: cell.into(), value })
    })
}

/// How many of the replies to `cell` lose.
fn traps(game: impl Solvable, cell: Cell) -> usize {
    let replies = game.after(cell).into_iter().flat_map(ratings);
    replies.filter(|reply| reply.value.prospect() == Prospect::Loss).count()
}

/// How many marks ahead a level sees on this turn: 1 finds its own win, 2 a block, 4 a fork.
fn sight(level: Level, rng: &mut Rng) -> u8 {
    match (level, rng.u8(..100)) {
        (Level::Easy, ..35) => 0,
        (Level::Easy, ..75) => 1,
        (Level::Easy | Level::Medium, _) | (Level::Hard, ..15) => 2,
        (Level::Hard | Level::Expert, _) => 8,
    }
}

/// People like the centre, then the corners: the cells that lie on the most lines.
fn appeal(cell: Cell) -> usize {
    cell.line_count().pow(2)
}

/// Draws one of the best moves by lot.
fn pick(mut moves: Vec<Rated>, weight: impl Fn(&Rated) -> usize, rng: &mut Rng) -> Rated {
    let best = moves.iter().map(|rated| rated.value).max();
    moves.retain(|rated| Some(rated.value) == best);
    let lots: Vec<_> =
        moves.iter().flat_map(|rated| std::iter::repeat_n(*rated, weight(rated))).collect();
    // A u32 draws the same number on every platform; a usize does not.
    lots[rng.u32(..lots.len() as u32) as usize]
}
