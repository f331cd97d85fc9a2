//! Typing a name on a card, and the known players that are offered meanwhile.

use crate::rules::Mark;
use crate::session::{Name, Session};
use crate::ui::keys::{Arrow, Key, Keystroke};
use crate::ui::widgets::field::{Field, Typing};

/// The id of the buttons that offer a name. A click on one does not end the typing.
pub const SUGGESTION: &str = "suggestion";

pub struct Naming {
    pub mark: Mark,
    pub field: Field,
    /// Everyone else who has a name: those of the recent games first, and the opponent last.
    known: Vec<Name>,
}

impl Naming {
    pub fn new(mark: Mark, session: &Session) -> Self {
        let record = session.record();
        let mut known = record.players.sorted();
        let opponent = session.game().seats[mark.other()].player();
        known.sort_by_cached_key(|&(player, _)| {
            let latest = record.games.iter().position(|it| it.has_player(player));
            (Some(player) == opponent, latest.unwrap_or(usize::MAX))
        });
        let own = session.names(session.game())[mark].clone();
        let field =
            Field::new(own.as_ref().map(Name::to_string).unwrap_or_default(), Name::LONGEST);
        let others =
            known.into_iter().map(|(_, name)| name).filter(|&name| Some(name) != own.as_ref());
        Self { mark, field, known: others.cloned().collect() }
    }

    /// The other players whose names start with what has been typed.
    pub fn suggestions(&self) -> impl Iterator<Item = &Name> {
        let typed = self.field.typed().trim().to_lowercase();
        let fits = move |name: &&Name| name.as_str().to_lowercase().starts_with(&typed);
        self.known.iter().filter(fits)
    }

    /// Up and Down go through the known names.
    pub fn press(&mut self, keystroke: Keystroke) -> Typing {
        let names: Vec<_> = match keystroke.key {
            Key::Arrow(Arrow::Down) => self.known.iter().map(Name::as_str).collect(),
            Key::Arrow(Arrow::Up) => self.known.iter().rev().map(Name::as_str).collect(),
            _ => return self.field.press(keystroke),
        };
        let typed = self.field.typed().trim().to_lowercase();
        let after = names.iter().position(|&name| name == self.field.text()).map(|it| it + 1);
        let next = match after {
            Some(place) => names.get(place % names.len()),
            None => names.iter().find(|name| name.to_lowercase().starts_with(&typed)),
        };
        if let Some(&name) = next {
            self.field = Field::new(name.into(), Name::LONGEST);
        }
        Typing::GoesOn
    }
}
