//! The sound and the lines of the log that follow a session's events.

use super::event::Cue;
use crate::cli::script;
use crate::rules::Outcome;
use crate::session::{Game, Refusal, Session, SessionEvent};

/// `game` is the one on the board after the event.
pub fn log_line(event: &SessionEvent, game: &Game) -> Option<String> {
    match *event {
        SessionEvent::Moved { mark, mv, .. } => Some(script::played(mark, mv, game.setup().mode)),
        SessionEvent::Ended(outcome) => Some(script::result(outcome)),
        SessionEvent::Jumped(how) => Some(script::comment(how)),
        SessionEvent::Changed(_) | SessionEvent::FriendActed | SessionEvent::Refused(_) => None,
    }
}

pub fn cue(event: &SessionEvent, session: &Session) -> Option<Cue> {
    let game = session.game();
    Some(match *event {
        SessionEvent::Moved { mark, .. } => Cue::Mark(mark),
        SessionEvent::Refused(Refusal::Illegal(..)) => Cue::Refusal,
        SessionEvent::FriendActed => Cue::Friend,
        SessionEvent::Ended(_) if session.is_promotion() => Cue::Match,
        SessionEvent::Ended(Outcome::Draw) => Cue::Draw,
        SessionEvent::Ended(Outcome::Win(mark)) => match game.setup() {
            _ if game.you() == Some(mark.other()) => Cue::Loss,
            setup if setup.is_human(mark) && game.takes_match_for(mark) => Cue::Match,
            _ => Cue::Win,
        },
        _ => return None,
    })
}
