//! What the board's screen says and asks in an online game.

use super::state::{Action, GameScreen};
use crate::i18n::{self, online, say, window};
use crate::relay::Delivery;
use crate::session::online::{self as protocol, Link};
use crate::ui::context::Context;
use crate::ui::page::role::{Icon, Tone};
use crate::ui::screen::Screen;
use crate::ui::widgets::board_page::Caption;
use crate::ui::widgets::buttons::{Button, button, tool};

/// It takes the place of the status, and its two answers that of the caption.
#[derive(Clone, Copy)]
pub enum Question {
    Resign,
    /// In a game that is not online.
    ResignHere,
    TakeBack,
}

impl Question {
    pub fn of(screen: &GameScreen, context: &Context) -> Option<Self> {
        if screen.is_resigning && context.session.resigner().is_some() {
            return Some(Self::ResignHere);
        }
        let link = context.game().link()?;
        if screen.is_resigning && link.allows(protocol::Action::Resign) {
            return Some(Self::Resign);
        }
        link.allows(protocol::Action::Decline).then_some(Self::TakeBack)
    }

    pub fn yes(self) -> Action {
        Action::Online(match self {
            Self::ResignHere => return Action::Resign,
            Self::Resign => protocol::Action::Resign,
            Self::TakeBack => protocol::Action::Grant,
        })
    }

    pub fn no(self) -> Action {
        match self {
            Self::Resign | Self::ResignHere => Action::Dismiss,
            Self::TakeBack => Action::Online(protocol::Action::Decline),
        }
    }

    pub fn text(self, context: &Context) -> String {
        match self {
            Self::Resign | Self::ResignHere => say!(context.words, "online-ask-resign"),
            Self::TakeBack => say!(context.words, "online-ask-take-back", player = friend(context)),
        }
    }

    pub fn answers(self, context: &Context) -> Caption<Action> {
        let words = context.words;
        let (no, yes) = match self {
            Self::Resign | Self::ResignHere => {
                (say!(words, "online-play-on"), say!(words, "online-resign"))
            }
            Self::TakeBack => (say!(words, "online-decline"), say!(words, "online-grant")),
        };
        Caption::of_offers(vec![
            button("no", no, self.no()),
            button("yes", yes, self.yes()).primary(),
        ])
    }
}

/// The status, where it is not simply whose move it is.
pub fn status(context: &Context, link: &Link) -> Option<String> {
    let words = context.words;
    if link.has_lost_seat() {
        Some(say!(words, "online-status-seat-taken"))
    } else if link.round()?.asker() == Some(link.mark) {
        Some(say!(words, "online-status-asked"))
    } else {
        (!link.has_friend() && !link.awaits_move()).then(|| say!(words, "online-status-waiting"))
    }
}

/// `None` when the link has nothing to add to the usual caption.
pub fn caption(context: &Context, link: &Link) -> Option<Caption<Action>> {
    let (words, round, is_over) = (context.words, link.round()?, context.game().is_over());
    if let Some(problem) = link.problem {
        return Some(Caption::new(online::problem(words, problem), Tone::Answer));
    }
    let delivery = context.network.delivery(link);
    let state = online::delivery(words, delivery, &link.address.server);
    let tone = if delivery == Delivery::Sent { Tone::Quiet } else { Tone::Waiting };
    Some(match delivery {
        Delivery::Failed(_) if link.is_finished() && !round.wants_rematch(link.mark.other()) => {
            return None;
        }
        Delivery::Failed(_) => by_message(context, state),
        Delivery::Sent if round.wants_rematch(link.mark) => {
            Caption::new(online::own_offer(words, round), tone)
        }
        _ if round.wants_rematch(link.mark) => Caption::new(state, tone),
        _ if round.wants_rematch(link.mark.other()) => {
            Caption::new(online::friends_offer(words, round, friend(context)), Tone::Answer)
        }
        _ if is_over => return None,
        _ if round.was_declined(link.mark) => {
            Caption::new(say!(words, "online-declined", player = friend(context)), Tone::Answer)
        }
        Delivery::Sent if !link.has_friend() => Caption::new(
            say!(words, "online-not-joined", code = link.address.code.to_string()),
            tone,
        ),
        // Two offers can cross, so this mode may not be the one that the player asked for.
        Delivery::Sent if has_friend_changed_mode(link) => {
            let (mode, rule) = (i18n::mode(words, round.mode), i18n::rule(words, round.mode));
            let choice = say!(words, "online-mode-chosen", player = friend(context), mode = mode);
            Caption::new(format!("{choice}\n{rule}"), tone)
        }
        Delivery::Sent if link.name(link.mark).is_none() && is_first_turn(link) => {
            Caption::new(say!(words, "online-give-name"), tone)
        }
        Delivery::Sent if link.awaits_move() || context.game().moves().is_empty() => return None,
        Delivery::Sent => Caption::new(say!(words, "online-sent-may-close"), tone),
        _ => Caption::new(state, tone),
    })
}

/// It holds until both have moved.
fn has_friend_changed_mode(link: &Link) -> bool {
    let wish = link.series().and_then(|series| series.previous.as_ref()?.mode_wish());
    wish.is_some_and(|(mark, _)| mark != link.mark)
}

/// Whether the two have only just met.
fn is_first_turn(link: &Link) -> bool {
    link.series().is_some_and(|it| it.number == 0 && it.round.moves().len() < 2)
}

/// The toolbar's fourth button, in place of New game.
pub fn main_tool(context: &Context, link: &Link) -> Button<Action> {
    let words = context.words;
    let if_allowed = |action, then| link.allows(action).then_some(then);
    if link.has_lost_seat() {
        tool("new-game", Icon::Plus, say!(words, "new-game"), Some(Action::NewGame))
    } else if !link.has_friend() {
        let open = Action::Open(Screen::Online(None));
        tool("new-game", Icon::Globe, say!(words, "online-invite"), Some(open))
    } else if context.game().is_over() {
        let is_mid_match = context.game().standing().is_some_and(|it| it.winner().is_none());
        let name = match (link.awaits_player(), is_mid_match) {
            (true, _) => say!(words, "online-accept"),
            (false, true) => say!(words, "next-game"),
            (false, false) => say!(words, "rematch"),
        };
        tool("new-game", Icon::Again, name, if_allowed(protocol::Action::Rematch, Action::NewGame))
            .primary()
    } else {
        let resign = if_allowed(protocol::Action::Resign, Action::AskToResign);
        tool("new-game", Icon::Flag, say!(words, "online-resign"), resign)
    }
}

/// The offer to go to another online game, if it is the player's move in one or it has ended.
pub fn waiting(context: &Context) -> Option<Caption<Action>> {
    let (session, words) = (&context.session, context.words);
    let game = session.game_needing_attention()?;
    let player = window::player(words, game, &session.names(game), game.details.remote?);
    let mode = i18n::mode(words, game.setup().mode);
    let go = button("offer", say!(words, "continue"), Action::Continue(game.clone().into()));
    let text = match game.is_over() {
        true => say!(words, "online-ended-elsewhere", mode = mode, player = player),
        false => say!(words, "online-your-move-elsewhere", mode = mode, player = player),
    };
    Some(Caption { offers: vec![go.primary()], ..Caption::new(text, Tone::Answer) })
}

/// While the server cannot be used, a move can go through any chat.
pub fn chat_offers(context: &Context) -> Vec<Button<Action>> {
    let (words, game) = (context.words, context.game());
    let has_failed = |it: &&Link| matches!(context.network.delivery(it), Delivery::Failed(_));
    let Some(link) = game.link().filter(has_failed) else { return Vec::new() };
    let has_moved_last = game.position().turn() != link.mark && !game.moves().is_empty();
    let has_moved_last = has_moved_last && game.details.forfeit.is_none();
    let copy =
        has_moved_last.then(|| button("copy", say!(words, "online-copy-move"), Action::Copy));
    let awaits_friend = link.round().is_some_and(|round| round.awaits(link.mark.other()));
    let paste = awaits_friend.then(|| button("paste", say!(words, "online-paste"), Action::Paste));
    copy.into_iter().chain(paste).collect()
}

fn by_message(context: &Context, failure: String) -> Caption<Action> {
    let (words, offers) = (context.words, chat_offers(context));
    let advice = (!offers.is_empty()).then(|| format!("\n{}", say!(words, "online-by-message")));
    Caption { offers, ..Caption::new(failure + &advice.unwrap_or_default(), Tone::Answer) }
}

fn friend(context: &Context) -> String {
    let game = context.game();
    let name = |mark| window::player(context.words, game, &context.names(), mark);
    game.details.remote.map(name).unwrap_or_default()
}
