//! The Explore board, with the engine's lines and what is said of the position.

use super::state::{Action, Answer, Explore, OpenSheet};
use crate::coach::{FactKind, has_fact};
use crate::i18n::{accessibility, say, window};
use crate::rules::{Move, MoveError, Outcome};
use crate::ui::board::grid::BoardGrid;
use crate::ui::board::view::{BoardView, Guide};
use crate::ui::context::Context;
use crate::ui::layout::InfoBar;
use crate::ui::layout::geometry::Rect;
use crate::ui::page::Page;
use crate::ui::page::role::{Icon, Label, Mood, Role, Tone};
use crate::ui::widgets::board_input::Gesture;
use crate::ui::widgets::board_page::{Caption, lay_out};
use crate::ui::widgets::buttons::{Button, tool};

/// How many of a line's moves are named, if there is room.
const LINE_MOVES: usize = 8;

pub fn page(explore: &Explore, context: &Context) -> Page<Action> {
    let (position, buttons) = (&explore.position, buttons(explore, context));
    let (mut page, layout, grid) = lay_out(context, position.mode(), InfoBar::Lines, buttons.len());
    page.stones = context.stones(&explore.game, &explore.path);
    page.status(&layout, status(explore, context), Mood::Calm);
    page.cells(context, position, grid, |mv| Some(Action::Board(Gesture::Pick(mv))));
    let view = board(explore, context, grid);
    let typed = explore.input.field.caption(context, position.mode(), None);
    page.caption(&layout, typed.unwrap_or_else(|| caption(explore, context, &view)));
    page.board = Some(view);
    if position.outcome().is_none() {
        lines(&mut page, explore, context, layout.info_bar);
    }
    if let Some(room) = layout.moves {
        let has_others =
            |number: usize| explore.tree.moves_at(&explore.line[..number - 1]).len() > 1;
        page.variation_list(
            context,
            &explore.game,
            (&explore.line, explore.path.len()),
            room,
            has_others,
            Action::Show,
        );
    }
    page.toolbar(&layout, buttons);
    page
}

/// The move that was tried after the last one, going round.
pub fn next_variation(explore: &Explore) -> Option<Action> {
    let all = explore.alternatives();
    let place = all.iter().position(|mv| Some(mv) == explore.path.last())?;
    (all.len() > 1).then(|| Action::Instead(all[(place + 1) % all.len()]))
}

fn buttons(explore: &Explore, context: &Context) -> Vec<Button<Action>> {
    let (words, played) = (context.words, explore.path.len());
    let next = (played < explore.line.len()).then_some(Action::Show(played + 1));
    let play_on =
        explore.position.outcome().is_none().then_some(Action::Open(Some(OpenSheet::PlayOn)));
    vec![
        tool(
            "previous",
            Icon::Previous,
            say!(words, "review-previous"),
            played.checked_sub(1).map(Action::Show),
        ),
        tool("next", Icon::Next, say!(words, "review-next"), next),
        tool("variation", Icon::Branch, say!(words, "explore-variation"), next_variation(explore)),
        tool("play-on", Icon::Play, say!(words, "play-on"), play_on),
        tool(
            "more",
            Icon::More,
            say!(words, "explore-more"),
            Some(Action::Open(Some(OpenSheet::More))),
        ),
        tool("close", Icon::Done, say!(words, "done"), Some(Action::Close)),
    ]
}

fn status(explore: &Explore, context: &Context) -> String {
    let (words, number) = (context.words, explore.path.len());
    let side = |mark| context.side(&explore.game, mark);
    match explore.position.outcome() {
        Some(Outcome::Draw) => say!(words, "status-draw"),
        Some(Outcome::Win(mark)) => say!(words, "headline-won", winner = side(mark)),
        None if explore.game.is_over() && explore.path == explore.game.moves() => {
            window::status(words, &explore.game, &context.names_in(&explore.game), false)
        }
        None => {
            let line = if explore.is_variation() { "variation" } else { "game" };
            say!(
                words,
                "explore-status",
                line = line,
                number = number + 1,
                side = side(explore.position.turn())
            )
        }
    }
}

/// The cells on which the opponent would win, if it were their move.
fn threats(explore: &Explore) -> Vec<Move> {
    let Some(passed) = explore.position.passed() else { return Vec::new() };
    let wins = |&mv: &Move| {
        passed.after(mv).is_some_and(|it| it.outcome().is_some())
            && has_fact(&passed, mv, FactKind::Wins)
    };
    passed.legal_moves().into_iter().filter(wins).collect()
}

fn caption(explore: &Explore, context: &Context, view: &BoardView) -> Caption<Action> {
    let (words, position) = (context.words, &explore.position);
    let is_pointed_at = |mv: Move| {
        view.cursor() == Some(mv)
            || context.pointer.is_some_and(|it| view.grid.target(mv).contains(it))
    };
    let forbidden = view.forbidden.iter().find(|it| is_pointed_at(it.0));
    let remark = explore.findings.remark.as_ref().filter(|_| context.settings.engine);
    let text = match (&explore.answer, forbidden, remark, threats(explore).first()) {
        (Some(Answer::Said(text)), ..) => text.clone(),
        (&Some(Answer::Refused(mv, error)), ..) => window::refusal(words, position, mv, error),
        (_, Some(&(mv, why)), ..) => {
            window::refusal(words, position, mv, MoveError::Forbidden(why))
        }
        (_, _, Some(remark), _) => {
            let mut voice = context.voice(&explore.game);
            // Both sides are the player's here.
            (voice.you, voice.names) = (None, context.sides(&explore.game));
            return Caption::new(voice.suggestion(remark), Tone::Quiet);
        }
        (.., Some(&mv)) => {
            let cell = accessibility::place(words, position.mode(), context.settings.numbers, mv);
            say!(
                words,
                "reader-threat",
                mark = context.side(&explore.game, position.turn().other()),
                cell = cell
            )
        }
        _ => String::new(),
    };
    Caption::new(text, Tone::Answer)
}

/// As many of the engine's lines as there is room for. Pressing one plays its first move.
fn lines(page: &mut Page<Action>, explore: &Explore, context: &Context, room: Rect) {
    let (words, mode, scale) = (context.words, explore.position.mode(), page.scale);
    page.add("lines", Role::Panel, say!(words, "explore-engine"), room);
    let room = room.inset(scale.of(4.0));
    if !context.settings.engine {
        page.add("engine-off", Role::Label(Label::Note), say!(words, "explore-engine-off"), room);
        return;
    }
    let rows = room.rows(((room.height / scale.room(21.0)) as usize).clamp(1, 3), 0.0);
    let voice = context.voice(&explore.game);
    for (index, (line, row)) in explore.findings.lines.iter().zip(rows).enumerate() {
        let name = |&mv| voice.name(mv).unwrap_or_else(|| mode.name_move(mv));
        let mut moves = Vec::from_iter(line.line.iter().take(LINE_MOVES).map(name));
        while moves.len() > 1
            && page.text_width(&moves.join(" "), 15.0) > row.width - scale.room(70.0)
        {
            moves.pop();
        }
        let (percent, moves) = (line.value.share(), moves.join(" "));
        let name = say!(words, "explore-line", percent = percent, moves = moves.clone());
        let role = Role::Line {
            chance: say!(words, "text-percent", percent = percent),
            moves,
            is_best: index == 0,
        };
        page.add(("line", index), role, name, row).action =
            Some(Action::Board(Gesture::Pick(line.mv)));
    }
}

fn board(explore: &Explore, context: &Context, grid: BoardGrid) -> BoardView {
    let (position, numbers) = (&explore.position, context.settings.numbers);
    let mut view = BoardView::new(position, explore.path.last().copied(), grid);
    if context.settings.engine {
        view.highlights
            .extend(explore.findings.remark.iter().flat_map(|it| it.picture.highlights.clone()));
        for (index, line) in explore.findings.lines.iter().enumerate() {
            view.guides.push(Guide::Chance {
                mv: line.mv,
                percent: line.value.share(),
                is_best: index == 0,
            });
        }
    }
    let threats = Vec::from_iter(threats(explore).into_iter().filter(|&mv| !view.is_covered(mv)));
    view.guides.extend(threats.into_iter().map(|mv| Guide::Dot(mv, position.turn().other())));
    let tried = explore.tree.moves_at(&explore.path);
    view.guides.extend(tried.iter().filter(|_| tried.len() > 1).map(|&mv| Guide::Tried(mv)));
    if let Some(Answer::Refused(mv, _)) = explore.answer {
        view.refuse(position, mv);
    }
    explore.input.show(&mut view, position, context.pointer, numbers);
    view.number_cells(position, numbers);
    view
}
