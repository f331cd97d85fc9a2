//! The strip under a result against the computer: what it did to the player's level.

use super::state::Action;
use crate::i18n::{progress, say};
use crate::session::{Game, RankChange, Rating};
use crate::ui::context::Context;
use crate::ui::layout::geometry::Rect;
use crate::ui::page::Page;
use crate::ui::page::role::{Label, LevelBar, Role};

pub fn is_shown(game: &Game) -> bool {
    game.is_over() && game.setup().lone_human().is_some()
}

pub fn add(page: &mut Page<Action>, context: &Context, room: Rect) {
    let words = context.words;
    if let Some(why) = context.game().unrated() {
        page.add("unrated", Role::Label(Label::Note), progress::unrated(words, why), room);
    }
    let Some(change @ RankChange { before, after, .. }) = context.session.rank_change() else {
        return;
    };
    if let Some(news) = progress::promotion(words, change) {
        page.add("new-level", Role::Label(Label::Promotion), news, room);
    } else if let Some(game) = change.placement {
        let text = say!(words, "level-placing", game = game, games = Rating::PLACEMENT_GAMES);
        page.add("placing", Role::Label(Label::Note), text, room);
    } else if let Some(next) = after.next {
        let bar = LevelBar {
            level: say!(words, "level-yours", number = after.level.number()),
            next: progress::numbered(words, next),
            // A change of level runs in from one end of the bar.
            before: match before.level.cmp(&after.level) {
                std::cmp::Ordering::Less => 0,
                std::cmp::Ordering::Equal => before.percent,
                std::cmp::Ordering::Greater => 100,
            },
            after: after.percent,
        };
        let room = room.pad(page.scale.of(14.0), 0.0);
        page.add("level-bar", Role::LevelBar(bar), progress::way_up(words, change), room);
    } else if let Some(rating) = context.session.rating(context.game().setup().mode) {
        page.add("top-level", Role::Label(Label::Note), progress::standing(words, rating), room);
    }
}
