//! Every game that is kept: the unfinished ones to continue, and the finished ones to review.

use super::players::switch_button;
use super::tabs::Tab;
use super::{pasting, record};
use crate::i18n::{self, games, say};
use crate::rules::keyword::Keyword;
use crate::rules::{Mode, PerMark};
use crate::session::online::Link;
use crate::session::{Command, Game, Totals};
use crate::store::StoreRequest;
use crate::ui::context::Context;
use crate::ui::event::{FileEvent, Request};
use crate::ui::keys::KeyCommand;
use crate::ui::page::Page;
use crate::ui::page::role::{Face, Icon, Label, Role};
use crate::ui::screen::{Controller, Flow, Screen};
use crate::ui::widgets::buttons::button;
use crate::ui::widgets::sheet::{GAP, Sheet, card, choices};

/// How many unfinished games are listed at once, and how many finished ones.
const ROWS: usize = 30;

#[derive(Default)]
pub struct Games {
    /// The row of the newest game that is listed, in each list.
    first: usize,
    /// The game whose bin has been pressed once.
    deleting: Option<Game>,
    copied: Option<Game>,
    /// Why what was pasted is no game.
    refusal: Option<String>,
    /// The mode whose totals are shown, or `None` for all together.
    totals_of: Option<Mode>,
}

#[derive(Clone)]
pub enum Action {
    Continue(Game),
    Review(Game),
    Copy(Game),
    Delete(Game),
    ListFrom(usize),
    TotalsOf(Option<Mode>),
    Paste,
    OpenFile,
    Open(Screen),
    GoTo(Screen),
    Close,
}

impl Games {
    pub fn new(context: &Context) -> Self {
        let in_hand = context.game().setup().mode.keyword();
        let totals_of = played_modes(context).find(|mode| mode.keyword() == in_hand);
        Self { totals_of, ..Self::default() }
    }

    /// Names the mode of the totals, with a choice where there is one. Returns its totals.
    fn choose_totals(&self, sheet: &mut Sheet<Action>, context: &Context) -> Totals {
        let (words, session) = (context.words, &context.session);
        let totals = |mode: Option<Mode>| match mode {
            Some(mode) => session.record().results.totals_in(session.player(), mode),
            None => session.totals(),
        };
        let name = |mode: Option<Mode>| {
            mode.map_or_else(|| say!(words, "totals-all"), |mode| i18n::mode(words, mode))
        };
        let options: Vec<_> = played_modes(context).map(Some).chain([None]).collect();
        // Whoever is playing can change while this is open.
        let chosen = self.totals_of.filter(|&mode| options.contains(&Some(mode)));
        match options[..] {
            [None] => {}
            [only, None] if totals(only) == totals(None) => sheet.heading("only-mode", name(only)),
            _ => {
                let modes = choices(&options, chosen, name, Action::TotalsOf);
                sheet.track("totals-of", say!(words, "totals"), modes);
            }
        }
        totals(chosen)
    }

    fn totals(&self, sheet: &mut Sheet<Action>, context: &Context) {
        let totals = games::totals(context.words, self.choose_totals(sheet, context));
        let (scale, rows) = (sheet.page.scale, if sheet.page.scale.stacks() { 2 } else { 1 });
        let row = sheet.row_for(scale.between(60.0, 82.0) * rows as f32 + scale.of(16.0), 0.0, 4.0);
        sheet.page.add("totals", Role::Panel, say!(context.words, "totals"), row);
        let rows = row.inset(scale.of(8.0)).rows(rows, 0.0);
        let slots = rows.iter().flat_map(|it| it.columns(&vec![1.0; 4 / rows.len()], 0.0));
        for (index, ((figure, name), rect)) in totals.into_iter().zip(slots).enumerate() {
            sheet.page.add(("total", index), Role::Tally(figure), name, rect);
        }
    }

    fn row(&self, sheet: &mut Sheet<Action>, context: &Context, index: usize, game: &Game) {
        let (words, scale) = (context.words, sheet.page.scale);
        let names = context.session.names(game);
        let is_deleting = self.deleting.as_ref() == Some(game);
        let icon = |id, icon, name, action: fn(Game) -> Action| {
            button((id, index), name, action(game.clone())).face(Face::Icon(icon))
        };
        let mut buttons = Vec::new();
        if game.is_under_way() && game.allows_coach() {
            buttons.push(icon("review", Icon::Review, say!(words, "review"), Action::Review));
        }
        // It is for playing by message. Any other game can be copied from its review.
        if game.setup().seats == PerMark::default() {
            buttons.push(icon("copy", Icon::Copy, say!(words, "copy"), Action::Copy));
        }
        let delete =
            if is_deleting { say!(words, "delete-confirm") } else { say!(words, "delete") };
        buttons.push(icon("delete", Icon::Delete, delete, Action::Delete).primary_if(is_deleting));

        let copied = (self.copied.as_ref() == Some(game)).then(|| say!(words, "copied-short"));
        let news = is_deleting.then(|| say!(words, "delete-again")).or(copied);
        let role = Role::Card {
            picture: context.thumbnail(game),
            is_news: news.is_some() || game.link().is_some_and(Link::awaits_player),
            detail: news
                .unwrap_or_else(|| games::state(words, game, &names, context.session.player())),
            aside: game.details.date.map(|date| games::date(words, date, context.session.now())),
            is_option: false,
        };
        let has_rematch = game.link().is_some_and(Link::awaits_player);
        let open = if game.is_over() && !has_rematch { Action::Review } else { Action::Continue };
        let card =
            card(("game", index), role, games::title(words, game, &names), open(game.clone()));

        let tools = if scale.stacks() {
            sheet.cards(vec![card], 1, 64.0, 4.0);
            sheet.row(52.0, 14.0).cut_right(scale.of(buttons.len() as f32 * 80.0))
        } else {
            let width = sheet.width() - scale.of(buttons.len() as f32 * 46.0);
            let mut rest = sheet.row_for(sheet.card_height(&card, width), 64.0, 8.0);
            sheet.card(card, rest.cut_left(width));
            rest.cut_right(rest.width - scale.of(4.0))
        };
        sheet.page.button_row(buttons, tools, 4.0);
    }

    fn follow_or_refuse(&mut self, opened: Result<Flow, String>) -> Flow {
        opened.unwrap_or_else(|refusal| {
            self.refusal = Some(refusal);
            Flow::Reveal("refusal".into())
        })
    }

    /// One more than are shown, to learn whether there are older ones.
    fn ask_for_rows(&self, context: &mut Context) {
        let rows = self.first..self.first + ROWS + 1;
        context.requests.push(Request::Store(StoreRequest::ListGames(rows)));
    }

    fn paging(&self, sheet: &mut Sheet<Action>, context: &Context, has_older: bool) {
        let words = context.words;
        if self.first > 0 || has_older {
            let newer = button(
                "newer",
                say!(words, "list-newer"),
                Action::ListFrom(self.first.saturating_sub(ROWS)),
            );
            let older =
                button("older", say!(words, "list-older"), Action::ListFrom(self.first + ROWS));
            let buttons = vec![newer.enabled(self.first > 0), older.enabled(has_older)];
            sheet.buttons(buttons, 4.0);
        }
    }
}

impl Controller for Games {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let words = context.words;
        let mut sheet = Sheet::tabbed(context, Tab::Games.row(words, Action::GoTo), None);
        if let Some(refusal) = &self.refusal {
            sheet.text("refusal", Label::Body, refusal.clone(), 0.0, GAP);
        }
        sheet.buttons(
            switch_button(context, Action::Open(Screen::Players(None))).into_iter().collect(),
            8.0,
        );
        // Until then all but one of the figures would be nought.
        if context.session.totals().won > 0 {
            self.totals(&mut sheet, context);
        }
        // The first page is in memory, so it is right even while nothing can be saved.
        let listed =
            if self.first == 0 { &context.session.record().games } else { &context.listed_games };
        let (finished, unfinished): (Vec<_>, Vec<_>) =
            listed.iter().partition(|game| game.is_over());
        let has_older = finished.len().max(unfinished.len()) > ROWS;
        let lists = [
            ("unfinished", say!(words, "games-unfinished"), unfinished),
            ("finished", say!(words, "games-finished"), finished),
        ];
        let mut index = 0;
        for (id, heading, games) in lists.into_iter().filter(|(.., games)| !games.is_empty()) {
            sheet.text(id, Label::Heading, heading, 30.0, 0.0);
            for game in games.into_iter().take(ROWS) {
                self.row(&mut sheet, context, index, game);
                index += 1;
            }
        }
        if index == 0 {
            sheet.text("empty", Label::Aside, say!(words, "games-none"), 120.0, 0.0);
        }
        self.paging(&mut sheet, context, has_older);
        sheet.finish(vec![
            button("back", say!(words, "back"), Action::Close),
            button("open-file", say!(words, "record-open"), Action::OpenFile).weight(1.4),
            button("paste", say!(words, "paste"), Action::Paste).weight(1.4),
        ])
    }

    fn shortcut(&self, command: KeyCommand, context: &Context) -> Option<Action> {
        match command {
            KeyCommand::Copy => Some(Action::Copy(context.game().clone())),
            KeyCommand::Open => Some(Action::OpenFile),
            KeyCommand::Paste => Some(Action::Paste),
            _ => Tab::Games.other(command).map(Action::GoTo),
        }
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        let deleting = self.deleting.take();
        (self.copied, self.refusal) = (None, None);
        match action {
            Action::Continue(game) => {
                context.send(Command::Continue(game.into()));
                return Flow::Home;
            }
            Action::Review(game) => return Flow::Push(Screen::review_of(game)),
            Action::Copy(game) => {
                context.copy(&game);
                self.copied = Some(game);
            }
            Action::Delete(game) if deleting.as_ref() == Some(&game) => {
                context.send(Command::Delete(game.into()));
                self.ask_for_rows(context);
            }
            Action::Delete(game) => self.deleting = Some(game),
            Action::ListFrom(first) => {
                self.first = first;
                self.ask_for_rows(context);
                return Flow::Reveal(("game", 0).into());
            }
            Action::TotalsOf(mode) => self.totals_of = mode,
            Action::OpenFile => context.requests.push(Request::OpenFile),
            Action::Paste => context.requests.push(Request::Paste),
            Action::Open(screen) => return Flow::Push(screen),
            Action::GoTo(screen) => return Flow::SwitchTab(screen),
            Action::Close => return Flow::Pop,
        }
        Flow::Stay
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Flow {
        self.follow_or_refuse(pasting::open(text, context))
    }

    fn file_done(&mut self, event: FileEvent, context: &mut Context) -> Flow {
        self.follow_or_refuse(record::opened(event, context))
    }
}

/// The modes in which whoever is playing has finished a game.
fn played_modes(context: &Context) -> impl Iterator<Item = Mode> {
    let (results, player) = (&context.session.record().results, context.session.player());
    Mode::ALL.iter().copied().filter(move |&mode| results.totals_in(player, mode).games > 0)
}
