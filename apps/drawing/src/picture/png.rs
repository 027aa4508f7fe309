//! Paints a picture's SVG, with fonts that are part of the program.

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{self, Font, FontData, FontKey, FontResolver, FontStyle};

use super::Picture;

const SIDES: std::ops::RangeInclusive<u32> = 16..=8192;

/// Why a picture was not made into a PNG.
#[derive(Debug, thiserror::Error)]
pub enum PngError {
    /// The size that was asked for is out of range.
    #[error("a PNG's longer side is from {least} to {most} pixels, not {0}", least = SIDES.start(), most = SIDES.end())]
    Size(u32),
    /// The picture's SVG could not be read.
    #[error("cannot paint the picture: {0}")]
    Paint(#[from] usvg::Error),
    /// The pixels could not be compressed.
    #[error("cannot encode the picture: {0}")]
    Encode(#[from] png::EncodingError),
}

/// Upright and italic, then a font with more scripts.
const FONTS: [fn() -> &'static [u8]; 3] =
    [dejavu::serif_condensed::regular, dejavu::serif_condensed::italic, dejavu::sans::regular];

struct Fonts;

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(FontKey(u64::from(font.style() == FontStyle::Italic)))
    }

    fn select_fallback(&self, _: char, _: &Font, used: &[FontKey]) -> Option<FontKey> {
        Some(FontKey(2)).filter(|key| !used.contains(key))
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        FONTS.get(key.0 as usize).map(|font| FontData::new(font(), 0))
    }
}

impl Picture {
    /// A PNG file on a white ground, whose longer side has this many pixels.
    pub fn png(&self, longer_side: u32) -> Result<Vec<u8>, PngError> {
        if !SIDES.contains(&longer_side) {
            return Err(PngError::Size(longer_side));
        }
        let fonts = usvg::Resolvers { font: &Fonts, ..usvg::Resolvers::default() };
        let tree = usvg::Tree::from_str(&self.svg(), &usvg::Options::default(), &fonts)?;
        let size = self.size();
        let scale = f64::from(longer_side) / size[0].max(size[1]);
        let [width, height] = size.map(|side| ((side * scale).round() as u32).max(1));
        let mut pixels = Pixmap::new(width, height).ok_or(PngError::Size(longer_side))?;
        pixels.fill(Color::WHITE);
        let transform = Transform::from_scale(scale as f32, scale as f32);
        resvg::render(&tree, transform, &mut pixels.as_mut());

        let mut opaque = Vec::with_capacity(pixels.data().len() / 4 * 3);
        pixels.data().chunks_exact(4).for_each(|pixel| opaque.extend_from_slice(&pixel[..3]));
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        encoder.set_filter(png::Filter::Up);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&opaque)?;
        writer.finish()?;
        Ok(bytes)
    }
}
