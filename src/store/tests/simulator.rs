//! A disk in memory that fails when told to, and knows what a power cut could leave of it.

use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use crate::store::disk::Disk;

#[derive(Clone, Default)]
pub struct Simulator(Arc<Mutex<Platter>>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fault {
    #[default]
    None,
    /// The step with this number fails, having done half of any writing.
    At(usize),
    /// It does all its work, and then reports a failure.
    LateAt(usize),
    /// It fails, and so does every step after it. This is also what a kill looks like.
    From(usize),
}

#[derive(Clone, Default)]
struct Platter {
    files: Vec<File>,
    names: BTreeMap<PathBuf, usize>,
    synced_names: BTreeMap<PathBuf, usize>,
    /// The changes of name since the folder was synced. Each happens whole or not at all.
    unsynced: Vec<Vec<(PathBuf, Option<usize>)>>,
    has_no_links: bool,
    fault: Fault,
    steps: usize,
}

#[derive(Clone, Default)]
struct File {
    bytes: Vec<u8>,
    synced: Vec<u8>,
    /// What a failed sync dropped. As on Linux, it still reads back, and no later sync writes it.
    dropped: Range<usize>,
}

/// What may become of bytes that were written and not synced.
type Fate = fn(&[u8]) -> Vec<u8>;

const FATES: [Fate; 5] = [
    |_| Vec::new(),
    |bytes| bytes.to_vec(),
    |bytes| bytes[..bytes.len() / 2].to_vec(),
    |bytes| vec![0; bytes.len()],
    |bytes| [&vec![0; bytes.len() / 2], &bytes[bytes.len() / 2..]].concat(),
];

impl Simulator {
    /// As FAT is.
    pub fn without_links() -> Self {
        Self::of(Platter { has_no_links: true, ..Platter::default() })
    }

    pub fn copy(&self) -> Self {
        Self::of(self.platter().clone())
    }

    /// Steps are counted from here.
    pub fn plan(&self, fault: Fault) {
        let mut platter = self.platter();
        (platter.fault, platter.steps) = (fault, 0);
    }

    pub fn steps(&self) -> usize {
        self.platter().steps
    }

    /// Puts a file on the disk for good.
    pub fn put(&self, file: &str, bytes: &[u8]) {
        let file = Path::new(file);
        self.remove(file).ok();
        self.write(file, bytes).and_then(|()| self.sync(file)).unwrap();
        self.sync_folder(file).unwrap();
    }

    pub fn contents(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let Platter { names, files, .. } = &*self.platter();
        names.iter().map(|(name, &file)| (name.clone(), files[file].bytes.clone())).collect()
    }

    /// Every disk that a power cut could leave now: any of the unsynced changes of name, in
    /// any combination, with each fate of the unsynced bytes.
    pub fn after_power_cuts(&self) -> Vec<Self> {
        let platter = self.platter();
        let mut disks = BTreeMap::new();
        for chosen in 0..1_u32 << platter.unsynced.len() {
            let mut names = platter.synced_names.clone();
            let changes = platter.unsynced.iter().enumerate();
            let changes = changes.filter(|(place, _)| chosen >> place & 1 == 1);
            changes.for_each(|(_, change)| apply(&mut names, change));
            for fate in FATES {
                let files = platter.files.iter().map(|file| file.after_power_cut(fate)).collect();
                let (names, synced_names) = (names.clone(), names.clone());
                let blank = Platter { has_no_links: platter.has_no_links, ..Platter::default() };
                let disk = Self::of(Platter { files, names, synced_names, ..blank });
                disks.insert(disk.contents(), disk);
            }
        }
        disks.into_values().collect()
    }

    fn of(platter: Platter) -> Self {
        Self(Arc::new(Mutex::new(platter)))
    }

    fn platter(&self) -> MutexGuard<'_, Platter> {
        self.0.lock().unwrap()
    }

    fn step<T>(&self, work: impl FnOnce(&mut Platter) -> io::Result<T>) -> io::Result<T> {
        self.step_or(work, |_| {})
    }

    /// `botch` is what the step does in place of its work when it fails.
    fn step_or<T>(
        &self,
        work: impl FnOnce(&mut Platter) -> io::Result<T>,
        botch: impl FnOnce(&mut Platter),
    ) -> io::Result<T> {
        let mut platter = self.platter();
        let number = platter.steps;
        platter.steps += 1;
        match platter.fault {
            Fault::At(step) | Fault::From(step) if step == number => botch(&mut platter),
            Fault::From(step) if step < number => {}
            Fault::LateAt(step) if step == number => _ = work(&mut platter),
            _ => return work(&mut platter),
        }
        Err(ErrorKind::StorageFull.into())
    }
}

impl File {
    fn after_power_cut(&self, fate: Fate) -> Self {
        let bytes = match self.bytes.strip_prefix(&self.synced[..]) {
            Some(appended) => [self.synced.clone(), fate(appended)].concat(),
            None if !self.dropped.is_empty() && self.synced.len() == self.bytes.len() => {
                self.synced.clone()
            }
            None => fate(&self.bytes),
        };
        Self { synced: bytes.clone(), bytes, dropped: 0..0 }
    }

    fn truncate(&mut self, length: usize) {
        self.bytes.truncate(length);
        self.dropped = self.dropped.start.min(length)..self.dropped.end.min(length);
    }
}

impl Platter {
    fn number(&self, name: &Path) -> io::Result<usize> {
        self.names.get(name).copied().ok_or(ErrorKind::NotFound.into())
    }

    fn file(&mut self, name: &Path) -> io::Result<&mut File> {
        self.number(name).map(|number| &mut self.files[number])
    }

    fn create(&mut self, name: &Path) -> &mut File {
        if !self.names.contains_key(name) {
            self.files.push(File::default());
            self.change(vec![(name.into(), Some(self.files.len() - 1))]);
        }
        self.file(name).unwrap()
    }

    fn change(&mut self, change: Vec<(PathBuf, Option<usize>)>) {
        apply(&mut self.names, &change);
        self.unsynced.push(change);
    }
}

fn apply(names: &mut BTreeMap<PathBuf, usize>, change: &[(PathBuf, Option<usize>)]) {
    for (name, file) in change {
        names.remove(name);
        names.extend(file.map(|file| (name.clone(), file)));
    }
}

impl Disk for Simulator {
    type Reader = Cursor<Vec<u8>>;
    type Lock = ();

    fn open(&self, file: &Path) -> io::Result<Self::Reader> {
        self.step(|it| Ok(Cursor::new(it.file(file)?.bytes.clone())))
    }

    fn exists(&self, path: &Path) -> bool {
        self.platter().names.contains_key(path)
    }

    fn follow(&self, path: &Path) -> PathBuf {
        path.into()
    }

    fn make_folder(&self, _: &Path) -> io::Result<()> {
        self.step(|_| Ok(()))
    }

    fn lock(&self, _: &Path) -> io::Result<()> {
        self.step(|_| Ok(()))
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.step(|it| {
            it.create(file).truncate(0);
            Ok(())
        })?;
        self.append(file, bytes)
    }

    fn append(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.step_or(
            |it| io::Write::write_all(&mut it.create(file).bytes, bytes),
            |it| it.create(file).bytes.extend(&bytes[..bytes.len() / 2]),
        )
    }

    fn truncate(&self, file: &Path, length: u64) -> io::Result<()> {
        self.step(|it| it.file(file).map(|file| file.truncate(length as usize)))
    }

    fn sync(&self, name: &Path) -> io::Result<()> {
        let sync = |file: &mut File| {
            file.synced = file.bytes.clone();
            file.synced[file.dropped.clone()].fill(0);
        };
        let lose = |file: &mut File| {
            let is_appended = file.bytes.starts_with(&file.synced);
            file.dropped = if is_appended { file.synced.len() } else { 0 }..file.bytes.len();
        };
        // A kill is no failure of the disk's.
        let is_kill = matches!(self.platter().fault, Fault::From(_));
        self.step_or(
            |it| it.file(name).map(sync),
            |it| it.file(name).into_iter().filter(|_| !is_kill).for_each(lose),
        )
    }

    fn sync_folder(&self, _: &Path) -> io::Result<()> {
        self.step(|it| {
            (it.synced_names, it.unsynced) = (it.names.clone(), Vec::new());
            Ok(())
        })
    }

    fn link(&self, file: &Path, second_name: &Path) -> io::Result<()> {
        self.step(|it| match it.number(file)? {
            _ if it.has_no_links => Err(ErrorKind::Unsupported.into()),
            _ if it.names.contains_key(second_name) => Err(ErrorKind::AlreadyExists.into()),
            number => {
                it.change(vec![(second_name.into(), Some(number))]);
                Ok(())
            }
        })
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.step(|it| {
            let number = it.number(from)?;
            it.change(vec![(from.into(), None), (to.into(), Some(number))]);
            Ok(())
        })
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        self.step(|it| it.number(file).map(|_| it.change(vec![(file.into(), None)])))
    }
}
