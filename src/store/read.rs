//! The queries. A row that makes no sense costs only itself.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use chrono::NaiveDate;
use rusqlite::Error::InvalidQuery;
use rusqlite::{Connection, Params, Result, Row};

use super::columns::{FullMode, Word, read_learning, read_setting};
use super::saved::Saved;
use crate::rules::{Mark, Outcome, PerMark};
use crate::session::online::Link;
use crate::session::{
    BestOf, Bookmark, Details, Ending, Game, GameId, GameResult, Lineup, Match, Name, Pairing,
    PlayerId, Players, Record, ResultEntry, Results, Revision, Run, Score, Seat, Setup, Totals,
    Tree,
};
use crate::settings::Settings;

/// The values of `games.list`, in the order in which they are shown.
pub const LISTS: [&str; 2] = ["unfinished", "finished"];

pub struct Reader<'a> {
    connection: &'a Connection,
    pub has_bad_rows: bool,
}

impl<'a> Reader<'a> {
    pub fn new(connection: &'a Connection) -> Self {
        Self { connection, has_bad_rows: false }
    }

    /// In one transaction, so that the parts agree.
    pub fn everything(&mut self) -> Result<Saved> {
        let _snapshot = self.connection.unchecked_transaction()?;
        let players = self.rows("SELECT id, name FROM players", [], |row| {
            Ok((PlayerId(row.get(0)?), valid(Name::new(row.get_ref(1)?.as_str()?).ok())?))
        })?;
        let totals = self.rows("SELECT * FROM opening_totals", [], opening_totals)?;
        let results = self.results()?;
        let mut progress = BTreeMap::new();
        self.rows("SELECT player, kind, value FROM learning ORDER BY sequence", [], |row| {
            let own = progress.entry(PlayerId(row.get(0)?)).or_default();
            valid(read_learning(own, row.get_ref(1)?.as_str()?, row.get_ref(2)?.as_str()?))
        })?;
        let record = Record {
            games: self.both_lists(0..Record::RECENT)?,
            players: Players(players.into_iter().collect()),
            results: Results::new(totals.into_iter().collect(), results),
        };
        Ok(Saved { record, bookmark: self.bookmark()?, settings: self.settings()?, progress })
    }

    pub fn settings(&mut self) -> Result<Settings> {
        let mut settings = Settings::default();
        self.rows("SELECT name, value FROM settings", [], |row| {
            valid(read_setting(&mut settings, row.get_ref(0)?.as_str()?, row.get_ref(1)?.as_str()?))
        })?;
        Ok(settings)
    }

    /// These rows of the unfinished games, and then the same of the finished ones. Row 0 is the
    /// most recently changed.
    pub fn both_lists(&mut self, rows: Range<usize>) -> Result<Vec<Game>> {
        let sql = "SELECT * FROM games WHERE list = ? ORDER BY sequence DESC LIMIT ? OFFSET ?";
        let (limit, offset) = (rows.len() as i64, rows.start as i64);
        let [unfinished, finished] = LISTS.map(|list| self.rows(sql, (list, limit, offset), game));
        Ok([unfinished?, finished?].concat())
    }

    /// The next games of a list that are older than `before`, each with its place in the order.
    /// A bad row keeps its place, so that the games behind it are still reached.
    pub fn older_games(&mut self, list: &str, before: i64) -> Result<Vec<(i64, Option<Game>)>> {
        let sql = "SELECT * FROM games WHERE list = ? AND sequence < ?
                   ORDER BY sequence DESC LIMIT 1000";
        let rows =
            self.rows(sql, (list, before), |row| Ok((row.get("sequence")?, game(row).ok())))?;
        self.has_bad_rows |= rows.iter().any(|(_, game)| game.is_none());
        Ok(rows)
    }

    pub fn game(&mut self, id: GameId) -> Result<Option<Game>> {
        Ok(self.rows("SELECT * FROM games WHERE id = ?", [id.0], game)?.pop())
    }

    fn results(&mut self) -> Result<Vec<ResultEntry>> {
        let kinds =
            BTreeMap::from_iter(self.rows("SELECT * FROM result_kinds", [], result_kind)?);
        self.rows("SELECT kind, game, day FROM results ORDER BY sequence", [], |row| {
            Ok(match *valid(kinds.get(&row.get(0)?))? {
                ResultEntry::Game(kind) => ResultEntry::Game(GameResult {
                    game: GameId(row.get(1)?),
                    day: row.get::<_, Option<_>>(2)?.and_then(NaiveDate::from_num_days_from_ce_opt),
                    ..kind
                }),
                entry => entry,
            })
        })
    }

    fn bookmark(&mut self) -> Result<Bookmark> {
        let rows =
            self.rows("SELECT board, way_back, player, friend FROM bookmark", [], |row| {
                let [board, way_back] =
                    [row.get::<_, Option<_>>(0)?, row.get(1)?].map(|it| it.map(GameId));
                Ok((
                    board,
                    way_back,
                    Lineup { player: PlayerId(row.get(2)?), friend: PlayerId(row.get(3)?) },
                ))
            })?;
        let (board, way_back, lineup) = rows.first().copied().unwrap_or_default();
        Ok(Bookmark { board: board.map_or(Ok(None), |id| self.game(id))?, way_back, lineup })
    }

    fn rows<T>(
        &mut self,
        sql: &str,
        params: impl Params,
        mut read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        let (mut rows, mut values) = (statement.query(params)?, Vec::new());
        while let Some(row) = rows.next()? {
            values.extend(read(row).inspect_err(|_| self.has_bad_rows = true));
        }
        Ok(values)
    }
}

fn valid<T>(value: Option<T>) -> Result<T> {
    value.ok_or(InvalidQuery)
}

/// The moves are replayed through the rules, so a game that loads is a legal one.
fn game(row: &Row) -> Result<Game> {
    let (FullMode(mode), Word(first), Word(starter)) =
        (row.get("mode")?, row.get("first")?, row.get("starter")?);
    let seats = PerMark::<Seat> { x: row.get("x")?, o: row.get("o")? };
    let (kinds, is_matched) =
        (PerMark { x: seats.x.kind(), o: seats.o.kind() }, row.get("is_matched")?);
    let clock =
        row.get_ref("clock")?.as_str_or_null()?.map(|it| valid(it.parse().ok())).transpose()?;
    let time = |name| Some(Duration::from_nanos(row.get::<_, i64>(name).ok()?.try_into().ok()?));
    let mut game = Game::new(Setup { mode, seats: kinds, first, is_matched, clock }, starter);
    valid(game.play_list(row.get_ref("moves")?.as_str()?).ok())?;
    valid(game.queue_list(row.get_ref("undone")?.as_str()?).ok())?;
    (game.id, game.revision) = (GameId(row.get("id")?), Revision(row.get("revision")?));
    game.seats = seats;
    let match_before = match row.get::<_, Option<i64>>("best_of")? {
        None => None,
        Some(games) => Some(Match {
            best_of: valid(BestOf::new(games))?,
            wins: PerMark { x: row.get("x_wins")?, o: row.get("o_wins")? },
        }),
    };
    game.details = Details {
        match_before,
        given: game.all_moves().len().min(row.get::<_, u16>("given")?.into()),
        is_practice: row.get("is_practice")?,
        forfeit: match row.get("ending")? {
            None | Some(Word(Ending::Board)) => None,
            Some(Word(ending)) => Some((ending, row.get::<_, Word<Mark>>("winner")?.0)),
        },
        date: row.get_ref("date")?.as_str_or_null()?.and_then(|date| date.parse().ok()),
        remote: row.get::<_, Option<Word<_>>>("remote")?.map(|it| it.0),
        rated: row.get("rated")?,
        time_left: time("x_time").zip(time("o_time")).map(|(x, o)| PerMark { x, o }),
    };
    let variations = row.get_ref("variations")?.as_str_or_null()?.unwrap_or_default();
    game.set_variations(valid(Tree::from_text(variations, &game.empty_board()))?);
    if let Some(json) = row.get_ref("link")?.as_str_or_null()? {
        game.set_link(Some(valid(Link::from_json(json))?));
    }
    Ok(game)
}

/// A row of `result_kinds`: its id, and an entry whose game and day are still to be filled in.
fn result_kind(row: &Row) -> Result<(i64, ResultEntry)> {
    let pairing = match row.get("mode")? {
        None => None,
        Some(FullMode(mode)) => {
            Some(Pairing { mode, seats: PerMark::<Seat> { x: row.get("x")?, o: row.get("o")? } })
        }
    };
    let wins = PerMark { x: row.get("x_wins")?, o: row.get("o_wins")? };
    let score = Score { wins, draws: row.get("draws")? };
    let entry = match row.get_ref("entry")?.as_str()? {
        "game" => {
            let winner = Mark::BOTH.into_iter().find(|&mark| score.wins[mark] > 0);
            ResultEntry::Game(GameResult {
                game: GameId(0),
                pairing: valid(pairing)?,
                outcome: winner.map(Outcome::Win).or((score.draws > 0).then_some(Outcome::Draw)),
                rated: row.get::<_, Option<Word<_>>>("rated")?.map(|it| it.0),
                starter: row.get::<_, Word<_>>("starter")?.0,
                day: None,
                is_from_start: row.get("is_from_start")?,
            })
        }
        "opening" => ResultEntry::OpeningScore(valid(pairing)?, score),
        "reset" => ResultEntry::Reset(pairing),
        _ => return Err(InvalidQuery),
    };
    Ok((row.get("id")?, entry))
}

fn opening_totals(row: &Row) -> Result<(PlayerId, Totals)> {
    let run = match row.get("run_mode")? {
        None => None,
        Some(FullMode(mode)) => Some(Run {
            mode,
            level: row.get::<_, Word<_>>("run_level")?.0,
            wins: row.get("run_wins")?,
        }),
    };
    let totals = Totals {
        games: row.get("games")?,
        won: row.get("won")?,
        streak: row.get("streak")?,
        best_streak: row.get("best_streak")?,
        best_beaten: row.get::<_, Option<Word<_>>>("best_beaten")?.map(|it| it.0),
        run,
    };
    Ok((PlayerId(row.get("player")?), totals))
}
