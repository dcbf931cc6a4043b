//! The menu bar, which joins the desktop's menus to those of the screen under it. The desktop
//! offers it every input first, because the menus also define the shortcuts.

use super::action::DesktopAction;
use super::appearance::palette_label;
use super::desk::DeskAction;
use super::exports;
use super::stack::ProgramStack;
use crate::app::{AnyAction, Context};
use crate::machine::input::ControllerKind;
use crate::machine::sound::SoundEffect;
use crate::machine::{Action, Button, ExportFormat, Input, Key};
use crate::ui::{Item, MENU_BAR, Menu, MenuBar, Shortcut};

// No more than these fit under the other items of their menus.
const MAX_PALETTES: usize = 11;
const MAX_UNFINISHED: usize = 4;
const GAME_TOUCH_TICKS: u32 = 20;

/// Returns false if the input is neither a shortcut nor meant for the bar.
pub fn handle(bar: &mut MenuBar, input: Input, stack: &ProgramStack, cx: &mut Context) -> bool {
    if !stack.has_menu_bar() {
        return false;
    }
    if let Input::Move(at) | Input::Press { at, .. } = input {
        let is_move = matches!(input, Input::Move(_));
        let buttons = [Button::Left, Button::Right, Button::Middle];
        let is_dragging = is_move && buttons.into_iter().any(|it| cx.devices().holds_button(it));
        // A finger at the top of the screen is after a piece, since a touch screen has a Menu button.
        let is_finger = cx.prompts().kind() == ControllerKind::Touch;
        bar.follow_pointer(at, is_dragging || is_finger);
        let is_hidden = stack.screen().status().hides_menu_bar && !bar.is_revealed();
        if is_move {
            let is_in_reach = MENU_BAR.contains(at) && !is_hidden && !stack.has_dialog();
            bar.touch(at, is_dragging, &if is_in_reach { all(stack, cx) } else { Vec::new() });
        }
        if is_hidden {
            return false;
        }
    }
    if let Some(action) = shortcut(bar, input, stack, cx) {
        *bar = bar.closed();
        cx.perform(action);
    } else if stack.has_dialog() || !bar.wants(input) {
        return false;
    } else if let Some(action) = bar.input(input, &all(stack, cx)) {
        cx.play(SoundEffect::Click);
        cx.perform(action);
    }
    true
}

/// Drops a menu that the pointer is touching. A game's menus wait until it has stayed a moment.
pub fn tick(bar: &mut MenuBar, stack: &ProgramStack) {
    if stack.has_menu_bar() && !stack.has_dialog() {
        bar.tick(if stack.screen().status().rom.is_some() { GAME_TOUCH_TICKS } else { 0 });
    }
}

/// An open dialog or menu leaves only a few shortcuts working.
fn shortcut(bar: &MenuBar, input: Input, stack: &ProgramStack, cx: &Context) -> Option<AnyAction> {
    input.device()?;
    if let Input::Key(keystroke) = input
        && keystroke.modifiers.alt
        && matches!(keystroke.key, Key::Enter | Key::NumpadEnter)
    {
        return (!keystroke.repeat).then(|| AnyAction::new(DesktopAction::ToggleFullscreen));
    }
    if stack.has_dialog() || bar.is_open() {
        let is_on_desk = stack.dialogs().len() == stack.programs.len();
        let close_group = stack.desk.close_group_item().filter(|_| is_on_desk);
        let mut items = [fullscreen(), screenshot(), copy(), paste(), leave(cx), quit()]
            .into_iter()
            .chain(close_group)
            .chain(exports::item(cx));
        return items.find(|item| item.answers_to(input)).map(|item| AnyAction::new(item.value));
    }
    let mut items = all(stack, cx).into_iter().flat_map(|menu| menu.items);
    items.find(|item| item.answers_to(input)).map(|item| item.value)
}

/// All the menus, without the items that whoever is at the machine may not use.
pub fn all(stack: &ProgramStack, cx: &Context) -> Vec<Menu<AnyAction>> {
    let mut menus = vec![desk_menu(cx)];
    menus.extend(stack.screen().any_menus(cx));
    let before_help = menus.iter().position(|menu| menu.title == "Help").unwrap_or(menus.len());
    menus.insert(before_help, options_menu(cx).map(AnyAction::new));
    for menu in &mut menus {
        menu.items.retain(|item| cx.allows(&item.value));
        for item in &mut menu.items {
            item.name_control(cx.prompts());
        }
    }
    menus.retain(|menu| !menu.items.is_empty());
    menus
}

fn fullscreen() -> Item<DesktopAction> {
    Item::new("Full screen", DesktopAction::ToggleFullscreen).key(Shortcut::Key(Key::F11))
}

fn screenshot() -> Item<DesktopAction> {
    Item::new("Screenshot", DesktopAction::Screenshot(ExportFormat::Png))
        .key(Shortcut::Key(Key::F12))
}

fn copy() -> Item<DesktopAction> {
    Item::new("Copy", DesktopAction::Copy).key(Shortcut::Control('c'))
}

fn paste() -> Item<DesktopAction> {
    Item::new("Paste", DesktopAction::Paste).key(Shortcut::Control('v'))
}

fn quit() -> Item<DesktopAction> {
    Item::new("Quit", DesktopAction::Quit).key(Shortcut::Alt('x'))
}

fn leave(cx: &Context) -> Item<DesktopAction> {
    Item::new(cx.exit_label(), DesktopAction::Leave).on(Action::Desktop)
}

fn desk_menu(cx: &Context) -> Menu<AnyAction> {
    let mut items = vec![Item::new("About Prism ST…", DesktopAction::About)];
    for (index, rom) in cx.roms().iter().enumerate() {
        if let Some(group) = rom.info().group.filter(|group| group.main_rom == rom.name) {
            items.push(Item::new(group.title, DesktopAction::OpenTitle(index)));
        }
    }
    let accessories_end = items.len();
    items.push(leave(cx).starting_group());
    let oldest_listed = cx.shell().unfinished.len().saturating_sub(MAX_UNFINISHED);
    for (index, game) in cx.shell().unfinished.iter().enumerate().skip(oldest_listed) {
        let suffix = if game.has_remote_player { " (network)" } else { "" };
        let label = format!("Back to {}{suffix}", game.title);
        items.push(Item::new(label, DesktopAction::Continue(index)));
    }
    if !cx.is_kiosk() {
        let open = Item::new("Open a file…", DesktopAction::OpenFile).key(Shortcut::Alt('o'));
        let share = Item::new("Share a link…", DesktopAction::Share).key(Shortcut::Alt('c'));
        items.extend([open.starting_group(), copy(), paste(), share]);
    }
    let replays = Item::new("Replays…", DesktopAction::BrowseReplays).key(Shortcut::Control('r'));
    let degas = Item::new("Screenshot for Degas", DesktopAction::Screenshot(ExportFormat::Pi1));
    items.extend([replays.starting_group(), screenshot(), degas]);
    items.extend(exports::item(cx));
    items.push(quit().starting_group());
    let mut menu = Menu::new("Desk", items).map(AnyAction::new);
    if !cx.is_kiosk() {
        let music = Item::new("Music player", AnyAction::new(DeskAction::OpenMusicPlayer));
        menu.items.insert(accessories_end, music);
    }
    menu
}

fn options_menu(cx: &Context) -> Menu<DesktopAction> {
    let mut items = vec![
        Item::new("Sound", DesktopAction::ToggleSound).checked(cx.settings().sound),
        Item::new("Music", DesktopAction::ToggleMusic).checked(cx.settings().music),
        fullscreen(),
    ];
    for (index, palette) in cx.library().palettes.iter().enumerate().take(MAX_PALETTES) {
        let item = Item::new(palette_label(palette), DesktopAction::ChoosePalette(index));
        let is_in_use = *palette == cx.library().palette;
        items.push(Item { starts_group: index == 0, ..item.checked(is_in_use) });
    }
    let shake = Item::new("Shake and flashes", DesktopAction::ToggleShake);
    items.push(shake.checked(cx.settings().shake_and_flashes).starting_group());
    if !cx.is_kiosk() {
        items.push(Item::new("Kiosk…", DesktopAction::SetUpKiosk));
    }
    let panel = Item::new("Control panel…", DesktopAction::ControlPanel);
    items.push(panel.key(Shortcut::Control('k')));
    Menu::new("Options", items)
}
