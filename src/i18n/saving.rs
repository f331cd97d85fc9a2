//! What is said about saving, names, and games that are pasted.

use std::io::ErrorKind;
use std::path::Path;

use super::{Words, excerpt, inert, say};
use crate::rules::Mode;
use crate::session::{LineError, Name, NameError};
use crate::store::{DATABASE, NOT_A_FILE, Notice, StoreError};

/// Why nothing is being saved, for as long as that is so.
pub fn not_saving(words: Words, why: &StoreError) -> String {
    match why {
        StoreError::NewerVersion => say!(words, "not-saving-newer"),
        StoreError::Busy => say!(words, "not-saving-another-window"),
        StoreError::NoHome => say!(words, "not-saving-no-home"),
        StoreError::Damaged => say!(words, "not-saving-damaged"),
        StoreError::Io { path, cause } => {
            say!(words, "not-saving-file", cause = keyword(*cause), file = file_name(path))
        }
    }
}

pub fn saving_again(words: Words) -> String {
    say!(words, "saving-again")
}

pub fn notice(words: Words, notice: &Notice) -> String {
    match notice {
        Notice::SetAside(path) => {
            say!(words, "save-damaged", file = inert(&path.to_string_lossy()))
        }
        Notice::Restored => say!(words, "save-restored"),
        Notice::BadRows => say!(words, "save-bad-rows"),
    }
}

/// Why the console cannot list what is saved.
pub fn unreadable(words: Words, why: &StoreError) -> String {
    let (cause, file) = match why {
        StoreError::NewerVersion => return say!(words, "games-newer"),
        StoreError::NoHome => return say!(words, "games-no-home"),
        StoreError::Busy | StoreError::Damaged => (ErrorKind::Other, DATABASE.into()),
        StoreError::Io { path, cause } => (*cause, file_name(path)),
    };
    say!(words, "games-unreadable", cause = keyword(cause), file = file)
}

pub fn bad_name(words: Words, error: NameError) -> String {
    match error {
        NameError::Empty => say!(words, "name-empty"),
        NameError::TooLong => say!(words, "name-too-long", most = Name::LONGEST),
    }
}

/// Why pasted text was not opened.
pub fn bad_line(words: Words, mode: Mode, error: &LineError) -> String {
    match error {
        LineError::Empty => say!(words, "paste-empty"),
        LineError::NotAGame => {
            say!(words, "paste-not-a-game", example = super::moves::example(mode))
        }
        LineError::UnknownWord(word) => say!(words, "paste-unknown-word", word = excerpt(word)),
        LineError::BadShape => say!(words, "paste-bad-shape"),
        LineError::NameTooLong => bad_name(words, NameError::TooLong),
        LineError::BadMove(mode, error) => {
            say!(words, "paste-bad-move", reason = super::moves::bad_list(words, *mode, error))
        }
        LineError::Ambiguous(one, other) => {
            let [one, other] = [*one, *other].map(|mode| super::mode(words, mode));
            say!(words, "paste-ambiguous", one = one, other = other)
        }
    }
}

fn file_name(path: &Path) -> String {
    inert(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

fn keyword(cause: ErrorKind) -> &'static str {
    match cause {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => "full",
        ErrorKind::PermissionDenied => "denied",
        ErrorKind::ReadOnlyFilesystem => "read-only",
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => "file-in-the-way",
        ErrorKind::IsADirectory | NOT_A_FILE => "not-a-file",
        ErrorKind::NotFound => "missing",
        _ => "other",
    }
}
