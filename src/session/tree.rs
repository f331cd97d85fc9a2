//! A game with its variations.

use crate::rules::{Mode, Move, Position};

/// The moves that have been tried in a position, each with all that follows it. The first is the
/// main line. A place in the tree is named by the moves that lead there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tree(Vec<(Move, Tree)>);

impl Tree {
    /// The most moves in one game with all its variations.
    pub const MOST_MOVES: usize = 5_000;

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|(_, rest)| 1 + rest.len()).sum()
    }

    pub fn branches(&self) -> &[(Move, Self)] {
        &self.0
    }

    pub fn at(&self, path: &[Move]) -> Option<&Self> {
        path.iter().try_fold(self, |tree, &mv| Some(&tree.0[tree.place_of(mv)?].1))
    }

    /// The moves that have been tried after `path`.
    pub fn moves_at(&self, path: &[Move]) -> Vec<Move> {
        self.at(path).into_iter().flat_map(|tree| &tree.0).map(|&(mv, _)| mv).collect()
    }

    /// `path`, and then the main line from there to its end.
    pub fn line_through(&self, path: &[Move]) -> Vec<Move> {
        let rest =
            std::iter::successors(self.at(path).and_then(|it| it.0.first()), |it| it.1.0.first());
        path.iter().copied().chain(rest.map(|&(mv, _)| mv)).collect()
    }

    /// Each way from here to an end, the main line first.
    pub fn lines(&self) -> Vec<Vec<Move>> {
        let from = |(mv, rest): &(Move, Self)| match rest.lines() {
            lines if lines.is_empty() => vec![vec![*mv]],
            lines => lines.into_iter().map(|line| [vec![*mv], line].concat()).collect(),
        };
        self.0.iter().flat_map(from).collect()
    }

    /// A move that is new becomes the last variation.
    pub fn add(&mut self, path: &[Move]) {
        path.iter().fold(self, |tree, &mv| {
            let place = tree.place_of(mv).unwrap_or_else(|| {
                tree.0.push((mv, Self::default()));
                tree.0.len() - 1
            });
            &mut tree.0[place].1
        });
    }

    /// Makes `path` the start of the main line.
    pub fn promote(&mut self, path: &[Move]) {
        self.add(path);
        path.iter().fold(self, |tree, &mv| {
            let place = tree.place_of(mv).unwrap_or_default();
            tree.0[..=place].rotate_right(1);
            &mut tree.0[0].1
        });
    }

    /// Removes the last move of `path`, and all that follows it.
    pub fn delete(&mut self, path: &[Move]) {
        match (path, path.first().and_then(|&mv| self.place_of(mv))) {
            ([_], Some(place)) => _ = self.0.remove(place),
            ([_, rest @ ..], Some(place)) => self.0[place].1.delete(rest),
            _ => {}
        }
    }

    /// A move list for each of its lines.
    pub fn to_text(&self, mode: Mode) -> String {
        Vec::from_iter(self.lines().iter().map(|line| mode.name_moves(line))).join("\n")
    }

    /// `None` unless every line can be played from `start`.
    pub fn from_text(text: &str, start: &Position) -> Option<Self> {
        let mut tree = Self::default();
        for line in text.lines() {
            tree.add(&start.clone().play_list(line).ok()?);
        }
        Some(tree)
    }

    fn place_of(&self, mv: Move) -> Option<usize> {
        self.0.iter().position(|&(tried, _)| tried == mv)
    }
}
