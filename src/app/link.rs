//! Packs a game or a ROM into the fragment of a link, and unpacks it. The desktop, the command line
//! and the web page call this. `docs/links.md` describes the format.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{Registry, Rom};
use crate::replay::{self, Header, Record, Replay};
use crate::rom;
use crate::session::UserError;

/// A link that is made with no site's address starts with this.
pub const SCHEME: &str = "prism-st:";
const SIZE_LIMIT: usize = 256 << 10;
const VERSION: u32 = 1;
const GAME: char = 'g';
const ROM: char = 'r';
/// Chat programs take a `-` or `_` at the end of a link for punctuation, so this follows the data.
const END: char = 'z';
const BEST_COMPRESSION: u8 = 10;
/// The name that a ROM from a link has on this machine.
const ROM_NAME: &str = "shared";
const CUT_SHORT: &str = "the link is cut short or damaged. Copy all of it, or ask for it again";
const TOO_LONG: &str = "the link is longer than the limit of 256 KiB";

/// What a screen can put in a link.
pub enum Shareable {
    /// A game, and the tick that is on the screen.
    Game(Box<Replay>, u32),
    /// The text of a ROM, such as a course of one puzzle.
    Rom(String),
}

pub enum LinkContents {
    Game(Box<Replay>),
    Rom(Rom),
}

/// Whether a text is meant as a link, even if it is a damaged one.
pub fn is_link(text: &str) -> bool {
    let Some((address, fragment)) = text.trim().split_once('#') else { return false };
    let is_address = address.is_empty() || address.contains("://") || address.ends_with(SCHEME);
    is_address && fragment.starts_with(|first: char| first.is_ascii_digit())
}

fn pack(site: &str, kind: char, bytes: &[u8]) -> Result<String, UserError> {
    let site = site.split('#').next().filter(|site| !site.is_empty()).unwrap_or(SCHEME);
    let data = BASE64.encode(compress_to_vec_zlib(bytes, BEST_COMPRESSION));
    let link = format!("{site}#{VERSION}{kind}{data}{END}");
    if link.len() > SIZE_LIMIT { Err(TOO_LONG.into()) } else { Ok(link) }
}

/// A game that is played by links is packed as its other player will have it.
pub fn of_game(replay: &Replay, site: &str, registry: &Registry) -> Result<String, UserError> {
    let (header, moves) = registry.rules(&replay.header)?.pack(replay)?;
    let other_seat = header.seat_by_link().map(|seat| !seat);
    let header = Replay::new(Header { imported: None, ..header }.with_seat_by_link(other_seat));
    pack(site, GAME, &[header.to_file()?.as_bytes(), &[0], &moves].concat())
}

pub fn of_rom(text: &str, site: &str) -> Result<String, UserError> {
    pack(site, ROM, text.as_bytes())
}

/// Mail may have broken a link over lines, or put a full stop or a bracket after it.
pub fn open(link: &str, registry: &Registry) -> Result<LinkContents, UserError> {
    if link.trim().len() > SIZE_LIMIT {
        return Err(TOO_LONG.into());
    }
    let fragment = link.split_once('#').map_or("", |(_, fragment)| fragment);
    let fragment = String::from_iter(fragment.split_whitespace());
    let fragment = fragment.trim_end_matches(['.', ',', ')', '>', '"', '!']);
    let rest = fragment.trim_start_matches(|it: char| it.is_ascii_digit());
    let version: u32 = fragment[..fragment.len() - rest.len()].parse().or(Err(CUT_SHORT))?;
    if version > VERSION {
        let newer = format!(
            "link version {version} is newer than this Prism ST, which reads version {VERSION}"
        );
        return Err(newer.into());
    }
    let inflate = |data: &str, limit: u64| {
        let packed = BASE64.decode(data.strip_suffix(END).ok_or(CUT_SHORT)?).or(Err(CUT_SHORT))?;
        decompress_to_vec_zlib_with_limit(&packed, limit as usize).map_err(|error| {
            match error.status {
                TINFLStatus::HasMoreOutput => {
                    format!("the link holds more than the limit of {} MiB", limit >> 20)
                }
                _ => CUT_SHORT.into(),
            }
        })
    };
    if let Some(data) = rest.strip_prefix(ROM) {
        let text = String::from_utf8(inflate(data, rom::SIZE_LIMIT)?).or(Err(CUT_SHORT))?;
        return Ok(LinkContents::Rom(registry.parse_rom(ROM_NAME, &text)?));
    }
    let bytes = inflate(rest.strip_prefix(GAME).ok_or(CUT_SHORT)?, replay::SIZE_LIMIT)?;
    let (header, moves) =
        bytes.split_at(bytes.iter().position(|&byte| byte == 0).ok_or(CUT_SHORT)?);
    let header = Replay::parse(header)?.header;
    let replay = registry.rules(&header)?.unpack(header, &moves[1..])?;
    Ok(LinkContents::Game(replay.into()))
}

/// Writes a replay's lines for a link, each with the ticks since the one before in place of its
/// own. Only the last checksum is kept.
pub(super) fn pack_lines(replay: &Replay) -> Vec<u8> {
    let mut previous = 0;
    let mut text = String::new();
    for (index, entry) in replay.entries.iter().enumerate() {
        let is_last = index + 1 == replay.entries.len();
        if is_last || !matches!(entry.record, Record::Checksum(_) | Record::Heartbeat) {
            let tick = entry.tick - std::mem::replace(&mut previous, entry.tick);
            text += &format!("{}\n", replay::Entry::new(tick, entry.record.clone()));
        }
    }
    text.into_bytes()
}

pub(super) fn unpack_lines(header: Header, lines: &[u8]) -> Result<Replay, UserError> {
    let mut file = Replay::new(header).to_string();
    let mut tick = 0_u32;
    for line in str::from_utf8(lines).or(Err(CUT_SHORT))?.lines() {
        let entry = replay::Entry::parse(0, line).ok_or(CUT_SHORT)?;
        tick = tick.saturating_add(entry.tick);
        file += &format!("{}\n", replay::Entry { tick, ..entry });
        if file.len() as u64 > replay::SIZE_LIMIT {
            return Err(replay::TooLarge.into());
        }
    }
    Ok(Replay::parse(file.as_bytes())?)
}
