//! One game: who plays it, its moves, those taken back, and how it ended.

use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use strum::{IntoStaticStr, VariantArray};

use super::online::{Link, Round};
use super::{BestOf, First, Match, PlayerId, Seat, Setup, TimeControl, Timestamp, Tree};
use crate::rules::{ListError, Mark, Move, MoveError, Outcome, PerMark, Position};

/// It never changes, whatever happens to the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameId(pub i64);

impl GameId {
    /// They fit a JSON number, and lie above the ids of imported games.
    pub(super) const FRESH: std::ops::Range<i64> = 1 << 32..1 << 53;

    pub(super) fn from_seed(seed: u64) -> Self {
        Self(Rng::with_seed(seed).i64(Self::FRESH))
    }
}

/// Names one state of one game. Every change gives a new one, so a search result that comes late,
/// or a save from a window that is out of date, is known as such.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    /// By the rules: a line, or no move left.
    Board,
    Resigned,
    Time,
}

/// How a game between a person and the computer counts towards their level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rated {
    /// By its result, once it has one.
    #[default]
    ByResult,
    /// It was left in a lost position, so it counts as a loss until it is finished.
    Abandoned,
    /// Not at all: the person had a hint, looked at the review or took a move back.
    Helped,
    /// By the result that it had before undo reopened it.
    Settled(Outcome),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    pub revision: Revision,
    pub seats: PerMark<Seat>,
    pub details: Details,
    first: First,
    is_matched: bool,
    clock: Option<TimeControl>,
    starter: Mark,
    /// The moves on the board, then those that redo would bring back.
    all_moves: Vec<Move>,
    played: usize,
    position: Position,
    /// Only the latest game under a code has it. The moves, match and ending then follow from it.
    link: Option<Arc<Link>>,
    /// All that has been explored. It is empty until that is more than the game's own moves.
    variations: Arc<Tree>,
}

/// What is kept with a game besides its rules, seats and moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Details {
    /// The match as it stood before this game, so that undo has no point to take back.
    pub match_before: Option<Match>,
    /// How many of the first moves were set up rather than played.
    pub given: usize,
    pub is_practice: bool,
    /// How it ended and who won, if that is not to be seen on the board.
    pub forfeit: Option<(Ending, Mark)>,
    /// When it was last moved in, or set up. It is only shown: nothing is ordered by it.
    pub date: Option<Timestamp>,
    /// The side of a friend who played online.
    pub remote: Option<Mark>,
    pub rated: Rated,
    /// With a clock, unless the game has gone on after it ran out.
    pub time_left: Option<PerMark<Duration>>,
}

impl Game {
    /// It has no id, and nobody in its people's seats, until a session takes it.
    pub fn new(setup: Setup, starter: Mark) -> Self {
        let [x, o] = Mark::BOTH.map(|mark| Seat::of(setup.seats[mark], PlayerId::NOBODY));
        Self {
            id: GameId::default(),
            revision: Revision::default(),
            seats: PerMark { x, o },
            details: Details {
                time_left: setup.clock.map(|it| PerMark { x: it.time, o: it.time }),
                ..Details::default()
            },
            clock: setup.clock,
            variations: Arc::default(),
            first: setup.first,
            is_matched: setup.is_matched && setup.lone_human().is_some(),
            starter,
            all_moves: Vec::new(),
            played: 0,
            position: Position::new(setup.mode, starter),
            link: None,
        }
    }

    /// The game that a link is in, if it is in one.
    pub(super) fn online(link: Link, seats: PerMark<Seat>) -> Option<Self> {
        let series = link.series()?;
        let Round { mode, starter, given, .. } = series.round;
        let (match_before, remote) = (series.match_before, Some(link.mark.other()));
        let details = Details { match_before, given, remote, ..Details::default() };
        let mut game =
            Self { seats, details, ..Self::new(Setup { mode, ..Setup::default() }, starter) };
        game.follow(&series.round);
        game.set_link(Some(link));
        Some(game)
    }

    pub fn link(&self) -> Option<&Link> {
        self.link.as_deref()
    }

    pub fn set_link(&mut self, link: Option<Link>) {
        self.link = link.map(Arc::new);
    }

    /// It stays so once its link has passed on to a rematch.
    pub fn is_online(&self) -> bool {
        self.details.remote.is_some()
    }

    /// The side of the one person who plays here, against the computer or a friend online.
    pub fn you(&self) -> Option<Mark> {
        self.details.remote.map(Mark::other).or(self.setup().lone_human())
    }

    /// The seats, with nobody in that of a friend online.
    pub(super) fn local_seats(&self) -> PerMark<Seat> {
        let mut seats = self.seats;
        self.details.remote.inspect(|&friend| seats[friend] = Seat::Player(PlayerId::NOBODY));
        seats
    }

    /// Whether it may be hinted at or reviewed. An online game may not until it is over.
    pub fn allows_coach(&self) -> bool {
        !self.is_online() || self.is_over()
    }

    /// The same game as the first of a match, or as part of none.
    pub fn best_of(mut self, best_of: Option<BestOf>) -> Self {
        self.details.match_before = best_of.map(Match::new);
        self
    }

    /// Sets up a move list for whichever seats it falls to, up to the first move that is refused.
    pub fn play_list(&mut self, list: &str) -> Result<(), ListError> {
        let result = self.position.play_list(list);
        self.append(result.as_ref().unwrap_or_else(|error| &error.played));
        self.details.given = self.played;
        result.map(drop)
    }

    /// Makes a move list what redo brings back, up to the first move that is refused.
    pub fn queue_list(&mut self, list: &str) -> Result<(), ListError> {
        let result = self.position.clone().play_list(list);
        self.forget_undone();
        self.all_moves.extend(result.as_ref().unwrap_or_else(|error| &error.played));
        result.map(drop)
    }

    pub fn setup(&self) -> Setup {
        let seats = PerMark { x: self.seats.x.kind(), o: self.seats.o.kind() };
        Setup {
            mode: self.position.mode(),
            seats,
            first: self.first,
            is_matched: self.is_matched,
            clock: self.clock,
        }
    }

    pub fn starter(&self) -> Mark {
        self.starter
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn moves(&self) -> &[Move] {
        &self.all_moves[..self.played]
    }

    pub fn undone(&self) -> &[Move] {
        &self.all_moves[self.played..]
    }

    /// The moves on the board, and then the undone ones.
    pub fn all_moves(&self) -> &[Move] {
        &self.all_moves
    }

    /// Its moves as the main line, with any variations.
    pub fn tree(&self) -> Tree {
        let mut tree = Tree::clone(&self.variations);
        tree.promote(self.moves());
        tree
    }

    pub fn variations(&self) -> &Tree {
        &self.variations
    }

    /// Every line of the tree must be legal. The game's own moves and its result stay as they are.
    pub fn set_tree(&mut self, tree: Tree) {
        let is_more = !self.moves().starts_with(&tree.line_through(&[])) || tree.lines().len() > 1;
        self.set_variations(if is_more { tree } else { Tree::default() });
    }

    /// Restores saved variations as they were, even if the game has since made those moves itself.
    pub fn set_variations(&mut self, variations: Tree) {
        self.variations = Arc::new(variations);
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> + use<> {
        [self.seats.x, self.seats.o].into_iter().filter_map(Seat::player)
    }

    pub fn has_player(&self, player: PlayerId) -> bool {
        self.players().any(|seated| seated == player)
    }

    /// Whether it counts for nothing: it was played on from a review, or is an ending that was undone.
    pub fn is_practice(&self) -> bool {
        self.details.is_practice
    }

    /// The match that it is part of, with its own result counted.
    pub fn standing(&self) -> Option<Match> {
        let before = self.details.match_before?;
        Some(self.result().map_or(before, |outcome| before.after(outcome)))
    }

    /// Whether it is part of a match in which somebody has won a game.
    pub fn has_stars(&self) -> bool {
        self.standing().is_some_and(Match::has_begun)
    }

    /// Whether its result wins the match for this player.
    pub fn takes_match_for(&self, mark: Mark) -> bool {
        self.result().is_some() && self.standing().is_some_and(|it| it.winner() == Some(mark))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome().or(self.details.forfeit.map(|(_, winner)| Outcome::Win(winner)))
    }

    pub fn ending(&self) -> Option<Ending> {
        let forfeit = self.details.forfeit.map(|(ending, _)| ending);
        self.position.outcome().map(|_| Ending::Board).or(forfeit)
    }

    /// The outcome, unless it was reached in practice or was set up ready-made.
    pub fn result(&self) -> Option<Outcome> {
        self.outcome().filter(|_| !self.is_practice() && self.details.given < self.played)
    }

    pub fn empty_board(&self) -> Position {
        Position::new(self.position.mode(), self.starter)
    }

    /// Whether anybody could miss it. An empty board, or the computer's opening alone, is no loss.
    pub fn is_worth_keeping(&self) -> bool {
        let Details { given, match_before, .. } = self.details;
        let has_own_move = (given..self.all_moves.len()).any(|played| self.can_rest_at(played));
        let holds_more = given > 0 || match_before.is_some_and(Match::has_begun);
        has_own_move
            || self.details.forfeit.is_some()
            || self.link.is_some()
            || !self.variations.is_empty()
            || holds_more && !self.is_practice()
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Begun and not finished.
    pub fn is_under_way(&self) -> bool {
        self.played > 0 && !self.is_over()
    }

    /// Whether a person at this keyboard may move now.
    pub fn awaits_human(&self) -> bool {
        let is_humans_turn = !self.is_over() && self.setup().is_human(self.position.turn());
        is_humans_turn && self.link().is_none_or(Link::awaits_move)
    }

    /// Whose turn it is after this many moves.
    pub fn mover(&self, played: usize) -> Mark {
        if played.is_multiple_of(2) { self.starter } else { self.starter.other() }
    }

    /// How many moves one side has made. Players give a game's length in the winner's.
    pub fn moves_by(&self, mark: Mark) -> usize {
        (0..self.played).filter(|&played| self.mover(played) == mark).count()
    }

    /// The game that follows this one: the same players, and the match goes on or starts again.
    pub(super) fn next(&self) -> Self {
        let match_before = self.standing().map(Match::carried_on);
        let next = Self::new(self.setup(), self.next_starter());
        Self { seats: self.seats, details: Details { match_before, ..next.details }, ..next }
    }

    pub(super) fn next_starter(&self) -> Mark {
        match self.first {
            First::Alternate if self.played == 0 => self.starter,
            First::Alternate => self.starter.other(),
            First::Always(mark) => mark,
        }
    }

    /// A copy to practise on, with only so many of the moves. It is part of no match.
    pub(super) fn for_practice(&self, played: usize) -> Self {
        let mut copy = self.clone();
        copy.go_to(played.min(self.played));
        copy.forget_undone();
        (copy.link, copy.variations) = Default::default();
        copy.details = Details { given: copy.played, is_practice: true, ..Details::default() };
        copy
    }

    /// Gives a seat to a player. Stars stay with whoever won them: if the player sat opposite, the
    /// two change sides, and a newcomer starts the match again.
    pub(super) fn seat(&mut self, mark: Mark, player: PlayerId) {
        let (seat, standing) = (Seat::Player(player), &mut self.details.match_before);
        if self.seats[mark.other()] == seat {
            std::mem::swap(&mut self.seats.x, &mut self.seats.o);
            standing.iter_mut().for_each(|it| std::mem::swap(&mut it.wins.x, &mut it.wins.o));
        } else if std::mem::replace(&mut self.seats[mark], seat) != seat {
            *standing = standing.map(|it| Match::new(it.best_of));
        }
    }

    /// Whether the two differ in nothing but their ids, their dates, and variations that only this one has.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let details = Details { date: self.details.date, ..other.details };
        let (id, revision, variations) = (self.id, self.revision, self.variations.clone());
        *self == Self { id, revision, details, variations, ..other.clone() }
            && other.variations.lines().iter().all(|line| self.variations.at(line).is_some())
    }

    /// Whether it has the rules of `earlier`, which has begun, and the same moves or more.
    pub(super) fn goes_on_from(&self, earlier: &Self) -> bool {
        let terms = |game: &Self| (game.setup().mode, game.setup().seats, game.starter);
        terms(self) == terms(earlier)
            && earlier.played > 0
            && self.moves().starts_with(earlier.moves())
    }

    /// The finished game that redo would bring back, unless this move finishes it again. Its
    /// result has been taken back, so it is marked as practice.
    pub(super) fn ending_lost_to(&self, mv: Move) -> Option<Self> {
        let mut whole =
            Some(self).filter(|it| !it.undone().is_empty() && it.undone() != [mv])?.clone();
        whole.go_to(self.all_moves.len());
        (whole.details.is_practice, whole.details.match_before) = (true, None);
        whole.is_over().then_some(whole)
    }

    pub(super) fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        self.position.play(mv)?;
        self.append(&[mv]);
        self.settle_increments(self.played - 1);
        Ok(())
    }

    /// Adds the seconds for the moves made since there were `before`, or takes back those for the moves undone.
    fn settle_increments(&mut self, before: usize) {
        let timed = before.min(self.played).max(self.details.given + 1)..before.max(self.played);
        let movers = Vec::from_iter(timed.map(|played| self.mover(played)));
        let Some((clock, left)) = self.clock.zip(self.details.time_left.as_mut()) else { return };
        for mark in movers {
            if self.played > before {
                left[mark] += clock.increment;
            } else if left[mark] > clock.increment {
                left[mark] -= clock.increment;
            }
        }
    }

    /// Like a move, it takes the place of any undone moves.
    pub(super) fn forfeit(&mut self, ending: Ending, loser: Mark) {
        self.forget_undone();
        self.details.forfeit = Some((ending, loser.other()));
    }

    /// Takes the moves of an online game, and any resignation.
    pub(super) fn follow(&mut self, round: &Round) {
        self.all_moves = round.moves();
        self.go_to(self.all_moves.len());
        self.details.forfeit = round.resigner().map(|loser| (Ending::Resigned, loser.other()));
    }

    /// Leaves an empty board that is part of no match.
    pub(super) fn clear(&mut self) {
        self.go_to(0);
        self.forget_undone();
        (self.details.match_before, self.variations) = Default::default();
    }

    /// Where undo leads: a person's last turn, or a move back when only computers play. A
    /// resignation is taken back by itself, but a record's stands, since redo could not bring it back.
    pub(super) fn undo_point(&self) -> Option<usize> {
        let is_forfeited = self.details.forfeit.is_some();
        if is_forfeited && self.details.given >= self.played {
            return None;
        }
        (0..self.played + usize::from(is_forfeited)).rfind(|&played| self.can_rest_at(played))
    }

    /// Where redo leads: a person's next turn, or as far as the moves go.
    pub(super) fn redo_point(&self) -> Option<usize> {
        let end = self.all_moves.len();
        (self.played + 1..=end).find(|&played| played == end || self.can_rest_at(played))
    }

    /// Goes back or forward by replaying the moves, so that no mode needs rules for undoing.
    pub(super) fn go_to(&mut self, played: usize) {
        let before = self.played;
        (self.played, self.details.forfeit) = (played.min(self.all_moves.len()), None);
        self.details.time_left.take_if(|left| left.x.min(left.o).is_zero());
        self.settle_increments(before);
        let replay = |position: Position, &mv| position.after(mv).unwrap_or(position);
        self.position = self.moves().iter().fold(self.empty_board(), replay);
    }

    fn forget_undone(&mut self) {
        self.all_moves.truncate(self.played);
        self.details.given = self.details.given.min(self.played);
    }

    fn append(&mut self, moves: &[Move]) {
        self.forget_undone();
        self.all_moves.extend(moves);
        self.played = self.all_moves.len();
    }

    fn can_rest_at(&self, played: usize) -> bool {
        self.setup().is_human(self.mover(played)) || !self.setup().has_human()
    }
}
