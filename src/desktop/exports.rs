//! Tells the player how exports are going and where they have gone. The desktop calls this.

use super::action::DesktopAction;
use crate::app::Context;
use crate::machine::{Key, Pending, Request};
use crate::ui::{Item, Shortcut, Toast};

/// What the player can do about exports now. It is both a menu item and the notice's button.
pub fn item(cx: &Context) -> Option<Item<DesktopAction>> {
    let shell = cx.shell();
    let item = match (shell.exports.is_empty(), &shell.export_folder) {
        (false, _) => Item::new("Cancel the export", DesktopAction::CancelExport),
        (true, Some(_)) if !cx.is_kiosk() && !cx.is_in_browser() => {
            Item::new("Open the folder", DesktopAction::ShowExports)
        }
        (true, _) => return None,
    };
    Some(item.key(Shortcut::Key(Key::F9)))
}

fn with_button(toast: Toast, cx: &Context) -> Toast {
    let Some(mut item) = item(cx) else { return toast };
    item.name_control(cx.prompts());
    toast.with_button(format!("{}  {}", item.key_name(), item.label).trim().into())
}

/// The notice of the newest export that is running.
pub fn progress(cx: &Context) -> Option<Toast> {
    let export = cx.shell().exports.last().filter(|export| export.progress.percent() > 0)?;
    let toast = Toast::new(format!("Exporting {}", export.name));
    Some(with_button(toast.with_progress(export.progress.percent()), cx))
}

/// Returns the notice of an export that has just ended, if one has.
pub fn tick(cx: &mut Context) -> Option<Toast> {
    let shell = cx.shell_mut();
    if let Some(Err(error)) = shell.showing_folder.as_ref().and_then(Pending::take) {
        return Some(Toast::new(format!("The folder could not be opened: {error}.")));
    }
    let mut results = shell.exports.iter().map(|export| export.path.take()).enumerate();
    let (index, result) = results.find_map(|(index, result)| Some((index, result?)))?;
    shell.exports.remove(index);
    Some(match result {
        Ok(path) => {
            let toast = Toast::new(format!("Saved as {}", path.display()));
            shell.export_folder = path.parent().map(Into::into);
            if shell.exports.is_empty() { with_button(toast, cx) } else { toast }
        }
        Err(error) => Toast::new(format!("Not exported: {error}.")),
    })
}

pub fn cancel_newest(cx: &Context) {
    if let Some(export) = cx.shell().exports.last() {
        export.progress.cancel();
    }
}

/// Not even a kiosk's operator is let out to the file manager.
pub fn show_folder(cx: &mut Context) {
    if let Some(folder) = cx.shell().export_folder.clone().filter(|_| !cx.is_kiosk()) {
        let reply = cx.services().ask(|reply| Request::ShowFolder(folder, reply));
        cx.shell_mut().showing_folder = Some(reply);
    }
}
