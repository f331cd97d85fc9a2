//! The stack of screens, and the way of an event to the one on top.

use std::mem::{self, Discriminant};
use std::time::Duration;

use super::context::Context;
use super::event::{Event, Request};
use super::jobs::Job;
use super::keys::Command;
use super::layer::Layer;
use super::layout::geometry::Viewport;
use super::page::Page;
use super::page::role::Role;
use super::scene::{self, Scene};
use super::screen::{Flow, Pace, Screen};
use super::screens;
use super::widgets::double_click::DoubleClickGuard;
use crate::i18n::language::Language;
use crate::session::Session;
use crate::settings::{Settings, TextSize, WindowSize};
use crate::store::Saved;

pub struct App {
    context: Context,
    game: Box<dyn Layer>,
    /// What is open over the game, lowest first. No kind of screen is open twice.
    stack: Vec<(Discriminant<Screen>, Box<dyn Layer>)>,
    pointer: DoubleClickGuard,
    job: Option<Job>,
    window: WindowSize,
    is_full_screen: bool,
    /// What the store was last given.
    stored: Saved,
}

impl App {
    /// `session` and `settings` are what was `stored`, as the command line has changed it.
    pub fn new(
        stored: Saved,
        session: Session,
        settings: Settings,
        system_language: Language,
        viewport: Viewport,
    ) -> Self {
        let context =
            Context::new(session, settings, stored.progress.clone(), system_language, viewport);
        Self {
            game: screens::open(Screen::Game, &context),
            context,
            stack: Vec::new(),
            pointer: DoubleClickGuard::default(),
            job: None,
            window: stored.window,
            is_full_screen: false,
            stored,
        }
    }

    /// `now` is the time since the window opened.
    pub fn update(&mut self, event: Event, now: Duration) -> Vec<Request> {
        self.context.now = now;
        if self.observe(&event) {
            self.route(event);
        }
        self.context.update_offer();
        // First, so that a screen which looks games up finds what has just been done to them.
        self.request_saving();
        let (top, _, context) = self.top_mut();
        top.catch_up(context);
        self.request_search();
        mem::take(&mut self.context.requests)
    }

    pub fn pace(&self) -> Pace {
        match self.top().pace() {
            Pace::Resting if self.job.is_some() => Pace::Waiting,
            pace => pace,
        }
    }

    /// Whether a click would do something where the pointer is.
    pub fn is_pointing_at_something(&self) -> bool {
        let page = self.page();
        page.interaction.hovered.and_then(|id| page.node(id)).is_some_and(|node| match node.role {
            Role::Cell { is_legal, .. } => is_legal,
            _ => true,
        })
    }

    pub(super) fn page(&self) -> Page {
        self.top().page(&self.context)
    }

    /// Whether the player has said that there is a screen reader, which may not be detected.
    pub fn asks_for_reader(&self) -> bool {
        self.context.settings.screen_reader
    }

    /// Which screen is open over the game, if any is.
    pub(super) fn top_screen(&self) -> Option<Discriminant<Screen>> {
        self.stack.last().map(|&(kind, _)| kind)
    }

    pub(super) fn context(&self) -> &Context {
        &self.context
    }

    #[cfg(test)]
    pub(super) fn context_mut(&mut self) -> &mut Context {
        &mut self.context
    }

    fn top(&self) -> &dyn Layer {
        self.stack.last().map_or(&*self.game, |(_, layer)| &**layer)
    }

    fn top_mut(&mut self) -> (&mut dyn Layer, &mut DoubleClickGuard, &mut Context) {
        let top = self.stack.last_mut().map_or(&mut self.game, |(_, layer)| layer);
        (&mut **top, &mut self.pointer, &mut self.context)
    }

    /// Takes in what an event tells of the window. Returns whether a screen should hear of it.
    fn observe(&mut self, event: &Event) -> bool {
        let context = &mut self.context;
        match event {
            Event::PointerMoved(point) | Event::PointerDown(point) => {
                context.pointer = Some(*point)
            }
            Event::PointerLeft | Event::Reader(..) => context.pointer = None,
            // The keyboard has taken over, and two ghost marks would be one too many.
            Event::Key(keystroke) if keystroke.command().is_some() => context.pointer = None,
            Event::Resized(viewport) => self.resize(*viewport),
            Event::FullScreen(on) => self.is_full_screen = *on,
            Event::DarkDesktop(is_dark) => context.is_desktop_dark = *is_dark,
            Event::Clock(now) => context.session.set_clock(*now),
            Event::Store(news) => context.hear(news.clone()),
            Event::SearchDone(job, _) => return self.job.take_if(|wanted| wanted == job).is_some(),
            _ => {}
        }
        true
    }

    fn route(&mut self, event: Event) {
        let command = if let Event::Key(keystroke) = event { keystroke.command() } else { None };
        let (top, pointer, context) = self.top_mut();
        match (top.update(event, pointer, context), command) {
            (Some(Flow::Push(screen)), _) => self.push(screen),
            (Some(Flow::Swap(screen)), _) => {
                self.stack.pop();
                self.push(screen);
            }
            (Some(Flow::Pop), _) => self.close_above(self.stack.len().saturating_sub(1)),
            (Some(Flow::Home), _) => self.close_above(0),
            (None, Some(command)) => self.obey(command),
            (Some(Flow::Stay | Flow::Reveal(_)) | None, _) => {}
        }
    }

    /// The keys that work on every screen.
    fn obey(&mut self, command: Command) {
        let text_size = &mut self.context.settings.text_size;
        match command {
            Command::LargerText => *text_size = text_size.larger(),
            Command::SmallerText => *text_size = text_size.smaller(),
            Command::UsualText => *text_size = TextSize::USUAL,
            Command::Play => self.open(Screen::Play(None)),
            Command::Learn => self.open(Screen::Learn),
            Command::Games => self.open(Screen::Games),
            Command::Settings => self.open(Screen::Settings),
            Command::Help => self.open(Screen::Help),
            Command::FullScreen => {
                self.is_full_screen = !self.is_full_screen;
                self.context.requests.push(Request::FullScreen(self.is_full_screen));
            }
            Command::Quit => self.context.requests.push(Request::Quit),
            _ => {}
        }
    }

    /// A screen that is open already is gone back to. The key that opens one closes it too.
    fn open(&mut self, screen: Screen) {
        let kind = mem::discriminant(&screen);
        match self.stack.iter().position(|&(open, _)| open == kind) {
            Some(place) if place + 1 == self.stack.len() => self.close_above(place),
            Some(place) => self.close_above(place + 1),
            None => self.push(screen),
        }
    }

    pub(super) fn push(&mut self, screen: Screen) {
        let kind = mem::discriminant(&screen);
        self.stack.retain(|&(open, _)| open != kind);
        self.stack.push((kind, screens::open(screen, &self.context)));
    }

    fn close_above(&mut self, kept: usize) {
        if kept < self.stack.len() {
            self.stack.truncate(kept);
            let (top, _, context) = self.top_mut();
            top.uncover(context);
        }
    }

    fn resize(&mut self, viewport: Viewport) {
        let Viewport { width, height, dpi } = viewport;
        self.context.viewport = viewport;
        // Windows reports a minimised window as having no size.
        if !self.is_full_screen && width > 1.0 && height > 1.0 {
            self.window = WindowSize::nearest(width / dpi, height / dpi);
        }
    }

    fn request_search(&mut self) {
        let wanted = self.top().job(&self.context);
        if wanted != self.job {
            self.job.clone_from(&wanted);
            self.context.requests.push(Request::Search(wanted));
        }
    }

    fn request_saving(&mut self) {
        let Context { session, settings, progress, requests, .. } = &mut self.context;
        let stored = &self.stored;
        if (&stored.record, stored.settings, stored.window, &stored.progress)
            != (session.record(), *settings, self.window, &*progress)
        {
            self.stored = Saved {
                record: session.record().clone(),
                settings: *settings,
                window: self.window,
                progress: progress.clone(),
            };
            requests.push(Request::Save(Box::new(self.stored.clone())));
        }
    }
}

/// What the window shows now.
pub fn scene(app: &App) -> Scene {
    scene::draw(&app.page(), app.context.palette(), app.context.viewport.rect())
}
