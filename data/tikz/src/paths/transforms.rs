//! The options that shift, scale and turn coordinates, and those that set the axes.

use geoint_engine::figure::vector::Vector;

use crate::error::{Result, quoted, unread};
use crate::geometry::{Affine, flat, heading};
use crate::reader::Reader;
use crate::tex::scan::{cut, split};

const AXES: [&str; 3] = ["x", "y", "z"];

fn axis(name: &str) -> Option<usize> {
    AXES.iter().position(|&axis| axis == name)
}

impl Reader<'_> {
    /// Applies an option if it is a transformation.
    pub(crate) fn transform_option(&mut self, key: &str, value: &str) -> Result {
        let [x, y, _] = Vector::AXES;
        let map = match key {
            "shift" => Affine::shift(self.local_point(value)?),
            "xshift" => Affine::shift(x * self.length(value)?),
            "yshift" => Affine::shift(y * self.length(value)?),
            "scale" => {
                self.style.zoom *= self.number(value)?;
                self.about_origin(key, value)?
            }
            "rotate" => self.about_origin(key, value)?,
            "xscale" => Affine::axes(x * self.number(value)?, y),
            "yscale" => Affine::axes(x, y * self.number(value)?),
            "xslant" => Affine::axes(x, y + x * self.number(value)?),
            "yslant" => Affine::axes(x + y * self.number(value)?, y),
            "rotate around" | "scale around" => {
                let (amount, centre) =
                    cut(value, ":").ok_or_else(|| unread!("{} has no `:`", quoted(value)))?;
                let centre = self.local_point(centre)?;
                let map = self.about_origin(key, amount)?;
                Affine { shift: centre - map.linear(centre), ..map }
            }
            "cm" => {
                let [a, b, c, d, shift] = split(value, ",")[..] else {
                    return Err(unread!("`cm` takes four numbers and a point"));
                };
                let column = |top, bottom| Ok(x * self.number(top)? + y * self.number(bottom)?);
                let columns: [Result<Vector>; 2] = [column(a, b), column(c, d)];
                let [first, second] = columns;
                Affine { shift: self.local_point(shift)?, ..Affine::axes(first?, second?) }
            }
            "reset cm" => {
                self.style.transform = Affine::IDENTITY;
                return Ok(());
            }
            _ => return self.axes_option(key, value),
        };
        self.style.transform = self.style.transform.after(&map);
        Ok(())
    }

    fn about_origin(&self, key: &str, amount: &str) -> Result<Affine> {
        let amount = self.number(amount)?;
        Ok(match key.starts_with("scale") {
            true => Affine { columns: Vector::AXES.map(|axis| axis * amount), ..Affine::IDENTITY },
            false => Affine::axes(heading(amount), heading(amount + 90.0)),
        })
    }

    fn axes_option(&mut self, key: &str, value: &str) -> Result {
        let old = self.style.axes.columns;
        if let Some(axis) = axis(key) {
            let on_page = match value.starts_with('(') {
                true => flat(self.local_point(value)?),
                false if axis == 2 => Vector::new(1.0, 1.0, 0.0) * self.length(value)?,
                false => Vector::AXES[axis] * self.length(value)?,
            };
            self.style.axes.columns[axis] = Vector { z: f64::from(axis == 2), ..on_page };
        } else if let Some(axis) = key.strip_prefix("rotate around ").and_then(axis) {
            let (turn, [i, j]) = (heading(self.number(value)?), [1, 2].map(|n| (axis + n) % 3));
            self.style.axes.columns[i] = old[i] * turn.x + old[j] * turn.y;
            self.style.axes.columns[j] = old[j] * turn.x - old[i] * turn.y;
        } else if let Some(plane) = key.strip_prefix("canvas is ") {
            let letter = |at: usize| plane.get(at..=at).and_then(axis);
            let (Some(i), Some(j), Some(k)) = (letter(0), letter(1), letter(12)) else {
                return Err(unread!("the option {} is not read", quoted(key)));
            };
            self.note_solid();
            let shift = old[k] * self.number(value)?;
            let plane = Affine { columns: [old[i], old[j], old[k]], shift };
            self.style.transform = self.style.transform.after(&plane);
            self.style.axes = Affine::IDENTITY;
        }
        Ok(())
    }

    /// Notes that the picture is of a solid, in the axes that it has now.
    pub(crate) fn note_solid(&mut self) {
        if let Some(canvas) = &mut self.canvas {
            canvas.frame.get_or_insert(self.style.frame());
        }
    }
}
