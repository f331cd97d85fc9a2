//! How many mistakes a player makes, and of what kind.

use std::collections::BTreeMap;

use super::Progress;
use crate::coach::Theme;
use crate::rules::Mode;
use crate::session::{Game, PlayerId, Record, rated_as};

/// How many of a mode's latest games are looked at.
const GAMES: usize = 20;
/// With fewer, a change between the older half and the newer means nothing.
const GAMES_FOR_TREND: usize = 6;

/// What the reviews of a player's latest games in one mode add up to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Habits {
    pub games: usize,
    /// Mistakes for each game: in the older half, if there are enough games to halve.
    pub earlier: Option<f32>,
    /// In the rest.
    pub lately: f32,
    /// What the most games had a mistake about, and how many did.
    pub commonest: Option<(Theme, usize)>,
}

impl Habits {
    /// The games that they are drawn from, newest first.
    pub fn games(record: &Record, player: PlayerId, mode: Mode) -> impl Iterator<Item = &Game> {
        let counts = move |game: &&Game| {
            game.result().is_some()
                && game.has_player(player)
                && rated_as(game.setup().mode) == mode
        };
        record.games.iter().filter(counts).take(GAMES)
    }

    /// Of those `games` that have been reviewed, if any has.
    pub fn of<'a>(games: impl Iterator<Item = &'a Game>, progress: &Progress) -> Option<Self> {
        let reviews: Vec<_> = games.filter_map(|it| progress.reviews.get(&it.revision)).collect();
        let mean = |reviews: &[&Vec<Theme>]| {
            let mistakes: usize = reviews.iter().map(|it| it.len()).sum();
            (!reviews.is_empty()).then(|| mistakes as f32 / reviews.len() as f32)
        };
        let older = if reviews.len() >= GAMES_FOR_TREND { reviews.len() / 2 } else { 0 };
        let (newer, older) = reviews.split_at(reviews.len() - older);
        let mut mistakes = BTreeMap::new();
        reviews.iter().copied().flatten().for_each(|&it| *mistakes.entry(it).or_insert(0) += 1);
        let games_with = |theme| reviews.iter().filter(|it| it.contains(&theme)).count();
        let commonest = mistakes.into_iter().max_by_key(|&(it, count)| (games_with(it), count));
        Some(Self {
            games: reviews.len(),
            earlier: mean(older),
            lately: mean(newer)?,
            commonest: commonest.map(|(theme, _)| (theme, games_with(theme))),
        })
    }
}
