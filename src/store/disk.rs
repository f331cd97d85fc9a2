//! Every operation on files, each a single step, so that tests can fail or cut off any one.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

/// What is wrong with a FIFO or a device where a file should be. Opening one could wait for ever.
pub const NOT_A_FILE: ErrorKind = ErrorKind::NotSeekable;

pub trait Disk {
    type Reader: Read + Seek;
    /// Holds the lock until it is dropped, or the process ends.
    type Lock;

    fn open(&self, file: &Path) -> io::Result<Self::Reader>;
    fn exists(&self, path: &Path) -> bool;
    /// Where a chain of symbolic links ends, whether or not a file is there yet.
    fn follow(&self, path: &Path) -> PathBuf;
    fn make_folder(&self, folder: &Path) -> io::Result<()>;
    /// Fails with `WouldBlock` if another window does not let go in good time.
    fn lock(&self, file: &Path) -> io::Result<Self::Lock>;
    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()>;
    fn append(&self, file: &Path, bytes: &[u8]) -> io::Result<()>;
    fn truncate(&self, file: &Path, length: u64) -> io::Result<()>;
    fn sync(&self, file: &Path) -> io::Result<()>;
    /// Makes the names in a folder last, as `sync` does a file's contents.
    fn sync_folder(&self, folder: &Path) -> io::Result<()>;
    fn link(&self, file: &Path, second_name: &Path) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn remove(&self, file: &Path) -> io::Result<()>;
}

#[derive(Clone, Copy)]
pub struct RealDisk;

impl Disk for RealDisk {
    type Reader = File;
    type Lock = File;

    fn open(&self, file: &Path) -> io::Result<File> {
        match fs::metadata(file)?.file_type() {
            kind if kind.is_dir() => Err(ErrorKind::IsADirectory.into()),
            kind if !kind.is_file() => Err(NOT_A_FILE.into()),
            _ => patiently(|| File::open(file)),
        }
    }

    fn exists(&self, path: &Path) -> bool {
        path.symlink_metadata().is_ok()
    }

    fn follow(&self, path: &Path) -> PathBuf {
        const LONGEST_CHAIN: usize = 40;
        let step = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
        let chain = std::iter::successors(Some(path.to_owned()), step);
        chain.take(LONGEST_CHAIN).last().unwrap_or_default()
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        let missing = folder.ancestors().take_while(|it| !it.is_dir()).count();
        fs::create_dir_all(folder)?;
        folder.ancestors().skip(1).take(missing).try_for_each(|parent| self.sync_folder(parent))
    }

    fn lock(&self, file: &Path) -> io::Result<File> {
        const TRIES: u32 = 200;
        let lock = writable(file, File::options().create(true).truncate(false).write(true))?;
        for _ in 0..TRIES {
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(10)),
                // Some network folders have no locks. Saving there beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(lock),
            }
        }
        Err(ErrorKind::WouldBlock.into())
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        writable(file, File::options().create(true).truncate(true).write(true))?.write_all(bytes)
    }

    fn append(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        writable(file, File::options().create(true).append(true))?.write_all(bytes)
    }

    fn truncate(&self, file: &Path, length: u64) -> io::Result<()> {
        writable(file, File::options().write(true))?.set_len(length)
    }

    fn sync(&self, file: &Path) -> io::Result<()> {
        writable(file, File::options().write(true))?.sync_all()
    }

    fn sync_folder(&self, folder: &Path) -> io::Result<()> {
        // Windows has no such call, and journals names by itself.
        if cfg!(windows) {
            return Ok(());
        }
        // Joining a dot makes the parent of a bare name, which is empty, the working folder.
        match File::open(folder.join(".")).and_then(|folder| folder.sync_all()) {
            // Nor have some network folders.
            Err(it) if matches!(it.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => {
                Ok(())
            }
            synced => synced,
        }
    }

    fn link(&self, file: &Path, second_name: &Path) -> io::Result<()> {
        fs::hard_link(file, second_name)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        patiently(|| fs::rename(from, to))
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        patiently(|| fs::remove_file(file))
    }
}

fn writable(file: &Path, options: &fs::OpenOptions) -> io::Result<File> {
    #[cfg(unix)]
    if fs::metadata(file).is_ok_and(|it| std::os::unix::fs::FileTypeExt::is_fifo(&it.file_type())) {
        return Err(NOT_A_FILE.into());
    }
    patiently(|| options.open(file))
}

/// On Windows a virus scanner or the indexer holds each new file for a moment.
fn patiently<T>(step: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    retry_on(if cfg!(windows) { &[ACCESS_DENIED, SHARING_VIOLATION] } else { &[] }, step)
}

/// Tries again for half a second, while the step fails with one of these system errors.
pub fn retry_on<T>(codes: &[i32], mut step: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for doublings in 0..9 {
        match step() {
            Err(error) if error.raw_os_error().is_some_and(|code| codes.contains(&code)) => {
                thread::sleep(Duration::from_millis(1 << doublings));
            }
            result => return result,
        }
    }
    step()
}
