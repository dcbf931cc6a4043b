//! Makes a link to what is on the screen, and opens a link that is pasted. The desktop calls this.

use super::action::{DesktopAction, LinkTo};
use super::launch::Launch;
use super::stack::ProgramStack;
use crate::app::link::{self, LinkContents, Shareable};
use crate::app::{Context, Question};
use crate::machine::sound::SoundEffect;
use crate::replay::Replay;
use crate::session::UserError;

const NOTHING: &str = "Open a board game, a puzzle or a replay first, to make a link to it.";

/// Asks what the link is to hold, if there is any choice.
pub fn share(stack: &ProgramStack, cx: &mut Context) {
    let registry = cx.registry();
    let has_position = |replay: &Replay, tick| {
        registry.rules(&replay.header).is_ok_and(|rules| rules.position_at(replay, tick).is_some())
    };
    match stack.screen().shareable() {
        Some(Shareable::Game(replay, tick)) if has_position(&replay, tick) => {
            let copy = |what| Some(DesktopAction::CopyLink(what));
            let answers = [
                ("Game", copy(LinkTo::Whole)),
                ("Position", copy(LinkTo::Position)),
                ("Cancel", None),
            ];
            let text = "Copy a link to the whole game, or only to this position? The link holds \
                        all of it, so nothing is uploaded.";
            Question::new("Share a link", text, answers).suggesting_first().ask(cx);
        }
        _ => copy(LinkTo::Whole, stack, cx),
    }
}

fn make(what: LinkTo, shareable: Shareable, cx: &Context) -> Result<String, UserError> {
    let replay = match (shareable, what) {
        (Shareable::Rom(text), _) => return link::of_rom(&text, cx.site()),
        (Shareable::Game(replay, _), LinkTo::Whole) => *replay,
        (Shareable::Game(replay, tick), LinkTo::Position) => {
            let rules = cx.registry().rules(&replay.header)?;
            rules.position_at(&replay, tick).ok_or("this game has no positions")?
        }
    };
    link::of_game(&replay, cx.site(), cx.registry())
}

pub fn copy(what: LinkTo, stack: &ProgramStack, cx: &mut Context) {
    let refusal = match stack.screen().shareable().map(|shareable| make(what, shareable, cx)) {
        Some(Ok(link)) => return cx.copy("the link", link),
        Some(Err(why)) => format!("No link was made: {why}."),
        None => NOTHING.into(),
    };
    cx.play(SoundEffect::Refuse);
    cx.tell(refusal);
}

pub fn open(text: &str, stack: &mut ProgramStack, cx: &mut Context) -> Result<(), UserError> {
    let launch = match link::open(text, cx.registry())? {
        LinkContents::Game(replay) => Launch::ResumeOrWatch(*replay, None),
        LinkContents::Rom(rom) => Launch::Start(rom),
    };
    Ok(launch.run(stack, cx)?)
}
