//! One window's use of the database. It has no thread and no clock.

use std::ops::Range;
use std::path::Path;

use rusqlite::Connection;

use super::error::{Notice, Result, StoreError};
use super::folder::{self, Folder};
use super::read::{LISTS, Reader};
use super::saved::{Edit, Saved};
use super::write;
use crate::session::{Change, Game};
use crate::settings::Settings;

pub struct Database {
    folder: Result<Folder>,
    /// To the folder's database or, while that cannot be opened for saving, to a readable stand-in.
    connection: Option<Connection>,
    is_stand_in: bool,
    /// After any failure the database is opened afresh, and checked.
    must_reopen: bool,
    pub is_checked: bool,
    /// The edits that have yet to reach the disk, in order.
    unsaved: Vec<Edit>,
    must_erase: bool,
    /// `PRAGMA data_version` at the last load. `None` if that load is out of date anyway.
    loaded_version: Option<i64>,
    has_bad_rows: bool,
    notices: Vec<Notice>,
}

impl Database {
    /// Opens the given folder, or the usual one, for saving. If it cannot, `save` will say why.
    pub fn open(path: Option<&Path>) -> Self {
        let mut database = Self::closed(path);
        if database.reopen(false).is_err() {
            database.connection = database.folder.as_mut().ok().and_then(|it| it.inspect().ok());
        }
        database
    }

    /// Opens a folder of any format for reading, and changes nothing in it.
    pub fn inspect(path: Option<&Path>) -> Result<Self> {
        let mut database = Self::closed(path);
        database.connection = Some(database.folder()?.inspect()?);
        Ok(database)
    }

    pub fn settings(&mut self) -> Result<Settings> {
        self.read(|reader| reader.settings())
    }

    pub fn load(&mut self) -> Result<Saved> {
        self.loaded_version = self.data_version();
        self.read(|reader| reader.everything())
    }

    /// Whether a load would bring more than the window knows.
    pub fn has_news(&self) -> bool {
        self.unsaved.is_empty() && !self.must_reopen && self.loaded_version != self.data_version()
    }

    /// These rows of the unfinished games, and the same rows of the finished ones.
    pub fn games(&mut self, rows: Range<usize>) -> Result<Vec<Game>> {
        self.read(|reader| reader.both_lists(rows))
    }

    /// Every kept game: the unfinished ones and then the finished, each newest first. They are read
    /// in batches, so that a slow consumer never keeps a window from saving.
    pub fn all_games(&mut self) -> impl Iterator<Item = Result<Game>> {
        let (mut lists, mut before) = (LISTS.as_slice(), i64::MAX);
        let batches = std::iter::from_fn(move || {
            let list = lists.first()?;
            let batch = self.read(|reader| reader.older_games(list, before));
            match batch.iter().flatten().last() {
                Some(&(oldest, _)) => before = oldest,
                None => (lists, before) = (&lists[1..], i64::MAX),
            }
            Some(batch.map_or_else(
                |error| vec![Err(error)],
                |it| it.into_iter().filter_map(|it| it.1.map(Ok)).collect(),
            ))
        });
        batches.flatten()
    }

    /// Saves these edits, after any that failed before: all of them, or none.
    pub fn save(&mut self, edits: Vec<Edit>) -> Result<()> {
        self.unsaved.extend(edits);
        if self.would_lose_something() {
            self.check();
        }
        let was_open = !self.must_reopen;
        match self.try_to_save() {
            // The file may only have been replaced, or be damaged, and opening it again mends that.
            Err(error) if was_open && error != StoreError::Busy => self.try_to_save(),
            result => result,
        }
    }

    /// Whether quitting now would lose a game, a lesson or a deletion.
    pub fn would_lose_something(&self) -> bool {
        self.unsaved.iter().any(Edit::is_worth_asking_about)
    }

    /// Looks, once, for damage in the pages that a load does not read. The next save deals with it.
    /// It would slow the start, so it waits for a pause or for the first move.
    pub fn check(&mut self) {
        if !std::mem::replace(&mut self.is_checked, true) {
            self.must_reopen |=
                self.connection.as_ref().is_some_and(|db| folder::check(db).is_err());
        }
    }

    /// The last save, and the backup.
    pub fn close(&mut self) -> Result<()> {
        self.save(Vec::new())?;
        let (Ok(folder), Some(db)) = (&self.folder, &self.connection) else { return Ok(()) };
        folder.back_up(db)
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        let mut notices = std::mem::take(&mut self.notices);
        notices.extend(self.folder.iter_mut().flat_map(|folder| folder.notices.drain(..)));
        notices
    }

    fn closed(path: Option<&Path>) -> Self {
        Self {
            folder: Folder::locate(path),
            connection: None,
            is_stand_in: true,
            must_reopen: true,
            is_checked: false,
            unsaved: Vec::new(),
            must_erase: false,
            loaded_version: None,
            has_bad_rows: false,
            notices: Vec::new(),
        }
    }

    fn folder(&mut self) -> Result<&mut Folder> {
        self.folder.as_mut().map_err(|error| error.clone())
    }

    fn try_to_save(&mut self) -> Result<()> {
        if self.must_reopen || !self.folder()?.database().exists() {
            self.reopen(true)?;
        }
        let (Ok(folder), Some(db)) = (&mut self.folder, &self.connection) else { return Ok(()) };
        self.must_reopen = true;
        if !self.unsaved.is_empty() {
            let transaction = folder::begin(db)?;
            self.unsaved.iter().try_for_each(|edit| write::edit(db, edit))?;
            transaction.commit()?;
        }
        for edit in self.unsaved.drain(..) {
            self.must_erase |= edit.erases();
            // The database works these out for games that the window does not hold.
            if edit.erases() || matches!(edit, Edit::Record(Change::Merge { .. })) {
                self.loaded_version = None;
            }
        }
        if self.must_erase {
            folder.erase_traces(db)?;
        }
        (self.must_reopen, self.must_erase) = (false, false);
        Ok(())
    }

    fn reopen(&mut self, is_thorough: bool) -> Result<()> {
        let folder = self.folder.as_mut().map_err(|error| error.clone())?;
        self.must_reopen = true;
        let before = self.connection.as_ref().filter(|_| !self.is_stand_in);
        let opened = folder.open(before).and_then(|db| {
            if is_thorough {
                folder::check(&db)?;
                Reader::new(&db).everything()?;
            }
            Ok(db)
        });
        self.connection = Some(match opened {
            Err(StoreError::Damaged) => {
                // Windows cannot rename a file that is open.
                self.connection = None;
                folder.set_aside()?;
                folder.open(None)?
            }
            opened => opened?,
        });
        (self.is_stand_in, self.must_reopen, self.loaded_version) = (false, false, None);
        Ok(())
    }

    fn read<T>(&mut self, query: impl FnOnce(&mut Reader) -> rusqlite::Result<T>) -> Result<T> {
        let mut reader = Reader::new(self.connection.as_ref().ok_or(StoreError::Damaged)?);
        let answer = query(&mut reader).inspect_err(|_| self.must_reopen = true);
        if reader.has_bad_rows && !std::mem::replace(&mut self.has_bad_rows, true) {
            self.notices.push(Notice::BadRows);
        }
        Ok(answer?)
    }

    /// It changes when another connection saves.
    fn data_version(&self) -> Option<i64> {
        self.connection.as_ref()?.pragma_query_value(None, "data_version", |row| row.get(0)).ok()
    }
}
