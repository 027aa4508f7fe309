//! A finished picture: flat shapes and their inks, in pixels, with `y` upwards.

#[cfg(feature = "png")]
mod png;
mod svg;
mod tikz;

use geoint_engine::figure::plane::heading;
use geoint_engine::figure::vector::Vector;
#[cfg(feature = "png")]
pub use png::PngError;

pub(crate) use svg::escaped;

use crate::flat::bounds;
use crate::text::Text;

const MARGIN: f64 = 14.0;

/// What a shape means, which decides how it looks. Later inks are drawn over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Ink {
    /// A region that the problem measures.
    Shade,
    /// The fact of one line.
    Lit,
    Axis,
    /// What the proof adds, behind a face.
    HiddenAuxiliary,
    /// What the proof adds in space, where plain dashes mean a hidden edge.
    SolidAuxiliary,
    Auxiliary,
    Hidden,
    Given,
    AuxiliaryMark,
    Mark,
}

impl Ink {
    pub(crate) const ALL: [Ink; 10] = {
        use Ink::*;
        [
            Shade,
            Lit,
            Axis,
            HiddenAuxiliary,
            SolidAuxiliary,
            Auxiliary,
            Hidden,
            Given,
            AuxiliaryMark,
            Mark,
        ]
    };

    pub(crate) fn pen(self) -> Pen {
        const BLACK: [u8; 3] = [0, 0, 0];
        const BLUE: [u8; 3] = [0x17, 0x63, 0xb8];
        let pen = |name, colour, width, dashes| Pen { name, colour, width, dashes };
        match self {
            Ink::Shade => pen("shade", [0xe2, 0xe2, 0xe2], 0.0, &[]),
            Ink::Lit => pen("lit", [0xff, 0xc9, 0x5c], 7.0, &[]),
            Ink::Axis => pen("axis", BLACK, 1.0, &[]),
            Ink::HiddenAuxiliary => pen("auxiliary hidden", BLUE, 2.0, &[0.1, 4.4]),
            Ink::SolidAuxiliary => pen("auxiliary", BLUE, 1.5, &[10.0, 4.0, 0.5, 4.0]),
            Ink::Auxiliary => pen("auxiliary", BLUE, 1.5, &[7.0, 5.0]),
            Ink::Hidden => pen("given hidden", BLACK, 1.2, &[6.0, 5.0]),
            Ink::Given => pen("given", BLACK, 1.6, &[]),
            Ink::AuxiliaryMark => pen("auxiliary mark", BLUE, 1.1, &[]),
            Ink::Mark => pen("mark", BLACK, 1.1, &[]),
        }
    }
}

pub(crate) struct Pen {
    pub name: &'static str,
    pub colour: [u8; 3],
    pub width: f64,
    pub dashes: &'static [f64],
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    /// Each point joined to the next.
    Path(Vec<Vector>),
    Circle {
        centre: Vector,
        radius: f64,
    },
    /// Counterclockwise from the bearing `from`.
    Arc {
        centre: Vector,
        radius: f64,
        from: f64,
        sweep: f64,
    },
    /// A filled polygon.
    Region(Vec<Vector>),
}

impl Shape {
    /// Points along it, near enough to stand for it.
    pub(crate) fn outline(&self) -> Vec<Vector> {
        let round = |centre: Vector, radius: f64, from: f64, sweep: f64| {
            let count = (sweep / 0.13).ceil().clamp(1.0, 64.0) as u32;
            let bearings = (0..=count).map(|i| from + sweep * f64::from(i) / f64::from(count));
            bearings.map(|bearing| centre + heading(bearing) * radius).collect()
        };
        match *self {
            Shape::Path(ref points) | Shape::Region(ref points) => points.clone(),
            Shape::Circle { centre, radius } => round(centre, radius, 0.0, std::f64::consts::TAU),
            Shape::Arc { centre, radius, from, sweep } => round(centre, radius, from, sweep),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Dot {
    pub name: String,
    pub at: Vector,
    pub ink: Ink,
}

#[derive(Clone, Debug)]
pub(crate) struct Label {
    pub text: Text,
    pub centre: Vector,
    /// The size of its font.
    pub size: f64,
    pub ink: Ink,
}

impl Label {
    pub(crate) fn half_size(&self) -> Vector {
        Vector::new(0.5 * self.size * self.text.width(), 0.4 * self.size, 0.0)
    }
}

/// A picture, which gives the same bytes on every run.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    pub(crate) title: String,
    pub(crate) shapes: Vec<(Shape, Ink)>,
    pub(crate) dots: Vec<Dot>,
    pub(crate) labels: Vec<Label>,
    pub(crate) shown: Vec<usize>,
}

impl Picture {
    /// The places of the hypotheses whose whole content a reader can take from the picture's
    /// printed values and marks: lengths, angles, right angles, equal parts and parallels.
    pub fn shown_hypotheses(&self) -> &[usize] {
        &self.shown
    }

    /// The width and height of its SVG, in pixels.
    pub fn size(&self) -> [f64; 2] {
        let (low, high) = self.frame();
        [high.x - low.x, high.y - low.y]
    }

    /// The lower left and upper right corners of the page, a whole number of pixels apart.
    fn frame(&self) -> (Vector, Vector) {
        let outlines = self.shapes.iter().flat_map(|(shape, _)| shape.outline());
        let corners =
            self.labels.iter().flat_map(|l| [l.centre - l.half_size(), l.centre + l.half_size()]);
        let (low, high) = bounds(outlines.chain(corners).chain(self.dots.iter().map(|d| d.at)));
        let (low, size) = (low - Vector::new(MARGIN, MARGIN, 0.0), high - low);
        let side = |length: f64| (length + 2.0 * MARGIN).round();
        (low, low + Vector::new(side(size.x), side(size.y), 0.0))
    }

    fn drawn_in(&self, ink: Ink) -> impl Iterator<Item = &Shape> {
        self.shapes.iter().filter(move |shape| shape.1 == ink).map(|shape| &shape.0)
    }
}
