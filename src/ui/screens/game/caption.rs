//! What is said under the board: the one thing that is most worth saying now.

use super::online::{self, Question};
use super::state::{Action, Answer, GameScreen, celebration};
use crate::coach::Summary;
use crate::i18n::{self, say, window};
use crate::learn::Topic;
use crate::rules::keyword::Keyword;
use crate::rules::{Mark, Mode, Outcome, PerMark};
use crate::session::{Score, SeatKind};
use crate::ui::context::Context;
use crate::ui::layout::is_wide;
use crate::ui::page::role::{Face, Icon, Tone};
use crate::ui::screen::Screen;
use crate::ui::widgets::board_page::Caption;
use crate::ui::widgets::buttons::button;

/// The rule is said until each side has made a move. A wide window has a panel that keeps it.
const RULE_LASTS: usize = 2;

pub fn caption(screen: &GameScreen, context: &Context) -> Caption<Action> {
    let mut caption = message(screen, context);
    // The toolbar has no Redo, which is of use only after an undo. A hint needs all the room.
    if context.session.can_redo() && !matches!(screen.answer, Some(Answer::Hint(..))) {
        let redo = button("redo", say!(context.words, "redo"), Action::Redo);
        caption.offers = vec![redo.face(Face::Beside(Icon::Redo))];
    }
    caption
}

fn message(screen: &GameScreen, context: &Context) -> Caption<Action> {
    let (game, words) = (context.game(), context.words);
    if let Some(question) = Question::of(screen, context) {
        return question.answers(context);
    }
    if let Some(Answer::Hint(remark, _)) =
        screen.answer.as_ref().filter(|_| is_wide(context.viewport))
        && !screen.explained.contains(remark, game)
    {
        let card = context.voice(game).hint_card(remark);
        return Caption { lead: Some(card.heading), ..Caption::new(card.text, Tone::Answer) };
    }
    if let Some(text) = answer(screen, context).or_else(|| context.save_status.new_message(words)) {
        return Caption {
            offers: online::chat_offers(context),
            ..Caption::new(text, Tone::Answer)
        };
    }
    if let Some(caption) = game.link().and_then(|link| online::caption(context, link)) {
        return caption;
    }
    if game.is_over() {
        return ending(context);
    }
    if let Some(waiting) = online::waiting(context) {
        return waiting;
    }
    let text = if let Some(way_back) = way_back(context) {
        way_back
    } else if is_paused(context) {
        say!(words, "computers-paused")
    } else if let Some(countdown) = window::countdown(words, game.position()) {
        countdown
    } else if game.is_practice() {
        say!(words, "practice")
    } else if is_first_visit(context) {
        let offer = button("offer", say!(words, "play-the-computer"), Action::PlayComputer);
        let online = button("online", say!(words, "play-online"), Action::Host);
        return Caption::of_offers(vec![offer.primary(), online.primary()]);
    } else if game.moves().len() < RULE_LASTS || is_wide(context.viewport) {
        i18n::rule(words, game.setup().mode)
    } else {
        String::new()
    };
    let offer = context.offer.map(|lesson| {
        let open = Action::Open(Screen::Exercise(Topic::Lesson(lesson)));
        button("offer", say!(words, "learn-offer"), open).face(Face::Beside(Icon::Hint))
    });
    Caption { offers: Vec::from_iter(offer), ..Caption::new(text, Tone::Quiet) }
}

pub fn answer(screen: &GameScreen, context: &Context) -> Option<String> {
    let (game, words) = (context.game(), context.words);
    Some(match screen.answer {
        Some(Answer::Refused(mv, error)) => window::refusal(words, game.position(), mv, error),
        Some(Answer::FindingHint) => say!(words, "finding-hint"),
        Some(Answer::Hint(ref remark, _)) if screen.explained.contains(remark, game) => {
            context.voice(game).hint_card(remark).heading
        }
        Some(Answer::Hint(ref remark, _)) => context.voice(game).hint(remark),
        Some(Answer::Said(ref text)) => text.clone(),
        None => say!(words, "board-picked", board = screen.input.picked()?.keyword()),
    })
}

/// What the coach makes of the finished game, once it knows.
pub fn verdict(context: &Context) -> Option<Summary<'_>> {
    context.commentary(context.game())?.summary(context.game().you())
}

/// How to get back the game that New game has just put aside.
pub fn way_back(context: &Context) -> Option<String> {
    let (words, left) = (context.words, context.session.way_back()?);
    Some(say!(words, "way-back", mode = i18n::mode(words, left.setup().mode)))
}

pub fn is_paused(context: &Context) -> bool {
    let game = context.game();
    !game.is_over() && !game.setup().has_human() && context.session.computer_to_move().is_none()
}

fn ending(context: &Context) -> Caption<Action> {
    let (game, words) = (context.game(), context.words);
    let voice = context.voice(game);
    // The end of a match is for its winner, and the loser's mistake can wait for the review.
    let champion = game.outcome().and_then(Outcome::winner);
    let champion =
        champion.filter(|&it| game.takes_match_for(it) && celebration(&context.session).is_some());
    let praise =
        champion.and_then(|it| Some(voice.praise(it, context.commentary(game)?.win_method()?)));
    let mut caption = match (praise, verdict(context)) {
        (Some(praise), _) => Caption::new(praise, Tone::Praise),
        (_, Some(it @ Summary::Won(_))) => Caption::new(voice.summary(it), Tone::Praise),
        // "You made no mistakes" would be wrong after a resignation or a loss on time.
        _ if game.details.forfeit.is_some() => Caption::new(String::new(), Tone::Quiet),
        (_, Some(it)) => Caption::new(voice.summary(it), Tone::Quiet),
        (_, None) => Caption::new(
            voice.progress(context.commentary(game).map_or(0, |it| it.progress())),
            Tone::Waiting,
        ),
    };
    if let Some(setup) = context.session.next_level()
        && let Some((_, level)) = setup.person_and_level()
    {
        let name = say!(words, "step-up", level = i18n::level(words, level));
        let face = Face::Beside(Icon::Face(SeatKind::Computer(level)));
        caption.offers = vec![button("offer", name, Action::Start(setup)).face(face)];
    }
    caption
}

/// Two friends who have begun an evening together have no use for the computer. After one move,
/// though, a child may be waiting for it to answer.
fn is_first_visit(context: &Context) -> bool {
    let game = context.game();
    game.all_moves().len() < 2
        && (game.moves().is_empty() || game.starter() == Mark::X)
        && game.details.given == 0
        && game.variations().is_empty()
        && game.link().is_none()
        && game.setup().mode == Mode::Classic
        && game.setup().seats == PerMark::default()
        && game.standing().is_none()
        && game.setup().clock.is_none()
        && context.session.score() == Score::default()
}
