//! Scales a theme's pictures.

use image::RgbaImage;
use image::imageops::{self, FilterType};

pub fn scaled(picture: RgbaImage, width: u32, height: u32) -> RgbaImage {
    if picture.width().is_multiple_of(width) && picture.height().is_multiple_of(height) {
        // Here plain averaging is as sharp.
        return shrunk(picture, width, height);
    }
    resampled(picture, |picture| imageops::resize(picture, width, height, FilterType::CatmullRom))
}

/// It uses plain averaging, which is quick and needs no working memory.
pub fn shrunk(picture: RgbaImage, width: u32, height: u32) -> RgbaImage {
    if picture.dimensions() == (width, height) {
        return picture;
    }
    resampled(picture, |picture| imageops::thumbnail(picture, width, height))
}

fn resampled(mut picture: RgbaImage, resample: impl Fn(&RgbaImage) -> RgbaImage) -> RgbaImage {
    // Weighting colour by opacity keeps what hides in clear pixels from fringing the edges.
    reweigh(&mut picture, |colour, opacity| colour * opacity / 255);
    let mut picture = resample(&picture);
    reweigh(&mut picture, |colour, opacity| (colour * 255 / opacity.max(1)).min(255));
    picture
}

fn reweigh(picture: &mut RgbaImage, weigh: impl Fn(u32, u32) -> u32) {
    for pixel in picture.pixels_mut().filter(|pixel| pixel[3] < 255) {
        for channel in 0..3 {
            pixel[channel] = weigh(pixel[channel].into(), pixel[3].into()) as u8;
        }
    }
}
