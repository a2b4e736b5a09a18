//! Reads a theme's folder.

use std::fs;
use std::path::Path;

use banana_core::text;
use image::DynamicImage;
use image::io::{Limits, Reader};

use crate::window::Theme;

const MAX_SIDE: u32 = 4096;

/// Decodes everything now, so that a damaged picture is reported before the game starts.
pub fn load(folder: &Path) -> Result<Theme, String> {
    let mut theme = Theme::default();
    each_picture(folder, |name, picture| theme.insert(name, picture.into_rgba8()))?;
    Ok(theme)
}

/// Reports what [`load`] would, and keeps nothing: for a game that draws nothing.
pub fn check(folder: &Path) -> Result<(), String> {
    each_picture(folder, |_, _| {})
}

fn each_picture(folder: &Path, mut take: impl FnMut(&str, DynamicImage)) -> Result<(), String> {
    let failure = |path: &Path, cause: String| text::clean(&format!("{}: {cause}", path.display()));
    let files = fs::read_dir(folder)
        .map_err(|error| failure(folder, format!("cannot open the theme folder: {error}")))?;
    let mut paths: Vec<_> = files.flatten().map(|file| file.path()).collect();
    // A PNG sorts after the BMP of its name, and so replaces it.
    paths.sort_by_key(|path| path.to_string_lossy().to_lowercase());

    let mut has_any = false;
    for path in paths {
        let file_name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let Some((name, "bmp" | "png")) = file_name.rsplit_once('.') else { continue };
        if Theme::has_place_for(name) {
            let picture = decode(&path).map_err(|error| {
                failure(&path, format!("not a usable BMP or PNG picture: {error}"))
            })?;
            take(name, picture);
            has_any = true;
        }
    }
    if !has_any {
        let expected =
            "it has no picture named banana_tree, banana, banana1 or a to z (.bmp or .png)";
        return Err(failure(folder, expected.to_owned()));
    }
    Ok(())
}

fn decode(path: &Path) -> image::ImageResult<DynamicImage> {
    let mut limits = Limits::default();
    limits.max_image_width = Some(MAX_SIDE);
    limits.max_image_height = Some(MAX_SIDE);
    let mut reader = Reader::open(path)?.with_guessed_format()?;
    reader.limits(limits);
    reader.decode()
}

#[cfg(test)]
mod tests {
    use banana_core::rules::{Accents, Key};

    use super::*;
    use crate::view::Picture;

    #[test]
    fn the_template_has_all_29_pictures_with_their_transparency() {
        let theme = load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/theme")).unwrap();
        assert!(
            [Picture::Banana, Picture::Banana1]
                .map(|banana| theme.picture(banana))
                .iter()
                .all(Option::is_some)
        );
        let key = |letter| theme.key(Key::revealing(letter, Accents::Folded).unwrap()).unwrap();
        assert!(('a'..='z').all(|letter| key(letter).dimensions() == (32, 32)));
        assert_eq!(theme.picture(Picture::Tree).unwrap().get_pixel(0, 189)[3], 0);
    }
}
