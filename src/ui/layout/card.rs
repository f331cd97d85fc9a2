//! Where a card's picture and words are. A sheet asks how tall that makes it, and a scene draws it.

use crate::ui::layout::geometry::Rect;
use crate::ui::page::Page;
use crate::ui::page::role::Role;

/// Text sizes, in units.
pub const DETAIL_TEXT: f32 = 13.0;
pub const NAME_TEXT: f32 = 17.0;

/// The rectangles of a card's parts.
pub struct CardLayout {
    pub picture: Rect,
    pub name: Rect,
    pub detail: Rect,
    /// A game's date, or a course's tally.
    pub aside: Rect,
    /// A course's.
    pub bar: Rect,
    /// The height at which none of its words need shrink.
    pub need: f32,
}

impl CardLayout {
    /// `None` for a role that is not a card's.
    pub fn new<Action>(page: &Page<Action>, name: &str, role: &Role, rect: Rect) -> Option<Self> {
        let (detail, aside) = match role {
            Role::Card { detail, aside, .. } => (detail, aside.as_deref().unwrap_or_default()),
            Role::Course { detail, tally, .. } => (detail, tally.as_str()),
            _ => return None,
        };
        let (scale, is_course) = (page.scale, matches!(role, Role::Course { .. }));
        let mut rest = rect.inset(scale.of(9.0));
        let side = rest.height.min(scale.of(if is_course { 64.0 } else { 58.0 }));
        let picture = Rect::around(rest.cut_left(side).centre(), side, side);
        rest.cut_left(scale.of(10.0));
        let (bar_height, bar_gap) = if is_course { (8.0, 4.0) } else { (0.0, 0.0) };
        let bar = rest.take_bottom(scale.of(bar_height).round(), scale.of(bar_gap));

        // The aside shares a line with a course's name or a card's detail, or has the last one.
        let stacks = scale.stacks() && !aside.is_empty();
        let aside_width =
            (page.text_width(aside, DETAIL_TEXT) + scale.of(4.0)).min(rest.width * 0.55);
        let shared =
            rest.width - if stacks || aside.is_empty() { 0.0 } else { aside_width + scale.of(6.0) };
        let widths = if is_course { [shared, rest.width] } else { [rest.width, shared] };
        let heights = [
            page.text_height(name, NAME_TEXT, widths[0]),
            page.text_height(detail, DETAIL_TEXT, widths[1]),
            if stacks { page.text_height(aside, DETAIL_TEXT, rest.width) } else { 0.0 },
        ];
        let words: f32 = heights.iter().sum();
        let stretch = rest.height / words.max(1.0);
        let [mut name, mut detail, last] = heights.map(|height| rest.cut_top(height * stretch));
        let beside = if is_course { &mut name } else { &mut detail };
        let aside = if stacks { last } else { beside.cut_right(aside_width) };
        (name.width, detail.width) = (widths[0], widths[1]);
        let need = words + scale.of(18.0 + bar_height + bar_gap) + 1.0;
        Some(Self { picture, name, detail, aside, bar, need })
    }
}
