//! Find better: a second try at a mistake, or at each in turn. It asks before it shows, and nothing
//! here changes the game or the score.

use crate::coach::{Annotation, Attempt, Remark};
use crate::engine;
use crate::i18n::{say, window};
use crate::rules::{Move, MoveError};
use crate::session::{Command, Game};
use crate::ui::board::grid::BoardGrid;
use crate::ui::board::view::{BoardView, Guide, next_step};
use crate::ui::context::Context;
use crate::ui::event::Cue;
use crate::ui::jobs::{Job, SearchResult};
use crate::ui::keys::{KeyCommand, Keystroke};
use crate::ui::layout::InfoBar;
use crate::ui::layout::geometry::Rect;
use crate::ui::page::role::{Icon, Label, Mood, Role, Tone};
use crate::ui::page::{Id, Page};
use crate::ui::screen::{Controller, Flow};
use crate::ui::widgets::board_input::{BoardInput, Gesture, home};
use crate::ui::widgets::board_page::{Caption, lay_out};
use crate::ui::widgets::buttons::{Button, step_tool, tool};
use crate::ui::widgets::move_field::Typed;
use crate::ui::widgets::reviewed_move::ReviewedMove;

pub struct Retry {
    game: Game,
    mistake: Annotation,
    /// The numbers of the mistakes that are tried in turn. There are none if this is the only one.
    series: Vec<usize>,
    input: BoardInput,
    stage: Stage,
}

enum Stage {
    /// With why the last cell that was picked could not be played, if it could not.
    Choosing(Option<(Move, MoveError)>),
    /// What follows the mistake is being stepped through.
    Refuting(usize),
    Judging(Move),
    /// With how far its line of play has been stepped through.
    Judged(Box<Attempt>, usize),
    /// The better move was asked for. Likewise with its step.
    Shown(usize),
}

#[derive(Clone)]
pub enum Action {
    Board(Gesture),
    Step,
    Again,
    ShowBetter,
    Next,
    PlayOn(Move),
    Close,
}

impl Retry {
    pub fn new(game: Game, mistake: Annotation, series: Vec<usize>) -> Self {
        Self { game, mistake, series, input: BoardInput::default(), stage: Stage::Choosing(None) }
    }

    fn reviewed(&self, context: &Context) -> ReviewedMove<'_> {
        let reviewed = ReviewedMove::new(&self.mistake, &self.game, context);
        if matches!(self.stage, Stage::Shown(_)) { reviewed.remedied() } else { reviewed.asked() }
    }

    fn next<'a>(&self, context: &'a Context) -> Option<&'a Annotation> {
        let number = self.series.iter().find(|&&it| it > self.mistake.number)?;
        context.commentary(&self.game)?.get(*number)
    }

    /// The better move, once it has been found or shown.
    fn solution(&self) -> Option<Move> {
        match &self.stage {
            Stage::Judged(attempt, _) if attempt.works => Some(attempt.remark.mv),
            Stage::Shown(_) if self.mistake.is_settled() => self.mistake.better().first().copied(),
            _ => None,
        }
    }

    /// Whether a closer look has left nothing to find.
    fn is_cleared(&self) -> bool {
        matches!(self.stage, Stage::Choosing(None) | Stage::Shown(_)) && !self.mistake.is_mistake()
    }

    /// The step that the line of play on show is at, and its length.
    fn line(&self, context: &Context) -> (usize, usize) {
        match &self.stage {
            Stage::Judged(attempt, step) => (*step, attempt.remark.picture.variation.moves.len()),
            Stage::Shown(step) | Stage::Refuting(step) => (*step, self.reviewed(context).steps()),
            Stage::Choosing(_) => (0, self.reviewed(context).steps()),
            Stage::Judging(_) => (0, 0),
        }
    }

    fn step(&mut self, context: &Context) {
        let shown = self.reviewed(context).line().cloned();
        match (&mut self.stage, shown) {
            (Stage::Judged(it, step), _) => *step = next_step(&it.remark.picture.variation, *step),
            (Stage::Shown(step), Some(line)) => *step = next_step(&line, *step),
            (Stage::Choosing(_), Some(_)) => self.stage = Stage::Refuting(1),
            (Stage::Refuting(step), Some(line)) if *step < line.moves.len() => *step += 1,
            (Stage::Refuting(_), _) => self.stage = Stage::Choosing(None),
            _ => {}
        }
    }

    fn status(&self, context: &Context) -> (String, Mood) {
        let (words, mark) = (context.words, context.side(&self.game, self.mistake.mover()));
        match (self.line(context), &self.stage) {
            ((step @ 1.., steps), _) => {
                (say!(words, "status-line", step = step, steps = steps), Mood::Calm)
            }
            _ if self.is_cleared() => (say!(words, "retry-no-mistake"), Mood::Calm),
            (_, Stage::Shown(_)) => (say!(words, "retry-shown", mark = mark), Mood::Calm),
            _ if self.solution().is_some() => (say!(words, "retry-found"), Mood::Joyful),
            _ => (say!(words, "retry-title", mark = mark), Mood::Calm),
        }
    }

    fn caption(&self, context: &Context) -> Caption<Action> {
        let (words, voice) = (context.words, context.voice(&self.game));
        let (text, tone) = match self.stage {
            _ if self.is_cleared() => (say!(words, "retry-cleared"), Tone::Answer),
            Stage::Choosing(None) => {
                let prompt = match self.mistake.is_greedy() {
                    true => say!(words, "retry-greedy"),
                    false => say!(words, "retry-prompt"),
                };
                (voice.both(self.reviewed(context).sentence(), prompt), Tone::Quiet)
            }
            Stage::Choosing(Some((mv, error))) => {
                (window::refusal(words, &self.mistake.position, mv, error), Tone::Answer)
            }
            Stage::Judging(_) => (say!(words, "retry-judging"), Tone::Quiet),
            Stage::Judged(ref it, _) => {
                (voice.attempt(it), if it.works { Tone::Praise } else { Tone::Answer })
            }
            Stage::Shown(_) | Stage::Refuting(_) => {
                (self.reviewed(context).sentence(), Tone::Answer)
            }
        };
        self.input.field.caption(context, voice.mode, None).unwrap_or(Caption::new(text, tone))
    }

    /// Which mistake this is. It stands where the review has its graph.
    fn heading(&self, page: &mut Page<Action>, context: &Context, mut room: Rect) {
        let (scale, count) = (page.scale, self.series.len());
        let done = self.series.iter().position(|&it| it == self.mistake.number);
        let strip = room.take_bottom(scale.of(22.0), 0.0);
        let text = context.voice(&self.game).heading(&self.mistake, self.game.moves().len());
        page.add("heading", Role::Label(Label::Aside), text, room);
        if let Some(done) = done.filter(|_| count > 1) {
            let width = strip.width.min(scale.of(40.0) * count as f32);
            let meter = Rect::around(strip.at(0.5, 0.25), width, scale.of(8.0));
            let place = say!(context.words, "retry-place", place = done + 1, count = count);
            page.add("meter", Role::Meter { done, steps: count }, place, meter);
        }
    }

    fn buttons(&self, context: &Context) -> Vec<Button<Action>> {
        let (words, solution, (step, steps)) = (context.words, self.solution(), self.line(context));
        let is_answered =
            matches!(self.stage, Stage::Judged(..) | Stage::Shown(_) | Stage::Refuting(_));
        let next = self.next(context).map(|_| Action::Next);
        let (is_last, is_done) = (next.is_none(), solution.is_some() || self.is_cleared());
        let mut buttons = vec![
            match solution.map(Action::PlayOn) {
                None => {
                    tool("show", Icon::Hint, say!(words, "show-better"), Some(Action::ShowBetter))
                }
                play_on => tool("play-on", Icon::Play, say!(words, "play-on"), play_on),
            },
            step_tool(words, step, steps, Action::Step),
            tool(
                "again",
                Icon::Again,
                say!(words, "try-again"),
                is_answered.then_some(Action::Again),
            )
            .primary_if(is_answered && !is_done),
        ];
        if self.series.len() > 1 {
            let next = tool("next", Icon::Next, say!(words, "retry-next"), next);
            buttons.push(next.primary_if(is_done && !is_last));
        }
        let close =
            tool("close-retry", Icon::Review, say!(words, "back-to-review"), Some(Action::Close));
        buttons.push(close.primary_if(is_done && is_last));
        buttons
    }

    fn choose(&mut self, gesture: Gesture, context: &mut Context) {
        let position = &self.mistake.position;
        let start = home(position, Some(self.mistake.played));
        self.stage = match self.input.apply(gesture, position, start, context.settings.numbers) {
            Some((mv, Ok(()))) => {
                context.answer(self.mistake.number);
                Stage::Judging(mv)
            }
            Some((mv, Err(error))) => {
                context.sound(Cue::Refusal);
                Stage::Choosing(Some((mv, error)))
            }
            None => Stage::Choosing(None),
        };
    }

    fn board(&self, context: &Context, grid: BoardGrid) -> BoardView {
        let (position, numbers) = (&self.mistake.position, context.settings.numbers);
        if let Stage::Shown(step) | Stage::Refuting(step) = self.stage {
            return self.reviewed(context).board(step, context, grid);
        }
        if let Stage::Judged(attempt, step) = &self.stage {
            let mut view = BoardView::of_picture(&attempt.remark.picture, *step, grid);
            if *step == 0 {
                view.open_boards.clear();
                view.uncover(&attempt.remark.picture.variation.start, attempt.remark.mv);
                view.guides
                    .push(Guide::Played { mv: attempt.remark.mv, is_mistake: !attempt.works });
            }
            return view;
        }
        let last = self.mistake.number.checked_sub(2).map(|index| self.game.moves()[index]);
        let mut view = BoardView::new(position, last, grid);
        view.guides.push(Guide::Ghost(self.mistake.played, self.mistake.mover()));
        view.guides.push(Guide::Played { mv: self.mistake.played, is_mistake: !self.is_cleared() });
        // What the caption speaks of. On 3×3 that would be the answer.
        let remark = self.mistake.remark().filter(|it| !it.shows_better());
        if let Some(Remark { picture, .. }) = remark.filter(|_| !engine::is_solved(position)) {
            view.highlights.clone_from(&picture.highlights);
            let reply = picture.variation.ghosts().next();
            let reply = reply.filter(|(_, mv)| !self.mistake.better().contains(mv));
            view.guides.extend(reply.map(|(mark, mv)| Guide::Ghost(mv, mark)));
            view.guides.extend(picture.arrow.map(|(mv, board)| Guide::Arrow(mv, board)));
        }
        if let Stage::Judging(mv) = self.stage {
            view.preview(position, mv);
        } else {
            self.input.show(&mut view, position, context.pointer, numbers);
        }
        view.number_cells(position, numbers);
        view
    }
}

impl Controller for Retry {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let (position, buttons) = (&self.mistake.position, self.buttons(context));
        // The board stays where the review had it.
        let info_bar = if engine::is_solved(position) { InfoBar::None } else { InfoBar::Graph };
        let (mut page, layout, grid) = lay_out(context, position.mode(), info_bar, buttons.len());
        let (status, mood) = self.status(context);
        page.status(&layout, status, mood);
        let has_failed = matches!(&self.stage, Stage::Judged(attempt, _) if !attempt.works);
        page.cells(context, position, grid, |mv| match self.stage {
            Stage::Choosing(_) => Some(Action::Board(Gesture::Pick(mv))),
            Stage::Refuting(_) => Some(Action::Again),
            _ => has_failed.then_some(Action::Again),
        });
        page.stones = context.stones(&self.game, &self.game.moves()[..self.mistake.number - 1]);
        page.board = Some(self.board(context, grid));
        page.caption(&layout, self.caption(context));
        if info_bar == InfoBar::Graph {
            self.heading(&mut page, context, layout.info_bar);
        }
        page.default = match self.solution().is_some() || self.is_cleared() {
            true => Some(self.next(context).map_or(Action::Close, |_| Action::Next)),
            false => has_failed.then_some(Action::Again),
        };
        page.toolbar(&layout, buttons);
        page
    }

    fn shortcut(&self, command: KeyCommand, _: &Context) -> Option<Action> {
        let is_choosing = matches!(self.stage, Stage::Choosing(_));
        Some(match command {
            KeyCommand::Enter if !is_choosing || self.is_cleared() => return None,
            KeyCommand::Space if !is_choosing => Action::Step,
            KeyCommand::Hint if self.solution().is_none() => Action::ShowBetter,
            KeyCommand::Hint => Action::Step,
            KeyCommand::PageDown => Action::Next,
            KeyCommand::Escape if self.input.picked().is_some() => Action::Again,
            KeyCommand::Undo => Action::Again,
            KeyCommand::Review => Action::Close,
            _ => Action::Board(Gesture::of(command)?),
        })
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        match action {
            Action::Board(gesture) => self.choose(gesture, context),
            Action::Step => self.step(context),
            Action::ShowBetter => {
                context.answer(self.mistake.number);
                self.stage = Stage::Shown(0);
            }
            Action::Next => {
                if let Some(next) = self.next(context) {
                    *self = Self::new(self.game.clone(), next.clone(), self.series.clone());
                }
            }
            Action::Again => {
                self.stage = Stage::Choosing(None);
                self.input.unpick();
            }
            Action::PlayOn(mv) => {
                let played = self.mistake.number - 1;
                context.send(Command::Practise(self.game.clone().into(), played));
                // Between two computers the move is theirs to make, so this is refused.
                context.send(Command::Play(mv));
                return Flow::Home;
            }
            Action::Close => return Flow::Pop,
        }
        Flow::Stay
    }

    fn type_key(&mut self, keystroke: Keystroke, context: &mut Context) -> bool {
        match self.input.field.press(keystroke, &self.mistake.position, context) {
            Typed::Passed => return false,
            Typed::Taken => {}
            Typed::Move(mv) => self.choose(Gesture::Pick(mv), context),
        }
        true
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Flow {
        self.input.field.paste(text);
        Flow::Stay
    }

    fn job(&self, context: &Context) -> Option<Job> {
        let job = match self.stage {
            Stage::Judging(mv) => self.mistake.retry(mv),
            _ => context.commentary(&self.game)?.closer_look(self.mistake.number),
        };
        job.map(Job::Appraise)
    }

    fn search_done(&mut self, job: &Job, result: SearchResult, context: &mut Context) {
        // The review keeps what the try has found, so that the two go on agreeing.
        context.add_judgement(job, result);
        let commentary = context.commentary(&self.game);
        if let Some(judged) = commentary.and_then(|it| it.get(self.mistake.number)) {
            self.mistake = judged.clone();
        }
        let Stage::Judging(mv) = self.stage else { return };
        self.stage = self.mistake.attempt(mv).map_or(Stage::Choosing(None), |attempt| {
            context.sound(if attempt.works { Cue::Win } else { Cue::Refusal });
            Stage::Judged(attempt.into(), 0)
        });
    }

    fn board_input(&mut self) -> Option<&mut BoardInput> {
        Some(&mut self.input)
    }

    fn notice_click(&mut self, _: Option<Id>, _: &mut Context) {
        self.input.put_away();
    }
}
