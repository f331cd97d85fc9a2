//! One move of a review as a board and a sentence, with or without the better move.

use crate::coach::{Annotation, Picture, Remark, Variation};
use crate::i18n::coach::Voice;
use crate::i18n::say;
use crate::rules::Move;
use crate::session::Game;
use crate::ui::board::grid::BoardGrid;
use crate::ui::board::view::{BoardView, Guide};
use crate::ui::context::Context;

pub struct ReviewedMove<'a> {
    pub annotation: &'a Annotation,
    /// It is a learner's mistake that they have not yet tried again, or asked to be shown.
    pub is_question: bool,
    /// It is a mistake whose better move a longer search may still refute.
    is_provisional: bool,
    voice: Voice,
    /// As much of the coach's as may be seen.
    picture: Option<Picture>,
    /// The picture and the sentence are the better move's, and not the fault's.
    shows_remedy: bool,
}

impl<'a> ReviewedMove<'a> {
    pub fn new(annotation: &'a Annotation, game: &Game, context: &Context) -> Self {
        let (is_question, voice) =
            (context.is_question(game, annotation.number), context.voice(game));
        // The computer needs no advice.
        let is_computers = voice.you == Some(annotation.mover().other());
        let is_provisional = annotation.is_mistake() && !annotation.is_settled() && !is_computers;
        let hides_better = is_question || is_provisional || is_computers;
        let remark = annotation.remark().filter(|it| !(hides_better && it.shows_better()));
        let mut picture = remark.map(|it| it.picture.clone());
        picture.iter_mut().for_each(|it| hide_later_answers(it, annotation, game, context));
        Self { annotation, is_question, is_provisional, voice, picture, shows_remedy: false }
    }

    /// As a question, even if it has been answered before.
    pub fn asked(self) -> Self {
        let shows_better = self.annotation.remark().is_some_and(Remark::shows_better);
        Self { is_question: true, picture: self.picture.filter(|_| !shows_better), ..self }
    }

    /// Turns to what the better move does, if that may be seen and has a picture of its own.
    pub fn remedied(self) -> Self {
        let picture = self.annotation.remark().and_then(|it| it.remedy_picture.clone());
        match picture.filter(|_| !self.better().is_empty()) {
            picture @ Some(_) => Self { picture, shows_remedy: true, ..self },
            None => self,
        }
    }

    /// The line of play to step through, if there is one.
    pub fn line(&self) -> Option<&Variation> {
        self.picture.as_ref().map(|it| &it.variation).filter(|it| !it.moves.is_empty())
    }

    pub fn steps(&self) -> usize {
        self.line().map_or(0, |line| line.moves.len())
    }

    pub fn sentence(&self) -> String {
        match self.annotation.remark() {
            Some(remark) if self.is_question => self.voice.fault(remark),
            Some(remark) if self.is_provisional => {
                self.voice.both(self.voice.fault(remark), say!(self.voice.words, "review-closer"))
            }
            Some(remark) if self.shows_remedy && self.better().len() > 1 => {
                self.voice.both(self.voice.remedy(remark), say!(self.voice.words, "better-too"))
            }
            Some(remark) if self.shows_remedy => self.voice.remedy(remark),
            Some(remark) => self.voice.remark(remark),
            None => String::new(),
        }
    }

    pub fn board(&self, step: usize, context: &Context, grid: BoardGrid) -> BoardView {
        let (shown, played) = (self.annotation, self.annotation.played);
        let after = shown.position.after(played).unwrap_or_else(|| shown.position.clone());
        let mut view = match &self.picture {
            Some(picture) => BoardView::of_picture(picture, step, grid),
            None => BoardView::new(&after, None, grid),
        };
        if step > 0 {
            return view;
        }
        let position = view.position.clone();
        // The arrow and the highlights say where play goes next.
        view.open_boards.clear();
        view.uncover(&position, played);
        for (index, mv) in self.better().into_iter().enumerate() {
            if index == 0 {
                // The tick has the cell to itself, or it would seem to be the opponent's.
                view.guides.retain(|it| !is_dot(it, mv));
                view.guides.retain(|it| *it != Guide::Ghost(mv, shown.mover().other()));
            }
            view.guides.insert(0, Guide::Better { mv, is_best: index == 0 });
        }
        if position.mark_at(played).is_none() {
            // A dot or a number in its frame would be taken for the move itself.
            view.guides.retain(|it| !it.covers(played));
            view.guides.push(Guide::Ghost(played, shown.mover()));
        }
        view.guides.push(Guide::Played { mv: played, is_mistake: shown.is_mistake() });
        if position.outcome().is_none() && !self.is_question {
            let rating = |(mv, it)| Guide::Rating(mv, it, self.voice.label(it));
            view.guides.extend(shown.labels().into_iter().map(rating));
        }
        view.number_cells(&position, context.settings.numbers);
        view
    }

    /// The better moves that may be shown.
    fn better(&self) -> Vec<Move> {
        let is_learners = self.voice.you.is_none_or(|you| you == self.annotation.mover());
        if is_learners && !self.is_question && !self.is_provisional {
            self.annotation.better()
        } else {
            Vec::new()
        }
    }
}

/// Best play from one move may be the answer to a later one, which is still to be asked.
fn hide_later_answers(picture: &mut Picture, of: &Annotation, game: &Game, context: &Context) {
    let line = &mut picture.variation;
    let start = of.number - usize::from(line.start == of.position);
    let played = game.moves().iter().skip(start);
    let shared = line.moves.iter().zip(played).take_while(|(best, played)| best == played).count();
    if context.is_question(game, start + shared + 1) {
        line.moves.truncate(shared);
    }
    if context.is_question(game, of.number + 1) {
        let next = context.commentary(game).and_then(|it| it.get(of.number + 1));
        let answers = next.map(Annotation::better).unwrap_or_default();
        picture.dots.retain(|(_, mv)| !answers.contains(mv));
    }
}

fn is_dot(guide: &Guide, cell: Move) -> bool {
    matches!(*guide, Guide::Dot(mv, _) if mv == cell)
}
