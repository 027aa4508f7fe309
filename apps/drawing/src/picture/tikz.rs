//! Writes a picture as TikZ, which needs no library and has only ASCII in it.

use std::fmt::{self, Write};

use geoint_engine::figure::plane::heading;
use geoint_engine::figure::vector::Vector;

use super::{Ink, Picture, Shape};
use crate::text::Piece;

/// Pixels in a centimetre, and TeX's points in a pixel.
const CENTIMETRE: f64 = 50.0;
const POINTS: f64 = 28.45 / CENTIMETRE;

const GREEK: &str = "αalpha βbeta γgamma δdelta εvarepsilon ζzeta ηeta θtheta ιiota κkappa λlambda \
    μmu νnu ξxi πpi ρrho σsigma τtau υupsilon φvarphi ϕphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta \
    ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega ℓell ·cdot \\backslash ~sim ^wedge";

impl Picture {
    /// A `tikzpicture` environment, in centimetres.
    pub fn tikz(&self) -> String {
        let mut writer = Writer { out: String::new(), corner: self.frame().0, names: Vec::new() };
        writer.picture(self).expect("writing to a string cannot fail");
        writer.out
    }

    /// A LaTeX document whose one page is the picture. It needs only the package `tikz`.
    pub fn tex(&self) -> String {
        format!(include_str!("document.tex"), picture = self.tikz().trim_end())
    }
}

struct Writer {
    out: String,
    corner: Vector,
    /// The coordinates that have names.
    names: Vec<(String, Vector)>,
}

/// The option that gives an ink its colour, and a comma, unless it is black.
fn colour(ink: Ink) -> String {
    match ink.pen().colour {
        [0, 0, 0] => String::new(),
        [red, green, blue] => format!("color={{rgb,255:red,{red};green,{green};blue,{blue}}}, "),
    }
}

fn style(ink: Ink) -> String {
    let prefix = if ink == Ink::SolidAuxiliary { "solid " } else { "" };
    format!("geoint {prefix}{}", ink.pen().name)
}

impl Writer {
    fn at(&self, point: Vector) -> String {
        match self.names.iter().find(|named| (named.1 - point).norm() < 1e-3) {
            Some((name, _)) => format!("({name})"),
            None => {
                let place = (point - self.corner) * CENTIMETRE.recip();
                format!("({:.3},{:.3})", place.x, place.y)
            }
        }
    }

    fn picture(&mut self, picture: &Picture) -> fmt::Result {
        write!(self.out, "\\begin{{tikzpicture}}[line cap=round, line join=round")?;
        let inks = Ink::ALL.into_iter().filter(|&ink| picture.drawn_in(ink).next().is_some());
        inks.clone().try_for_each(|ink| self.define(ink))?;
        writeln!(self.out, "]")?;
        for dot in &picture.dots {
            let (name, place) = (self.fresh(&dot.name), self.at(dot.at));
            writeln!(self.out, "  \\coordinate ({name}) at {place};")?;
            self.names.push((name, dot.at));
        }
        for ink in inks {
            picture.drawn_in(ink).try_for_each(|shape| self.shape(shape, ink))?;
        }
        for dot in &picture.dots {
            let (colour, place) = (colour(dot.ink), self.at(dot.at));
            let options = colour.strip_suffix(", ").map_or(String::new(), |c| format!("[{c}]"));
            writeln!(self.out, "  \\fill{options} {place} circle (1.3pt);")?;
        }
        for label in &picture.labels {
            let (colour, place) = (colour(label.ink), self.at(label.centre));
            let font = if label.size < 16.0 { ", font=\\small" } else { "" };
            let text = math(&label.text.0);
            writeln!(self.out, "  \\node[{colour}inner sep=0{font}] at {place} {{${text}$}};")?;
        }
        writeln!(self.out, "\\end{{tikzpicture}}")
    }

    /// A name of ASCII letters and digits that no coordinate has yet.
    fn fresh(&self, name: &str) -> String {
        let plain = |c: char| match c {
            '₀'..='₉' => char::from_digit(c as u32 - '₀' as u32, 10),
            '\'' => Some('p'),
            _ => c.is_ascii_alphanumeric().then_some(c),
        };
        let mut name: String = name.chars().filter_map(plain).collect();
        while name.is_empty() || name == "cycle" || self.names.iter().any(|n| n.0 == name) {
            name.push('x');
        }
        name
    }

    fn define(&mut self, ink: Ink) -> fmt::Result {
        let (pen, name, colour) = (ink.pen(), style(ink), colour(ink));
        write!(self.out, ",\n    {name}/.style={{{colour}line width={:.2}pt", pen.width * POINTS)?;
        for (i, length) in pen.dashes.iter().enumerate() {
            let word = [if i == 0 { ", dash pattern=on" } else { " on" }, " off"][i % 2];
            write!(self.out, "{word} {:.2}pt", length * POINTS)?;
        }
        write!(self.out, "}}")
    }

    fn shape(&mut self, shape: &Shape, ink: Ink) -> fmt::Result {
        let joined = |points: &[Vector]| {
            let places: Vec<_> = points.iter().map(|&point| self.at(point)).collect();
            places.chunks(6).map(|row| row.join(" -- ")).collect::<Vec<_>>().join("\n    -- ")
        };
        let (command, path) = match *shape {
            Shape::Path(ref points) => ("draw", joined(points)),
            Shape::Region(ref points) => ("fill", joined(points) + " -- cycle"),
            Shape::Circle { centre, radius } => {
                ("draw", format!("{} circle ({:.3})", self.at(centre), radius / CENTIMETRE))
            }
            Shape::Arc { centre, radius, from, sweep } => {
                let start = self.at(centre + heading(from) * radius);
                let (from, to) = (from.to_degrees(), (from + sweep).to_degrees());
                ("draw", format!("{start} arc ({from:.1}:{to:.1}:{:.3})", radius / CENTIMETRE))
            }
        };
        let faint = if command == "fill" && ink == Ink::Lit { ", opacity=0.35" } else { "" };
        writeln!(self.out, "  \\{command}[{}{faint}] {path};", style(ink))
    }
}

fn math(pieces: &[Piece]) -> String {
    let mut out = String::new();
    for piece in pieces {
        out += &match piece {
            Piece::Italic(text) if text.chars().count() == 1 => symbols(text),
            Piece::Italic(text) => format!("\\mathit{{{}}}", symbols(text)),
            Piece::Upright(text) if text.contains(char::is_alphabetic) => {
                format!("\\mathrm{{{}}}\\,", symbols(text))
            }
            Piece::Upright(text) => symbols(text),
            Piece::Subscript(text) => format!("_{{{}}}", symbols(text)),
            Piece::Superscript(text) if out.ends_with(|c: char| c.is_ascii_alphanumeric()) => {
                format!("^{{{}}}", symbols(text))
            }
            Piece::Superscript(text) => format!("{{}}^{{{}}}", symbols(text)),
            Piece::Root(inside) => format!("\\sqrt{{{}}}", math(inside)),
        };
    }
    out
}

/// Text for math mode. A character that pdfLaTeX has no symbol for is given by its code point.
fn symbols(text: &str) -> String {
    let symbol = |c: char| match c {
        '′' => "'".to_owned(),
        '°' => "{}^\\circ{}".to_owned(),
        '−' => "-".to_owned(),
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        _ if c.is_ascii_alphanumeric() || " +-=/|().,:;!?*<>[]".contains(c) => c.to_string(),
        _ => match GREEK.split(' ').find_map(|entry| entry.strip_prefix(c)) {
            Some(command) => format!("\\{command} "),
            None => format!("\\mbox{{\\tiny U+{:04X}}}", c as u32),
        },
    };
    text.chars().map(symbol).collect()
}
