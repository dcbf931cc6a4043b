//! Checks that the imports in `src` follow the layers in `docs/architecture.md` and form no cycle.

#![cfg(test)]

mod imports;

use std::collections::BTreeSet;
use std::fs;

use imports::{Crate, Path};

/// A module may use those in earlier rows, and those in its own row if that makes no cycle.
const LAYERS: [&[&str]; 11] = [
    &["machine"],
    &["ui"],
    &["rules"],
    &["players"],
    &["rom", "replay", "session", "net"],
    &["profile"],
    &["app"],
    &["games"],
    &["desktop"],
    &["host"],
    &["cli", "web"],
];

/// The modules whose children are separate parts, and so must form no cycle. The files of any
/// other module are one part, whose types may refer to each other as `Program` and `Context` do.
const GROUPS: [&str; 9] =
    ["", "rules", "players", "games", "desktop", "host", "host::portable", "host::native", "cli"];

/// These are the only parts of `rules`, `players` and `games` that belong to no one game.
const SHARED: [&str; 10] = [
    "board",
    "seat",
    "level",
    "search",
    "searchable",
    "baseline",
    "network",
    "notated_game",
    "laser",
    "random_opening",
];

fn name(path: &[String]) -> String {
    path.join("::")
}

fn layer(path: &Path) -> Option<usize> {
    LAYERS.iter().position(|row| path.first().is_some_and(|top| row.contains(&top.as_str())))
}

/// The game whose folder a module is in, if any.
fn game_of(path: &Path) -> Option<&str> {
    let is_split_by_game = ["rules", "players", "games"].contains(&path.first()?.as_str());
    Some(path.get(1)?.as_str()).filter(|folder| is_split_by_game && !SHARED.contains(folder))
}

/// Says what is wrong with one import, if anything is.
fn broken_rule(user: &Path, used: &Path) -> Option<&'static str> {
    let is_in = |path: &Path, module: &str| name(path).starts_with(module);
    // The registry lists the games, and the command line and the page have options for some.
    let may_name_games = name(user) == "games" || is_in(user, "cli") || is_in(user, "web");
    if user.is_empty() {
        None
    } else if layer(user).is_none() {
        Some("it is in no layer")
    } else if layer(used).is_none() || layer(used) > layer(user) {
        Some("that is a higher layer")
    } else if is_in(user, "host::portable") && is_in(used, "host::native") {
        Some("portable code may not use native code")
    } else if is_in(used, "games") && (is_in(user, "desktop") || is_in(user, "host")) {
        Some("games are reached only through the registry that the context holds")
    } else if game_of(used).is_some() && game_of(used) != game_of(user) && !may_name_games {
        Some("only a game's own folders may use that game")
    } else {
        None
    }
}

/// Finds the children of `group` that use themselves through others. The group's own file counts
/// as one more child.
fn cycles_in(group: &str, imports: &BTreeSet<(Path, Path)>) -> Vec<String> {
    let group: Path = group.split("::").filter(|step| !step.is_empty()).map(String::from).collect();
    let part = |path: &Path| {
        path.starts_with(&group).then(|| name(&path[..path.len().min(group.len() + 1)]))
    };
    let pairs = imports.iter().filter_map(|(user, used)| part(user).zip(part(used)));
    let edges: BTreeSet<_> = pairs.filter(|(user, used)| user != used).collect();
    let leads_to = |start: &String, goal: &String| {
        let mut reached = BTreeSet::from([start]);
        while let Some((_, next)) =
            edges.iter().find(|(from, to)| reached.contains(from) && !reached.contains(to))
        {
            reached.insert(next);
        }
        reached.contains(goal)
    };
    let in_cycles = edges.iter().filter(|(user, used)| leads_to(used, user));
    in_cycles.map(|(user, used)| format!("{user} uses {used}: that is part of a cycle")).collect()
}

/// Checks the crate as it would be with each addition at the end of its file.
fn violations(additions: &[(&str, &str)]) -> Vec<String> {
    let read = |file: &str| {
        let text = fs::read_to_string(format!("{}/src/{file}", env!("CARGO_MANIFEST_DIR"))).ok()?;
        let added = additions.iter().filter(|(changed, _)| *changed == file);
        Some(added.fold(text, |text, (_, addition)| text + addition))
    };
    let imports = Crate::parse(&read).imports();
    let broken = imports.iter().filter_map(|(user, used)| {
        Some(format!("{} uses {}: {}", name(user), name(used), broken_rule(user, used)?))
    });
    broken.chain(GROUPS.iter().flat_map(|group| cycles_in(group, &imports))).collect()
}

#[test]
fn every_import_follows_the_layers_and_none_forms_a_cycle() {
    let violations = violations(&[]);
    assert!(violations.is_empty(), "\n{}", violations.join("\n"));
}

#[test]
fn the_check_catches_each_kind_of_wrong_import() {
    let cases = [
        ("ui/menu.rs", "use crate::app::Context;", "ui::menu uses app::context: that is a higher"),
        ("ui/menu.rs", "fn f() { vec![crate::rules::Seat::First]; }", "uses rules::seat"),
        ("replay/entry.rs", "use crate::session::Recorder;", "replay uses session: that is part"),
        ("games/board/hand.rs", "use super::super::laser::*;", "games::board uses games::laser"),
        ("session/clip.rs", "use crate::rules::chess::Position;", "only a game's own folders"),
        ("desktop/mod.rs", "use crate::games::REGISTRY;", "only through the registry"),
        ("host/portable/mod.rs", "use super::native::files;", "may not use native code"),
    ];
    let violations = violations(&cases.map(|(file, addition, _)| (file, addition)));
    for (_, addition, complaint) in cases {
        assert!(
            violations.iter().any(|found| found.contains(complaint)),
            "{addition}: {violations:?}"
        );
    }
}
