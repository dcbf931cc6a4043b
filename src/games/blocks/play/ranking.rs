//! How a game gets into its table of high scores.

use super::{Cast, Play};
use crate::games::blocks::well::EPILOGUE;
use crate::games::scores::{self, Ledger, Score};
use crate::games::{Context, Layer, Program, Signal, Verb};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Rect, Request};
use crate::replay::BlocksSetup;
use crate::rom::{Contents, Rom};
use crate::ui::{Dialog, DialogResult, Dials, Row};

const LONGEST_NAME: usize = 12;
const NAME: usize = 1;
const SIGNING_AREAS: [Rect; 2] = [Rect::new(202, 60, 114, 130), Rect::new(2, 60, 114, 130)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ranking {
    /// The game is running, and has this serial.
    Eligible(u32),
    /// Its score has gone to the table, which may yet have no room for it.
    Entered(u32),
    Placed(usize),
    Unplaced,
    Ineligible,
}

impl Ranking {
    pub(super) fn new(rom: &str, setup: &BlocksSetup, cx: &mut Context) -> Self {
        cx.scores.refresh(rom, &mut cx.services);
        let has_same_rules = |known: &Rom| {
            known.name == rom
                && matches!(known.contents, Contents::Blocks(game) if game.rules == setup.pit)
        };
        setup
            .serial
            .filter(|_| cx.roms.iter().any(has_same_rules))
            .map_or(Self::Ineligible, Self::Eligible)
    }
}

impl Play {
    /// The game's place in its table, as it stands.
    pub(super) fn standing(&self, cx: &Context) -> String {
        let table = cx.scores.table(&self.live.header().rom);
        let place = match self.ranking {
            Ranking::Ineligible => {
                return if self.cast == Cast::Demo { "Demo" } else { "Unranked" }.into();
            }
            Ranking::Eligible(_) => table.place_for(self.well().game.score()),
            Ranking::Entered(serial) => table.place_of(serial),
            Ranking::Placed(place) => Some(place),
            Ranking::Unplaced => None,
        };
        place.map_or("Rank –".into(), |place| format!("Rank {}", place + 1))
    }

    /// Whether the game is over, and there is no name left to ask for.
    pub(super) fn is_ranked_and_done(&self) -> bool {
        self.well().over_for >= EPILOGUE / 2
            && matches!(self.ranking, Ranking::Unplaced | Ranking::Ineligible)
    }

    pub(super) fn rank(&mut self, cx: &mut Context) {
        let (well, rom) = (self.well(), &self.live.header().rom);
        self.ranking = match self.ranking {
            // A saved copy may be open beside the game that has gone on from it.
            Ranking::Eligible(serial)
                if cx.scores.ledger.has_gone_past(serial, self.live.tick()) =>
            {
                Ranking::Ineligible
            }
            Ranking::Eligible(serial) if well.game.is_over() => self.enter(serial, cx),
            Ranking::Eligible(serial) => {
                cx.scores.ledger.advance(serial, self.live.tick());
                Ranking::Eligible(serial)
            }
            // The wait lets go of any keys that were still being hammered.
            Ranking::Entered(serial) if well.over_for >= EPILOGUE && cx.scores.is_settled() => {
                let place = cx.scores.table(rom).place_of(serial);
                place.into_iter().for_each(|place| {
                    Signing::open(rom, serial, place, self.beside_the_pit(cx), cx)
                });
                place.map_or(Ranking::Unplaced, Ranking::Placed)
            }
            unchanged => unchanged,
        };
    }

    /// Where a dialog leaves the most of the finished game in view.
    fn beside_the_pit(&self, cx: &Context) -> Rect {
        let origin = if self.windowed { cx.pane_origin } else { Default::default() };
        let pit = self.cabinet().pit.offset(origin.x, origin.y);
        let [right, left] = SIGNING_AREAS;
        std::cmp::min_by_key(right, left, |area| area.overlap(pit).width)
    }

    /// Writes the score at once, under the last name used, so that nothing later can lose it.
    fn enter(&self, serial: u32, cx: &mut Context) -> Ranking {
        let (game, rom) = (&self.well().game, &self.live.header().rom);

        cx.scores.ledger.note(serial, Ledger::FINISHED, &mut cx.services);
        if cx.scores.table(rom).place_for(game.score()).is_none() {
            return Ranking::Unplaced;
        }
        let score = Score {
            name: cx.settings.blocks.name.clone(),
            points: game.score(),
            lines: game.lines(),
            level: game.level(),
            date: cx.services.now.date(),
            serial,
            chosen_seed: self.setup.chosen_seed,
            bot_partner: self.setup.bot_partner,
        };
        cx.services.request(Request::Store(
            scores::proof(rom, serial),
            self.live.replay().to_string().into(),
        ));
        cx.scores.amend(rom, &mut cx.services, move |table| table.enter(score.clone()));
        Ranking::Entered(serial)
    }
}

/// Asks for the name to go with a high score.
struct Signing {
    rom: String,
    serial: u32,
    dialog: Dialog<()>,
}

impl Signing {
    fn open(rom: &str, serial: u32, place: usize, area: Rect, cx: &mut Context) {
        let (wanted, name) = if cx.is_kiosk() {
            ("Type your initials, or dial them with the arrows:", Row::Dials(Dials::initials()))
        } else {
            ("Your name, please:", Row::suggestion("", &cx.settings.blocks.name, LONGEST_NAME))
        };
        let praise = Row::Text(format!("You are number {} in the table. {wanted}", place + 1));
        let dialog =
            Dialog::new("High score!", area.width, [praise, name], [("OK", ())]).placed(area);
        cx.services.play(SoundEffect::HighScore);
        cx.open(Self { rom: rom.into(), serial, dialog });
    }
}

impl Program for Signing {
    fn layer(&self) -> Layer {
        Layer::Question
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        let Some(outcome) = signal.answer(&mut self.dialog, cx) else { return };
        let (serial, row) = (self.serial, &self.dialog.rows[NAME]);
        let name = row.dialled().unwrap_or_else(|| row.text().into());
        if outcome == DialogResult::Chosen(()) && !name.is_empty() {
            // In a kiosk, the next game may well be somebody else's.
            if !cx.is_kiosk() {
                cx.settings.blocks.name.clone_from(&name);
            }
            cx.scores.amend(&self.rom, &mut cx.services, move |table| table.sign(serial, &name));
        }
        cx.close();
        cx.perform(Verb::Signed);
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }
}
