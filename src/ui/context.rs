//! What all the screens share.

use std::collections::BTreeSet;
use std::time::Duration;

use super::event::{Cue, Request};
use super::jobs::{Job, SearchResult};
use super::layout::Scale;
use super::layout::geometry::{Point, Viewport};
use super::network::Network;
use super::page::role::{Label, Role, Thumbnail};
use super::page::{Page, Stones};
use super::save_status::SaveStatus;
use super::text::fonts::can_write;
use super::text::typeface::Typeface;
use super::theme::Palette;
use crate::coach::Commentary;
use crate::i18n::coach::{CellNames, Voice};
use crate::i18n::language::Language;
use crate::i18n::{self, Words, say};
use crate::learn::{Course, Item, Lesson, Progress};
use crate::rules::{Mark, Move, PerMark};
use crate::session::online::{Address, Code, Identity, Invitation, Server};
use crate::session::{Command, Game, Name, Names, OnlineCommand, Session};
use crate::settings::Settings;
use crate::store::StoreRequest;

/// The offer of a lesson has been ignored once a game has this many marks.
const OFFER_LASTS: usize = 6;

pub struct Context {
    /// Screens only read it. They change it with [`send`](Self::send).
    pub session: Session,
    pub settings: Settings,
    /// That of whoever is playing.
    pub progress: Progress,
    pub words: Words,
    system_language: Language,
    /// From the command line or the environment. It wins over the setting.
    pub given_server: Option<Server>,
    pub is_desktop_dark: bool,
    pub viewport: Viewport,
    /// The time since the window opened.
    pub now: Duration,
    pub pointer: Option<Point>,
    /// The rows that the store was last asked for.
    pub listed_games: Vec<Game>,
    pub save_status: SaveStatus,
    pub network: Network,
    /// The lesson that is on offer beside the game.
    pub offer: Option<Lesson>,
    /// What the session is to do after this event.
    pub commands: Vec<Command>,
    /// What the window is to do after this event.
    pub requests: Vec<Request>,
    /// The last game to be gone over, so that its verdict and its review are one piece of work.
    studied: Option<(Game, Commentary)>,
    /// The numbers of its mistakes that have been tried again, or whose better move was asked for.
    answered: BTreeSet<usize>,
}

impl Context {
    pub fn new(
        session: Session,
        settings: Settings,
        progress: Progress,
        system_language: Language,
        viewport: Viewport,
    ) -> Self {
        Self {
            words: legible(settings.language.unwrap_or(system_language)),
            session,
            settings,
            progress,
            system_language,
            given_server: None,
            is_desktop_dark: false,
            viewport,
            now: Duration::ZERO,
            pointer: None,
            listed_games: Vec::new(),
            save_status: SaveStatus::default(),
            network: Network::default(),
            offer: None,
            commands: Vec::new(),
            requests: Vec::new(),
            studied: None,
            answered: BTreeSet::new(),
        }
    }

    /// `None` follows the system.
    pub fn choose_language(&mut self, language: Option<Language>) {
        self.settings.language = language;
        self.words = legible(language.unwrap_or(self.system_language));
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// The names on the cards.
    pub fn names(&self) -> Names {
        self.names_in(self.game())
    }

    /// With stones, two people who have no names go by their colours.
    pub fn names_in(&self, game: &Game) -> Names {
        let mut names = self.session.names(game);
        for mark in
            Mark::BOTH.into_iter().filter(|_| game.you().is_none() && self.black(game).is_some())
        {
            let colour =
                || Name::new(&self.side(game, mark)).ok().filter(|_| game.setup().is_human(mark));
            names[mark] = names[mark].take().or_else(colour);
        }
        names
    }

    /// Who has the black stones, if this game is shown with stones.
    pub fn black(&self, game: &Game) -> Option<Mark> {
        self.settings.stones.show_in(game.setup().mode).then(|| game.starter())
    }

    /// `moves` are those on the board.
    pub fn stones(&self, game: &Game, moves: &[Move]) -> Option<Stones> {
        let numbered = if self.settings.move_numbers { moves.to_vec() } else { Vec::new() };
        Some(Stones { black: self.black(game)?, numbered })
    }

    /// The part of a game's board around its last move.
    pub fn thumbnail(&self, game: &Game) -> Thumbnail {
        Thumbnail::of(game.position(), game.moves().last().copied()).with_stones(self.black(game))
    }

    /// X or O, or else Black or White.
    pub fn side(&self, game: &Game, mark: Mark) -> String {
        i18n::window::side(self.words, self.black(game), mark)
    }

    pub fn sides(&self, game: &Game) -> PerMark<String> {
        PerMark { x: self.side(game, Mark::X), o: self.side(game, Mark::O) }
    }

    pub fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    /// For new online games.
    pub fn server(&self) -> &Server {
        self.given_server.as_ref().unwrap_or(&self.settings.server)
    }

    /// Offers this game under a new code, for as long as the online screen is open.
    pub fn host(&mut self, game: Game) {
        let address = Address { code: Code::random(), server: self.server().clone() };
        self.send(OnlineCommand::Host(address, Identity::random(), game.into()));
    }

    /// It does nothing if the invitation names another server, which the online screen then asks about.
    pub fn join(&mut self, invitation: &Invitation) {
        if invitation.other_server(self.server()).is_none() {
            self.accept(invitation);
        }
    }

    /// Joins, on whichever server it names.
    pub fn accept(&mut self, invitation: &Invitation) {
        self.send(OnlineCommand::Join(invitation.address(self.server()), Identity::random()));
    }

    pub fn palette(&self) -> &'static Palette {
        Palette::of(self.settings.theme, self.is_desktop_dark)
    }

    /// How the coach speaks of a game: to "you", or by the names on the cards.
    pub fn voice(&self, game: &Game) -> Voice {
        let names = self.names_in(game);
        let [x, o] = Mark::BOTH.map(|mark| i18n::window::player(self.words, game, &names, mark));
        // One level may sit on both sides.
        let [x, o] = if x == o { Mark::BOTH.map(|mark| self.side(game, mark)) } else { [x, o] };
        Voice {
            words: self.words,
            mode: game.setup().mode,
            cells: CellNames::Shown(self.settings.numbers),
            names: PerMark { x, o },
            you: game.you(),
        }
    }

    /// A page with nothing on it but, while nothing is being saved, a warning along its foot.
    pub fn blank_page<Action>(&self, scale: Scale) -> Page<Action> {
        let typeface = Typeface::new(self.palette().style, self.words.0, self.settings.text_size);
        let mut page = Page::new(scale, typeface);
        if self.save_status.is_failing() {
            let foot = self
                .viewport
                .rect()
                .take_bottom(scale.of(14.0).max(scale.unenlarged().room(12.5)), 0.0);
            page.add("not-saving", Role::Label(Label::Warning), say!(self.words, "unsaved"), foot);
        }
        page
    }

    pub fn sound(&mut self, cue: Cue) {
        if self.settings.sound {
            self.requests.push(Request::Sound(cue));
        }
    }

    pub fn copy(&mut self, game: &Game) {
        self.requests.push(Request::Copy(game.to_line(&self.session.names(game))));
    }

    /// An empty save, after which the store sends anything that other windows have saved.
    pub fn check_other_windows(&mut self) {
        self.requests.push(Request::Store(StoreRequest::Save(Vec::new())));
    }

    /// A person's first game in a mode offers its first lesson. Everybody knows classic.
    pub fn update_offer(&mut self) {
        let (game, progress) = (self.session.game(), &mut self.progress);
        let setup = game.setup();
        let course =
            Course::of(setup.mode).filter(|&it| it != Course::Classic && setup.has_human());
        if let Some(course) = course
            && progress.offered.insert(course)
        {
            let mut scores = self.session.record().results.scores_of(self.session.player());
            let has_played = scores.any(|(mode, ..)| Course::of(mode) == Some(course));
            self.offer =
                course.lessons().next().filter(|_| !has_played && !progress.has_begun(course));
        }
        self.offer.take_if(|lesson| {
            Some(lesson.course) != course
                || game.moves().len() >= OFFER_LASTS
                || progress.done.contains(lesson.id)
        });
    }

    /// Starts to go over a game, unless that is under way.
    pub fn study(&mut self, game: &Game) {
        if self.commentary(game).is_none() {
            self.studied = Some((game.clone(), Commentary::new(&game.empty_board(), game.moves())));
            self.answered.clear();
        }
    }

    /// Whether a move is a learner's mistake whose better move is still theirs to find.
    pub fn is_question(&self, game: &Game, number: usize) -> bool {
        let learner = game.you();
        let mut mistakes = self.commentary(game).into_iter().flat_map(|it| it.mistakes(learner));
        mistakes.any(|it| it.number == number) && !self.answered.contains(&number)
    }

    /// Lets the review show the better move for a mistake.
    pub fn answer(&mut self, number: usize) {
        self.answered.insert(number);
    }

    pub fn commentary(&self, game: &Game) -> Option<&Commentary> {
        let (studied, commentary) = self.studied.as_ref()?;
        (studied.position() == game.position() && studied.moves() == game.moves())
            .then_some(commentary)
    }

    /// The search of a finished game for the mistakes of whoever is playing.
    pub fn examining(&self, game: &Game) -> Job {
        let review = self.commentary(game).filter(|it| it.job(None).is_none());
        Job::Examine(game.clone().into(), self.session.player(), review.cloned().map(Box::new))
    }

    pub fn add_findings(&mut self, job: &Job, result: SearchResult) {
        if let (Job::Examine(game, ..), SearchResult::Findings(findings)) = (job, result) {
            self.progress.examine(game, findings, &self.session.record().games);
        }
    }

    /// The next lesson of a course or, after those, a puzzle at the player's level.
    pub fn next_in(&self, course: Course) -> Option<Item> {
        self.progress.next_for(self.session.level(course.mode()), course)
    }

    /// Takes in the answer to one of the commentary's jobs.
    pub fn add_judgement(&mut self, job: &Job, result: SearchResult) {
        if let (Job::Appraise(job), SearchResult::Judgement(judgement), Some((_, commentary))) =
            (job, result, &mut self.studied)
        {
            commentary.record(job, *judgement);
        }
    }
}

/// English is better than boxes.
fn legible(language: Language) -> Words {
    if can_write(language) { Words(language) } else { Words::english() }
}
