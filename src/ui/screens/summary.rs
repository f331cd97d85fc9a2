//! The first page of a review: how the game went, and the moves that are worth a look.

use crate::coach::{Annotation, Commentary, Grade};
use crate::i18n::coach::Voice;
use crate::i18n::{accessibility, say, summary};
use crate::rules::Mark;
use crate::session::Game;
use crate::ui::context::Context;
use crate::ui::jobs::{Job, SearchResult};
use crate::ui::keys::KeyCommand;
use crate::ui::layout::column;
use crate::ui::page::Page;
use crate::ui::page::role::{Label, Role, Thumbnail, Tone};
use crate::ui::screen::{Controller, Flow, Screen};
use crate::ui::widgets::buttons::button;
use crate::ui::widgets::sheet::{Card, Sheet, card};

/// The grades that each count takes in. The first gives it its name and its colour.
const COUNTS: [&[Grade]; 3] = [&[Grade::Good, Grade::Best], &[Grade::Mistake], &[Grade::Blunder]];

/// Between the rows, in units.
const GAP: f32 = 8.0;

pub struct Summary {
    game: Game,
    was_copied: bool,
}

#[derive(Clone)]
pub enum Action {
    /// Opens the move-by-move view at this move.
    Show(usize),
    TryMistakes,
    Explore,
    Copy,
    Close,
}

impl Summary {
    pub fn new(game: Game) -> Self {
        Self { game, was_copied: false }
    }

    /// What is said under the cards: how the search is going, or that it found no mistake.
    fn note(&self, voice: &Voice, commentary: &Commentary) -> Option<(String, Tone)> {
        let words = voice.words;
        Some(match commentary.progress() {
            _ if self.was_copied => (say!(words, "copied"), Tone::Answer),
            percent @ ..100 => (voice.progress(percent), Tone::Waiting),
            _ if commentary.job(None).is_some() => (say!(words, "review-closer"), Tone::Waiting),
            _ if commentary.mistakes(voice.you).next().is_some() => return None,
            _ => (voice.summary(commentary.summary(voice.you)?), Tone::Quiet),
        })
    }
}

impl Controller for Summary {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let (words, voice) = (context.words, context.voice(&self.game));
        let Some(commentary) = context.commentary(&self.game) else {
            return context.blank_page(column(context.viewport, context.settings.text_size).1);
        };
        let is_ready = commentary.progress() == 100;
        let mistakes = if is_ready { commentary.mistakes(voice.you).count() } else { 0 };
        let default = if mistakes > 0 { Action::TryMistakes } else { Action::Show(1) };

        let mut sheet = Sheet::new(context, summary::headline(&voice, &self.game), Some(default));
        sheet.page.stones = context.stones(&self.game, &[]);
        counts(&mut sheet, &voice, commentary);
        let graph = sheet.row(if voice.you.is_some() { 140.0 } else { 100.0 }, GAP);
        sheet.page.graph(&voice, commentary, None, graph, Action::Show);
        if is_ready {
            sheet.cards(cards(&voice, commentary, context.black(&self.game)), 1, 76.0, GAP);
        }
        if let Some((text, tone)) = self.note(&voice, commentary) {
            let row = sheet.row_for(sheet.page.text_height(&text, 16.0, sheet.width()), 28.0, 0.0);
            sheet.page.add("note", Role::Caption { tone, is_centred: true }, text, row);
        }

        let is_faultless = is_ready && mistakes == 0;
        let mut footer = vec![
            button("close-summary", say!(words, "done"), Action::Close),
            button("every-move", say!(words, "every-move"), Action::Show(1))
                .weight(1.2)
                .primary_if(is_faultless),
        ];
        if !is_faultless {
            let retry = button("try", summary::try_mistakes(&voice, mistakes), Action::TryMistakes);
            footer.push(retry.enabled(is_ready).primary().weight(2.0));
        }
        sheet.finish(footer)
    }

    fn shortcut(&self, command: KeyCommand, context: &Context) -> Option<Action> {
        let mut mistakes = context.commentary(&self.game)?.mistakes(self.game.you());
        Some(match command {
            KeyCommand::Home => Action::Show(1),
            KeyCommand::End => Action::Show(self.game.moves().len()),
            KeyCommand::PageUp => Action::Show(mistakes.next_back()?.number),
            KeyCommand::PageDown => Action::Show(mistakes.next()?.number),
            KeyCommand::Explore => Action::Explore,
            KeyCommand::Copy => Action::Copy,
            KeyCommand::Review => Action::Close,
            _ => return None,
        })
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        self.was_copied = matches!(action, Action::Copy);
        let game = self.game.clone().into();
        match action {
            Action::Show(number) => Flow::Push(Screen::Review(game, Some(number))),
            Action::TryMistakes => {
                let (commentary, you) = (context.commentary(&game), game.you());
                let all: Vec<_> = commentary.into_iter().flat_map(|it| it.mistakes(you)).collect();
                let Some(&first) = all.first() else { return Flow::Stay };
                let numbers = all.iter().map(|it| it.number).collect();
                Flow::Push(Screen::Retry(game, first.clone().into(), numbers))
            }
            Action::Explore => Flow::Push(Screen::Explore(Some(game), self.game.moves().to_vec())),
            Action::Copy => {
                context.copy(&game);
                Flow::Reveal("note".into())
            }
            Action::Close => Flow::Pop,
        }
    }

    fn job(&self, context: &Context) -> Option<Job> {
        context.commentary(&self.game)?.job(None).map(Job::Appraise)
    }

    fn search_done(&mut self, job: &Job, result: SearchResult, context: &mut Context) {
        context.add_judgement(job, result);
    }

    fn catch_up(&mut self, context: &mut Context) {
        context.study(&self.game);
    }
}

/// A panel for the person who played the computer, or else one for each side, with its name.
fn counts(sheet: &mut Sheet<Action>, voice: &Voice, commentary: &Commentary) {
    let (words, scale) = (voice.words, sheet.page.scale);
    let sides = voice.you.map_or(Mark::BOTH.into(), |you| vec![you]);
    let (height, gap) = if voice.you.is_some() { (76.0, GAP) } else { (60.0, 6.0) };
    for (side, mark) in sides.into_iter().enumerate() {
        let name = voice.names[mark].clone();
        let name_height = match voice.you {
            None if scale.stacks() => sheet.page.line_height(Label::Key.size()) + scale.of(8.0),
            _ => 0.0,
        };
        let mut row = sheet.row_for(scale.between(height, 110.0) + name_height, 0.0, gap);
        sheet.page.add(("counts", side), Role::Panel, name.clone(), row);
        row = row.pad(scale.of(8.0), scale.of(4.0));
        if voice.you.is_none() {
            let room = match scale.stacks() {
                true => row.cut_top(name_height),
                false => row.cut_left(row.width * 0.26),
            };
            sheet.page.add(("side", side), Role::Side(mark), name.clone(), room);
        }
        for (index, rect) in row.columns(&[1.0; 3], 0.0).into_iter().enumerate() {
            let (grade, count) = (COUNTS[index][0], commentary.count(mark, COUNTS[index]));
            let label = summary::counted(words, grade, count);
            let tally = say!(words, "reader-tally", name = label.clone(), figure = count);
            let name = match voice.you {
                Some(_) => tally,
                None => accessibility::list(words, name.clone(), [tally]),
            };
            sheet.page.add(
                ("count", 3 * side + index),
                Role::Count { grade, count, label },
                name,
                rect,
            );
        }
    }
}

/// None of them names a better move, which is for the learner to find.
fn cards(voice: &Voice, commentary: &Commentary, black: Option<Mark>) -> Vec<Card<Action>> {
    let words = voice.words;
    let open = |id: &'static str, it: &Annotation, name, detail| {
        let picture =
            Thumbnail::of(&it.position.after(it.played)?, Some(it.played)).with_stones(black);
        let role = Role::Card { picture, detail, aside: None, is_news: false, is_option: false };
        Some(card(id, role, name, Action::Show(it.number)))
    };
    let told = |it: &Annotation, sentence: String| {
        say!(words, "card-move", number = it.number, sentence = sentence)
    };
    let best = commentary.best_moment(voice.you).and_then(|it| {
        let detail = told(it, voice.hint_card(it.remark()?).text);
        open("best", it, summary::best_moment(voice, it.mover()), detail)
    });
    let turn = commentary.turning_point();
    let turned = turn.and_then(|it| {
        open("turned", it, say!(words, "card-turned"), told(it, voice.fault(it.remark()?)))
    });
    let others = commentary.mistakes(voice.you).map(|it| it.number);
    let others: Vec<_> = others.filter(|&it| turn.is_none_or(|turn| turn.number != it)).collect();
    let others = summary::move_numbers(words, &others).and_then(|detail| {
        open("others", commentary.get(others[0])?, say!(words, "card-others"), detail)
    });
    [best, turned, others].into_iter().flatten().collect()
}
