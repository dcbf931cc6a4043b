//! Waits for the host's answers to Copy and Paste. The desktop calls this on every tick.

use super::links;
use super::stack::ProgramStack;
use crate::app::{Context, link};
use crate::machine::Pending;
use crate::machine::sound::SoundEffect;
use crate::session::UserError;

const SIZE_LIMIT: usize = 1 << 20;

pub fn tick(stack: &mut ProgramStack, cx: &mut Context) {
    if let Some((noun, copying)) = &cx.shell().copying
        && let Some(copied) = copying.take()
    {
        match copied {
            Ok(()) => cx.tell(format!("Copied {noun}.")),
            Err(why) => refuse(format!("Not copied: {why}"), cx),
        }
    }
    if let Some(text) = cx.shell().pasting.as_ref().and_then(Pending::take)
        && let Err(why) = text.map_err(UserError::from).and_then(|text| paste(&text, stack, cx))
    {
        refuse(format!("Not pasted: {why}."), cx);
    }
}

pub fn copy(stack: &mut ProgramStack, cx: &mut Context) {
    match stack.top().copy() {
        Some((noun, text)) => cx.copy(noun, text),
        None => refuse("There is nothing to copy here.".into(), cx),
    }
}

fn paste(text: &str, stack: &mut ProgramStack, cx: &mut Context) -> Result<(), UserError> {
    if text.len() > SIZE_LIMIT {
        return Err("the text is larger than the limit of 1 MiB".into());
    }
    // Text that was copied from a file may begin with the file's byte order mark.
    match text.trim_start_matches('\u{feff}').trim() {
        "" => Err("the clipboard holds no text".into()),
        text if link::is_link(text) => links::open(text, stack, cx),
        text => stack.top().paste(text, cx),
    }
}

fn refuse(why: String, cx: &mut Context) {
    cx.play(SoundEffect::Refuse);
    cx.tell(why);
}
