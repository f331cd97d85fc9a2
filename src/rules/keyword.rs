//! The spellings that flags and the save file share. Scripts and old saves depend on them.

use crate::rules::{Cell, Forbidden, Mark, Mode, Outcome, Rule, Shape, ShapeError, plain};

pub trait Keyword: Copy + PartialEq + Send + Sync + 'static {
    /// Every choice, in the order in which it is offered.
    const ALL: &[Self];
    /// Other spellings that are read.
    const ALIASES: &[(&str, Self)] = &[];

    fn keyword(self) -> &'static str;

    /// Letter case and surrounding space make no difference.
    fn from_keyword(text: &str) -> Option<Self> {
        let find = |text: &str| {
            let alias = || Self::ALIASES.iter().find(|it| it.0 == text).map(|it| it.1);
            Self::ALL.iter().copied().find(|choice| choice.keyword() == text).or_else(alias)
        };
        find(text).or_else(|| find(&plain(text).to_lowercase().replace('è', "e")))
    }
}

/// Any enum that derives these two from `strum`. The rules' own types do without, so that the
/// library has no dependencies and no public trait that it does not promise.
impl<T> Keyword for T
where
    T: strum::VariantArray + Into<&'static str> + Copy + PartialEq + Send + Sync,
{
    const ALL: &[Self] = T::VARIANTS;

    fn keyword(self) -> &'static str {
        self.into()
    }
}

/// A custom board. Where its size or line is not given, the usual one gives way to the other.
pub fn custom_board(size: Option<i64>, line: Option<i64>) -> Result<Mode, ShapeError> {
    let narrow = |number: i64| u8::try_from(number).unwrap_or(0);
    let (usual, line) = (Shape::SUGGESTED, line.map(narrow));
    let size = size.map_or(usual.size().max(line.unwrap_or(0)), narrow);
    Shape::new(size, line.unwrap_or(usual.line().min(size))).map(Mode::Custom)
}

/// A mode with its rule or size, if it needs one: `classic`, `gomoku exact` or `custom 7 4`.
pub fn spell_mode(mode: Mode) -> String {
    match (mode, mode.rule()) {
        (Mode::Custom(shape), _) => format!("custom {} {}", shape.size(), shape.line()),
        (_, Some(rule)) => format!("gomoku {}", rule.keyword()),
        _ => mode.keyword().into(),
    }
}

pub fn read_mode(text: &str) -> Option<Mode> {
    let (name, rest) = text.split_once(' ').unwrap_or((text, ""));
    match Mode::from_keyword(name)? {
        mode if rest.is_empty() => Some(mode),
        Mode::Gomoku => Rule::from_keyword(rest).map(Rule::gomoku),
        Mode::Custom(_) => {
            let (size, line) = rest.split_once(' ')?;
            Shape::new(size.parse().ok()?, line.parse().ok()?).ok().map(Mode::Custom)
        }
        _ => None,
    }
}

impl Keyword for Mode {
    const ALL: &[Self] = &[
        Self::Classic,
        Self::Ultimate,
        Self::Vanishing,
        Self::Misere,
        Self::Gomoku,
        Self::Custom(Shape::SUGGESTED),
    ];
    const ALIASES: &[(&str, Self)] = &[("renju", Self::Renju)];

    fn keyword(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Ultimate => "ultimate",
            Self::Vanishing => "vanishing",
            Self::Misere => "misere",
            Self::Gomoku | Self::GomokuExact | Self::Renju => "gomoku",
            Self::Custom(_) => "custom",
        }
    }
}

impl Keyword for Rule {
    const ALL: &[Self] = &[Self::Freestyle, Self::Exact, Self::Renju];

    fn keyword(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Exact => "exact",
            Self::Renju => "renju",
        }
    }
}

impl Keyword for Forbidden {
    const ALL: &[Self] = &[Self::Overline, Self::DoubleFour, Self::DoubleThree];

    fn keyword(self) -> &'static str {
        match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double_four",
            Self::DoubleThree => "double_three",
        }
    }
}

/// A place on a 3×3 board, for a message to select on.
impl Keyword for Cell {
    const ALL: &[Self] = &Self::EVERY;

    fn keyword(self) -> &'static str {
        [
            "top-left",
            "top",
            "top-right",
            "left",
            "centre",
            "right",
            "bottom-left",
            "bottom",
            "bottom-right",
        ][self.index()]
    }
}

impl Keyword for Mark {
    const ALL: &[Self] = &Self::BOTH;

    fn keyword(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::O => "o",
        }
    }
}

impl Keyword for Outcome {
    const ALL: &[Self] = &[Self::Win(Mark::X), Self::Win(Mark::O), Self::Draw];

    fn keyword(self) -> &'static str {
        self.winner().map_or("draw", Mark::keyword)
    }
}
