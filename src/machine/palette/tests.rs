//! Tests the palette file formats, and that any colours make a readable palette.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

const COLOURS: [[u8; 3]; 3] = [[0x1a, 0x1c, 0x2c], [0xef, 0x7d, 0x57], [0xef, 0x7d, 0x57]];

fn colours(file: &[u8]) -> Vec<[u8; 3]> {
    read("a.pal", file).unwrap().iter().map(|swatch| swatch.rgb).collect()
}

fn png(width: u32, height: u32, colour: impl Fn(u32, u32) -> [u8; 3]) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let image = RgbImage::from_fn(width, height, |x, y| Rgb(colour(x, y)));
    image.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn assert_readable(palette: &Palette) {
    let luma = |role: Role| i32::from(palette[role].luma());
    let ground = luma(Role::BoardDark).max(luma(Role::BoardLight));
    for (dim, bright) in [(Role::GreenDim, Role::GreenBright), (Role::RedDim, Role::RedBright)] {
        assert!(luma(dim) - ground >= 25 && luma(bright) - luma(dim) >= 50, "{palette:?}");
    }
    assert!(luma(Role::Text) - luma(Role::Background) >= 120, "{palette:?}");
    assert!(luma(Role::Paper) - luma(Role::Frame) >= 60, "{palette:?}");
    assert_ne!(palette[Role::BoardDark], palette[Role::BoardLight]);
    let patterned = palette[Role::RedPattern] != palette[Role::RedFill];
    assert!(patterned || palette[Role::GreenDim].distance(palette[Role::RedDim]) >= 16);
}

#[test]
fn text_formats_read_the_same_however_they_are_saved() {
    for file in [
        "1a1c2c\n#ef7d57\nef7d57",
        "GIMP Palette\nName: x\nColumns: 3\n#\n 26  28  44\t1a1c2c\n239 125 87 Untitled\n239 125 87",
        "GIMP Palette\nChannels: RGBA\n26 28 44 255 a\n239 125 87 255\n239 125 87 0 b",
        "JASC-PAL\n0100\n3\n26 28 44\n239 125 87\n239 125 87",
        ";paint.net Palette File\n;Colors: 3\nFF1a1c2c\nFFef7d57\n80ef7d57",
    ] {
        let utf_16 = format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let windows = format!("\u{feff}\r\n{}\r\n", file.replace('\n', " \r\n\r\n"));
        let mac = file.replace('\n', "\r");
        for saved in [
            file.to_lowercase().into(),
            file.to_uppercase().into(),
            windows.into(),
            mac.into(),
            utf_16,
        ] {
            let saved: Vec<u8> = saved;
            assert_eq!(colours(&saved), COLOURS, "{file}");
        }
    }
}

#[test]
fn a_pal_file_may_be_raw_bytes_or_riff() {
    // The later ones start as a comment and as a byte order mark do.
    for raw in [&COLOURS[..], &[[0; 3]; 256], &[[b';', 0x80, 0x90]], &[[0xff, 0xfe, 0xf0], [9; 3]]]
    {
        assert_eq!(colours(raw.as_flattened()), raw);
    }
    assert!(read("a.hex", COLOURS.as_flattened()).is_err());
    let entries = COLOURS.map(|[red, green, blue]| [red, green, blue, 4]);
    for other_chunk in [&b""[..], b"note\x01\0\0\0x\0"] {
        let data = b"data\x10\0\0\0\0\x03\x03\0";
        let riff = [b"RIFF\x1c\0\0\0PAL ", other_chunk, data, entries.as_flattened()].concat();
        assert_eq!(colours(&riff), COLOURS);
        assert!(read("a.pal", &riff[..riff.len() - 1]).is_err());
    }
}

#[test]
fn strips_read_at_every_swatch_size() {
    for (size, height) in [(1, 1), (8, 8), (32, 32), (8, 1), (32, 10)] {
        let swatch = |along: u32| COLOURS[(along / size) as usize];
        assert_eq!(colours(&png(3 * size, height, |x, _| swatch(x))), COLOURS);
        assert_eq!(colours(&png(height, 3 * size, |_, y| swatch(y))), COLOURS);
    }
}

#[test]
fn an_invalid_palette_reports_the_cause() {
    for (file, cause) in [
        (b"".to_vec(), "no colours"),
        (b"1a1c2c\n\nred".to_vec(), "line 3"),
        (b"GIMP Palette\n1 2 256".to_vec(), "line 2"),
        (b"JASC-PAL\n0100\n2\n1 2 3".to_vec(), "line 3: the count"),
        (b"RIFF\x10\0\0\0PAL data".to_vec(), "RIFF file is cut short"),
        (b"JASC-PAL\n0100\n1\n1 2 \xf6".to_vec(), "line 4"),
        (b"J\0A\0S\0C\0-\0P\0A\0L\0\n\0".to_vec(), "not a .gpl"),
        (vec![0, 1, 2, 3], "three for each colour"),
        (vec![b' '; (1 << 20) + 1], "1 MiB"),
        (png(4097, 1, |_, _| [0; 3]), "4096x4096"),
        (png(9, 9, |x, y| [x as u8, y as u8, 0]), "not a strip"),
    ] {
        let error = read("a.pal", &file).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn built_in_palettes_name_every_role_in_st_colours_and_are_readable() {
    for (palette, (_, text)) in Palette::built_in().zip(BUILT_IN) {
        let swatches = read("", text.as_bytes()).unwrap();
        let exact = |&role: &Role| Swatch { rgb: palette[role].rgb(), role: Some(role) };
        assert_eq!(swatches, Role::VARIANTS.iter().map(exact).collect::<Vec<_>>());
        assert_eq!(Palette::new(&palette.name, &swatches), palette);
        assert_readable(&palette);
    }
}

#[test]
fn a_named_colour_keeps_its_role() {
    let swatches = read("", b"GIMP Palette\n0 0 0\n255 0 255 255 Green Dim").unwrap();
    assert_eq!(Palette::new("", &swatches)[Role::GreenDim].rgb(), [255, 0, 255]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_colours_make_a_readable_palette(colours in prop::collection::vec(any::<[u8; 3]>(), 1..40)) {
        assert_readable(&Palette::new("", &colours.into_iter().map(Swatch::from).collect::<Vec<_>>()));
    }
}
