//! The players' cards, and what is between them.

use super::naming::{Naming, SUGGESTION};
use super::state::{Action, GameScreen};
use crate::i18n::{self, Words, say, window};
use crate::rules::Mark;
use crate::ui::context::Context;
use crate::ui::layout::Layout;
use crate::ui::layout::card::DETAIL_TEXT;
use crate::ui::layout::geometry::Rect;
use crate::ui::page::Page;
use crate::ui::page::role::{ClockFace, Face, Icon, Label, Player, Role};
use crate::ui::screen::Screen;
use crate::ui::theme::Style;
use crate::ui::widgets::buttons::button;

pub fn add(page: &mut Page<Action>, screen: &GameScreen, context: &Context, layout: &Layout) {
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
    let clock = game.setup().clock.zip(game.details.time_left).filter(|_| !game.is_over());
    let lit = game.outcome().map_or(Some(game.position().turn()), |it| it.winner());
    for (index, mark) in Mark::BOTH.into_iter().enumerate() {
        let (id, rect) = (("player", index), slots[2 * index]);
        if let Some(naming) = screen.naming.as_ref().filter(|it| it.mark == mark) {
            page.add(id, naming.field.role(), say!(words, "name-field"), rect);
            continue;
        }
        let player = Player {
            mark,
            seat: game.setup().seats[mark],
            points: standing.map_or(score.wins[mark], |it| it.wins[mark].into()),
            goal: standing.map(|it| it.best_of.to_win().into()),
            is_lit: lit == Some(mark),
            clock: clock.map(|(clock, left)| ClockFace {
                left: left[mark],
                is_low: clock.is_low(left[mark]),
            }),
        };
        let is_human = game.setup().is_human(mark);
        page.add(
            id,
            Role::Player(player),
            window::player(words, game, &context.names(), mark),
            rect,
        )
        .action = (game.details.remote != Some(mark)).then_some(if is_human {
            Action::TypeName(mark)
        } else {
            Action::Open(Screen::Play)
        });
    }
    if clock.is_some() {
        let pause = button("pause", say!(words, "clock-pause"), Action::Open(Screen::Paused));
        let pause =
            pause.face(Face::Icon(Icon::Pause)).enabled(context.session.running_clock().is_some());
        return page.button(pause, slots[1].pad(page.scale.of(10.0), 0.0));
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

/// A row under the cards: as many known players as fit, and the way to them all.
pub fn suggest(page: &mut Page<Action>, naming: &Naming, words: Words, room: Rect) {
    const GAP: f32 = 6.0;
    let mut row = Rect::around(room.centre(), room.width, room.height.min(page.scale.room(44.0)));
    let more = row.cut_right(page.scale.of(48.0));
    for (index, name) in naming.suggestions().enumerate() {
        let seat = Action::Seat(naming.mark, name.clone());
        let offer = button((SUGGESTION, index + 1), name.to_string(), seat);
        let (need, left) =
            (page.button_width(&offer) + page.scale.of(20.0), row.width - page.scale.of(GAP));
        if need > left && index > 0 {
            continue;
        }
        page.button(offer, row.cut_left(need.min(left)));
        row.cut_left(page.scale.of(GAP));
    }
    let players = button(
        (SUGGESTION, 0),
        say!(words, "players"),
        Action::Open(Screen::Players(Some(naming.mark))),
    );
    page.button(players.face(Face::Icon(Icon::More)), more);
}
