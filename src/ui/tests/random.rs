//! Random input, starting from every screen.

use fastrand::Rng;

use super::*;
use crate::session::tests::random::assert_consistent;
use crate::ui::accessibility::ReaderAction;

const KEYS: &str = "1 2 3 4 5 6 7 8 9 0 Up Down Left Right shift+Left Enter Enter Space Tab Tab \
    shift+Tab Esc Backspace Delete Home End PageUp PageDown F1 F11 / a e g h l m n p r s u v y \
    shift+u held+Enter ctrl+a ctrl+c ctrl+o ctrl+p ctrl+r ctrl+s ctrl+v ctrl+= ctrl+- ctrl+0";

const TEXTS: [&str; 9] = [
    "",
    "5 1 9",
    "h8 i9 j10",
    "tictactoe ultimate, X \"Fox\", O \"Owl\", X first: 55 51",
    "(;GM[4]RU[Renju]PB[Fox];B[hh](;W[ig];B[jj])(;W[ii]))(;GM[4];B[aa])",
    "(;GM[4];B[",
    "K7QF-2M9X-PD4T",
    "\u{202e}狐 ثعلب 🦊\0\u{1b}[2J",
    "Alexandra-Montgomery the Third",
];

fn pick<T: Clone>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())].clone()
}

fn do_anything(player: &mut Player, rng: &mut Rng) {
    let window = player.context().viewport.rect();
    let [point, other] = [(); 2].map(|()| window.at(1.2 * rng.f32() - 0.1, 1.2 * rng.f32() - 0.1));
    let mut nodes = player.app.page().nodes;
    // Or a large board's cells would take nearly every click.
    let with_cells = rng.bool();
    nodes.retain(|node| node.action.is_some() && (with_cells || node.square().is_none()));
    match (rng.u8(..100), rng.choice(nodes)) {
        (..30, Some(node)) => _ = player.wait(400).click_at(node.rect.centre()),
        (30..35, Some(node)) => {
            let text = ReaderAction::Write(pick(rng, &TEXTS).into());
            let (step, slide) = (ReaderAction::Step(rng.i8(..)), ReaderAction::Slide(rng.i32(..)));
            let actions = [ReaderAction::Press, ReaderAction::Focus, text, step, slide];
            player.send(Event::Reader(node.id, pick(rng, &actions)));
        }
        (35..40, _) => _ = player.click_at(point),
        (40..43, _) => {
            player.send(Event::PointerDown(point));
            player.send(Event::PointerMoved(other));
        }
        (43..46, _) => player.send(Event::Scrolled(rng.i8(..).into())),
        (46..49, _) => player.send(Event::Pasted(pick(rng, &TEXTS).into())),
        (49, _) => {
            let [width, height] = [(); 2].map(|()| pick(rng, &[0.0, 320.0, 520.0, 700.0, 1400.0]));
            player.send(Event::Resized(Viewport { width, height, dpi: pick(rng, &[1.0, 2.0]) }));
        }
        (50..56, _) => _ = player.wait(rng.u64(..3_000)),
        (56..64, _) => {
            if let Some(job) = player.job.take() {
                let result = job.run(&Limits::nodes(200)).unwrap();
                player.send(Event::SearchDone(job, result));
            }
        }
        _ => _ = player.keys(pick(rng, &Vec::from_iter(KEYS.split_whitespace()))),
    }
}

fn survive(events: usize) {
    let screens = looks::screens();
    let each = events.div_ceil(screens.len());
    for (mut player, seed) in screens.into_iter().zip(0..) {
        println!("screen {seed}");
        let mut rng = Rng::with_seed(seed);
        for _ in 0..each {
            do_anything(&mut player, &mut rng);
            assert_consistent(&player.context().session);
            assert!(!player.scene().primitives.is_empty());
        }
        // No state is a trap.
        player.keys(&"Esc ".repeat(30));
        assert_eq!(player.app.top_screen(), None);
    }
}

#[test]
fn random_input_on_any_screen_breaks_nothing() {
    survive(3_000);
}

#[test]
#[ignore = "it takes minutes"]
fn a_hundred_thousand_random_events_break_nothing() {
    survive(100_000);
}
