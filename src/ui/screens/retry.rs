//! Find better: a second try at a mistake. Nothing here changes the game or the score.

use crate::coach::{Annotation, Attempt};
use crate::i18n::{say, window};
use crate::rules::{Move, MoveError};
use crate::session::{Command, Game};
use crate::ui::board::grid::BoardGrid;
use crate::ui::board::view::{BoardView, Guide};
use crate::ui::context::Context;
use crate::ui::event::Cue;
use crate::ui::jobs::{Job, SearchResult};
use crate::ui::keys::{KeyCommand, Keystroke};
use crate::ui::layout::InfoBar;
use crate::ui::page::role::{Icon, Mood, Tone};
use crate::ui::page::{Id, Page};
use crate::ui::screen::{Controller, Flow};
use crate::ui::widgets::board_input::{BoardInput, Gesture, home};
use crate::ui::widgets::board_page::{Caption, lay_out};
use crate::ui::widgets::buttons::{step_tool, tool};
use crate::ui::widgets::move_field::Typed;

pub struct Retry {
    game: Game,
    mistake: Annotation,
    input: BoardInput,
    stage: Stage,
}

enum Stage {
    /// With why the last cell that was picked could not be played, if it could not.
    Choosing(Option<(Move, MoveError)>),
    Judging(Move),
    /// With how far its line of play has been stepped through.
    Judged(Box<Attempt>, usize),
}

#[derive(Clone)]
pub enum Action {
    Board(Gesture),
    Step,
    Again,
    PlayOn(Move),
    Close,
}

impl Retry {
    pub fn new(game: Game, mistake: Annotation) -> Self {
        Self { game, mistake, input: BoardInput::default(), stage: Stage::Choosing(None) }
    }

    fn choose(&mut self, gesture: Gesture, context: &mut Context) {
        let position = &self.mistake.position;
        let start = home(position, Some(self.mistake.played));
        self.stage = match self.input.apply(gesture, position, start, context.settings.numbers) {
            Some((mv, Ok(()))) => Stage::Judging(mv),
            Some((mv, Err(error))) => {
                context.sound(Cue::Refusal);
                Stage::Choosing(Some((mv, error)))
            }
            None => Stage::Choosing(None),
        };
    }

    fn board(&self, context: &Context, grid: BoardGrid) -> BoardView {
        let (position, numbers) = (&self.mistake.position, context.settings.numbers);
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
        view.guides.push(Guide::Played { mv: self.mistake.played, is_mistake: true });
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
        let (words, position) = (context.words, &self.mistake.position);
        let (voice, mode) = (context.voice(&self.game), position.mode());
        let (attempt, step) = match &self.stage {
            Stage::Judged(attempt, step) => (Some(attempt), *step),
            _ => (None, 0),
        };
        let steps = attempt.map_or(0, |it| it.remark.picture.variation.moves.len());
        let found = attempt.filter(|it| it.works).map(|it| it.remark.mv);
        let (status, mood) = match found {
            _ if step > 0 => (say!(words, "status-line", step = step, steps = steps), Mood::Calm),
            Some(_) => (say!(words, "retry-found"), Mood::Joyful),
            None => (say!(words, "retry-title", mark = position.turn().to_string()), Mood::Calm),
        };
        let (text, tone) = match self.stage {
            Stage::Choosing(None) => (say!(words, "retry-prompt"), Tone::Quiet),
            Stage::Choosing(Some((mv, error))) => {
                (window::refusal(words, position, mv, error), Tone::Answer)
            }
            Stage::Judging(_) => (say!(words, "retry-judging"), Tone::Quiet),
            Stage::Judged(ref it, _) => {
                (voice.attempt(it), if it.works { Tone::Praise } else { Tone::Answer })
            }
        };
        let caption =
            self.input.field.caption(context, mode, None).unwrap_or(Caption::new(text, tone));
        let has_failed = attempt.is_some() && found.is_none();
        let buttons = vec![
            step_tool(words, step, steps, Action::Step),
            tool("again", Icon::Again, say!(words, "try-again"), attempt.map(|_| Action::Again))
                .primary_if(has_failed),
            tool("play-on", Icon::Play, say!(words, "play-on"), found.map(Action::PlayOn)),
            tool("close-retry", Icon::Review, say!(words, "back-to-review"), Some(Action::Close))
                .primary_if(found.is_some()),
        ];

        let (mut page, layout, grid) = lay_out(context, mode, InfoBar::Graph, buttons.len());
        page.status(&layout, status, mood);
        let is_choosing = matches!(self.stage, Stage::Choosing(_));
        page.cells(context, position, grid, |mv| match is_choosing {
            true => Some(Action::Board(Gesture::Pick(mv))),
            false => has_failed.then_some(Action::Again),
        });
        page.board = Some(self.board(context, grid));
        page.caption(&layout, caption);
        page.default = attempt.map(|it| if it.works { Action::Close } else { Action::Again });
        page.toolbar(&layout, buttons);
        page
    }

    fn shortcut(&self, command: KeyCommand, _: &Context) -> Option<Action> {
        let is_choosing = matches!(self.stage, Stage::Choosing(_));
        Some(match command {
            KeyCommand::Enter if !is_choosing => return None,
            KeyCommand::Space if !is_choosing => Action::Step,
            KeyCommand::Hint => Action::Step,
            KeyCommand::Escape if self.input.picked().is_some() => Action::Again,
            KeyCommand::Undo => Action::Again,
            KeyCommand::Review => Action::Close,
            _ => Action::Board(Gesture::of(command)?),
        })
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        match action {
            Action::Board(gesture) => self.choose(gesture, context),
            Action::Step => {
                if let Stage::Judged(attempt, step) = &mut self.stage {
                    *step = (*step + 1) % (attempt.remark.picture.variation.moves.len() + 1);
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

    fn job(&self, _: &Context) -> Option<Job> {
        let Stage::Judging(mv) = self.stage else { return None };
        self.mistake.retry(mv).map(Job::Appraise)
    }

    fn search_done(&mut self, job: &Job, result: SearchResult, context: &mut Context) {
        let Stage::Judging(mv) = self.stage else { return };
        // The review keeps what the try has found, so that the two go on agreeing.
        context.add_appraisal(job, result);
        let commentary = context.commentary(&self.game);
        if let Some(judged) = commentary.and_then(|it| it.get(self.mistake.number)) {
            self.mistake = judged.clone();
        }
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
