//! A page that shows each reading beside its original. It has no script, and loads nothing.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::Reading;

/// A picture under review.
pub struct Item<'a> {
    /// Its heading on the page.
    pub title: &'a str,
    /// The picture's source, and the number of its first line.
    pub source: (&'a str, usize),
    /// A rendering of the source.
    pub image: Option<&'a Image>,
    /// What was read from it.
    pub reading: &'a Reading,
    /// The `construct` and `connect` lines, for a solution's picture.
    pub constructions: Option<&'a str>,
    /// What kept the reading or the constructions from being complete.
    pub faults: &'a [String],
}

/// An image that a browser shows.
pub struct Image {
    address: String,
}

impl Image {
    /// Takes the bytes of a PNG, JPEG, GIF, WebP or SVG file.
    pub fn new(bytes: &[u8]) -> Option<Image> {
        let start = &bytes[..bytes.len().min(2000)];
        let kind = match bytes {
            [0x89, b'P', b'N', b'G', ..] => "png",
            [0xff, 0xd8, ..] => "jpeg",
            [b'G', b'I', b'F', b'8', ..] => "gif",
            _ if bytes.get(8..12) == Some(b"WEBP") => "webp",
            _ if start.windows(4).any(|window| window == b"<svg") => "svg+xml",
            _ => return None,
        };
        Some(Image { address: format!("data:image/{kind};base64,{}", STANDARD.encode(bytes)) })
    }
}

/// The start of the page, which the items follow.
pub const HEAD: &str = include_str!("review.html");

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn figure(caption: &str, image: Option<&Image>) -> String {
    image.map_or(String::new(), |Image { address }| {
        format!("<figure><figcaption>{caption}</figcaption><img alt=\"{caption}\" src=\"{address}\"></figure>\n")
    })
}

impl Item<'_> {
    /// Its part of the page, which is [`HEAD`] and then these parts.
    pub fn html(&self) -> String {
        let (text, first) = self.source;
        let lines =
            (first..).zip(text.lines()).map(|(number, line)| format!("{number:>4}  {line}\n"));
        let faults = self.faults.iter().map(|fault| format!("<li>{}</li>", escaped(fault)));
        let constructions = self.constructions.map_or(String::new(), |lines| {
            let lines = if lines.is_empty() { "none" } else { lines };
            format!("<h3>Constructions</h3><pre>{}</pre>", escaped(lines))
        });
        format!(
            "<section><h2>{}</h2><ul>{}</ul><div>\n{}{}<figure><figcaption>Source</figcaption>\
             <pre tabindex=\"0\">{}</pre></figure></div>{constructions}</section>\n",
            escaped(self.title),
            faults.collect::<String>(),
            figure("Original", self.image),
            figure("Reading", Image::new(self.reading.picture().svg().as_bytes()).as_ref()),
            escaped(&lines.collect::<String>()),
        )
    }
}
