//! The two fonts that all text is drawn in. They are proportional and eight pixels high, and have
//! Latin-1 and a few symbols. Any other character is spelled in Latin letters.

use std::borrow::Cow;
use std::sync::LazyLock;

use deunicode::deunicode_char;

use super::{Canvas, Ink, Point, Rect, Role, Shade, SpriteSheet};

/// These symbols are drawn in the cells that Latin-1 leaves to control codes, from 128 on.
const SYMBOLS: &str = "←↑→↓✓▶◀‖…★☆●○–";
/// The cell of this control code holds a box, which stands for a character that cannot be drawn.
const BOX: &str = "\x7f";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    System,
    Small,
}

#[derive(Clone, Copy)]
struct Glyph {
    /// The leftmost pixel is the lowest bit.
    rows: [u8; 8],
    advance: i32,
}

static SYSTEM: LazyLock<[Glyph; 256]> =
    LazyLock::new(|| glyphs(include_bytes!("../../assets/fonts/system.png"), 4));
static SMALL: LazyLock<[Glyph; 256]> =
    LazyLock::new(|| glyphs(include_bytes!("../../assets/fonts/small.png"), 3));

/// Reads sixteen cells to a row, starting with the space.
fn glyphs(png: &[u8], space: i32) -> [Glyph; 256] {
    let sheet = SpriteSheet::decode(png);
    std::array::from_fn(|code| {
        let cell = Point::new(code as i32 % 16, code as i32 / 16 - 2) * 8;
        let inked = |x, y| u8::from(sheet.slot(cell.offset(x, y as i32)).is_some());
        let rows = std::array::from_fn(|y| (0..8).map(|x| inked(x, y) << x).sum::<u8>());
        let rightmost = rows.iter().fold(0, |all, row| all | row).checked_ilog2();
        Glyph { rows, advance: rightmost.map_or(space, |column| column as i32 + 2) }
    })
}

impl Font {
    pub const HEIGHT: i32 = 8;

    /// The character's own glyph, or those of its transliteration, or else a box.
    fn glyphs(self, character: char) -> impl Iterator<Item = Glyph> {
        let own = match character {
            ' '..='~' | '\u{a0}'..='ÿ' => Some(character as u8),
            _ if character.is_control() => BOX.bytes().next(),
            _ => (128..).zip(SYMBOLS.chars()).find(|it| it.1 == character).map(|it| it.0),
        };
        let spelling = own.map_or_else(|| deunicode_char(character).unwrap_or(BOX), |_| "");
        let sheet = if self == Self::System { &*SYSTEM } else { &*SMALL };
        own.into_iter().chain(spelling.bytes()).map(|code| sheet[usize::from(code)])
    }

    fn advance(self, character: char) -> i32 {
        self.glyphs(character).map(|glyph| glyph.advance).sum()
    }

    pub fn width(self, text: &str) -> i32 {
        (text.chars().map(|character| self.advance(character)).sum::<i32>() - 1).max(0)
    }

    /// The length in bytes of the longest start of `text` that fits `width`.
    fn fitting(self, text: &str, width: i32) -> usize {
        let mut used = -1;
        let overflows = |&(_, character): &(usize, char)| {
            used += self.advance(character);
            used > width
        };
        text.char_indices().find(overflows).map_or(text.len(), |(end, _)| end)
    }

    /// The text, ending in an ellipsis if it would be wider than `width`.
    pub fn shorten(self, text: &str, width: i32) -> Cow<'_, str> {
        if self.fitting(text, width) == text.len() {
            return text.into();
        }
        format!("{}…", &text[..self.fitting(text, width - self.advance('…'))]).into()
    }

    /// Breaks text into lines at its line breaks, at spaces and, failing those, anywhere.
    pub fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            loop {
                let end = rest.ceil_char_boundary(self.fitting(rest, width).max(1));
                let (line, beyond) = rest.split_at(end);
                let mid_word = !beyond.is_empty() && !beyond.starts_with(' ');
                let (line, beyond) =
                    rest.split_at(line.rfind(' ').filter(|&at| mid_word && at > 0).unwrap_or(end));
                lines.push(line);
                rest = beyond.trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// Calls `visit` with each pixel of the text, counted from its top left corner.
    fn trace(self, text: &str, mut visit: impl FnMut(Point)) -> i32 {
        text.chars().flat_map(|character| self.glyphs(character)).fold(0, |x, glyph| {
            for (y, mut row) in (0..).zip(glyph.rows) {
                while row != 0 {
                    visit(Point::new(x + row.trailing_zeros() as i32, y));
                    row &= row - 1;
                }
            }
            x + glyph.advance
        })
    }

    /// Draws from the top left corner, and returns where more text would follow.
    pub fn draw(
        self,
        canvas: &mut Canvas,
        at: Point,
        text: &str,
        ink: impl Into<Ink> + Copy,
    ) -> Point {
        at.offset(self.trace(text, |pixel| canvas.plot(at + pixel, ink)), 0)
    }

    /// Draws at twice the size around `centre`, with the upper half in the first role.
    pub fn draw_banner(self, canvas: &mut Canvas, centre: Point, text: &str, roles: [Role; 2]) {
        let corner = centre.offset(-self.width(text), 1 - Self::HEIGHT);
        self.trace(text, |pixel| {
            let Point { x, y } = corner + pixel * 2;
            canvas.fill(Rect::new(x, y, 2, 2), roles[usize::from(pixel.y > 3)]);
        });
    }

    /// Draws centred text that has an ink for each of its rows.
    pub fn draw_gradient(self, canvas: &mut Canvas, area: Rect, text: &str, inks: [Shade; 8]) {
        let text = self.shorten(text, area.width);
        let corner = area.centred(self.width(&text), Self::HEIGHT).corner();
        self.trace(&text, |pixel| canvas.plot(corner + pixel, inks[pixel.y as usize]));
    }

    /// Draws text that ends just left of `end`.
    pub fn draw_before(
        self,
        canvas: &mut Canvas,
        end: Point,
        text: &str,
        ink: impl Into<Ink> + Copy,
    ) {
        self.draw(canvas, end.offset(-self.width(text), 0), text, ink);
    }

    pub fn draw_centred(
        self,
        canvas: &mut Canvas,
        area: Rect,
        text: &str,
        ink: impl Into<Ink> + Copy,
    ) {
        let text = self.shorten(text, area.width);
        // The system font's capitals start a row higher in their cells than the small font's.
        let height = Self::HEIGHT - i32::from(self == Self::System);
        self.draw(canvas, area.centred(self.width(&text), height).corner(), &text, ink);
    }

    /// Draws as many wrapped lines as `area` holds, and returns the first row below them.
    pub fn draw_wrapped(
        self,
        canvas: &mut Canvas,
        area: Rect,
        text: &str,
        ink: impl Into<Ink> + Copy,
    ) -> i32 {
        let lines = self.wrap(text, area.width).into_iter();
        lines.take((area.height / Self::HEIGHT).max(0) as usize).fold(area.y, |y, line| {
            self.draw(canvas, Point::new(area.x, y), line, ink);
            y + Self::HEIGHT
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pixels(font: Font, text: &str) -> Vec<Point> {
        let mut pixels = Vec::new();
        font.trace(text, |pixel| pixels.push(pixel));
        pixels
    }

    #[test]
    fn both_fonts_have_every_latin_1_letter_and_symbol() {
        let letters = ('À'..='ÿ').chain('!'..='~').chain(SYMBOLS.chars());
        for (font, letter) in letters.flat_map(|c| [(Font::System, c), (Font::Small, c)]) {
            let drawn = pixels(font, &letter.to_string());
            assert!(!drawn.is_empty() && drawn != pixels(font, "\u{10ffff}"), "{font:?} {letter}");
        }
    }

    #[test]
    fn other_letters_are_spelled_in_latin_ones() {
        for (text, spelled) in [
            ("Šimek", "Simek"),
            ("S\u{30c}imek", "Simek"),
            ("Аня", "Ania"),
            ("Łukasz Erdős", "Lukasz Erdos"),
            ("“Zoë’s”", "\"Zoë's\""),
        ] {
            assert_eq!(pixels(Font::Small, text), pixels(Font::Small, spelled), "{text}");
            assert_eq!(Font::System.width(text), Font::System.width(spelled));
        }
    }

    #[test]
    fn wrapping_prefers_spaces_and_always_ends() {
        let font = Font::Small;
        assert_eq!(font.wrap("ab cd ef\n\ngh", font.width("ab cd")), ["ab cd", "ef", "", "gh"]);
        assert_eq!(font.wrap("ab cde", font.width("ab cd")), ["ab", "cde"]);
        assert_eq!(font.wrap("éé", 0), ["é", "é"]);
    }

    #[test]
    fn shortened_text_fits() {
        let short = Font::System.shorten("Bartholomew the Unready", 60);
        assert!(short.starts_with("Barth") && short.ends_with('…'));
        assert!(Font::System.width(&short) <= 60);
    }
}
