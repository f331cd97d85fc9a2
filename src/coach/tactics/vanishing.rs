//! Vanishing, where only a player's two newest marks can be part of their next line.

use super::{BestPlay, Comparison, MoveRole, Tactics};
use crate::coach::picture::Illustrated;
use crate::coach::play::Play;
use crate::coach::{Fact, FactKind, Fault, Purpose, Remedy};
use crate::rules::{Area, Cell, Choices, LINES, Line, Mark, Move, Position, Vanishing};

/// Explains a vanishing move by the pairs of marks that will and will not last.
pub struct VanishingTactics<'a> {
    pub play: &'a Play,
    pub before: &'a Vanishing,
    pub after: &'a Vanishing,
}

/// Two marks on one line, and that line's third cell.
#[derive(Clone, Copy)]
struct Pair {
    mark: Mark,
    line: Choices,
    third: Cell,
}

impl Pair {
    fn of(mark: Mark, first: Option<Cell>, second: Option<Cell>) -> Option<Self> {
        let (first, second) = (first?, second?);
        let line = LINES.into_iter().find(|line| line.contains(first) && line.contains(second))?;
        Some(Self { mark, line, third: line.without(first).without(second).iter().next()? })
    }

    /// The pair that will still be there after a player's next move, if the game lasts that long.
    fn lasting(game: &Vanishing, mark: Mark) -> Option<Self> {
        let [newest, middle, _] = game.recent[mark];
        let marks_needed = if game.turn == mark { 1 } else { 2 };
        Self::of(mark, newest, middle).filter(|_| game.marks_left() >= marks_needed)
    }

    /// The pairs that look like a threat, but that lose their older mark with the next move.
    fn fading(game: &Vanishing, mark: Mark) -> impl Iterator<Item = Self> {
        let [newest, middle, oldest] = game.recent[mark];
        let pairs = [newest, middle].into_iter().filter_map(move |it| Self::of(mark, it, oldest));
        pairs.filter(|pair| pair.is_open(game))
    }

    fn is_open(self, game: &Vanishing) -> bool {
        !game.chosen().taken().contains(self.third)
    }

    fn cells(self) -> impl Iterator<Item = Move> {
        self.line.iter().map(Move::from)
    }

    fn drawn(self) -> Line {
        Line { mark: self.mark, areas: self.cells().map(Area::cell).collect() }
    }

    fn shows<Reason>(self, reason: Reason) -> Illustrated<Reason> {
        Illustrated::from(reason).lines(vec![self.drawn()])
    }

    fn threatens<Reason>(self, reason: Reason) -> Illustrated<Reason> {
        self.shows(reason).dots(self.mark, [self.third.into()])
    }
}

/// The line that ends a win, if it is completed on the cell that the loser's mark has just left.
fn trap_in(position: &Position, moves: &[Move]) -> Option<Vec<Line>> {
    let plays = Play::along(position, moves);
    let [defence, win] = plays.last_chunk()?;
    (defence.before.fading() == Some(win.mv)).then(|| win.after.lines())
}

impl VanishingTactics<'_> {
    fn guarded(&self) -> Option<Pair> {
        Pair::lasting(self.before, self.play.other()).filter(|it| it.third == self.play.mv.cell())
    }

    /// The line that the opponent can complete with the reply.
    fn left_open(&self) -> Option<Pair> {
        Pair::lasting(self.after, self.play.other()).filter(|pair| pair.is_open(self.after))
    }

    fn lined_up(&self) -> Option<Pair> {
        Pair::lasting(self.after, self.play.mover()).filter(|pair| pair.is_open(self.after))
    }

    fn trap(&self) -> Option<Pair> {
        let about_to_vanish = self.after.oldest(self.play.other());
        Pair::lasting(self.after, self.play.mover()).filter(|it| Some(it.third) == about_to_vanish)
    }

    fn quiet(&self) -> Illustrated<Purpose> {
        let cell = self.play.mv.cell();
        let [newest, middle, _] = self.after.recent[self.play.other()];
        let is_clear = |line: &&Choices| {
            line.contains(cell) && [newest, middle].iter().flatten().all(|&it| !line.contains(it))
        };
        match LINES.iter().filter(is_clear).count() {
            _ if cell == Cell::CENTRE => Purpose::TakeCentre.into(),
            0 => Purpose::Wait.into(),
            lines => Purpose::HaveRoom(lines as u8).into(),
        }
    }
}

impl Tactics for VanishingTactics<'_> {
    fn facts(&self) -> Vec<Option<Fact>> {
        let cells = |pair: Option<Pair>| pair.into_iter().flat_map(Pair::cells);
        vec![
            FactKind::Vanishes.at(self.before.oldest(self.play.mover()).map(Move::from)),
            FactKind::Guards.at(cells(self.guarded())),
            FactKind::LinesUp.at(cells(self.lined_up())),
            FactKind::Traps.at(cells(self.trap())),
        ]
    }

    fn purpose(&self, _: MoveRole, _: BestPlay) -> Illustrated<Purpose> {
        if let Some(completion) = self.play.completion() {
            return completion;
        }
        if let Some(pair) = self.left_open() {
            let was_blocked = !pair.is_open(self.before);
            return if was_blocked { pair.threatens(Purpose::Uncover) } else { self.quiet() };
        }
        let fading = Pair::fading(self.after, self.play.other()).next();
        match (self.trap(), self.guarded(), self.lined_up(), fading) {
            _ if self.play.after.outcome().is_some() => Purpose::LastCell.into(),
            (Some(own), ..) => own.threatens(Purpose::Trap),
            (_, Some(theirs), Some(own), _) => {
                own.threatens(Purpose::BlockAndThreaten).lines(vec![theirs.drawn()])
            }
            (_, Some(theirs), ..) => theirs.shows(Purpose::Block),
            (_, _, Some(own), _) => own.threatens(Purpose::Threaten(own.drawn().direction())),
            (.., Some(theirs)) => theirs.shows(Purpose::IgnoreFadingLine),
            _ => self.quiet(),
        }
    }

    fn plan(&self, purpose: Purpose, line: &[Move]) -> Option<Illustrated<Purpose>> {
        let plan = match purpose {
            Purpose::Threaten(_) => Purpose::ForceIntoTrap,
            _ if purpose.is_quiet() => Purpose::PrepareTrap,
            _ => return None,
        };
        Some(Illustrated::from(plan).lines(trap_in(&self.play.before, line)?))
    }

    fn fault(
        &self,
        Comparison { after_played: expected, .. }: Comparison,
    ) -> Option<Illustrated<Fault>> {
        if let Some(pair) = self.left_open() {
            let shown = pair.shows(Fault::LeftLine).then(&[pair.third.into()]);
            return pair.is_open(self.before).then_some(shown);
        }
        let (turns, line) = (expected.loses_in?, expected.line);
        let mut fading = Pair::fading(self.before, self.play.other());
        let needless = fading.find(|pair| pair.third == self.play.mv.cell());
        if let Some(pair) = needless.filter(|_| self.guarded().is_none()) {
            return Some(pair.shows(Fault::BlockedFadingLine).then(line));
        }
        let shown = match trap_in(&self.play.after, line) {
            Some(lines) => Illustrated::from(Fault::BlockWillVanish).lines(lines),
            None => Fault::AllowedWin { turns }.into(),
        };
        Some(shown.then(line))
    }

    fn remedy(
        &self,
        fault: Fault,
        Comparison { better, .. }: Comparison,
    ) -> Option<Illustrated<Remedy>> {
        let threat = Pair::lasting(self.before, self.play.other());
        let guards = threat.is_some_and(|pair| pair.third == better.mv.cell());
        (fault == Fault::LeftLine && guards).then(|| Remedy::Blocks.into())
    }
}
