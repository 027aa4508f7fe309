//! Reads a picture's SVG.

use geoint_drawing::{Options, Picture};
use geoint_engine::language::Solution;

pub(crate) type Pixel = (f64, f64);

pub(crate) fn distance(a: Pixel, b: Pixel) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

pub(crate) struct Shape {
    pub class: String,
    pub tag: String,
    /// The ends of a line, the points of a path, or a circle's centre and rightmost point.
    pub points: Vec<Pixel>,
}

pub(crate) struct Drawing {
    pub size: Pixel,
    pub shapes: Vec<Shape>,
    pub points: Vec<(String, Pixel)>,
    /// Each text, and its middle.
    pub labels: Vec<(String, Pixel)>,
}

impl Drawing {
    pub(crate) fn of(solution: &Solution) -> Drawing {
        Drawing::read(&crate::picture(solution, &Options::default()))
    }

    pub(crate) fn read(picture: &Picture) -> Drawing {
        let svg = picture.svg();
        assert!(!svg.contains("NaN") && !svg.contains("inf\""), "{svg}");
        let document = roxmltree::Document::parse(&svg).unwrap();
        let number =
            |node: roxmltree::Node, name| node.attribute(name).unwrap().parse::<f64>().unwrap();
        let pixel = |node, x, y| (number(node, x), number(node, y));
        let size = pixel(document.root_element(), "width", "height");
        let mut drawing =
            Drawing { size, shapes: Vec::new(), points: Vec::new(), labels: Vec::new() };
        for node in document.descendants().filter(|node| node.is_element()) {
            let Some(class) = node.parent().and_then(|group| group.attribute("class")) else {
                continue;
            };
            let tag = node.tag_name().name();
            let points = match (class, tag) {
                ("points", _) => {
                    drawing.points.push((
                        node.attribute("data-name").unwrap().into(),
                        pixel(node, "cx", "cy"),
                    ));
                    continue;
                }
                ("labels", _) => {
                    let text = node
                        .descendants()
                        .filter(|part| part.is_text())
                        .filter_map(|part| part.text())
                        .collect();
                    let (x, baseline) = pixel(node, "x", "y");
                    drawing.labels.push((text, (x, baseline - 0.35 * number(node, "font-size"))));
                    continue;
                }
                (_, "line") => vec![pixel(node, "x1", "y1"), pixel(node, "x2", "y2")],
                (_, "circle") => {
                    let (x, y) = pixel(node, "cx", "cy");
                    vec![(x, y), (x + number(node, "r"), y)]
                }
                _ => {
                    let pairs = node
                        .attribute("points")
                        .unwrap_or_default()
                        .split(' ')
                        .filter_map(|pair| pair.split_once(','));
                    pairs.map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap())).collect()
                }
            };
            drawing.shapes.push(Shape { class: class.into(), tag: tag.into(), points });
        }
        drawing
    }

    pub(crate) fn find(&self, class: &str, tag: &str) -> Vec<&[Pixel]> {
        let shapes = self.shapes.iter().filter(|shape| shape.class == class && shape.tag == tag);
        shapes.map(|shape| &shape.points[..]).collect()
    }

    pub(crate) fn at(&self, name: &str) -> Pixel {
        self.points.iter().find(|point| point.0 == name).unwrap_or_else(|| panic!("no {name}")).1
    }

    /// The lines of a class by the names of their ends, in alphabetical order. `?` has no name.
    pub(crate) fn lines(&self, class: &str) -> String {
        let name = |end| {
            self.points
                .iter()
                .find(|point| distance(point.1, end) < 0.3)
                .map_or("?", |point| &point.0)
        };
        let ends = self.find(class, "line").into_iter().map(|ends| [name(ends[0]), name(ends[1])]);
        let mut names: Vec<_> = ends.map(|[a, b]| [a.min(b), a.max(b)].concat()).collect();
        names.sort();
        names.join(" ")
    }

    /// The texts, in alphabetical order.
    pub(crate) fn texts(&self) -> Vec<&str> {
        let mut texts: Vec<_> = self.labels.iter().map(|label| label.0.as_str()).collect();
        texts.sort_unstable();
        texts
    }
}
