//! Carrying out a command.

use super::online::Action;
use super::{
    Bookmark, Change, Command, Game, NamedGame, Names, Pairing, Record, Refusal, Seat, Session,
    SessionEvent, Tree,
};
use crate::rules::{Mark, PerMark};

impl Session {
    /// A refused command changes nothing.
    pub fn apply(&mut self, command: Command) -> Vec<SessionEvent> {
        let place = |it: &Self| (it.board.revision, it.way_back, it.lineup);
        let before = (!matches!(command, Command::Reload(_))).then(|| place(self));
        if let Err(refusal) = self.run(command) {
            self.events.push(SessionEvent::Refused(refusal));
        }
        if before.is_some_and(|before| before != place(self)) {
            let (board, way_back, lineup) = (Some(self.board.clone()), self.way_back, self.lineup);
            self.change(Change::Bookmark(Bookmark { board, way_back, lineup }.into()));
        }
        std::mem::take(&mut self.events)
    }

    fn run(&mut self, command: Command) -> Result<(), Refusal> {
        let is_online = self.board.is_online();
        let offers_rematch = self.board.link().is_some() && self.board.is_over();
        match command {
            Command::Online(command) => self.run_online(command)?,
            Command::Play(mv) if is_online => self.act(Action::Play(mv))?,
            Command::Undo if is_online => self.act(Action::AskToTakeBack)?,
            Command::PlayAgain if offers_rematch => self.act(Action::Rematch)?,
            Command::Seat(mark, name) if is_online => self.seat_online(mark, name)?,
            Command::Practise(game, _) if !game.allows_coach() => return Err(Refusal::NotNow),
            Command::Play(mv) => self.play(mv)?,
            Command::Reply(revision, mv) => self.reply(revision, mv)?,
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::Resign => self.resign()?,
            Command::Elapse(time) => self.elapse(time),
            Command::Vary(game, tree) => self.vary(&game, tree),
            Command::Import(game) => self.import(*game, "import"),
            Command::Help(game) => self.help(&game),
            Command::Start(setup, best_of) => self.start(setup, best_of),
            Command::PlayAgain => self.play_again(),
            Command::Open(game) => self.open(*game),
            Command::Paste(game) => self.paste(*game)?,
            Command::Continue(game) => self.resume(*game),
            Command::Practise(game, played) => self.practise(&game, played),
            Command::Delete(game) => self.delete(game),
            Command::Seat(mark, name) => self.seat_by_name(mark, name),
            Command::Choose(name) => self.choose(name),
            Command::Rename(player, name) => self.rename(player, name)?,
            Command::DeletePlayer(player) => self.delete_player(player),
            Command::ResetScore => self.reset(self.pairings().into_iter().map(Some).collect()),
            Command::ResetScores => self.reset(vec![None]),
            Command::Reload(record) => self.reload(*record),
        }
        Ok(())
    }

    fn open(&mut self, NamedGame { mut game, names }: NamedGame) {
        game.seats = self.lineup.seats(game.setup().seats);
        for mark in Mark::BOTH.into_iter().filter(|&mark| names[mark].is_some()) {
            self.seat_in(&mut game, mark, names[mark].clone());
        }
        self.lineup.adopt(game.seats);
        let game = self.matched(game);
        let game = self.find_or_add(game);
        self.put_on_board(game);
    }

    fn import(&mut self, NamedGame { mut game, names }: NamedGame, how: &'static str) {
        game.seats = self.seats_for(&game, names);
        self.switch_to_new(game, how);
    }

    /// A kept game keeps its revision, its place in the list and its result.
    fn vary(&mut self, game: &Game, tree: Tree) {
        let on_board = Some(&self.board).filter(|it| it.id == game.id);
        let before = on_board.or(self.record.game(game.id)).unwrap_or(game).clone();
        let mut after = before.clone();
        after.set_tree(tree);
        if before.is_worth_keeping() != after.is_worth_keeping() {
            after.details.date = Some(self.now());
            self.update(&before, after);
        } else {
            self.change(Change::Variations(after.clone().into()));
            if after.id == self.board.id {
                self.board = after;
            }
        }
    }

    fn paste(&mut self, pasted: NamedGame) -> Result<(), Refusal> {
        if let Some(result) = self.paste_online(&pasted) {
            return result;
        }
        let Some(earlier) = self.answered_by(&pasted).cloned() else {
            self.import(pasted, "paste");
            return Ok(());
        };
        let new_moves = &pasted.game.moves()[earlier.moves().len()..];
        if earlier.id == self.board.id && new_moves.is_empty() {
            return Err(Refusal::AlreadyOnBoard);
        }
        self.resume(earlier);
        // The friend may have given their name since the last message.
        let mut game = self.board.clone();
        for mark in Mark::BOTH {
            if let (Some(name), None) = (&pasted.names[mark], &self.names(&game)[mark]) {
                game.seats[mark] = Seat::Player(self.find_or_make(name));
            }
        }
        if game != self.board && game.seats.x != game.seats.o {
            self.update_board(game);
        }
        new_moves.iter().try_for_each(|&mv| self.play(mv))
    }

    /// The kept game of which a pasted one is the next message, or a copy.
    fn answered_by(&self, NamedGame { game: pasted, names }: &NamedGame) -> Option<&Game> {
        /// A game that merely opens like a waiting one must not be taken for it.
        const MOST_NEW_MOVES: usize = 2;
        let fits = |game: &Game, most_new_moves: usize| {
            let is_by_message =
                game.setup().seats == PerMark::default() && !game.is_practice() && !game.is_over();
            let most_new_moves = if is_by_message { most_new_moves } else { 0 };
            pasted.goes_on_from(game)
                && pasted.moves().len() - game.moves().len() <= most_new_moves
                && !game.is_online()
                && !self.has_other_names(game, names)
        };
        let waiting = self.unfinished().filter(|game| fits(game, MOST_NEW_MOVES));
        let on_board = Some(&self.board).filter(|game| fits(game, usize::MAX));
        on_board.into_iter().chain(waiting).min_by_key(|game| std::cmp::Reverse(game.moves().len()))
    }

    /// Whether any of these names is somebody other than the named player in that seat.
    pub(super) fn has_other_names(&self, game: &Game, names: &Names) -> bool {
        let own_names = self.names(game);
        Mark::BOTH.into_iter().any(|mark| {
            let named = names[mark].as_ref().filter(|_| own_names[mark].is_some());
            named.is_some_and(|name| self.record.players.find(name) != game.seats[mark].player())
        })
    }

    /// Resetting the score restarts the match too. A game under way becomes the first of the
    /// new match. Between games the old match is left to wait, as by any new one.
    fn reset(&mut self, pairings: Vec<Option<Pairing>>) {
        pairings.into_iter().for_each(|pairing| self.change(Change::Reset(pairing)));
        let standing = self.board.standing().filter(|_| !self.board.is_online());
        let Some(standing) = standing.filter(|it| it.has_begun()) else { return };
        let first = self.board.clone().best_of(Some(standing.best_of));
        if first.is_worth_keeping() && !first.is_over() {
            self.update_board(first);
        } else {
            self.switch_to_new(first.next().best_of(Some(standing.best_of)), "new game");
        }
    }

    /// The board follows what another window has done to its game. The lineup stays this window's.
    fn reload(&mut self, record: Record) {
        let before = std::mem::replace(&mut self.record, record);
        let games = &self.record.games;
        let code = |game: &Game| game.link().map(|link| link.address.code);
        // After a rematch, an online game's code is another game's.
        let is_same = |game: &&Game| {
            game.revision == self.board.revision
                || code(game).is_some_and(|it| Some(it) == code(&self.board))
        };
        let saved = games.iter().find(is_same);
        match saved.or_else(|| self.record.game(self.board.id)) {
            Some(saved) => self.board = saved.clone(),
            None if before.game(self.board.id).is_some() => self.clear_board(),
            None => {}
        }
        self.follow_players(&before.players);
    }
}
