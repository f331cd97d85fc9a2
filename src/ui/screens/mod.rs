//! The screens, a file or folder each.

mod course;
mod exercise;
mod explore;
mod friends;
mod game;
mod games;
mod help;
mod languages;
mod learn;
mod online;
mod pasting;
mod paused;
mod play;
mod players;
mod progress;
pub mod record;
mod retry;
mod review;
mod server;
mod settings;
mod summary;
mod tabs;
mod unsaved;

use super::context::Context;
use super::layer::{Layer, layer};
use super::screen::Screen;

pub fn open(screen: Screen, context: &Context) -> Box<dyn Layer> {
    match screen {
        Screen::Game => layer(game::GameScreen::new(context)),
        Screen::Summary(game) => layer(summary::Summary::new(*game)),
        Screen::Review(game, number) => layer(review::Review::new(*game, number)),
        Screen::Retry(game, mistake, series) => layer(retry::Retry::new(*game, *mistake, series)),
        Screen::Play => layer(play::Play::new(context)),
        Screen::Online(invitation) => layer(online::Online::new(invitation, context)),
        Screen::Explore(game, path) => {
            layer(explore::Explore::new(game.map(|it| *it), path, context))
        }
        Screen::Record(text, rule) => layer(record::RecordScreen::new(text, rule)),
        Screen::Paused => layer(paused::Paused),
        Screen::Learn => layer(learn::Learn::default()),
        Screen::Course(course) => layer(course::CourseScreen(course)),
        Screen::Exercise(topic) => match exercise::ExerciseScreen::new(topic) {
            Some(exercise) => layer(exercise),
            None => open(Screen::Learn, context),
        },
        Screen::Games => layer(games::Games::new(context)),
        Screen::Progress => layer(progress::Progress::default()),
        Screen::Settings => layer(settings::Settings::default()),
        Screen::Players(card) => layer(players::Players::new(card)),
        Screen::Languages => layer(languages::Languages),
        Screen::Server => layer(server::ServerSetting::new(&context.settings.server)),
        Screen::Help => layer(help::Help),
        Screen::Unsaved => layer(unsaved::Unsaved),
    }
}
