//! What the game in hand shows.

use super::state::{Action, Game, Remark};
use crate::engine::Level;
use crate::keyword::Keyword;
use crate::rules::{Area, Mode, Notation, PerMark};
use crate::session::Seat;
use crate::settings::Numbers;
use crate::ui::board_grid::BoardGrid;
use crate::ui::board_view::{BoardView, Guide};
use crate::ui::context::Context;
use crate::ui::geometry::Rect;
use crate::ui::layout::Layout;
use crate::ui::page::{Dots, Icon, Page, Role};
use crate::ui::screen::Screen;
use crate::ui::widgets::buttons::{Spec, button};
use crate::words::coach::Naming;
use crate::words::{self, say, window};

pub fn page(screen: &Game, context: &Context) -> Page<Action> {
    let (layout, game, words) = (Layout::new(context.viewport), context.game(), context.words);
    let (position, scale) = (game.position(), layout.scale);
    let mut page = context.blank_page(scale);
    page.scores(context, &layout, position);

    let dots = context.session.computer_to_move().map(|_| match context.settings.reduced_motion {
        true => Dots::Still,
        false => Dots::Rippling((context.now.as_millis() / 160 % 3) as u8),
    });
    let status = window::status(words, game, is_paused(context));
    page.add("status", Role::Status(dots), status, layout.status);

    let grid = BoardGrid::new(layout.board, position.mode(), scale);
    page.cells(context, position, grid, |spot| game.awaits_human().then_some(Action::Play(spot)));
    page.board = Some(board(screen, context, grid));

    page.toolbar(&layout, buttons(context, &layout));
    if let Some(caption) = caption(screen, context) {
        let is_answer = screen.remark.is_some() || screen.input.picked().is_some();
        page.add("caption", Role::Caption { is_answer }, caption, layout.caption);
    } else {
        let action = Action::Open(Screen::Play(Some(Seat::Computer(Level::Medium))));
        let offer = button("offer", say!(words, "play-the-computer"), action).primary();
        let width = page.button_width(&offer).max(scale.text(200.0)).min(layout.caption.width);
        page.button(offer, Rect::around(layout.caption.centre(), width, scale.of(42.0)));
    }
    page
}

fn buttons(context: &Context, layout: &Layout) -> Vec<Spec<Action>> {
    let (session, game, words) = (&context.session, context.game(), context.words);
    let (coach, new_game) = if game.is_over() {
        (
            button("coach", say!(words, "review"), Action::Review),
            button("new-game", say!(words, "play-again"), Action::NewGame).primary(),
        )
    } else {
        (
            button("coach", say!(words, "hint"), Action::Hint).enabled(game.awaits_human()),
            button("new-game", say!(words, "new-game"), Action::NewGame),
        )
    };
    let mode = words::mode(words, game.setup().mode);
    let settings = button("settings", say!(words, "settings"), Action::Open(Screen::Settings));
    vec![
        button("mode", mode, Action::Open(Screen::Play(None))).menu().weight(112.0),
        button("undo", say!(words, "undo"), Action::Undo).enabled(session.can_undo()).weight(60.0),
        button("redo", say!(words, "redo"), Action::Redo).enabled(session.can_redo()).weight(60.0),
        coach.weight(74.0),
        new_game.weight(100.0),
        if layout.is_wide { settings } else { settings.icon(Icon::More).weight(44.0) },
    ]
}

fn board(screen: &Game, context: &Context, grid: BoardGrid) -> BoardView {
    let (game, numbers) = (context.game(), context.settings.numbers);
    let position = game.position();
    let mut view = BoardView::new(position, game.moves().last().copied(), grid);
    view.motion = screen.motion.clone();
    let aim = screen.input.aim(&view, position, context.pointer).filter(|_| game.awaits_human());
    let hint =
        if let Some(Remark::Hint(advice)) = screen.remark { Some(advice.spot) } else { None };
    if let Some(spot) = aim.or(hint) {
        view.preview(position, spot);
    }
    if let Some(spot) = hint {
        view.guides
            .extend([Guide::Ghost(spot, position.turn()), Guide::Ring(spot, position.turn())]);
    }
    if !game.is_over() {
        screen.input.show_cursor(&mut view);
    }
    if let Some(Remark::Refused(spot, _)) = screen.remark {
        let is_covered = position.board_outcome(spot).is_some();
        let area = if is_covered { Area::board(spot.board()) } else { Area::cell(spot) };
        view.guides.push(Guide::Refused(area));
    }
    view.number_cells(position, numbers);
    if game.awaits_human() {
        screen.input.show_digits(&mut view, position, numbers);
    }
    view
}

/// The line under the board. Without one, there is room to offer the computer.
fn caption(screen: &Game, context: &Context) -> Option<String> {
    let (game, words, naming) = (context.game(), context.words, context.naming());
    let trouble = context.trouble.as_ref().filter(|_| context.trouble_since.is_some());
    let is_fresh_classic = game.moves().is_empty()
        && naming.mode == Mode::Classic
        && game.setup().seats == PerMark::default();
    Some(if let Some(remark) = &screen.remark {
        match *remark {
            Remark::Refused(spot, error) => window::refusal(words, game.position(), spot, error),
            Remark::FindingHint => say!(words, "finding-hint"),
            Remark::Hint(advice) => words::coach::hint(advice, naming),
            Remark::Said(ref text) => text.clone(),
        }
    } else if let Some(board) = screen.input.picked() {
        say!(words, "board-picked", board = board.keyword())
    } else if let Some(trouble) = trouble {
        words::saving::trouble(words, trouble)
    } else if let Some(review) = &context.review {
        // A finished Ultimate board shows no numbers to name its cells by.
        let is_nested = naming.mode.notation() == Notation::BoardAndCell;
        let naming = if is_nested { Naming { numbers: Numbers::Hidden, ..naming } } else { naming };
        let verdict = review.verdict().map(|verdict| words::coach::verdict(verdict, naming));
        verdict.unwrap_or_else(|| words::coach::progress(review.progress()))
    } else if is_paused(context) {
        say!(words, "computers-paused")
    } else if is_fresh_classic {
        return None;
    } else {
        window::countdown(words, game.position()).unwrap_or_else(|| words::rule(words, naming.mode))
    })
}

fn is_paused(context: &Context) -> bool {
    let game = context.game();
    !game.is_over() && !game.awaits_human() && context.session.computer_to_move().is_none()
}
