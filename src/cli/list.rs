//! `prism-st list`: a line for each ROM, its name first.

use super::Failure;
use super::failure::say;
use crate::games::Context;
use crate::host::{self, boot, home};

pub fn run() -> Result<(), Failure> {
    let mut cx = Context::new(0);
    for (_, rom) in boot::roms(&*home::usual()) {
        rom.map_or_else(host::notice, |rom| _ = cx.add_rom(rom));
    }
    let width = cx.roms.iter().map(|rom| rom.name.chars().count()).max().unwrap_or_default();
    cx.roms.iter().try_for_each(|rom| say(format_args!("{:width$}  {}", rom.name, rom.title)))
}
