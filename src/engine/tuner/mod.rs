//! Makes the engine's weights and constants from nothing but its own games.
//!
//! The games are seeded and limited by nodes, so a run repeats with any number of cores.

mod chances;
mod games;
mod levels;
mod networks;
mod parallel;
mod spsa;

use std::io;
use std::path::Path;

use self::networks::{Schedule, train};
use super::grid::{self, Pruning};
use super::ultimate::{self, Reductions};
use crate::rules::Mode;
use crate::rules::Rule::{Freestyle, Renju};

/// Makes what is called `name`. Weights are written into `folder`, and constants are printed.
pub fn tune(name: &str, folder: &Path) -> io::Result<()> {
    let file = folder.join(name).with_extension("bin");
    let schedule = |generations, samples, repeats, nodes| Schedule {
        generations,
        samples,
        repeats,
        nodes,
        head_start: 0.0,
    };
    let grid = grid::Model::new;
    match name {
        "line4" => train(&grid(4, Freestyle), &schedule(12, 6_000, 10, 400), &file)?,
        "line5" => train(&grid(5, Freestyle), &schedule(40, 50_000, 6, 2_000), &file)?,
        "line6" => train(&grid(6, Freestyle), &schedule(16, 10_000, 8, 600), &file)?,
        "renju" => {
            let schedule = Schedule { head_start: 0.7, ..schedule(13, 40_000, 3, 1_200) };
            train(&grid(5, Renju), &schedule, &file)?;
        }
        "ultimate" => train(&ultimate::Model, &schedule(50, 150_000, 8, 300), &file)?,
        "pruning" => println!("{:#?}", spsa::fit::<Pruning>(Mode::Gomoku, 30, 10_000)),
        "reductions" => println!("{:#?}", spsa::fit::<Reductions>(Mode::Ultimate, 50, 3_000)),
        "chances" => chances::print(1_200, 2_000),
        "levels" => levels::print(None),
        _ if name.starts_with("levels-") => levels::print(name.strip_prefix("levels-")),
        _ => return Err(io::Error::other(format!("there is only {NAMES}"))),
    }
    Ok(())
}

const NAMES: &str = "line4, line5, line6, renju, ultimate, pruning, reductions, chances and levels";

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unknown_name_is_answered_with_the_known_ones() {
        assert!(tune("chess", Path::new("")).unwrap_err().to_string().contains("line5"));
    }
}
