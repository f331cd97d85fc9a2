//! What is loaded from the store, and what is given to it.

use std::collections::BTreeMap;

use crate::learn::Progress;
use crate::session::{Bookmark, Change, PlayerId, Record};
use crate::settings::Settings;

/// All that a window holds in memory of what is saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    pub record: Record,
    pub bookmark: Bookmark,
    pub settings: Settings,
    pub progress: BTreeMap<PlayerId, Progress>,
}

/// Something to save. Only what differs is written, so other windows' changes stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Record(Change),
    Settings { before: Settings, after: Settings },
    Progress { player: PlayerId, before: Box<Progress>, after: Box<Progress> },
}

impl Edit {
    /// Whether it removes something, of which no byte may then be left.
    pub(super) fn erases(&self) -> bool {
        use Change::{DeleteGame, DeleteIfUnused, Merge, Rename};
        matches!(
            self,
            Self::Record(
                DeleteGame(_)
                    | DeleteIfUnused(_)
                    | Rename(..)
                    | Merge { into: PlayerId::NOBODY, .. }
            )
        )
    }

    /// Whether losing it would cost the player more than a setting or an empty board.
    pub(super) fn is_worth_asking_about(&self) -> bool {
        match self {
            Self::Record(Change::Game { game, .. } | Change::Variations(game)) => {
                game.is_worth_keeping()
            }
            Self::Progress { before, after, .. } => before.done != after.done,
            _ => self.erases(),
        }
    }
}
