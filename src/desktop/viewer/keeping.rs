//! Saves a clip with the viewer's replay, adds that replay to the library, and downloads it.

use super::Viewer;
use crate::app::Context;
use crate::machine::{Folder, Location, Pending, Request};
use crate::replay::{Annotations, Clip, EXTENSION, Replay, TooLarge};

/// A write that has been asked for.
pub struct PendingSave {
    file: Pending<Location>,
    /// The clip that is being saved, or `None` if the replay is only being added.
    clip: Option<Clip>,
}

impl Viewer {
    pub(super) fn is_in_library(&self) -> bool {
        let folder = self.file.as_ref().and_then(Location::folder);
        folder.is_some_and(|folder| folder != Folder::Deleted)
    }

    /// A copy is for somebody else, and so does not say whether it is a favourite.
    fn copy_with(&self, clip: Option<Clip>) -> Replay {
        let replay = Replay::clone(self.player.replay());
        let annotations = Annotations { favourite: None, clip, ..replay.annotations };
        Replay { annotations, ..replay }
    }

    fn write_copy(&self, clip: Option<Clip>, cx: &Context) -> Pending<Location> {
        cx.profile().recordings.add(&self.title(cx), &self.copy_with(clip))
    }

    pub(super) fn download(&self, cx: &mut Context) -> Result<(), TooLarge> {
        let text = self.copy_with(self.saved_clip.clone()).to_file()?;
        let file = Location::titled(Folder::Exports, &self.title(cx), EXTENSION);
        cx.services().request(Request::Download(file.name().into(), text.into()));
        Ok(())
    }

    pub(super) fn add_to_library(&mut self, cx: &mut Context) {
        if self.is_in_library() {
            return cx.tell("This replay is in the library already.");
        }
        self.saving =
            Some(PendingSave { file: self.write_copy(self.saved_clip.clone(), cx), clip: None });
    }

    /// A replay that has no file of its own is added to the library.
    pub(super) fn save_clip(&mut self, clip: Clip, cx: &Context) {
        let saved = Some(clip.clone());
        let shown = self.player.replay().clone();
        let change = move |stored: Replay| match stored.header == shown.header {
            true => Ok(Annotations { clip: Some(clip), ..stored.annotations }),
            false => Err("the file holds another game now"),
        };
        let file = match self.file.clone().filter(|file| file.folder() != Some(Folder::Deleted)) {
            Some(file) => cx.profile().recordings.annotate(file, change),
            None => self.write_copy(saved.clone(), cx),
        };
        self.saving = Some(PendingSave { file, clip: saved });
    }

    pub(super) fn finish_saving(&mut self, cx: &mut Context) {
        let Some(outcome) = self.saving.as_ref().and_then(|saving| saving.file.take()) else {
            return;
        };
        let clip = self.saving.take().and_then(|saving| saving.clip);
        let file = match outcome {
            Ok(file) => self.file.insert(file),
            Err(error) => return cx.tell(format!("Not saved: {error}")),
        };
        let Some(clip) = clip else {
            return cx.tell(format!("It is in the library as \"{}\".", file.title()));
        };
        cx.tell(format!("Whoever opens {} now sees the clip first.", file.name()));
        self.marks = [clip.from, clip.to.unwrap_or(self.player.length())];
        self.saved_clip = Some(clip);
    }
}
