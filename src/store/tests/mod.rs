//! The store, on real databases in temporary folders.

mod damage;
mod disk;
mod erasing;
mod formats;
mod online;
mod windows;

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fs;

use fastrand::Rng;
use tempfile::TempDir;

use super::*;
use crate::rules::Mark;
use crate::session::tests::{STARTER_WINS, make_move, name, points};
use crate::session::{Change, Command, Game, Session, SessionEvent};

const BACKUP: &str = "tictactoe.db.bak";

/// Different for each window of a test, and the same in each run.
pub fn ids() -> Rng {
    thread_local!(static WINDOWS: Cell<u64> = const { Cell::new(0) });
    Rng::with_seed(WINDOWS.replace(WINDOWS.get() + 1))
}

/// Waits until all that was asked of the store is done, and returns what it had to say.
pub fn settle(store: &mut Store) -> Vec<StoreEvent> {
    let mut events = Vec::new();
    while store.is_busy() {
        events.extend(store.poll().into_iter().flatten());
        thread::yield_now();
    }
    events
}

fn changes(events: Vec<SessionEvent>) -> impl Iterator<Item = Change> {
    events
        .into_iter()
        .filter_map(|it| if let SessionEvent::Changed(it) = it { Some(it) } else { None })
}

/// A session and its store, joined as the app joins them.
struct Window {
    session: Session,
    store: Store,
    /// All but the reloads.
    heard: Vec<StoreEvent>,
}

impl Window {
    fn open(folder: impl AsRef<Path>) -> Self {
        let (store, _, await_saved) = Store::open(Some(folder.as_ref()));
        let Saved { record, bookmark, .. } = await_saved();
        let mut window =
            Self { session: Session::new(record, bookmark, 0, ids()), store, heard: Vec::new() };
        window.refresh();
        window
    }

    /// Hands the changes among these events to the store, and does not wait.
    fn send(&mut self, events: Vec<SessionEvent>) {
        self.store.request(StoreRequest::Save(changes(events).map(Edit::Record).collect()));
    }

    fn wait(&mut self) -> &mut Self {
        while self.store.is_busy() {
            for event in self.store.poll().into_iter().flatten() {
                if let StoreEvent::Reloaded(saved) = event {
                    let events = self.session.apply(Command::Reload(saved.record.into()));
                    self.send(events);
                } else {
                    self.heard.push(event);
                }
            }
            thread::yield_now();
        }
        self
    }

    fn refresh(&mut self) -> &mut Self {
        self.send(Vec::new());
        self.wait()
    }

    fn run(&mut self, command: Command) -> &mut Self {
        let events = self.session.apply(command);
        self.send(events);
        self.wait()
    }

    fn play(&mut self, list: &str) -> &mut Self {
        for mv in self.session.game().position().clone().play_list(list).unwrap() {
            self.run(make_move(&self.session, mv));
        }
        self
    }

    /// Plays a new game, which its starter wins.
    fn win(&mut self) -> &mut Self {
        self.run(Command::PlayAgain).play(STARTER_WINS)
    }

    fn seat(&mut self, mark: Mark, text: &str) -> &mut Self {
        self.run(Command::Seat(mark, name(text)))
    }

    fn delete(&mut self, row: usize) -> &mut Self {
        self.run(Command::Delete(self.session.record().games[row].clone().into()))
    }
}

fn folder_with(files: &[(&str, impl AsRef<[u8]>)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

fn new_folder() -> TempDir {
    TempDir::new().unwrap()
}

/// Each file's name and bytes.
fn contents(folder: &TempDir) -> BTreeMap<String, Vec<u8>> {
    let read =
        |it: fs::DirEntry| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap());
    fs::read_dir(folder).unwrap().flatten().map(read).collect()
}

fn load(folder: &TempDir) -> Saved {
    Database::inspect(Some(folder.path())).unwrap().load().unwrap()
}

fn games(folder: &TempDir) -> Vec<Game> {
    Database::inspect(Some(folder.path())).unwrap().all_games().map(Result::unwrap).collect()
}

fn move_lists(folder: &TempDir) -> Vec<String> {
    games(folder).iter().map(|game| game.setup().mode.name_moves(game.moves())).collect()
}

/// The wins and draws that the first player has a part in.
fn saved_points(folder: &TempDir) -> u32 {
    let Saved { record, bookmark, .. } = load(folder);
    let scores = record.results.scores_of(bookmark.lineup.player);
    scores.map(|(.., score)| score.wins.x + score.wins.o + score.draws).sum()
}

fn sql(folder: &TempDir) -> rusqlite::Connection {
    rusqlite::Connection::open(folder.path().join(DATABASE)).unwrap()
}
