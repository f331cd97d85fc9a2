//! The Play tab's cards for earlier online opponents, who can be played again without an invitation.

use crate::i18n::{games, say};
use crate::rules::Mode;
use crate::session::online::{Action, Link, Round};
use crate::session::{Command, Game, OnlineCommand};
use crate::ui::context::Context;
use crate::ui::page::role::{Role, Thumbnail};
use crate::ui::widgets::sheet::{Card, card};

/// The Games tab has the rest.
const MOST_CARDS: usize = 3;

/// A card for each game to go on with, and for each friend who can be offered one in `mode`.
pub fn cards<A>(context: &Context, mode: Mode, open: fn(Box<Game>) -> A) -> Vec<Card<A>> {
    let (words, session) = (context.words, &context.session);
    let games = session.games_with_friends().take(MOST_CARDS).enumerate();
    let card = |(index, game): (usize, &Game)| {
        let names = session.names(game);
        let (mode, detail) = match can_offer(game) {
            true => (mode, say!(words, "online-offer-game")),
            false => (next_mode(game), games::state(words, game, &names, session.player())),
        };
        let picture = match game.is_over() {
            true => Thumbnail::of_mode(mode),
            false => context.thumbnail(game),
        };
        let role = Role::Card { picture, detail, aside: None, is_news: true, is_option: false };
        let friend = game.details.remote.and_then(|mark| names[mark].as_ref());
        card(("friend", index), role, games::online(words, mode, friend), open(game.clone().into()))
    };
    games.map(card).collect()
}

/// Does what a game's card says.
pub fn rejoin(context: &mut Context, game: Box<Game>, mode: Mode) {
    let offer = can_offer(&game).then_some(OnlineCommand::Act(Action::RematchIn(mode)));
    context.send(Command::Continue(game));
    context.commands.extend(offer.map(Command::Online));
}

/// An offer that the friend has made is answered on the board.
fn can_offer(game: &Game) -> bool {
    game.link().is_some_and(|link| link.allows(Action::Rematch) && !link.awaits_player())
}

fn next_mode(game: &Game) -> Mode {
    game.link().and_then(Link::round).map_or(game.setup().mode, Round::next_mode)
}
