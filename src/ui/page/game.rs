//! The buttons around the board.

use super::{Face, Icon, Page};
use crate::ui::act::Action;
use crate::ui::app::{App, Screen};
use crate::ui::geometry::Rect;
use crate::words::{self, window as say};

pub fn playing(app: &App) -> Page {
    let (layout, game) = (app.layout(), app.game());
    let mut page = Page::new(layout.scale, Action::NewGame);
    let slots = layout.button_slots(&[112.0, 60.0, 60.0, 74.0, 100.0, 44.0]);
    page.add(
        slots[0],
        Face::Menu(words::mode(words::Words::english(), game.setup().mode)),
        Action::OpenNewGame,
    );
    page.add(slots[1], Face::Button(say::UNDO.into()), Action::Undo).is_enabled =
        app.session.can_undo();
    page.add(slots[2], Face::Button(say::REDO.into()), Action::Redo).is_enabled =
        app.session.can_redo();
    if game.is_over() {
        page.add(slots[3], Face::Button(say::REVIEW.into()), Action::Review);
        page.add(slots[4], Face::Primary(say::PLAY_AGAIN.into()), Action::NewGame);
    } else {
        page.add(slots[3], Face::Button(say::HINT.into()), Action::Hint).is_enabled =
            game.awaits_human();
        page.add(slots[4], Face::Button(say::NEW_GAME.into()), Action::NewGame);
    }
    let settings =
        if layout.is_wide { Face::Button(say::SETTINGS.into()) } else { Face::Icon(Icon::More) };
    page.add(slots[5], settings, Action::Open(Screen::Settings));
    if app.caption().is_none() {
        let (width, height) = (layout.scale.text(200.0), layout.scale.of(42.0));
        let offer = Rect::around(layout.caption.centre(), width.min(layout.caption.width), height);
        page.add(offer, Face::Primary(say::PLAY_THE_COMPUTER.into()), Action::OfferComputer);
    }
    page
}

pub fn reviewing(app: &App, number: usize) -> Page {
    let layout = app.layout();
    let mut page = Page::new(layout.scale, Action::PlayOn);
    let slots = layout.button_slots(&[70.0, 70.0, 210.0, 100.0]);
    page.add(slots[0], Face::Icon(Icon::Previous), Action::ShowMove(number - 1)).is_enabled =
        number > 1;
    page.add(slots[1], Face::Icon(Icon::Next), Action::ShowMove(number + 1)).is_enabled =
        number < app.game().moves().len();
    page.add(slots[2], Face::Primary(say::PLAY_ON.into()), Action::PlayOn);
    page.add(slots[3], Face::Button(say::DONE.into()), Action::Open(Screen::Game));
    page
}
