//! The few things that are done to files without SQLite.

use std::fs::{self, DirBuilder, File};
use std::io::ErrorKind;
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use super::error::{NOT_A_FILE, Result, StoreError};

/// On Windows, what is made in a user's own folders is private already.
pub fn make_private_folder(folder: &Path) -> Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(folder).map_err(StoreError::at(folder))
}

/// Makes a file if it is missing. It fails, with the cause, if the file cannot be written.
pub fn create_private(file: &Path) -> Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    options.mode(0o600);
    options.create(true).truncate(false).write(true).open(file).map_err(StoreError::at(file))
}

/// The length of an ordinary file, or `None` if nothing is there.
pub fn length(file: &Path) -> Result<Option<u64>> {
    match fs::metadata(file) {
        Ok(it) if it.is_file() => Ok(Some(it.len())),
        Ok(_) => Err(StoreError::at(file)(NOT_A_FILE.into())),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(StoreError::at(file)(error)),
    }
}

/// Where a chain of symbolic links ends, whether or not a file is there yet.
pub fn follow(path: &Path) -> PathBuf {
    const LONGEST_CHAIN: usize = 40;
    let step = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), step)
        .take(LONGEST_CHAIN)
        .last()
        .unwrap_or_default()
}

pub fn with_suffix(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn remove(file: &Path) -> Result<()> {
    fs::remove_file(file).map_err(StoreError::at(file))
}

/// Renames `name.ext` to the first free `name.kept-N.ext`, and returns that.
pub fn set_aside(file: &Path) -> Result<PathBuf> {
    let extension = file.extension().unwrap_or_default().to_string_lossy();
    let names =
        (1..u32::MAX).map(|number| file.with_extension(format!("kept-{number}.{extension}")));
    let kept = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
    fs::rename(file, &kept).map_err(StoreError::at(file))?;
    Ok(kept)
}
