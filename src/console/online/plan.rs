//! What the flags ask for: to host, to join or to resume, and through which server.

use crate::cli::flags::{ConsoleFlags, Start};
use crate::cli::online::OnlineStart;
use crate::i18n::{Words, say};
use crate::session::online::{Address, Code, Identity, Link, Server};
use crate::session::{Command, OnlineCommand};

pub struct Plan {
    pub commands: Vec<Command>,
    /// It is not the one that the player has chosen, so they must agree before it is contacted.
    pub other_server: Option<Server>,
    pub is_resuming: bool,
}

impl Plan {
    pub fn read(flags: &ConsoleFlags, words: Words) -> Result<Self, String> {
        let chosen = flags.online.server(words)?.unwrap_or_default();
        let Start { mut commands, online, .. } =
            flags.game.online_start(&flags.online, words)?.unwrap_or_default();
        let mut other_server = None;
        match (online, &flags.seat) {
            (None, _) => {}
            (Some(OnlineStart::Host(game)), _) => {
                let address = Address { code: Code::random(), server: chosen };
                commands.push(OnlineCommand::Host(address, Identity::random(), game).into());
                commands.push(OnlineCommand::Share.into());
            }
            (Some(OnlineStart::Join(invitation)), None) => {
                other_server = invitation.other_server(&chosen).cloned();
                let join = OnlineCommand::Join(invitation.address(&chosen), Identity::random());
                commands.push(join.into());
            }
            (Some(OnlineStart::Join(mut invitation)), Some(token)) => {
                let mut link =
                    Link::from_token(token).ok_or_else(|| say!(words, "flag-bad-seat"))?;
                if link.address.code != invitation.code {
                    return Err(say!(words, "flag-other-seat"));
                }
                if flags.online.server.is_none() {
                    invitation.server.get_or_insert(link.address.server);
                }
                other_server = invitation.other_server(&chosen).cloned();
                // A problem that still stands is found again in what the server holds.
                (link.address, link.problem) = (invitation.address(&chosen), None);
                commands.insert(0, OnlineCommand::Resume(link.into()).into());
            }
        }
        Ok(Self { commands, other_server, is_resuming: flags.seat.is_some() })
    }
}

/// The command that [`Plan::read`] takes back to this side of this game.
pub fn resuming(link: &Link) -> String {
    let Address { code, server } = &link.address;
    format!("tictactoe-console --server {} --join {code} --seat {}", server.url(), link.to_token())
}
