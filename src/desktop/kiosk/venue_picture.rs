//! Reads the venue's own picture from the wallpapers folder, for the attract loop and for the
//! operator who is choosing it.

use std::rc::Rc;

use super::attract_screens::venue_picture_area;
use crate::app::Context;
use crate::machine::{Folder, Location, Pending, Picture, Rect};

/// A picture that is on its way from the disk.
pub struct PictureLoad {
    pub file: Location,
    area: Rect,
    bytes: Pending<Vec<u8>>,
}

impl PictureLoad {
    /// Only the operator and the owner may read files.
    pub fn start(name: &str, cx: &Context) -> Self {
        let file = Location::new(Folder::Wallpapers, name);
        let bytes = cx.profile().storage.read(file.clone(), Picture::SIZE_LIMIT);
        Self { file, area: venue_picture_area(cx), bytes }
    }

    /// Returns the picture, or a sentence that says what is wrong, once the disk has answered.
    pub fn take(&self) -> Option<Result<Rc<Picture>, String>> {
        let name = self.file.name();
        let bytes = match self.bytes.take()? {
            Ok(bytes) => bytes,
            Err(error) => return Some(Err(format!("{error}."))),
        };
        let picture = if Picture::is_named(name) {
            Picture::read(name, &bytes).map_err(|error| error.to_string())
        } else {
            Picture::fitted(&bytes, self.area).map_err(|error| error.to_string())
        };
        Some(picture.map(Rc::new).map_err(|cause| format!("{name}: {cause}.")))
    }
}
