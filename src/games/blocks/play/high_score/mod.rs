//! Enters the play screen's game in its table of high scores, and opens the results once the game
//! has ended.

mod pace;

use pace::Pace;

use super::{PlayAction, PlayScreen};
use crate::app::scores::{self, FinishedGame, Results, Standings};
use crate::app::{AnyAction, Context};
use crate::games::blocks::simulation::GAME_OVER_TICKS;
use crate::games::blocks::{BlocksRom, BlocksSettings, BlocksSetup};
use crate::profile::{Ledger, Score};
use crate::ui::{self, Item};

/// Where a game stands with its table of high scores.
pub struct Rank {
    entry: Entry,
    /// Whether the game has been seen to run, and its results have yet to be shown.
    owes_results: bool,
    pace: Pace,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    /// The game is running, and has this serial.
    Eligible(u32),
    /// The score has been sent to the table, which may turn out to have no room for it.
    Entered(u32),
    Unplaced,
    Ineligible,
}

impl Rank {
    /// A game is eligible only if the machine's ROM has the rules that it is played by.
    pub fn new(rom: &str, setup: BlocksSetup, cx: &mut Context) -> Self {
        cx.profile_mut().scores.refresh(rom);
        let known = cx.library().rom(rom).and_then(|rom| rom.contents_as::<BlocksRom>());
        let has_same_rules = known.is_some_and(|known| known.rules == setup.pit);
        let serial = setup.serial.filter(|_| has_same_rules);
        Self {
            entry: serial.map_or(Entry::Ineligible, Entry::Eligible),
            owes_results: false,
            pace: if setup.pit.goal.is_some() { Pace::AwaitingTable } else { Pace::Absent },
        }
    }
}

impl PlayScreen {
    /// The game as it would enter the table at this moment, but with no name.
    fn score(&self, cx: &Context) -> Score {
        let (game, setup) = (self.game(), &self.sim().setup);
        Score {
            name: String::new(),
            points: game.score(),
            ticks: setup.pit.goal.map(|_| game.ticks_played()),
            lines: game.lines(),
            level: game.level(),
            date: cx.now().date(),
            serial: setup.serial.unwrap_or_default(),
            chosen_seed: setup.chosen_seed,
            bot_partner: setup.bot_partner,
        }
    }

    pub(super) fn rank_text(&self, cx: &Context) -> String {
        let standings = || Standings::all_time(&self.rom(), cx);
        let place = match self.rank.entry {
            Entry::Ineligible => return if self.is_demo() { "Demo" } else { "Unranked" }.into(),
            Entry::Eligible(_) => standings().place_for(&self.score(cx)),
            Entry::Entered(serial) => standings().place_of(serial),
            Entry::Unplaced => None,
        };
        place.map_or("Rank –".into(), |place| format!("Rank {}", place + 1))
    }

    /// The time at which the best game had cleared one row, two rows, and so on.
    pub(super) fn best_pace(&self) -> Option<&[u32]> {
        self.rank.pace.times()
    }

    /// Whether the game is over, and there is no name to ask for.
    pub(super) fn offers_new_game(&self) -> bool {
        let awaits_name = self.rank.owes_results && matches!(self.rank.entry, Entry::Entered(_));
        self.sim().ticks_since_end >= GAME_OVER_TICKS / 2 && !awaits_name
    }

    pub(super) fn update_rank(&mut self, cx: &mut Context) {
        if self.rank.pace.is_loading() {
            self.rank.pace.tick(&self.rom(), cx);
        }
        let (ledger, tick) = (&mut cx.profile_mut().ledger, self.live.tick());
        match self.rank.entry {
            // A saved copy may be open beside the game that has gone on from it.
            Entry::Eligible(serial) if ledger.has_gone_past(serial, tick) => {
                self.rank.entry = Entry::Ineligible;
            }
            Entry::Eligible(serial) if self.game().is_over() => {
                self.rank.entry = self.enter(serial, cx);
                self.rank.owes_results = true;
            }
            Entry::Eligible(serial) => ledger.advance(serial, tick),
            Entry::Entered(_) | Entry::Unplaced | Entry::Ineligible => {}
        }
        self.rank.owes_results |= !self.game().is_over() && !self.is_demo();
        // The wait lets the player stop pressing the game's keys before a name is asked for.
        let has_waited = self.sim().ticks_since_end >= GAME_OVER_TICKS;
        if self.rank.owes_results && has_waited && cx.profile().scores.is_settled() {
            self.rank.owes_results = false;
            Results::open(self.finished_game(cx), cx);
        }
    }

    /// Stores the score at once, under the last name used, so that nothing later can lose it.
    fn enter(&self, serial: u32, cx: &mut Context) -> Entry {
        cx.profile_mut().ledger.note(serial, Ledger::FINISHED);
        let score = self.named_score(cx);
        let counts = score.ticks.is_none() || self.game().is_completed();
        let replay_text = |cx: &mut Context| {
            let text = self.live.replay().to_file();
            text.inspect_err(|why| cx.tell(format!("The replay is not kept: {why}."))).ok()
        };
        match counts && scores::enter(&self.rom(), score, replay_text, cx) {
            true => Entry::Entered(serial),
            false => Entry::Unplaced,
        }
    }

    fn named_score(&self, cx: &Context) -> Score {
        Score { name: BlocksSettings::in_effect(cx).name, ..self.score(cx) }
    }

    fn finished_game(&self, cx: &Context) -> FinishedGame {
        let (game, score) = (self.game(), self.named_score(cx));
        let mut figures = vec![(self.sim().rom().score_unit(), score.lines.to_string())];
        if score.ticks.is_some() {
            figures.push(("Points", score.points.to_string()));
        } else {
            figures.push(("Level", score.level.to_string()));
            figures.push(("Time", ui::clock_text(game.ticks_played())));
        }
        let exit = if self.is_windowed { "Close" } else { cx.exit_label() };
        FinishedGame {
            rom: self.rom(),
            score,
            is_entered: matches!(self.rank.entry, Entry::Entered(_)),
            heading: if game.is_completed() { "Finished" } else { "Game over" },
            caption: match game.rows_to_go() {
                Some(rows @ 1..) => format!("{rows} to go"),
                _ if self.rank.entry == Entry::Ineligible => "Unranked".into(),
                _ => "No rank".into(),
            },
            picture: None,
            figures,
            play_again: AnyAction::new(PlayAction::NewGame),
            show_scores: AnyAction::new(PlayAction::Scores),
            leave: Item::new(exit, AnyAction::new(PlayAction::Leave)),
            is_in_window: !self.fills_screen(),
            remember_name: |name, cx| cx.settings_mut().game_mut::<BlocksSettings>().name = name,
        }
    }
}
