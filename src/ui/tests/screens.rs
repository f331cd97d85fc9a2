//! The stack of screens, the description of a page, and scrolling.

use std::collections::BTreeSet;

use super::*;
use crate::ui::page::role::{Label, Role};
use crate::ui::widgets::buttons::button;
use crate::ui::widgets::scroll::Scroller;
use crate::ui::widgets::sheet::Sheet;

#[test]
fn a_refused_cell_leaves_its_board_picked() {
    let mut player = Player::with("--mode ultimate --moves 63,36,69,96,66");
    player.keys("3 6").sees("That cell is taken").keys("1");
    assert_eq!(player.log, ["O 31"]);
}

#[test]
fn closing_help_goes_back_to_where_it_was_opened() {
    Player::new().keys("1 4 5 9 2 3 8 r").think().keys("Right F1 Esc").sees("Move 3 of 7");
    let mut player = Player::new();
    player
        .keys("m")
        .click("Misère")
        .pick_level(crate::engine::Level::HARD)
        .keys("F1 Esc s Esc Enter");
    player.sees("Hard").sees("Three in a row loses");
    player.keys("s").wait(500).click("Rules and keys").keys("Esc").sees("Reduced motion");
}

#[test]
fn no_screen_is_ever_open_twice() {
    Player::new().keys("s F1 m s").sees("Reduced motion").keys("Esc").sees("X to move");
    Player::new().keys("F1 F1").sees("X to move");
}

#[test]
fn the_focus_stays_on_its_control_when_the_page_changes() {
    let mut player = Player::new();
    player.keys("m shift+Tab");
    let focused = player.app.page().interaction.focused;
    player.keys("F1 Esc");
    assert_eq!((player.app.page().interaction.focused, focused), (focused, Some("start".into())));
    player.keys("Esc 1 4 2 5 3 s shift+Tab shift+Tab Enter Enter");
    assert_eq!(player.context().session.score().wins.x, 0);
}

#[test]
fn every_node_has_a_name_and_an_id_of_its_own() {
    for player in looks::screens() {
        let page = player.app.page();
        let ids: BTreeSet<_> = page.nodes.iter().map(|node| node.id).collect();
        assert_eq!(ids.len(), page.nodes.len(), "{:?}", player.reads());
        assert!(page.nodes.iter().all(|node| !node.name.is_empty()), "{:?}", player.reads());
    }
}

#[test]
fn a_button_is_as_wide_as_its_words_need() {
    let player = Player::new();
    let mut page = player.context().blank_page(player.app.page().scale);
    let long = button("long", "Rückgängig machen, bitte sehr".into(), ());
    let needed = page.button_width(&long);
    page.button_row(vec![button("a", "A".into(), ()), long], Rect::new(0.0, 0.0, 300.0, 48.0), 6.0);
    let widths = [page.nodes[0].rect.width, page.nodes[1].rect.width];
    assert!(needed > 200.0 && widths == [294.0 - needed, needed], "{widths:?} for {needed}");
}

#[test]
fn a_long_sheet_scrolls_by_wheel_keys_bar_and_focus() {
    let (player, mut scroller) = (Player::new(), Scroller::default());
    let shown = |scroller: &Scroller| {
        let mut sheet = Sheet::new(player.context(), "Title".into(), None);
        for index in 0..40 {
            let row = sheet.row(72.0, 8.0);
            sheet.page.add(("row", index), Role::Label(Label::Body), "Row".into(), row).action =
                Some(());
        }
        let (mut page, _) = sheet.finish(vec![button(("done", 99), "Done".into(), ())]).split();
        scroller.apply(&mut page);
        page
    };
    let under =
        |scroller: &Scroller, down| Some(shown(scroller).at(Point::new(260.0, down))?.id.index);
    assert_eq!([100.0, 600.0, 655.0].map(|y| under(&scroller, y)), [Some(0), Some(6), Some(99)]);
    scroller.turn_wheel(&shown(&scroller), 4.0);
    assert_eq!(
        [40.0, 100.0].map(|y| under(&scroller, y)),
        [None, Some(3)],
        "the title hides a row"
    );
    scroller.scroll_by_key(&shown(&scroller), keys::KeyCommand::End);
    assert_eq!(under(&scroller, 600.0), Some(39));
    assert!(scroller.grab(&shown(&scroller), Point::new(508.0, 600.0)));
    scroller.drag(&shown(&scroller), Point::new(508.0, 0.0));
    assert_eq!(under(&scroller, 100.0), Some(0));
    let page = shown(&scroller);
    scroller.reveal(&page, ("row", 20).into());
    assert_eq!(under(&scroller, 600.0), Some(20));
}
