//! Games with a friend who is elsewhere. A game's link decides what happens, and the game follows it.

use super::online::{Action, Address, Code, Identity, Link, Received, Round, Series};
use super::{
    Change, Game, GameId, Lobby, NamedGame, Names, OnlineCommand, PlayerId, Refusal, Seat, Session,
    SessionEvent,
};
use crate::rules::{Mark, MoveError, PerMark};

/// A game that nobody has moved in for longer is listened for only while it is on the board.
const DAYS_FOLLOWED: i64 = 30;

impl Session {
    /// Every link for which the network may be used.
    pub fn links(&self) -> impl Iterator<Item = &Link> {
        let waiting = self.record.games.iter().filter(|game| {
            game.id != self.board.id
                && game.link().is_some_and(|link| !link.is_finished())
                && game.details.date.is_some_and(|it| it.days_before(self.now()) <= DAYS_FOLLOWED)
        });
        let games = waiting.chain([&self.board]).filter_map(Game::link);
        games.chain(self.lobby.links()).filter(|link| !link.has_lost_seat())
    }

    /// An online game off the board in which the friend is waiting, or whose end is still unseen.
    pub fn game_needing_attention(&self) -> Option<&Game> {
        let is_followed = |link: &Link| self.links().any(|it| it.address == link.address);
        self.record.games.iter().filter(|game| game.id != self.board.id).find(|game| {
            game.link().is_some_and(|link| {
                self.unseen_endings.contains(&game.id)
                    || !game.is_over() && link.awaits_player() && is_followed(link)
            })
        })
    }

    /// The player's online games that can go on, newest first. Of those that are over, it gives
    /// only the latest with each friend.
    pub fn games_with_friends(&self) -> impl Iterator<Item = &Game> {
        let is_open = |link: &Link| link.has_friend() && !link.has_lost_seat();
        let games = self.record.games.iter().filter(move |game| game.link().is_some_and(is_open));
        let mut friends = Vec::new();
        games.filter(|game| game.has_player(self.player())).filter(move |game| {
            let friend = game.details.remote.map(|mark| game.seats[mark]);
            let is_latest = !friends.contains(&friend);
            friends.push(friend);
            is_latest || !game.is_over()
        })
    }

    pub fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    pub(super) fn run_online(&mut self, command: OnlineCommand) -> Result<(), Refusal> {
        match command {
            OnlineCommand::Host(address, identity, game) => self.host(address, identity, &game),
            OnlineCommand::Share => self.share(),
            OnlineCommand::Join(address, identity) => self.join(address, identity)?,
            OnlineCommand::Resume(link) => self.begin(*link),
            OnlineCommand::LeaveLobby => self.lobby = Lobby::default(),
            OnlineCommand::Act(action) => self.act(action)?,
            OnlineCommand::Receive(code, batch) => self.receive(code, &batch),
        }
        Ok(())
    }

    /// In the game on the board.
    pub(super) fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let mut link = self.board.link().ok_or(Refusal::NotNow)?.clone();
        if !link.act(action) {
            return Err(match action {
                Action::Play(mv) if self.board.is_over() => {
                    Refusal::Illegal(mv, MoveError::GameOver)
                }
                Action::Play(mv) if link.awaits_move() => {
                    let refusal = self.board.position().clone().play(mv).err();
                    refusal.map_or(Refusal::NotNow, |error| Refusal::Illegal(mv, error))
                }
                _ => Refusal::NotNow,
            });
        }
        self.follow(self.board.clone(), link);
        Ok(())
    }

    /// Plays the friend's move from a pasted copy of an online game. `None` if it is a copy of none.
    pub(super) fn paste_online(&mut self, pasted: &NamedGame) -> Option<Result<(), Refusal>> {
        let game = self.copied_in(pasted)?.clone();
        let mut link = game.link()?.clone();
        let Some(&mv) = pasted.game.moves().get(game.moves().len()) else {
            let was_on_board = game.id == self.board.id;
            self.resume(game);
            return Some(if was_on_board { Err(Refusal::AlreadyOnBoard) } else { Ok(()) });
        };
        if !link.paste(mv) {
            return Some(Err(Refusal::NotFriendsMove));
        }
        self.resume(game);
        self.follow(self.board.clone(), link);
        Some(Ok(()))
    }

    /// The online game that a pasted one copies, with at most one move more. The one on the board
    /// may also have gone on since, as when the relay was quicker than the paste.
    fn copied_in(&self, NamedGame { game: pasted, names }: &NamedGame) -> Option<&Game> {
        let terms = |game: &Game| (game.setup().mode, game.setup().seats, game.starter());
        let is_alike = |game: &&Game| {
            game.link().is_some()
                && terms(game) == terms(pasted)
                && (has_names_sent(game, names) || !self.has_other_names(game, names))
        };
        let is_up_to_date = |game: &&Game| {
            pasted.moves().strip_prefix(game.moves()).is_some_and(|new| new.len() <= 1)
        };
        // A move cannot be taken out again, and an unrelated game may begin the same way.
        let is_from_friend = |game: &&Game| {
            game.link().is_some_and(|link| {
                let friend = link.mark.other();
                names[friend].is_some() && names[friend].as_ref() == link.name(friend)
            })
        };
        let on_board = Some(&self.board).filter(is_alike);
        let waiting = self.unfinished().filter(|game| game.is_under_way());
        let waiting = waiting.filter(is_alike).filter(is_from_friend);
        let current = on_board.into_iter().chain(waiting).find(is_up_to_date);
        current.or(on_board.filter(|game| game.goes_on_from(pasted)))
    }

    /// Has each link tell its friend what the player here is now called, and drop a deleted name.
    pub(super) fn update_link_names(&mut self) {
        self.lobby.rename(self.record.players.name(self.lineup.player));
        let waiting = self.record.games.iter().rev().filter(|game| game.id != self.board.id);
        let online = waiting.chain([&self.board]).filter(|game| game.is_online());
        for before in online.cloned().collect::<Vec<_>>() {
            let Some(mut link) = before.link().cloned() else { continue };
            link.rename(self.names(&before)[link.mark].clone());
            if before.seats[link.mark.other()] == Seat::Player(PlayerId::NOBODY) {
                link.forget_friends_name();
            }
            if before.link() != Some(&link) {
                let mut game = before.clone();
                game.set_link(Some(link));
                self.update(&before, game);
            }
        }
    }

    fn host(&mut self, address: Address, identity: Identity, game: &Game) {
        let round = Round::new(game.setup().mode, game.starter(), game.moves());
        let series = Series::new(round, game.standing().map(|it| it.best_of));
        self.lobby.hosting = Some(self.named(Link::host(address, identity, series)));
    }

    fn share(&mut self) {
        if let Some(link) = self.lobby.hosting.take() {
            self.begin(link);
        }
    }

    /// A code that has been joined before leads back to its game.
    fn join(&mut self, address: Address, identity: Identity) -> Result<(), Refusal> {
        let known = self.game_with(address.code).cloned();
        let own = known.as_ref().and_then(Game::link).or(self.lobby.hosting.as_ref());
        if own.is_some_and(|it| it.address.code == address.code && !it.has_friend()) {
            return Err(Refusal::OwnInvitation);
        }
        match known {
            Some(game) => self.switch_back_to(game, "continue"),
            None => self.lobby.joining = Some(self.named(Link::join(address, identity))),
        }
        Ok(())
    }

    fn named(&self, mut link: Link) -> Link {
        link.rename(self.record.players.name(self.player()).cloned());
        link
    }

    fn game_with(&self, code: Code) -> Option<&Game> {
        let mut games = [&self.board].into_iter().chain(&self.record.games);
        games.find(|game| game.link().is_some_and(|link| link.address.code == code))
    }

    fn receive(&mut self, code: Code, batch: &[Received]) {
        if let Some(link) = self.lobby.receive(code, batch) {
            self.begin(link);
            self.announce_moves(self.board.details.given, None);
            return self.events.push(SessionEvent::FriendActed);
        }
        let Some(game) = self.game_with(code).cloned() else { return };
        let Some(mut link) = game.link().cloned() else { return };
        let (before, was_on_board) = (standing_news(&link), game.id == self.board.id);
        link.receive(batch);
        let has_moved_elsewhere =
            !was_on_board && link.round() != game.link().and_then(Link::round);
        if has_moved_elsewhere || standing_news(&link) > before {
            self.events.push(SessionEvent::FriendActed);
        }
        if !was_on_board && !game.is_over() && link.round().and_then(Round::outcome).is_some() {
            self.unseen_endings.push(game.id);
        }
        self.follow(game, link);
    }

    /// Puts the first game of a link on the board.
    fn begin(&mut self, link: Link) {
        let mut seats = PerMark { x: Seat::Player(self.player()), o: Seat::Player(self.player()) };
        if let Some(name) = link.name(link.mark).filter(|_| !self.has_names()) {
            self.change(Change::Name(self.player(), name.clone()));
        }
        seats[link.mark.other()] = Seat::Player(self.friend_of(&link, self.player()));
        if let Some(game) = self.add_online(link, seats) {
            self.switch_to(game, "online game");
        }
    }

    /// Its id comes from the link, so two windows that both hear of a rematch make one game of it.
    fn add_online(&mut self, link: Link, seats: PerMark<Seat>) -> Option<Game> {
        let key = u64::from_le_bytes(*link.identity.public_key().0.first_chunk()?);
        let id = GameId::from_seed(key.wrapping_add(link.series()?.number.into()));
        Some(self.add_as(id, Game::online(link, seats)?))
    }

    /// The player of the friend's name. One with no name, or with this side's, is a new guest.
    fn friend_of(&mut self, link: &Link, own: PlayerId) -> PlayerId {
        let name = link.name(link.mark.other());
        match name.filter(|name| self.record.players.find(name) != Some(own)) {
            Some(name) => self.find_or_make(name),
            None => self.fresh_player(),
        }
    }

    /// Makes a game what its link now says, and starts the next one if a rematch is agreed.
    fn follow(&mut self, before: Game, link: Link) {
        let Some((old, series)) = before.link().filter(|&old| *old != link).zip(link.series())
        else {
            return;
        };
        let (mut game, friend) = (before.clone(), link.mark.other());
        let own = game.seats[link.mark].player().unwrap_or(PlayerId::NOBODY);
        if old.name(friend) != link.name(friend) {
            game.seats[friend] = Seat::Player(self.friend_of(&link, own));
        }
        let number = old.series().map_or(0, |old| old.number);
        let is_rematch = number != series.number;
        match series.round_at(number) {
            Some(round) => game.follow(round),
            // It was played out elsewhere. With no end and no link, nothing of it is worth keeping.
            None if !game.is_over() => game.clear(),
            None => {}
        }
        game.set_link((!is_rematch).then(|| link.clone()));
        if game.moves() != before.moves() || game.outcome() != before.outcome() {
            game.details.date = Some(self.now());
        }
        let (seats, is_on_board) = (game.seats, before.id == self.board.id);
        self.update(&before, game);
        if is_on_board && series.round_at(number).is_some() {
            self.announce_change(&before);
        }
        if let Some(misnamed) = before.seats[friend].player().filter(|_| seats != before.seats) {
            self.forget_if_unused(misnamed);
        }
        if is_rematch
            && let Some(next) = self.add_online(link, seats)
            && is_on_board
        {
            self.board = next;
            self.events.push(SessionEvent::Jumped("new game"));
            self.announce_moves(0, None);
        }
    }

    fn announce_change(&mut self, before: &Game) {
        let moves = before.moves().iter().zip(self.board.moves());
        let kept = moves.take_while(|(old, new)| old == new).count();
        if kept < before.moves().len() {
            self.events.push(SessionEvent::Jumped("undo"));
        }
        let is_one_move = kept == before.moves().len() && kept + 1 == self.board.moves().len();
        if kept < self.board.moves().len() || self.board.outcome() != before.outcome() {
            self.announce_moves(kept, before.position().fading().filter(|_| is_one_move));
        }
    }
}

/// Whether these are the names that the two sides gave, whatever the friend is called here.
fn has_names_sent(game: &Game, names: &Names) -> bool {
    let is_sent = |link: &Link, mark| link.name(mark) == names[mark].as_ref();
    game.link().is_some_and(|link| Mark::BOTH.into_iter().all(|mark| is_sent(link, mark)))
}

/// How many of these hold: the friend has joined, asks to take back, has said no, offers a rematch.
fn standing_news(link: &Link) -> usize {
    let friend = link.mark.other();
    let in_round = |test: &dyn Fn(&Round) -> bool| link.round().is_some_and(test);
    let news = [
        link.has_friend(),
        in_round(&|round| round.asker() == Some(friend)),
        in_round(&|round| round.was_declined(link.mark)),
        in_round(&|round| round.wants_rematch(friend)),
    ];
    news.into_iter().filter(|&it| it).count()
}
