//! What the play screen shows and offers when its game is played over a network.

use super::GameController;
use crate::app::{Context, Question};
use crate::games::board::authority::{LinkEvent, LinkState, LinkStatus};
use crate::games::board::play_screen::ActionOf;
use crate::games::board::{BoardAction, BoardGame, BoardView, MatchAction, actions, victory};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Folder, Font, Location, Pending, Rect, Role, TICKS_PER_SECOND};
use crate::net::Invitation;
use crate::profile::IfExists;
use crate::replay::EXTENSION;
use crate::rules::Seat;
use crate::session::UserError;
use crate::session::board::Offer;
use crate::ui::{Item, Menu, Shortcut, capitalised, draw_box};

const MOST_ADDRESSES: usize = 4;

impl<P: BoardGame> GameController<P> {
    /// What a player on another machine has offered to the person here.
    fn remote_offer(&self) -> Option<(Seat, Offer)> {
        let game = self.game();
        game.session.offer().filter(|&(by, _)| game.remote[by] && game.is_person(!by))
    }

    fn answer_items(&self) -> [Item<ActionOf<P>>; 2] {
        let accept = Item::new("Accept", MatchAction::Accept).key(Shortcut::Alt('y'));
        let decline = Item::new("Decline", MatchAction::Decline).key(Shortcut::Alt('n'));
        [accept, decline].map(|item| item.enabled(self.remote_offer().is_some()))
    }

    fn timeout_items(&self) -> [Item<ActionOf<P>>; 2] {
        let adjourn = Item::new("Adjourn", MatchAction::Adjourn).key(Shortcut::Alt('a'));
        let claim = Item::new("Claim the game", MatchAction::ClaimWin).key(Shortcut::Alt('c'));
        let has_claimed =
            self.game().session.claimant().is_some_and(|seat| !self.game().remote[seat]);
        let may_claim = self.authority.may_claim();
        [adjourn.starting_group().enabled(may_claim), claim.enabled(may_claim && !has_claimed)]
    }

    pub(super) fn link_choices(&self) -> Option<[Item<ActionOf<P>>; 2]> {
        match self.authority.link_status()?.ticks_until_claim {
            Some(_) => {
                let [adjourn, claim] = self.timeout_items();
                Some([adjourn, claim.labelled("Claim")])
            }
            None => self.remote_offer().map(|_| self.answer_items()),
        }
    }

    pub fn network_menu(&self) -> Menu<ActionOf<P>> {
        if !self.authority.is_networked() {
            let mut menu = actions::network_menu();
            let copy = Item::new("Copy the link to your turn", MatchAction::CopyLink);
            menu.items.extend(self.header().by_link.map(|_| copy));
            return menu;
        }
        let hosts = self.authority.invitation().is_some();
        let rest = [
            Item::new("Address and codes…", MatchAction::ShowCodes).enabled(hosts).starting_group(),
            Item::new("Copy address and code", MatchAction::CopyInvitation).enabled(hosts),
            Item::new("Free the seat, with new codes", MatchAction::RenewCodes)
                .enabled(hosts && self.authority.is_halted()),
            Item::new("Host another game…", BoardAction::Host).starting_group(),
            Item::new("Join another game…", BoardAction::Join),
        ];
        let items = self.answer_items().into_iter().chain(self.timeout_items()).chain(rest);
        Menu::new("Network", items)
    }

    /// A noun for the notice, and the text to copy. The code is the one to play while the other
    /// player is away, and otherwise the one to watch.
    pub fn invitation_text(&self) -> Option<(&'static str, String)> {
        let Invitation { addresses, code, watch_code } = self.authority.invitation()?;
        let address = addresses.first()?;
        Some(if self.authority.is_halted() {
            ("the address and the code to play", format!("{address} {code}"))
        } else {
            ("the address and the code to watch", format!("{address} {watch_code}"))
        })
    }

    pub(super) fn show_codes(&self, cx: &mut Context) {
        let Some(Invitation { addresses, code, watch_code }) = self.authority.invitation() else {
            return;
        };
        let watchers = self.authority.link_status().map_or(0, |status| status.watchers);
        let addresses =
            Vec::from_iter(addresses.iter().take(MOST_ADDRESSES).map(ToString::to_string))
                .join("\nOr: ");
        let text = format!(
            "Address: {addresses}\nTo play: {code}\nTo watch: {watch_code}\nWatching now: {watchers}"
        );
        cx.open(Question::alert("Network", text).beside_the_game(P::View::BESIDE_BOARD));
    }

    /// Whether a player on another machine is in the middle of a game with this one.
    pub fn has_remote_player(&self) -> bool {
        self.authority.link_status().is_some_and(|LinkStatus { seat, state, .. }| {
            seat.is_some() && matches!(state, LinkState::Connected)
        })
    }

    /// Ends the link, and starts to save the game. The player leaves it only once it is saved.
    pub(super) fn adjourn(&mut self, cx: &mut Context) -> Result<(), UserError> {
        let text = self.replay().to_file()?;
        self.authority.adjourn()?;
        let name = format!("{} adjourned.{EXTENSION}", cx.dated(&self.header().rom));
        let file = Location::new(Folder::Saves, &name);
        self.adjourning = Some(cx.profile().storage.write(file, text.into(), IfExists::Rename));
        Ok(())
    }

    pub(super) fn finish_adjourning(&mut self, cx: &mut Context) {
        match self.adjourning.as_ref().and_then(Pending::take) {
            Some(Ok(written)) => {
                let name = written.location.stem();
                cx.tell(format!("Saved as \"{name}\". Load it and host it to play on."));
                BoardAction::Title.perform::<P>(&self.header().rom, cx);
            }
            Some(Err(error)) => {
                let text = format!("{error}. The game is still open, so you can try Save again.");
                Question::alert("Not saved", text).ask(cx);
            }
            None => {}
        }
    }

    pub(super) fn show_link_event(&mut self, event: LinkEvent, cx: &mut Context) {
        match event {
            LinkEvent::Refused(why) => self.controls.status_line.refuse(why, cx),
            LinkEvent::Declined(seat) => self.say_declined(seat),
            LinkEvent::Attention => {
                self.controls.status_line.clear();
                cx.play(SoundEffect::Bell);
            }
        }
    }

    pub(super) fn link_banner(&self) -> Option<&'static str> {
        match self.authority.link_status().filter(|_| !self.is_over())?.state {
            LinkState::Connected => None,
            LinkState::AwaitingGuest => Some("WAITING"),
            LinkState::Lost | LinkState::Ended(_) => Some("NO LINK"),
        }
    }

    pub(super) fn link_message(&self) -> Option<String> {
        let LinkStatus { state, ticks_until_claim, rematch, seat, .. } =
            self.authority.link_status()?;
        let mover = self.game().session.position().mover();
        let other = self.name(seat.map_or(mover, |seat| !seat));
        let timeout = match ticks_until_claim.map(|ticks| ticks.div_ceil(TICKS_PER_SECOND)) {
            Some(0) => " You may adjourn or claim the game.".into(),
            Some(seconds) => format!(" In {seconds} s you may adjourn or claim."),
            None => String::new(),
        };
        Some(match (state, self.game().session.offer()) {
            (LinkState::Lost | LinkState::Ended(_), Some((by, Offer::Win))) if seat == Some(by) => {
                "Your claim is recorded, and will be settled if you meet again.".into()
            }
            (LinkState::Ended(why), _) => format!("{}.{timeout}", capitalised(why)),
            (LinkState::AwaitingGuest, _) => "Waiting for the other player to join.".into(),
            (LinkState::Lost, _) if self.is_over() => {
                "Game over, and the other side has left.".into()
            }
            (LinkState::Lost, _) => format!("Reconnecting, with the clocks stopped.{timeout}"),
            _ if self.is_over() => match seat.map(|seat| (rematch[seat], rematch[!seat]))? {
                (true, _) => format!("Waiting for {other} to agree to a rematch."),
                (_, true) => format!("{other} would like a rematch. R agrees."),
                _ => return None,
            },
            _ if self.game().session.is_paused() && seat != Some(mover) => {
                format!("{} has paused.{timeout}", self.name(mover))
            }
            (_, Some((by, Offer::Win))) => {
                format!("{} claimed the win while the link was down.", self.name(by))
            }
            (_, Some((by, Offer::Draw))) => format!("{} offers a draw.", self.name(by)),
            (_, Some((by, Offer::TakeBack))) => {
                format!("{} asks to take a turn back.", self.name(by))
            }
            (_, None) => return None,
        })
    }

    /// Draws the address and the codes, for as long as the host has nobody to play.
    pub(super) fn draw_invitation(&self, canvas: &mut Canvas) {
        let invitation = self.authority.invitation().filter(|_| self.authority.is_halted());
        let Some(Invitation { addresses, code, watch_code }) = invitation else { return };
        let inside = draw_box(canvas, P::View::BESIDE_BOARD);
        if let Some(skin) = self.skin() {
            victory::draw_frame(canvas, P::View::BESIDE_BOARD.inset(-2), skin.frame);
        }
        let line = |top| Rect { y: inside.y + top, height: Font::HEIGHT, ..inside };
        let address = addresses.first().map(ToString::to_string).unwrap_or_default();
        let font =
            if Font::System.width(&address) > inside.width { Font::Small } else { Font::System };
        Font::Small.draw_centred(canvas, line(6), "This machine's address", Role::Text);
        for (row, part) in (0..).zip(font.wrap(&address, inside.width)) {
            font.draw_centred(canvas, line(17 + row * Font::HEIGHT), part, Role::Paper);
        }
        Font::Small.draw_centred(canvas, line(40), "The code to play", Role::Text);
        Font::System.draw_banner(canvas, line(56).centre(), &code, [Role::Highlight; 2]);
        Font::Small.draw_centred(canvas, line(78), "The code to watch", Role::Text);
        Font::System.draw_centred(canvas, line(89), &watch_code, Role::Paper);
        let advice = match addresses.len() {
            ..=1 => "Your guest types these into Join a game. Ctrl+C copies them.",
            _ => "Your guest types these into Join a game. The Network menu has more addresses.",
        };
        let foot = Rect { height: 40, ..line(112) }.inset(2);
        Font::Small.draw_wrapped(canvas, foot, advice, Role::Frame);
    }
}
