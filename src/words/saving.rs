//! What is said when saving does not go to plan.

use std::io::ErrorKind;

use super::{Words, inert};
use crate::store::{Damage, Trouble};

pub fn trouble(_words: Words, trouble: &Trouble) -> String {
    const UNSAVED: &str = "Playing without saving";
    match trouble {
        Trouble::Damaged { damage, kept_as } => {
            let what = match damage {
                Damage::TooLarge => "was over 1 MiB".into(),
                Damage::Unreadable(kind) => format!("could not be read: {}", cause(*kind)),
                Damage::NotJson { line } => format!("was damaged at line {line}"),
                Damage::Field(name) => format!("loaded only in part: its \"{name}\" made no sense"),
            };
            format!("The save file {what}. It is kept as {}", inert(&kept_as.to_string_lossy()))
        }
        Trouble::NewerVersion => format!("{UNSAVED}: the save file is from a newer version."),
        Trouble::AnotherWindow => format!("{UNSAVED}: the game is open in another window."),
        Trouble::NoHome => format!("{UNSAVED}: there is no home folder."),
        Trouble::CannotWrite(kind) => format!("{UNSAVED}: {}.", cause(*kind)),
    }
}

fn cause(kind: ErrorKind) -> String {
    match kind {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full".into(),
        ErrorKind::PermissionDenied => "permission was denied".into(),
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only".into(),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            "a file is in the way of the data folder".into()
        }
        ErrorKind::IsADirectory => "a folder is in the way of the save file".into(),
        ErrorKind::NotFound => "the data folder cannot be found or made".into(),
        other => other.to_string(),
    }
}
