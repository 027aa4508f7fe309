//! The macros of tkz-euclide, as in its versions 4 and 5, and the commoner ones of earlier versions.

mod constructions;
mod draw;
mod meet;
mod older;
mod points;
mod triangles;

pub(crate) use older::is_old;

use crate::canvas::Outline;
use crate::error::{Result, quoted, unread};
use crate::place::Place;
use crate::reader::Reader;
use crate::tex::math::{CM, printed};
use crate::tex::scan::{Scanner, keys, split};

const RESULT: &str = "tkzPointResult";
const RESULTS: [&str; 2] = ["tkzFirstPointResult", "tkzSecondPointResult"];

/// A macro and its arguments, with the source's own macros expanded in them.
#[derive(Clone)]
struct Call<'a> {
    /// Without `tkz`.
    name: &'a str,
    options: &'a str,
    keys: Vec<(String, &'a str)>,
    round: Vec<String>,
    curly: Vec<String>,
}

impl Call<'_> {
    fn get(&self, key: &str) -> Option<&str> {
        self.keys.iter().rfind(|entry| entry.0 == key).map(|entry| entry.1)
    }

    fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    /// The first key that chooses what is made, and its value.
    fn kind(&self) -> (&str, &str) {
        let settings = ["K", "normed", "swap", "name", "sides"];
        let kind = self.keys.iter().find(|entry| !settings.contains(&entry.0.as_str()));
        kind.map_or(("", ""), |(key, value)| (key, value))
    }

    fn round(&self, index: usize) -> Result<&str> {
        let missing = || unread!("`\\tkz{}` lacks an argument in round brackets", self.name);
        self.round.get(index).map(String::as_str).ok_or_else(missing)
    }

    fn curly(&self, index: usize) -> Result<&str> {
        let missing = || unread!("`\\tkz{}` lacks an argument in braces", self.name);
        self.curly.get(index).map(|text| text.trim()).ok_or_else(missing)
    }

    fn unknown(&self) -> crate::error::Error {
        match self.options.trim() {
            "" => unread!("`\\tkz{}` is not read", self.name),
            options => unread!("`\\tkz{}` is not read with {}", self.name, quoted(options)),
        }
    }
}

/// The word after `word` in a value such as `center O angle 30`.
fn after<'a>(value: &'a str, word: &str) -> Result<&'a str> {
    let words = ["center", "angle", "ratio", "radius", "point", "through", "from", "to"];
    let rest = value.split_once(&format!("{word} ")).map(|parts| parts.1);
    let rest = rest.ok_or_else(|| unread!("{} lacks `{word}`", quoted(value)))?;
    let end = words.iter().filter_map(|word| rest.find(&format!(" {word} "))).min();
    Ok(rest[..end.unwrap_or(rest.len())].trim())
}

impl Reader<'_> {
    pub(crate) fn tkz(&mut self, name: &str, scanner: &mut Scanner) -> Result {
        let options = self.expand(scanner.options()?)?;
        let (mut round, mut curly) = (Vec::new(), Vec::new());
        while let Some(inside) = scanner.group('(')? {
            round.push(self.expand(inside)?);
        }
        while let Some(inside) = scanner.group('{')? {
            curly.push(self.expand(inside)?);
        }
        self.budget.spend(100)?;
        let call = Call { name: &name[3..], options: &options, keys: keys(&options), round, curly };
        let start = |prefixes: &[&str]| prefixes.iter().any(|prefix| call.name.starts_with(prefix));
        if start(&["Draw", "Label", "AutoLabel", "Mark", "Fill", "Text"]) {
            return self.grouped(|reader| reader.tkz_draw(&call));
        }
        match call.name {
            "Init" => return self.tkz_init(&call),
            "Clip" => return self.tkz_clip(&call),
            "ClipCircle" | "ClipPolygon" if !call.has("out") => {
                let name = &call.name.replace("Clip", "Draw");
                let outline = Call { name, options: "clip,transparent", ..call.clone() };
                return self.keeping_clip(|reader| reader.tkz_draw(&outline));
            }
            "SetUpLine" => return self.define_style("line style", "append style", &options),
            // It shows the arcs of a construction, and leaves the results of `\tkzDefLine`.
            "ShowLine" => {
                let mut line = Call { name: "DefLine", ..call.clone() };
                let kinds = ["mediator", "bisector", "perpendicular", "orthogonal", "parallel"];
                line.keys.retain(|(key, _)| kinds.contains(&key.as_str()));
                // The arcs are no part of the figure, so it is no fault if a style hides the kind.
                return self.make_results(&line).or(Ok(()));
            }
            "SetUpStyle" => return self.define_style(call.curly(0)?, "style", &options),
            _ if start(&[
                "SetUp",
                "Clip",
                "Grid",
                "Axe",
                "Show",
                "Compass",
                "Pic",
                "Rep",
                "Protractor",
            ]) =>
            {
                return Ok(());
            }
            _ => {}
        }
        if self.tkz_name(&call)? {
            return Ok(());
        }
        self.make_results(&call)
    }

    /// After a failure there are no results, so `\tkzGetPoint` cannot name those of an earlier macro.
    fn make_results(&mut self, call: &Call) -> Result {
        let made = self.tkz_make(call);
        for name in RESULTS.into_iter().chain([RESULT]).filter(|_| made.is_err()) {
            self.canvas().nodes.remove(name);
        }
        self.set_results(&made?)
    }

    /// Sets one result, or two. Of two, `\tkzGetPoint` names the first unless a third is given.
    fn set_results(&mut self, made: &[Place]) -> Result {
        let names = if made.len() > 1 { &[RESULTS[0], RESULTS[1], RESULT][..] } else { &[RESULT] };
        let places = made.iter().cycle();
        names.iter().zip(places).try_for_each(|(name, place)| self.name_point(name, place))
    }

    /// Notes the origin and the step of each axis, which `\tkzDefPoint` measures by. The origin is
    /// the start of an axis that does not reach 0.
    fn tkz_init(&mut self, call: &Call) -> Result {
        for axis in ["x", "y"] {
            let get = |key, usual| self.xfp(call.get(&format!("{axis}{key}")).unwrap_or(usual));
            let (least, most, step) = (get("min", "0")?, get("max", "10")?, get("step", "1")?);
            let origin = if least * most > 0.0 { least } else { 0.0 };
            self.macros.set(&format!("tkz@{axis}"), format!("-({origin}))/({step})"));
            for (end, value) in [("min", least), ("max", most)] {
                self.macros.set(&format!("tkz@{axis}{end}"), printed((value - origin) / step));
            }
        }
        Ok(())
    }

    /// Clips to the rectangle of `\tkzInit`, with any `space` round it.
    fn tkz_clip(&mut self, call: &Call) -> Result {
        let space = self.xfp(call.get("space").unwrap_or("0"))?;
        let end = |name: &str, beyond: f64| {
            let end = self.macros.command(&format!("tkz@{name}"))?;
            Some(printed(self.number(&end.body).ok()? + beyond))
        };
        let corner = |[x, y]: [&str; 2], beyond| Some(end(x, beyond)? + "," + &end(y, beyond)?);
        match corner(["xmin", "ymin"], -space).zip(corner(["xmax", "ymax"], space)) {
            Some((low, high)) => self.run(&format!("\\clip ({low}) rectangle ({high});")),
            None => Ok(()),
        }
    }

    /// Defines a macro as a length, given in centimetres. Before version 4 a length was in points,
    /// and a source shows that by writing `pt` after the macro.
    fn set_length(&mut self, name: &str, length: f64) -> Result {
        let unit = if self.source_has(&format!("\\{name} pt"))? { CM } else { 1.0 };
        self.macros.set(name, printed(length * unit));
        Ok(())
    }

    fn set_length_result(&mut self, length: f64) -> Result {
        self.macros.set("tkz@length", printed(length));
        self.set_length("tkzLengthResult", length)
    }

    fn name_point(&mut self, name: &str, place: &Place) -> Result {
        self.canvas().name(name, place.clone(), Outline::Point)
    }

    /// Runs a macro if it names points or numbers, and says whether it does.
    fn tkz_name(&mut self, call: &Call) -> Result<bool> {
        let copies: &[&str] = match call.name {
            "GetPoint" => &[RESULT],
            "GetPoints" => &RESULTS,
            "GetFirstPoint" => &RESULTS[..1],
            "GetSecondPoint" => &RESULTS[1..],
            "SwapPoints" => {
                let (names, places) =
                    (self.items(call.round(0)?)?, self.exactly::<2>(call.round(0)?)?);
                let mut swapped = names.iter().zip(places.iter().rev());
                return swapped
                    .try_for_each(|(name, place)| self.name_point(name, place))
                    .map(|()| true);
            }
            "RenamePoint" => &[call.round(0)?],
            _ => return self.tkz_define(call),
        };
        for (index, from) in copies.iter().enumerate() {
            let name = call.curly(index)?;
            let node = self.node(from).map_err(|_| unread!("there is no result to call `{name}`"));
            let place = node?.place.clone();
            self.name_point(name, &place)?;
        }
        Ok(true)
    }

    fn places(&mut self, list: &str) -> Result<Vec<Place>> {
        self.items(list)?.iter().map(|name| self.coordinate(name)).collect()
    }

    fn exactly<const N: usize>(&mut self, list: &str) -> Result<[Place; N]> {
        let places = self.places(&list.replace("--", ","))?;
        places.try_into().map_err(|_| unread!("{} is not a list of {N} points", quoted(list)))
    }

    /// A circle's centre and radius, from `O,A`, from `O,A,B` with radius AB, or from `O,2`.
    fn tkz_circle(&mut self, list: &str, has_radius: bool) -> Result<(Place, f64)> {
        if let (true, &[centre, radius]) = (has_radius, &split(list, ",")[..]) {
            return Ok((self.coordinate(centre)?, self.along(0, radius)?.norm()));
        }
        match &self.places(list)?[..] {
            [centre, on] => Ok((centre.clone(), self.apart(centre, on))),
            [centre, a, b] => Ok((centre.clone(), self.apart(a, b))),
            _ => Err(unread!("{} is not a circle", quoted(list))),
        }
    }
}
