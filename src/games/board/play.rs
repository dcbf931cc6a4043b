//! A table as a program, with its game's own keys and menus in front of it.

use super::layout::BUTTONS;
use super::{BoardGame, Table};
use crate::games::{Context, Layer, Program, Signal, Verb, WaitingGame};
use crate::machine::text::LineError;
use crate::machine::{Canvas, Place};
use crate::replay::Replay;
use crate::session::{Simulation, StateReport};
use crate::ui::{Item, Menu, Toolbar};

/// What one game adds to the table that all of them share.
pub trait Console<P: BoardGame>: Default + 'static {
    /// Deals with a signal, or passes it on to the table.
    fn handle(&mut self, signal: Signal, table: &mut Table<P>, cx: &mut Context);

    fn menus(&self, table: &Table<P>, cx: &Context) -> Vec<Menu<Verb>>;

    /// The buttons of a game in progress, each with its share of the row.
    fn buttons(&self, table: &Table<P>) -> Vec<(i32, Item<Verb>)>;

    /// What the status line says in place of the table's prompt.
    fn status(&self) -> Option<&'static str> {
        None
    }

    fn tick(&mut self, _table: &Table<P>) {}

    fn draw(&self, _canvas: &mut Canvas, _table: &Table<P>) {}
}

pub struct Play<P: BoardGame> {
    table: Table<P>,
    console: P::Console,
}

impl<P: BoardGame> From<Table<P>> for Play<P> {
    fn from(table: Table<P>) -> Self {
        Self { table, console: Default::default() }
    }
}

impl<P: BoardGame> Play<P> {
    pub fn resume(
        replay: &Replay,
        replaces: Option<Place>,
        cx: &mut Context,
    ) -> Result<Self, LineError> {
        Table::resume(replay, replaces, cx).map(Self::from)
    }

    fn toolbar(&self, cx: &Context) -> Toolbar<Verb> {
        let buttons =
            self.table.pressing_buttons().unwrap_or_else(|| self.console.buttons(&self.table));
        Toolbar::new(BUTTONS, buttons.into_iter().filter(|(_, item)| cx.offers(item.value)))
    }
}

impl<P: BoardGame> Program for Play<P> {
    fn layer(&self) -> Layer {
        Layer::Screen(P::SCHEME)
    }

    fn handle(&mut self, signal: Signal, cx: &mut Context) {
        if let (Signal::Input(_), Signal::Verb(verb)) = (signal, signal.through(&self.toolbar(cx)))
        {
            // As from a menu, since some of the buttons' verbs are the desktop's.
            cx.perform(verb);
        } else if !self.table.defers(signal) {
            self.console.handle(signal, &mut self.table, cx);
            self.table.catch_up(cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.table.tick(cx);
        self.console.tick(&self.table);
        while let Some(signal) = self.table.next_deferred() {
            self.handle(signal, cx);
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.table.draw(canvas, cx);
        self.console.draw(canvas, &self.table);
        self.table.draw_overlays(canvas, self.console.status(), cx);
        self.toolbar(cx).draw(canvas, &cx.services.devices);
    }

    fn menus(&self, cx: &Context) -> Vec<Menu<Verb>> {
        self.console.menus(&self.table, cx)
    }

    fn rom(&self) -> Option<&str> {
        Some(&self.table.header().rom)
    }

    fn report(&self) -> Option<StateReport> {
        Some(self.table.authority().live().scene().report())
    }

    fn replay(&self) -> Option<Replay> {
        Some(self.table.authority().live().replay())
    }

    fn unfinished(&self) -> Option<WaitingGame> {
        let game = self.is_under_way().then(|| WaitingGame::of(self.table.header()))?;
        Some(WaitingGame { is_contested: self.table.is_contested_afar(), ..game })
    }

    fn is_linked(&self) -> bool {
        self.table.authority().standing().is_some()
    }

    fn close(&mut self, cx: &mut Context) {
        self.table.close(cx);
    }
}
