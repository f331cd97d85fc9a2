//! Importing formats 1 and 2: `state.json` with its two copies, and the history in `games.jsonl`.
//!
//! The same files always give the same ids, so a game has its id before it is ever imported.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::columns::{read_learning, read_setting};
use super::error::{Notice, Result, StoreError};
use super::saved::Edit;
use super::{files, write};
use crate::learn::{Exercise, Progress, Task};
use crate::rules::keyword::{Keyword, custom_board};
use crate::rules::{Mark, Mode, PerMark, Position, Rule};
use crate::session::{
    BestOf, Bookmark, Change, Details, Game, GameId, GameResult, Lineup, Match, Name, Pairing,
    PlayerId, Record, ResultEntry, Results, Revision, Run, Score, Seat, SeatKind, Setup, Timestamp,
    Totals,
};
use crate::settings::Settings;

/// What `state.json` holds once it has been imported, so that older releases leave the folder alone.
const MARKER: &str = "{\"version\": 3}\n";
const LARGEST_STATE: u64 = 1 << 20;
const LARGEST_HISTORY: u64 = 1 << 30;
/// Old games do not say whether they had hints, so they only start a rating off.
const RATED_GAMES: usize = 10;

/// A part is left as JSON where it must be able to fail without costing the others.
#[derive(Default, Deserialize)]
#[serde(default)]
struct OldState {
    version: Option<f64>,
    /// Counts the saves, and so tells which of two copies is the newer.
    serial: Option<u64>,
    game: Value,
    /// Whether the finished game's point is in `scores`.
    scored: Value,
    replaced: Value,
    shelf: Value,
    scores: Value,
    totals: Value,
    /// The totals without the finished game, if it is in them.
    totals_before: Value,
    names: Value,
    settings: Value,
    window: Value,
    learn: Value,
}

/// A game, a line of the history, a score, a run of wins or a mistake. They share most fields.
#[derive(Default, Deserialize, PartialEq)]
struct OldEntry {
    deleted: Option<String>,
    date: Option<String>,
    mode: Option<String>,
    rule: Option<String>,
    size: Option<i64>,
    line: Option<i64>,
    x: Option<String>,
    o: Option<String>,
    x_name: Option<String>,
    o_name: Option<String>,
    first: Option<String>,
    starter: Option<String>,
    moves: Option<String>,
    undone: Option<String>,
    given: Option<usize>,
    practice: Option<bool>,
    best_of: Option<i64>,
    x_wins: Option<u32>,
    o_wins: Option<u32>,
    draws: Option<u32>,
    level: Option<String>,
    wins: Option<u32>,
    goal: Option<String>,
    turns: Option<u8>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldTotals {
    games: u32,
    won: u32,
    streak: u32,
    best_streak: u32,
    best_beaten: Option<String>,
    run: Option<OldEntry>,
}

#[derive(Default, Deserialize)]
struct OldNames {
    player: Option<String>,
    friend: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OldLearning {
    done: Vec<String>,
    offered: Vec<String>,
    course: Option<String>,
    daily: Option<String>,
    /// The date of the newest game that was searched for mistakes.
    examined: Option<String>,
    mistakes: Vec<OldEntry>,
}

/// The files of an older format that a folder has.
pub struct OldFiles {
    folder: PathBuf,
    /// `state.json`, or its target if it is a link.
    state: PathBuf,
    has_marker: bool,
    present: Vec<PathBuf>,
}

impl OldFiles {
    pub fn find(folder: &Path) -> Result<Self> {
        let state = files::follow(&folder.join("state.json"));
        let version = read_state(&state)?.and_then(|it| it.version).unwrap_or(0.0);
        if version > 3.0 {
            return Err(StoreError::NewerVersion);
        }
        let [draft, backup] = [".tmp", ".bak"].map(|suffix| files::with_suffix(&state, suffix));
        let has_marker = version == 3.0;
        let mut present = vec![draft, backup, files::follow(&folder.join("games.jsonl"))];
        present.splice(..0, (!has_marker).then(|| state.clone()));
        present.retain(|file| file.exists());
        Ok(Self { folder: folder.into(), state, has_marker, present })
    }

    pub fn exist(&self) -> bool {
        !self.present.is_empty()
    }

    pub fn has_marker(&self) -> bool {
        self.has_marker
    }

    /// Someone who has linked `state.json` to another place wants their games kept there.
    #[cfg(unix)]
    pub fn link_database(&self, database: &Path) {
        if self.folder.join("state.json").is_symlink() {
            std::os::unix::fs::symlink(self.state.with_extension("db"), database).ok();
        }
    }

    /// Returns the files that could not be read whole. The others are noted as safe to remove.
    pub fn import(&self, db: &Connection) -> Result<Vec<PathBuf>> {
        let history = files::follow(&self.folder.join("games.jsonl"));
        // Taken first, so that whatever an older release writes meanwhile is not removed unread.
        let fingerprints: Vec<_> = self.present.iter().map(|file| fingerprint(file)).collect();
        let (mut states, mut unread) = (Vec::new(), Vec::new());
        for file in self.present.iter().filter(|&file| *file != history) {
            match read_state(file)? {
                Some(state) => states.push((file, state)),
                None if files::length(file)? > Some(0) => unread.push(file.clone()),
                None => {}
            }
        }
        // The backup never outranks a whole save file, which a person may have put back.
        if states.first().is_some_and(|(file, _)| **file == self.state) {
            states.retain(|(file, _)| file.extension().is_none_or(|it| it != "bak"));
        }
        let newest = states.into_iter().min_by_key(|(_, it)| std::cmp::Reverse(it.serial));
        // A torn copy is no loss if there is a whole one.
        unread.retain(|file| newest.is_none() || *file == self.state);

        let (source, state) = newest.unzip();
        let mut importer = Importer {
            db,
            players: HashMap::new(),
            games: 0,
            finished: Vec::new(),
            rated: Vec::new(),
            is_whole: true,
        };
        let state = state.unwrap_or_default();
        let lineup = importer.lineup(&state)?;
        let is_names_whole = std::mem::replace(&mut importer.is_whole, true);
        match read_text(&history, LARGEST_HISTORY)? {
            Some(text) => importer.history(&text, &state)?,
            None => importer.is_whole = !history.exists(),
        }
        unread.extend(
            (!std::mem::replace(&mut importer.is_whole, is_names_whole)).then_some(history),
        );
        importer.state(&state, lineup)?;
        unread.extend(source.filter(|_| !importer.is_whole).cloned());

        for (_, print) in
            self.present.iter().zip(fingerprints).filter(|(it, _)| !unread.contains(it))
        {
            db.execute("INSERT INTO imported VALUES (?)", [print.unwrap_or_default()])?;
        }
        Ok(unread)
    }

    /// Removes what was imported, sets aside the rest, and leaves the marker.
    pub fn retire(self, db: &Connection) -> Result<Vec<Notice>> {
        let mut imported = db.prepare("SELECT 1 FROM imported WHERE fingerprint = ?")?;
        let mut notices = Vec::new();
        for file in &self.present {
            if imported.exists([fingerprint(file)])? || files::length(file)? == Some(0) {
                files::remove(file)?;
            } else {
                notices.push(Notice::SetAside(files::set_aside(file)?));
            }
        }
        files::remove(&self.folder.join("state.lock")).ok();
        fs::write(&self.state, MARKER).map_err(StoreError::at(&self.state))?;
        Ok(notices)
    }
}

/// Changes if the file does.
fn fingerprint(file: &Path) -> Option<String> {
    let metadata = fs::metadata(file).ok()?;
    let modified = metadata.modified().ok()?.duration_since(std::time::UNIX_EPOCH).ok()?;
    Some(format!("{} bytes at {} ns", metadata.len(), modified.as_nanos()))
}

/// `None` if it is missing or too large. A byte-order mark says how it is encoded.
fn read_text(file: &Path, largest: u64) -> Result<Option<String>> {
    if files::length(file)?.is_none_or(|length| length > largest) {
        return Ok(None);
    }
    let bytes = fs::read(file).map_err(StoreError::at(file))?;
    Ok(Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned()))
}

fn read_state(file: &Path) -> Result<Option<OldState>> {
    Ok(read_text(file, LARGEST_STATE)?.and_then(|text| serde_json::from_str(&text).ok()))
}

/// A missing field takes its default, and one that is not a keyword fails.
fn keyword<T: Keyword>(field: &Option<String>, default: T) -> Option<T> {
    field.as_deref().map_or(Some(default), T::from_keyword)
}

impl OldEntry {
    fn mode(&self) -> Option<Mode> {
        match keyword(&self.mode, Mode::Classic)? {
            Mode::Custom(_) => custom_board(self.size, self.line).ok(),
            Mode::Gomoku => keyword(&self.rule, Rule::Freestyle).map(Rule::gomoku),
            mode => Some(mode),
        }
    }

    fn setup(&self) -> Option<Setup> {
        let [x, o] = [&self.x, &self.o].map(|seat| keyword(seat, SeatKind::Human));
        let first = keyword(&self.first, Default::default())?;
        Some(Setup {
            mode: self.mode()?,
            seats: PerMark { x: x?, o: o? },
            first,
            ..Setup::default()
        })
    }

    fn date(&self) -> Option<Timestamp> {
        self.date.as_ref()?.parse().ok()
    }

    fn mistake(&self) -> Option<Exercise> {
        let (mode, first) = (self.mode()?, keyword(&self.first, Mark::X)?);
        let moves = Position::new(mode, first).play_list(self.moves.as_ref()?).ok()?;
        Exercise::new(mode, first, &moves, Task::from_goal(self.goal.as_ref()?, self.turns?)?)
    }

    /// What a later line of the history deletes it by.
    fn key(&self) -> String {
        let text = |field: &Option<String>| field.clone().unwrap_or_default();
        let date = self.deleted.as_ref().or(self.date.as_ref());
        let key = date.cloned().unwrap_or_else(|| text(&self.mode) + " " + &text(&self.moves));
        // A date has several spellings.
        key.parse::<Timestamp>().map_or(key, |date| date.to_string())
    }
}

struct Importer<'a> {
    db: &'a Connection,
    players: HashMap<Name, PlayerId>,
    /// How many games have been imported, which is also the last one's id.
    games: i64,
    /// The revisions and dates of the finished games.
    finished: Vec<(Revision, Option<Timestamp>)>,
    /// The results of those that were against the computer.
    rated: Vec<GameResult>,
    /// Whether nothing has been left out of the file in hand.
    is_whole: bool,
}

impl Importer<'_> {
    /// Notes the loss if something that is in the file could not be read.
    fn check<T>(&mut self, value: Option<T>) -> Option<T> {
        self.is_whole &= value.is_some();
        value
    }

    /// `None` if it is missing, or makes no sense.
    fn part<T: DeserializeOwned>(&mut self, value: &Value) -> Option<T> {
        self.check(Option::<T>::deserialize(value).ok())?
    }

    fn entries(&mut self, list: &Value) -> Vec<OldEntry> {
        let values: Vec<Value> = self.part(list).unwrap_or_default();
        values.iter().filter_map(|value| self.part(value)).collect()
    }

    /// Each name is one player.
    fn player(&mut self, name: &Option<String>) -> Result<Option<PlayerId>> {
        let text = name.as_deref().filter(|text| !text.trim().is_empty());
        // That character stands for bytes that were not text.
        self.is_whole &= text.is_none_or(|text| !text.contains('\u{fffd}'));
        let Some(name) = text.and_then(|text| self.check(Name::new(text).ok())) else {
            return Ok(None);
        };
        if !self.players.contains_key(&name) {
            let player = PlayerId(1000 + self.players.len() as u32);
            write::change(self.db, &Change::Name(player, name.clone()))?;
            self.players.insert(name.clone(), player);
        }
        Ok(self.players.get(&name).copied())
    }

    fn lineup(&mut self, state: &OldState) -> Result<Lineup> {
        let (names, guests) =
            (self.part::<OldNames>(&state.names).unwrap_or_default(), Lineup::default());
        let player = self.player(&names.player)?.unwrap_or(guests.player);
        let friend = self.player(&names.friend)?.filter(|&friend| friend != player);
        Ok(Lineup { player, friend: friend.unwrap_or(guests.friend) })
    }

    /// A game with an illegal move is kept up to that move.
    fn game(&mut self, entry: &OldEntry) -> Result<Option<Game>> {
        let Some(setup) = self.check(entry.setup()) else { return Ok(None) };
        let Some(starter) = self.check(keyword(&entry.starter, setup.first_starter())) else {
            return Ok(None);
        };
        let mut game = Game::new(setup, starter);
        let [moves, undone] = [&entry.moves, &entry.undone].map(|it| it.as_deref().unwrap_or(""));
        self.check(game.play_list(moves).and_then(|()| game.queue_list(undone)).ok());
        game.seats = Lineup::default().seats(setup.seats);
        for (seat, name) in [(&mut game.seats.x, &entry.x_name), (&mut game.seats.o, &entry.o_name)]
        {
            if let Seat::Player(player) = seat {
                *player = self.player(name)?.unwrap_or(*player);
            }
        }
        let standing = |games| {
            let [x, o] = [entry.x_wins, entry.o_wins].map(|it| it.unwrap_or(0).try_into().ok());
            Some(Match { best_of: BestOf::new(games)?, wins: PerMark { x: x?, o: o? } })
        };
        game.details = Details {
            match_before: entry.best_of.and_then(|games| self.check(standing(games))),
            given: entry.given.unwrap_or(0).min(game.all_moves().len()),
            is_practice: entry.practice.unwrap_or(false),
            date: entry.date.as_ref().and_then(|_| self.check(entry.date())),
            ..Details::default()
        };
        self.games += 1;
        (game.id, game.revision) = (GameId(self.games), Revision(self.games));
        write::game_row(self.db, game.id, &game)?;
        self.finished.extend(game.is_over().then_some((game.revision, game.details.date)));
        self.rated.extend(GameResult::of(&game).filter(|it| it.rated.is_some()));
        Ok(Some(game))
    }

    /// Deletions are settled first, so that nothing deleted reaches the database.
    fn history(&mut self, text: &str, state: &OldState) -> Result<()> {
        let mut kept = Vec::new();
        let mut places: HashMap<String, Vec<usize>> = HashMap::new();
        for line in text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty()) {
            let Ok(entry) = serde_json::from_str::<OldEntry>(line) else {
                // A crash leaves a line cut short or zeroed, and its game in `state.json`.
                self.is_whole &=
                    line.contains('\0') || line.starts_with('{') && !line.ends_with('}');
                continue;
            };
            let places = places.entry(entry.key()).or_default();
            if entry.deleted.is_none() {
                places.push(kept.len());
                kept.push(Some(line));
            } else if let Some(place) = places.pop() {
                kept[place] = None;
            }
        }
        // A crash could also leave a game in both files.
        let shelf =
            state.shelf.as_array().into_iter().flatten().chain([&state.game, &state.replaced]);
        let in_state: Vec<_> = shelf.filter_map(|game| OldEntry::deserialize(game).ok()).collect();
        for entry in kept.into_iter().flatten().flat_map(serde_json::from_str::<OldEntry>) {
            if self.check(entry.moves.as_ref()).is_some() && !in_state.contains(&entry) {
                self.game(&entry)?;
            }
        }
        Ok(())
    }

    fn state(&mut self, state: &OldState, lineup: Lineup) -> Result<()> {
        for entry in self.entries(&state.shelf).iter().rev() {
            self.game(entry)?;
        }
        let [way_back, board] = [&state.replaced, &state.game]
            .map(|game| self.part(game).map_or(Ok(None), |entry| self.game(&entry)));
        let (way_back, board) = (way_back?.map(|game| game.id), board?);
        self.results(state, lineup, board.as_ref())?;
        write::change(self.db, &Change::Bookmark(Bookmark { board, way_back, lineup }.into()))?;

        let mut after = Settings::default();
        for part in [&state.settings, &state.window] {
            let fields: Map<String, Value> = self.part(part).unwrap_or_default();
            for (name, value) in fields.iter().filter(|(_, value)| !value.is_null()) {
                let text = value.as_str().map_or_else(|| value.to_string(), String::from);
                self.check(read_setting(&mut after, name, &text));
            }
        }
        write::edit(self.db, &Edit::Settings { before: Settings::default(), after })?;
        let learning = self.part(&state.learn).unwrap_or_default();
        let (before, after) = (Box::default(), self.progress(learning).into());
        Ok(write::edit(self.db, &Edit::Progress { player: lineup.player, before, after })?)
    }

    /// The old counts become the opening balance of the two people who were playing. Only the
    /// finished game on the board gets a result of its own, so that undo can take it back.
    fn results(&mut self, state: &OldState, lineup: Lineup, board: Option<&Game>) -> Result<()> {
        let is_scored = self.part(&state.scored).unwrap_or(true);
        let [totals, totals_before] =
            [&state.totals, &state.totals_before].map(|it| self.totals(it));
        let is_counted = if totals.is_some() { totals_before.is_some() } else { is_scored };
        let last = board.and_then(GameResult::of).filter(|_| is_counted);

        let mut entries = Vec::new();
        for entry in self.entries(&state.scores) {
            let Some(Setup { mode, seats, .. }) = self.check(entry.setup()) else { continue };
            let [x, o, draws] =
                [entry.x_wins, entry.o_wins, entry.draws].map(Option::unwrap_or_default);
            let pairing = Pairing { mode, seats: lineup.seats(seats) };
            entries
                .push(ResultEntry::OpeningScore(pairing, Score { wins: PerMark { x, o }, draws }));
        }
        let count = |entries: &[ResultEntry]| Results::new(Default::default(), entries.to_vec());
        if let (Some(GameResult { pairing, outcome: Some(outcome), .. }), true) = (last, is_scored)
        {
            let without =
                count(&entries).score(pairing).zip(Score::of(outcome), u32::saturating_sub);
            entries.push(ResultEntry::OpeningScore(pairing, without));
        }
        let opening = count(&entries);
        let totals = if last.is_some() { totals_before } else { totals };
        let totals = totals.unwrap_or_else(|| totals_in(&opening, lineup.player));
        let both = [(lineup.player, totals), (lineup.friend, totals_in(&opening, lineup.friend))];
        for (player, totals) in both.into_iter().filter(|it| it.1 != Totals::default()) {
            write::opening_totals(self.db, player, totals)?;
        }
        entries.extend(self.starting_levels().into_iter().map(ResultEntry::Game));
        entries.extend(last.map(ResultEntry::Game));
        entries.extend(last.filter(|_| !is_scored).map(|it| ResultEntry::Reset(Some(it.pairing))));
        Ok(entries.into_iter().try_for_each(|entry| write::result(self.db, entry))?)
    }

    /// Each player's latest games in each mode, for their ratings alone: the scores have them already.
    fn starting_levels(&self) -> Vec<GameResult> {
        let mut counts = BTreeMap::new();
        let is_recent = |it: &&GameResult| {
            let Pairing { mode, seats } = it.pairing;
            let count = counts.entry((seats.x.min(seats.o), mode)).or_insert(0);
            *count += 1;
            *count <= RATED_GAMES
        };
        let recent = Vec::from_iter(self.rated.iter().rev().filter(is_recent));
        recent.into_iter().rev().map(|&it| GameResult { outcome: None, ..it }).collect()
    }

    fn totals(&mut self, value: &Value) -> Option<Totals> {
        let OldTotals { games, won, streak, best_streak, best_beaten, run } = self.part(value)?;
        let level = |text: Option<String>| Keyword::from_keyword(&text?);
        let read_run =
            |it: OldEntry| Some(Run { mode: it.mode()?, wins: it.wins?, level: level(it.level)? });
        let run = run.and_then(|run| self.check(read_run(run)));
        Some(Totals { games, won, streak, best_streak, best_beaten: level(best_beaten), run })
    }

    fn progress(&mut self, old: OldLearning) -> Progress {
        let mut progress = Progress::default();
        let rows = (old.done.into_iter().map(|id| ("done", id)))
            .chain(old.offered.into_iter().map(|mode| ("offered", mode)))
            .chain(old.course.map(|mode| ("course", mode)))
            .chain(old.daily.map(|day| ("daily", day)));
        for (kind, value) in rows {
            self.check(read_learning(&mut progress, kind, &value));
        }
        progress.mistakes = old.mistakes.iter().filter_map(|it| self.check(it.mistake())).collect();
        let examined = old.examined.and_then(|date| date.parse().ok());
        let recent = self.finished.iter().rev().take(Record::RECENT);
        progress.examined = recent.filter(|it| it.1 <= examined).map(|it| it.0).collect();
        progress
    }
}

/// Scores do not tell the order of games, so the only streak that they prove is of one.
fn totals_in(results: &Results, player: PlayerId) -> Totals {
    let mut totals = Totals::default();
    for (_, opponent, Score { wins, draws }) in results.scores_of(player) {
        totals.games = [wins.x, wins.o, draws].into_iter().fold(totals.games, u32::saturating_add);
        if let (Seat::Computer(level), 1..) = (opponent, wins.x) {
            (totals.won, totals.best_streak) = (totals.won.saturating_add(wins.x), 1);
            totals.best_beaten = totals.best_beaten.max(Some(level));
        }
    }
    totals
}
