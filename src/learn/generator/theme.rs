//! What a puzzle is filed under.

use crate::coach::Theme;
use crate::learn::Idea;
use crate::rules::Mode;

/// From the idea behind its answers.
pub fn theme(idea: Idea, mode: Mode) -> Theme {
    match idea {
        Idea::Complete | Idea::LastBoard => Theme::Finish,
        Idea::Block => Theme::Block,
        Idea::Fork => Theme::Fork,
        // On 3×3 a fork is all that there is to prevent or prepare.
        Idea::Prevent | Idea::Prepare if mode == Mode::Classic => Theme::Fork,
        Idea::Threaten => Theme::ForcingMoves,
        Idea::FourThree => Theme::FourThree,
        Idea::DoubleThree => Theme::DoubleThree,
        Idea::BlockThree => Theme::OpenThree,
        Idea::OpenThree | Idea::Prevent | Idea::LookAhead => Theme::Initiative,
        Idea::Prepare => Theme::Shape,
        Idea::TrapBlack | Idea::EscapeTrap => Theme::ForbiddenPoints,
        Idea::TakeBoard | Idea::GiveBoard | Idea::GiveLeast => Theme::BoardsThatMatter,
        Idea::SteerClear | Idea::MatchTheBoard | Idea::MakePoison | Idea::CurePoison => {
            Theme::PoisonBoards
        }
        Idea::DenyFreeChoice | Idea::FreeHarmlessly => Theme::FreeChoice,
        Idea::Corner | Idea::TakeTheirCell | Idea::KeepSafeCells => Theme::SafeCells,
        Idea::Trap | Idea::WatchTheOldest => Theme::Trap,
    }
}
