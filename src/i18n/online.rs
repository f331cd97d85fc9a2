//! What both programs say about online play.

use super::{TITLE, Words, mode, say};
use crate::relay::{Delivery, NetworkError};
use crate::session::online::{InvitationError, Link, Problem, Round, Server};

/// One line, which ends in the code.
pub fn invitation(words: Words, link: &Link) -> String {
    let mode = mode(words, link.round().map(|round| round.mode).unwrap_or_default());
    let text = say!(words, "online-invitation", mode = mode, title = TITLE);
    let parts = [Some(text), link.address.server_label(), Some(link.address.code.to_string())];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Who carries the moves, and what they can see.
pub fn privacy(words: Words, server: &Server) -> String {
    say!(words, "online-privacy", server = server.name())
}

pub fn other_server(words: Words, server: &Server) -> String {
    say!(words, "online-other-server", server = server.name())
}

pub fn delivery(words: Words, delivery: Delivery, server: &Server) -> String {
    let server = server.name();
    match delivery {
        Delivery::Connecting => say!(words, "online-connecting", server = server),
        Delivery::Sending => say!(words, "online-sending"),
        Delivery::Sent => say!(words, "online-sent"),
        Delivery::Failed(NetworkError::Unreachable) => {
            say!(words, "online-unreachable", server = server)
        }
        Delivery::Failed(NetworkError::BadCertificate) => {
            say!(words, "online-bad-certificate", server = server)
        }
        Delivery::Failed(NetworkError::BadReply) => {
            say!(words, "online-bad-reply", server = server)
        }
        Delivery::Failed(NetworkError::Busy) => say!(words, "online-busy", server = server),
        Delivery::Failed(NetworkError::DailyLimit) => {
            say!(words, "online-daily-limit", server = server)
        }
        Delivery::Failed(NetworkError::Refused(status)) => {
            say!(words, "online-refused", server = server, status = status.to_string())
        }
    }
}

pub fn problem(words: Words, problem: Problem) -> String {
    match problem {
        Problem::IllegalMove => say!(words, "online-illegal-move"),
        Problem::OutOfTurn => say!(words, "online-out-of-turn"),
        Problem::RewrittenHistory => say!(words, "online-rewritten"),
        Problem::NewerVersion => say!(words, "online-newer-version"),
        Problem::SeatTaken => say!(words, "online-seat-taken"),
    }
}

/// The friend's offer of another game, which may be in another mode.
pub fn friends_offer(words: Words, round: &Round, player: String) -> String {
    match round.mode_wish() {
        Some((_, it)) => say!(words, "online-wants-mode", player = player, mode = mode(words, it)),
        None => say!(words, "online-wants-rematch", player = player),
    }
}

/// The player's own offer.
pub fn own_offer(words: Words, round: &Round) -> String {
    match round.mode_wish() {
        Some((_, it)) => say!(words, "online-mode-offered", mode = mode(words, it)),
        None => say!(words, "online-rematch-offered"),
    }
}

/// While the host has not been heard. The server cannot tell a wrong code from an absent friend.
pub fn joining(words: Words, link: &Link, status: Delivery) -> String {
    match (link.problem, status) {
        (Some(it), _) => problem(words, it),
        (None, Delivery::Sent) => say!(words, "online-no-answer"),
        (None, Delivery::Sending) => delivery(words, Delivery::Connecting, &link.address.server),
        (None, status) => delivery(words, status, &link.address.server),
    }
}

pub fn bad_invitation(words: Words, error: InvitationError) -> String {
    match error {
        InvitationError::NoCode => say!(words, "online-no-code"),
        InvitationError::Mistyped => say!(words, "online-mistyped"),
        InvitationError::BadServer => say!(words, "online-invitation-bad-server"),
    }
}

pub fn bad_server(words: Words) -> String {
    say!(words, "online-bad-server")
}
