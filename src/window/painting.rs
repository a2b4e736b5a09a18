//! Paints the parts of a drawing in pixels.

use tiny_skia::{
    Color, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path, PathBuilder, Pixmap,
    PixmapPaint, PixmapRef, Point, RadialGradient, Shader, SpreadMode, Stroke, StrokeDash,
    Transform,
};

use super::drawing::{FillRule, Ink, Matrix, Outline, Part, Pen, STEPS_A_UNIT, Stops, Verb};

/// A shape with no size paints nothing.
pub fn paint(parts: &[Part], layers: &[String], at: Transform, pixels: &mut Pixmap) {
    for part in parts {
        paint_part(part, layers, at, pixels);
    }
}

fn paint_part(part: &Part, layers: &[String], at: Transform, pixels: &mut Pixmap) -> Option<()> {
    match part {
        Part::Fill(outline, ink, rule) => {
            let rule = match rule {
                FillRule::NonZero => tiny_skia::FillRule::Winding,
                FillRule::EvenOdd => tiny_skia::FillRule::EvenOdd,
            };
            pixels.fill_path(&path(outline)?, &paint_of(ink)?, rule, at, None);
        }
        Part::Stroke(outline, ink, pen) => {
            pixels.stroke_path(&path(outline)?, &paint_of(ink)?, &stroke(pen), at, None)
        }
        Part::Moved(matrix, parts) => {
            paint(parts, layers, at.pre_concat(transform(matrix)), pixels)
        }
        Part::Faded(opacity, parts) => {
            let mut sheet = Pixmap::new(pixels.width(), pixels.height())?;
            paint(parts, layers, at, &mut sheet);
            let faded = PixmapPaint { opacity: *opacity, ..PixmapPaint::default() };
            // Laying on is slow, and most of the sheet is clear.
            let (top, band) = painted_rows(&sheet)?;
            pixels.draw_pixmap(0, top, band, &faded, Transform::identity(), None);
        }
        Part::Layer(names, parts) if names.iter().any(|name| layers.contains(name)) => {
            paint(parts, layers, at, pixels)
        }
        Part::Layer(..) => {}
    }
    Some(())
}

fn painted_rows(sheet: &Pixmap) -> Option<(i32, PixmapRef<'_>)> {
    let width = 4 * sheet.width() as usize;
    let rows = || sheet.data().chunks(width);
    let is_painted = |row: &[u8]| row.iter().any(|&byte| byte != 0);
    let (top, bottom) = (rows().position(is_painted)?, rows().rposition(is_painted)? + 1);
    let band = &sheet.data()[top * width..bottom * width];
    Some((top as i32, PixmapRef::from_bytes(band, sheet.width(), (bottom - top) as u32)?))
}

fn path(Outline { verbs, steps }: &Outline) -> Option<Path> {
    let mut points = steps.iter().scan([0, 0], |[x, y], [across, down]| {
        (*x, *y) = (*x + across, *y + down);
        Some((*x as f32 / STEPS_A_UNIT, *y as f32 / STEPS_A_UNIT))
    });
    let mut path = PathBuilder::new();
    for verb in verbs {
        let mut next = || points.next();
        match verb {
            Verb::Move => next().map(|(x, y)| path.move_to(x, y))?,
            Verb::Line => next().map(|(x, y)| path.line_to(x, y))?,
            Verb::Quad => {
                let (pull, end) = (next()?, next()?);
                path.quad_to(pull.0, pull.1, end.0, end.1);
            }
            Verb::Cubic => {
                let (first, second, end) = (next()?, next()?, next()?);
                path.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
            }
            Verb::Close => path.close(),
        }
    }
    path.finish()
}

fn paint_of(ink: &Ink) -> Option<Paint<'static>> {
    let colour = |[r, g, b, a]: [u8; 4]| Color::from_rgba8(r, g, b, a);
    let point = |&[x, y]: &[f32; 2]| Point { x, y };
    let shades = |stops: &Stops| {
        stops.iter().map(|&(at, rgba)| GradientStop::new(at, colour(rgba))).collect()
    };
    let shader = match ink {
        Ink::Plain(rgba) => Shader::SolidColor(colour(*rgba)),
        Ink::Linear { from, to, stops, matrix } => LinearGradient::new(
            point(from),
            point(to),
            shades(stops),
            SpreadMode::Pad,
            transform(matrix),
        )?,
        Ink::Radial { centre, radius, stops, matrix } => RadialGradient::new(
            point(centre),
            point(centre),
            *radius,
            shades(stops),
            SpreadMode::Pad,
            transform(matrix),
        )?,
    };
    Some(Paint { shader, ..Paint::default() })
}

fn stroke(pen: &Pen) -> Stroke {
    Stroke {
        width: pen.width,
        line_cap: if pen.has_round_ends { LineCap::Round } else { LineCap::Butt },
        line_join: if pen.has_round_corners { LineJoin::Round } else { LineJoin::Miter },
        dash: StrokeDash::new(pen.dashes.clone(), 0.0),
        ..Stroke::default()
    }
}

fn transform(&[sx, ky, kx, sy, tx, ty]: &Matrix) -> Transform {
    Transform::from_row(sx, ky, kx, sy, tx, ty)
}
