//! What the browser shows of a replay without opening it.

use crate::games::{self, capitalised, clock_text};
use crate::machine::text::LineError;
use crate::machine::{Canvas, Font, Palette, Point, Rect, Role, Screen};
use crate::replay::Replay;
use crate::session::{Detail, Playhead};
use crate::ui::INK;

pub const HEIGHT: i32 = 79;

pub struct Preview {
    /// The game and who played it.
    pub heading: String,
    pub result: String,
    details: String,
    /// The last frame, made small.
    picture: Vec<(Point, Role)>,
    frame: Rect,
}

impl Preview {
    pub fn new(file: &[u8]) -> Result<Self, LineError> {
        let replay = Replay::parse(file)?;
        let mut scene = games::scene(&replay.header);
        Playhead::play_through(&replay, &mut *scene)?;
        let (palette, mut screen) = (Palette::default(), Screen::default());
        scene.draw(&mut screen.begin(&palette, scene.scheme()));

        // The brightest pixel stands for its block, or thin edges would vanish.
        let subject = scene.subject();
        let step = (subject.height + HEIGHT / 2) / HEIGHT;
        let frame = Rect::new(
            0,
            0,
            (subject.width + 1) / step,
            ((subject.height + 1) / step).min(HEIGHT - 2),
        );
        let brightest = |at: Point| {
            let Point { x, y } =
                subject.corner().offset(0, (subject.height - frame.height * step).max(0))
                    + at * step;
            let block = Rect::new(x, y, step, step).overlap(subject).points();
            let roles = block.map(|pixel| scene.scheme()[usize::from(screen.pen_at(pixel))]);
            Some((at, roles.max_by_key(|&role| palette[role].luma())?))
        };

        let (header, report) = (&replay.header, scene.report());
        let players = header.game.billing();
        let result = match (report.result, report.detail) {
            ("playing", _) => "Unfinished".into(),
            ("draw", _) => "Draw".into(),
            (_, Detail::Pit { score, .. }) => format!("{score} points"),
            (side, _) => format!("{} won", capitalised(side)),
        };
        let cut = if replay.is_complete() { "" } else { " so far" };
        let (date, length) = (header.date.strftime("%-d %B %Y, %R"), clock_text(replay.ticks()));
        let details =
            format!("{}\n{players}\n{result}\nBegun {date}\nLength {length}{cut}", header.title);
        Ok(Self {
            heading: format!("{}: {players}", header.title),
            result,
            details,
            picture: frame.points().filter_map(brightest).collect(),
            frame,
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, name: &str) {
        let canvas = &mut canvas.within(area);
        canvas.outline(self.frame.offset(1, 1).inset(-1), INK);
        self.picture.iter().for_each(|&(at, role)| canvas.plot(at.offset(1, 1), role));
        let x = self.frame.width + 8;
        let column = Rect::new(x, 14, area.width - x, area.height - 14);
        Font::System.draw(canvas, Point::new(x, 2), &Font::System.shorten(name, column.width), INK);
        Font::Small.draw_wrapped(canvas, column, &self.details, INK);
    }
}
