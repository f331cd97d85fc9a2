//! The data folder: opening its database, keeping a backup, and falling back on that.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};

use super::error::{DATABASE, Notice, Result, StoreError};
use super::files;
use super::import::OldFiles;
use super::read::Reader;

/// The format that this build writes, and the newest that it reads.
const VERSION: i64 = 3;
/// How long another window may hold the database before the player is told.
const BUSY_TIMEOUT: Duration = Duration::from_secs(2);
/// The same, while it may be importing a long history.
const IMPORT_TIMEOUT: Duration = Duration::from_secs(60);

pub struct Folder {
    path: PathBuf,
    /// What the player has yet to be told.
    pub notices: Vec<Notice>,
}

impl Folder {
    /// The one that was asked for, or else the platform's usual one.
    pub fn locate(asked: Option<&Path>) -> Result<Self> {
        let usual = || {
            Some(
                etcetera::base_strategy::choose_native_strategy()
                    .ok()?
                    .data_dir()
                    .join("tictactoe"),
            )
        };
        let path = asked.map(Path::to_owned).or_else(usual).ok_or(StoreError::NoHome)?;
        // SQLite would take a relative name that starts with `file:` for a URI.
        Ok(Self { path: std::path::absolute(&path).unwrap_or(path), notices: Vec::new() })
    }

    /// If it is a link, the backup lies beside its target.
    pub fn database(&self) -> PathBuf {
        files::follow(&self.path.join(DATABASE))
    }

    fn backup(&self) -> PathBuf {
        files::with_suffix(&self.database(), ".bak")
    }

    /// Opens the database for saving. If it is missing, it is made again from the connection that
    /// was open `before`, from the backup, or from the files of an older format.
    pub fn open(&mut self, before: Option<&Connection>) -> Result<Connection> {
        let old_files = OldFiles::find(&self.path)?;
        files::make_private_folder(&self.path)?;
        #[cfg(unix)]
        old_files.link_database(&self.path.join(DATABASE));
        let has_backup = files::length(&self.backup())?.is_some();
        let mut db = connect_or_create(&self.database())?;
        if old_files.exist() {
            db.busy_timeout(IMPORT_TIMEOUT)?;
        }
        if version(&db)? == 0 {
            match before.filter(|before| version(before) == Ok(VERSION)) {
                Some(before) => copy(before, &mut db)?,
                None if has_backup => self.restore(&mut db)?,
                None => {}
            }
        }
        if version(&db)? == 0 {
            create(&db, &old_files)?;
        }
        // The game is saved either way, and the next start tries again.
        self.retire(&db, old_files).ok();
        db.busy_timeout(BUSY_TIMEOUT)?;
        Ok(db)
    }

    /// Sets the database aside. No connection to it may be open.
    pub fn set_aside(&mut self) -> Result<()> {
        let kept = files::set_aside(&self.database())?;
        fs::rename(journal(&self.database()), journal(&kept)).ok();
        self.notices.push(Notice::SetAside(kept));
        Ok(())
    }

    /// Opens what the folder holds, in any format, and changes nothing.
    pub fn inspect(&mut self) -> Result<Connection> {
        let old_files = OldFiles::find(&self.path)?;
        for file in [self.database(), self.backup()] {
            if files::length(&file)?.is_some() {
                match connect(&file).and_then(|db| Ok((version(&db)?, db))) {
                    Ok((0, _)) => {}
                    Err(StoreError::Damaged) => self.notices.push(Notice::SetAside(file)),
                    opened => return Ok(opened?.1),
                }
            }
        }
        let db = Connection::open_in_memory()?;
        self.notices.extend(create(&db, &old_files)?.into_iter().map(Notice::SetAside));
        Ok(db)
    }

    /// A damaged database never replaces a good backup.
    pub fn back_up(&self, db: &Connection) -> Result<()> {
        check(db)?;
        let attempt = || copy(db, &mut connect_or_create(&self.backup())?);
        match attempt() {
            Err(StoreError::Damaged) => files::remove(&self.backup()).and_then(|()| attempt()),
            result => result,
        }
    }

    /// Leaves no byte of what has been deleted, in the database or its backup.
    pub fn erase_traces(&mut self, db: &Connection) -> Result<()> {
        // `secure_delete` misses the copies that a row leaves behind as pages are rearranged.
        db.execute_batch("VACUUM")?;
        self.back_up(db).or_else(|_| files::remove(&self.backup()))?;
        self.retire(db, OldFiles::find(&self.path)?)
    }

    fn restore(&mut self, db: &mut Connection) -> Result<()> {
        match connect(&self.backup()).and_then(|it| check(&it).and_then(|()| copy(&it, db))) {
            Ok(()) => self.notices.push(Notice::Restored),
            Err(StoreError::Damaged) => {
                self.notices.push(Notice::SetAside(files::set_aside(&self.backup())?));
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Removes the old files, once what they held has been read back and has a backup.
    fn retire(&mut self, db: &Connection, old_files: OldFiles) -> Result<()> {
        if old_files.exist() {
            self.back_up(db)?;
        }
        if old_files.exist() || !old_files.has_marker() {
            // Two windows must not both do it.
            let _lock = begin(db)?;
            self.notices.extend(OldFiles::find(&self.path)?.retire(db)?);
        }
        Ok(())
    }
}

/// Starts a transaction that writes. A newer release may have upgraded the database meanwhile.
pub fn begin(db: &Connection) -> Result<Transaction<'_>> {
    let transaction = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
    version(db).map(|_| transaction)
}

/// Reads every page, so it is slow with a long history.
pub fn check(db: &Connection) -> Result<()> {
    let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    Reader::new(db).settings()?;
    if verdict == "ok" { Ok(()) } else { Err(StoreError::Damaged) }
}

fn connect_or_create(file: &Path) -> Result<Connection> {
    files::length(file)?;
    files::create_private(file)?;
    connect(file)
}

fn connect(file: &Path) -> Result<Connection> {
    files::length(&journal(file))?;
    // Even a reader needs to write, to roll back a save that a kill cut short.
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let probe = File::open(file).map_err(StoreError::at(file))?;
    // Some network folders have no locks. Saving there beats not saving.
    let has_no_locks = cfg!(unix) && matches!(probe.try_lock_shared(), Err(TryLockError::Error(_)));
    drop(probe);
    let db = match has_no_locks {
        true => Connection::open_with_flags_and_vfs(file, flags, "unix-none")?,
        false => Connection::open_with_flags(file, flags)?,
    };
    db.busy_timeout(BUSY_TIMEOUT)?;
    // `fullfsync` is for macOS, where SQLite falls back on `fsync` if the disk refuses it.
    db.execute_batch(
        "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON",
    )?;
    // In KiB. Few pages are read twice, so the usual 2 MiB would only slow the start.
    db.pragma_update(None, "cache_size", -256)?;
    Ok(db)
}

/// 0 for a database that has yet to be given its tables.
fn version(db: &Connection) -> Result<i64> {
    match db.pragma_query_value(None, "user_version", |row| row.get(0))? {
        version @ (0 | VERSION) => Ok(version),
        VERSION.. => Err(StoreError::NewerVersion),
        _ => Err(StoreError::Damaged),
    }
}

/// Makes the tables and imports any old files, all or nothing. Returns those not read whole.
fn create(db: &Connection, old_files: &OldFiles) -> Result<Vec<PathBuf>> {
    let transaction = begin(db)?;
    // Another window may have done it while this one waited.
    if version(db)? == VERSION {
        return Ok(Vec::new());
    }
    db.execute_batch(include_str!("schema.sql"))?;
    let partly_read = old_files.import(db)?;
    db.pragma_update(None, "user_version", VERSION)?;
    transaction.commit()?;
    Ok(partly_read)
}

/// All or nothing, like any other transaction.
fn copy(from: &Connection, to: &mut Connection) -> Result<()> {
    match Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(StoreError::Busy),
    }
}

fn journal(database: &Path) -> PathBuf {
    files::with_suffix(database, "-journal")
}
