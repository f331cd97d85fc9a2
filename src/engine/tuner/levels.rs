//! Fits each mode's ladder: measures what skill is worth, and spaces the levels evenly in rating.

use fastrand::Rng;

use super::parallel;
use crate::engine::levels::{Ladder, Skill};
use crate::engine::{self, Limits};
use crate::rules::{Mark, Mode, Position, Shape};

/// Each skill that is measured plays the one that is this much lower.
const STEP: u16 = 20;
/// A small part of its usual second, so its rating is on the low side.
const EXPERT_NODES: u64 = 60_000;

/// The levels whose skill is chosen, not fitted.
const ANCHORS: [usize; 5] = [1, 3, 8, 13, 19];

/// What a skill was measured to be worth.
#[derive(Clone, Copy, Default)]
struct Sample {
    skill: f64,
    rating: f64,
    first_move: f64,
}

/// Prints the ladder called `only`, or all of them.
pub fn print(only: Option<&str>) {
    let custom =
        |size, line| Mode::Custom(Shape::new(size, line).expect("it is within the limits"));
    let usual = [0, 100, 200, 300, 400];
    // From 0, the two steps to Easy would be too long.
    let five = [20, 100, 200, 300, 400];
    // On a small board, a short search is all but perfect.
    let small = [0, 100, 200, 240, 400];
    for (name, mode, anchors) in [
        ("classic", Mode::Classic, usual),
        ("misere", Mode::Misere, usual),
        ("vanishing", Mode::Vanishing, usual),
        ("ultimate", Mode::Ultimate, usual),
        ("gomoku", Mode::Gomoku, five),
        ("renju", Mode::Renju, five),
        ("three", custom(4, 3), small),
        ("four", custom(7, 4), small),
        ("cramped", custom(5, 4), small),
        ("roomy", custom(9, 5), usual),
    ] {
        if only.is_none_or(|only| only == name) {
            let Ladder { skills, ratings, first_move } = fit(mode, anchors);
            println!("\n#[rustfmt::skip]\nconst {}: Ladder = Ladder {{", name.to_uppercase());
            println!("    skills: {skills:?},\n    ratings: {ratings:?},");
            println!("    first_move: {first_move:?},\n}};");
        }
    }
}

fn fit(mode: Mode, anchors: [u16; 5]) -> Ladder {
    let mut samples = vec![Sample { skill: anchors[0].into(), ..Sample::default() }];
    for skill in (anchors[0] + STEP..=anchors[4]).step_by(STEP.into()) {
        // Looking ahead is what takes the time.
        let games = match skill {
            _ if mode.size() == 3 => 20_000,
            ..=300 => 2_000,
            301..=360 => 400,
            _ => 160,
        };
        let players = [skill, skill - STEP].map(|it| Some(Skill(it)));
        let (gain, first_move) = play(mode, players, games);
        let rating = samples[samples.len() - 1].rating + gain;
        samples.push(Sample { skill: skill.into(), rating, first_move });
    }
    samples[0].first_move = samples[1].first_move;

    let mut levels = vec![samples[0]];
    for (numbers, skills) in ANCHORS.windows(2).zip(anchors.windows(2)) {
        let [low, high] = [0, 1].map(|end| samples[usize::from((skills[end] - anchors[0]) / STEP)]);
        let steps = numbers[1] - numbers[0];
        for step in 1..steps {
            let even = between(low, high, step as f64 / steps as f64);
            let above = samples.iter().position(|it| it.rating > even.rating);
            levels.push(above.filter(|_| low.rating < high.rating).map_or(even, |above| {
                let (below, above) = (samples[above - 1], samples[above]);
                between(below, above, (even.rating - below.rating) / (above.rating - below.rating))
            }));
        }
        levels.push(high);
    }
    let (top, games) = (levels[levels.len() - 1], if mode.size() == 3 { 20_000 } else { 60 });
    let (gain, _) = play(mode, [None, Some(Skill(anchors[4]))], games);
    levels.push(Sample { rating: top.rating + gain, ..top });
    Ladder {
        skills: std::array::from_fn(|it| levels[it].skill.round() as u16),
        ratings: std::array::from_fn(|it| levels[it].rating.round() as i16),
        first_move: std::array::from_fn(|it| levels[it].first_move.round() as i16),
    }
}

fn between(low: Sample, high: Sample, part: f64) -> Sample {
    let mix = |low: f64, high: f64| low + (high - low) * part;
    Sample {
        skill: mix(low.skill, high.skill),
        rating: mix(low.rating, high.rating),
        first_move: mix(low.first_move, high.first_move),
    }
}

/// How much stronger the first of the `players` is, and what moving first is worth to either. One
/// with no skill is Expert.
fn play(mode: Mode, players: [Option<Skill>; 2], games: u64) -> (f64, f64) {
    let points = parallel::map(&Vec::from_iter(0..games), |&game| {
        let (first, mut rng) = (Mark::BOTH[game as usize % 2], Rng::with_seed(game));
        let mut position = Position::new(mode, first);
        while let Some(mv) = engine::choose_with(
            &position,
            players[position.turn() as usize],
            &Limits::nodes(EXPERT_NODES),
            rng.u64(..),
        ) {
            position.play(mv).expect("a level gives a legal move");
        }
        let winner = position.outcome().and_then(|it| it.winner());
        [Mark::X, first].map(|mark| winner.map_or(0.5, |winner| f64::from(winner == mark)))
    });
    // With one draw added, since a clean sweep has no rating.
    let elo = |whose: usize| {
        let won = 0.5 + points.iter().map(|it| it[whose]).sum::<f64>();
        400.0 * (won / (games as f64 + 1.0 - won)).log10()
    };
    (elo(0).max(0.0), elo(1))
}
