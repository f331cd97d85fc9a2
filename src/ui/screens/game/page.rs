//! What the game in hand shows.

use super::online::{self, Question};
use super::state::{Action, Answer, GameScreen, celebration};
use super::{caption, rank, scores};
use crate::engine;
use crate::i18n::{say, window};
use crate::rules::Outcome;
use crate::ui::board::grid::BoardGrid;
use crate::ui::board::view::{BoardView, Guide};
use crate::ui::context::Context;
use crate::ui::layout::InfoBar;
use crate::ui::page::Page;
use crate::ui::page::role::{Icon, Mood, Tone};
use crate::ui::screen::Screen;
use crate::ui::widgets::board_input::Gesture;
use crate::ui::widgets::board_page::{Caption, lay_out};
use crate::ui::widgets::buttons::{Button, tool};

pub fn page(screen: &GameScreen, context: &Context) -> Page<Action> {
    let (game, words, mode) = (context.game(), context.words, context.game().setup().mode);
    let ripple =
        (!context.settings.reduced_motion).then_some((context.now.as_millis() / 160 % 3) as u8);
    let mood = match context.session.computer_to_move() {
        Some(_) => Mood::Thinking(ripple),
        None if celebration(&context.session).is_some() => Mood::Joyful,
        None => Mood::Calm,
    };
    let status = match screen.hint_line() {
        Some((step @ 1.., steps)) => say!(words, "status-line", step = step, steps = steps),
        _ => (Question::of(screen, context).map(|it| it.text(context)))
            .or_else(|| online::status(context, game.link()?))
            .unwrap_or_else(|| {
                window::status(words, game, &context.names(), caption::is_paused(context))
            }),
    };
    let caption = match &screen.naming {
        Some(it) if it.suggestions().next().is_some() => {
            Caption::new(say!(words, "name-prompt-known"), Tone::Answer)
        }
        Some(_) => Caption::new(say!(words, "name-prompt"), Tone::Answer),
        // Typing n8 with no field open starts a new game and then opens one.
        None => (screen.input.field.caption(context, mode, caption::way_back(context)))
            .unwrap_or_else(|| caption::caption(screen, context)),
    };
    let buttons = buttons(screen, context);
    let info_bar = if rank::is_shown(game) { InfoBar::ScoresAndRank } else { InfoBar::Scores };
    let (mut page, layout, grid) = lay_out(context, mode, info_bar, buttons.len());
    page.stones = context.stones(game, game.moves());
    scores::add(&mut page, screen, context, &layout);
    match screen.naming.as_ref().filter(|_| context.session.has_names()) {
        Some(naming) => scores::suggest(&mut page, naming, words, layout.status),
        None => page.status(&layout, status, mood),
    }
    page.cells(context, game.position(), grid, |mv| match screen.hint_line() {
        // What is on show is not the board as it stands.
        Some((1.., _)) => Some(Action::Rewind),
        // A click away from a name only ends the typing.
        _ if screen.naming.is_some() => None,
        _ => game.awaits_human().then_some(Action::Board(Gesture::Pick(mv))),
    });
    page.board = Some(board(screen, context, grid));
    page.caption(&layout, caption);
    layout.rank.into_iter().for_each(|room| rank::add(&mut page, context, room));
    if let Some(room) = layout.moves {
        page.move_list(context, game, game.moves().len(), room, |number| {
            Action::Review(Some(number))
        });
    }
    page.toolbar(&layout, buttons);
    page
}

fn buttons(screen: &GameScreen, context: &Context) -> Vec<Button<Action>> {
    let (session, game, words) = (&context.session, context.game(), context.words);
    let coach = match screen.hint_line() {
        _ if game.is_over() => {
            tool("coach", Icon::Review, say!(words, "review"), Some(Action::Review(None)))
        }
        Some((step, steps)) => {
            tool("coach", Icon::Steps, window::step(words, step, steps), Some(Action::Hint))
        }
        None => tool(
            "coach",
            Icon::Hint,
            say!(words, "hint-button"),
            (game.awaits_human() && game.allows_coach()).then_some(Action::Hint),
        ),
    };
    let (icon, next) = match game.standing() {
        _ if !game.is_over() => (Icon::Plus, say!(words, "new-game")),
        Some(it) if it.winner().is_some() => (Icon::Again, say!(words, "rematch")),
        Some(_) => (Icon::Play, say!(words, "next-game")),
        None => (Icon::Again, say!(words, "play-again")),
    };
    let mut buttons = vec![
        tool("menu", Icon::Menu, say!(words, "menu"), Some(Action::Open(Screen::Play))),
        tool("undo", Icon::Undo, say!(words, "undo"), session.can_undo().then_some(Action::Undo)),
        coach,
        match game.link() {
            Some(link) => online::main_tool(context, link),
            None => tool("new-game", icon, next, Some(Action::NewGame)).primary_if(game.is_over()),
        },
        tool("settings", Icon::More, say!(words, "settings"), Some(Action::Open(Screen::Settings))),
    ];
    // On 3×3 it is only among the settings, so that a child's game is no busier for it.
    if !engine::is_solved(game.position()) && game.link().is_none() {
        buttons.insert(
            3,
            tool("explore", Icon::Branch, say!(words, "explore"), Some(Action::Explore)),
        );
    }
    buttons
}

fn board(screen: &GameScreen, context: &Context, grid: BoardGrid) -> BoardView {
    let (game, numbers) = (context.game(), context.settings.numbers);
    let position = game.position();
    let mut view = BoardView::new(position, game.moves().last().copied(), grid);
    match screen.answer {
        Some(Answer::Hint(ref hint, step @ 1..)) => {
            return BoardView::of_picture(&hint.picture, step, grid);
        }
        Some(Answer::Hint(ref hint, _)) => {
            view = BoardView {
                last_move: view.last_move,
                ..BoardView::of_picture(&hint.picture, 0, grid)
            };
            if screen.hint_line().is_none() {
                view.guides.retain(|guide| !guide.covers(hint.mv));
                view.guides.push(Guide::Ghost(hint.mv, hint.mover));
            }
            view.guides.insert(0, Guide::Hint(hint.mv));
        }
        Some(Answer::Refused(mv, _)) => view.refuse(position, mv),
        _ => {}
    }
    view.motion = screen.motion.clone();
    view.is_lost = game.you().is_some_and(|it| view.outcome == Some(Outcome::Win(it.other())));
    if game.awaits_human() {
        screen.input.show(&mut view, position, context.pointer, numbers);
    } else if !game.is_over() {
        screen.input.show_cursor(&mut view);
    }
    view.number_cells(position, numbers);
    view
}
