//! From a picture to the patches that a vision encoder reads, as `transformers` prepares them.

mod resize;

use std::path::PathBuf;
use std::sync::Arc;

use candle_core::{Device, Tensor};
use image::{Rgb, RgbImage};
use serde_json::{Value, json};

use crate::network::{Fields, Idefics3, QwenVl, Tower};
use crate::{Error, Result, files};
use resize::{Filter, resize};

/// A PNG or a JPEG.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Image {
    /// The file at this path.
    File(PathBuf),
    /// The contents of such a file.
    Bytes(Arc<[u8]>),
    /// A white square, which shows how much a model gets from its pictures.
    Blank,
}

impl Image {
    /// What is transparent is shown on white.
    fn pixels(&self) -> Result<RgbImage> {
        let fault = |why| format!("it cannot be read as a PNG or a JPEG: {why}");
        let decoded = match self {
            Image::File(path) => image::load_from_memory(&files::read(path)?)
                .map_err(|why| Error::in_file(path, fault(why)))?,
            Image::Bytes(bytes) => image::load_from_memory(bytes)
                .map_err(|why| Error::Input(format!("the image: {}", fault(why))))?,
            Image::Blank => return Ok(RgbImage::from_pixel(512, 512, Rgb([255; 3]))),
        };
        let decoded = decoded.into_rgba8();
        Ok(RgbImage::from_fn(decoded.width(), decoded.height(), |x, y| {
            let [red, green, blue, alpha] = decoded.get_pixel(x, y).0.map(u32::from);
            Rgb([red, green, blue].map(|level| (255 - ((255 - level) * alpha + 127) / 255) as u8))
        }))
    }
}

/// A picture, scaled and cut into the squares that a vision encoder reads.
#[derive(Clone)]
pub struct Patches {
    /// A row for each patch.
    pub values: Tensor,
    /// The height and width, in Qwen2.5-VL's cells or in Idefics3's tiles. Both are 0 for a picture
    /// that Idefics3 does not cut into tiles.
    pub grid: [usize; 2],
}

/// What `preprocessor_config.json` says.
#[derive(Clone, Debug)]
pub(crate) struct Preprocessor {
    mean: [f32; 3],
    deviation: [f32; 3],
    filter: Filter,
    /// The least and the greatest size: an area for Qwen2.5-VL, and a longer side for Idefics3.
    sizes: [u32; 2],
    splits: bool,
}

impl Preprocessor {
    pub fn new(config: Fields, tower: &Tower) -> std::result::Result<Preprocessor, String> {
        let size = Fields(&config.0["size"]);
        let (filter, sizes) = match tower {
            Tower::Idefics3(_) => (1, [1, size.or("longest_edge", 1456)?]),
            Tower::QwenVl(_) => {
                let least = config.or("min_pixels", size.or("shortest_edge", 3136)?)?;
                (3, [least, config.or("max_pixels", size.or("longest_edge", 1_003_520)?)?])
            }
        };
        Ok(Preprocessor {
            mean: config.or("image_mean", [0.5; 3])?,
            deviation: config.or("image_std", [0.5; 3])?,
            filter: match config.or("resample", filter)? {
                1 => Filter::Lanczos,
                2 => Filter::Bilinear,
                3 => Filter::Bicubic,
                other => return Err(format!("`resample` {other} is not supported")),
            },
            sizes,
            splits: config.or("do_image_splitting", true)?,
        })
    }

    /// Changes a configuration as [`crate::Model::limit_pictures`] says.
    pub fn limit(config: &mut Value, tower: &Tower, side: u32) {
        match tower {
            Tower::Idefics3(_) => config["size"] = json!({ "longest_edge": side }),
            Tower::QwenVl(_) => {
                let (least, most) = (3136.min(side * side), side * side);
                (config["min_pixels"], config["max_pixels"]) = (json!(least), json!(most));
                config["size"] = json!({ "shortest_edge": least, "longest_edge": most });
            }
        }
    }

    pub fn patches(&self, image: &Image, tower: &Tower) -> Result<Patches> {
        let picture = image.pixels()?;
        let (values, columns, grid) = match tower {
            Tower::Idefics3(tower) => self.tiles(&picture, tower),
            Tower::QwenVl(tower) => self.cells(&picture, tower),
        };
        let shape = (values.len() / columns, columns);
        Ok(Patches { values: Tensor::from_vec(values, shape, &Device::Cpu)?, grid })
    }

    /// Adds the patch with this corner, channel by channel and each channel `frames` times.
    fn cut(
        &self,
        picture: &RgbImage,
        [x, y]: [usize; 2],
        side: usize,
        frames: usize,
        out: &mut Vec<f32>,
    ) {
        for channel in (0..3 * frames).map(|plane| plane / frames) {
            out.extend((0..side * side).map(|at| {
                let level =
                    picture.get_pixel((x + at % side) as u32, (y + at / side) as u32)[channel];
                (f32::from(level) / 255.0 - self.mean[channel]) / self.deviation[channel]
            }));
        }
    }

    /// The tiles of a large picture, and then the whole picture as one tile.
    fn tiles(&self, picture: &RgbImage, tower: &Idefics3) -> (Vec<f32>, usize, [usize; 2]) {
        let Idefics3 { tile, patch, .. } = *tower;
        let side = tile as u32;
        let size = with_longer_side(picture, self.sizes[1].clamp(1, 4096), 2);
        let mut picture = resize(picture, size, self.filter);
        let mut grid = [0; 2];
        if self.splits {
            let longer = picture.width().max(picture.height()).next_multiple_of(side);
            picture = resize(&picture, with_longer_side(&picture, longer, side), self.filter);
            if longer > side {
                grid = [picture.height(), picture.width()].map(|pixels| (pixels / side) as usize);
            }
        }
        let whole = resize(&picture, [side; 2], self.filter);
        let parts =
            (0..grid[0] * grid[1]).map(|at| (&picture, at % grid[1] * tile, at / grid[1] * tile));
        let (mut values, across) = (Vec::new(), tile / patch);
        for (source, x, y) in parts.chain([(&whole, 0, 0)]) {
            for at in 0..across * across {
                let corner = [x + at % across * patch, y + at / across * patch];
                self.cut(source, corner, patch, 1, &mut values);
            }
        }
        (values, 3 * patch * patch, grid)
    }

    /// The picture in whole cells, as near its own size as the bounds on its area allow.
    fn cells(&self, picture: &RgbImage, tower: &QwenVl) -> (Vec<f32>, usize, [usize; 2]) {
        let QwenVl { patch, merge, frames, .. } = *tower;
        let (cell, [least, most]) = ((patch * merge) as f64, self.sizes.map(f64::from));
        let sides = [picture.height(), picture.width()].map(f64::from);
        let nearest = sides.map(|side| (side / cell).round_ties_even());
        let (area, own) = (nearest[0] * nearest[1] * cell * cell, sides[0] * sides[1]);
        let grid = if area > most {
            sides.map(|side| (side / (own / most).sqrt() / cell).floor())
        } else if area < least {
            sides.map(|side| (side * (least / own).sqrt() / cell).ceil())
        } else {
            nearest
        };
        let [rows, columns] = grid.map(|cells| (cells as usize).max(1));
        let picture =
            resize(picture, [columns, rows].map(|n| (n * patch * merge) as u32), self.filter);
        let mut values = Vec::new();
        for (cell, at) in
            (0..rows * columns).flat_map(|c| (0..merge * merge).map(move |at| (c, at)))
        {
            let corner = [cell % columns * merge + at % merge, cell / columns * merge + at / merge];
            self.cut(&picture, corner.map(|patches| patches * patch), patch, frames, &mut values);
        }
        (values, 3 * frames * patch * patch, [rows, columns])
    }
}

/// The width and height in the same proportion, with the shorter side rounded up to a multiple.
fn with_longer_side(picture: &RgbImage, longer: u32, multiple: u32) -> [u32; 2] {
    let aspect = f64::from(picture.width()) / f64::from(picture.height());
    let shorter = |pixels: f64| (pixels as u32).max(1).next_multiple_of(multiple);
    match aspect >= 1.0 {
        true => [longer, shorter(f64::from(longer) / aspect)],
        false => [shorter(f64::from(longer) * aspect), longer],
    }
}
