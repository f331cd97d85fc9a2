//! What a pasted game, record or invitation leads to.

use super::record;
use crate::formats;
use crate::i18n::{online, saving};
use crate::session::online::{Invitation, InvitationError};
use crate::session::{Command, LineError, NamedGame};
use crate::ui::context::Context;
use crate::ui::screen::{Flow, Screen};

/// The error says why it is neither.
pub fn open(text: &str, context: &mut Context) -> Result<Flow, String> {
    if formats::format_of(text).is_some() {
        return record::open(text, None, context).map(Flow::Replace);
    }
    let (words, mode) = (context.words, context.game().setup().mode);
    let error = match NamedGame::from_line(text, context.game()) {
        Ok(game) => {
            context.send(Command::Paste(game.into()));
            return Ok(Flow::Home);
        }
        Err(error) => error,
    };
    // A long word can pass for a code by chance, and must not put the game online.
    let is_spelt_out = |it: &Invitation| text.to_uppercase().contains(&it.code.to_string());
    match (Invitation::read(text), error) {
        (Ok(invitation), _) if is_spelt_out(&invitation) => {
            context.join(&invitation);
            Ok(Flow::Push(Screen::Online(Some(invitation))))
        }
        (Err(error @ InvitationError::BadServer), LineError::NotAGame) => {
            Err(online::bad_invitation(words, error))
        }
        (_, error) => Err(saving::bad_line(words, mode, &error)),
    }
}
