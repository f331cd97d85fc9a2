//! One window's dealings with the data folder. It has no thread and no clock.

use std::io;
use std::path::{Path, PathBuf};

use super::disk::Disk;
use super::folder::{Copies, Found, LOCK, Source};
use super::history::History;
use super::merge::{Versions, merge};
use super::read::Reading;
use super::{Damage, Saved, Trouble, write};
use crate::session::{Filing, Game};

pub struct Keeper<D> {
    disk: D,
    folder: PathBuf,
    history: History,
    /// The window's state as it is now.
    mine: Saved,
    /// The window's state when it last reached the save file.
    base: Saved,
    /// The save file as this window last read or wrote it, in case it should vanish.
    last: Reading,
    /// A draft of ours that failed and could not be removed. It must not be merged in again.
    stale_draft: Option<Reading>,
    /// The latest filing of each game that the history has yet to take.
    unfiled: Vec<Filing>,
    /// Whether the next save must write even if nothing has changed.
    owes_a_write: bool,
    has_written: bool,
    /// What the player should be told once.
    pub notices: Vec<Trouble>,
}

impl<D: Disk> Keeper<D> {
    /// Loads the newest whole copy. It writes nothing.
    pub fn open(disk: D, folder: &Path) -> Self {
        let Found { newest, is_rescue, .. } = Copies::new(&disk, folder).find();
        let last = newest.map(|(_, reading)| reading).unwrap_or_default();
        Self {
            disk,
            folder: folder.to_owned(),
            history: History::new(folder),
            mine: last.saved.clone(),
            base: last.saved.clone(),
            last,
            stale_draft: None,
            unfiled: Vec::new(),
            owes_a_write: false,
            has_written: false,
            notices: is_rescue.then_some(Trouble::Restored).into_iter().collect(),
        }
    }

    pub fn state(&self) -> &Saved {
        &self.mine
    }

    /// Takes the window's state, for the next [`save`](Self::save).
    pub fn update(&mut self, state: Saved) {
        let taken = self.mine.record.filings.len();
        self.mine = state;
        self.queue_filings(taken);
    }

    /// Brings the disk up to date. After a failure at any step it may simply be called again.
    pub fn save(&mut self) -> Result<(), Trouble> {
        self.disk.make_folder(&self.folder).map_err(Trouble::with(&self.folder))?;
        let lock = self.folder.join(LOCK);
        let _lock = self.disk.lock(&lock).map_err(|error| match error.kind() {
            io::ErrorKind::WouldBlock => Trouble::AnotherWindow,
            _ => Trouble::with(&lock)(error),
        })?;
        let (theirs, damage) = self.settle()?;
        let has_news = self.mine != self.base || !self.unfiled.is_empty();
        if !has_news && !self.owes_a_write && damage.is_none() {
            return Ok(());
        }
        if !self.disk.exists(&self.history.path) {
            self.queue_filings(0);
        }
        // A game enters its new file before it leaves its old one, so no crash finds it in neither.
        let kept = self.file(|filing| matches!(filing, Filing::Keep(_)));
        self.write_state(&theirs, damage)?;
        kept.and_then(|()| self.file(|filing| matches!(filing, Filing::Remove(_))))
    }

    /// The last save. It is written twice, so that the backup is as new as the save file.
    pub fn close(&mut self) -> Result<(), Trouble> {
        self.save()?;
        self.owes_a_write = self.has_written;
        self.save()
    }

    /// Up to `most` of the finished games and those that the shelf had no room for, newest first,
    /// after the first `skip`; and how many there are. What is not saved yet is among them.
    pub fn past_games(&mut self, skip: usize, most: usize) -> Result<(Vec<Game>, usize), Trouble> {
        let trouble = Trouble::with(&self.history.path);
        let tail = self.history.tail(&self.disk).map_err(&trouble)?;
        let theirs = Copies::new(&self.disk, &self.folder).find().newest;
        let state = self.merged(theirs.as_ref().map_or(&self.last, |(_, reading)| reading));
        let is_past = |game: &&Game| game.is_over() || self.is_unfiled(game);
        let loose = state.record.games().filter(is_past).filter(|game| !tail.holds(game));
        let mut loose: Vec<_> = loose.cloned().collect();
        loose.sort_by_key(|game| std::cmp::Reverse(game.date()));

        let (count, had_bad_lines) = (loose.len(), self.history.has_bad_lines);
        let mut games: Vec<_> = loose.into_iter().skip(skip).take(most).collect();
        let filed = self.history.games(&self.disk, skip.saturating_sub(count), most - games.len());
        games.extend(filed.map_err(&trouble)?);
        if self.history.has_bad_lines && !had_bad_lines {
            self.notices.push(Trouble::BadHistory);
        }
        games.retain(|game| !self.unfiled.contains(&Filing::Remove(game.clone())));
        Ok((games, count + self.history.count()))
    }

    pub fn unfinished(&self) -> impl Iterator<Item = Game> {
        self.mine.record.games().filter(|game| !game.is_over()).cloned()
    }

    /// Why games may be missing from what was loaded.
    pub fn fault(&self) -> Option<Trouble> {
        let copies = Copies::new(&self.disk, &self.folder);
        let Found { bar, damage, is_rescue, .. } = copies.find();
        bar.or(Trouble::damaged(damage.filter(|_| !is_rescue), Some(copies.state)))
    }

    fn queue_filings(&mut self, from: usize) {
        for filing in self.mine.record.filings.iter().skip(from) {
            self.unfiled.retain(|earlier| earlier.game() != filing.game());
            self.unfiled.push(filing.clone());
        }
    }

    fn is_unfiled(&self, game: &Game) -> bool {
        self.unfiled.iter().any(|filing| matches!(filing, Filing::Keep(kept) if kept == game))
    }

    fn file(&mut self, is_due: fn(&Filing) -> bool) -> Result<(), Trouble> {
        let due: Vec<_> = self.unfiled.iter().filter(|filing| is_due(filing)).collect();
        self.history.append(&self.disk, &due)?;
        self.unfiled.retain(|filing| !is_due(filing));
        Ok(())
    }

    /// Finishes any save that a crash cut short. Returns the state to build on, and what is wrong
    /// with the save file.
    fn settle(&mut self) -> Result<(Reading, Option<Damage>), Trouble> {
        let copies = Copies::new(&self.disk, &self.folder);
        let mut found = copies.find();
        let is_stale = |(source, copy): &(Source, Reading)| {
            *source == Source::Draft && Some(copy) == self.stale_draft.as_ref()
        };
        if found.newest.as_ref().is_some_and(is_stale) {
            self.disk.remove(&copies.draft).map_err(Trouble::with(&copies.draft))?;
            found = copies.find();
        }
        self.stale_draft = None;
        found.bar.map_or(Ok(()), Err)?;
        match found.newest {
            Some((Source::State, reading)) => Ok((reading, found.damage)),
            // It may be the only whole copy, so the next draft must not be written over it.
            Some((Source::Draft, reading)) => {
                let kept_as = copies.promote_draft(found.damage.is_some())?;
                self.notices.extend(Trouble::damaged(found.damage, kept_as));
                copies.sync_names().map(|()| (reading, None))
            }
            backup => {
                self.owes_a_write |= backup.is_some() || self.last != Reading::default();
                let backup = backup.map(|(_, it)| it).filter(|it| it.serial > self.last.serial);
                Ok((backup.unwrap_or_else(|| self.last.clone()), found.damage))
            }
        }
    }

    /// Games that the history has not taken wait on the shelf, from where a later start files them.
    fn merged(&self, theirs: &Reading) -> Saved {
        let mut saved =
            merge(Versions { base: &self.base, mine: &self.mine, theirs: &theirs.saved });
        let Saved { record, .. } = &mut saved;
        let filed = self.mine.record.filings.iter().map(Filing::game);
        for game in filed.filter(|&game| !self.mine.record.games().any(|kept| kept == game)) {
            record.shelf.retain(|kept| kept != game);
        }
        for filing in &self.unfiled {
            if let Filing::Keep(game) = filing {
                record.shelf.insert(0, game.clone());
            }
        }
        saved
    }

    fn write_state(&mut self, theirs: &Reading, damage: Option<Damage>) -> Result<(), Trouble> {
        let serial = theirs.serial.saturating_add(1);
        let next = Reading { saved: self.merged(theirs), serial, ..Reading::default() };
        let copies = Copies::new(&self.disk, &self.folder);
        self.owes_a_write = true;
        let written = copies.write_draft(&write::state(&next.saved, serial));
        match written.and_then(|()| copies.promote_draft(damage.is_some())) {
            Ok(kept_as) => self.notices.extend(Trouble::damaged(damage, kept_as)),
            // A network disk can report a failure for a rename that it has made.
            Err(_) if copies.holds_as_state(&next) => {}
            Err(trouble) => {
                self.stale_draft = self.disk.remove(&copies.draft).is_err().then_some(next);
                return Err(trouble);
            }
        }
        // The changes are in the save file now, so a second try must not add them again.
        (self.base, self.last, self.has_written) = (self.mine.clone(), next, true);
        copies.sync_names()?;
        self.owes_a_write = false;
        Ok(())
    }
}
