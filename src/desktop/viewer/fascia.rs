//! The front of the tape deck: its scrub bar, buttons and menus.

use super::{Motion, Viewer};
use crate::games::{Context, Verb, clock_text};
use crate::machine::{Canvas, ExportFormat, Font, Key, Point, Rect, Role};
use crate::ui::{Item, Menu, Shortcut, Toolbar};

const FASCIA: Rect = Rect::new(0, 177, 320, 23);
const BAR: Rect = Rect::new(34, 181, 226, 3);
const BUTTONS: Rect = Rect::new(1, 188, 318, 11);

pub(super) fn is_on_bar(at: Point) -> bool {
    BAR.inset(-4).contains(at)
}

fn keyed(label: &'static str, verb: Verb, key: Key) -> Item<Verb> {
    Item::new(label, verb).key(Shortcut::Key(key))
}

fn lettered(label: &'static str, verb: Verb, letter: char) -> Item<Verb> {
    Item::new(label, verb).key(Shortcut::Plain(letter))
}

impl Viewer {
    pub(super) fn tick_under(&self, at: Point) -> u32 {
        let along = (at.x - BAR.x).clamp(0, BAR.width - 1) as u64;
        (along * u64::from(self.deck.length()) / (BAR.width - 1) as u64) as u32
    }

    fn x_of(&self, tick: u32) -> i32 {
        BAR.x
            + (u64::from(tick) * (BAR.width - 1) as u64 / u64::from(self.deck.length().max(1)))
                as i32
    }

    /// The items that have buttons too, each with its share of the row and its label there.
    fn main_items(&self) -> [(i32, &'static str, Item<Verb>); 9] {
        let motion = self.transport.motion;
        let play = if motion == Motion::Stopped { "Play" } else { "Pause" };
        [
            (54, play, keyed(play, Verb::Pause, Key::Space)),
            (22, "◀◀", lettered("Rewind", Verb::Rewind, 'r').checked(motion == Motion::Backward)),
            (31, "Prev", keyed("Previous move", Verb::Previous, Key::ArrowLeft).repeating()),
            (31, "Next", keyed("Next move", Verb::Next, Key::ArrowRight).repeating()),
            (31, "Slow", keyed("Slower", Verb::Speed(-1), Key::ArrowDown)),
            (31, "Fast", keyed("Faster", Verb::Speed(1), Key::ArrowUp)),
            (
                28,
                "Skip",
                lettered("Skip thinking", Verb::SkipThinking, 's')
                    .checked(self.transport.skips_thinking),
            ),
            (
                58,
                "Play on",
                keyed("Play from here", Verb::PlayFromHere, Key::Enter).starting_group(),
            ),
            (36, "Exit", keyed("Exit", Verb::Close, Key::Escape)),
        ]
    }

    pub(super) fn toolbar(&self) -> Toolbar<Verb> {
        Toolbar::new(
            BUTTONS,
            self.main_items().map(|(share, label, item)| (share, item.labelled(label))),
        )
    }

    pub(super) fn own_menus(&self, cx: &Context) -> Vec<Menu<Verb>> {
        let mut tape = Vec::from(self.main_items().map(|(.., item)| item));
        let finer = [
            lettered("Frame back", Verb::Step(-1), ',').repeating().starting_group(),
            lettered("Frame forward", Verb::Step(1), '.').repeating(),
            keyed("To the start", Verb::ToStart, Key::Home),
            keyed("To the end", Verb::ToEnd, Key::End),
        ];
        tape.splice(7..7, finer);
        let export = [
            lettered("Mark the start", Verb::MarkStart, '['),
            lettered("Mark the end", Verb::MarkEnd, ']'),
            Item::new(format!("Scale: {}x", cx.settings.export_scale), Verb::CycleScale),
            lettered("GIF", Verb::Export(ExportFormat::Gif), 'g').starting_group(),
            Item::new("Video (MP4)", Verb::Export(ExportFormat::Mp4)),
            Item::new("Sound (WAV)", Verb::Export(ExportFormat::Wav)),
            Item::new("This frame (PNG)", Verb::Export(ExportFormat::Png)),
        ];
        let help = [
            keyed("Keys", Verb::Help, Key::F1),
            lettered("Review the game", Verb::Review, 'v').checked(self.review.is_some()),
            lettered("Next blunder", Verb::NextBlunder, 'b').enabled(self.review.is_some()),
        ];
        vec![Menu::new("Tape", tape), Menu::new("Export", export), Menu::new("Help", help)]
    }

    pub(super) fn draw_fascia(&self, canvas: &mut Canvas, cx: &Context) {
        let (tick, length) = (self.deck.tick(), self.deck.length());
        canvas.fill(FASCIA, Role::Background);
        Font::Small.draw_before(
            canvas,
            Point::new(BAR.x - 5, BAR.y - 3),
            &clock_text(tick),
            Role::Paper,
        );
        Font::Small.draw(
            canvas,
            Point::new(BAR.right() + 5, BAR.y - 3),
            &clock_text(length),
            Role::Text,
        );
        let speed = self.transport.speed_text();
        Font::Small.draw_before(
            canvas,
            Point::new(FASCIA.right() - 3, BAR.y - 3),
            &speed,
            Role::Highlight,
        );

        let upright =
            |tick, above: i32| Rect::new(self.x_of(tick), BAR.y - above, 1, BAR.height + 2 * above);
        canvas.fill(BAR, Role::BoardLight);
        canvas.fill(Rect { width: self.x_of(tick) - BAR.x, ..BAR }, Role::Frame);
        self.deck.markers().iter().for_each(|&tick| canvas.fill(upright(tick, 1), Role::RedDim));
        for tick in self.review.iter().flat_map(|review| review.blunders()) {
            canvas.fill(Rect { height: 2, ..upright(tick, 3) }, Role::Highlight);
        }
        if self.marks != [0, length] {
            for (mark, (bracket, shift)) in self.marks.into_iter().zip([("[", 0), ("]", -1)]) {
                Font::Small.draw(
                    canvas,
                    Point::new(self.x_of(mark) + shift, BAR.y - 3),
                    bracket,
                    Role::GreenBright,
                );
            }
        }
        canvas.fill(upright(tick, 1).inset(-1), Role::Paper);
        self.toolbar().draw(canvas, &cx.services.devices);
    }
}
