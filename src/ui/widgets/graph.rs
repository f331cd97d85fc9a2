//! The graph of who was ahead, with a strip to press for each move.

use crate::coach::{Annotation, Commentary};
use crate::i18n::coach::Voice;
use crate::i18n::say;
use crate::ui::layout::geometry::Rect;
use crate::ui::page::Page;
use crate::ui::page::role::Role;

impl<Action> Page<Action> {
    /// `shown` is the number of the move on show, if one is.
    pub fn graph(
        &mut self,
        voice: &Voice,
        commentary: &Commentary,
        shown: Option<usize>,
        room: Rect,
        show: impl Fn(usize) -> Action,
    ) {
        let moves = commentary.moves();
        let graded = |it: &Annotation| Some((it.number, it.grade()?));
        let role = Role::Graph {
            chances: moves.iter().map(|it| it.chance().map(|chance| chance as f32)).collect(),
            mistakes: commentary.mistakes(voice.you).filter_map(graded).collect(),
            shown,
        };
        self.add("graph", role, say!(voice.words, "review-graph"), room);
        for (it, rect) in moves.iter().zip(room.columns(&vec![1.0; moves.len()], 0.0)) {
            let name = voice.heading(it, moves.len());
            self.add(("slice", it.number), Role::Slice, name, rect).action = Some(show(it.number));
        }
    }
}
