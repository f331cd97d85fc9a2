//! Lists the messages whose ids come from an enum, where no `say!` shows them.

#![allow(clippy::derivable_impls, reason = "only tests want these defaults")]

use std::collections::BTreeSet;

use fluent_bundle::FluentArgs;
use strum::{IntoEnumIterator, VariantArray};

use super::IMPLIED;
use super::reasons::Reason;
use crate::coach::{BoardWorth, Combination, Fault, Purpose, Remedy, Stake, WinMethod};
use crate::learn::Idea;
use crate::rules::{Cell, Direction};

/// The id and the argument names of every reason of the coach's, and of every idea.
pub fn derived_messages() -> impl Iterator<Item = (String, BTreeSet<String>)> {
    let combinations = Combination::VARIANTS.iter().copied().map(Purpose::Combine);
    let idea = |it| (<&str>::from(it).into(), ["other", "game"].map(String::from).into());
    (Purpose::iter().chain(combinations).map(message))
        .chain(Fault::iter().map(message))
        .chain(Remedy::iter().map(message))
        .chain(WinMethod::iter().map(message))
        .chain(Idea::iter().map(idea))
}

fn message(reason: impl Reason) -> (String, BTreeSet<String>) {
    let mut arguments = FluentArgs::new();
    reason.set_arguments(&mut arguments);
    let names = arguments.iter().map(|(name, _)| name).chain(IMPLIED);
    (reason.id().into(), names.map(String::from).collect())
}

// `EnumIter` fills each variant's fields with their defaults.

impl Default for Cell {
    fn default() -> Self {
        Self::CENTRE
    }
}

impl Default for Stake {
    fn default() -> Self {
        Self { board: Cell::CENTRE, worth: BoardWorth::First, lines: 4 }
    }
}

impl Default for Combination {
    fn default() -> Self {
        Self::Fork
    }
}

impl Default for Direction {
    fn default() -> Self {
        Self::Row
    }
}
