//! Fetches the picture of the library's selected entry.

use crate::app::thumbnail::{Thumbnail, ThumbnailJob};
use crate::app::{Context, PendingJob};
use crate::machine::{Location, Pending};
use crate::replay::SIZE_LIMIT;

enum Progress {
    Reading(Pending<Vec<u8>>),
    Drawing(PendingJob<ThumbnailJob>),
    Done(Option<Thumbnail>),
}

#[derive(Default)]
pub struct SelectedPicture(Option<(Location, Progress)>);

impl SelectedPicture {
    /// A file that cannot be read gets no picture. Its entry gives the reason.
    pub fn tick(&mut self, wanted: Option<&Location>, cx: &mut Context) {
        match &mut self.0 {
            Some((file, progress)) if Some(&*file) == wanted => match progress {
                Progress::Reading(reading) => match reading.take() {
                    Some(Ok(bytes)) => {
                        *progress = Progress::Drawing(cx.run_job(&ThumbnailJob::new(&bytes)))
                    }
                    Some(Err(_)) => *progress = Progress::Done(None),
                    None => {}
                },
                Progress::Drawing(job) => {
                    if let Some(drawn) = job.take() {
                        *progress = Progress::Done(drawn.unwrap_or_default());
                    }
                }
                Progress::Done(_) => {}
            },
            _ => {
                let read = |file: &Location| cx.profile().storage.read(file.clone(), SIZE_LIMIT);
                self.0 = wanted.map(|file| (file.clone(), Progress::Reading(read(file))));
            }
        }
    }

    /// Returns `None` until it is known whether the file has a picture.
    pub fn of(&self, wanted: &Location) -> Option<Option<&Thumbnail>> {
        match &self.0 {
            Some((file, Progress::Done(picture))) if file == wanted => Some(picture.as_ref()),
            _ => None,
        }
    }
}
