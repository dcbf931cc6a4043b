//! What the play screen needs to know about a game's league: who the opponents are, how they play
//! and how to reach the league's own screens. A game supplies one as `BoardGame::LEAGUE`.

use super::BoardGame;
use super::portraits::Face;
use crate::app::{Context, ShouldStop};
use crate::machine::Art;
use crate::players::{Budget, Level, SearchResult};
use crate::profile::Career;
use crate::replay::{Player, PlayerKind};

pub struct League<P: BoardGame> {
    /// Beating each one opens the next.
    pub opponents: &'static [Opponent],
    /// This has a row for each opponent, and a frame for each mood.
    pub faces: &'static Art,
    pub search: OpponentSearch<P, P::Action>,
    pub open: fn(LeagueScreen, &mut Context),
}

/// Does what `Searchable::search` does, in an opponent's style.
type OpponentSearch<P, A> =
    fn(&Opponent, &P, &[P], Budget, u64, ShouldStop) -> Option<SearchResult<A>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeagueScreen {
    Ladder,
    /// A rated game against the opponent of this rank.
    Game(usize),
    Ending,
}

pub struct Opponent {
    /// Its place in the list, which starts from 0 for the weakest.
    pub rank: usize,
    /// Replays and profiles store this.
    pub key: &'static str,
    /// The level that a replay's header gives it, which decides whether the aids are on.
    pub level: Level,
    pub budget: Budget,
    pub rating: u16,
    pub name: &'static str,
    /// A word or two for its style, which fits under its name on a plate.
    pub title: &'static str,
    /// How it plays, and what to do about that.
    pub description: &'static str,
    pub talk: Talk,
}

/// Each line fits a speech bubble on a plate.
pub struct Talk {
    pub greeting: &'static str,
    pub on_taking: [&'static str; 2],
    pub on_losing: [&'static str; 2],
    pub on_victory: &'static str,
    pub on_defeat: &'static str,
}

impl<P: BoardGame> League<P> {
    pub fn opponent(&self, key: &str) -> Option<&'static Opponent> {
        self.opponents.iter().find(|opponent| opponent.key == key)
    }

    pub fn face(&self, opponent: &Opponent) -> Face {
        Face { sheet: self.faces, row: opponent.rank }
    }

    /// The first opponent that a person has not beaten. A champion has none.
    pub fn next_opponent(&self, career: &Career) -> Option<&'static Opponent> {
        self.opponents.iter().find(|opponent| !career.has_beaten(opponent.key))
    }

    pub fn is_open(&self, opponent: &Opponent, career: &Career) -> bool {
        self.next_opponent(career).is_none_or(|next| opponent.rank <= next.rank)
    }
}

impl Opponent {
    /// Returns `None` for a person, a plain level, or an opponent from a later version.
    pub fn playing_as<P: BoardGame>(player: &Player) -> Option<&'static Self> {
        P::LEAGUE?.opponent(player.opponent.as_deref()?).filter(|_| player.kind.level().is_some())
    }

    pub fn player(&self) -> Player {
        let kind = PlayerKind::Computer(self.level);
        Player { name: self.name.into(), kind, portrait: None, opponent: Some(self.key.into()) }
    }
}
