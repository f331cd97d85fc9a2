//! What buttons, keys and moves do.

use std::time::Duration;

use super::app::{App, Remark, Screen};
use super::draft::{Draft, Edit};
use super::{Cue, Request};
use crate::coach::{Review, Verdict};
use crate::engine::Level;
use crate::rules::{Move, MoveError, Outcome};
use crate::session::{Refusal, Seat, Setup};
use crate::settings::Settings;
use crate::words::{self};

/// Play clears a notice about saving only once there has been time to read it.
const READING_TIME: Duration = Duration::from_secs(6);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    NewGame,
    Undo,
    Redo,
    Hint,
    Review,
    ShowMove(usize),
    PlayOn,
    Open(Screen),
    OpenNewGame,
    OfferComputer,
    Edit(Edit),
    Start,
    Set(Settings),
    ResetScores,
    FullScreen,
    Quit,
}

impl Action {
    /// A shortcut must not change a game that a sheet is hiding.
    pub fn works_on_sheets(self) -> bool {
        matches!(self, Self::Open(_) | Self::OpenNewGame | Self::FullScreen | Self::Quit)
    }
}

impl App {
    pub(super) fn act(&mut self, action: Action) {
        let was_confirming = std::mem::take(&mut self.is_confirming_reset);
        match action {
            Action::NewGame => self.start(self.game().setup()),
            Action::Start => self.start(self.draft.setup),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Hint if self.takes_moves() => self.remark = Some(Remark::FindingHint),
            Action::Hint => {}
            Action::Review => self.toggle_review(),
            Action::ShowMove(number) => {
                if self.review.as_ref().is_some_and(|review| review.step(number).is_some()) {
                    (self.screen, self.awaits_verdict) = (Screen::Review(number), false);
                }
            }
            Action::PlayOn => self.play_on(),
            Action::Open(screen) => self.toggle(screen),
            Action::OpenNewGame | Action::OfferComputer => {
                self.draft = Draft::new(self.game().setup());
                if action == Action::OfferComputer {
                    self.draft.apply(Edit::Opponent(Seat::Computer(Level::Medium)));
                }
                self.toggle(Screen::NewGame);
            }
            Action::Edit(edit) => self.draft.apply(edit),
            Action::Set(settings) => self.settings = settings,
            Action::ResetScores if was_confirming => self.session.reset_scores(),
            Action::ResetScores => self.is_confirming_reset = true,
            Action::FullScreen => {
                self.is_full_screen = !self.is_full_screen;
                self.requests.push(Request::FullScreen(self.is_full_screen));
            }
            Action::Quit => self.requests.push(Request::Quit),
        }
    }

    /// A person's move.
    pub(super) fn play(&mut self, spot: Move) {
        let before = self.game().moves().len();
        let fading = self.game().position().fading();
        match self.session.play(spot) {
            Ok(()) => self.moved(before, fading),
            Err(Refusal::Illegal(error)) => self.refuse(spot, error),
            Err(Refusal::ComputersTurn) => {}
        }
    }

    pub(super) fn land_reply(&mut self) {
        let before = self.game().moves().len();
        let fading = self.game().position().fading();
        if self.reply.take().is_some_and(|(ticket, spot)| self.session.reply(ticket, spot)) {
            self.moved(before, fading);
        }
    }

    pub(super) fn refuse(&mut self, spot: Move, error: MoveError) {
        self.remark = Some(Remark::Refused(spot, error));
        self.motion.nudge(spot);
        self.sound(Cue::Refusal);
    }

    /// A line of the log that is neither a move nor a result.
    pub(super) fn note(&mut self, text: &str) {
        self.requests.push(Request::Log(crate::script::comment(text)));
    }

    fn start(&mut self, setup: Setup) {
        self.session.start(setup);
        self.jumped("new game");
    }

    fn undo(&mut self) {
        if self.session.undo() {
            self.jumped("undo");
        } else {
            self.remark =
                Some(Remark::Said(words::say!(words::Words::english(), "nothing-to-undo")));
        }
    }

    fn redo(&mut self) {
        let before = self.game().moves().len();
        if self.session.redo() {
            self.note("redo");
            self.moved(before, None);
        } else {
            self.remark =
                Some(Remark::Said(words::say!(words::Words::english(), "nothing-to-redo")));
        }
    }

    fn play_on(&mut self) {
        if let Screen::Review(number) = self.screen {
            self.session.play_on_from(number);
            self.jumped(&format!("play on from move {number}"));
        }
    }

    fn toggle_review(&mut self) {
        match self.screen {
            Screen::Review(_) => self.show(Screen::Game),
            _ if self.review.is_none() => {
                self.remark = Some(Remark::Said(words::coach::REVIEW_TOO_SOON.into()))
            }
            _ => {
                self.show(Screen::Review(1));
                self.awaits_verdict = true;
                self.follow_verdict();
            }
        }
    }

    /// A review goes to where the game turned, as soon as that is known.
    pub(super) fn follow_verdict(&mut self) {
        if let Some(Verdict::Turned(mistake)) = self.review.as_ref().and_then(Review::verdict)
            && matches!(self.screen, Screen::Review(_))
            && self.awaits_verdict
        {
            self.act(Action::ShowMove(mistake.number));
        }
    }

    /// The key that opens a sheet closes it too.
    fn toggle(&mut self, screen: Screen) {
        self.show(if self.screen == screen { Screen::Game } else { screen });
    }

    fn show(&mut self, screen: Screen) {
        if screen != self.screen {
            (self.screen, self.focus, self.changed_at) = (screen, None, self.now);
            self.motion.stop();
        }
    }

    /// The position has changed by something other than a move.
    fn jumped(&mut self, how: &str) {
        self.motion.stop();
        self.note(how);
        self.changed();
    }

    /// Shows, sounds and logs the moves made since there were `before` of them.
    fn moved(&mut self, before: usize, vanished: Option<Move>) {
        self.changed();
        let game = self.session.game();
        let (setup, last_mover) = (game.setup(), game.position().turn().other());
        for (played, &spot) in game.moves().iter().enumerate().skip(before) {
            let mark = game.mover(played);
            self.motion.place(spot, vanished.map(|spot| (spot, mark)));
            self.requests.push(Request::Log(crate::script::played(mark, spot, setup.mode)));
        }
        let Some(outcome) = game.position().outcome() else {
            return self.sound(Cue::Mark(last_mover));
        };
        self.motion.end();
        self.requests.push(Request::Log(crate::script::result(outcome)));
        self.sound(match outcome {
            Outcome::Win(mark) if setup.lone_human() == Some(mark.other()) => Cue::Loss,
            Outcome::Win(_) => Cue::Win,
            Outcome::Draw => Cue::Draw,
        });
    }

    /// Drops all that belonged to the last position.
    fn changed(&mut self) {
        self.show(Screen::Game);
        (self.changed_at, self.remark, self.reply) = (self.now, None, None);
        self.review = self.game().review();
        self.trouble_since.take_if(|since| self.now >= *since + READING_TIME);

        let position = self.game().position();
        let size = position.mode().size();
        let is_astray = |cursor: Move| {
            cursor.row().max(cursor.column()) >= size
                || position.only_board().is_some_and(|board| board != cursor.board())
        };
        if self.cursor.is_some_and(is_astray) {
            self.cursor = Some(self.cursor_home());
        }
    }

    fn sound(&mut self, cue: Cue) {
        if self.settings.sound {
            self.requests.push(Request::Sound(cue));
        }
    }
}
