//! The three sheets: new game, settings and help.

use super::{Face, Icon, Page, Role};
use crate::keyword::Keyword;
use crate::rules::{Mark, Mode, Shape};
use crate::session::{First, Seat};
use crate::settings::{Numbers, Settings, Theme};
use crate::ui::act::Action;
use crate::ui::app::{App, Screen};
use crate::ui::draft::{Draft, Edit};
use crate::ui::geometry::Rect;
use crate::ui::layout::column;
use crate::words::{self, window as say};

const CLOSE: Action = Action::Open(Screen::Game);
const GAP: f32 = 10.0;

pub fn new_game(app: &App) -> Page {
    let draft = app.draft;
    let edit = Action::Edit;
    let mut sheet = Sheet::new(app, say::NEW_GAME, Action::Start);
    sheet.modes(draft);
    let detail = sheet.row(46.0, 6.0);
    match draft.setup.mode {
        Mode::Custom(shape) => sheet.steppers(detail, shape),
        mode => sheet.page.label(detail, Role::Aside, words::rule(words::Words::english(), mode)),
    }
    sheet.options(say::OPPONENT, Seat::ALL, draft.opponent(), say::opponent, |it| {
        edit(Edit::Opponent(it))
    });

    let (sides, first_side) = ([Some(Mark::X), Some(Mark::O), None], sheet.page.controls.len());
    let name = |side: Option<Mark>| side.map_or(say::WATCH, say::mark);
    sheet.options(say::YOU_PLAY, &sides, draft.side(), name, |it| edit(Edit::Side(it)));
    for control in &mut sheet.page.controls[first_side..] {
        control.is_enabled = draft.opponent() != Seat::Human;
    }
    sheet.options(say::FIRST_MOVE, First::ALL, draft.setup.first, say::first, |it| {
        edit(Edit::First(it))
    });

    let slots = sheet.footer().columns(&[1.0, 2.0], sheet.page.scale.of(GAP));
    sheet.page.add(slots[0], Face::Button(say::BACK.into()), CLOSE);
    sheet.page.add(slots[1], Face::Primary(say::PLAY.into()), Action::Start);
    sheet.page
}

pub fn settings(app: &App) -> Page {
    let now = app.settings;
    let mut sheet = Sheet::new(app, say::SETTINGS, CLOSE);
    sheet.spacing = 22.0;
    sheet.options(say::THEME, Theme::ALL, now.theme, say::theme, |theme| {
        Action::Set(Settings { theme, ..now })
    });
    sheet.options(say::CELL_NUMBERS, Numbers::ALL, now.numbers, say::numbers, |numbers| {
        Action::Set(Settings { numbers, ..now })
    });
    sheet.options(say::SOUND, &[true, false], now.sound, say::switch, |sound| {
        Action::Set(Settings { sound, ..now })
    });
    sheet.options(
        say::REDUCED_MOTION,
        &[true, false],
        now.reduced_motion,
        say::switch,
        |reduced_motion| Action::Set(Settings { reduced_motion, ..now }),
    );

    sheet.row(14.0, 0.0);
    let slots = sheet.row(48.0, 10.0).columns(&[1.0, 1.0], sheet.page.scale.of(GAP));
    sheet.page.add(slots[0], Face::Button(say::HELP.into()), Action::Open(Screen::Help));
    let reset = if app.is_confirming_reset {
        Face::Primary(say::CONFIRM_RESET.into())
    } else {
        Face::Button(say::RESET_SCORES.into())
    };
    sheet.page.add(slots[1], reset, Action::ResetScores).is_enabled =
        !app.session.record().scores.is_empty();

    if let Some(trouble) = &app.trouble {
        let rect = sheet.row(94.0, 0.0);
        sheet.page.label(
            rect,
            Role::Aside,
            words::saving::trouble(words::Words::english(), trouble),
        );
    }
    sheet.done()
}

pub fn help(app: &App) -> Page {
    let mode = app.game().setup().mode;
    let mut sheet = Sheet::new(app, &say::rules_title(mode), CLOSE);
    let rules = sheet.row(138.0, 4.0);
    sheet.page.label(rules, Role::Body, words::rules(words::Words::english(), mode));
    let heading = sheet.row(40.0, 0.0);
    sheet.page.label(heading, Role::Title, say::KEYS);
    for (key, meaning) in say::keys(mode) {
        let cells = sheet.row(35.0, 0.0).columns(&[1.0, 2.5], sheet.page.scale.of(GAP));
        sheet.page.label(cells[0], Role::Key, key);
        sheet.page.label(cells[1], Role::Meaning, meaning);
    }
    sheet.done()
}

/// A page being filled from the top.
struct Sheet {
    page: Page,
    rest: Rect,
    /// The gap under each set of options.
    spacing: f32,
}

impl Sheet {
    fn new(app: &App, title: &str, default: Action) -> Self {
        let (rest, scale) = column(app.viewport);
        let mut sheet = Self { page: Page::new(scale, default), rest, spacing: 8.0 };
        let rect = sheet.row(46.0, 8.0);
        sheet.page.label(rect, Role::Title, title);
        sheet
    }

    fn row(&mut self, height: f32, gap: f32) -> Rect {
        let row = self.rest.cut_top(self.page.scale.of(height));
        self.rest.cut_top(self.page.scale.of(gap));
        row
    }

    fn footer(&mut self) -> Rect {
        self.rest.cut_top((self.rest.height - self.page.scale.of(50.0)).max(0.0));
        self.rest.pad(0.0, self.page.scale.of(1.0))
    }

    fn done(mut self) -> Page {
        let rect = self.footer();
        self.page.add(rect, Face::Primary(say::DONE.into()), CLOSE);
        self.page
    }

    fn modes(&mut self, draft: Draft) {
        let set = Some(self.page.controls.len());
        for pair in Mode::ALL.chunks(2) {
            let slots = self.row(72.0, 8.0).columns(&[1.0, 1.0], self.page.scale.of(GAP));
            for (mode, rect) in pair.iter().map(|&mode| draft.offer(mode)).zip(slots) {
                let card = self.page.add(rect, Face::Card(mode), Action::Edit(Edit::Mode(mode)));
                (card.is_chosen, card.set) = (mode == draft.setup.mode, set);
            }
        }
    }

    fn options<Choice: Copy + PartialEq, Name: Into<String>>(
        &mut self,
        heading: &str,
        choices: &[Choice],
        chosen: Choice,
        name: impl Fn(Choice) -> Name,
        action: impl Fn(Choice) -> Action,
    ) {
        let (above, track) = (self.row(28.0, 0.0), self.row(46.0, self.spacing));
        self.page.label(above, Role::Heading, heading);
        self.page.tracks.push(track);
        let set = Some(self.page.controls.len());
        for (&choice, rect) in choices.iter().zip(track.columns(&vec![1.0; choices.len()], 0.0)) {
            let option = self.page.add(rect, Face::Option(name(choice).into()), action(choice));
            (option.is_chosen, option.set) = (choice == chosen, set);
        }
    }

    fn steppers(&mut self, row: Rect, shape: Shape) {
        let (size, line) = (shape.size(), shape.line());
        // A smaller board takes its line down with it.
        let resized = |size: u8| Shape::new(size, line.min(size)).ok();
        let relined = |line| Shape::new(size, line).ok();
        let steppers = [
            (say::board_size(size), resized(size - 1), resized(size + 1)),
            (say::line_length(line), relined(line - 1), relined(line + 1)),
        ];
        let tracks = row.columns(&[1.0, 1.0], self.page.scale.of(GAP));
        for ((value, less, more), mut track) in steppers.into_iter().zip(tracks) {
            self.page.tracks.push(track);
            let ends = [track.cut_left(row.height), track.cut_right(row.height)];
            for (rect, (icon, next)) in
                ends.into_iter().zip([(Icon::Minus, less), (Icon::Plus, more)])
            {
                let action = Action::Edit(Edit::Mode(Mode::Custom(next.unwrap_or(shape))));
                self.page.add(rect, Face::Icon(icon), action).is_enabled = next.is_some();
            }
            self.page.label(track, Role::Value, value);
        }
    }
}
