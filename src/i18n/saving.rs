//! What is said about saving, names, and games that are pasted.

use std::io::ErrorKind;
use std::path::Path;

use super::{Words, excerpt, inert, say};
use crate::session::{LineError, Name, NameError};
use crate::store::{Damage, NOT_A_FILE, Trouble};

/// Why nothing is being saved, for as long as that is so.
pub fn not_saving(words: Words, why: &Trouble) -> String {
    match why {
        Trouble::NewerVersion => say!(words, "not-saving-newer"),
        Trouble::AnotherWindow => say!(words, "not-saving-another-window"),
        Trouble::NoHome => say!(words, "not-saving-no-home"),
        Trouble::CannotUse { path, cause } => {
            say!(words, "not-saving-file", cause = keyword(*cause), file = file_name(path))
        }
        Trouble::Damaged { .. } | Trouble::Restored | Trouble::BadHistory => notice(words, why),
    }
}

pub fn saving_again(words: Words) -> String {
    say!(words, "saving-again")
}

/// Something that happened once, and does not stop saving.
pub fn notice(words: Words, what: &Trouble) -> String {
    match what {
        Trouble::Damaged { damage, kept_as } => {
            let file = inert(&kept_as.to_string_lossy());
            match *damage {
                Damage::TooLarge => say!(words, "save-too-large", file = file),
                Damage::NotJson { line } => say!(words, "save-damaged", line = line, file = file),
                Damage::Field(field) => say!(words, "save-bad-field", field = field, file = file),
            }
        }
        Trouble::Restored => say!(words, "save-restored"),
        Trouble::BadHistory => say!(words, "games-bad-lines"),
        Trouble::NewerVersion => say!(words, "games-newer"),
        Trouble::NoHome => say!(words, "games-no-home"),
        Trouble::CannotUse { path, cause } => {
            say!(words, "games-unreadable", cause = keyword(*cause), file = file_name(path))
        }
        Trouble::AnotherWindow => not_saving(words, what),
    }
}

pub fn bad_name(words: Words, error: NameError) -> String {
    match error {
        NameError::Empty => say!(words, "name-empty"),
        NameError::TooLong => say!(words, "name-too-long", most = Name::LONGEST),
    }
}

/// Why pasted text was not opened.
pub fn bad_line(words: Words, error: &LineError) -> String {
    match error {
        LineError::Empty => say!(words, "paste-empty"),
        LineError::NotAGame => say!(words, "paste-not-a-game"),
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
