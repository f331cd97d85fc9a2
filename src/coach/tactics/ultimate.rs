//! Ultimate, where a move matters as much for where it sends the opponent as for its own board.

use std::cmp::Reverse;

use super::{Occasion, Refutation, Tactics};
use crate::coach::picture::Shown;
use crate::coach::play::Play;
use crate::coach::{Fact, FactKind, Fault, Purpose, Stake, Variation};
use crate::rules::{Area, Cell, Choices, LINES, Line, Mark, Move, PerMark, Position, Ultimate};

/// How many marks of the expected play a reader can be asked to follow.
const SOON: usize = 5;

pub struct Boards<'a> {
    pub play: &'a Play,
    pub before: &'a Ultimate,
    pub after: &'a Ultimate,
}

/// A move that would win a small board.
#[derive(Clone, Copy)]
struct Prize {
    mv: Move,
    stake: Stake,
}

fn free_cells(small: PerMark<Choices>) -> impl Iterator<Item = Cell> {
    Cell::all().filter(move |&cell| small.outcome().is_none() && !small.taken().contains(cell))
}

/// The cells on which a player would win a small board, each with the line that it completes.
fn wins(small: PerMark<Choices>, mark: Mark) -> impl Iterator<Item = (Cell, Choices)> {
    free_cells(small).flat_map(move |it| small[mark].with(it).lines().map(move |line| (it, line)))
}

/// The first of the [`wins`] that a mark on this free cell would add.
fn new_win(small: PerMark<Choices>, mark: Mark, cell: Cell) -> Option<(Cell, Choices)> {
    let mut next = small;
    next[mark] = next[mark].with(cell);
    wins(next, mark).find(|&(new, _)| wins(small, mark).all(|(old, _)| old != new))
}

fn is_open(game: &Ultimate, board: Cell) -> bool {
    game.board(board).outcome().is_none()
}

fn stake(game: &Ultimate, board: Cell, mark: Mark) -> Stake {
    let holds = |&board: &Cell| game.won[mark].contains(board);
    let can_win = |board| {
        let has_room =
            |line: &Choices| line.iter().all(|it| !game.board(board)[mark.other()].contains(it));
        is_open(game, board) && LINES.iter().any(has_room)
    };
    let of_line = |line: Choices| {
        let others = || line.iter().filter(|&it| it != board);
        match others().filter(holds).count() {
            _ if !others().all(|it| holds(&it) || can_win(it)) => Stake::Nothing,
            0 => Stake::First,
            1 => Stake::Second(line),
            _ => Stake::Last(line),
        }
    };
    let lines = LINES.into_iter().filter(|line| line.contains(board));
    lines.map(of_line).max_by_key(|stake| stake.rank()).unwrap_or(Stake::Nothing)
}

/// The moves with which the player to move can win a small board, the dearest first.
fn prizes(game: &Ultimate) -> Vec<Prize> {
    let mut prizes = Vec::new();
    for board in Cell::all().filter(|&board| game.check_board(board).is_ok()) {
        let prize = |(cell, _)| Prize {
            mv: Move::in_board(board, cell),
            stake: stake(game, board, game.turn),
        };
        prizes.extend(wins(game.board(board), game.turn).map(prize));
    }
    prizes.sort_by_key(|prize| Reverse(prize.stake.rank()));
    prizes
}

/// Each legal move, and the game after it.
fn sequels(game: &Ultimate) -> impl Iterator<Item = (Move, Ultimate)> {
    Move::all(9).filter_map(|mv| Some((mv, game.after(mv)?)))
}

/// Whether a move leaves the opponent neither a board to win nor a free choice.
fn is_safe((mv, next): &(Move, Ultimate)) -> bool {
    is_open(next, mv.cell()) && prizes(next).is_empty()
}

fn is_last(prize: &Prize) -> bool {
    matches!(prize.stake, Stake::Last(_))
}

/// The line of boards that these moves end the game with.
fn final_line(position: &Position, moves: &[Move]) -> Option<(Choices, Line)> {
    let line = Variation { start: position.clone(), moves: moves.to_vec() }.end().lines().pop()?;
    Some((line.areas.iter().map(|area| area.corner.board()).collect(), line))
}

impl<Reason> Shown<Reason> {
    /// A board, or the line of boards that makes it matter.
    fn board(self, mark: Mark, board: Cell, stake: Stake) -> Self {
        let boards = stake.line().unwrap_or(Choices::default().with(board));
        self.highlight(mark, boards.iter().map(Area::board))
    }

    fn prize(self, mark: Mark, prize: Prize) -> Self {
        self.board(mark, prize.mv.board(), prize.stake).dots(mark, [prize.mv])
    }

    fn within(self, mark: Mark, board: Cell, line: Choices) -> Self {
        self.highlight(mark, line.iter().map(|cell| Area::cell(Move::in_board(board, cell))))
    }
}

impl Boards<'_> {
    fn board(&self) -> Cell {
        self.play.mv.board()
    }

    /// The board that the opponent is sent to, unless it is closed.
    fn target(&self) -> Option<Cell> {
        Some(self.play.mv.cell()).filter(|&board| is_open(self.after, board))
    }

    fn sending<Reason>(&self, reason: Reason) -> Shown<Reason> {
        Shown::from(reason).arrow(self.play.mv, self.target())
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
    fn gift(&self, reply: Option<Move>) -> Option<Prize> {
        let prizes = prizes(self.after);
        let taken = prizes.iter().find(|prize| Some(prize.mv) == reply);
        let last = taken.filter(|it| is_last(it)).or(prizes.first().filter(|it| is_last(it)));
        // A small gift that was not taken is best forgotten.
        let dearest = prizes.first().filter(|it| reply.is_none() || it.stake.line().is_some());
        last.or(taken).or(dearest).copied()
    }

    /// Whether the game goes on after every reply, with such a prize for the mover.
    fn every_reply_leaves(&self, wanted: impl Fn(&Prize) -> bool) -> bool {
        sequels(self.after).all(|(_, next)| prizes(&next).iter().any(&wanted))
    }

    fn taking(&self, gift: Option<Prize>) -> Shown<Purpose> {
        let (board, mover, other) = (self.board(), self.play.mover(), self.play.other());
        let (own, theirs) = (stake(self.before, board, mover), stake(self.before, board, other));
        match (gift, theirs.line()) {
            (Some(gift @ Prize { mv, stake }), _) => self
                .sending(Purpose::Trades { taken: board, given: mv.board(), stake })
                .board(mover, board, Stake::First)
                .prize(other, gift),
            (_, Some(line)) if theirs.rank() > own.rank() => {
                Shown::from(Purpose::TakesNeeded { board, line }).board(other, board, theirs)
            }
            _ if self.target().is_none() && own.line().is_none() => {
                Shown::from(Purpose::TakesButFrees(board)).board(mover, board, own)
            }
            _ => Shown::from(Purpose::Takes { board, stake: own }).board(mover, board, own),
        }
    }

    /// A hint that gives a board away has to say why that is no harm.
    fn giving(&self, gift: Prize, occasion: Occasion) -> Shown<Purpose> {
        let (board, stake) = (gift.mv.board(), gift.stake);
        let wins_one_back = |(mv, next): (Move, Ultimate)| {
            mv.board() != board || is_open(&next, board) || !prizes(&next).is_empty()
        };
        let purpose = match occasion {
            _ if is_last(&gift) => Purpose::Gives { board, stake },
            Occasion::Played { .. } if stake.line().is_some() => Purpose::Gives { board, stake },
            _ if sequels(self.before).all(|(_, next)| !prizes(&next).is_empty()) => {
                Purpose::MustGive(board)
            }
            _ if self.line_here(self.play.other()).is_some() && self.board() != board => {
                Purpose::SavesButGives { saved: self.board(), given: board }
            }
            Occasion::Hint if sequels(self.after).all(wins_one_back) => Purpose::Baits(board),
            Occasion::Hint if stake == Stake::Nothing => Purpose::Gives { board, stake },
            Occasion::Hint if self.threat().is_some() && self.board() != board => {
                Purpose::ThreatensButGives { board: self.board(), given: board }
            }
            Occasion::Hint => Purpose::Sacrifices(board),
            _ => Purpose::Gives { board, stake },
        };
        self.sending(purpose).prize(self.play.other(), gift)
    }

    /// A move that gives nothing away, and wins nothing yet.
    fn quiet(&self, target: Cell) -> Shown<Purpose> {
        let (mover, other) = (self.play.mover(), self.play.other());
        let (here, there) = (self.before.board(self.board()), self.after.board(target));
        let gifts = sequels(self.before).flat_map(|(_, next)| prizes(&next));
        let safe_moves = sequels(self.before).filter(is_safe).count();
        let has_room = |line: &Choices| {
            line.contains(self.play.mv.cell()) && line.iter().all(|it| !here[other].contains(it))
        };
        let purpose = match gifts.max_by_key(|prize| prize.stake.rank()) {
            _ if safe_moves == 1 && sequels(self.before).count() > 1 => Purpose::OnlySafeMove,
            _ if stake(self.after, target, other) == Stake::Nothing => {
                Purpose::SendsToUseless(target)
            }
            Some(prize) if prize.stake.line().is_some() => {
                let purpose = Purpose::SteersClear { board: prize.mv.board(), stake: prize.stake };
                return self.sending(purpose).prize(other, prize);
            }
            _ if there.taken() == Choices::default() => Purpose::SendsToEmpty(target),
            _ if free_cells(there).all(|cell| new_win(there, other, cell).is_none()) => {
                Purpose::SendsToBarren(target)
            }
            _ if here[mover] == Choices::default() && LINES.iter().any(has_room) => {
                let shown = self.sending(Purpose::GainsFoothold(self.board()));
                return shown.board(mover, self.board(), Stake::First);
            }
            _ => Purpose::Sends(target),
        };
        self.sending(purpose).board(other, target, Stake::First)
    }

    /// The first board to be won in the play that is expected, if it soon falls to the opponent.
    fn lost_board(&self, line: &[Move]) -> Option<Shown<Fault>> {
        let (other, plays) = (self.play.other(), Play::along(&self.play.after, line));
        let owner = |play: &Play| play.after.board_owner(play.mv);
        let at = plays.iter().take(SOON).position(|play| owner(play).is_some())?;
        let (board, is_lost) = (plays[at].mv.board(), owner(&plays[at]) == Some(other));
        let stake = stake(self.after, board, other);
        let shown = self.sending(Fault::LosesBoard { board, stake }).board(other, board, stake);
        is_lost.then(|| shown.then(&line[..=at]))
    }

    /// What the reply does in the board that the opponent was sent to.
    fn harm_in(&self, board: Cell, reply: Move) -> Option<Shown<Fault>> {
        let (mover, other) = (self.play.mover(), self.play.other());
        let (_, next) = sequels(self.after).find(|&(mv, _)| mv == reply)?;
        let blocked = wins(self.after.board(board), mover).find(|it| it.0 == reply.cell());
        if next.outcome().is_none() && !sequels(&next).any(|sequel| is_safe(&sequel)) {
            let cramped = Some(reply.cell()).filter(|&it| is_open(&next, it))?;
            Some(self.sending(Fault::Cramped(cramped)).board(mover, cramped, Stake::First))
        } else if let Some((_, line)) = blocked {
            Some(self.sending(Fault::SentToBlock(board)).within(mover, board, line))
        } else {
            let (cell, line) = wins(next.board(board), other).next()?;
            let shown = self.sending(Fault::SentToThreaten(board)).within(other, board, line);
            Some(shown.dots(other, [Move::in_board(board, cell)]))
        }
    }
}

impl Tactics for Boards<'_> {
    fn facts(&self) -> Vec<Option<Fact>> {
        let here = |line: Option<Choices>| {
            line.into_iter().flat_map(Choices::iter).map(|cell| Move::in_board(self.board(), cell))
        };
        let prizes = prizes(self.after);
        let closed = Area::board(self.play.mv.cell()).cells();
        vec![
            FactKind::TakesBoard.at(here(self.line_here(self.play.mover()))),
            FactKind::SavesBoard.at(here(self.line_here(self.play.other()))),
            FactKind::ThreatensBoard.at(here(self.threat().map(|(_, line)| line))),
            FactKind::GivesBoard.at(prizes.iter().map(|prize| prize.mv)),
            FactKind::GivesGame.at(prizes.iter().filter(|it| is_last(it)).map(|it| it.mv)),
            FactKind::Frees.at(closed).filter(|_| self.target().is_none()),
        ]
    }

    fn purpose(&self, occasion: Occasion) -> Shown<Purpose> {
        let (board, mover, other) = (self.board(), self.play.mover(), self.play.other());
        if let Some(line) = self.after.won[mover].lines().next() {
            return Shown::from(Purpose::CompletesBoards(line)).lines(self.play.after.lines());
        }
        if self.after.outcome().is_some() {
            return Purpose::LastCell.into();
        }
        if self.every_reply_leaves(is_last) {
            let last = sequels(self.after).find_map(|(_, next)| prizes(&next).first().copied());
            let shown = self.sending(Purpose::Corners);
            return last.into_iter().fold(shown, |shown, prize| shown.prize(mover, prize));
        }
        let gift = self.gift(match occasion {
            Occasion::Played { reply } => reply,
            Occasion::Hint => None,
        });
        if self.line_here(mover).is_some() && !gift.is_some_and(|gift| is_last(&gift)) {
            return self.taking(gift);
        }
        if let Some(gift) = gift {
            return self.giving(gift, occasion);
        }
        let threat = self.threat().map(|(cell, line)| (Move::in_board(board, cell), line));
        let (own, theirs) = (stake(self.before, board, mover), stake(self.before, board, other));
        // A block that leaves another cell open saves nothing.
        let saved =
            self.line_here(other).filter(|_| wins(self.after.board(board), other).next().is_none());
        match (saved, threat, own, self.target()) {
            (_, Some((mv, _)), Stake::Last(line), _) => {
                Shown::from(Purpose::ThreatensGame { board, line })
                    .prize(mover, Prize { mv, stake: own })
            }
            (Some(line), ..) => {
                Shown::from(Purpose::Saves { board, stake: theirs }).within(other, board, line)
            }
            (.., Some(target)) if self.every_reply_leaves(|_| true) => {
                self.sending(Purpose::Squeezes).board(other, target, Stake::First)
            }
            (.., None) if occasion != Occasion::Hint => Purpose::Frees.into(),
            (_, Some((mv, line)), ..) => {
                // Two in a row is often to be had, so what the move avoids may say more.
                let says_more = |shown: &Shown<Purpose>| match shown.reason {
                    Purpose::SteersClear { stake, .. } => stake.rank() > own.rank(),
                    Purpose::OnlySafeMove | Purpose::SendsToUseless(_) => own.line().is_none(),
                    _ => false,
                };
                if let Some(shown) = self.target().map(|it| self.quiet(it)).filter(says_more) {
                    return shown;
                }
                let shown = Shown::from(Purpose::ThreatensBoard { board, stake: own });
                shown.within(mover, board, line).dots(mover, [mv])
            }
            (.., None) => Purpose::FreesHarmlessly.into(),
            (.., Some(target)) => self.quiet(target),
        }
    }

    fn plan(&self, purpose: Purpose, line: &[Move]) -> Option<Shown<Purpose>> {
        let explains = matches!(
            purpose,
            Purpose::Corners | Purpose::Takes { .. } | Purpose::ThreatensGame { .. }
        );
        let (line, drawn) = final_line(&self.play.before, line).filter(|_| !explains)?;
        Some(self.sending(Purpose::HeadsFor(line)).lines(vec![drawn]))
    }

    fn fault(&self, refutation: Refutation) -> Option<Shown<Fault>> {
        let (other, reply) = (self.play.other(), refutation.reply()?);
        let line = if refutation.turns().is_some() { refutation.line } else { &[reply] };
        let gift = self.gift(Some(reply)).filter(|gift| gift.mv == reply || is_last(gift));
        if let Some(Prize { mv, stake }) = gift {
            let board = mv.board();
            let fault = match self.target() {
                Some(_) => Fault::SentToWin { board, stake },
                None => Fault::FreedToWin { board, stake },
            };
            let shown = self.sending(fault).board(other, board, stake);
            return Some(shown.then(if mv == reply { line } else { std::slice::from_ref(&mv) }));
        }
        let shown =
            match (refutation.turns().zip(final_line(&self.play.after, line)), self.target()) {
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
