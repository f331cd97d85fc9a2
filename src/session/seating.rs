//! Who sits where, and making, naming and deleting players.

use super::players::substitute;
use super::{Change, Game, Lineup, Name, Names, PlayerId, Players, Refusal, Seat, Session};
use crate::rules::{Mark, PerMark};

impl Session {
    /// A finished game keeps its players, and so does a match that has a star. A newcomer's name
    /// then starts the next game.
    pub(super) fn seat_by_name(&mut self, mark: Mark, name: Option<Name>) {
        let Seat::Player(outgoing) = self.board.seats[mark] else { return };
        if self.record.players.name(outgoing) == name.as_ref() {
            return;
        }
        // The people of a pasted game do not become the ones who play here.
        let (is_cleared, was_lineup_seated) = (name.is_none(), self.is_lineup_seated());
        let mut game = if self.board.is_over() { self.board.next() } else { self.board.clone() };
        self.seat_in(&mut game, mark, name);
        if was_lineup_seated {
            self.lineup.adopt(game.seats);
        }
        if self.board.is_over() {
            if game.seats != self.board.seats {
                let game = self.matched(game);
                self.switch_to_new(game, "new game");
            }
        } else if self.board.has_stars() && !game.has_stars() {
            self.switch_to_new(game.next(), "new game");
        } else {
            let game = if game.all_moves().is_empty() { self.matched(game) } else { game };
            self.update_board(game);
        }
        if is_cleared {
            self.change(Change::DeleteIfUnused(outgoing));
        }
        self.update_link_names();
    }

    /// Online, a player can change only who sits on their own side, and never change sides.
    pub(super) fn seat_online(&mut self, mark: Mark, name: Option<Name>) -> Result<(), Refusal> {
        let holder = name.as_ref().and_then(|name| self.record.players.find(name));
        if self.board.you() != Some(mark) {
            return Err(Refusal::NotNow);
        } else if holder.is_some() && holder == self.board.seats[mark.other()].player() {
            return Err(Refusal::NameTaken);
        }
        if self.names(&self.board)[mark] != name {
            let mut game = self.board.clone();
            self.seat_in(&mut game, mark, name);
            game.details.match_before = self.board.details.match_before;
            self.lineup.adopt(game.local_seats());
            self.update_board(game);
            self.update_link_names();
        }
        Ok(())
    }

    /// A game that has been played in stays with its own players, and waits for them.
    pub(super) fn choose(&mut self, name: Name) {
        let player = match self.names_a_guest(self.player(), &name) {
            true => self.name_guest(self.player(), name),
            false => self.find_or_make(&name),
        };
        self.lineup.choose(player);
        self.update_link_names();
        let is_seated = match self.board.details.remote {
            Some(friend) => self.board.seats[friend.other()] == Seat::Player(player),
            None => self.is_lineup_seated(),
        };
        if !is_seated {
            self.start(self.board.setup(), self.board.standing().map(|it| it.best_of));
        }
    }

    /// A name that is taken is refused, unless its holder has no result. That is what is left when
    /// a slip is corrected on a card, so the two become one.
    pub(super) fn rename(&mut self, player: PlayerId, name: Option<Name>) -> Result<(), Refusal> {
        let holder = name.as_ref().and_then(|name| self.record.players.find(name));
        if let Some(holder) = holder.filter(|&holder| holder != player) {
            if self.record.results.totals(holder).games > 0 || self.have_met(player, holder) {
                return Err(Refusal::NameTaken);
            }
            self.merge(holder, player);
        }
        self.change(Change::Rename(player, name));
        self.update_link_names();
        Ok(())
    }

    /// Their games against other people stay, with nobody in their seat. The rest go.
    pub(super) fn delete_player(&mut self, player: PlayerId) {
        self.change(Change::Rename(player, None));
        self.change(Change::Merge { from: player, into: PlayerId::NOBODY });
        let is_on_board = self.board.has_player(player);
        self.replace_here(player, self.guest(player));
        if is_on_board {
            self.board = self.add(self.next_game().best_of(None));
        }
        self.update_link_names();
    }

    /// Seats whoever a typed name stands for, in a game that is not recorded yet.
    pub(super) fn seat_in(&mut self, game: &mut Game, mark: Mark, name: Option<Name>) {
        let Seat::Player(seated) = game.seats[mark] else { return };
        match name {
            None => game.seat(mark, self.guest(seated)),
            Some(name) if self.names_a_guest(seated, &name) => {
                game.seats[mark] = Seat::Player(self.name_guest(seated, name));
            }
            Some(name) => game.seat(mark, self.find_or_make(&name)),
        }
    }

    /// For a pasted game. If it names nobody, it is between the people who are playing here.
    pub(super) fn seats_for(&mut self, game: &Game, names: Names) -> PerMark<Seat> {
        let kinds = game.setup().seats;
        if names == Names::default() {
            return self.lineup.seats(kinds);
        }
        let [x, o] = Mark::BOTH.map(|mark| names[mark].as_ref().map(|it| self.find_or_make(it)));
        // A seat with no name is for whoever is about to answer. Nobody plays against themselves.
        let can_answer = !game.is_over() && ![x, o].contains(&Some(self.player()));
        let unnamed =
            if can_answer { self.player() } else { self.record.players.guest(PlayerId(1), &[]) };
        let [x, o] = [x, o.filter(|_| o != x)].map(|player| player.unwrap_or(unnamed));
        PerMark { x: Seat::of(kinds.x, x), o: Seat::of(kinds.o, o) }
    }

    pub(super) fn find_or_make(&mut self, name: &Name) -> PlayerId {
        self.record.players.find(name).unwrap_or_else(|| {
            let player = self.fresh_player();
            self.change(Change::Name(player, name.clone()));
            player
        })
    }

    /// Catches up with what other windows have done to the players that were known `before`.
    pub(super) fn follow_players(&mut self, before: &Players) {
        for (&player, name) in &before.0 {
            if self.record.players.name(player).is_none() {
                let heir = self.record.players.find(name).filter(|&it| !self.have_met(player, it));
                self.replace_here(player, heir.unwrap_or_else(|| self.guest(player)));
            }
        }
        // Two windows can each make a player of one name before they hear of the other's.
        for (player, name) in self.record.players.0.clone() {
            match self.record.players.find(&name).filter(|&it| it != player) {
                // Two who have played each other cannot be one person.
                Some(first) if self.have_met(player, first) => {
                    self.change(Change::Rename(player, None))
                }
                Some(first) => self.merge(player, first),
                None => {}
            }
        }
    }

    pub(super) fn is_lineup_seated(&self) -> bool {
        self.board.seats == self.lineup.seats(self.board.setup().seats)
    }

    fn have_met(&self, one: PlayerId, other: PlayerId) -> bool {
        let is_between = |game: &Game| [one, other].iter().all(|&it| game.has_player(it));
        self.record.games.iter().chain([&self.board]).any(is_between)
            || self.record.results.scores_of(one).any(|(_, seat, _)| seat == Seat::Player(other))
    }

    /// Whether a name is new, and typed where a guest sits.
    fn names_a_guest(&self, seated: PlayerId, name: &Name) -> bool {
        let players = &self.record.players;
        seated != PlayerId::NOBODY && players.name(seated).is_none() && players.find(name).is_none()
    }

    fn name_guest(&mut self, guest: PlayerId, name: Name) -> PlayerId {
        let has_games = self.record.games.iter().flat_map(Game::players).any(|it| it == guest);
        if has_games || self.record.results.totals(guest).games > 0 {
            self.change(Change::Name(guest, name));
            return guest;
        }
        // Two windows that start together on a new folder may give this guest two names. With an
        // id of their own, each is a player.
        let player = self.find_or_make(&name);
        self.merge(guest, player);
        player
    }

    /// A guest to stand in for a player who leaves. It is nobody else who is playing here.
    fn guest(&self, outgoing: PlayerId) -> PlayerId {
        let Lineup { player, friend } = self.lineup;
        let taken: Vec<_> = self.board.players().chain([player, friend, outgoing]).collect();
        let usual = Lineup::default();
        self.record
            .players
            .guest(if outgoing == friend { usual.friend } else { usual.player }, &taken)
    }

    fn merge(&mut self, from: PlayerId, into: PlayerId) {
        if self.record.players.name(from).is_some() {
            self.change(Change::Rename(from, None));
        }
        self.change(Change::Merge { from, into });
        self.replace_here(from, into);
    }

    /// In the lineup and on the board, which are this window's own.
    fn replace_here(&mut self, from: PlayerId, into: PlayerId) {
        substitute(&mut self.board.seats, from, into);
        if self.lineup.player == from {
            self.lineup.choose(into);
        }
        if self.lineup.friend == from {
            let is_playing = into == self.lineup.player;
            self.lineup.friend = if is_playing { self.guest(from) } else { into };
        }
    }
}
