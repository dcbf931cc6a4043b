//! Runs one game between any two of people, the computer and players on other machines. The play
//! screen hands it every input and action that is not one game's own.

pub mod by_link;
mod display;
mod league;
mod menus;
mod network;
mod offers;
mod pads;

use league::Rating;
use pads::Pads;
use rand::RngExt;

use super::computer::ComputerPlayer;
use super::instant_replay::InstantReplay;
use super::loss_review::LossReview;
use super::music::{self, Playlist};
use super::network::open_host_dialog;
use super::play_screen::ActionOf;
use super::search::{Search, history_of};
use super::skin::{self, Skin};
use super::victory::Victory;
use super::{
    Aid, BoardAction, BoardGame, BoardSimulation, BoardView, GameAuthority, LiveBoard, MatchAction,
    PieceAction, PieceControls, PlayerAids, ViewOptions,
};
use crate::app::{Context, FileSelector, LiveGame, Transition};
use crate::machine::sound::Tune;
use crate::machine::text::LineError;
use crate::machine::{ExportFormat, Input, Key, Location, Pending};
use crate::players::Budget;
use crate::profile::Written;
use crate::replay::Clip;
use crate::replay::{Header, Replay};
use crate::rules::Seat;
use crate::session::UserError;
use crate::session::board::Command;
use crate::ui::plates::PLATES;

const HINT_BUDGET: Budget = Budget::nodes(400_000);
/// Whoever plays the computer at this level or below gets the aids that are set to `auto`.
const MAX_BEGINNER_LEVEL: u8 = 3;
/// A GIF of the last turn starts this many ticks before its first action.
const CLIP_LEAD_IN: u32 = 60;
/// How many lines of the move list a page key scrolls.
const PAGE: i32 = 6;

pub struct GameController<P: BoardGame> {
    pub authority: GameAuthority<P>,
    pub controls: PieceControls<P, ActionOf<P>>,
    pads: Pads,
    computer: ComputerPlayer<P>,
    aids: PlayerAids<P>,
    rating: Rating,
    /// The save of an adjourned game, until the disk has answered.
    adjourning: Option<Pending<Written>>,
    instant_replay: Option<InstantReplay<P>>,
    victory: Option<Victory<P>>,
    playlist: Playlist,
    /// Whether the player has been asked to send the link to the turn that they made.
    was_link_offered: bool,
    has_second_look: bool,
    scroll: usize,
    /// How many turns had been played when the move list was last scrolled.
    scrolled_at: usize,
}

impl<P: BoardGame> GameController<P> {
    pub fn new(authority: GameAuthority<P>, cx: &mut Context) -> Self {
        let game = authority.game();
        let mut levels = game.setup.players.iter().filter_map(|player| player.kind.level());
        let mut aids = PlayerAids::new(levels.any(|level| level.number() <= MAX_BEGINNER_LEVEL));
        aids.follow(game, cx);
        let mut controls = PieceControls::new();
        let has_second_look = P::View::prefers_second_look(&authority.live().header().rom, cx);
        controls.layout = P::View::layout(ViewOptions { has_second_look, ..game.usual_view() });
        let victory = game.session.ending().map(|_| Victory::Dismissed);
        let computer = ComputerPlayer::new(cx.rng().random());
        let playlist = Playlist::new(cx.now().second().unsigned_abs().into());
        Self {
            authority,
            controls,
            pads: Pads::of(cx.devices().controllers().current()),
            computer,
            aids,
            rating: Rating::Unrated,
            adjourning: None,
            instant_replay: None,
            victory,
            playlist,
            was_link_offered: false,
            has_second_look,
            scroll: 0,
            scrolled_at: 0,
        }
    }

    /// Carries a replay on, as a new recording that `replaces` an old one.
    pub fn resume(
        replay: &Replay,
        replaces: Option<Location>,
        cx: &mut Context,
    ) -> Result<Self, LineError> {
        let is_abandoned = replaces.is_some();
        let mut game = BoardSimulation::replayed(replay)?;
        if let Some(seat) = replay.header.seat_by_link() {
            game.remote[!seat] = true;
        }
        let mut controller = Self::recorded(LiveGame::new(game, replay), replaces, cx);
        controller.show_news_from_link();
        if controller.opponent().is_some() {
            controller.controls.status_line.say(if is_abandoned {
                "a rated game is lost when the program ends. This goes on unrated"
            } else {
                "a game that is played on is unrated"
            });
        }
        Ok(controller)
    }

    /// Runs a game on this machine alone, and starts its recording.
    pub(super) fn recorded(
        mut live: LiveBoard<P>,
        replaces: Option<Location>,
        cx: &mut Context,
    ) -> Self {
        live.is_demo = live.game().setup.players.iter().all(|player| player.kind.level().is_some());
        live.start_recording(replaces, cx);
        Self::new(GameAuthority::local(live), cx)
    }

    pub fn game(&self) -> &BoardSimulation<P> {
        self.authority.game()
    }

    pub fn header(&self) -> &Header {
        self.authority.live().header()
    }

    pub fn replay(&self) -> Replay {
        self.authority.live().replay()
    }

    /// Whether the game is over, and no beam is left to show.
    pub fn is_over(&self) -> bool {
        self.game().session.ending().is_some()
    }

    pub fn view_options(&self) -> ViewOptions {
        let game = self.game();
        let onlooker = game.person().filter(|&seat| game.session.side_to_act() == Some(!seat));
        ViewOptions {
            flipped: self.controls.layout.flipped,
            scroll: self.scroll,
            onlooker,
            pointer: self.controls.pointer,
            has_second_look: self.has_second_look,
        }
    }

    pub fn tune(&self) -> Option<Tune> {
        (!self.is_over() && !self.game().session.is_paused()).then(|| self.playlist.tune())
    }

    /// Whether the game is only waiting for a player here to think, and nothing is being replayed.
    pub fn is_at_rest(&self) -> bool {
        let game = self.game();
        let is_here = game.session.side_to_act().is_some_and(|seat| !game.remote[seat]);
        game.session.is_waiting()
            && is_here
            && !self.computer.is_moving()
            && self.instant_replay.is_none()
    }

    pub fn skin(&self) -> Option<&'static Skin> {
        P::View::skin(self.view_options())
    }

    pub fn set_second_look(&mut self, is_on: bool) {
        self.has_second_look = is_on;
        self.controls.layout = P::View::layout(self.view_options());
    }

    /// Offers an input to a replay or the victory panel, and returns whether either has used it. A
    /// key that stops the replay of a turn still does what it always does.
    pub(super) fn handle_overlays(&mut self, input: Input, cx: &mut Context) -> bool {
        if input.device().is_some() || matches!(input, Input::Press { .. }) {
            self.instant_replay = None;
        }
        let buttons = self.victory_buttons(cx);
        self.victory.as_mut().is_some_and(|victory| victory.handle(input, &buttons, cx))
    }

    fn show_last_turn(&mut self) -> Result<(), UserError> {
        self.check_not_paused()?;
        self.instant_replay =
            Some(InstantReplay::of_last_turn(self.game()).ok_or("nothing has been played")?);
        self.victory = self.victory.take().map(|_| Victory::Dismissed);
        Ok(())
    }

    /// Plays an action for the person at this machine.
    pub fn act(&mut self, action: P::Action, cx: &mut Context) -> Result<(), UserError> {
        self.controls.status_line.clear();
        self.authority.act(self.person()?, action, cx.rng())
    }

    pub fn handle(&mut self, input: Input, cx: &mut Context) {
        let session = &self.game().session;
        let move_list = self.skin().map_or(P::View::MOVE_LIST, |_| PLATES[Seat::Second].panel);
        match input {
            Input::Wheel(lines) => self.scroll_moves(-lines),
            _ if input.key() == Some(Key::PageUp) => self.scroll_moves(PAGE),
            _ if input.key() == Some(Key::PageDown) => self.scroll_moves(-PAGE),
            Input::Press { at, .. } if move_list.contains(at) => {
                self.scroll_moves(if at.y < move_list.centre().y { PAGE } else { -PAGE });
            }
            _ if session.is_paused() => {}
            Input::FocusLost if session.clocks().is_some() && !self.authority.is_networked() => {
                // A game that is over refuses the pause, and needs none.
                let _ = self.toggle_pause(cx);
            }
            _ => self.controls.handle(input, &mut self.authority, cx),
        }
    }

    pub fn perform_piece(&mut self, action: PieceAction, cx: &mut Context) {
        self.controls.status_line.clear();
        if let Err(why) = self.check_not_paused() {
            return self.controls.status_line.refuse(why, cx);
        }
        self.controls.checks_friendly_fire = self.aids.is_on(Aid::FriendlyFireCheck, cx);
        self.controls.perform(action, &mut self.authority, cx);
    }

    pub fn perform_board(&mut self, action: BoardAction, cx: &mut Context) {
        self.controls.status_line.clear();
        if action == BoardAction::Host {
            let in_progress = Some(self.replay())
                .filter(|it| it.has_commands() && !self.is_over() && it.header.by_link.is_none());
            open_host_dialog::<P>(&self.header().rom, in_progress, cx);
        } else {
            action.perform::<P>(&self.header().rom, cx);
        }
    }

    pub fn perform(&mut self, action: MatchAction, cx: &mut Context) {
        self.controls.status_line.clear();
        if let Err(why) = self.try_perform(action, cx) {
            self.controls.status_line.refuse(why, cx);
        }
    }

    fn try_perform(&mut self, action: MatchAction, cx: &mut Context) -> Result<(), UserError> {
        match action {
            MatchAction::Save => FileSelector::save_game(P::SAVE_FORMAT, &self.replay(), cx),
            MatchAction::Review => self.review(cx),
            MatchAction::ExportLastTurn => self.export_last_turn(cx)?,
            MatchAction::ShowLastTurn => self.show_last_turn()?,
            MatchAction::OpenMenu => cx.go(Transition::OpenMenu),
            MatchAction::OpenGameMenu => self.open_game_menu(cx),
            MatchAction::Pause => self.toggle_pause(cx)?,
            MatchAction::Hint => self.ask_for_hint(cx)?,
            MatchAction::TakeBack => self.ask_to_take_back(cx)?,
            MatchAction::OfferDraw => self.offer_draw(cx)?,
            MatchAction::Accept => self.answer_offer(true)?,
            MatchAction::Decline => self.answer_offer(false)?,
            MatchAction::AskToResign => self.ask_to_resign(cx)?,
            MatchAction::Resign(seat) => {
                self.authority.command(seat, Command::Resign)?;
                self.was_link_offered = false;
            }
            MatchAction::AskForRematch if !self.is_over() => self.ask_to_start_again(cx),
            MatchAction::AskForRematch | MatchAction::Rematch => self.rematch(cx)?,
            MatchAction::ShowCodes => self.show_codes(cx),
            MatchAction::CopyInvitation => {
                let (noun, text) = self.invitation_text().ok_or("only the host has the codes")?;
                cx.copy(noun, text);
            }
            MatchAction::CopyLink => self.copy_link(cx)?,
            MatchAction::RenewCodes => self.authority.renew_codes(cx),
            MatchAction::Adjourn => self.adjourn(cx)?,
            MatchAction::ClaimWin => self.authority.claim_win()?,
            MatchAction::OpenLeague(screen) => {
                (P::LEAGUE.ok_or("this game has no league")?.open)(screen, cx);
            }
            MatchAction::Unrate(&help) => {
                self.unrate();
                self.try_perform(help, cx)?;
            }
        }
        Ok(())
    }

    fn review(&self, cx: &mut Context) {
        if let Some(review) = LossReview::of(self) {
            cx.open(review);
        } else if !self.asks_before_help(&MatchAction::Review, cx) {
            cx.go(Transition::Review(self.replay().into()));
        }
    }

    fn check_not_paused(&self) -> Result<(), UserError> {
        if self.game().session.is_paused() { Err("the game is paused".into()) } else { Ok(()) }
    }

    fn ask_for_hint(&mut self, cx: &mut Context) -> Result<(), UserError> {
        self.check_not_paused()?;
        if self.authority.is_networked() {
            return Err("there are no hints in a game over the network".into());
        }
        self.game().person_to_move().ok_or("a hint is for your own turn")?;
        if self.asks_before_help(&MatchAction::Hint, cx) {
            return Ok(());
        }
        self.controls.empty_hand(&mut self.authority, cx);
        let session = &self.game().session;
        let search = Search::start(session.position(), &history_of(session), HINT_BUDGET, 0, cx);
        self.aids.await_hint(search);
        Ok(())
    }

    fn scroll_moves(&mut self, back: i32) {
        let hidden = match self.skin() {
            Some(_) => self
                .game()
                .session
                .history()
                .newest_first()
                .count()
                .saturating_sub(skin::MOVES_SHOWN),
            None => P::View::hidden_lines(self.game()),
        };
        self.scroll = self.scroll.saturating_add_signed(back as isize).min(hidden);
        self.scrolled_at = self.game().session.history().turns();
    }

    fn export_last_turn(&self, cx: &mut Context) -> Result<(), UserError> {
        let turn =
            self.game().session.history().by_turn().next().ok_or("nothing has been played")?;
        let from = turn[0].tick.saturating_sub(CLIP_LEAD_IN);
        let player = cx.registry().replay_player(self.replay().into())?;
        let clip = Clip { from, skip_thinking: true, ..cx.plain_clip() };
        cx.export_clip(cx.dated(&self.header().rom), ExportFormat::Gif, player, clip)?;
        Ok(())
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        let was_over = self.is_over();
        let mover = self.game().person();
        self.finish_adjourning(cx);
        self.forget_unplugged_pads(cx);
        self.controls.tick(&mut self.authority, cx);
        self.computer.tick(&mut self.authority, cx);
        self.answer_for_the_computer();
        if let Some(event) = self.authority.end_tick(cx) {
            self.show_link_event(event, cx);
        }
        // What one player pressed during their shot must not act for the other.
        if matches!(self.pads, Pads::Two(_)) && self.game().person() != mover {
            self.controls.forget_deferred();
        }
        if self.is_over() != was_over {
            self.controls.status_line.clear();
        }
        self.tick_overlays(cx);
        self.follow_link_game(cx);
        let is_king_in_danger = self.aids.threat(cx).is_some()
            || self.game().session.shown_position().is_in_open_danger();
        self.playlist.tick(is_king_in_danger || music::is_time_short(self.game()));
        self.follow_position(cx);
    }

    fn tick_overlays(&mut self, cx: &mut Context) {
        let game = self.authority.game();
        let has_moved_on = game.session.ticks_since_event() <= 1 || game.session.shot().is_some();
        self.instant_replay.take_if(|replay| has_moved_on || replay.tick(cx));
        if self.is_over() && self.skin().is_some() {
            self.victory.get_or_insert(Victory::START).tick(self.authority.game(), cx);
        } else {
            self.victory = None;
        }
    }

    /// Brings the rating, the move list and the aids up to date with the position.
    pub(super) fn follow_position(&mut self, cx: &mut Context) {
        self.follow_rating(cx);
        if self.game().session.history().turns() != self.scrolled_at {
            self.scroll = 0;
        }
        self.aids.follow(self.authority.game(), cx);
    }
}
