//! The stored pictures, which new shots are checked against or replace.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::picture;

pub struct Gallery {
    /// Holds a folder of pictures for each script.
    pub pictures: PathBuf,
    /// Where a comparison is written for each shot that does not match.
    pub mismatches: PathBuf,
    /// Whether the pictures are made to agree with the shots, in place of a complaint.
    pub refreshes: bool,
}

impl Gallery {
    /// A refresh leaves a matching picture alone, so that only real changes show in a commit.
    pub fn check(&self, name: &str, shot: &[u8]) -> Result<(), String> {
        let path = self.pictures.join(name);
        let actual = picture::decode(shot).map_err(|error| format!("{name}: the shot: {error}"))?;
        let expected =
            fs::read(&path).map_err(Into::into).and_then(|stored| picture::decode(&stored));
        match expected {
            Ok(expected) if expected == actual => Ok(()),
            _ if self.refreshes => {
                fs::write(with_folder(&path), picture::encode(&actual)).unwrap();
                Ok(())
            }
            Err(error) => Err(format!("{name}: the stored picture cannot be read: {error}")),
            Ok(expected) => {
                let difference = picture::difference(&expected, &actual);
                let count = difference.pixels().filter(|&&pixel| pixel == picture::MARK).count();
                let comparison = self.mismatches.join(name);
                let sheet = picture::side_by_side(&[&expected, &actual, &difference]);
                sheet.save(with_folder(&comparison)).unwrap();
                Err(format!(
                    "{name}: differs in {count} of its pixels; expected, actual and difference: {}",
                    comparison.display()
                ))
            }
        }
    }

    /// Complains of each picture that is not `taken`, or in a refresh removes it.
    pub fn sweep(&self, taken: &BTreeSet<String>) -> Vec<String> {
        let taken: BTreeSet<_> = taken.iter().map(|name| self.pictures.join(name)).collect();
        let leftovers =
            pictures_in(&self.pictures).into_iter().filter(|path| !taken.contains(path));
        if !self.refreshes {
            return leftovers
                .map(|path| format!("{}: no script takes it", path.display()))
                .collect();
        }
        for path in leftovers {
            fs::remove_file(&path).unwrap();
            // This fails, as it should, while the folder has other pictures in it.
            let _ = fs::remove_dir(path.parent().unwrap());
        }
        Vec::new()
    }
}

/// Makes the folder that a file is about to be written in.
fn with_folder(path: &Path) -> &Path {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    path
}

fn pictures_in(folder: &Path) -> Vec<PathBuf> {
    let mut pictures = Vec::new();
    for path in fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            pictures.extend(pictures_in(&path));
        } else if path.extension().is_some_and(|ending| ending == "png") {
            pictures.push(path);
        }
    }
    pictures
}

mod tests {
    use std::io::Cursor;

    use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
    use tempfile::TempDir;

    use super::*;
    use crate::picture::{GAP, MARK};

    const NAME: &str = "script/screen.png";
    const WIDTH: u32 = 8;
    const BLUE: Rgb<u8> = Rgb([0, 0, 200]);
    const NEARLY_BLUE: Rgb<u8> = Rgb([0, 0, 201]);

    fn blue() -> RgbImage {
        RgbImage::from_pixel(WIDTH, 5, BLUE)
    }

    fn speckled() -> RgbImage {
        let mut picture = blue();
        picture.put_pixel(3, 2, NEARLY_BLUE);
        picture
    }

    fn png(picture: impl Into<DynamicImage>) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        picture.into().write_to(&mut file, ImageFormat::Png).unwrap();
        file.into_inner()
    }

    /// A gallery with one blue picture in it.
    fn gallery(refreshes: bool) -> (TempDir, Gallery) {
        let folder = tempfile::tempdir().unwrap();
        let [pictures, mismatches] =
            ["pictures", "mismatches"].map(|name| folder.path().join(name));
        fs::write(with_folder(&pictures.join(NAME)), png(blue())).unwrap();
        (folder, Gallery { pictures, mismatches, refreshes })
    }

    fn stored(gallery: &Gallery) -> Vec<u8> {
        fs::read(gallery.pictures.join(NAME)).unwrap()
    }

    #[test]
    fn one_wrong_pixel_fails_and_is_shown_side_by_side() {
        let (_folder, gallery) = gallery(false);
        let fault = gallery.check(NAME, &png(speckled())).unwrap_err();
        let path = gallery.mismatches.join(NAME);
        assert!(fault.contains("in 1 of") && fault.contains(path.to_str().unwrap()), "{fault}");

        let sheet = picture::decode(&fs::read(path).unwrap()).unwrap();
        let panels = [0, 1, 2].map(|panel| sheet[(panel * (WIDTH + GAP) + 3, 2)]);
        assert_eq!(panels, [BLUE, NEARLY_BLUE, MARK]);
        assert_eq!(stored(&gallery), png(blue()));
    }

    #[test]
    fn another_size_or_a_missing_picture_fails() {
        let (_folder, gallery) = gallery(false);
        assert!(gallery.check(NAME, &png(RgbImage::from_pixel(5, WIDTH, BLUE))).is_err());
        assert!(gallery.check("script/new.png", &png(blue())).is_err());
    }

    #[test]
    fn the_same_pixels_in_another_encoding_match_and_are_not_rewritten() {
        for refreshes in [false, true] {
            let (_folder, gallery) = gallery(refreshes);
            assert_eq!(gallery.check(NAME, &png(DynamicImage::from(blue()).into_rgba8())), Ok(()));
            assert_eq!(stored(&gallery), png(blue()));
        }
    }

    #[test]
    fn a_refresh_replaces_a_picture_that_differs() {
        let (_folder, gallery) = gallery(true);
        assert_eq!(gallery.check(NAME, &png(speckled())), Ok(()));
        assert_eq!(picture::decode(&stored(&gallery)).unwrap(), speckled());
    }

    #[test]
    fn a_leftover_fails_until_a_refresh_removes_it() {
        for refreshes in [false, true] {
            let (_folder, gallery) = gallery(refreshes);
            assert!(gallery.sweep(&[NAME.into()].into()).is_empty());
            assert!(gallery.pictures.join(NAME).exists());
            assert_eq!(gallery.sweep(&BTreeSet::new()).is_empty(), refreshes);
            assert_eq!(gallery.pictures.join(NAME).exists(), !refreshes);
        }
    }
}
