//! The moves of a game in two columns, as many as there is room for.

use crate::i18n::{accessibility, say};
use crate::rules::{Move, Notation};
use crate::session::Game;
use crate::ui::context::Context;
use crate::ui::layout::geometry::Rect;
use crate::ui::page::Page;
use crate::ui::page::role::{MoveEntry, MoveLabel, Role};

impl<Action> Page<Action> {
    /// It keeps move number `current` in view, and marks the mistakes that have been found.
    pub fn move_list(
        &mut self,
        context: &Context,
        game: &Game,
        current: usize,
        room: Rect,
        show: impl Fn(usize) -> Action,
    ) {
        self.variation_list(context, game, (game.moves(), current), room, |_| false, show);
    }

    /// The same for any line of a game's tree.
    pub fn variation_list(
        &mut self,
        context: &Context,
        game: &Game,
        (moves, current): (&[Move], usize),
        room: Rect,
        has_variations: impl Fn(usize) -> bool,
        show: impl Fn(usize) -> Action,
    ) {
        let (voice, mode) = (context.voice(game), game.setup().mode);
        let (mut rest, height) = (room.inset(self.scale.of(8.0)), self.scale.room(25.0));
        let rows = (rest.height / height) as usize;
        if moves.is_empty() || rows == 0 {
            return;
        }
        self.add("moves", Role::Panel, say!(context.words, "moves"), room);
        let last_first = moves.len().div_ceil(2).saturating_sub(rows);
        let first = (current.saturating_sub(1) / 2).saturating_sub(rows / 2).min(last_first);
        let slots = (0..rows).flat_map(|_| rest.cut_top(height).columns(&[1.0, 1.0], 0.0));
        let commentary = context.commentary(game).filter(|_| moves == game.moves());
        for ((&mv, number), rect) in moves.iter().zip(1..).skip(2 * first).zip(slots) {
            let place = match (voice.name(mv), mode.notation()) {
                (Some(name), _) => MoveLabel::Named(name),
                (None, Notation::BoardAndCell) => MoveLabel::Pictured(vec![mv.board(), mv.cell()]),
                (None, _) => MoveLabel::Pictured(vec![mv.cell()]),
            };
            let mark = game.mover(number - 1);
            let annotation = commentary.and_then(|it| it.get(number));
            let is_own = voice.you.is_none_or(|you| you == mark);
            let mistake =
                annotation.filter(|it| it.is_mistake() && is_own).and_then(|it| it.grade());
            let name = say!(
                context.words,
                "move-entry",
                number = number,
                mark = context.side(game, mark),
                cell = accessibility::place(context.words, mode, context.settings.numbers, mv)
            );
            let entry = self.add(
                ("move", number),
                Role::Entry(MoveEntry {
                    number,
                    mark,
                    place,
                    mistake,
                    has_variations: has_variations(number),
                }),
                name,
                rect,
            );
            (entry.action, entry.is_chosen) = (Some(show(number)), number == current);
        }
    }
}
