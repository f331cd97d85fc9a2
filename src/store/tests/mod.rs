mod bench;
mod crashes;
mod files;
mod format;
mod history;
mod learning;
mod simulator;
mod windows;

use std::fs;

use tempfile::TempDir;

use super::folder::{HISTORY, LOCK, STATE};
use super::*;
use crate::session::Session;
use crate::session::tests::{STARTER_WINS, play};

/// Each was saved by the game itself. They must open, whole, in every later version.
const VERSION_1: &str = include_str!("../../../tests/fixtures/state-v1.json");
const VERSION_2: &str = include_str!("../../../tests/fixtures/state-v2.json");

const DRAFT: &str = "state.json.tmp";

#[track_caller]
fn whole(bytes: impl AsRef<[u8]>) -> Saved {
    let reading = read::state(bytes.as_ref()).unwrap();
    assert_eq!((reading.bad_field, reading.is_newer), (None, false));
    reading.saved
}

fn folder_with(bytes: impl AsRef<[u8]>) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(STATE), bytes).unwrap();
    folder
}

/// A session and its keeper, with no thread between them.
struct Window<D> {
    keeper: Keeper<D>,
    session: Session,
}

impl<D: Disk> Window<D> {
    /// No two windows of a test may open in the same minute, as they would date games alike.
    fn open(disk: D, folder: impl AsRef<Path>, minute: u8) -> Self {
        let keeper = Keeper::open(disk, folder.as_ref());
        let mut session = Session::new(keeper.state().record.clone(), 0);
        session.set_clock(format!("2026-01-01T12:{minute:02}:00+01:00").parse().unwrap());
        Self { keeper, session }
    }

    /// Plays a new game, which its starter wins.
    fn win(&mut self) -> &mut Self {
        self.session.play_again();
        play(&mut self.session, STARTER_WINS);
        self
    }

    fn save(&mut self) -> Result<(), Trouble> {
        let record = self.session.record().clone();
        self.keeper.update(Saved { record, ..self.keeper.state().clone() });
        self.keeper.save()
    }

    fn past_games(&mut self) -> Vec<Game> {
        self.keeper.past_games(0, usize::MAX).unwrap().0
    }

    fn games(&mut self) -> Vec<Game> {
        let past = self.past_games();
        self.keeper.unfinished().chain(past).collect()
    }
}

/// Wins and draws, over all pairings.
fn points(record: &Record) -> u32 {
    record.scores.iter().map(|(_, score)| score.wins.x + score.wins.o + score.draws).sum()
}

/// Waits until all that was asked of the store is done, and returns what it had to say.
fn settled(store: &mut Store) -> Vec<News> {
    let mut news = Vec::new();
    loop {
        news.extend(std::iter::from_fn(|| store.news()));
        if !store.is_busy() {
            return news;
        }
        thread::sleep(std::time::Duration::from_millis(1));
    }
}
