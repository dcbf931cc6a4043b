//! Looks after the folders of automatic recordings: finds each ROM's latest game, removes a
//! recording that has been resumed, and numbers and prunes the games of a kiosk's guests.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::io;

use crate::machine::files::LockHolder;
use crate::machine::{FileInfo, Folder, Location, text};
use crate::profile::files::{Files, if_found};
use crate::replay::{Annotations, EXTENSION, Replay, SIZE_LIMIT};

const MOST_GUEST_GAMES: usize = 200;
const MOST_GUEST_BYTES: u64 = 100 << 20;
/// The search for the latest games gives up on one kind of name after this many useless files.
const MOST_USELESS_READS: usize = 200;

async fn is_locked(location: &Location, files: &Files) -> io::Result<bool> {
    Ok(files.inspect(location).await?.holder != LockHolder::Nobody)
}

fn has_comments(file: &[u8]) -> bool {
    text::lines(&text::decode(file)).any(|(_, line)| line.starts_with('#'))
}

/// Whether the replay `new` has all that the file `old` has, so that `old` can go. People may add
/// comments or a note to a replay, and a recording would not keep those.
pub fn plays_on_from(old: &[u8], new: &str, is_same_game: fn(&Replay, &Replay) -> bool) -> bool {
    let has_comments = has_comments(old);
    let (Ok(old), Ok(new)) = (Replay::parse(old), Replay::parse(new.as_bytes())) else {
        return false;
    };
    let mut new_commands = new.entries.iter().filter(|entry| entry.is_command());
    let mut old_commands = old.entries.iter().filter(|entry| entry.is_command());
    !has_comments
        && old.annotations == Annotations::default()
        && is_same_game(&old, &new)
        && old.ticks() <= new.ticks()
        && old_commands.all(|command| new_commands.next() == Some(command))
}

/// The file is read again first, because it may have changed since the game was resumed from it.
pub async fn remove_if_continued(old: &Location, new: &str, files: &Files) -> io::Result<()> {
    if old.folder() == Some(Folder::Recordings)
        && !is_locked(old, files).await?
        && let Some(bytes) = if_found(files.read(old, SIZE_LIMIT).await)?
        && plays_on_from(&bytes, new, |old, new| old.header.rom == new.header.rom)
    {
        files.remove(old).await?;
    }
    Ok(())
}

/// Removes the recordings of a game by link that were made for its earlier turns. Their names
/// start with `stem`. Each has its own timing, so only their moves are compared.
pub async fn remove_earlier_turns(stem: &str, new: &str, files: &Files) -> io::Result<()> {
    let moves = |replay: &Replay| {
        let commands = replay.entries.iter().filter(|entry| entry.is_command());
        Vec::from_iter(commands.map(|entry| entry.record.clone()))
    };
    let Ok(new) = Replay::parse(new.as_bytes()) else { return Ok(()) };
    for FileInfo { location, .. } in files.list(Folder::Recordings).await? {
        if location.name().starts_with(stem)
            && !is_locked(&location, files).await?
            && let Some(bytes) = if_found(files.read(&location, SIZE_LIMIT).await)?
            && let Ok(old) = Replay::parse(&bytes)
            && !has_comments(&bytes)
            && old.header == new.header
            && moves(&new).starts_with(&moves(&old))
        {
            files.remove(&location).await?;
        }
    }
    Ok(())
}

/// The guests' games with the last one played first, each with the number that starts its name.
async fn guest_games(files: &Files) -> io::Result<Vec<(u64, FileInfo)>> {
    let numbered =
        |file: FileInfo| Some((file.location.name().split_once('-')?.0.parse().ok()?, file));
    let listing = files.list(Folder::Guests).await?.into_iter();
    let mut games: Vec<_> = listing
        .filter(|file| file.location.has_extension(EXTENSION))
        .filter_map(numbered)
        .collect();
    games.sort_by_key(|&(number, _)| Reverse(number));
    Ok(games)
}

/// Guests' games are numbered because a kiosk's clock cannot be trusted to give their order.
pub async fn next_guest_location(name: &str, files: &Files) -> io::Result<Location> {
    let last = guest_games(files).await?.first().map_or(0, |&(number, _)| number);
    Ok(Location::new(Folder::Guests, &format!("{:06}-{name}", last.saturating_add(1))))
}

/// One file that cannot be removed does not keep the others from going.
pub async fn prune_guests(files: &Files) -> io::Result<()> {
    let mut bytes = 0;
    let mut outcome = Ok(());
    for (newer, (_, file)) in guest_games(files).await?.iter().enumerate() {
        bytes += file.size;
        if (newer >= MOST_GUEST_GAMES || bytes > MOST_GUEST_BYTES)
            && !is_locked(&file.location, files).await?
        {
            outcome = outcome.and(files.remove(&file.location).await);
        }
    }
    outcome
}

/// What follows the date and the time in a recording's name: its ROM, and perhaps a number.
fn rom_part(stem: &str) -> Option<&str> {
    let (date, rest) = stem.split_once('-')?;
    let (time, rom) = rest.split_once('-')?;
    (date.parse::<u32>().is_ok() && time.parse::<u32>().is_ok()).then_some(rom)
}

fn split_number(name: &str) -> Option<(&str, u32)> {
    let (base, number) = name.rsplit_once('-')?;
    Some((base, number.parse().ok()?))
}

/// The ROM that a recording's name points to. A number at the end may belong to the ROM's name, so
/// it is dropped only if the name before it in the series is taken too.
fn named_rom<'a>(stem: &'a str, stems: &HashSet<&str>) -> Option<&'a str> {
    match split_number(stem) {
        Some((base, 2)) if stems.contains(base) => rom_part(base),
        Some((base, number @ 3..)) if stems.contains(&*format!("{base}-{}", number - 1)) => {
            rom_part(base)
        }
        _ => rom_part(stem),
    }
}

/// Names tell most files' ROMs, so only a few are read however many there are.
pub async fn latest_games(files: &Files) -> io::Result<Vec<(Location, Replay)>> {
    let mut listing = files.list(Folder::Recordings).await?;
    listing.retain(|file| file.size > 0 && file.location.has_extension(EXTENSION));
    let stems = listing.iter().map(|file| file.location.stem()).collect();
    let mut games: Vec<(Location, Replay)> = Vec::new();
    let mut useless_reads = HashMap::new();
    let mut first_fault = None;
    for FileInfo { location, .. } in &listing {
        let is_known = |rom: &str| games.iter().any(|(_, game)| game.header.rom == rom);
        let rom = named_rom(location.stem(), &stems);
        if rom.is_some_and(is_known) {
            continue;
        }
        let kind_of_name = rom.map(|rom| split_number(rom).map_or(rom, |(base, _)| base));
        let useless = useless_reads.entry(kind_of_name).or_insert(0);
        if *useless >= MOST_USELESS_READS {
            continue;
        }
        match read_unless_locked(location, files).await {
            Ok(Some(replay)) if replay.has_commands() && !is_known(&replay.header.rom) => {
                games.push((location.clone(), replay));
                continue;
            }
            Ok(_) => {}
            Err(error) => first_fault = first_fault.or(rom.map(|_| error)),
        }
        *useless += 1;
    }
    if let Some(error) = first_fault {
        files.notify(format!("A recorded game cannot be resumed. {error}"));
    }
    Ok(games)
}

async fn read_unless_locked(location: &Location, files: &Files) -> io::Result<Option<Replay>> {
    if is_locked(location, files).await? {
        return Ok(None);
    }
    let bytes = if_found(files.read(location, SIZE_LIMIT).await)?;
    let replay = bytes.map(|bytes| Replay::parse(&bytes)).transpose();
    replay.map_err(|error| io::Error::other(format!("{}: {error}", location.name())))
}
