//! Parses the lines of a script into instructions, which a headless run carries out.
//! `docs/command-line.md` is the reference.

use std::path::PathBuf;
use std::str::FromStr;

use crate::machine::input::{FULL_TILT, PadButton, PadEvent, PadId, action_named, key_named};
use crate::machine::text::NOT_UTF8;
use crate::machine::{Action, Button, Key, Point, Screen};

/// The keys that are not letters or digits, with what they type without and with Shift.
const SYMBOL_KEYS: [(Key, [char; 2]); 17] = [
    (Key::Space, [' ', ' ']),
    (Key::Backquote, ['`', '~']),
    (Key::Minus, ['-', '_']),
    (Key::Equal, ['=', '+']),
    (Key::BracketLeft, ['[', '{']),
    (Key::BracketRight, [']', '}']),
    (Key::Backslash, ['\\', '|']),
    (Key::Semicolon, [';', ':']),
    (Key::Quote, ['\'', '"']),
    (Key::Comma, [',', '<']),
    (Key::Period, ['.', '>']),
    (Key::Slash, ['/', '?']),
    (Key::NumpadAdd, ['+', '+']),
    (Key::NumpadSubtract, ['-', '-']),
    (Key::NumpadMultiply, ['*', '*']),
    (Key::NumpadDivide, ['/', '/']),
    (Key::NumpadDecimal, ['.', '.']),
];
const SHIFTED_DIGITS: &str = ")!@#$%^&*(";

#[derive(Debug, PartialEq, Eq)]
pub enum Instruction {
    Wait(u32),
    Down(Key),
    Up(Key),
    /// Presses these in order, and releases them in reverse.
    Chord(Vec<Key>),
    Type(String),
    Move(Point),
    Click(Point, Button),
    Press(Point, Button),
    Release,
    /// Each of the events takes a tick.
    Pad(PadId, Vec<PadEvent>),
    /// A tap on the picture of a touch screen.
    Tap(Point),
    /// A tap on one of the buttons beside that picture.
    TouchButton(Action),
    Screenshot(PathBuf),
    State,
}

/// Removes the comment from a line. In text or a file name, a `#` starts one only after a space.
pub fn strip_comment(line: &str) -> &str {
    let has_text = ["type ", "shot "].iter().any(|word| line.starts_with(word));
    let comment = line
        .match_indices('#')
        .find(|&(at, _)| !has_text || line[..at].ends_with(char::is_whitespace));
    line[..comment.map_or(line.len(), |(at, _)| at)].trim_end()
}

impl FromStr for Instruction {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let words: Vec<_> = line.split_whitespace().collect();
        let rest =
            || line.split_once(char::is_whitespace).map_or("", |(_, rest)| rest.trim_start());
        Ok(match words[..] {
            _ if line.contains([char::REPLACEMENT_CHARACTER, '\0']) => return Err(NOT_UTF8.into()),
            ["wait", ticks] => Self::Wait(
                ticks.parse().map_err(|_| format!("{ticks:?} is not a number of ticks"))?,
            ),
            ["down", name] => Self::Down(key_named(name)?),
            ["up", name] => Self::Up(key_named(name)?),
            ["key", names] => {
                Self::Chord(names.split('+').map(key_named).collect::<Result<_, _>>()?)
            }
            ["type", _, ..] => Self::Type(rest().into()),
            ["tap", x, y] => Self::Tap(point(x, y)?),
            ["tap", name] => Self::TouchButton(action_named(name)?),
            ["move", x, y] => Self::Move(point(x, y)?),
            ["click", x, y, ref which @ ..] => Self::Click(point(x, y)?, button(which)?),
            ["press", x, y, ref which @ ..] => Self::Press(point(x, y)?, button(which)?),
            ["release"] => Self::Release,
            ["pad", pad, _, ..] => {
                let pad = pad.parse().map_err(|_| format!("{pad:?} is not the number of a pad"))?;
                Self::Pad(PadId(pad), pad_events(&words[2..])?)
            }
            ["shot", _, ..] => Self::Screenshot(rest().into()),
            ["state"] => Self::State,
            _ => return Err(format!("{line:?} is not an instruction")),
        })
    }
}

fn pad_events(words: &[&str]) -> Result<Vec<PadEvent>, String> {
    let button = |name: &str| {
        let error = format!("{name:?} is not a pad's button, such as south, up or start");
        name.parse::<PadButton>().or(Err(error))
    };
    Ok(match *words {
        ["plug", kind] => {
            let kind = kind.parse().or(Err("a pad is plugged in as a gamepad or a joystick"))?;
            vec![PadEvent::PluggedIn(kind)]
        }
        ["unplug"] => vec![PadEvent::Unplugged],
        ["hold", name] => vec![PadEvent::Down(button(name)?)],
        ["release", name] => vec![PadEvent::Up(button(name)?)],
        ["tilt", axis, percent] => {
            let tilt = percent.parse().ok().filter(|tilt| (-FULL_TILT..=FULL_TILT).contains(tilt));
            let (axis, tilt) = (axis.parse().ok().zip(tilt))
                .ok_or("a tilt is left-x, left-y, right-x or right-y, and then -100 to 100")?;
            vec![PadEvent::Tilt(axis, tilt)]
        }
        _ => {
            let buttons = words.iter().map(|name| button(name)).collect::<Result<Vec<_>, _>>()?;
            let tap = |button| [PadEvent::Down(button), PadEvent::Up(button)];
            buttons.into_iter().flat_map(tap).collect()
        }
    })
}

fn point(x: &str, y: &str) -> Result<Point, String> {
    let point = x.parse().ok().zip(y.parse().ok()).map(|(x, y)| Point::new(x, y));
    let point = point.ok_or_else(|| format!("\"{x} {y}\" is not a point in whole pixels"))?;
    Ok(Screen::AREA.inset(-1).nearest(point))
}

fn button(words: &[&str]) -> Result<Button, String> {
    match words {
        [] | ["left"] => Ok(Button::Left),
        ["right"] => Ok(Button::Right),
        ["middle"] => Ok(Button::Middle),
        _ => Err(format!("{:?} is not a button: left, right or middle", words.join(" "))),
    }
}

/// The keys of a US keyboard that type something, each without and with Shift.
fn us_layout() -> impl Iterator<Item = (Key, [char; 2])> {
    let named = |name: String, characters| Some((key_named(&name).ok()?, characters));
    let letters = ('A'..='Z')
        .map(move |letter| named(format!("Key{letter}"), [letter.to_ascii_lowercase(), letter]));
    let digits = ('0'..='9')
        .zip(SHIFTED_DIGITS.chars())
        .map(move |(digit, sign)| named(format!("Digit{digit}"), [digit, sign]));
    let keypad = ('0'..='9').map(move |digit| named(format!("Numpad{digit}"), [digit; 2]));
    letters.chain(digits).chain(keypad).flatten().chain(SYMBOL_KEYS)
}

pub fn character_of(key: Key, shift: bool) -> Option<char> {
    let (_, characters) = us_layout().find(|&(known, _)| known == key)?;
    Some(characters[usize::from(shift)])
}

/// Returns the key that types a character, and whether it needs Shift. A character that a US
/// keyboard lacks is given a key that such a keyboard lacks too.
pub fn key_of(character: char) -> (Key, bool) {
    let typing = us_layout().find(|(_, characters)| characters.contains(&character));
    typing.map_or((Key::IntlBackslash, false), |(key, [plain, _])| (key, character != plain))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_end_a_line_but_not_a_word_of_text() {
        let lines = ["# all", "wait 5#ticks", "type c# # a note", "shot a#1.png"];
        assert_eq!(lines.map(strip_comment), ["", "wait 5", "type c#", "shot a#1.png"]);
    }

    #[test]
    fn every_printable_character_has_its_key() {
        for character in ' '..='~' {
            let (key, shift) = key_of(character);
            assert_eq!(character_of(key, shift), Some(character));
        }
    }
}
