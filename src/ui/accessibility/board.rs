//! A board in words: the name of each cell, and what has changed on it.

use crate::i18n::{Words, accessibility, say, window};
use crate::rules::keyword::Keyword;
use crate::rules::{Area, Cell, Mark, Move, Notation, Outcome};
use crate::settings::Numbers;
use crate::ui::board::view::{BoardView, Guide};
use crate::ui::context::Context;

/// More changes than two moves can make are another game, and not worth listing.
const MOST_CHANGES: usize = 4;

/// Puts a board into words for a screen reader.
pub struct SpokenBoard<'a> {
    view: &'a BoardView,
    words: Words,
    numbers: Numbers,
    black: Option<Mark>,
}

impl<'a> SpokenBoard<'a> {
    pub fn new(view: &'a BoardView, black: Option<Mark>, context: &Context) -> Self {
        Self { view, words: context.words, numbers: context.settings.numbers, black }
    }

    /// A cell's name, with its mark and all else that is drawn there.
    pub fn cell(&self, cell: &str, mv: Move) -> String {
        let words = self.words;
        let name = match self.view.position.mark_at(mv) {
            Some(mark) => say!(words, "cell-marked", cell = cell, mark = self.side(mark)),
            None => say!(words, "cell-empty", cell = cell),
        };
        let guides = self.view.guides.iter().filter_map(|guide| self.note(guide, mv));
        accessibility::list(words, name, self.states(mv).chain(guides))
    }

    fn states(&self, mv: Move) -> impl Iterator<Item = String> {
        let (words, view, position) = (self.words, self.view, &self.view.position);
        let is_barred =
            !view.open_boards.is_empty() && position.mark_at(mv).is_none() && !position.allows(mv);
        let board = match position.board_outcome(mv) {
            Some(Outcome::Win(mark)) => {
                Some(say!(words, "reader-cell-board-won", mark = self.side(mark)))
            }
            Some(Outcome::Draw) => Some(say!(words, "reader-cell-board-drawn")),
            None => is_barred.then(|| say!(words, "reader-cell-barred")),
        };
        let is_in_line = view.lines.iter().any(|line| line.contains(mv));
        let is_highlighted = view.highlights.iter().any(|line| line.contains(mv));
        let forbidden = view.forbidden.iter().find(|it| it.0 == mv).zip(position.black());
        let states = [
            board,
            forbidden
                .map(|(&(_, why), black)| accessibility::forbidden(words, self.side(black), why)),
            (position.fading() == Some(mv)).then(|| say!(words, "reader-cell-fading")),
            (view.last_move == Some(Area::cell(mv))).then(|| say!(words, "reader-cell-last")),
            is_in_line.then(|| say!(words, "reader-cell-line")),
            is_highlighted.then(|| say!(words, "reader-cell-highlighted")),
        ];
        states.into_iter().flatten()
    }

    fn note(&self, guide: &Guide, cell: Move) -> Option<String> {
        let words = self.words;
        Some(match *guide {
            Guide::Hint(mv) if mv == cell => say!(words, "reader-cell-hint"),
            Guide::Better { mv, is_best } if mv == cell => match is_best {
                true => say!(words, "reader-cell-best"),
                false => say!(words, "reader-cell-better"),
            },
            Guide::Played { mv, is_mistake } if mv == cell => match is_mistake {
                true => say!(words, "reader-cell-mistake"),
                false => say!(words, "reader-cell-played"),
            },
            Guide::Ghost(mv, mark) if mv == cell && self.is_coachs_ghost(mv) => {
                say!(words, "reader-cell-ghost", mark = self.side(mark))
            }
            Guide::Step { mv, mark, number, .. } if mv == cell => {
                say!(words, "reader-cell-step", mark = self.side(mark), number = number)
            }
            Guide::Dot(mv, mark) if mv == cell => {
                say!(words, "reader-cell-threat", mark = self.side(mark))
            }
            Guide::Chance { mv, percent, .. } if mv == cell => {
                say!(words, "text-percent", percent = percent)
            }
            Guide::Tried(mv) if mv == cell => say!(words, "explore-variation"),
            Guide::Rating(mv, _, ref word) if mv == cell => word.clone(),
            _ => return None,
        })
    }

    /// Other ghosts only go with the cursor, a hint or the move played.
    fn is_coachs_ghost(&self, cell: Move) -> bool {
        let explains = |guide: &Guide| matches!(*guide, Guide::Hint(mv) | Guide::Played { mv, .. } if mv == cell);
        self.view.previewed != Some(cell) && !self.view.guides.iter().any(explains)
    }

    /// The marks that have come and gone since `before`, or else how the board stands.
    pub fn moves(&self, before: Option<&BoardView>) -> Vec<String> {
        let (words, position) = (self.words, &self.view.position);
        for guide in self.new_guides(before) {
            match *guide {
                Guide::Played { mv, .. } => {
                    let mark = self.side(position.mark_at(mv).unwrap_or(position.turn()));
                    return vec![say!(words, "reader-played", mark = mark, cell = self.place(mv))];
                }
                // A line of play has been wound back, and none of it had been played.
                Guide::Hint(_) => return Vec::new(),
                _ => {}
            }
        }
        let Some(was) = before.map(|it| &it.position).filter(|it| it.mode() == position.mode())
        else {
            return self.summary();
        };
        let changed = || self.squares().filter(|&mv| was.mark_at(mv) != position.mark_at(mv));
        match changed().count() {
            0 => return Vec::new(),
            count if count > MOST_CHANGES || self.is_empty() => return self.summary(),
            _ => {}
        }
        let mut placed: Vec<_> =
            changed().filter_map(|it| Some((position.mark_at(it)?, it))).collect();
        placed.sort_by_key(|&(mark, _)| mark != was.turn());
        let placed = placed.into_iter().map(|(mark, mv)| {
            say!(words, "reader-placed", mark = self.side(mark), cell = self.place(mv))
        });
        let removed = changed().filter_map(|mv| {
            let mark = self.side(was.mark_at(mv)?);
            Some(say!(words, "reader-removed", mark = mark, cell = self.place(mv)))
        });
        let closed = Cell::all().filter_map(|board| {
            let (mv, board) = (Area::board(board).corner, board.keyword());
            Some(match position.board_outcome(mv).filter(|_| was.board_outcome(mv).is_none())? {
                Outcome::Win(mark) => {
                    say!(words, "reader-board-won", mark = self.side(mark), board = board)
                }
                Outcome::Draw => say!(words, "reader-board-drawn", board = board),
            })
        });
        placed.chain(removed).chain(closed).collect()
    }

    fn summary(&self) -> Vec<String> {
        if self.is_empty() {
            return vec![say!(self.words, "reader-board-empty")];
        }
        let last = self.view.last_move.filter(|area| area.span == 1).and_then(|area| {
            let (mark, cell) = (self.view.position.mark_at(area.corner)?, self.place(area.corner));
            Some(say!(self.words, "reader-last-move", mark = self.side(mark), cell = cell))
        });
        last.into_iter().collect()
    }

    /// The lines, fading mark and guides that are new since `before`. A caption assumes them seen.
    pub fn pointers(&self, before: Option<&BoardView>) -> Vec<String> {
        let (words, view) = (self.words, self.view);
        let is_new = |line: &_| before.is_none_or(|it| !it.lines.contains(line));
        let lines = view.lines.iter().filter(|line| is_new(line)).filter_map(|line| {
            let [first, last] = [line.areas.first()?, line.areas.last()?];
            let ends = [first, last].map(|area| self.place(area.corner));
            let [from, to] = Some(ends).filter(|_| first.span == 1)?;
            Some(say!(words, "reader-line", first = from, last = to))
        });
        let fading = view.position.fading();
        let fading = fading.filter(|_| before.is_none_or(|it| it.position.fading() != fading));
        let fading = fading.map(|mv| {
            let mark = self.side(view.position.turn());
            say!(words, "reader-fading", mark = mark, cell = self.place(mv))
        });
        let guides = self.new_guides(before).filter_map(|guide| self.pointer(guide));
        lines.chain(fading).chain(guides).collect()
    }

    fn pointer(&self, guide: &Guide) -> Option<String> {
        let (words, notation) = (self.words, self.view.position.mode().notation());
        let is_unnamed = notation == Notation::BoardAndCell
            || (notation == Notation::Digit && self.numbers == Numbers::Hidden);
        let name = |mark| self.side(mark);
        Some(match *guide {
            Guide::Hint(mv) if is_unnamed => say!(words, "reader-hint", cell = self.place(mv)),
            Guide::Better { mv, is_best: true } if is_unnamed => {
                say!(words, "reader-best", cell = self.place(mv))
            }
            Guide::Ghost(mv, mark) if self.is_coachs_ghost(mv) => {
                say!(words, "reader-ghost", mark = name(mark), cell = self.place(mv))
            }
            Guide::Dot(mv, mark) => {
                say!(words, "reader-threat", mark = name(mark), cell = self.place(mv))
            }
            _ => return None,
        })
    }

    /// The only small board that is open, if it was not so `before`.
    pub fn new_open_board(&self, before: Option<&BoardView>) -> Option<String> {
        let lit =
            |view: &BoardView| view.position.only_board().filter(|_| !view.open_boards.is_empty());
        let board = lit(self.view).filter(|&it| before.and_then(lit) != Some(it))?;
        Some(say!(self.words, "reader-board-lit", board = board.keyword()))
    }

    fn new_guides(&self, before: Option<&BoardView>) -> impl Iterator<Item = &Guide> {
        self.view
            .guides
            .iter()
            .filter(move |guide| before.is_none_or(|it| !it.guides.contains(guide)))
    }

    fn side(&self, mark: Mark) -> String {
        window::side(self.words, self.black, mark)
    }

    fn place(&self, mv: Move) -> String {
        accessibility::place(self.words, self.view.position.mode(), self.numbers, mv)
    }

    fn squares(&self) -> impl Iterator<Item = Move> {
        Move::all(self.view.position.mode().size())
    }

    fn is_empty(&self) -> bool {
        self.squares().all(|mv| self.view.position.mark_at(mv).is_none())
    }
}
