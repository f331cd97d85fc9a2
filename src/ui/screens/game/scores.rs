//! The players' cards, and what is between them.

use super::state::{Action, Game};
use crate::i18n::{self, say, window};
use crate::rules::Mark;
use crate::ui::context::Context;
use crate::ui::layout::Layout;
use crate::ui::layout::card::DETAIL_TEXT;
use crate::ui::page::Page;
use crate::ui::page::role::{Label, Player, Role};
use crate::ui::screen::Screen;
use crate::ui::theme::Style;

pub fn add(page: &mut Page<Action>, screen: &Game, context: &Context, layout: &Layout) {
    let (game, score, words) = (context.game(), context.session.score(), context.words);
    let (mut room, standing) = (layout.info_bar, game.standing());
    if context.palette().style == Style::Dos {
        room = room.pad(0.0, -page.scale.of(3.0));
        let banner = room.cut_top(page.scale.of(34.0));
        page.add("banner", Role::Label(Label::Banner), i18n::TITLE.to_uppercase(), banner);
    }
    let middle = match standing {
        Some(it) => {
            say!(words, "best-of-short", games = it.best_of.games(), wins = it.best_of.to_win())
        }
        None => say!(words, "draws", count = score.draws),
    };
    let least = if context.palette().style == Style::Dos { 0.22 } else { 1.0 / 6.0 };
    let need = page.text_width(&middle, DETAIL_TEXT) + page.scale.of(10.0);
    // A match's length can take two lines.
    let most = if standing.is_some() { least } else { 0.26 };
    let share = (need / room.width.max(1.0)).clamp(least, most);
    let slots = room.columns(&[1.0 - share, 2.0 * share, 1.0 - share], 0.0);
    let lit = game.position().outcome().map_or(Some(game.position().turn()), |it| it.winner());
    for (index, mark) in Mark::BOTH.into_iter().enumerate() {
        let (id, rect) = (("player", index), slots[2 * index]);
        if let Some((_, field)) = screen.naming.as_ref().filter(|&&(it, _)| it == mark) {
            page.add(id, field.role(), say!(words, "name-field"), rect);
            continue;
        }
        let player = Player {
            mark,
            seat: game.setup().seats[mark],
            points: standing.map_or(score.wins[mark], |it| it.wins[mark].into()),
            goal: standing.map(|it| it.best_of.to_win().into()),
            is_lit: lit == Some(mark),
        };
        let is_human = game.setup().is_human(mark);
        page.add(id, Role::Player(player), window::player(words, game, mark), rect).action =
            Some(if is_human { Action::Rename(mark) } else { Action::Open(Screen::Play(None)) });
    }
    match standing {
        Some(_) => page.add(
            "match",
            Role::Label(Label::Aside),
            middle,
            slots[1].pad(page.scale.of(6.0), 0.0),
        ),
        None => page.add("draws", Role::Tally(window::tally(score.draws)), middle, slots[1]),
    };
}
