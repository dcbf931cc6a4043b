//! Puts serde's messages about a TOML file's keys and values into a player's words.

/// Of `names`, the one that was probably meant, if any is close to what was written.
pub fn closest<'a>(written: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // No name is this long, and a comparison takes time in step with the length.
    let written = Some(written).filter(|written| written.len() <= 100)?.to_lowercase();
    let likeness = |name| (name, strsim::normalized_damerau_levenshtein(&written, name));
    let near = names.into_iter().map(likeness).filter(|&(_, likeness)| likeness >= 0.6);
    near.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(name, _)| name)
}

/// Lists the names that are allowed, after the one that was probably meant.
pub fn suggestion(written: &str, names: &[&str]) -> String {
    let meant = closest(written, names.iter().copied());
    let meant = meant.map(|name| format!("You may mean {name:?}. ")).unwrap_or_default();
    format!("{meant}The choices are {}", names.join(", "))
}

pub(super) fn unknown_key(written: &str, keys: &[&str]) -> String {
    match closest(written, keys.iter().copied()) {
        Some(key) => format!("no key is called {written:?}. You may mean {key:?}"),
        None => format!("no key here is called {written:?}. The keys are {}", keys.join(", ")),
    }
}

/// Takes apart a message such as ``unknown field `x`, expected `a` or `b` ``, whose `kind` is field.
pub(super) fn unknown<'a>(kind: &str, message: &'a str) -> Option<(&'a str, Vec<&'a str>)> {
    let rest = message.strip_prefix(&format!("unknown {kind} `"))?;
    let (written, names) = rest.rsplit_once("`, expected").or(rest.rsplit_once("`, there"))?;
    Some((written, names.split('`').skip(1).step_by(2).collect()))
}

/// `key` is the key whose value is at fault, and `more_keys` are allowed beside those that the
/// message lists. A message that one of this program's types has written stays as it is.
pub(super) fn reword(message: &str, key: &str, more_keys: &[&str]) -> String {
    if let Some((written, keys)) = unknown("field", message) {
        unknown_key(written, &[more_keys, &keys].concat())
    } else if let Some((written, names)) = unknown("variant", message) {
        format!("{written:?} is not allowed here. {}", suggestion(written, &names))
    } else if let Some(missing) = message.strip_prefix("missing field ") {
        format!("the key {:?} is missing", missing.trim_matches('`'))
    } else if message.ends_with("number overflowed") {
        format!("the number for {key:?} is too large")
    } else if let Some((_, expected)) = message.rsplit_once(", expected ")
        && message.starts_with("invalid ")
    {
        format!("{key:?} needs {}", allowed(expected))
    } else {
        message.trim().replace('\n', "; ")
    }
}

fn allowed(expected: &str) -> String {
    if let Some(length) = expected.strip_prefix("an array of length ") {
        return format!("a list of {length} items in square brackets");
    }
    let words = match expected {
        "a boolean" => "true or false, with no quotes",
        "a string" => "text in quotes",
        "a sequence" => "a list in square brackets",
        "a nonzero u8" => "a whole number from 1 to 255",
        "a nonzero u16" => "a whole number from 1 to 65535",
        "u8" => "a whole number from 0 to 255",
        "u16" => "a whole number from 0 to 65535",
        "u32" | "u64" => "a whole number, with no quotes",
        "newtype variant" => "a number with that choice, written as { choice = 30 }",
        _ if expected == "a map" || expected.starts_with("struct ") => {
            "a section of its own, with keys under it"
        }
        _ => expected,
    };
    words.into()
}
