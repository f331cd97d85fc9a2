//! What can go wrong with saving. None of it stops play.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

pub const DATABASE: &str = "tictactoe.db";

/// What is wrong with a FIFO or a device where a file should be. Opening one could wait for ever.
pub const NOT_A_FILE: ErrorKind = ErrorKind::NotSeekable;

pub type Result<T, Error = StoreError> = std::result::Result<T, Error>;

/// Why the store cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreError {
    NewerVersion,
    /// Another window has held the database for longer than any save should take.
    Busy,
    NoHome,
    /// SQLite cannot make sense of the database.
    Damaged,
    Io {
        path: PathBuf,
        cause: ErrorKind,
    },
}

/// Something that happened to the saved files once, and does not stop saving.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A file could not be read whole, and is kept at this path.
    SetAside(PathBuf),
    /// The database was missing or damaged, and the backup has taken its place.
    Restored,
    /// Some rows make no sense. They are left where they are.
    BadRows,
}

impl StoreError {
    pub(super) fn at(path: &Path) -> impl Fn(io::Error) -> Self + use<> {
        let path = path.to_owned();
        move |error| Self::Io { path: path.clone(), cause: error.kind() }
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        let cause = match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => return Self::Busy,
            // `Unknown` is SQLite's answer to a missing table.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown)
            | None => {
                return Self::Damaged;
            }
            Some(ErrorCode::DiskFull) => ErrorKind::StorageFull,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => ErrorKind::PermissionDenied,
            Some(ErrorCode::CannotOpen) => ErrorKind::NotFound,
            Some(_) => ErrorKind::Other,
        };
        Self::Io { path: DATABASE.into(), cause }
    }
}
