//! Going over a game, move by move.

use crate::coach::{Annotation, Commentary, Summary};
use crate::i18n::say;
use crate::rules::Mark;
use crate::session::{Command, Game};
use crate::ui::board::grid::BoardGrid;
use crate::ui::board::view::{BoardView, Guide};
use crate::ui::context::Context;
use crate::ui::jobs::{Job, SearchResult};
use crate::ui::keys::KeyCommand;
use crate::ui::layout::geometry::Rect;
use crate::ui::layout::{InfoBar, column};
use crate::ui::page::Page;
use crate::ui::page::role::{Icon, Mood, Role, Tone};
use crate::ui::screen::{Controller, Flow, Screen};
use crate::ui::widgets::board_page::{Caption, lay_out};
use crate::ui::widgets::buttons::{Button, step_tool, tool};

pub struct Review {
    game: Game,
    /// The number of the move on show. It waits for the verdict, unless the player picks one.
    number: Option<usize>,
    /// Whether the player has picked it. If not, it changes when a deeper search finds no mistake there.
    is_picked: bool,
    /// How far the coach's line of play has been stepped through.
    step: usize,
    was_copied: bool,
}

#[derive(Clone)]
pub enum Action {
    Show(usize),
    /// Shows the next move of the coach's line of play.
    Step,
    FindBetter,
    /// Practises from before the move on show, or continues an unfinished game from its end.
    PlayOn,
    Copy,
    Close,
}

impl Review {
    pub fn new(game: Game, number: Option<usize>) -> Self {
        Self { game, number, is_picked: number.is_some(), step: 0, was_copied: false }
    }

    fn shown<'a>(&self, context: &'a Context) -> Option<(&'a Commentary, &'a Annotation)> {
        let commentary = context.commentary(&self.game)?;
        Some((commentary, commentary.get(self.number.unwrap_or(1))?))
    }

    /// Whose mistakes are of interest: the person's, or else both players'.
    fn learner(&self) -> Option<Mark> {
        self.game.setup().lone_human()
    }

    fn can_retry(&self, shown: &Annotation) -> bool {
        shown.is_mistake() && self.is_learners(shown)
    }

    fn is_learners(&self, shown: &Annotation) -> bool {
        self.learner().is_none_or(|it| it == shown.mover())
    }

    /// Whether it is at the last move of a game that can still be played.
    fn is_at_the_live_end(&self, shown: &Annotation) -> bool {
        !self.game.is_over() && shown.number == self.game.moves().len()
    }

    fn board(&self, context: &Context, shown: &Annotation, grid: BoardGrid) -> BoardView {
        let (before, played) = (&shown.position, shown.played);
        let after = before.after(played).unwrap_or_else(|| before.clone());
        let (mut view, position) = match shown.remark().map(|remark| &remark.picture) {
            Some(it) => (BoardView::of_picture(it, self.step, grid), it.variation.after(self.step)),
            None => (BoardView::new(&after, None, grid), after),
        };
        if self.step > 0 {
            return view;
        }
        // The arrow and the highlights say where play goes next.
        view.open_boards.clear();
        view.uncover(&position, played);
        // The computer needs no advice.
        let better = shown.better().into_iter().filter(|_| self.is_learners(shown));
        for (index, mv) in better.enumerate() {
            // The tick has the cell to itself, or it would seem to be the opponent's.
            let rivals = [
                Guide::Ghost(mv, shown.mover().other()),
                Guide::Dot(mv, Mark::X),
                Guide::Dot(mv, Mark::O),
            ];
            view.guides.retain(|guide| index > 0 || !rivals.contains(guide));
            view.guides.insert(0, Guide::Better { mv, is_best: index == 0 });
        }
        if position.mark_at(played).is_none() && !view.is_covered(played) {
            view.guides.push(Guide::Ghost(played, shown.mover()));
        }
        view.guides.push(Guide::Played { mv: played, is_mistake: shown.is_mistake() });
        if position.outcome().is_none() {
            let voice = context.voice(&self.game);
            let labels = shown.labels().into_iter();
            view.guides.extend(labels.map(|(mv, it)| Guide::Rating(mv, it, voice.label(it))));
        }
        view.number_cells(&position, context.settings.numbers);
        view
    }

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

        let moves = commentary.moves();
        let role = Role::Graph {
            chances: moves.iter().map(|it| it.chance().map(|chance| chance as f32)).collect(),
            mistakes: commentary.mistakes(self.learner()).map(|it| it.number).collect(),
            shown: number,
        };
        page.add("graph", role, say!(words, "review-graph"), row);
        let voice = context.voice(&self.game);
        for (it, rect) in moves.iter().zip(row.columns(&vec![1.0; moves.len()], 0.0)) {
            let slice =
                page.add(("slice", it.number), Role::Slice, voice.heading(it, moves.len()), rect);
            slice.action = Some(Action::Show(it.number));
        }
    }

    fn buttons(&self, context: &Context, shown: &Annotation) -> Vec<Button<Action>> {
        let words = context.words;
        let show = |number| {
            (1..=self.game.moves().len()).contains(&number).then_some(Action::Show(number))
        };
        let (length, can_retry) = (line_length(shown), self.can_retry(shown));
        vec![
            tool(
                "previous",
                Icon::Previous,
                say!(words, "review-previous"),
                show(shown.number - 1),
            ),
            tool("next", Icon::Next, say!(words, "review-next"), show(shown.number + 1)),
            step_tool(words, self.step, length, Action::Step),
            tool(
                "retry",
                Icon::Again,
                say!(words, "find-better"),
                can_retry.then_some(Action::FindBetter),
            )
            .primary_if(can_retry),
            tool("play-on", Icon::Play, say!(words, "play-on"), Some(Action::PlayOn)),
            tool("close-review", Icon::Done, say!(words, "done"), Some(Action::Close)),
        ]
    }
}

impl Controller for Review {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let voice = context.voice(&self.game);
        let Some((commentary, shown)) = self.shown(context) else {
            return context.blank_page(column(context.viewport, context.settings.text_size).1);
        };
        let status = match self.step {
            0 => voice.heading(shown, commentary.moves().len()),
            step => say!(context.words, "status-line", step = step, steps = line_length(shown)),
        };
        let caption = match (shown.remark(), commentary.progress()) {
            _ if self.was_copied => Caption::new(say!(context.words, "copied"), Tone::Answer),
            (_, percent @ ..100) if self.number.is_none() => {
                Caption::new(voice.progress(percent), Tone::Waiting)
            }
            (remark, _) => {
                Caption::new(remark.map(|it| voice.remark(it)).unwrap_or_default(), Tone::Answer)
            }
        };
        let (mode, buttons) = (voice.mode, self.buttons(context, shown));

        let (mut page, layout, grid) = lay_out(context, mode, InfoBar::Graph, buttons.len());
        page.default = Some(match self.game.is_over() {
            _ if self.can_retry(shown) => Action::FindBetter,
            true => Action::PlayOn,
            // Practice would be taken for the game itself.
            false => Action::Close,
        });
        page.status(&layout, status, Mood::Calm);
        page.cells(context, &shown.position, grid, |_| None);
        page.board = Some(self.board(context, shown, grid));
        page.caption(&layout, caption);
        if let Some(room) = layout.moves {
            page.move_list(context, &self.game, shown.number, room, Action::Show);
        }
        self.graph(&mut page, context, commentary, shown.number, layout.info_bar);
        page.toolbar(&layout, buttons);
        page
    }

    fn shortcut(&self, command: KeyCommand, context: &Context) -> Option<Action> {
        let (commentary, &Annotation { number, .. }) = self.shown(context)?;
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
                Action::Show(commentary.previous_mistake(number, self.learner())?.number)
            }
            KeyCommand::PageDown => {
                Action::Show(commentary.next_mistake(number, self.learner())?.number)
            }
            KeyCommand::Space | KeyCommand::Hint => Action::Step,
            KeyCommand::Copy => Action::Copy,
            KeyCommand::Review => Action::Close,
            _ => return None,
        })
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        let Some((commentary, shown)) = self.shown(context) else { return Flow::Pop };
        (self.number, self.is_picked) = (Some(shown.number), true);
        self.was_copied = matches!(action, Action::Copy);
        match action {
            Action::Show(number) if commentary.get(number).is_some() => {
                (self.number, self.step) = (Some(number), 0)
            }
            Action::Show(_) => {}
            Action::Step => self.step = (self.step + 1) % (line_length(shown) + 1),
            Action::FindBetter => {
                self.step = 0;
                return Flow::Push(Screen::Retry(self.game.clone().into(), shown.clone().into()));
            }
            Action::PlayOn if self.is_at_the_live_end(shown) => {
                context.send(Command::Continue(self.game.clone().into()));
                return Flow::Home;
            }
            Action::PlayOn => {
                let played = shown.number - 1;
                context.send(Command::Practise(self.game.clone().into(), played));
                return Flow::Home;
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
        context.add_appraisal(job, result);
    }

    fn catch_up(&mut self, context: &mut Context) {
        context.study(&self.game);
        let Some(commentary) = context.commentary(&self.game).filter(|it| it.progress() == 100)
        else {
            return;
        };
        let is_mistake =
            |&number: &usize| commentary.get(number).is_some_and(Annotation::is_mistake);
        let kept = self.number.filter(|number| self.is_picked || is_mistake(number));
        self.number = kept.or(Some(match commentary.summary(self.learner()) {
            Some(Summary::Turned(it) | Summary::Overlooked(it) | Summary::Slipped(it)) => it.number,
            Some(Summary::Won(_)) => commentary
                .mistakes(self.learner())
                .next()
                .map_or(commentary.moves().len(), |it| it.number),
            _ if self.game.is_over() => commentary.turning_point().map_or(1, |it| it.number),
            _ => commentary.moves().len(),
        }));
    }
}

fn line_length(shown: &Annotation) -> usize {
    shown.remark().map_or(0, |remark| remark.picture.variation.moves.len())
}
