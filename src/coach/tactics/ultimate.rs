//! Ultimate, where a move matters as much for where it sends the opponent as for its own board.

use super::{MoveRole, Refutation, Tactics};
use crate::coach::boards::{BoardWin, board_wins, successors, wins};
use crate::coach::picture::Illustrated;
use crate::coach::play::Play;
use crate::coach::{BoardWorth, Fact, FactKind, Fault, Purpose, Stake, Variation};
use crate::rules::{Area, Cell, Choices, LINES, Line, Mark, Move, PerMark, Position, Ultimate};

/// How many marks of the expected play a reader can be asked to follow.
const SOON: usize = 5;

/// Explains an Ultimate move by the small boards that it wins, saves or gives away.
pub struct UltimateTactics<'a> {
    pub play: &'a Play,
    pub before: &'a Ultimate,
    pub after: &'a Ultimate,
}

fn free_cells(small: PerMark<Choices>) -> impl Iterator<Item = Cell> {
    small.free().iter().filter(move |_| small.outcome().is_none())
}

/// The first of the [`wins`] that a mark on this free cell would add.
fn new_win(small: PerMark<Choices>, mark: Mark, cell: Cell) -> Option<(Cell, Choices)> {
    let mut next = small;
    next[mark] = next[mark].with(cell);
    wins(next, mark).find(|&(new, _)| wins(small, mark).all(|(old, _)| old != new))
}

/// Whether a move leaves the opponent neither a board to win nor a free choice.
fn is_safe((mv, next): &(Move, Ultimate)) -> bool {
    !next.closed.contains(mv.cell()) && board_wins(next).is_empty()
}

fn wins_game(win: &BoardWin) -> bool {
    win.wins_game()
}

/// The line of boards that these moves end the game with.
fn final_line(position: &Position, moves: &[Move]) -> Option<(Choices, Line)> {
    let line = Variation { start: position.clone(), moves: moves.to_vec() }.end().lines().pop()?;
    Some((line.areas.iter().map(|area| area.corner.board()).collect(), line))
}

impl<Reason> Illustrated<Reason> {
    fn board(self, mark: Mark, board: Cell) -> Self {
        self.highlight(mark, [Area::board(board)])
    }

    /// The line of boards that makes a board matter, or else the board.
    fn stake(self, mark: Mark, Stake { board, worth, .. }: Stake) -> Self {
        self.highlight(
            mark,
            worth.line().unwrap_or(Choices::NONE.with(board)).iter().map(Area::board),
        )
    }

    fn win(self, mark: Mark, win: BoardWin) -> Self {
        self.stake(mark, win.stake).dots(mark, [win.mv])
    }

    fn within(self, mark: Mark, board: Cell, line: Choices) -> Self {
        self.highlight(mark, line.iter().map(|cell| Area::cell(Move::in_board(board, cell))))
    }
}

impl UltimateTactics<'_> {
    fn board(&self) -> Cell {
        self.play.mv.board()
    }

    /// The board that the opponent is sent to, unless it is closed.
    fn target(&self) -> Option<Cell> {
        Some(self.play.mv.cell()).filter(|&board| !self.after.closed.contains(board))
    }

    fn sending<Reason>(&self, reason: Reason) -> Illustrated<Reason> {
        Illustrated::from(reason).arrow(self.play.mv, self.target())
    }

    /// The line in this small board that the move completes for the mover, or denies the opponent.
    fn line_here(&self, mark: Mark) -> Option<Choices> {
        let mut wins = wins(self.before.board(self.board()), mark);
        wins.find(|&(cell, _)| cell == self.play.mv.cell()).map(|(_, line)| line)
    }

    /// The mover's new two in a row, and the cell that would complete it.
    fn threat(&self) -> Option<(Cell, Choices)> {
        new_win(self.before.board(self.board()), self.play.mover(), self.play.mv.cell())
    }

    /// The board that the opponent can win next: the game if they can, or else the one they did.
    fn given(&self, reply: Option<Move>) -> Option<BoardWin> {
        let board_wins = board_wins(self.after);
        let taken = board_wins.iter().find(|win| Some(win.mv) == reply);
        let last =
            taken.filter(|it| wins_game(it)).or(board_wins.first().filter(|it| wins_game(it)));
        // A board of little worth is not mentioned if the reply did not take it.
        let most_valuable =
            board_wins.first().filter(|it| reply.is_none() || it.stake.worth.line().is_some());
        last.or(taken).or(most_valuable).copied()
    }

    /// Whether the game goes on after every reply, and leaves the mover a board win that is `wanted`.
    fn every_reply_leaves(&self, wanted: impl Fn(&BoardWin) -> bool) -> bool {
        successors(self.after).all(|(_, next)| board_wins(&next).iter().any(&wanted))
    }

    fn taking(&self, given: Option<BoardWin>) -> Illustrated<Purpose> {
        let (board, mover, other) = (self.board(), self.play.mover(), self.play.other());
        let (own, theirs) =
            (Stake::of(self.before, board, mover), Stake::of(self.before, board, other));
        match (given, theirs.worth.line()) {
            (Some(win), _) => self
                .sending(Purpose::Trade { taken: board, given: win.stake })
                .board(mover, board)
                .win(other, win),
            (_, Some(line)) if theirs.worth.rank() > own.worth.rank() => {
                Illustrated::from(Purpose::TakeNeeded { board, line }).stake(other, theirs)
            }
            _ if self.target().is_none() && own.worth.line().is_none() => {
                Illustrated::from(Purpose::TakeButFree(board)).stake(mover, own)
            }
            _ => Illustrated::from(Purpose::Take(own)).stake(mover, own),
        }
    }

    /// A hint that gives a board away has to say why that is no harm.
    fn giving(&self, given: BoardWin, role: MoveRole) -> Illustrated<Purpose> {
        let stake @ Stake { board, worth, .. } = given.stake;
        let wins_one_back = |(mv, next): (Move, Ultimate)| {
            mv.board() != board || !next.closed.contains(board) || !board_wins(&next).is_empty()
        };
        let purpose = match role {
            _ if wins_game(&given) => Purpose::Give(stake),
            MoveRole::Played { .. } if worth.line().is_some() => Purpose::Give(stake),
            _ if successors(self.before).all(|(_, next)| !board_wins(&next).is_empty()) => {
                Purpose::MustGive(board)
            }
            _ if self.line_here(self.play.other()).is_some() && self.board() != board => {
                Purpose::SaveButGive { saved: self.board(), given: board }
            }
            MoveRole::Hint if successors(self.after).all(wins_one_back) => Purpose::Bait(board),
            MoveRole::Hint if worth == BoardWorth::Nothing => Purpose::Give(stake),
            MoveRole::Hint if self.threat().is_some() && self.board() != board => {
                Purpose::ThreatenButGive { board: self.board(), given: board }
            }
            MoveRole::Hint => Purpose::Sacrifice(board),
            _ => Purpose::Give(stake),
        };
        self.sending(purpose).win(self.play.other(), given)
    }

    /// A move that gives nothing away, and wins nothing yet.
    fn quiet(&self, target: Cell) -> Illustrated<Purpose> {
        let (mover, other) = (self.play.mover(), self.play.other());
        let (here, there) = (self.before.board(self.board()), self.after.board(target));
        let given_boards = successors(self.before).flat_map(|(_, next)| board_wins(&next));
        let safe_moves = successors(self.before).filter(is_safe).count();
        let has_room =
            |line: &Choices| line.contains(self.play.mv.cell()) && !line.intersects(here[other]);
        let purpose = match given_boards.max_by_key(|win| win.stake.worth.rank()) {
            _ if safe_moves == 1 && successors(self.before).count() > 1 => Purpose::OnlySafeBoard,
            _ if Stake::of(self.after, target, other).worth == BoardWorth::Nothing => {
                Purpose::SendToUseless(target)
            }
            Some(win) if win.stake.worth.line().is_some() => {
                return self.sending(Purpose::SteerClear(win.stake)).win(other, win);
            }
            _ if there.taken() == Choices::NONE => Purpose::SendToEmpty(target),
            _ if free_cells(there).all(|cell| new_win(there, other, cell).is_none()) => {
                Purpose::SendToBarren(target)
            }
            _ if here[mover] == Choices::NONE && LINES.iter().any(has_room) => {
                let shown = self.sending(Purpose::GainFoothold(self.board()));
                return shown.board(mover, self.board());
            }
            _ => Purpose::Send(target),
        };
        self.sending(purpose).board(other, target)
    }

    /// The first board to be won in the play that is expected, if it soon falls to the opponent.
    fn lost_board(&self, line: &[Move]) -> Option<Illustrated<Fault>> {
        let (other, plays) = (self.play.other(), Play::along(&self.play.after, line));
        let owner = |play: &Play| play.after.board_owner(play.mv);
        let at = plays.iter().take(SOON).position(|play| owner(play).is_some())?;
        let (board, is_lost) = (plays[at].mv.board(), owner(&plays[at]) == Some(other));
        let stake = Stake::of(self.after, board, other);
        let shown = self.sending(Fault::LosesBoard(stake)).stake(other, stake);
        is_lost.then(|| shown.then(&line[..=at]))
    }

    /// What the reply does in the board that the opponent was sent to.
    fn harm_in(&self, board: Cell, reply: Move) -> Option<Illustrated<Fault>> {
        let (mover, other) = (self.play.mover(), self.play.other());
        let next = self.after.after(reply)?;
        let blocked = wins(self.after.board(board), mover).find(|it| it.0 == reply.cell());
        if next.outcome().is_none() && !successors(&next).any(|successor| is_safe(&successor)) {
            let cramped = Some(reply.cell()).filter(|&it| !next.closed.contains(it))?;
            Some(self.sending(Fault::Cramped(cramped)).board(mover, cramped))
        } else if let Some((_, line)) = blocked {
            Some(self.sending(Fault::SentToBlock(board)).within(mover, board, line))
        } else {
            let (cell, line) = wins(next.board(board), other).next()?;
            let shown = self.sending(Fault::SentToThreaten(board)).within(other, board, line);
            Some(shown.dots(other, [Move::in_board(board, cell)]))
        }
    }
}

impl Tactics for UltimateTactics<'_> {
    fn facts(&self) -> Vec<Option<Fact>> {
        let here = |line: Option<Choices>| {
            line.into_iter().flat_map(Choices::iter).map(|cell| Move::in_board(self.board(), cell))
        };
        let board_wins = board_wins(self.after);
        let closed = Area::board(self.play.mv.cell()).cells();
        vec![
            FactKind::TakesBoard.at(here(self.line_here(self.play.mover()))),
            FactKind::SavesBoard.at(here(self.line_here(self.play.other()))),
            FactKind::ThreatensBoard.at(here(self.threat().map(|(_, line)| line))),
            FactKind::GivesBoard.at(board_wins.iter().map(|win| win.mv)),
            FactKind::GivesGame.at(board_wins.iter().filter(|it| wins_game(it)).map(|it| it.mv)),
            FactKind::Frees.at(closed).filter(|_| self.target().is_none()),
        ]
    }

    fn purpose(&self, role: MoveRole) -> Illustrated<Purpose> {
        let (board, mover, other) = (self.board(), self.play.mover(), self.play.other());
        if let Some(line) = self.after.won[mover].lines().next() {
            return Illustrated::from(Purpose::CompleteBoards(line)).lines(self.play.after.lines());
        }
        if self.after.outcome().is_some() {
            return Purpose::LastCell.into();
        }
        if self.every_reply_leaves(wins_game) {
            let last =
                successors(self.after).find_map(|(_, next)| board_wins(&next).first().copied());
            let shown = self.sending(Purpose::Corner);
            return last.into_iter().fold(shown, |shown, win| shown.win(mover, win));
        }
        let given = self.given(match role {
            MoveRole::Played { reply } => reply,
            MoveRole::Hint => None,
        });
        if self.line_here(mover).is_some() && !given.is_some_and(|given| wins_game(&given)) {
            return self.taking(given);
        }
        if let Some(given) = given {
            return self.giving(given, role);
        }
        let threat = self.threat().map(|(cell, line)| (Move::in_board(board, cell), line));
        let (own, theirs) =
            (Stake::of(self.before, board, mover), Stake::of(self.before, board, other));
        // A block that leaves another cell open saves nothing.
        let saved =
            self.line_here(other).filter(|_| wins(self.after.board(board), other).next().is_none());
        match (saved, threat, own.worth, self.target()) {
            (_, Some((mv, _)), BoardWorth::Last(line), _) => {
                Illustrated::from(Purpose::ThreatenGame { board, line })
                    .win(mover, BoardWin { mv, stake: own })
            }
            (Some(line), ..) => Illustrated::from(Purpose::Save(theirs)).within(other, board, line),
            (.., Some(target)) if self.every_reply_leaves(|_| true) => {
                self.sending(Purpose::Squeeze).board(other, target)
            }
            (.., None) if role != MoveRole::Hint => Purpose::Free.into(),
            (_, Some((mv, line)), ..) => {
                // Two in a row is often to be had, so what the move avoids may say more.
                let says_more = |shown: &Illustrated<Purpose>| match shown.reason {
                    Purpose::SteerClear(avoided) => avoided.worth.rank() > own.worth.rank(),
                    Purpose::OnlySafeBoard | Purpose::SendToUseless(_) => {
                        own.worth.line().is_none()
                    }
                    _ => false,
                };
                if let Some(shown) = self.target().map(|it| self.quiet(it)).filter(says_more) {
                    return shown;
                }
                let shown = Illustrated::from(Purpose::ThreatenBoard(own));
                shown.within(mover, board, line).dots(mover, [mv])
            }
            (.., None) => Purpose::FreeHarmlessly.into(),
            (.., Some(target)) => self.quiet(target),
        }
    }

    fn plan(&self, purpose: Purpose, line: &[Move]) -> Option<Illustrated<Purpose>> {
        let explains =
            matches!(purpose, Purpose::Corner | Purpose::Take(_) | Purpose::ThreatenGame { .. });
        let (line, drawn) = final_line(&self.play.before, line).filter(|_| !explains)?;
        Some(self.sending(Purpose::HeadFor(line)).lines(vec![drawn]))
    }

    fn fault(&self, refutation: Refutation) -> Option<Illustrated<Fault>> {
        let (other, reply) = (self.play.other(), *refutation.line.first()?);
        let line = if refutation.turns.is_some() { refutation.line } else { &[reply] };
        let given = self.given(Some(reply)).filter(|given| given.mv == reply || wins_game(given));
        if let Some(BoardWin { mv, stake }) = given {
            let fault = match self.target() {
                Some(_) => Fault::SentToWin(stake),
                None => Fault::FreedToWin(stake),
            };
            let shown = self.sending(fault).stake(other, stake);
            return Some(shown.then(if mv == reply { line } else { std::slice::from_ref(&mv) }));
        }
        let shown = match (refutation.turns.zip(final_line(&self.play.after, line)), self.target())
        {
            (Some((turns, (line, drawn))), _) => {
                self.sending(Fault::AllowedBoards { line, turns }).lines(vec![drawn])
            }
            (None, None) => Fault::Freed.into(),
            (None, Some(board)) => {
                return self
                    .lost_board(refutation.line)
                    .or_else(|| Some(self.harm_in(board, reply)?.then(line)));
            }
        };
        Some(shown.then(line))
    }
}
