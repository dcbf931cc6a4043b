//! The list from which the operator chooses the venue's picture. A file is chosen only once it has
//! been read, and it is then shown as the attract loop will show it.

use super::menu_page::{self, Focus, MenuEvent, MenuPage, MenuRow};
use crate::app::{Context, DESK_SCHEME, Layer, NoAction, Program};
use crate::desktop::kiosk::attract_screens;
use crate::desktop::kiosk::venue_picture::PictureLoad;
use crate::machine::sound::SoundEffect;
use crate::machine::{Canvas, FileInfo, Folder, Input, Pending, Ramp, Shade};

const BUTTONS: [&str; 2] = ["Back", "Look again"];

pub struct PictureList {
    page: MenuPage,
    listing: Pending<Vec<FileInfo>>,
    /// The first name is empty, and stands for no picture.
    names: Vec<String>,
    folder_request: Pending<String>,
    folder: String,
    load: Option<PictureLoad>,
    fault: Option<String>,
}

impl PictureList {
    pub fn new(cx: &Context) -> Self {
        let storage = &cx.profile().storage;
        Self {
            page: MenuPage::new(Focus::Row(0)),
            listing: storage.list(Folder::Wallpapers),
            names: vec![String::new()],
            folder_request: storage.describe_folder(Folder::Wallpapers),
            folder: "the wallpapers folder".into(),
            load: None,
            fault: None,
        }
    }

    fn rows(&self, cx: &Context) -> Vec<MenuRow> {
        let row = |name: &String| {
            let mark = if *name == cx.settings().kiosk.picture { '●' } else { '○' };
            let label = format!("{mark}  {}", if name.is_empty() { "No picture" } else { name });
            MenuRow { label, value: String::new(), has_arrows: false }
        };
        self.names.iter().map(row).collect()
    }

    fn take_replies(&mut self, cx: &mut Context) -> Result<(), String> {
        if let Some(folder) = self.folder_request.take() {
            self.folder = folder.map_err(|error| error.to_string())?;
        }
        if let Some(listing) = self.listing.take() {
            let files = listing.map_err(|error| error.to_string())?;
            self.names = files.iter().map(|file| file.location.name().into()).collect();
            self.names.push(String::new());
            self.names.sort_by_key(|name| name.to_lowercase());
        }
        if let Some(load) = &self.load
            && let Some(picture) = load.take()
        {
            cx.open(attract_screens::venue(Some(picture?), cx));
            cx.settings_mut().kiosk.picture = load.file.name().into();
        }
        Ok(())
    }
}

impl Program for PictureList {
    type Action = NoAction;

    fn layer(&self) -> Layer {
        Layer::BareScreen(&DESK_SCHEME)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) {
        let Some(event) = self.page.input(input, &self.rows(cx), &BUTTONS, cx) else { return };
        self.fault = None;
        self.load = None;
        match event {
            MenuEvent::Row(0, _) => cx.settings_mut().kiosk.picture.clear(),
            MenuEvent::Row(row, _) => {
                self.load = self.names.get(row).map(|name| PictureLoad::start(name, cx));
            }
            MenuEvent::Button(0) | MenuEvent::Back => cx.close(),
            MenuEvent::Button(_) => self.listing = cx.profile().storage.list(Folder::Wallpapers),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Err(fault) = self.take_replies(cx) {
            cx.play(SoundEffect::Refuse);
            self.fault = Some(fault);
        }
        self.page.tick(self.names.len(), cx);
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        self.page.draw(canvas, "Picture", &self.rows(cx), &BUTTONS, cx);
        let (text, ink) = match &self.fault {
            Some(fault) => (format!("That cannot be used.\n\n{fault}"), Ramp::Red.shade(5)),
            None => {
                let advice =
                    "Choose a PNG, JPEG, Degas or NEOchrome picture. To add one, put it in";
                (format!("{advice}\n\n{}", self.folder), Shade::WHITE)
            }
        };
        menu_page::draw_explanation(canvas, 0, &text, ink);
    }
}
