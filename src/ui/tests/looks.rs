//! Colour, over every screen and theme.

use std::collections::HashMap;
use std::mem::discriminant;

use super::*;
use crate::rules::keyword::Keyword;
use crate::settings::{Numbers, Theme};
use crate::store::Notice;
use crate::ui::page::role::Role;
use crate::ui::page::{Interaction, Node};
use crate::ui::theme::Palette;

const FAMILY: &str = "--x-name Fox --o-name Alexandra-Montgomery";
const GOMOKU_WON: &str = "--mode gomoku --moves h8,h9,i8,i9,j8,a1,k8,a15,l8";

pub fn screens() -> Vec<Player> {
    let flags_and_keys = [
        ("", ""),
        ("", "1 5 9 h"),
        ("", "5 5 Tab"),
        ("", "1 4 5 9 2 3 8"),
        ("", "1 4 5 9 2 3 8 r Right Right"),
        ("", "1 4 2 5 3 s shift+Tab shift+Tab Enter"),
        ("--x medium --o expert", ""),
        ("--x medium --o expert --moves 1,2", "u"),
        ("--mode misere --o medium --moves 1,4,2,5", "3"),
        ("--mode vanishing --moves 1,2,3,5,4,6", "Left"),
        ("--mode ultimate --moves 63,36,69,96,66", ""),
        ("--mode ultimate --moves 59", "h"),
        ("--mode ultimate", "F1"),
        ("--mode gomoku --o hard --best-of 5", "m"),
        ("--x-name Ana --best-of 3 --moves 1,4,2,5", "3 g"),
        ("--mode ultimate", "m"),
        ("--mode custom --size 15 --line 6 --o easy", "m"),
        ("--mode custom --size 4 --line 3 --moves b2,a1,b3,a2,b4", "r"),
        ("", "1 4 5 9 2 3 8 r"),
        ("", "1 4 5 9 2 3 8 r Space Space"),
        ("--moves 1,4,5,9,2,3,8", "r Right Right Left"),
        ("--mode gomoku", "/ z 9 Enter"),
        ("--mode gomoku --moves h8", "n"),
        ("--mode gomoku --moves h8", "n m"),
        ("--o easy", "m shift+Tab shift+Tab shift+Tab Enter"),
        ("--mode ultimate --o medium --moves 55,51", "g"),
        ("", "Tab Enter F o x"),
        ("", "Tab Enter F o x Enter Enter"),
        ("--moves 5", "Tab Enter A l e x a n d r a Space M o n t g o m e r y Enter 1 2 3 8"),
        (FAMILY, "Tab Enter"),
        (FAMILY, "1 4 2 5 3 g"),
        (FAMILY, "l"),
        (FAMILY, "s"),
        (review::FOUR_THREE, "h"),
        (review::ULTIMATE_LOST, ""),
        (review::ULTIMATE_LOST, "r"),
        (review::ULTIMATE_LOST, "r Enter"),
        (review::ULTIMATE_LOST, "r Enter h"),
        (review::ULTIMATE_LOST, "r PageUp"),
        (review::ULTIMATE_LOST, "r PageUp h"),
        (&format!("{FAMILY} {}", summary::MISSED_WINS), "r"),
        ("--mode gomoku --moves h8", "r"),
        (GOMOKU_WON, ""),
        ("--mode renju", "m"),
        ("--mode renju", "F1"),
        ("--mode renju --moves f8,a1,g8,a3,h9,a5,h10,a7", "/ h 8 Enter"),
        ("--mode ultimate --moves 55,51", "u"),
        (GOMOKU_WON, "r End Left Left"),
        ("--best-of 7 --moves 1,4,2,5", "3 n 5 1 u"),
    ];
    let open = |(flags, keys): (&str, &str)| {
        let mut player = Player::with(flags);
        player.think();
        // A review's summary must be ready before its keys mean anything.
        let (opening, rest) = keys.split_at(usize::from(keys.starts_with("r ")));
        player.keys(opening).think().keys(rest).think();
        player.app.context_mut().settings.reduced_motion = true;
        player.send(Event::Tick);
        player
    };
    let mut screens = Vec::from(flags_and_keys.map(open));
    screens.push(open(("--mode ultimate --moves 97", "h")));
    screens.last_mut().unwrap().app.context_mut().settings.numbers = Numbers::Hidden;
    for keys in ["", "s"] {
        let mut troubled = open(("", keys));
        let kept_as =
            "/home/someone-with-a-long-name/.local/share/tictactoe/tictactoe.kept-1.db".into();
        troubled.send(Event::Store(StoreEvent::Notice(Notice::SetAside(kept_as))));
        screens.push(troubled);
    }
    let mut two_modes = open(("", "1 4 2 5 3 m"));
    two_modes.click("Misère").keys("Enter 1 4 2 5 3 g");
    screens.push(two_modes);
    let mut unsaved = open(("", "m"));
    unsaved.send(Event::Store(StoreEvent::NotSaving(StoreError::NoHome)));
    let mut retrying = open(("", "1 4 5 9 2 3 8 r"));
    retrying.keys("Enter 3").think();
    screens.extend([unsaved, retrying]);
    let mut quitting = open(("", "5"));
    quitting.send(Event::Store(StoreEvent::NotSaving(StoreError::NoHome)));
    quitting.send(Event::Store(StoreEvent::Flushed { would_lose_something: true }));
    screens.push(quitting);
    for keys in ["", "Tab Tab Enter", "Tab Tab Tab Enter", "Tab Tab Enter F o x Enter"] {
        let mut players = open((FAMILY, ""));
        players.app.push(screen::Screen::Players(None));
        players.keys(keys);
        screens.push(players);
    }
    screens.extend(learn::screens());
    screens.extend(levels::screens());
    screens.extend(club::screens());
    screens.extend(online::screens());
    screens
}

/// As WCAG 2 defines it.
fn contrast(one: Colour, other: Colour) -> f32 {
    let luminance = |Colour(channels): Colour| -> f32 {
        let linear =
            |it: f32| if it <= 0.04045 { it / 12.92 } else { ((it + 0.055) / 1.055).powf(2.4) };
        channels
            .iter()
            .zip([0.2126, 0.7152, 0.0722])
            .map(|(&it, weight)| linear(f32::from(it) / 255.0) * weight)
            .sum()
    };
    let (one, other) = (luminance(one) + 0.05, luminance(other) + 0.05);
    (one / other).max(other / one)
}

/// Each scene at the usual size: as it is, and with every kind of control hovered and then pressed.
fn every_state(mut check: impl FnMut(Theme, Scene)) {
    for mut player in screens() {
        for &theme in Theme::ALL {
            player.app.context_mut().settings.theme = theme;
            let mut page = player.app.page();
            let kind = |node: &Node| {
                let is_primary = matches!(node.role, Role::Button { is_primary: true, .. });
                (discriminant(&node.role), is_primary, node.is_chosen)
            };
            let pressable = page.nodes.iter().filter(|node| node.action.is_some());
            let ids: HashMap<_, _> = pressable.map(|node| (kind(node), Some(node.id))).collect();
            for (hovered, pressed) in
                ids.into_values().flat_map(|id| [(id, None), (id, id)]).chain([(None, None)])
            {
                page.interaction = Interaction { hovered, pressed, ..page.interaction };
                check(theme, scene::draw(&page, Palette::of(theme, false), USUAL.rect()));
            }
        }
    }
}

fn assert_contrast(theme: Theme, scene: &Scene) {
    let least = if theme == Theme::Contrast { 7.0 } else { 4.5 };
    for (index, primitive) in scene.primitives.iter().enumerate() {
        let Primitive::Text(text) = primitive else { continue };
        let middle = text.origin + Point::new(text.line.width / 2.0, -0.3 * f32::from(text.size));
        let behind = scene.primitives[..index].iter().rev().find_map(|primitive| match primitive {
            Primitive::Fill { rect, colour, .. } if rect.contains(middle) => Some(*colour),
            // A stone is a dot, or in Turbo C a ring that reaches its middle.
            &Primitive::Line { from, to, width, colour } if from == to => {
                Rect::around(from, width, width).contains(middle).then_some(colour)
            }
            &Primitive::Arc { centre, radius, width, colour, .. } if width >= 2.0 * radius => {
                Rect::around(centre, 2.0 * width, 2.0 * width).contains(middle).then_some(colour)
            }
            _ => None,
        });
        let ratio = contrast(text.colour, behind.unwrap_or(scene.background));
        assert!(ratio >= least, "{ratio} for {:?} on {behind:?} in {theme:?}", text.line.text);
    }
}

fn assert_sixteen_colours(scene: &Scene) {
    for primitive in &scene.primitives {
        let (Primitive::Line { colour, .. }
        | Primitive::Arc { colour, .. }
        | Primitive::Fill { colour, .. }
        | Primitive::Outline { colour, .. }
        | Primitive::Text(Text { colour, .. })) = primitive;
        let is_of = |levels: [u8; 2]| colour.0.iter().all(|it| levels.contains(it));
        assert!(is_of([0x00, 0xaa]) || is_of([0x55, 0xff]), "{primitive:?}");
    }
}

#[test]
fn all_text_meets_wcag_contrast_and_turbo_c_keeps_to_its_sixteen_colours() {
    every_state(|theme, scene| {
        assert_contrast(theme, &scene);
        if theme == Theme::Turbo {
            assert_sixteen_colours(&scene);
        }
    });
}

#[test]
fn the_turbo_c_flood_fill_spreads() {
    let mut player = Player::new();
    player.app.context_mut().settings.theme = Theme::Turbo;
    player.keys("1 4 2 5 3");
    let areas = [(); 4].map(|()| {
        let area = |primitive| {
            if let Primitive::Fill { rect, .. } = primitive {
                rect.width * rect.height
            } else {
                0.0
            }
        };
        player.wait(100).primitives_in("1").into_iter().map(area).sum::<f32>()
    });
    assert!(areas[0] > 0.0 && areas.is_sorted_by(|less, more| less < more), "{areas:?}");
}
