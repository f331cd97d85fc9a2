//! How the player likes the window. Each choice takes effect at once.

use crate::engine;
use crate::i18n::{say, window};
use crate::rules::keyword::Keyword;
use crate::session::{Command, Score};
use crate::settings::{Numbers, Stones, TextSize, Theme};
use crate::ui::context::Context;
use crate::ui::layout::geometry::Rect;
use crate::ui::page::Page;
use crate::ui::page::role::{Face, Icon, Label, Role};
use crate::ui::screen::{Controller, Flow, Screen};
use crate::ui::widgets::buttons::{Button, button};
use crate::ui::widgets::sheet::{GAP, Sheet, Stepper, choices};

#[derive(Default)]
pub struct Settings {
    /// What has been pressed once.
    confirming: Option<Confirmable>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Confirmable {
    Resign,
    /// The score of the mode and the players in hand.
    ResetScore,
    ResetScores,
}

#[derive(Clone)]
pub enum Action {
    TextSize(TextSize),
    Theme(Theme),
    Numbers(Numbers),
    Stones(Stones),
    MoveNumbers(bool),
    Sound(bool),
    ReducedMotion(bool),
    ScreenReader(bool),
    Confirmable(Confirmable),
    Open(Screen),
    Explore,
    Close,
}

impl Settings {
    /// A large board has Explore under it, and a 3×3 game with no clock is too short to resign.
    fn game_command(&self, context: &Context) -> Option<Button<Action>> {
        let (words, game) = (context.words, context.game());
        let is_small = engine::is_solved(game.position());
        if context.session.resigner().is_some() && (!is_small || game.setup().clock.is_some()) {
            let (name, confirmation) =
                (say!(words, "online-resign"), say!(words, "resign-confirm"));
            return Some(self.confirm_button("resign", Confirmable::Resign, name, confirmation));
        }
        let explore = button("explore", say!(words, "explore"), Action::Explore);
        (is_small && game.allows_coach()).then_some(explore)
    }

    /// A button that must be pressed twice.
    fn confirm_button(
        &self,
        id: &'static str,
        what: Confirmable,
        name: String,
        confirmation: String,
    ) -> Button<Action> {
        let is_confirming = self.confirming == Some(what);
        button(id, if is_confirming { confirmation } else { name }, Action::Confirmable(what))
            .primary_if(is_confirming)
    }
}

impl Controller for Settings {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let (words, now) = (context.words, &context.settings);
        let mut sheet = Sheet::new(context, say!(words, "settings"), Some(Action::Close));
        if let Some(trouble) = context.save_status.message(words) {
            sheet.text("trouble", Label::Aside, trouble, 0.0, GAP);
        }
        language_and_text_size(&mut sheet, context);
        let switch = |is_on, action| {
            choices(&[true, false], is_on, move |it| window::switch(words, it), action)
        };
        let themes = choices(Theme::ALL, now.theme, |it| window::theme(words, it), Action::Theme);
        sheet.options("theme", say!(words, "theme"), themes);
        let numbers =
            choices(Numbers::ALL, now.numbers, |it| window::numbers(words, it), Action::Numbers);
        sheet.options("numbers", say!(words, "numbers"), numbers);
        // They are of no use in any other mode.
        if context.game().setup().mode.rule().is_some() {
            let stones =
                choices(Stones::ALL, now.stones, |it| window::stones(words, it), Action::Stones);
            sheet.options("stones", say!(words, "stones"), stones);
            if context.black(context.game()).is_some() {
                let name = say!(words, "stones-numbers");
                sheet.options(
                    "move-numbers",
                    name,
                    switch(now.move_numbers, Action::MoveNumbers as fn(_) -> _),
                );
            }
        }
        sheet.options(
            "sound",
            say!(words, "sound"),
            switch(now.sound, Action::Sound as fn(_) -> _),
        );
        sheet.options(
            "motion",
            say!(words, "reduced-motion"),
            switch(now.reduced_motion, Action::ReducedMotion),
        );
        // On Linux a reader that is running is always found.
        if !cfg!(target_os = "linux") {
            let name = say!(words, "screen-reader");
            sheet.options("reader", name, switch(now.screen_reader, Action::ScreenReader));
        }
        sheet.row(14.0, 0.0);

        let has_stars = context.game().has_stars();
        let resets = vec![
            self.confirm_button(
                "reset-this",
                Confirmable::ResetScore,
                say!(words, "reset-score"),
                say!(words, "reset-score-confirm"),
            )
            .enabled(has_stars || context.session.score() != Score::default()),
            self.confirm_button(
                "reset",
                Confirmable::ResetScores,
                say!(words, "reset-scores"),
                say!(words, "reset-scores-confirm"),
            )
            .enabled(has_stars || context.session.record().results.has_scores()),
        ];
        let mut links = vec![button("help", say!(words, "help"), Action::Open(Screen::Help))];
        links.push(button("server", say!(words, "server-title"), Action::Open(Screen::Server)));
        if context.session.has_names() {
            links.push(button(
                "players",
                say!(words, "players"),
                Action::Open(Screen::Players(None)),
            ));
        }
        links.extend(self.game_command(context));
        sheet.buttons(links, GAP);
        sheet.buttons(resets, GAP);
        sheet.finish(vec![button("close-settings", say!(words, "done"), Action::Close).primary()])
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        let confirming = self.confirming.take();
        match action {
            Action::TextSize(size) => {
                context.settings.text_size = size;
                return Flow::Reveal(("stepper", 0).into());
            }
            Action::ScreenReader(on) => context.settings.screen_reader = on,
            Action::Theme(theme) => context.settings.theme = theme,
            Action::Numbers(numbers) => context.settings.numbers = numbers,
            Action::Stones(stones) => context.settings.stones = stones,
            Action::MoveNumbers(on) => context.settings.move_numbers = on,
            Action::Explore => {
                return Flow::Replace(Screen::Explore(None, context.game().moves().to_vec()));
            }
            Action::Confirmable(what) if confirming != Some(what) => self.confirming = Some(what),
            Action::Confirmable(Confirmable::Resign) => {
                context.send(Command::Resign);
                return Flow::Home;
            }
            Action::Sound(on) => context.settings.sound = on,
            Action::ReducedMotion(on) => context.settings.reduced_motion = on,
            Action::Confirmable(Confirmable::ResetScore) => context.send(Command::ResetScore),
            Action::Confirmable(Confirmable::ResetScores) => context.send(Command::ResetScores),
            Action::Open(screen) => return Flow::Push(screen),
            Action::Close => return Flow::Pop,
        }
        Flow::Stay
    }
}

/// They come first, for someone who cannot yet read the rest. They stay side by side, so that the
/// stepper stays under the pointer as the text grows.
fn language_and_text_size(sheet: &mut Sheet<Action>, context: &Context) {
    let (words, size, scale) = (context.words, context.settings.text_size, sheet.page.scale);
    let (language, text_size) = (say!(words, "language"), say!(words, "text-size"));
    let halves = |row: Rect| row.columns(&[1.0; 2], scale.of(GAP));
    let headings = halves(sheet.row_for(sheet.page.line_height(Label::Heading.size()), 28.0, 0.0));
    let slots = halves(sheet.row_for(sheet.control_height(), 0.0, 8.0));

    sheet.page.add("language-heading", Role::Label(Label::Heading), language, headings[0]);
    let open = button("language", words.0.name().into(), Action::Open(Screen::Languages));
    sheet.page.button(open.face(Face::Beside(Icon::Globe)), slots[0]);

    sheet.page.add("text-size", Role::Label(Label::Heading), text_size.clone(), headings[1]);
    let step = |id, name, next| button(id, name, Action::TextSize(next)).enabled(next != size);
    let stepper = Stepper {
        less: step("smaller", say!(words, "text-smaller"), size.smaller()),
        value: say!(words, "text-percent", percent = size.percent()),
        more: step("larger", say!(words, "text-larger"), size.larger()),
    };
    sheet.stepper(0, text_size, stepper, slots[1]);
}
