//! The history: a line of JSON for each game, in a file that is only appended to.
//!
//! A line starts with its game's date, by which a later line can delete it. So the file can be
//! indexed without being parsed, and only the games that are asked for are replayed.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::disk::Disk;
use super::folder::HISTORY;
use super::{Trouble, read, write};
use crate::session::{Filing, Game};

/// How far back to look for a line that a crash, or another window, has already written.
const RECENT: u64 = 1 << 16;
/// Many times the longest that the game writes.
const LONGEST_LINE: u64 = 1 << 16;

pub struct History {
    pub path: PathBuf,
    /// Where each game's line starts, newest first.
    index: Vec<u64>,
    /// The file's length when it was indexed.
    indexed: u64,
    /// Whether a line has been met that is no game, and that no crash explains.
    pub has_bad_lines: bool,
}

impl History {
    pub fn new(folder: &Path) -> Self {
        Self { path: folder.join(HISTORY), index: Vec::new(), indexed: 0, has_bad_lines: false }
    }

    /// Returns once they are on the disk. Repeating it adds nothing. It needs the folder's lock.
    pub fn append(&self, disk: &impl Disk, filings: &[&Filing]) -> Result<(), Trouble> {
        if filings.is_empty() {
            return Ok(());
        }
        let tail = self.tail(disk).map_err(Trouble::with(&self.path))?;
        // A torn last line must not swallow the next.
        let mut text = String::from(if tail.is_torn() { "\n" } else { "" });
        for line in filings.iter().map(|filing| write::history_line(filing)) {
            if !tail.ends_on(&line) {
                text.extend([&line, "\n"]);
            }
        }
        let file = disk.follow(&self.path);
        let written = disk.append(&file, text.as_bytes()).and_then(|()| disk.sync(&file));
        // After a failed sync the lines can be read back, and yet may never reach the disk.
        written
            .inspect_err(|_| _ = disk.truncate(&file, tail.file_length))
            .and_then(|()| disk.sync_folder(file.parent().unwrap_or(&file)))
            .map_err(Trouble::with(&self.path))
    }

    pub fn tail(&self, disk: &impl Disk) -> io::Result<Tail> {
        let Some(mut file) = self.open(disk)? else { return Ok(Tail::default()) };
        let mut tail = Tail { file_length: file.seek(SeekFrom::End(0))?, bytes: Vec::new() };
        file.seek(SeekFrom::Start(tail.file_length.saturating_sub(RECENT)))?;
        file.read_to_end(&mut tail.bytes)?;
        Ok(tail)
    }

    /// How many games there were at the last call of [`games`](Self::games).
    pub fn count(&self) -> usize {
        self.index.len()
    }

    /// Up to `most` games, newest first, after the first `skip`. Lines that are no game are passed.
    pub fn games(&mut self, disk: &impl Disk, skip: usize, most: usize) -> io::Result<Vec<Game>> {
        let Some(mut file) = self.open(disk)? else {
            (self.index, self.indexed) = (Vec::new(), 0);
            return Ok(Vec::new());
        };
        let length = file.seek(SeekFrom::End(0))?;
        if length != self.indexed {
            file.rewind()?;
            self.reindex(BufReader::with_capacity(1 << 16, (&mut file).take(length)))?;
            self.indexed = length;
        }
        let (mut file, mut line, mut games) = (BufReader::new(file), Vec::new(), Vec::new());
        while let Some(&start) = self.index.get(skip + games.len()).filter(|_| games.len() < most) {
            file.seek(SeekFrom::Start(start))?;
            next_line(&mut file, &mut line)?;
            match read::history_line(&line) {
                Some(game) => games.push(game),
                None => {
                    self.index.remove(skip + games.len());
                    self.has_bad_lines |= !is_torn_or_blank(&line);
                }
            }
        }
        Ok(games)
    }

    fn reindex(&mut self, mut file: impl BufRead) -> io::Result<()> {
        let (mut entries, mut line, mut start) = (Vec::new(), Vec::new(), 0);
        while let length @ 1.. = next_line(&mut file, &mut line)? {
            match Entry::of(&line) {
                Some(entry) => entries.push((start, entry)),
                None => self.has_bad_lines |= !is_torn_or_blank(&line),
            }
            start += length;
        }
        // Each deletion takes the last game before it that has its key.
        let mut deletions = HashMap::<u64, u32>::new();
        self.index.clear();
        for (start, Entry { key, deletes }) in entries.into_iter().rev() {
            if deletes {
                *deletions.entry(key).or_default() += 1;
            } else if let Some(count @ 1..) = deletions.get_mut(&key) {
                *count -= 1;
            } else {
                self.index.push(start);
            }
        }
        Ok(())
    }

    fn open<D: Disk>(&self, disk: &D) -> io::Result<Option<D::Reader>> {
        match disk.open(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            opened => opened.map(Some),
        }
    }
}

/// The end of the file.
#[derive(Default)]
pub struct Tail {
    file_length: u64,
    bytes: Vec<u8>,
}

impl Tail {
    pub fn holds(&self, game: &Game) -> bool {
        self.ends_on(&write::history_line(&Filing::Keep(game.clone())))
    }

    fn is_torn(&self) -> bool {
        self.bytes.last().is_some_and(|&last| last != b'\n')
    }

    /// Whether this line is the last word on its game.
    fn ends_on(&self, line: &str) -> bool {
        let key_of = |line| Entry::of(line).map(|entry| entry.key);
        let key = key_of(line.as_bytes());
        let mut lines = self.bytes.rsplit(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
        lines.find(|&it| key_of(it) == key) == Some(line.as_bytes())
    }
}

/// What a glance at a line tells.
struct Entry {
    /// A hash of what its game is known by.
    key: u64,
    deletes: bool,
}

impl Entry {
    /// `None` for a line that is blank or cut short.
    fn of(line: &[u8]) -> Option<Self> {
        let mut parts = line.trim_ascii().strip_suffix(b"}")?.split(|&byte| byte == b'"');
        let (field, value) = (parts.nth(1)?, parts.nth(1).unwrap_or_default());
        let key = match field {
            b"deleted" => hash(value),
            b"date" if local_time(value).is_some() => hash(value),
            // A person has been at it.
            _ => hash(write::history_key(&read::history_line(line)?).as_bytes()),
        };
        Some(Self { key, deletes: field == b"deleted" })
    }
}

/// A date as the game writes it, less its zone, which has several spellings.
fn local_time(date: &[u8]) -> Option<&[u8]> {
    date.get(.."2000-01-01T00:00:00.000".len())
        .filter(|it| matches!(it, [.., b'.', _, _, b'0'..=b'9']))
}

fn hash(key: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(local_time(key).unwrap_or(key));
    hasher.finish()
}

/// Cut short, or with the zeros that a power cut leaves.
fn is_torn_or_blank(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    let is_cut = line.iter().zip(b"{\"d").all(|(a, b)| a == b) && !line.ends_with(b"}");
    is_cut || line.windows(2).any(|pair| pair == [0, 0])
}

/// Returns how many bytes it took. A line without end comes in pieces.
fn next_line(file: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<u64> {
    line.clear();
    file.take(LONGEST_LINE).read_until(b'\n', line).map(|length| length as u64)
}
