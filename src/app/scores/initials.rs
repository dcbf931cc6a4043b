//! Tells whether a name is one that a kiosk's operator refuses, however it has been disguised.

use deunicode::deunicode_char;

/// Each of these digits and signs can be read as the letters beside it.
const LOOK_ALIKES: [(char, &str); 13] = [
    ('0', "O"),
    ('1', "IL"),
    ('2', "Z"),
    ('3', "E"),
    ('4', "A"),
    ('5', "S"),
    ('6', "G"),
    ('7', "T"),
    ('8', "B"),
    ('9', "G"),
    ('$', "S"),
    ('@', "A"),
    ('!', "I"),
];

fn readings(character: char) -> &'static str {
    LOOK_ALIKES.iter().find(|(sign, _)| *sign == character).map_or("", |(_, letters)| letters)
}

/// Drops a name's case, accents, spaces and punctuation.
fn essentials(name: &str) -> impl Iterator<Item = char> {
    let latin = name.chars().filter_map(deunicode_char).flat_map(str::chars);
    let counts = |&it: &char| it.is_ascii_alphanumeric() || !readings(it).is_empty();
    latin.filter(counts).map(|character| character.to_ascii_uppercase())
}

fn reads_as(name: &str, entry: &str) -> bool {
    let look_alike = |(one, other): (char, char)| {
        one == other || readings(one).contains(other) || readings(other).contains(one)
    };
    let length = |text| essentials(text).count();
    essentials(name).zip(essentials(entry)).all(look_alike)
        && length(name) == length(entry)
        && length(name) > 0
}

/// Only a whole name is refused, so that a short entry does not bar every name that contains it.
pub fn is_refused(name: &str, list: &[String]) -> bool {
    list.iter().any(|entry| reads_as(name, entry))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn disguises_are_seen_through_and_other_names_pass() {
        let list = ["ass", "S 0 B", "lie", "fu", "", "-"].map(String::from);
        for name in ["ASS", "A55", "4s$", "a s.s", "Äss", "SOB", "508", "113", "F.U", "FU-"] {
            assert!(is_refused(name, &list), "{name}");
        }
        for name in ["ASH", "Bassam", "AS", "IIE", "FUN", "???", "---", ""] {
            assert!(!is_refused(name, &list), "{name}");
        }
    }
}
