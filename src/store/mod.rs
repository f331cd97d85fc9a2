//! The save file: opened once at the start, then rewritten in the background on every change.

mod folder;
mod read;
#[cfg(test)]
mod tests;
mod write;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

use crate::session::Record;
use crate::settings::{Settings, WindowSize};
use folder::Folder;
use read::Reading;

/// The format that this build writes, and the newest that it reads.
const VERSION: u32 = 1;

/// Everything that outlives the window.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    pub record: Record,
    pub settings: Settings,
    pub window: WindowSize,
}

/// Something about saving that the player should know. None of it stops play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    Damaged { damage: Damage, kept_as: PathBuf },
    NewerVersion,
    AnotherWindow,
    NoHome,
    CannotWrite(io::ErrorKind),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    TooLarge,
    Unreadable(io::ErrorKind),
    NotJson {
        line: usize,
    },
    /// The first field that made no sense. The rest were loaded.
    Field(&'static str),
}

pub struct Store {
    writer: Option<Writer>,
    troubles: Receiver<Trouble>,
}

struct Writer {
    states: Sender<Saved>,
    /// Hears of each state that has been written, or has failed to be.
    receipts: Receiver<()>,
    outstanding: usize,
    thread: JoinHandle<()>,
}

impl Store {
    /// Loads what it can from `folder`, or from the platform's usual one.
    pub fn open(folder: Option<&Path>) -> (Self, Saved) {
        let (report, troubles) = mpsc::channel();
        let mut store = Self { writer: None, troubles };
        let Some(path) = folder.map(Path::to_owned).or_else(folder::usual) else {
            report.send(Trouble::NoHome).ok();
            return (store, Saved::default());
        };
        // Locked before it is read, so that no other window is between the two.
        let folder = Folder::lock(&path);
        let Reading { saved, damage, is_newer } = read::load(&path.join(folder::STATE));
        let ready = folder.and_then(|folder| match damage {
            _ if is_newer => Err(Trouble::NewerVersion),
            Some(damage) => {
                let kept_as = folder.set_aside()?;
                report.send(Trouble::Damaged { damage, kept_as }).ok();
                Ok((folder, true))
            }
            None => Ok((folder, false)),
        });
        match ready {
            Ok((folder, was_set_aside)) => {
                store.writer = Some(Writer::spawn(folder, report));
                if was_set_aside {
                    store.save(saved.clone());
                }
            }
            Err(trouble) => _ = report.send(trouble),
        }
        (store, saved)
    }

    /// Returns at once. If states come faster than the disk takes them, the newest wins.
    pub fn save(&mut self, state: Saved) {
        if let Some(writer) = &mut self.writer {
            writer.outstanding += usize::from(writer.states.send(state).is_ok());
        }
    }

    /// Whether a save is still on its way, and so may yet report trouble.
    pub fn is_busy(&mut self) -> bool {
        self.writer.as_mut().is_some_and(|writer| {
            writer.outstanding -= writer.receipts.try_iter().count();
            writer.outstanding > 0
        })
    }

    /// The next trouble that has not been told yet.
    pub fn trouble(&self) -> Option<Trouble> {
        self.troubles.try_recv().ok()
    }

    /// Waits for the last save, and lets go of the folder.
    pub fn close(&mut self) {
        if let Some(Writer { states, thread, .. }) = self.writer.take() {
            drop(states);
            thread.join().ok();
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}

impl Writer {
    fn spawn(folder: Folder, report: Sender<Trouble>) -> Self {
        let (states, inbox) = mpsc::channel::<Saved>();
        let (receipt, receipts) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            // Taken on first use: it keeps trying after a failure, but says so only once.
            let mut report = Some(report);
            while let Ok(first) = inbox.recv() {
                let batch: Vec<_> = std::iter::once(first).chain(inbox.try_iter()).collect();
                if let Some(Err(trouble)) =
                    batch.last().map(|state| folder.write(&write::to_json(state)))
                    && let Some(report) = report.take()
                {
                    report.send(trouble).ok();
                }
                batch.iter().for_each(|_| _ = receipt.send(()));
            }
        });
        Self { states, receipts, outstanding: 0, thread }
    }
}
