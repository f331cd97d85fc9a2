//! The sheets that sit side by side, as tabs.

use crate::i18n::{Words, say};
use crate::ui::keys::KeyCommand;
use crate::ui::screen::Screen;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Play,
    Learn,
    Games,
    Progress,
}

impl Tab {
    const ALL: [Self; 4] = [Self::Play, Self::Learn, Self::Games, Self::Progress];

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
        Self::ALL.into_iter().find(|&tab| tab != self && tab.key() == command).map(Self::screen)
    }

    fn name(self, words: Words) -> String {
        match self {
            Self::Play => say!(words, "tab-play"),
            Self::Learn => say!(words, "tab-learn"),
            Self::Games => say!(words, "tab-games"),
            Self::Progress => say!(words, "tab-progress"),
        }
    }

    fn key(self) -> KeyCommand {
        match self {
            Self::Play => KeyCommand::Play,
            Self::Learn => KeyCommand::Learn,
            Self::Games => KeyCommand::Games,
            Self::Progress => KeyCommand::Progress,
        }
    }

    fn screen(self) -> Screen {
        match self {
            Self::Play => Screen::Play,
            Self::Learn => Screen::Learn,
            Self::Games => Screen::Games,
            Self::Progress => Screen::Progress,
        }
    }
}
