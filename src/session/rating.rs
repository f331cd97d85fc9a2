//! A player's Glicko-2 rating in one mode, which is worked out from their results and shown only as
//! a level.

use chrono::NaiveDate;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::{GameId, Score};
use crate::engine::{Ladder, Level};
use crate::rules::Mode;

/// Ten wins move a Glicko rating about 1,000 points, so a taller ladder is scaled down to this.
const TALLEST: f64 = 1_200.0;
/// A newcomer's deviation, as a share of the ladder's height.
const UNCERTAINTY: f64 = 0.29;
/// Only so many of the latest games are rated, which bounds the work at the start.
const MOST_GAMES: usize = 1_100;
/// Where older games are left out, this many of the rest go to finding the level again.
const WARM_UP: usize = 100;
/// Two with the first move and two without.
const UNBEATEN_FOR_TOP: usize = 4;

/// One game, as its person's rating counts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedGame {
    pub id: GameId,
    pub opponent: Level,
    pub moved_first: bool,
    pub result: Outcomes,
    pub day: Option<NaiveDate>,
}

/// A place on a mode's ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    pub level: Level,
    /// The stop above it, if there is one.
    pub next: Option<Level>,
    /// How far it is on the way there.
    pub percent: u8,
}

/// What one game did to a rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RankChange {
    pub before: Rank,
    pub after: Rank,
    /// Which game it was, while the level is still being found.
    pub placement: Option<usize>,
    /// Whether it reached a level that is higher than any since the level was found.
    pub is_new_level: bool,
    /// Whether it reached the top of a solved board's ladder.
    pub is_newly_unbeaten: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating {
    mode: Mode,
    /// An older save's score against each level, with the player as X.
    opening: Vec<(Level, Score)>,
    /// How many games there have been, of which `games` has the latest.
    count: usize,
    games: Vec<RatedGame>,
    /// The rank before each of the latest games, and after the last.
    ranks: Vec<Rank>,
}

/// The mode whose rating a game counts in. Exact gomoku is played much as freestyle is.
pub fn rated_as(mode: Mode) -> Mode {
    if mode == Mode::GomokuExact { Mode::Gomoku } else { mode }
}

impl Rank {
    /// The level with the way towards the next as a fraction, for a graph.
    pub fn height(self) -> f32 {
        let (level, next) = (self.level.number(), self.next.unwrap_or(self.level).number());
        f32::from(level) + f32::from(next - level) * f32::from(self.percent) / 100.0
    }
}

impl Rating {
    /// Where somebody with no games starts.
    pub const NEWCOMER: Level = Level::EASY;
    /// The level swings widely over this many first games, so it is not announced before the last.
    pub const PLACEMENT_GAMES: usize = 5;

    pub(super) fn new(mode: Mode) -> Self {
        Self { mode, opening: Vec::new(), count: 0, games: Vec::new(), ranks: Vec::new() }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn games(&self) -> usize {
        self.count
    }

    pub fn level(&self) -> Level {
        self.ranks.last().map_or(Self::NEWCOMER, |rank| rank.level)
    }

    /// Oldest first. The first swings are left out once there is enough to show without them.
    pub fn ranks_worth_showing(&self) -> &[Rank] {
        let has_enough = self.ranks.len() > 2 * Self::PLACEMENT_GAMES;
        &self.ranks[if has_enough { Self::PLACEMENT_GAMES } else { 0 }..]
    }

    /// The level that the player had when this day began.
    pub fn level_on(&self, day: NaiveDate) -> Level {
        let since = self.games.iter().rev().take_while(|game| game.day >= Some(day));
        let rank = self.ranks.iter().nth_back(since.take(self.ranks.len()).count());
        rank.or(self.ranks.first()).map_or(Self::NEWCOMER, |rank| rank.level)
    }

    /// Whether they are at the top of a ladder on which nobody can do better than draw.
    pub fn is_unbeaten(&self) -> bool {
        self.is_unbeaten_after(&self.games)
    }

    /// `None` unless it is one of the latest games.
    pub fn change_by(&self, game: GameId) -> Option<RankChange> {
        let later = self.games.iter().rev().take(MOST_GAMES).position(|it| it.id == game)?;
        let (&after, earlier) =
            self.ranks.get(..self.ranks.len().checked_sub(later)?)?.split_last()?;
        let games = &self.games[..self.games.len() - later];
        let best = earlier.iter().skip(Self::PLACEMENT_GAMES).map(|rank| rank.level).max();
        Some(RankChange {
            before: *earlier.last()?,
            after,
            placement: Some(games.len()).filter(|&it| it < Self::PLACEMENT_GAMES),
            is_new_level: best.is_some_and(|best| best < after.level),
            is_newly_unbeaten: self.is_unbeaten_after(games)
                && !self.is_unbeaten_after(&games[..games.len() - 1]),
        })
    }

    pub(super) fn add(&mut self, game: RatedGame) {
        if self.games.len() == 2 * MOST_GAMES {
            self.games.drain(..MOST_GAMES);
        }
        self.games.push(game);
        self.count += 1;
    }

    pub(super) fn add_opening(&mut self, level: Level, score: Score) {
        self.opening.retain(|&(other, _)| other != level);
        self.opening.push((level, score));
    }

    /// Works the ranks out again, after games have been added.
    pub(super) fn update(&mut self) {
        let ladder = Ladder::of(self.mode);
        let (stops, height) = (ladder.stops(), ladder.rating(Level::EXPERT));
        let scale = (TALLEST / height).min(1.0);
        let start = self.opening_rating().unwrap_or(ladder.rating(Self::NEWCOMER));
        // Or else a long run at either end would have to be worked off before the level moved.
        let on_ladder = |rating: f64| rating.clamp(-0.03 * height * scale, 1.03 * height * scale);
        let mut player = Glicko2Rating {
            rating: on_ladder(start * scale),
            deviation: UNCERTAINTY * height * scale,
            ..Glicko2Rating::new()
        };
        let skipped = self.games.len().saturating_sub(MOST_GAMES);
        let games = &self.games[skipped..];
        // Until the results change, the level has not been found, so the steps stay long.
        let searching = games.iter().take_while(|game| game.result == games[0].result).count();
        self.ranks = vec![rank(ladder, &stops, player.rating / scale)];
        for (index, game) in games.iter().enumerate() {
            let edge = ladder.first_move(game.opponent) * if game.moved_first { -1.0 } else { 1.0 };
            let rating = (ladder.rating(game.opponent) + edge) * scale;
            let computer = Glicko2Rating { rating, deviation: 0.0, ..Glicko2Rating::new() };
            let (rated, _) = glicko2(&player, &computer, &game.result, &Glicko2Config::new());
            let deviation = if index < searching { player.deviation } else { rated.deviation };
            player = Glicko2Rating { rating: on_ladder(rated.rating), deviation, ..rated };
            if self.is_unbeaten_after(&games[..=index]) {
                player.rating = player.rating.max(height * scale);
            }
            self.ranks.push(rank(ladder, &stops, player.rating / scale));
        }
        if skipped > 0 {
            self.ranks.drain(..WARM_UP);
        }
    }

    /// The mean of what each old score suggests. A close one says more than a clean sweep.
    fn opening_rating(&self) -> Option<f64> {
        let (mut sum, mut weights) = (0.0, 0.0);
        for &(level, Score { wins, draws }) in &self.opening {
            let [won, lost] =
                [wins.x, wins.o].map(|it| f64::from(it) + (f64::from(draws) + 1.0) / 2.0);
            let (lead, weight) = ((won / lost).log10().clamp(-1.0, 1.0), won * lost / (won + lost));
            sum += weight * (Ladder::of(self.mode).rating(level) + 400.0 * lead);
            weights += weight;
        }
        (weights > 0.0).then(|| sum / weights)
    }

    fn is_unbeaten_after(&self, games: &[RatedGame]) -> bool {
        let holds =
            |game: &RatedGame| game.opponent == Level::EXPERT && game.result != Outcomes::LOSS;
        matches!(self.mode, Mode::Classic | Mode::Misere)
            && games.last_chunk::<UNBEATEN_FOR_TOP>().is_some_and(|last| last.iter().all(holds))
    }
}

/// Each stop has the ratings that are nearer to its own than to another's.
fn rank(ladder: &Ladder, stops: &[Level], rating: f64) -> Rank {
    let border = |pair: &[Level]| ladder.rating(pair[0]).midpoint(ladder.rating(pair[1]));
    let place = stops.windows(2).take_while(|pair| border(pair) <= rating).count();
    let Some(upper) = stops.get(place..place + 2).map(border) else {
        return Rank { level: Level::EXPERT, next: None, percent: 100 };
    };
    let lower = match place {
        0 => 2.0 * ladder.rating(stops[0]) - upper,
        _ => border(&stops[place - 1..]),
    };
    let percent = (100.0 * (rating - lower) / (upper - lower)) as u8;
    Rank { level: stops[place], next: Some(stops[place + 1]), percent }
}
