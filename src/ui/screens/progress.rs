//! The Progress tab: the player's level in each mode, and what their reviews add up to.

use super::players::switch_button;
use super::tabs::Tab;
use crate::coach::Theme;
use crate::i18n::window::tally;
use crate::i18n::{progress, say};
use crate::learn::{Course, Habits, Topic};
use crate::rules::Mode;
use crate::session::{Command, Game, Rating, Setup, rated_as};
use crate::ui::context::Context;
use crate::ui::jobs::{Job, SearchResult};
use crate::ui::keys::KeyCommand;
use crate::ui::page::Page;
use crate::ui::page::role::{Face, Icon, Label, Role, Thumbnail};
use crate::ui::screen::{Controller, Flow, Screen};
use crate::ui::widgets::buttons::button;
use crate::ui::widgets::sheet::{Sheet, card};

/// More points than this would only blur the graph.
const MOST_POINTS: usize = 80;

#[derive(Default)]
pub struct Progress {
    /// The mode that has been picked, in place of the one on the board.
    mode: Option<Mode>,
}

#[derive(Clone)]
pub enum Action {
    Show(Mode),
    /// Against the player's own level.
    Play(Mode),
    Open(Screen),
    GoTo(Screen),
    Close,
}

impl Progress {
    /// Whoever is playing can change while this is open, so it may not be the one that was picked.
    fn shown<'a>(&self, context: &'a Context) -> Option<&'a Rating> {
        let mut modes = self.mode.into_iter().chain([context.game().setup().mode]);
        let most_played = || ratings(context).max_by_key(|rating| rating.games());
        modes.find_map(|mode| context.session.rating(mode)).or_else(most_played)
    }
}

impl Controller for Progress {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let (words, shown) = (context.words, self.shown(context));
        let play = Action::Play(shown.map_or(rated_as(context.game().setup().mode), Rating::mode));
        let tabs = Tab::Progress.row(words, Action::GoTo);
        let mut sheet = Sheet::tabbed(context, tabs, Some(play.clone()));
        let switch = switch_button(context, Action::Open(Screen::Players(None)));
        sheet.buttons(Vec::from_iter(switch), 8.0);
        let name = match shown {
            Some(rating) => {
                graph(&mut sheet, context, rating);
                figures(&mut sheet, context, rating);
                other_modes(&mut sheet, context, rating.mode());
                say!(words, "progress-play", number = rating.level().number())
            }
            None => {
                sheet.panel("nothing-yet", say!(words, "tab-progress"), |sheet| {
                    sheet.text(
                        "empty-title",
                        Label::Lead,
                        say!(words, "progress-empty-title"),
                        30.0,
                        4.0,
                    );
                    sheet.text("empty", Label::Meaning, say!(words, "progress-empty"), 0.0, 8.0);
                });
                say!(words, "play-the-computer")
            }
        };
        sheet.finish(vec![
            button("back", say!(words, "back"), Action::Close),
            button("start", name, play).face(Face::Beside(Icon::Play)).primary().weight(2.0),
        ])
    }

    fn shortcut(&self, command: KeyCommand, _: &Context) -> Option<Action> {
        Tab::Progress.other(command).map(Action::GoTo)
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        match action {
            Action::Show(mode) => {
                self.mode = Some(mode);
                Flow::Reveal("ladder".into())
            }
            Action::Play(mode) => {
                context.send(Command::Start(matched_game(context, mode), None));
                Flow::Home
            }
            Action::Open(screen) => Flow::Push(screen),
            Action::GoTo(screen) => Flow::SwitchTab(screen),
            Action::Close => Flow::Pop,
        }
    }

    fn job(&self, context: &Context) -> Option<Job> {
        Some(context.examining(unreviewed(context, self.shown(context)?.mode())?))
    }

    fn search_done(&mut self, job: &Job, result: SearchResult, context: &mut Context) {
        context.add_findings(job, result);
    }
}

fn ratings(context: &Context) -> impl Iterator<Item = &Rating> {
    context.session.record().results.ratings(context.session.player())
}

fn latest_games(context: &Context, mode: Mode) -> impl Iterator<Item = &Game> {
    Habits::games(context.session.record(), context.session.player(), mode)
}

/// The oldest first, as on the Learn tab, which shares the work.
fn unreviewed(context: &Context, mode: Mode) -> Option<&Game> {
    let reviews = &context.progress.reviews;
    latest_games(context, mode).filter(|game| !reviews.contains_key(&game.revision)).last()
}

/// It keeps the rule, the sides and the turns of the game on the board, if that is one of the kind.
fn matched_game(context: &Context, mode: Mode) -> Setup {
    let last = context.game().setup();
    if rated_as(last.mode) == mode && last.lone_human().is_some() {
        return Setup { is_matched: true, ..last };
    }
    Setup { mode, ..Setup::default() }.matched()
}

fn graph(sheet: &mut Sheet<Action>, context: &Context, rating: &Rating) {
    let (words, ranks) = (context.words, rating.ranks_worth_showing());
    let name = progress::ladder(words, rating.mode());
    sheet.panel("ladder-panel", name.clone(), |sheet| {
        let trend = progress::trend(words, rating, context.session.now());
        sheet.captioned(("ladder", Label::Lead, name), ("trend", Label::News, trend));
        // Counted from the end, so that the line ends on the present level.
        let points = ranks.iter().rev().step_by(ranks.len().div_ceil(MOST_POINTS));
        let heights = Vec::from_iter(points.rev().map(|rank| rank.height()));
        let [first, last] = [ranks[0].level, rating.level()].map(|level| level.number());
        let room = sheet.row_for(sheet.page.scale.between(140.0, 160.0), 0.0, 2.0);
        let name = say!(words, "reader-level-graph", first = first, last = last);
        sheet.page.add("level-graph", Role::LevelGraph(heights), name, room);
    });
}

fn figures(sheet: &mut Sheet<Action>, context: &Context, rating: &Rating) {
    let (words, mode) = (context.words, rating.mode());
    let is_known = unreviewed(context, mode).is_none();
    let habits = Habits::of(latest_games(context, mode), &context.progress).filter(|_| is_known);
    let average = |value| progress::average(words, value);
    let mistakes = match habits {
        Some(Habits { earlier: Some(earlier), lately, .. })
            if average(earlier) != average(lately) =>
        {
            say!(words, "progress-change", earlier = average(earlier), lately = average(lately))
        }
        Some(habits) => average(habits.lately),
        None => "-".into(),
    };
    let course = Course::of(mode);
    let solved = course.map(|it| context.progress.count_puzzles(it).0);
    let mut figures = vec![(mistakes, say!(words, "progress-mistakes"))];
    figures.extend(solved.map(|it| (it.to_string(), say!(words, "progress-puzzles", count = it))));
    let games = u32::try_from(rating.games()).unwrap_or(u32::MAX);
    figures.push((tally(games), say!(words, "progress-games", count = games)));
    sheet.tallies("figure", figures);

    if !is_known {
        sheet.text("looking", Label::Aside, say!(words, "progress-looking"), 40.0, 8.0);
    } else if let Some(Habits { games, commonest: Some((theme, count)), .. }) = habits {
        let habit = progress::habit(words, theme);
        sheet.panel("habit-panel", habit.clone(), |sheet| {
            sheet.text("habit", Label::Key, habit, 24.0, 4.0);
            let how_often = say!(words, "progress-habit-games", count = count, games = games);
            sheet.text("habit-games", Label::Meaning, how_often, 42.0, 4.0);
            if let Some(topic) = course.and_then(|it| practice(context, it, theme)) {
                let open = Action::Open(Screen::Exercise(topic));
                sheet.beside_last(
                    button("practise", say!(words, "progress-practise"), open).primary(),
                );
            }
        });
    }
}

/// A puzzle of this theme at the player's level. A course with none of the theme gives another.
fn practice(context: &Context, course: Course, theme: Theme) -> Option<Topic> {
    let (progress, level) = (&context.progress, context.session.level(course.mode()));
    let themed = |is_replay| move |puzzle| Topic::Themed { puzzle, is_replay };
    (progress.unsolved_for(level, course.puzzles_of(theme)).map(themed(false)))
        .or_else(|| course.puzzles_of(theme).next().map(themed(true)))
        .or_else(|| progress.unsolved_for(level, course.puzzles()).map(Topic::Puzzle))
}

fn other_modes(sheet: &mut Sheet<Action>, context: &Context, shown: Mode) {
    let others = ratings(context).enumerate().filter(|(_, rating)| rating.mode() != shown);
    let cards = others.map(|(index, rating)| {
        let (mode, detail) = (rating.mode(), progress::standing(context.words, rating));
        let picture = Thumbnail::of_mode(mode);
        let role = Role::Card { picture, detail, aside: None, is_news: false, is_option: false };
        card(("rated-mode", index), role, progress::ladder(context.words, mode), Action::Show(mode))
    });
    sheet.cards(cards.collect(), 2, 62.0, 6.0);
}
