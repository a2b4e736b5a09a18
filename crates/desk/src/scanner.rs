//! Finds a QR code in a picture from the camera.

use rqrr::PreparedImage;

/// `pixels` are grey, row by row.
pub fn read_code(pixels: &[u8], width: usize) -> Option<String> {
    let height = pixels.len().checked_div(width)?;
    let read = || {
        let mut picture =
            PreparedImage::prepare_from_greyscale(width, height, |x, y| pixels[y * width + x]);
        picture.detect_grids().iter().find_map(|grid| Some(grid.decode().ok()?.1))
    };
    // rqrr has assertions that an odd picture can fail. The site starts a new worker instead.
    std::panic::catch_unwind(read).ok()?
}

#[cfg(test)]
mod tests {
    use banana_core::testing::seeded;
    use proptest::prelude::*;

    use super::*;
    use banana_core::link::QrCode;
    use banana_core::words::Random;

    const SIDE: usize = 240;

    /// It is a 300 dpi copy, whose ink has spread and whose edges are blurred by a fifth of a millimetre.
    fn photocopied(code: &QrCode, square: f32) -> (Vec<u8>, usize) {
        const DOT: f32 = 25.4 / 300.0;
        let side = (code.side as f32 * square / DOT) as usize;
        let square_at = |dot: usize| (dot as f32 * DOT / square) as u32;
        let ink = |at: usize| f32::from(code.is_dark(square_at(at % side), square_at(at / side)));
        let mut page = Vec::from_iter((0..side * side).map(ink));
        for step in [1, side, 1, side] {
            let near = |at: usize| {
                (0..5)
                    .map(|by| page[(at + by * step).saturating_sub(2 * step).min(page.len() - 1)])
                    .sum::<f32>()
                    / 5.0
            };
            page = (0..page.len()).map(near).collect();
        }
        let mut random = Random(1);
        let toner =
            |ink: &f32| if ink + random.below(10) as f32 / 100.0 > 0.5 { 0 } else { u8::MAX };
        (page.iter().map(toner).collect(), side)
    }

    #[test]
    fn a_printed_code_reads_after_a_photocopier_at_its_smallest_size_but_not_at_two_thirds_of_it() {
        let link = format!("https://example.org/#play={}", "Ab3-x_9Qz".repeat(55));
        let code = QrCode::for_paper(&link).unwrap();
        let [usual, smaller] = [0.5, 0.34].map(|square| photocopied(&code, square));
        assert_eq!(read_code(&usual.0, usual.1), Some(link));
        assert_eq!(read_code(&smaller.0, smaller.1), None);
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_code_that_is_bent_cut_off_or_grainy_is_read_rightly_or_not_at_all(
            length in 1..400usize,
            square in 1.0..7.0f32,
            turn in 0.0..6.3f32,
            lean in -0.004..0.004f32,
            shift in -80.0..80.0f32,
            grain in 1..200usize,
        ) {
            let text = "banana".repeat(length)[..length].to_owned();
            let code = QrCode::of(&text).unwrap();
            let mut random = Random(1);
            let pixel = |at: usize| {
                let [x, y] = [at % SIDE, at / SIDE].map(|place| place as f32 - SIDE as f32 / 2.0 + shift);
                let scale = square * (1.0 + lean * x);
                let turned = [x * turn.cos() - y * turn.sin(), x * turn.sin() + y * turn.cos()];
                let [column, row] = turned.map(|place| (place / scale + code.side as f32 / 2.0) as u32);
                let is_dark = column.max(row) < code.side && code.is_dark(column, row);
                let noise = random.below(grain) as u8;
                if is_dark { noise } else { 255 - noise }
            };
            let read = read_code(&Vec::from_iter((0..SIDE * SIDE).map(pixel)), SIDE);
            prop_assert!(read.is_none_or(|read| read == text));
        }
    }
}
