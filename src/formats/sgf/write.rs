//! A game as SGF, with its variations and its names.

use crate::rules::keyword::{Keyword, spell_mode};
use crate::rules::{Mark, Move, Outcome, Rule};
use crate::session::{Ending, Game, Names, SeatKind, Tree};

pub fn write(game: &Game, names: &Names) -> String {
    let (setup, starter) = (game.setup(), game.starter());
    let rule = match setup.mode.rule() {
        Some(Rule::Freestyle) => "Freestyle".into(),
        Some(Rule::Exact) => "Standard".into(),
        Some(Rule::Renju) => "Renju".into(),
        None => spell_mode(setup.mode),
    };
    let (version, size) = (env!("CARGO_PKG_VERSION"), setup.mode.size());
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]AP[tictactoe:{version}]SZ[{size}]RU[{rule}]");
    let mut add = |name: &str, value: &str| {
        text += &format!("{name}[{}]", value.replace('\\', "\\\\").replace(']', "\\]"));
    };
    for (colour, mark) in [("B", starter), ("W", starter.other())] {
        if let SeatKind::Computer(level) = setup.seats[mark] {
            add(&format!("P{colour}"), &format!("Level {}", level.number()));
            add(&format!("X{colour}"), level.keyword());
        } else if let Some(name) = &names[mark] {
            add(&format!("P{colour}"), name.as_str());
        }
    }
    if starter != Mark::X {
        add("XM", starter.keyword());
    }
    game.details.date.inspect(|date| add("DT", &date.day().to_string()));
    result(game).inspect(|result| add("RE", result));
    text.push('\n');
    branches(&mut text, &game.tree(), 0, Some(game.moves().len()));
    text + ")\n"
}

fn result(game: &Game) -> Option<String> {
    let Outcome::Win(winner) = game.outcome()? else { return Some("0".into()) };
    let how = match game.ending()? {
        Ending::Board => "",
        Ending::Resigned => "R",
        Ending::Time => "T",
    };
    Some(format!("{}+{how}", if winner == game.starter() { "B" } else { "W" }))
}

/// `game_ends` is the ply at which the game itself does, as long as this is its line.
fn branches(text: &mut String, tree: &Tree, ply: usize, game_ends: Option<usize>) {
    // An empty node keeps a variation from being taken for the rest of the game.
    let goes_on = game_ends == Some(ply) && !tree.is_empty();
    let (open, close) = if goes_on || tree.branches().len() > 1 { ("\n(", ")") } else { ("", "") };
    *text += if goes_on { "\n(;)" } else { "" };
    for (index, (mv, rest)) in tree.branches().iter().enumerate() {
        *text += &format!("{open};{}[{}]", ["B", "W"][ply % 2], point(*mv));
        branches(text, rest, ply + 1, game_ends.filter(|_| index == 0));
        *text += close;
    }
}

fn point(mv: Move) -> String {
    [mv.column(), mv.row()].into_iter().map(|it| char::from(b'a' + it)).collect()
}
