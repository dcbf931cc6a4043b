//! Makes a board game's entry in the registry, which gives it recording, the viewer, review and
//! network play.

use std::marker::PhantomData;
use std::rc::Rc;

use super::analysis::{Analysis, FULL_BUDGET};
use super::authority::keyring_name;
use super::search::SearchJob;
use super::{
    BoardGame, BoardSettings, BoardSimulation, GameAuthority, GameController, PlayScreen,
    link_moves, network, new_game,
};
use crate::app::{
    Context, GameEntry, JobRunner, Program, ReplayRules, Review, RomFormat, SaveFormat,
};
use crate::machine::text::LineError;
use crate::machine::{Listener, Location};
use crate::net::{GameStart, Guest, HostKeys};
use crate::profile::SettingsTable;
use crate::replay::{BoardSetup, GameTable, Header, PlayerKind, Replay, TimeLimit};
use crate::rules::Seat;
use crate::session::{Simulation, UserError};

pub fn entry<P: BoardGame>() -> GameEntry {
    GameEntry {
        built_in_roms: P::ROMS,
        rom_formats: vec![RomFormat {
            rules: P::RULES,
            decode: |file| Ok(Rc::new(P::read_rom(file)?)),
        }],
        replays: Box::new(BoardReplays::<P>(PhantomData)),
        settings: SettingsTable::of::<BoardSettings<P>>(),
        sliders: Vec::new(),
        jobs: vec![JobRunner::of::<SearchJob<P>>()],
        importers: Vec::new(),
    }
}

struct BoardReplays<P>(PhantomData<P>);

impl<P: BoardGame> ReplayRules for BoardReplays<P> {
    fn name(&self) -> &'static str {
        P::RULES
    }

    fn simulation(&self, header: &Header) -> Result<Box<dyn Simulation>, LineError> {
        Ok(Box::new(BoardSimulation::<P>::new(&header.title, &header.game.decode()?)))
    }

    fn resume(
        &self,
        replay: &Replay,
        replaces: Option<Location>,
        cx: &mut Context,
    ) -> Result<Box<dyn Program>, LineError> {
        Ok(Box::new(PlayScreen::new(GameController::<P>::resume(replay, replaces, cx)?)))
    }

    fn pack(&self, replay: &Replay) -> Result<(Header, Vec<u8>), UserError> {
        link_moves::pack::<P>(replay)
    }

    fn unpack(&self, header: Header, moves: &[u8]) -> Result<Replay, UserError> {
        link_moves::unpack::<P>(header, moves)
    }

    fn position_at(&self, replay: &Replay, tick: u32) -> Option<Replay> {
        let game = BoardSimulation::<P>::replayed(&replay.up_to(tick)).ok()?;
        let players = Seat::BOTH.map(|seat| new_game::player::<P>(seat, PlayerKind::Human, ""));
        let start = game.session.position().clone();
        let setup = BoardSetup { start, players, time: TimeLimit::Off, ..game.setup };
        let Header { rom, title, date, .. } = &replay.header;
        Some(new_game::replay(rom, title, *date, &setup))
    }

    fn save_format(&self) -> &'static SaveFormat {
        P::SAVE_FORMAT
    }

    fn review(&self, replay: &Replay) -> Option<Box<dyn Review>> {
        Some(Box::new(Analysis::new(&BoardSimulation::<P>::replayed(replay).ok()?, FULL_BUDGET)))
    }

    /// A copy is known by its date or, since a PGN file loses that, by the position at its end.
    fn gives_away(&self, game: &Replay, other: &Replay, cx: &Context) -> bool {
        let unfinished = |it| BoardSimulation::<P>::replayed(it).ok().filter(|it| !it.is_over());
        let Some(played) = unfinished(game) else { return false };
        let (keyring, name) = (&cx.profile().keyring, keyring_name::<P>(&game.header));
        let is_networked = keyring.host_keys(&name).is_some() || keyring.seat(&name).is_some();
        let is_copy = |copy: BoardSimulation<P>| {
            let earlier = played.session.history().newest_first().map(|ply| &ply.before);
            let mut positions = earlier.chain([played.session.position()]);
            game.header.date == other.header.date
                || (other.has_commands() && positions.any(|it| it == copy.session.position()))
        };
        let is_rated = cx.profile().league.game_in_progress().is_some()
            && played.setup.players.iter().any(|player| player.opponent.is_some());
        (is_networked || is_rated || played.is_against_the_clock())
            && unfinished(other).is_some_and(is_copy)
    }

    fn reseat(
        &self,
        header: &mut Header,
        seat: Seat,
        kind: Option<PlayerKind>,
        name: Option<&str>,
    ) -> Result<(), LineError> {
        let mut setup: BoardSetup<P> = header.game.decode()?;
        let player = &mut setup.players[seat];
        if let Some(kind) = kind.filter(|&kind| kind != player.kind) {
            *player = new_game::player::<P>(seat, kind, "");
        }
        if let Some(name) = name {
            player.name = new_game::safe_name(name);
        }
        header.game = GameTable::encode(P::RULES, &setup);
        Ok(())
    }

    fn host(
        &self,
        replay: &Replay,
        listener: Box<dyn Listener>,
        seat: Option<Seat>,
        cx: &mut Context,
    ) -> Result<(Box<dyn Program>, HostKeys), UserError> {
        network::host::<P>(replay, listener, seat, cx)
    }

    fn join(
        &self,
        guest: Guest,
        start: GameStart,
        cx: &mut Context,
    ) -> Result<Box<dyn Program>, UserError> {
        let authority = GameAuthority::<P>::following(guest, start, cx)?;
        Ok(Box::new(PlayScreen::new(GameController::new(authority, cx))))
    }
}
