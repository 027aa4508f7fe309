//! Writes a picture as SVG.

use std::f64::consts::PI;
use std::fmt::{self, Write};

use geoint_engine::figure::plane::heading;
use geoint_engine::figure::vector::Vector;

use super::{Ink, Label, Picture, Shape};
use crate::text::{INDEX, Piece};

const FONTS: &str = "'Times New Roman', 'Liberation Serif', 'DejaVu Serif Condensed', serif";

impl Picture {
    /// An SVG document.
    pub fn svg(&self) -> String {
        let (low, high) = self.frame();
        let mut writer = Writer { out: String::new(), corner: Vector::new(low.x, high.y, 0.0) };
        writer.picture(self).expect("writing to a string cannot fail");
        writer.out
    }
}

struct Writer {
    out: String,
    /// The upper left corner of the page.
    corner: Vector,
}

fn colour(ink: Ink) -> String {
    let [red, green, blue] = ink.pen().colour;
    format!("#{red:02x}{green:02x}{blue:02x}")
}

impl Writer {
    fn at(&self, point: Vector) -> (f64, f64) {
        (point.x - self.corner.x, self.corner.y - point.y)
    }

    fn picture(&mut self, picture: &Picture) -> fmt::Result {
        let [width, height] = picture.size();
        writeln!(
            self.out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}" viewBox="0 0 {width:.0} {height:.0}" role="img">"#
        )?;
        writeln!(self.out, "<title>{}</title>", escaped(&picture.title))?;
        writeln!(self.out, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
        for ink in Ink::ALL.into_iter().filter(|&ink| picture.drawn_in(ink).next().is_some()) {
            self.open(ink)?;
            picture.drawn_in(ink).try_for_each(|shape| self.shape(shape, ink))?;
            writeln!(self.out, "</g>")?;
        }
        writeln!(self.out, r#"<g class="points">"#)?;
        for dot in &picture.dots {
            let ((x, y), name, fill) = (self.at(dot.at), escaped(&dot.name), colour(dot.ink));
            writeln!(
                self.out,
                r#"<circle cx="{x:.1}" cy="{y:.1}" r="2.3" fill="{fill}" data-name="{name}"/>"#
            )?;
        }
        writeln!(self.out, "</g>")?;
        writeln!(self.out, r#"<g class="labels" font-family="{FONTS}" text-anchor="middle">"#)?;
        picture.labels.iter().try_for_each(|label| self.label(label))?;
        writeln!(self.out, "</g>\n</svg>")
    }

    fn open(&mut self, ink: Ink) -> fmt::Result {
        let (pen, colour) = (ink.pen(), colour(ink));
        write!(
            self.out,
            r#"<g class="{}" fill="none" stroke="{colour}" stroke-width="{}" stroke-linecap="round" stroke-linejoin="round""#,
            pen.name, pen.width
        )?;
        if !pen.dashes.is_empty() {
            let dashes: Vec<_> = pen.dashes.iter().map(f64::to_string).collect();
            write!(self.out, r#" stroke-dasharray="{}""#, dashes.join(" "))?;
        }
        writeln!(self.out, ">")
    }

    fn list(&self, points: &[Vector]) -> String {
        let pairs = points.iter().map(|&point| self.at(point));
        pairs.map(|(x, y)| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
    }

    fn shape(&mut self, shape: &Shape, ink: Ink) -> fmt::Result {
        let element = match *shape {
            Shape::Path(ref points) if points.len() == 2 => {
                let ((x1, y1), (x2, y2)) = (self.at(points[0]), self.at(points[1]));
                format!(r#"line x1="{x1:.1}" y1="{y1:.1}" x2="{x2:.1}" y2="{y2:.1}""#)
            }
            Shape::Path(ref points) => format!(r#"polyline points="{}""#, self.list(points)),
            Shape::Region(ref points) => {
                let (points, fill) = (self.list(points), colour(ink));
                let opacity = if ink == Ink::Lit { r#" fill-opacity="0.35""# } else { "" };
                format!(r#"polygon points="{points}" fill="{fill}"{opacity} stroke="none""#)
            }
            Shape::Circle { centre, radius } => {
                let (x, y) = self.at(centre);
                format!(r#"circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}""#)
            }
            Shape::Arc { centre, radius, from, sweep } => {
                let [start, end] =
                    [from, from + sweep].map(|to| self.list(&[centre + heading(to) * radius]));
                let long = u8::from(sweep > PI);
                format!(r#"path d="M{start} A{radius:.1},{radius:.1} 0 {long} 0 {end}""#)
            }
        };
        writeln!(self.out, "<{element}/>")
    }

    fn label(&mut self, label: &Label) -> fmt::Result {
        let ((x, middle), size, fill) = (self.at(label.centre), label.size, colour(label.ink));
        let y = middle + 0.35 * size;
        write!(self.out, r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" fill="{fill}">"#)?;
        self.pieces(&label.text.0, size, &mut 0.0)?;
        writeln!(self.out, "</text>")
    }

    /// `sunk` is how far the last piece is below the baseline. Not every viewer has `baseline-shift`.
    fn pieces(&mut self, pieces: &[Piece], size: f64, sunk: &mut f64) -> fmt::Result {
        for piece in pieces {
            let small = format!(r#" font-size="{:.1}""#, INDEX * size);
            let (text, depth, font) = match piece {
                Piece::Italic(text) => (text.as_str(), 0.0, r#" font-style="italic""#),
                Piece::Upright(text) => (text.as_str(), 0.0, ""),
                Piece::Subscript(text) => (text.as_str(), 0.2 * size, small.as_str()),
                Piece::Superscript(text) => (text.as_str(), -0.35 * size, small.as_str()),
                Piece::Root(_) => ("√", 0.0, ""),
            };
            let step = depth - std::mem::replace(sunk, depth);
            let shift = if step == 0.0 { String::new() } else { format!(r#" dy="{step:.1}""#) };
            write!(self.out, "<tspan{font}{shift}>{}</tspan>", escaped(text))?;
            if let Piece::Root(inside) = piece {
                write!(self.out, r#"<tspan text-decoration="overline">"#)?;
                self.pieces(inside, size, sunk)?;
                write!(self.out, "</tspan>")?;
            }
        }
        Ok(())
    }
}

/// Text as XML content or an attribute. A character that XML forbids becomes U+FFFD.
pub(crate) fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(char::REPLACEMENT_CHARACTER),
            _ => escaped.push(character),
        }
    }
    escaped
}
