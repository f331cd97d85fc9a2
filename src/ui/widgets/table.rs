//! What is around a board: the scores, the status, the cells and the buttons.

use super::buttons::Spec;
use crate::rules::{Mark, Move, Position};
use crate::ui::board_grid::BoardGrid;
use crate::ui::context::Context;
use crate::ui::geometry::Rect;
use crate::ui::layout::Layout;
use crate::ui::page::{Label, Page, Role};
use crate::ui::theme::Style;
use crate::words::{self, say};

impl<Action> Page<Action> {
    /// `position` is the one on show, whose player to move or winner is lit.
    pub fn scores(&mut self, context: &Context, layout: &Layout, position: &Position) {
        let (scale, score, words) = (self.scale, context.session.score(), context.words);
        let (mut cards, mut draws) = layout.score_cards();
        if context.look().style == Style::Dos {
            let mut rest = layout.scores.pad(0.0, -scale.of(3.0));
            let banner = rest.cut_top(scale.of(if layout.is_wide { 60.0 } else { 36.0 }));
            self.add("banner", Role::Label(Label::Banner), words::TITLE.to_uppercase(), banner);
            let parts = if layout.is_wide {
                rest.rows(3, scale.of(16.0))
            } else {
                rest.columns(&[5.0, 4.0, 5.0], 0.0)
            };
            (cards.x, draws, cards.o) = (parts[0], parts[1], parts[2]);
        }
        let lit = position.outcome().map_or(Some(position.turn()), |outcome| outcome.winner());
        for (index, mark) in Mark::BOTH.into_iter().enumerate() {
            let role = Role::Player { mark, points: score.wins[mark], is_lit: lit == Some(mark) };
            let name = words::player(words, context.game().setup(), mark);
            self.add(("player", index), role, name, cards[mark]);
        }
        self.add(
            "draws",
            Role::Draws(score.draws),
            say!(words, "draws", count = score.draws),
            draws,
        );
    }

    /// Every cell, in reading order. `play` gives the action of pressing one, if there is any.
    pub fn cells(
        &mut self,
        context: &Context,
        position: &Position,
        grid: BoardGrid,
        play: impl Fn(Move) -> Option<Action>,
    ) {
        for (index, spot) in Move::all(position.mode().size()).enumerate() {
            let role = Role::Cell { is_legal: position.allows(spot) };
            let name = words::window::cell(context.words, position, spot);
            self.add(("cell", index), role, name, grid.target(spot)).action = play(spot);
        }
    }

    pub fn toolbar(&mut self, layout: &Layout, buttons: Vec<Spec<Action>>) {
        if !layout.is_wide {
            return self.button_row(buttons, layout.buttons, 6.0);
        }
        let (count, gap) = (buttons.len(), self.scale.of(10.0));
        let height = count as f32 * (self.scale.of(48.0) + gap) - gap;
        let stack = Rect::around(layout.buttons.centre(), layout.buttons.width, height);
        buttons
            .into_iter()
            .zip(stack.rows(count, gap))
            .for_each(|(it, rect)| self.button(it, rect));
    }
}
