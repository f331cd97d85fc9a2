//! The sheets that sit side by side, as tabs.

use crate::i18n::{Words, say};
use crate::ui::keys::KeyCommand;
use crate::ui::screen::Screen;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Play,
    Learn,
    Games,
    Help,
}

impl Tab {
    const ALL: [Self; 4] = [Self::Play, Self::Learn, Self::Games, Self::Help];

    /// The name of each tab and, for all but this one, the action that goes to it.
    pub fn row<Action>(
        self,
        words: Words,
        go_to: fn(Screen) -> Action,
    ) -> Vec<(String, Option<Action>)> {
        let describe = |tab: Self| (tab.name(words), (tab != self).then(|| go_to(tab.screen())));
        Self::ALL.map(describe).into()
    }

    /// The other tab that a key goes to.
    pub fn other(self, command: KeyCommand) -> Option<Screen> {
        Self::ALL
            .into_iter()
            .find(|&tab| tab != self && tab.key() == Some(command))
            .map(Self::screen)
    }

    fn name(self, words: Words) -> String {
        match self {
            Self::Play => say!(words, "tab-play"),
            Self::Learn => say!(words, "tab-learn"),
            Self::Games => say!(words, "tab-games"),
            Self::Help => say!(words, "tab-help"),
        }
    }

    fn key(self) -> Option<KeyCommand> {
        match self {
            Self::Play => Some(KeyCommand::Play),
            Self::Learn => Some(KeyCommand::Learn),
            Self::Games => Some(KeyCommand::Games),
            // Its key opens it over the tab, which keeps what has been picked there.
            Self::Help => None,
        }
    }

    fn screen(self) -> Screen {
        match self {
            Self::Play => Screen::Play(None),
            Self::Learn => Screen::Learn,
            Self::Games => Screen::Games,
            Self::Help => Screen::Help,
        }
    }
}
