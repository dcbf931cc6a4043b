//! Tests how the score notation and instruments compile into frames.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

/// Compiles `words` into a part, where `@it` is an instrument with the given fields.
fn part(fields: &str, words: &str) -> Result<Part, LineError> {
    let text = format!(
        "instruments.it = {{ {fields} }}
        phrases = {{ pair = 'A4 A5', forever = 'forever' }}
        scores.test = {{ bar = 4, parts = ['{words}'] }}"
    );
    Ok(parse(&text)?["test"][0].clone())
}

fn periods(fields: &str, words: &str) -> Vec<u16> {
    let part = part(&format!("volume = [9], {fields}"), &format!("@it {words}")).unwrap();
    part.iter().map(|frame| frame.tone_period.unwrap_or(0)).collect()
}

fn volumes(fields: &str) -> Vec<u8> {
    part(fields, "@it A4:7").unwrap().iter().map(|frame| frame.volume).collect()
}

#[test]
fn tokens_compile_to_frames() {
    for (words, expected) in [
        ("A4:2 . A5 |", [284, 284, 0, 142]),
        ("A4+12+24:4", [284, 142, 71, 284]),
        ("A3>A6:4", [568, 284, 142, 71]),
        ("pair^-12*2", [568, 284, 568, 284]),
        ("A4:3 & @it . A5 .:2", [284, 142, 284, 0]),
    ] {
        assert_eq!(periods("gap = 0", words), expected, "{words}");
    }
}

#[test]
fn an_instrument_shapes_the_volume() {
    assert_eq!(volumes("volume = [9, 2]"), [9, 2, 2, 2, 2, 2, 2]);
    assert_eq!(volumes("volume = [9, 2], gap = 2"), [9, 2, 2, 2, 2, 0, 0]);
    assert_eq!(volumes("volume = [9, 2], then = 'repeat'"), [9, 2, 9, 2, 9, 2, 9]);
    assert_eq!(volumes("volume = [9, 2], then = { fade = 2 }"), [9, 2, 2, 1, 1, 0, 0]);
    assert_eq!(volumes("volume = [], then = 'repeat'"), [0; 7]);
}

#[test]
fn an_instrument_shapes_the_pitch() {
    assert_eq!(periods("bend = [12, -12]", "A4:3"), [142, 568, 568]);
    assert_eq!(periods("tone = 1", "A4:3"), [284, 0, 0]);
    let vibrato = "vibrato = { delay = 1, period = 4, depth = 12 }";
    assert_eq!(periods(vibrato, "A4:5"), [284, 284, 142, 284, 568]);
}

#[test]
fn a_timed_envelope_starts_once_and_a_buzzer_follows_the_note() {
    let envelopes = |envelope: &str| -> Vec<_> {
        let part = part(&format!("volume = [9], envelope = {envelope}"), "@it A2>A1:2").unwrap();
        part.iter().flat_map(|frame| frame.envelope).map(|it| (it.period, it.restart)).collect()
    };
    assert_eq!(envelopes("{ shape = 9, period = 500 }"), [(500, true), (500, false)]);
    assert_eq!(envelopes("{ shape = 8 }"), [(71, false), (142, false)]);
}

#[test]
fn an_error_reports_its_line_and_cause() {
    for (words, cause) in [
        ("@it H4", "cannot read `H4`"),
        ("@tuba", "there is no instrument called `tuba`"),
        ("@it coda", "there is no phrase called `coda`"),
        ("A4", "a note comes before any instrument"),
        (".:4 | .:3 |", "bar 2 is too long or too short"),
        ("forever", "phrases nest more than 8 deep at `forever`"),
        ("', '', '', '", "the chip has only 3 voices"),
    ] {
        assert_eq!(part("volume = [9]", words), Err(LineError::new(3, cause)));
    }
    let too_loud = LineError::new(1, "16 is not a number from 0 to 15");
    assert_eq!(part("volume = [16]", ""), Err(too_loud));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_note_is_refused_or_fits_the_chip(
        word in r"[A-Hé][#b]?[0-9](>[A-G][0-9])?(\+-?[0-9]{1,3}){0,2}(:[0-9]{0,3})?",
        bend: f32,
    ) {
        let part = part(&format!("volume = [9], bend = [{bend:e}]"), &format!("@it {word}"));
        for frame in part.unwrap_or_default() {
            prop_assert!(matches!(frame.tone_period, Some(1..=0xFFF)));
        }
    }
}
