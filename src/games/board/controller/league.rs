//! A game against a league opponent: whether it is rated, the storing of its result, and what the
//! screen shows of both. `docs/league.md` gives the rules.

use super::GameController;
use crate::app::{Context, Question};
use crate::games::board::league::{LeagueScreen, Opponent};
use crate::games::board::play_screen::ActionOf;
use crate::games::board::skin::{self, GOLD, Skin};
use crate::games::board::{BoardGame, MatchAction, speech};
use crate::machine::{Canvas, Shade};
use crate::profile::{GameRecord, GameResult, RatedGame};
use crate::rules::Seat;
use crate::rules::board::Outcome;
use crate::ui::plates::PLATES;
use crate::ui::{Item, Shortcut};

/// An early draw against a strong opponent would be rating for nothing, so none is agreed until
/// both sides together have played this many turns.
const TURNS_BEFORE_A_DRAW: usize = 60;

#[derive(Default)]
pub enum Rating {
    #[default]
    Unrated,
    /// The game counts for the person with this id, from their first action.
    Ready(u32),
    Playing(u32, RatedGame),
    Counted {
        rating: i32,
        change: i32,
        is_first_win: bool,
    },
}

impl<P: BoardGame> GameController<P> {
    /// Makes a game that has just been set up count for a person.
    pub fn rate_for(&mut self, player: u32) {
        self.rating = Rating::Ready(player);
    }

    pub(super) fn opponent(&self) -> Option<(Seat, &'static Opponent)> {
        let seat = !self.game().lone_person().filter(|_| !self.authority.is_networked())?;
        Some((seat, Opponent::playing_as::<P>(&self.game().setup.players[seat])?))
    }

    /// Whether the game's result is still to be counted.
    pub(super) fn is_rated(&self) -> bool {
        matches!(self.rating, Rating::Ready(_) | Rating::Playing(..))
    }

    pub(super) fn is_too_early_for_a_draw(&self) -> bool {
        self.is_rated() && self.game().session.history().turns() < TURNS_BEFORE_A_DRAW
    }

    /// Stores the game once it has begun, and its result as soon as that is decided.
    pub(super) fn follow_rating(&mut self, cx: &mut Context) {
        let Some((seat, opponent)) = self.opponent() else { return };
        let session = &self.game().session;
        let outcome = session.outcome();
        let has_begun = session.history().turns() > 0;
        if has_begun && let Rating::Ready(player) = self.rating {
            let record = GameRecord {
                id: cx.next_serial(),
                date: cx.now().date(),
                opponent: opponent.key.into(),
                rating: opponent.rating,
                result: GameResult::Abandoned,
            };
            self.rating = Rating::Playing(player, cx.profile().league.begin(player, record));
        }
        self.rating = match (std::mem::take(&mut self.rating), outcome) {
            (Rating::Playing(player, game), Some(outcome)) => {
                let result = match outcome {
                    Outcome::Win(winner) if winner == seat => GameResult::Lost,
                    Outcome::Win(_) => GameResult::Won,
                    Outcome::Draw => GameResult::Drawn,
                };
                count(player, game, result, opponent, cx).unwrap_or_default()
            }
            (Rating::Ready(_), Some(_)) => Rating::Unrated,
            (Rating::Counted { .. }, None) => {
                self.controls.status_line.say("the result stands, and the rest is unrated");
                Rating::Unrated
            }
            (rating, _) => rating,
        };
    }

    /// Asks whether the player would give the rating up for some help, and returns whether it has.
    pub(super) fn asks_before_help(&self, help: &'static MatchAction, cx: &mut Context) -> bool {
        if self.is_rated() {
            let text = "With help, this game is unrated, and winning it opens no new opponent.";
            let unrate = Some(ActionOf::<P>::Match(MatchAction::Unrate(help)));
            Question::new("Rated game", text, [("Get help", unrate), ("Cancel", None)]).ask(cx);
        }
        self.is_rated()
    }

    pub(super) fn unrate(&mut self) {
        if let Rating::Playing(_, game) = std::mem::take(&mut self.rating) {
            game.finish(GameResult::Unrated);
        }
    }

    /// Ends the recording. A rated game that is not over is lost.
    pub fn close(&mut self, cx: &mut Context) {
        self.authority.close();
        if let (Rating::Playing(..), Some((_, opponent))) =
            (std::mem::take(&mut self.rating), self.opponent())
        {
            cx.tell(format!("You left your game against {}, so it is a loss.", opponent.name));
        }
    }

    /// Whether the game has just won the league.
    fn has_earned_ending(&self) -> bool {
        let last = P::LEAGUE.and_then(|league| league.opponents.last());
        matches!(self.rating, Rating::Counted { is_first_win: true, .. })
            && self.opponent().zip(last).is_some_and(|((_, it), last)| it.rank == last.rank)
    }

    pub(super) fn league_item(&self) -> Option<Item<ActionOf<P>>> {
        self.opponent()?;
        let (label, screen) = match self.rating {
            _ if self.has_earned_ending() => ("Take the cup", LeagueScreen::Ending),
            Rating::Counted { is_first_win: true, .. } => ("Next opponent", LeagueScreen::Ladder),
            _ => ("League", LeagueScreen::Ladder),
        };
        let item = Item::new(label, MatchAction::OpenLeague(screen));
        Some(if self.is_over() { item.key(Shortcut::Plain('l')) } else { item })
    }

    /// What the status line says under the victory panel.
    pub(super) fn rating_message(&self) -> Option<String> {
        self.opponent()?;
        Some(match self.rating {
            Rating::Counted { rating, change: change @ 1.., .. } => {
                format!("Your rating rises by {change}, to {rating}.")
            }
            Rating::Counted { rating, change: 0, .. } => format!("Your rating stays at {rating}."),
            Rating::Counted { rating, change, .. } => {
                format!("Your rating falls by {}, to {rating}.", -change)
            }
            _ => "This game was unrated.".into(),
        })
    }

    /// Draws the player's rating under their name, and what the opponent says over the moves.
    pub(super) fn draw_league(&self, canvas: &mut Canvas, skin: &Skin, cx: &Context) {
        let Some((seat, opponent)) = self.opponent() else { return };
        let (text, ink) = match self.rating {
            Rating::Ready(player) | Rating::Playing(player, _) => {
                let rating = cx.profile().league.career(player).map(|career| career.rating());
                (rating.map_or("Rated".into(), |rating| format!("Rated {rating}")), GOLD)
            }
            // The new rating would give away the result of a shot that is still on its way.
            Rating::Counted { rating, change, .. } if !self.is_over() => {
                (format!("Rated {}", rating - change), GOLD)
            }
            Rating::Counted { rating, change, .. } => (format!("{rating} ({change:+})"), GOLD),
            Rating::Unrated => ("Unrated".into(), skin.frame.shade(4)),
        };
        skin::draw_rank(canvas, !seat, &text, ink);
        if let Some(line) = speech::line(self.game(), seat, &opponent.talk)
            && self.scroll == 0
        {
            let panel = PLATES[seat].panel;
            canvas.fill(panel, Shade::BLACK);
            speech::draw(canvas, panel, panel.centre().x, line, skin.frame);
        }
    }
}

/// Returns `None` if the person has been removed since the game began.
fn count(
    player: u32,
    game: RatedGame,
    result: GameResult,
    opponent: &Opponent,
    cx: &Context,
) -> Option<Rating> {
    let league = &cx.profile().league;
    let before = league.career(player);
    game.finish(result);
    let (before, rating) = (before?, league.career(player)?.rating());
    let is_first_win = result == GameResult::Won && !before.has_beaten(opponent.key);
    Some(Rating::Counted { rating, change: rating - before.rating(), is_first_win })
}
