//! Who sits where, and making, naming and deleting players.

use super::players::substitute;
use super::{Change, Game, Lineup, Name, Names, PlayerId, Players, Refusal, Seat, Session};
use crate::rules::{Mark, PerMark};

impl Session {
    /// A finished game keeps its players, so a newcomer's name starts the next one.
    pub(super) fn seat_by_name(&mut self, mark: Mark, name: Option<Name>) {
        let Seat::Player(leaver) = self.board.seats[mark] else { return };
        if self.record.players.name(leaver) == name.as_ref() {
            return;
        }
        let is_cleared = name.is_none();
        // The people of a pasted game do not become the ones who play here.
        let is_lineups = self.board.seats == self.lineup.seats(self.board.setup().seats);
        let mut game = if self.board.is_over() { self.board.next() } else { self.board.clone() };
        self.seat_in(&mut game, mark, name);
        if is_lineups {
            self.lineup.adopt(game.seats);
        }
        if !self.board.is_over() {
            self.update_board(game);
        } else if game.seats != self.board.seats {
            self.bring_new(game, "new game");
        }
        if is_cleared {
            self.change(Change::ForgetUnusedName(leaver));
        }
    }

    /// A game that has been played in stays with its own players, and waits for them.
    pub(super) fn choose(&mut self, name: Name) {
        let player = match self.would_name(self.player(), &name) {
            true => self.name_guest(self.player(), name),
            false => self.find_or_make(&name),
        };
        self.lineup.choose(player);
        if self.board.seats != self.lineup.seats(self.board.setup().seats) {
            self.start(self.board.setup(), self.board.standing().map(|it| it.best_of));
        }
    }

    pub(super) fn rename(&mut self, player: PlayerId, name: Option<Name>) -> Result<(), Refusal> {
        let holder = name.as_ref().and_then(|name| self.record.players.find(name));
        if holder.is_some_and(|holder| holder != player) {
            return Err(Refusal::NameTaken);
        }
        self.change(Change::Rename(player, name));
        Ok(())
    }

    /// Their games against other people stay, with nobody in their seat. The rest go.
    pub(super) fn delete_player(&mut self, player: PlayerId) {
        self.change(Change::Merge { from: player, into: PlayerId::NOBODY });
        let is_on_board = self.board.players().any(|it| it == player);
        self.replace_here(player, self.guest(player));
        if is_on_board {
            self.board = self.add(self.board.next().best_of(None));
        }
    }

    /// Seats whoever a typed name stands for, in a game that is not recorded yet.
    pub(super) fn seat_in(&mut self, game: &mut Game, mark: Mark, name: Option<Name>) {
        let Seat::Player(sitter) = game.seats[mark] else { return };
        match name {
            None => game.seat(mark, self.guest(sitter)),
            Some(name) if self.would_name(sitter, &name) => {
                game.seats[mark] = Seat::Player(self.name_guest(sitter, name));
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
        let guest = self.record.players.guest(&[]);
        // Nobody plays against themselves.
        let [x, o] = [x, o.filter(|_| o != x)].map(|player| player.unwrap_or(guest));
        PerMark { x: Seat::of(kinds.x, x), o: Seat::of(kinds.o, o) }
    }

    pub(super) fn find_or_make(&mut self, name: &Name) -> PlayerId {
        self.record.players.find(name).unwrap_or_else(|| {
            // Random, and far above the guests, so that no other window makes the same id.
            let player = PlayerId(self.ids.u32(1 << 24..));
            self.change(Change::Name(player, name.clone()));
            player
        })
    }

    /// Catches up with what other windows have done to the players that were known `before`.
    pub(super) fn follow_players(&mut self, before: &Players) {
        for (&player, name) in &before.0 {
            if self.record.players.name(player).is_none() {
                let heir = self.record.players.find(name);
                self.replace_here(player, heir.unwrap_or_else(|| self.guest(player)));
            }
        }
        // Two windows can each make a player of one name before they hear of the other's.
        for (player, name) in self.record.players.0.clone() {
            if let Some(first) = self.record.players.find(&name).filter(|&it| it != player) {
                self.merge(player, first);
            }
        }
    }

    /// Whether a name is new, and typed where a guest sits.
    fn would_name(&self, sitter: PlayerId, name: &Name) -> bool {
        let players = &self.record.players;
        sitter != PlayerId::NOBODY && players.name(sitter).is_none() && players.find(name).is_none()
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
    fn guest(&self, leaver: PlayerId) -> PlayerId {
        let Lineup { player, friend } = self.lineup;
        let taken: Vec<_> = self.board.players().chain([player, friend, leaver]).collect();
        self.record.players.guest(&taken)
    }

    fn merge(&mut self, from: PlayerId, into: PlayerId) {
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
