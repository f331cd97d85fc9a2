//! The screens, a file or folder each.

mod game;
mod help;
mod play;
mod review;
mod settings;

use super::context::Context;
use super::layer::{Layer, layer};
use super::screen::Screen;

pub fn open(screen: Screen, context: &mut Context) -> Box<dyn Layer> {
    match screen {
        Screen::Game => layer(game::Game::new(context)),
        Screen::Review => layer(review::Review::default()),
        Screen::Play(opponent) => layer(play::Play::new(context, opponent)),
        Screen::Settings => layer(settings::Settings::default()),
        Screen::Help => layer(help::Help),
    }
}
