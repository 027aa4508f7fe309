//! The options that decide where things are, and whether they are drawn. Others change nothing.

use std::collections::BTreeMap;
use std::rc::Rc;

use geoint_engine::figure::vector::Vector;

use super::clipping::Clip;
use super::shapes::OTHER_SHAPES;
use crate::error::{Result, quoted, unread};
use crate::geometry::{Affine, flat};
use crate::reader::Reader;
use crate::tex::macros::{END_OF_VALUE, Key};
use crate::tex::scan::{Scanner, keys};

/// The options whose values are kept as they are written, for the operation that reads them.
const KEPT: &str = "radius,x radius,y radius,start angle,end angle,delta angle,domain,samples,\
    samples at,variable,out,in,bend left,bend right,looseness,name path,name,at,pos,anchor,\
    circle through,minimum size,node distance,node contents,only marks,mark,coordinate,decorate,\
    minimum width,minimum height,regular polygon sides,shape border rotate,transform shape,on grid,\
    shorten <,shorten >,add,clip";
/// Options that move things in a way that is not followed.
const UNREAD: &str = "transform canvas,3d view,isometric view,name prefix,name suffix,\
    tdplot_main_coords,tdplot_rotated_coords,canvas is plane,trig format,shift only,to path,\
    insert path,append after command,on chain,fit";
const POSITIONS: [(&str, &str); 7] = [
    ("at start", "0"),
    ("very near start", "0.125"),
    ("near start", "0.25"),
    ("midway", "0.5"),
    ("near end", "0.75"),
    ("very near end", "0.875"),
    ("at end", "1"),
];

#[derive(Clone)]
pub(crate) struct Style {
    pub transform: Affine,
    /// The vectors of the coordinates that have no unit.
    pub axes: Affine,
    /// The product of the options `scale`, which treat both axes alike.
    pub zoom: f64,
    pub is_drawn: bool,
    pub is_filled: bool,
    pub is_dashed: bool,
    pub has_arrow: bool,
    pub is_transparent: bool,
    pub is_white: bool,
    pub values: BTreeMap<&'static str, Rc<str>>,
    pub labels: Vec<Rc<str>>,
    /// The areas that clip what is drawn, and the one that the present path adds to them.
    pub clips: Vec<Clip>,
    pub own_clip: Option<Clip>,
    /// The direction of an option such as `above left`, and its value.
    pub beside: Option<(Vector, Rc<str>)>,
}

impl Default for Style {
    fn default() -> Self {
        let [x, y, _] = Vector::AXES;
        Style {
            transform: Affine::IDENTITY,
            axes: Affine { columns: [x, y, Vector::new(-0.385, -0.385, 1.0)], ..Affine::IDENTITY },
            zoom: 1.0,
            is_drawn: false,
            is_filled: false,
            is_dashed: false,
            has_arrow: false,
            is_transparent: false,
            is_white: false,
            values: BTreeMap::new(),
            labels: Vec::new(),
            clips: Vec::new(),
            own_clip: None,
            beside: None,
        }
    }
}

impl Style {
    /// The map from coordinates with no unit to the page.
    pub(crate) fn frame(&self) -> Affine {
        self.transform.after(&self.axes)
    }

    /// The centimetres in a unit of the coordinates. Where the two axes differ, it is the unit of
    /// the one that is stretched less, so the figure keeps the shape that it has on the page.
    pub(crate) fn unit(&self) -> f64 {
        let [x, y, _] = self.frame().columns.map(|axis| flat(axis).norm());
        let stretch = |length: f64| (length / self.zoom.abs()).ln().abs();
        if stretch(y) < stretch(x) - 1e-9 { y } else { x }
    }

    pub(crate) fn get(&self, key: &str) -> Option<Rc<str>> {
        self.values.get(key).cloned()
    }
}

fn is_shape(key: &str) -> bool {
    ["circle", "rectangle", "regular polygon"]
        .into_iter()
        .chain(OTHER_SHAPES.split(','))
        .any(|s| s == key)
}

fn direction(key: &str) -> Option<Vector> {
    let step = |word| match word {
        "above" => Some(Vector::new(0.0, 1.0, 0.0)),
        "below" => Some(Vector::new(0.0, -1.0, 0.0)),
        "left" => Some(Vector::new(-1.0, 0.0, 0.0)),
        "right" => Some(Vector::new(1.0, 0.0, 0.0)),
        _ => None,
    };
    key.split(' ').try_fold(Vector::default(), |sum, word| Some(sum + step(word)?))
}

impl Reader<'_> {
    /// Applies a list of options. One that cannot be read is reported, and the others still apply.
    pub(crate) fn set_options(&mut self, options: &str) -> Result {
        self.budget.spend(options.len())?;
        for (key, value) in keys(options) {
            let result = self.nested(|reader| reader.set_option(&key, value));
            self.tolerate(result)?;
        }
        Ok(())
    }

    /// The value of a kept option as a number.
    pub(crate) fn option_number(&self, key: &str) -> Result<Option<f64>> {
        self.style.get(key).map(|value| self.number(&value)).transpose()
    }

    fn set_option(&mut self, key: &str, value: &str) -> Result {
        if key.starts_with('"') {
            let text = key.split('"').nth(1).unwrap_or_default();
            self.style.labels.push(self.expand(text)?.into());
            return Ok(());
        }
        if let Some((name, handler)) = key.split_once("/.") {
            return self.define_style(name, handler, value);
        }
        if let Some(style) = self.macros.get(&Key::Style(key.to_owned())) {
            let value = style.default.as_deref().filter(|_| value.is_empty()).unwrap_or(value);
            let ended = format!("{value}{END_OF_VALUE}");
            let arguments = match style.delimiters.is_empty() {
                true => vec![value],
                false => style.arguments(&mut Scanner::new(&ended))?,
            };
            return self.set_options(&self.filled(&style.body, &arguments)?);
        }
        match key {
            "declare function" => self.declare_functions(value),
            "name intersections" => self.name_intersections(value),
            "style" => self.set_options(value),
            "preaction" | "postaction" => {
                self.style.is_drawn |= keys(value).iter().any(|(key, _)| key == "draw");
                Ok(())
            }
            "variable" => self.plain_option(key, value),
            _ if key.starts_with('\\') => match self.expand(key)? {
                expanded if expanded == key => Err(unread!("{} is not defined", quoted(key))),
                expanded => self.set_options(&format!("{expanded}={{{value}}}")),
            },
            _ => self.plain_option(key.trim_end_matches(" global"), &self.expand(value)?),
        }
    }

    fn plain_option(&mut self, key: &str, value: &str) -> Result {
        let style = &mut self.style;
        match key {
            "draw" => {
                style.is_drawn = value != "none";
                style.is_white = value == "white" || value.is_empty() && style.is_white;
            }
            "color" | "white" | "black" => style.is_white = key == "white" || value == "white",
            "double" => style.is_white = false,
            "transparent" => style.is_transparent = true,
            "opacity" | "draw opacity" => style.is_transparent = value.parse() == Ok(0.0),
            "fill" => style.is_filled = value != "none",
            "solid" => style.is_dashed = false,
            "label" | "pin" => style.labels.push(value.into()),
            "shape" if value != "shape" => return self.plain_option(value, ""),
            _ if is_shape(key) => drop(style.values.insert("shape", key.into())),
            _ if key.starts_with(['-', '<']) || key.ends_with("->") => style.has_arrow = key != "-",
            _ if key.contains("dash") || key.ends_with("dotted") => style.is_dashed = true,
            _ if UNREAD.split(',').any(|unread| unread == key) => {
                return Err(unread!("the option `{key}` is not read, so points may be misplaced"));
            }
            _ => {
                if let Some(kept) = KEPT.split(',').find(|&kept| kept == key) {
                    style.values.insert(kept, value.into());
                } else if let Some((_, share)) = POSITIONS.iter().find(|entry| entry.0 == key) {
                    style.values.insert("pos", (*share).into());
                } else if let Some(direction) = direction(key) {
                    style.beside = Some((direction, value.into()));
                } else if let Some(direction) = key.strip_suffix(" of").and_then(direction) {
                    style.beside = Some((direction.unit(), format!("of {value}").into()));
                    style.values.insert("on grid", "".into());
                } else {
                    return self.transform_option(key, value);
                }
            }
        }
        Ok(())
    }
}
