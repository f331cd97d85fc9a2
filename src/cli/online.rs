//! The flags of online play, which both programs take.

use clap::Args;

use crate::i18n::{self, Words, say};
use crate::rules::PerMark;
use crate::session::Game;
use crate::session::online::{Invitation, Server};

const SERVER_VARIABLE: &str = "TICTACTOE_SERVER";

#[derive(Debug, Default, Args)]
pub struct OnlineFlags {
    #[arg(long, conflicts_with = "join")]
    host: bool,
    #[arg(long, value_name = "CODE")]
    join: Option<String>,
    #[arg(long, value_name = "URL")]
    pub server: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OnlineStart {
    Host(Box<Game>),
    Join(Invitation),
}

impl OnlineFlags {
    pub fn is_wanted(&self) -> bool {
        self.host || self.join.is_some()
    }

    /// The flag's server, or else the variable's. A bad one is an error, so that a slip never leads
    /// to the default server.
    pub fn server(&self, words: Words) -> Result<Option<Server>, String> {
        let variable = std::env::var_os(SERVER_VARIABLE).filter(|it| !it.is_empty());
        let (source, text) = match (&self.server, variable) {
            (Some(text), _) => ("--server", text.clone()),
            (None, Some(text)) => (SERVER_VARIABLE, text.to_string_lossy().into_owned()),
            (None, None) => return Ok(None),
        };
        text.parse().map(Some).map_err(|_| format!("{source}: {}", i18n::online::bad_server(words)))
    }

    /// `game` is the one that the other flags describe.
    pub(super) fn start(&self, words: Words, game: Game) -> Result<Option<OnlineStart>, String> {
        match &self.join {
            _ if !self.is_wanted() => Ok(None),
            _ if game.setup().seats != PerMark::default() => {
                Err(say!(words, "flag-online-computer"))
            }
            None if game.is_over() => Err(say!(words, "flag-online-over")),
            None => Ok(Some(OnlineStart::Host(game.into()))),
            Some(text) => match Invitation::read(text) {
                Ok(invitation) => Ok(Some(OnlineStart::Join(invitation))),
                Err(error) => {
                    Err(format!("--join: {}", i18n::online::bad_invitation(words, error)))
                }
            },
        }
    }
}
