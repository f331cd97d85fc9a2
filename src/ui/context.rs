//! What all the screens share.

use std::ops::Range;
use std::time::Duration;

use super::event::{Cue, Request};
use super::jobs::{Job, SearchResult};
use super::layout::Scale;
use super::layout::geometry::{Point, Viewport};
use super::page::Page;
use super::page::role::{Label, Role};
use super::text::fonts::can_write;
use super::text::typeface::Typeface;
use super::theme::Palette;
use crate::cli::script;
use crate::coach::Commentary;
use crate::i18n::coach::{CellNames, Voice};
use crate::i18n::language::Language;
use crate::i18n::{self, Words, say};
use crate::learn::{Course, Lesson, Progress};
use crate::rules::{Mark, PerMark};
use crate::session::{Game, Session};
use crate::settings::Settings;
use crate::store::{News, PastGames, Trouble};

/// Play clears a notice about saving only once there has been time to read it.
const READING_TIME: Duration = Duration::from_secs(6);

/// The offer of a lesson has been ignored once a game has this many marks.
const OFFER_LASTS: usize = 6;

pub struct Context {
    pub session: Session,
    pub settings: Settings,
    pub progress: Progress,
    pub words: Words,
    system_language: Language,
    pub is_desktop_dark: bool,
    pub viewport: Viewport,
    /// The time since the window opened.
    pub now: Duration,
    pub pointer: Option<Point>,
    /// The rows that the store was last asked for.
    pub past_games: PastGames,
    /// The store has yet to answer, so those rows may be out of date.
    pub awaits_past_games: bool,
    /// The lesson that is on offer beside the game.
    pub offer: Option<Lesson>,
    /// What the window is to do after this event.
    pub requests: Vec<Request>,
    /// The last game to be gone over, so that its verdict and its review are one piece of work.
    studied: Option<(Game, Commentary)>,
    /// Why nothing is being saved, for as long as that is so.
    not_saving: Option<Trouble>,
    /// What has happened to the save, and is no longer going on.
    mishaps: Vec<Trouble>,
    /// When either of those was first shown under the board, for as long as it stays there.
    notice_since: Option<Duration>,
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
            session,
            settings,
            progress,
            words: legible(settings.language.unwrap_or(system_language)),
            system_language,
            is_desktop_dark: false,
            viewport,
            now: Duration::ZERO,
            pointer: None,
            past_games: PastGames::default(),
            awaits_past_games: false,
            offer: None,
            requests: Vec::new(),
            studied: None,
            not_saving: None,
            mishaps: Vec::new(),
            notice_since: None,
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

    pub fn palette(&self) -> &'static Palette {
        Palette::of(self.settings.theme, self.is_desktop_dark)
    }

    /// How the coach speaks of a game: to "you", or by the names on the cards.
    pub fn voice(&self, game: &Game) -> Voice {
        let [x, o] = Mark::BOTH.map(|mark| i18n::window::player(self.words, game, mark));
        Voice {
            words: self.words,
            mode: game.setup().mode,
            cells: CellNames::Shown(self.settings.numbers),
            names: PerMark { x, o },
            you: game.setup().lone_human(),
        }
    }

    /// A page with nothing on it but, while nothing is being saved, a warning along its foot.
    pub fn blank_page<Action>(&self, scale: Scale) -> Page<Action> {
        let typeface = Typeface::new(self.palette().style, self.words.0, self.settings.text_size);
        let mut page = Page::new(scale, typeface);
        if self.not_saving.is_some() {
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

    /// Logs something that is neither a move nor a result.
    pub fn note(&mut self, text: &str) {
        self.requests.push(Request::Log(script::comment(text)));
    }

    /// Asks the store for these rows of the past games.
    pub fn look_up(&mut self, rows: Range<usize>) {
        self.awaits_past_games = true;
        self.requests.push(Request::LookUp(rows));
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
            let mut scores = self.session.record().scores.iter();
            let has_played = scores.any(|(setup, _)| Course::of(setup.mode) == Some(course));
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
        }
    }

    pub fn commentary(&self, game: &Game) -> Option<&Commentary> {
        let (studied, commentary) = self.studied.as_ref()?;
        (studied.position() == game.position() && studied.moves() == game.moves())
            .then_some(commentary)
    }

    /// Takes in the answer to one of the commentary's jobs.
    pub fn record(&mut self, job: &Job, result: SearchResult) {
        if let (Job::Appraise(job), SearchResult::Appraisal(appraisal), Some((_, commentary))) =
            (job, result, &mut self.studied)
        {
            commentary.record(job, appraisal);
        }
    }

    pub fn hear(&mut self, news: News) {
        let text = match news {
            News::Games(rows) => return (self.past_games, self.awaits_past_games) = (rows, false),
            News::SavingAgain => {
                (self.not_saving, self.notice_since) = (None, None);
                return self.note(&i18n::saving::saving_again(self.words));
            }
            News::NotSaving(why) => {
                i18n::saving::not_saving(self.words, self.not_saving.insert(why))
            }
            News::Notice(what) => {
                let text = i18n::saving::notice(self.words, &what);
                if self.notice_since.is_none() {
                    self.mishaps.clear();
                }
                self.mishaps.push(what);
                text
            }
        };
        self.notice_since = Some(self.now);
        self.note(&text);
    }

    /// What there is to know about saving.
    pub fn trouble(&self) -> Option<String> {
        let why = self.not_saving.as_ref().map(|why| i18n::saving::not_saving(self.words, why));
        let mishaps = self.mishaps.iter().map(|what| i18n::saving::notice(self.words, what));
        why.or_else(|| mishaps.reduce(|all, next| format!("{all}\n{next}")))
    }

    /// The same, while it is new.
    pub fn notice(&self) -> Option<String> {
        self.notice_since.and_then(|_| self.trouble())
    }

    pub fn clear_read_notice(&mut self) {
        self.notice_since.take_if(|since| self.now >= *since + READING_TIME);
    }
}

/// English is better than boxes.
fn legible(language: Language) -> Words {
    if can_write(language) { Words(language) } else { Words::english() }
}
