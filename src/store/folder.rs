//! The data folder, held by one window at a time.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use etcetera::BaseStrategy;

use super::Trouble;

pub const STATE: &str = "state.json";
/// Always the same name, which the lock makes safe, so kills cannot pile up leftovers.
pub const DRAFT: &str = "state.json.tmp";
const LOCK: &str = "state.lock";

/// A move must reach the file in 100 ms, and may wait for the save before its own. Windows cannot
/// always replace a file that is still open, so there a sync is waited for.
const PATIENCE: Duration = if cfg!(windows) { Duration::MAX } else { Duration::from_millis(30) };

pub fn usual() -> Option<PathBuf> {
    let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(platform.data_dir().join("tictactoe"))
}

pub struct Folder {
    path: PathBuf,
    /// The system releases the lock when the process ends, however it ends.
    _lock: File,
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::CannotWrite(error.kind())
    }
}

impl Folder {
    pub fn lock(path: &Path) -> Result<Self, Trouble> {
        fs::create_dir_all(path)?;
        let lock =
            File::options().create(true).truncate(false).write(true).open(path.join(LOCK))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(Trouble::AnotherWindow),
            // Some network folders have no locks. Saving there beats not saving.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self { path: path.to_owned(), _lock: lock }),
        }
    }

    /// Replaces the save file in one step, so that a kill leaves the old one or the new one.
    pub fn write(&self, json: &str) -> Result<(), Trouble> {
        let draft = self.path.join(DRAFT);
        let written = File::create(&draft)
            .and_then(|mut file| file.write_all(json.as_bytes()).and_then(|()| sync(file)))
            .and_then(|()| replace(&self.path.join(STATE), &draft));
        Ok(written.inspect_err(|_| _ = fs::remove_file(&draft))?)
    }

    /// Moves the save file to a name that nothing else has.
    pub fn set_aside(&self) -> Result<PathBuf, Trouble> {
        let kept_as = (1..=u32::MAX)
            .map(|number| self.path.join(format!("state.kept-{number}.json")))
            .find(|path| path.symlink_metadata().is_err())
            .ok_or(Trouble::CannotWrite(io::ErrorKind::AlreadyExists))?;
        fs::rename(self.path.join(STATE), &kept_as)?;
        Ok(kept_as)
    }
}

/// Waits for the disk unless it stalls, in which case the sync finishes in the background.
fn sync(file: File) -> io::Result<()> {
    let (post, result) = mpsc::channel();
    thread::spawn(move || {
        let synced = file.sync_all();
        drop(file);
        post.send(synced)
    });
    result.recv_timeout(PATIENCE).unwrap_or(Ok(()))
}

/// Freeing the old file can stall too. That happens at its last close, so another thread does it.
fn replace(state: &Path, draft: &Path) -> io::Result<()> {
    let old = cfg!(unix).then(|| File::open(state));
    fs::rename(draft, state)?;
    thread::spawn(move || drop(old));
    Ok(())
}
