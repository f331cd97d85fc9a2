//! The two sheets of the Explore board: its other commands, and the level to play on against.

use super::state::{Action, Explore};
use crate::engine::Ladder;
use crate::i18n::{progress, say, window};
use crate::ui::context::Context;
use crate::ui::page::Page;
use crate::ui::page::role::{Face, Icon, Label};
use crate::ui::widgets::buttons::button;
use crate::ui::widgets::sheet::{GAP, Sheet, choices};

pub fn more(explore: &Explore, context: &Context) -> Page<Action> {
    let words = context.words;
    let mut sheet = Sheet::new(context, say!(words, "explore"), Some(Action::Open(None)));
    let switch = choices(
        &[true, false],
        context.settings.engine,
        |it| window::switch(words, it),
        Action::Engine,
    );
    sheet.options("engine", say!(words, "explore-engine"), switch);
    sheet.heading("variation", say!(words, "explore-variation"));
    let promote = button("promote", say!(words, "explore-promote"), Action::Promote);
    let delete = button("delete", say!(words, "explore-delete"), Action::Delete);
    sheet.buttons(
        vec![promote.enabled(explore.promoted().is_some()), delete.enabled(explore.is_variation())],
        GAP,
    );
    sheet.heading("share", say!(words, "explore-share"));
    let record = button("save-record", say!(words, "explore-save-record"), Action::SaveRecord);
    let picture = button("save-picture", say!(words, "explore-save-picture"), Action::SavePicture);
    sheet.buttons(vec![record, picture], GAP);
    sheet.buttons(
        vec![button("copy", say!(words, "copy"), Action::Copy).face(Face::Beside(Icon::Copy))],
        GAP,
    );
    sheet.finish(vec![button("back", say!(words, "back"), Action::Open(None)).primary()])
}

pub fn play_on(explore: &Explore, context: &Context) -> Page<Action> {
    let (words, stops) = (context.words, Ladder::of(explore.position.mode()).stops());
    let mut sheet = Sheet::new(context, say!(words, "play-on"), Some(Action::PlayOn));
    let side = context.side(&explore.game, explore.position.turn());
    sheet.text(
        "about",
        Label::Meaning,
        say!(words, "explore-play-on", side = side),
        0.0,
        2.0 * GAP,
    );
    let name = progress::numbered(words, explore.level);
    sheet.panel("levels", name.clone(), |sheet| {
        sheet.text("level-name", Label::Lead, name, 30.0, 4.0);
        sheet.slider(words, &stops, explore.level, Action::Level);
    });
    sheet.finish(vec![
        button("back", say!(words, "back"), Action::Open(None)),
        button("start", say!(words, "play"), Action::PlayOn)
            .face(Face::Beside(Icon::Play))
            .primary()
            .weight(2.0),
    ])
}
