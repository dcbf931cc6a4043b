//! Enters the play screen's game in its table of high scores, and asks for the player's name.

use super::{PlayAction, PlayScreen};
use crate::app::{Audience, Context, Layer, NoAction, Program};
use crate::games::blocks::simulation::GAME_OVER_TICKS;
use crate::games::blocks::{BlocksRom, BlocksSettings, BlocksSetup};
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, Input, Point, Rect};
use crate::profile::{Ledger, Score};
use crate::ui::{CharacterDials, Dialog, DialogResult, Row, TextField};

const MAX_NAME_LENGTH: usize = 12;
/// The name on the score of a kiosk's visitor who gives no initials.
const UNSIGNED: &str = "???";
const DIALOG_AREAS: [Rect; 2] = [Rect::new(202, 60, 114, 130), Rect::new(2, 60, 114, 130)];

#[derive(Clone, Copy)]
pub enum Rank {
    /// The game is running, and has this serial.
    Eligible(u32),
    /// The score has been sent to the table, which may turn out to have no room for it.
    Entered(u32),
    Placed(usize),
    Unplaced,
    Ineligible,
}

impl Rank {
    /// A game is eligible only if the machine's ROM has the rules that it is played by.
    pub fn new(rom: &str, setup: BlocksSetup, cx: &mut Context) -> Self {
        cx.profile_mut().scores.refresh(rom);
        let known = cx.library().rom(rom).and_then(|rom| rom.contents_as::<BlocksRom>());
        let has_same_rules = known.is_some_and(|known| known.rules == setup.pit);
        setup.serial.filter(|_| has_same_rules).map_or(Self::Ineligible, Self::Eligible)
    }
}

impl PlayScreen {
    pub(super) fn rank_text(&self, cx: &Context) -> String {
        let table = cx.profile().scores.table(&self.live.header().rom);
        let place = match self.rank {
            Rank::Ineligible => return if self.is_demo() { "Demo" } else { "Unranked" }.into(),
            Rank::Eligible(_) => table.place_for(self.game().score()),
            Rank::Entered(serial) => table.place_of(serial),
            Rank::Placed(place) => Some(place),
            Rank::Unplaced => None,
        };
        place.map_or("Rank –".into(), |place| format!("Rank {}", place + 1))
    }

    /// Whether the game is over, and there is no name to ask for.
    pub(super) fn offers_new_game(&self) -> bool {
        self.sim().ticks_since_end >= GAME_OVER_TICKS / 2
            && matches!(self.rank, Rank::Unplaced | Rank::Ineligible)
    }

    pub(super) fn update_rank(&mut self, cx: &mut Context) {
        let (profile, tick) = (cx.profile_mut(), self.live.tick());
        // The wait lets the player stop pressing the game's keys before a name is asked for.
        let has_waited = self.sim().ticks_since_end >= GAME_OVER_TICKS;
        match self.rank {
            // A saved copy may be open beside the game that has gone on from it.
            Rank::Eligible(serial) if profile.ledger.has_gone_past(serial, tick) => {
                self.rank = Rank::Ineligible;
            }
            Rank::Eligible(serial) if self.game().is_over() => self.rank = self.enter(serial, cx),
            Rank::Eligible(serial) => profile.ledger.advance(serial, tick),
            Rank::Entered(serial) if has_waited && profile.scores.is_settled() => {
                self.rank = self.ask_for_name(serial, cx);
            }
            Rank::Entered(_) | Rank::Placed(_) | Rank::Unplaced | Rank::Ineligible => {}
        }
    }

    /// Stores the score at once, under the last name used, so that nothing later can lose it.
    fn enter(&self, serial: u32, cx: &mut Context) -> Rank {
        let (game, rom) = (self.game(), &self.live.header().rom);
        cx.profile_mut().ledger.note(serial, Ledger::FINISHED);
        if cx.profile().scores.table(rom).place_for(game.score()).is_none() {
            return Rank::Unplaced;
        }
        let is_guest = cx.audience() == Audience::Guest;
        let score = Score {
            name: if is_guest { UNSIGNED.into() } else { BlocksSettings::in_effect(cx).name },
            points: game.score(),
            lines: game.lines(),
            level: game.level(),
            date: cx.now().date(),
            serial,
            chosen_seed: self.sim().setup.chosen_seed,
            bot_partner: self.sim().setup.bot_partner,
        };
        let replay = self.live.replay().to_file();
        let replay = replay.inspect_err(|why| cx.tell(format!("The replay is not kept: {why}.")));
        cx.profile_mut().scores.enter(rom, score, replay.ok());
        Rank::Entered(serial)
    }

    fn ask_for_name(&self, serial: u32, cx: &mut Context) -> Rank {
        let rom = self.live.header().rom.clone();
        let Some(place) = cx.profile().scores.table(&rom).place_of(serial) else {
            return Rank::Unplaced;
        };
        let (prompt, name) = if cx.is_kiosk() {
            let dials = Row::Dials(CharacterDials::initials());
            ("Type your initials, or dial them with the arrows:", dials)
        } else {
            let last_name = BlocksSettings::in_effect(cx).name;
            ("Your name, please:", Row::field("", &last_name, MAX_NAME_LENGTH))
        };
        let text = Row::Text(format!("You are number {} in the table. {prompt}", place + 1));

        // The dialog goes on the side where it hides less of the pit.
        let origin = if self.is_windowed { cx.pane_origin() } else { Point::default() };
        let pit = self.layout().pit.offset(origin.x, origin.y);
        let [right, left] = DIALOG_AREAS;
        let area = std::cmp::min_by_key(right, left, |area| area.overlap(pit).width);
        let dialog = Dialog::new("High score!", area.width, [text, name], [("OK", ())]);
        cx.play(SoundEffect::HighScore);
        cx.open(NameDialog { rom, serial, dialog: dialog.placed(area) });
        Rank::Placed(place)
    }
}

struct NameDialog {
    rom: String,
    serial: u32,
    dialog: Dialog<()>,
}

impl Program for NameDialog {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::Overlay
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let Some(result) = cx.answer(&mut self.dialog, input) else { return };
        let row = &self.dialog.rows[1];
        let name = row.dialled().unwrap_or_else(|| row.text().into());
        if result == DialogResult::Chosen(()) && !name.is_empty() {
            cx.profile_mut().scores.sign(&self.rom, self.serial, &name);
            // In a kiosk, the next game may well be somebody else's.
            if !cx.is_kiosk() {
                cx.settings_mut().game_mut::<BlocksSettings>().name = name;
            }
        }
        cx.close();
        cx.perform(PlayAction::NameEntered);
    }

    fn text_field(&mut self) -> Option<&mut TextField> {
        self.dialog.text_field()
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }
}
