//! Lets two people play a game by sending links back and forth. Each link holds the whole game so
//! far, so no server is needed.

use super::GameController;
use crate::app::form::open_form;
use crate::app::{Context, Question, link};
use crate::games::board::instant_replay::InstantReplay;
use crate::games::board::new_game::{self, MAX_NAME_LENGTH, OwnRom};
use crate::games::board::play_screen::ActionOf;
use crate::games::board::{BoardGame, BoardSettings, BoardView, MatchAction, PlayScreen};
use crate::replay::{BoardSetup, PlayerKind, Replay, TimeLimit};
use crate::session::UserError;
use crate::session::board::Offer;
use crate::ui::{Dialog, Row};

/// The turn's last animation has this many ticks to play out before the player is asked to send it.
const SETTLING_TICKS: u32 = 45;
const EXPLANATION: &str = "You move first. After each turn you get a link to send, by mail or in any \
chat. It shows your turn, and lets your friend make theirs. The game is a friendly one, with no clock \
and no rating.";

/// Asks for the two names, and starts the game.
pub fn open_dialog<P: BoardGame>(rom: &str, cx: &mut Context) {
    let Some(rom) = OwnRom::<P>::named(rom, cx) else { return };
    let rows = [
        Row::Text(EXPLANATION.into()),
        Row::field("You", &BoardSettings::<P>::of(cx).names[0], MAX_NAME_LENGTH),
        Row::field("Friend", "", MAX_NAME_LENGTH),
    ];
    let dialog = Dialog::new("Play by link", 236, rows, [("Play", Some(())), ("Cancel", None)]);
    open_form(dialog, cx, move |(), rows, cx| {
        let mut names = [1, 2].map(|row| rows[row].text().into());
        names.swap(0, rom.contents.start.mover() as usize);
        let setup = rom.contents.setup([PlayerKind::Human; 2], &names, TimeLimit::Off);
        if let Err(why) = start(&rom.name, &rom.title, &setup, cx) {
            cx.tell(format!("The game cannot be started: {why}."));
        }
    });
}

/// The player here takes the side that moves first.
pub fn start<P: BoardGame>(
    rom: &str,
    title: &str,
    setup: &BoardSetup<P>,
    cx: &mut Context,
) -> Result<(), UserError> {
    let header = new_game::replay(rom, title, cx.now(), setup).header;
    let replay = Replay::new(header.with_seat_by_link(Some(setup.start.mover())));
    let controller = GameController::<P>::resume(&replay, None, cx)?;
    cx.start(PlayScreen::new(controller));
    Ok(())
}

impl<P: BoardGame> GameController<P> {
    /// Shows what the other player did, in a game that has just been opened.
    pub(super) fn show_news_from_link(&mut self) {
        let Some(seat) = self.header().seat_by_link() else { return };
        let last = self.game().session.history().newest_first().next();
        if last.is_some_and(|ply| ply.before.mover() != seat) {
            self.instant_replay = InstantReplay::of_last_turn(self.game());
        }
        // A game that is over, or is the other player's to move in, was last seen in that state.
        self.was_link_offered = self.is_turn_to_send();
    }

    fn is_turn_to_send(&self) -> bool {
        let session = &self.game().session;
        self.header()
            .seat_by_link()
            .is_some_and(|seat| session.ending().is_some() || session.side_to_act() == Some(!seat))
    }

    /// Offers the link once the turn here has been made.
    pub(super) fn follow_link_game(&mut self, cx: &mut Context) {
        let is_settled = self.game().session.ticks_since_event() >= SETTLING_TICKS;
        self.was_link_offered &= self.is_turn_to_send();
        if !self.is_turn_to_send()
            || !is_settled
            || std::mem::replace(&mut self.was_link_offered, true)
        {
            return;
        }
        let name = self.header().seat_by_link().map_or("", |seat| self.name(!seat));
        let text = match self.is_over() {
            true => format!("The game is over. Send {name} the link, to show how it ended."),
            false => {
                format!("Send {name} the link to your turn. Then open the link that comes back.")
            }
        };
        let answers =
            [("Copy link", Some(ActionOf::<P>::Match(MatchAction::CopyLink))), ("Later", None)];
        let question = Question::new("Play by link", text, answers).suggesting_first();
        question.beside_the_game(P::View::BESIDE_BOARD).ask(cx);
    }

    pub(super) fn copy_link(&self, cx: &mut Context) -> Result<(), UserError> {
        let link = link::of_game(&self.replay(), cx.site(), cx.registry())?;
        cx.copy("the link", link);
        Ok(())
    }

    /// What the status line says while the other player is awaited, or has offered a draw.
    pub(super) fn by_link_message(&self) -> Option<String> {
        let seat = self.header().seat_by_link().filter(|_| !self.is_over())?;
        let name = self.name(!seat);
        match self.game().session.offer() {
            Some((by, Offer::Draw)) if by != seat => {
                Some(format!("{name} offers a draw. Offer one too to take it, or just move."))
            }
            _ => self
                .is_turn_to_send()
                .then(|| format!("Send {name} your link, and open the reply.")),
        }
    }
}
