//! What a table shows and offers when its game is played over a network.

use super::Table;
use crate::games::board::authority::{News, Presence, Standing};
use crate::games::board::{BoardGame, draw_box, items};
use crate::games::{Context, Question, Verb, capitalised};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Folder, Font, Place, Rect, Request, Role, TICKS_PER_SECOND};
use crate::net::Invitation;
use crate::replay::EXTENSION;
use crate::rules::Seat;
use crate::session::UserError;
use crate::session::board::Offer;
use crate::ui::{Item, Menu, Shortcut};

impl<P: BoardGame> Table<P> {
    /// What a player on another machine has offered to the person here.
    fn offer_from_afar(&self) -> Option<(Seat, Offer)> {
        let game = self.game();
        game.session.offer().filter(|&(by, _)| game.remote[by] && game.is_person(!by))
    }

    fn answers(&self) -> [Item<Verb>; 2] {
        [("Accept", Verb::Accept, 'y'), ("Decline", Verb::Decline, 'n')].map(
            |(label, verb, key)| {
                Item::new(label, verb)
                    .key(Shortcut::Alt(key))
                    .enabled(self.offer_from_afar().is_some())
            },
        )
    }

    fn remedies(&self) -> [Item<Verb>; 2] {
        [("Adjourn", Verb::Adjourn, 'a'), ("Claim the game", Verb::ClaimWin, 'c')].map(
            |(label, verb, key)| {
                Item::new(label, verb).key(Shortcut::Alt(key)).enabled(self.authority.may_claim())
            },
        )
    }

    pub(super) fn link_choices(&self) -> Option<[Item<Verb>; 2]> {
        let is_kept_waiting = self.authority.standing()?.patience.is_some();
        is_kept_waiting.then(|| self.remedies()).or(self.offer_from_afar().map(|_| self.answers()))
    }

    pub fn network_menu(&self) -> Menu<Verb> {
        if self.authority.standing().is_none() {
            return items::network_menu();
        }
        let ([accept, decline], [adjourn, claim]) = (self.answers(), self.remedies());
        let hosts = self.authority.invitation().is_some();
        Menu::new(
            "Network",
            [
                accept,
                decline,
                adjourn.starting_group(),
                claim,
                Item::new("Address and codes…", Verb::ShowCodes).enabled(hosts).starting_group(),
                Item::new("Free the seat, with new codes", Verb::NewCodes)
                    .enabled(hosts && self.authority.is_halted()),
                Item::new("Host another game…", Verb::Host).starting_group(),
                Item::new("Join another game…", Verb::Join),
            ],
        )
    }

    pub(super) fn show_codes(&self, cx: &mut Context) {
        let Some(Invitation { address, code, watch_code }) = self.authority.invitation() else {
            return;
        };
        let watchers = self.authority.standing().map_or(0, |standing| standing.watchers);
        let text = format!(
            "Address: {address}\nTo play: {code}\nTo watch: {watch_code}\nWatching now: {watchers}"
        );
        cx.open(Question::alert("Network", text).beside_the_game(P::ASIDE));
    }

    /// Whether a player on another machine is in the middle of a game with this one.
    pub fn is_contested_afar(&self) -> bool {
        self.authority.standing().is_some_and(|Standing { seat, presence, .. }| {
            seat.is_some() && matches!(presence, Presence::Present)
        })
    }

    /// Saves the game, ends the link and leaves the table.
    pub(super) fn adjourn(&mut self, cx: &mut Context) -> Result<(), UserError> {
        self.authority.adjourn()?;
        let name = format!("{} adjourned", cx.services.dated(&self.header().rom));
        let place = Place::new(Folder::Saves, &format!("{name}.{EXTENSION}"));
        cx.services
            .request(Request::Store(place, self.authority.live().replay().to_string().into()));
        cx.services.tell(format!("Saved as \"{name}\". Load it and host it to play on."));
        cx.perform(Verb::Title);
        Ok(())
    }

    pub(super) fn report(&mut self, news: News, cx: &mut Context) {
        match news {
            News::Refused(why) => self.controls.status_line.refuse(why, cx),
            News::Declined(seat) => {
                let answer = format!("{} says no", self.name(seat));
                self.controls.status_line.say(answer);
            }
            News::Attention => {
                self.controls.status_line.clear();
                cx.services.play(SoundEffect::Bell);
            }
        }
    }

    pub(super) fn link_banner(&self) -> Option<&'static str> {
        match self.authority.standing().filter(|_| !self.is_over())?.presence {
            Presence::Present => None,
            Presence::Awaited => Some("WAITING"),
            Presence::Lost | Presence::Ended(_) => Some("NO LINK"),
        }
    }

    pub(super) fn link_status(&self) -> Option<String> {
        let Standing { presence, patience, rematch, seat, .. } = self.authority.standing()?;
        let mover = self.game().session.position().mover();
        let other = self.name(seat.map_or(mover, |seat| !seat));
        let remedy = match patience.map(|ticks| ticks.div_ceil(TICKS_PER_SECOND)) {
            Some(0) => " You may adjourn or claim the game.".into(),
            Some(seconds) => format!(" In {seconds} s you may adjourn or claim."),
            None => String::new(),
        };
        Some(match (presence, self.game().session.offer()) {
            (Presence::Ended(why), _) => format!("{}.{remedy}", capitalised(why)),
            (Presence::Awaited, _) => "Waiting for the other player to join.".into(),
            (Presence::Lost, _) if self.is_over() => {
                "Game over, and the other side has left.".into()
            }
            (Presence::Lost, _) => format!("Reconnecting, with the clocks stopped.{remedy}"),
            _ if self.is_over() => match seat.map(|seat| (rematch[seat], rematch[!seat]))? {
                (true, _) => format!("Waiting for {other} to agree to a rematch."),
                (_, true) => format!("{other} would like a rematch. R agrees."),
                _ => return None,
            },
            _ if self.game().session.is_paused() && seat != Some(mover) => {
                format!("{} has paused.{remedy}", self.name(mover))
            }
            (_, Some((by, Offer::Draw))) => format!("{} offers a draw.", self.name(by)),
            (_, Some((by, Offer::TakeBack))) => {
                format!("{} asks to take a turn back.", self.name(by))
            }
            (_, None) => return None,
        })
    }

    /// The address and the codes, for as long as the host has nobody to play.
    pub(super) fn draw_invitation(&self, canvas: &mut Canvas) {
        let invitation = self.authority.invitation().filter(|_| self.authority.is_halted());
        let Some(Invitation { address, code, watch_code }) = invitation else { return };
        let inside = draw_box(canvas, P::ASIDE);
        let line = |top| Rect { y: inside.y + top, height: Font::HEIGHT, ..inside };
        let address = address.to_string();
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
        let advice = "Your guest types these into Join a game, in the Network menu.";
        Font::Small.draw_wrapped(
            canvas,
            Rect { height: 40, ..line(112) }.inset(2),
            advice,
            Role::Frame,
        );
    }
}
