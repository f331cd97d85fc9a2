//! Going over a game, move by move.

use crate::coach::{Annotation, Commentary, Summary};
use crate::engine;
use crate::i18n::say;
use crate::session::{Command, Game};
use crate::ui::board::view::next_step;
use crate::ui::context::Context;
use crate::ui::jobs::{Job, SearchResult};
use crate::ui::keys::KeyCommand;
use crate::ui::layout::geometry::Rect;
use crate::ui::layout::{InfoBar, column};
use crate::ui::page::Page;
use crate::ui::page::role::{Icon, Mood, Tone};
use crate::ui::screen::{Controller, Flow, Screen};
use crate::ui::widgets::board_page::{Caption, lay_out};
use crate::ui::widgets::buttons::{Button, step_tool, tool};
use crate::ui::widgets::reviewed_move::ReviewedMove;

pub struct Review {
    game: Game,
    /// The number of the move on show. It waits for the verdict, unless the player picks one.
    number: Option<usize>,
    /// How far the coach's line of play has been stepped through.
    step: usize,
    was_copied: bool,
}

#[derive(Clone)]
pub enum Action {
    Show(usize),
    /// Shows the next move of the coach's line of play.
    Step,
    ShowBetter,
    FindBetter,
    /// Practises from before the move on show, or continues an unfinished game from its end.
    PlayOn,
    /// From before the move on show.
    Explore,
    Copy,
    Close,
}

impl Review {
    pub fn new(game: Game, number: Option<usize>) -> Self {
        Self { game, number, step: 0, was_copied: false }
    }

    fn shown<'a>(&self, context: &'a Context) -> Option<(&'a Commentary, ReviewedMove<'a>)> {
        let commentary = context.commentary(&self.game)?;
        let annotation = commentary.get(self.number.unwrap_or(1))?;
        Some((commentary, ReviewedMove::new(annotation, &self.game, context)))
    }

    /// A 3×3 game is short enough to do without the graph and most of the buttons.
    fn is_brief(&self) -> bool {
        engine::is_solved(self.game.position())
    }

    fn can_retry(&self, shown: &Annotation) -> bool {
        shown.is_mistake() && self.game.you().is_none_or(|it| it == shown.mover())
    }

    /// The graph, between the buttons that go from mistake to mistake.
    fn graph(
        &self,
        page: &mut Page<Action>,
        context: &Context,
        commentary: &Commentary,
        number: usize,
        mut row: Rect,
    ) {
        let (words, gap) = (context.words, page.scale.of(6.0));
        let jump = |id, icon, command| {
            tool(id, icon, say!(words, "review-mistake"), self.shortcut(command, context))
        };
        let earlier = jump("earlier", Icon::Earlier, KeyCommand::PageUp);
        let later = jump("later", Icon::Later, KeyCommand::PageDown);
        let width = page.button_width(&later).min(row.width / 3.0);
        page.button(earlier, (row.cut_left(width), row.cut_left(gap)).0);
        page.button(later, (row.cut_right(width), row.cut_right(gap)).0);
        page.graph(&context.voice(&self.game), commentary, Some(number), row, Action::Show);
    }

    fn buttons(&self, context: &Context, shown: &ReviewedMove) -> Vec<Button<Action>> {
        let (words, number) = (context.words, shown.annotation.number);
        let show = |number| {
            (1..=self.game.moves().len()).contains(&number).then_some(Action::Show(number))
        };
        let retry = self.can_retry(shown.annotation).then_some(Action::FindBetter);
        let retry = tool("retry", Icon::Again, say!(words, "find-better"), retry);
        let retry = retry.primary_if(shown.is_question);
        let play_on = tool("play-on", Icon::Play, say!(words, "play-on"), Some(Action::PlayOn));
        let explore = tool("explore", Icon::Branch, say!(words, "explore"), Some(Action::Explore));
        let answer = tool("step", Icon::Hint, say!(words, "show-better"), Some(Action::ShowBetter));

        let mut buttons = vec![
            tool("previous", Icon::Previous, say!(words, "review-previous"), show(number - 1)),
            tool("next", Icon::Next, say!(words, "review-next"), show(number + 1)),
        ];
        buttons.extend(match (self.is_brief(), shown.is_question) {
            (true, true) => vec![retry],
            (true, false) => vec![play_on],
            (false, true) => vec![answer, retry, explore],
            (false, false) => {
                vec![step_tool(words, self.step, shown.steps(), Action::Step), retry, explore]
            }
        });
        buttons.push(tool("close-review", Icon::Done, say!(words, "done"), Some(Action::Close)));
        buttons
    }
}

impl Controller for Review {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let voice = context.voice(&self.game);
        let Some((commentary, shown)) = self.shown(context) else {
            return context.blank_page(column(context.viewport, context.settings.text_size).1);
        };
        let annotation = shown.annotation;
        let status = match self.step {
            0 => voice.heading(annotation, commentary.moves().len()),
            step => say!(context.words, "status-line", step = step, steps = shown.steps()),
        };
        let caption = match commentary.progress() {
            _ if self.was_copied => Caption::new(say!(context.words, "copied"), Tone::Answer),
            percent @ ..100 if self.number.is_none() => {
                Caption::new(voice.progress(percent), Tone::Waiting)
            }
            _ => Caption::new(shown.sentence(), Tone::Answer),
        };
        let buttons = self.buttons(context, &shown);

        let info_bar = if self.is_brief() { InfoBar::None } else { InfoBar::Graph };
        let (mut page, layout, grid) = lay_out(context, voice.mode, info_bar, buttons.len());
        page.default = Some(match self.game.is_over() {
            _ if self.can_retry(annotation) => Action::FindBetter,
            true if self.is_brief() => Action::PlayOn,
            true => Action::Explore,
            // Practice would be taken for the game itself.
            false => Action::Close,
        });
        page.stones = context.stones(&self.game, &self.game.moves()[..annotation.number]);
        page.status(&layout, status, Mood::Calm);
        page.cells(context, &annotation.position, grid, |_| shown.line().map(|_| Action::Step));
        page.board = Some(shown.board(self.step, context, grid));
        page.caption(&layout, caption);
        if let Some(room) = layout.moves {
            page.move_list(context, &self.game, annotation.number, room, Action::Show);
        }
        if !self.is_brief() {
            self.graph(&mut page, context, commentary, annotation.number, layout.info_bar);
        }
        page.toolbar(&layout, buttons);
        page
    }

    fn shortcut(&self, command: KeyCommand, context: &Context) -> Option<Action> {
        let (commentary, shown) = self.shown(context)?;
        let (number, learner) = (shown.annotation.number, self.game.you());
        Some(match command {
            KeyCommand::Arrow(arrow) => {
                let (down, right) = arrow.step();
                // The graph runs the way that the words do.
                let on = if context.words.0.is_right_to_left() { -right } else { right };
                Action::Show(number.saturating_add_signed((down + on).into()))
            }
            KeyCommand::Home => Action::Show(1),
            KeyCommand::End => Action::Show(commentary.moves().len()),
            KeyCommand::PageUp => {
                Action::Show(commentary.previous_mistake(number, learner)?.number)
            }
            KeyCommand::PageDown => Action::Show(commentary.next_mistake(number, learner)?.number),
            KeyCommand::Hint if shown.is_question => Action::ShowBetter,
            KeyCommand::Space | KeyCommand::Hint => Action::Step,
            KeyCommand::Explore => Action::Explore,
            KeyCommand::Copy => Action::Copy,
            KeyCommand::Review => Action::Close,
            _ => return None,
        })
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        let Some((commentary, shown)) = self.shown(context) else { return Flow::Pop };
        let number = shown.annotation.number;
        self.number = Some(number);
        self.was_copied = matches!(action, Action::Copy);
        match action {
            Action::Show(number) if commentary.get(number).is_some() => {
                (self.number, self.step) = (Some(number), 0)
            }
            Action::Show(_) => {}
            Action::Step => self.step = shown.line().map_or(0, |line| next_step(line, self.step)),
            Action::ShowBetter => {
                self.step = 0;
                context.answer(number);
            }
            Action::FindBetter => {
                self.step = 0;
                let mistake = shown.annotation.clone().into();
                return Flow::Push(Screen::Retry(self.game.clone().into(), mistake, Vec::new()));
            }
            Action::PlayOn if !self.game.is_over() && number == self.game.moves().len() => {
                context.send(Command::Continue(self.game.clone().into()));
                return Flow::Home;
            }
            Action::PlayOn => {
                context.send(Command::Practise(self.game.clone().into(), number - 1));
                return Flow::Home;
            }
            Action::Explore => {
                let before = self.game.moves()[..number - 1].to_vec();
                return Flow::Push(Screen::Explore(Some(self.game.clone().into()), before));
            }
            Action::Copy => context.copy(&self.game),
            Action::Close => return Flow::Pop,
        }
        Flow::Stay
    }

    /// It rests while a line is stepped through, which a closer look might replace.
    fn job(&self, context: &Context) -> Option<Job> {
        context
            .commentary(&self.game)
            .filter(|_| self.step == 0)?
            .job(self.number)
            .map(Job::Appraise)
    }

    fn search_done(&mut self, job: &Job, result: SearchResult, context: &mut Context) {
        context.add_judgement(job, result);
    }

    fn catch_up(&mut self, context: &mut Context) {
        context.study(&self.game);
        let Some(commentary) = context.commentary(&self.game).filter(|it| it.progress() == 100)
        else {
            return;
        };
        let (learner, last) = (self.game.you(), commentary.moves().len());
        self.number.get_or_insert_with(|| match commentary.summary(learner) {
            Some(Summary::Turned(it) | Summary::Overlooked(it) | Summary::Slipped(it)) => it.number,
            Some(Summary::Won(_)) => {
                commentary.mistakes(learner).next().map_or(last, |it| it.number)
            }
            _ if self.game.is_over() => commentary.turning_point().map_or(1, |it| it.number),
            _ => last,
        });
    }
}
