//! What the relay has been asked to follow, and how it says that each game's messages stand.

use std::collections::BTreeMap;

use super::event::Request;
use crate::cli::script;
use crate::i18n::{Words, online};
use crate::relay::{Delivery, Status};
use crate::session::Session;
use crate::session::online::{Code, Link};

#[derive(Default)]
pub struct Network {
    followed: Vec<Link>,
    statuses: BTreeMap<Code, Status>,
    /// As it was last logged, for the game on the board.
    logged: Option<Delivery>,
}

impl Network {
    pub fn delivery(&self, link: &Link) -> Delivery {
        self.statuses.get(&link.address.code).copied().unwrap_or_default().delivery(link)
    }

    pub fn set_status(&mut self, code: Code, status: Status) {
        self.statuses.insert(code, status);
    }

    /// What the window must do for the relay and the log to keep up with the session.
    pub fn requests(&mut self, session: &Session) -> Vec<Request> {
        let mut requests = Vec::new();
        let mut log = |text: &str| requests.push(Request::Log(script::comment(text)));
        let link = session.lobby().joining.as_ref().or(session.game().link());
        let delivery = link.map(|link| self.delivery(link));
        if std::mem::replace(&mut self.logged, delivery) != delivery
            && let Some((link, delivery)) = link.zip(delivery)
        {
            let status = online::delivery(Words::english(), delivery, &link.address.server);
            log(&format!("online: {status}"));
        }
        if session.links().eq(&self.followed) {
            return requests;
        }
        for link in session.links().filter(|link| link.is_host()) {
            let before = self.followed.iter().find(|it| it.address == link.address);
            match (before.map(Link::has_friend), link.has_friend()) {
                (None, false) => log(&format!("code {}", link.address.code)),
                (Some(false), true) => log("friend joined"),
                _ => {}
            }
        }
        self.followed = session.links().cloned().collect();
        self.statuses.retain(|&code, _| self.followed.iter().any(|it| it.address.code == code));
        requests.push(Request::Follow(self.followed.clone()));
        requests
    }
}
