//! Turns an SVG file into a [`Drawing`].

use std::io;

use usvg::tiny_skia_path::{self, PathSegment};
use usvg::{Color, Group, LineCap, LineJoin, Node, Opacity, Options, Paint, Path, Transform, Tree};

use crate::drawing::{Drawing, FillRule, Ink, Matrix, Outline, Part, Pen, STEPS_A_UNIT, Verb};

/// A group with a class, directly inside the picture, is a layer.
const LAYER: &str = "\n  <g class=\"";
/// usvg forgets classes and keeps ids, so a layer's classes are copied into an id that begins so.
const MARK: &str = "layer ";

pub fn packed(source: &str) -> io::Result<Vec<u8>> {
    let mut pieces = source.split(LAYER);
    let mut marked = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let classes = piece.split('"').next().unwrap_or_default();
        marked += &format!("<g id=\"{MARK}{classes}\" class=\"{piece}");
    }
    let style_sheet = Some("svg > g { display: inline !important }".to_owned());
    let tree = Tree::from_str(&marked, &Options { style_sheet, ..Options::default() })
        .map_err(io::Error::other)?;
    let drawing = Drawing {
        size: [tree.size().width(), tree.size().height()],
        parts: parts_of(tree.root())?,
    };
    postcard::to_allocvec(&drawing).map_err(io::Error::other)
}

fn parts_of(group: &Group) -> io::Result<Vec<Part>> {
    if group.clip_path().is_some() || group.mask().is_some() || !group.filters().is_empty() {
        return Err(unsupported("a clip path, a mask or a filter"));
    }
    let mut parts = Vec::new();
    for node in group.children() {
        parts.extend(match node {
            Node::Group(inner) => parts_of(inner)?,
            Node::Path(path) => painted(path)?,
            _ => return Err(unsupported("an image or text")),
        });
    }
    if !group.transform().is_identity() {
        parts = vec![Part::Moved(matrix(group.transform()), parts)];
    }
    if group.opacity() != Opacity::ONE {
        parts = vec![Part::Faded(group.opacity().get(), parts)];
    }
    if let Some(classes) = group.id().strip_prefix(MARK) {
        parts = vec![Part::Layer(classes.split(' ').map(str::to_owned).collect(), parts)];
    }
    Ok(parts)
}

fn painted(path: &Path) -> io::Result<Vec<Part>> {
    let mut parts = Vec::new();
    if let Some(fill) = path.fill() {
        let rule = match fill.rule() {
            usvg::FillRule::NonZero => FillRule::NonZero,
            usvg::FillRule::EvenOdd => FillRule::EvenOdd,
        };
        parts.push(Part::Fill(outline(path.data()), ink(fill.paint(), fill.opacity())?, rule));
    }
    if let Some(stroke) = path.stroke() {
        let pen = Pen {
            width: stroke.width().get(),
            has_round_ends: stroke.linecap() == LineCap::Round,
            has_round_corners: stroke.linejoin() == LineJoin::Round,
            dashes: stroke.dasharray().unwrap_or_default().to_vec(),
        };
        parts.push(Part::Stroke(outline(path.data()), ink(stroke.paint(), stroke.opacity())?, pen));
    }
    Ok(parts)
}

fn outline(path: &tiny_skia_path::Path) -> Outline {
    let verbs = path.segments().map(|segment| match segment {
        PathSegment::MoveTo(..) => Verb::Move,
        PathSegment::LineTo(..) => Verb::Line,
        PathSegment::QuadTo(..) => Verb::Quad,
        PathSegment::CubicTo(..) => Verb::Cubic,
        PathSegment::Close => Verb::Close,
    });
    let steps = path.points().iter().scan([0, 0], |last, point| {
        let [x, y] = [point.x, point.y].map(|place| (place * STEPS_A_UNIT).round() as i32);
        let [last_x, last_y] = std::mem::replace(last, [x, y]);
        Some([x - last_x, y - last_y])
    });
    Outline { verbs: verbs.collect(), steps: steps.collect() }
}

fn ink(paint: &Paint, opacity: Opacity) -> io::Result<Ink> {
    let rgba =
        |Color { red, green, blue }, own: Opacity| [red, green, blue, (own * opacity).to_u8()];
    let stop = |stop: &usvg::Stop| (stop.offset().get(), rgba(stop.color(), stop.opacity()));
    Ok(match paint {
        Paint::Color(colour) => Ink::Plain(rgba(*colour, Opacity::ONE)),
        Paint::LinearGradient(own) => Ink::Linear {
            from: [own.x1(), own.y1()],
            to: [own.x2(), own.y2()],
            stops: own.stops().iter().map(stop).collect(),
            matrix: matrix(own.transform()),
        },
        Paint::RadialGradient(own) => Ink::Radial {
            centre: [own.cx(), own.cy()],
            radius: own.r().get(),
            stops: own.stops().iter().map(stop).collect(),
            matrix: matrix(own.transform()),
        },
        Paint::Pattern(_) => return Err(unsupported("a pattern")),
    })
}

fn matrix(Transform { sx, ky, kx, sy, tx, ty }: Transform) -> Matrix {
    [sx, ky, kx, sy, tx, ty]
}

fn unsupported(what: &str) -> io::Error {
    io::Error::other(format!("the game cannot draw {what}"))
}
