//! What all the screens share.

use std::time::Duration;

use super::event::{Cue, Request};
use super::geometry::{Point, Viewport};
use super::layout::Scale;
use super::page::Page;
use super::theme::Look;
use super::typeface::Typeface;
use crate::coach::Review;
use crate::script;
use crate::session::{Game, Session};
use crate::settings::Settings;
use crate::store::Trouble;
use crate::words::Words;
use crate::words::coach::Naming;

pub struct Context {
    pub session: Session,
    pub settings: Settings,
    pub words: Words,
    pub viewport: Viewport,
    /// The time since the window opened.
    pub now: Duration,
    pub pointer: Option<Point>,
    /// What has been worked out about the game in hand, once it is over.
    pub review: Option<Review>,
    pub trouble: Option<Trouble>,
    /// When the trouble was first shown, for as long as it stays under the board.
    pub trouble_since: Option<Duration>,
    /// What the window is to do after this event.
    pub requests: Vec<Request>,
}

impl Context {
    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn look(&self) -> &'static Look {
        Look::of(self.settings.theme)
    }

    pub fn naming(&self) -> Naming {
        Naming { mode: self.game().setup().mode, numbers: self.settings.numbers }
    }

    pub fn blank_page<Action>(&self, scale: Scale) -> Page<Action> {
        Page::new(scale, Typeface::of(self.look().style))
    }

    pub fn sound(&mut self, cue: Cue) {
        if self.settings.sound {
            self.requests.push(Request::Sound(cue));
        }
    }

    /// Logs something that is neither a move nor a result.
    pub fn note(&mut self, text: &str) {
        self.requests.push(Request::Log(script::comment(text)));
    }
}
