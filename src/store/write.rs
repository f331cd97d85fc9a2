//! The statements that save an edit. They all run inside the caller's transaction.

use std::collections::HashSet;
use std::time::Duration;

use chrono::Datelike;
use rusqlite::{Connection, OptionalExtension, Result, params};

use super::columns::{learning_rows, settings_rows};
use super::read::{LISTS, Reader};
use super::saved::Edit;
use crate::rules::keyword::{Keyword, spell_mode};
use crate::rules::{Mark, Outcome, PerMark};
use crate::session::online::Link;
use crate::session::{
    Bookmark, Change, Game, GameId, GameResult, PlayerId, ResultEntry, Revision, Score, Totals,
};

pub fn edit(db: &Connection, edit: &Edit) -> Result<()> {
    match edit {
        Edit::Record(it) => change(db, it)?,
        Edit::Settings { before, after } => {
            let before = settings_rows(before);
            for row in settings_rows(after).into_iter().filter(|row| !before.contains(row)) {
                db.execute("INSERT INTO settings VALUES (?, ?)", row)?;
            }
        }
        Edit::Progress { player, before, after } => {
            let (before, after) = (learning_rows(before), learning_rows(after));
            let [old, new] = [&before, &after].map(HashSet::<_>::from_iter);
            for (kind, value) in old.difference(&new) {
                let sql = "DELETE FROM learning WHERE player = ? AND kind = ? AND value = ?";
                db.execute(sql, (player.0, kind, value))?;
            }
            for (kind, value) in after.iter().filter(|row| !old.contains(row)) {
                db.execute("INSERT INTO learning VALUES (NULL, ?, ?, ?)", (player.0, kind, value))?;
            }
        }
    }
    Ok(())
}

pub fn change(db: &Connection, change: &Change) -> Result<()> {
    match change {
        Change::Game { game, replaces, is_new } => {
            if let Some(id) = id_to_write(db, game, *replaces, *is_new)? {
                game_row(db, id, game)?;
                match GameResult::of(game) {
                    Some(it) => result(db, ResultEntry::Game(GameResult { game: id, ..it }))?,
                    None => _ = db.execute("DELETE FROM results WHERE game = ?", [id.0])?,
                }
            }
        }
        Change::Variations(game) => {
            let text = game.variations().to_text(game.setup().mode);
            db.execute(
                "UPDATE games SET variations = ?2 WHERE id = ?1",
                (saved_id(db, game)?.0, text),
            )?;
        }
        &Change::Clock(revision, left) => {
            let [x, o] = Mark::BOTH.map(|mark| nanoseconds(left, mark));
            db.execute(
                "UPDATE games SET x_time = ?2, o_time = ?3 WHERE revision = ?1",
                (revision.0, x, o),
            )?;
        }
        Change::DeleteGame(game) => {
            db.execute("DELETE FROM games WHERE id = ?", [saved_id(db, game)?.0])?;
        }
        &Change::Reset(pairing) => result(db, ResultEntry::Reset(pairing))?,
        Change::Name(player, name) => {
            db.execute("INSERT OR IGNORE INTO players VALUES (?, ?)", (player.0, name.as_str()))?;
        }
        Change::Rename(player, Some(name)) => {
            db.execute("UPDATE players SET name = ?2 WHERE id = ?1", (player.0, name.as_str()))?;
        }
        Change::Rename(player, None) => {
            db.execute("DELETE FROM players WHERE id = ?", [player.0])?;
        }
        &Change::DeleteIfUnused(player) => {
            let sql = "DELETE FROM players WHERE id = ?1
                AND NOT EXISTS (SELECT 1 FROM games WHERE list IS NOT NULL AND ?1 IN (x, o))
                AND NOT EXISTS (SELECT 1 FROM learning WHERE player = ?1 AND kind = 'done')
                AND NOT EXISTS (SELECT 1 FROM opening_totals WHERE player = ?1)";
            if db.execute(sql, [player.0])? > 0 {
                merge(db, player, PlayerId::NOBODY)?;
            }
        }
        &Change::Merge { from, into } => merge(db, from, into)?,
        Change::Bookmark(it) => bookmark(db, it)?,
    }
    Ok(())
}

/// A game's own id, unless another window has changed or deleted the game since this one read it.
/// Then a move that the other does not have makes a second game, and a change with no new move is dropped.
fn id_to_write(
    db: &Connection,
    game: &Game,
    replaces: Revision,
    is_new: bool,
) -> Result<Option<GameId>> {
    if let Some(id) = id_at(db, replaces)? {
        return Ok(Some(id));
    }
    Ok(match Reader::new(db).game(game.id)? {
        Some(theirs) if game.is_online() => supersedes(game, &theirs).then_some(game.id),
        _ if !is_new => None,
        Some(theirs) if theirs.moves().starts_with(game.moves()) => None,
        Some(theirs) if game.moves().starts_with(theirs.moves()) => Some(game.id),
        Some(_) => Some(GameId(game.revision.0)),
        None => Some(game.id),
    })
}

/// Of two windows' copies of an online game, the one that has heard more is kept. It never becomes
/// a second game, since two cannot share a seat.
fn supersedes(game: &Game, saved: &Game) -> bool {
    match (game.link(), saved.link()) {
        (Some(link), Some(saved)) => link.is_ahead_of(saved),
        (None, Some(_)) => game.is_over(),
        (_, None) => false,
    }
}

/// The id under which a game is saved, which differs if it has just become a second game.
fn saved_id(db: &Connection, game: &Game) -> Result<GameId> {
    Ok(id_at(db, game.revision)?.unwrap_or(game.id))
}

fn id_at(db: &Connection, revision: Revision) -> Result<Option<GameId>> {
    let sql = "SELECT id FROM games WHERE revision = ?";
    db.query_row(sql, [revision.0], |row| row.get(0).map(GameId)).optional()
}

pub fn game_row(db: &Connection, id: GameId, game: &Game) -> Result<()> {
    let (setup, details) = (game.setup(), game.details);
    let sql = "REPLACE INTO games
        VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    db.prepare_cached(sql)?.execute(params![
        id.0,
        game.revision.0,
        game.is_worth_keeping().then_some(LISTS[usize::from(game.is_over())]),
        details.date.map(|date| date.to_string()),
        spell_mode(setup.mode),
        game.seats.x,
        game.seats.o,
        setup.first.keyword(),
        game.starter().keyword(),
        setup.mode.name_moves(game.moves()),
        setup.mode.name_moves(game.undone()),
        details.given as i64,
        details.is_practice,
        details.match_before.map(|it| it.best_of.games()),
        details.match_before.map(|it| it.wins.x),
        details.match_before.map(|it| it.wins.o),
        game.ending().map(Keyword::keyword),
        game.outcome().and_then(Outcome::winner).map(Keyword::keyword),
        details.remote.map(Keyword::keyword),
        game.link().map(Link::to_json),
        setup.is_matched,
        details.rated,
        setup.clock.map(|it| it.to_string()),
        nanoseconds(details.time_left, Mark::X),
        nanoseconds(details.time_left, Mark::O),
        game.variations().to_text(setup.mode),
    ])?;
    Ok(())
}

fn nanoseconds(left: Option<PerMark<Duration>>, mark: Mark) -> Option<i64> {
    left?[mark].as_nanos().try_into().ok()
}

/// A game that has a result already keeps its place in the order, as in `Results::put`.
pub fn result(db: &Connection, entry: ResultEntry) -> Result<()> {
    let game = if let ResultEntry::Game(it) = entry { Some(it) } else { None };
    let sql = "REPLACE INTO results
        VALUES ((SELECT sequence FROM results JOIN result_kinds ON id = kind
                 WHERE game = ?2 AND (x_wins + o_wins + draws > 0 OR ?4)),
                ?1, ?2, ?3)";
    db.prepare_cached(sql)?.execute(params![
        result_kind(db, entry)?,
        game.map(|it| it.game.0),
        game.and_then(|it| it.day).map(|day| day.num_days_from_ce()),
        game.is_some_and(|it| it.outcome.is_none()),
    ])?;
    Ok(())
}

/// The id of the row that describes this entry, which is added if there is none.
fn result_kind(db: &Connection, entry: ResultEntry) -> Result<i64> {
    let (entry, pairing, score, game) = match entry {
        ResultEntry::Game(it) => {
            ("game", Some(it.pairing), it.outcome.map(Score::of).unwrap_or_default(), Some(it))
        }
        ResultEntry::OpeningScore(pairing, score) => ("opening", Some(pairing), score, None),
        ResultEntry::Reset(pairing) => ("reset", pairing, Score::default(), None),
    };
    let values = params![
        entry,
        pairing.map(|it| spell_mode(it.mode)),
        pairing.map(|it| it.seats.x),
        pairing.map(|it| it.seats.o),
        score.wins.x,
        score.wins.o,
        score.draws,
        game.is_some_and(|it| it.is_from_start),
        game.and_then(|it| it.rated).map(Keyword::keyword),
        game.map(|it| it.starter.keyword()),
    ];
    let find = "SELECT id FROM result_kinds
        WHERE (entry, mode, x, o, x_wins, o_wins, draws, is_from_start, rated, starter)
           IS (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let add = "INSERT INTO result_kinds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let found = db.prepare_cached(find)?.query_row(values, |row| row.get(0)).optional()?;
    found.map_or_else(|| db.prepare_cached(add)?.insert(values), Ok)
}

pub fn opening_totals(db: &Connection, player: PlayerId, totals: Totals) -> Result<()> {
    db.execute(
        "INSERT INTO opening_totals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            player.0,
            totals.games,
            totals.won,
            totals.streak,
            totals.best_streak,
            totals.best_beaten.map(Keyword::keyword),
            totals.run.map(|it| spell_mode(it.mode)),
            totals.run.map(|it| it.level.keyword()),
            totals.run.map(|it| it.wins),
        ],
    )?;
    Ok(())
}

fn bookmark(db: &Connection, Bookmark { board, way_back, lineup }: &Bookmark) -> Result<()> {
    if let Some(empty) = board.as_ref().filter(|game| !game.is_worth_keeping()) {
        game_row(db, empty.id, empty)?;
    }
    let board = board.as_ref().map(|game| saved_id(db, game)).transpose()?.map(|id| id.0);
    db.execute(
        "UPDATE bookmark SET board = ?, way_back = ?, player = ?, friend = ?",
        (board, way_back.map(|id| id.0), lineup.player.0, lineup.friend.0),
    )?;
    // An empty board is saved only for as long as the next start would open on it.
    db.execute("DELETE FROM games WHERE list IS NULL AND id != ?", [board])?;
    Ok(())
}

fn merge(db: &Connection, from: PlayerId, into: PlayerId) -> Result<()> {
    if db.prepare("SELECT 1 FROM players WHERE id = ?")?.exists([from.0])? {
        return Ok(());
    }
    for table in ["learning", "opening_totals"] {
        let sql = format!("UPDATE OR REPLACE {table} SET player = ?2 WHERE player = ?1");
        db.execute(&sql, [from.0, into.0])?;
        db.execute(&format!("DELETE FROM {table} WHERE player = 0"), [])?;
    }
    for table in ["games", "result_kinds"] {
        for (seat, other) in [("x", "o"), ("o", "x")] {
            db.execute(
                &format!("UPDATE {table} SET {seat} = ?2 WHERE {seat} = ?1"),
                [from.0, into.0],
            )?;
            // What is between nobody and the computer, or nobody and nobody, is nobody's.
            let is_abandoned = format!("{seat} = 0 AND ({other} = 0 OR typeof({other}) = 'text')");
            db.execute(&format!("DELETE FROM {table} WHERE {is_abandoned}"), [])?;
        }
    }
    db.execute("DELETE FROM results WHERE kind NOT IN (SELECT id FROM result_kinds)", [])?;
    Ok(())
}
