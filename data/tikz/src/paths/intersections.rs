//! The intersections library: where two named paths cross.

use geoint_engine::figure::plane::{crossing, distance, partway};
use geoint_engine::figure::vector::Vector;

use crate::canvas::{Outline, Piece};
use crate::error::{Result, quoted, unread};
use crate::place::Place;
use crate::reader::Reader;
use crate::tex::scan::{Scanner, keys, unbraced};

/// How far past its end a stroke still meets another, and how near two crossings are one.
const SLACK: f64 = 2e-3;

struct Crossing {
    place: Place,
    /// How far along each path it is, in pieces.
    times: [f64; 2],
}

/// Where two chains of points cross, with the share of each that comes before.
fn crossings(first: &[Vector], second: &[Vector]) -> Vec<(Vector, [f64; 2])> {
    let mut found = Vec::new();
    for (i, a) in first.windows(2).enumerate() {
        for (j, b) in second.windows(2).enumerate() {
            let Some([s, t]) = crossing([a[0], a[1]], [b[0], b[1]]) else { continue };
            let is_within = |share: f64, ends: &[Vector]| {
                ((share - 0.5).abs() - 0.5) * distance(ends[0], ends[1]) <= SLACK
            };
            if is_within(s, a) && is_within(t, b) {
                let times = [(i, s, first), (j, t, second)];
                let times =
                    times.map(|(n, share, all)| (n as f64 + share) / (all.len() - 1) as f64);
                found.push((partway([a[0], a[1]], s), times));
            }
        }
    }
    found
}

impl Reader<'_> {
    /// Runs `name intersections={of=a and b, by={X, Y}}`.
    pub(crate) fn name_intersections(&mut self, options: &str) -> Result {
        let options = keys(options);
        let written = |name: &str| options.iter().find(|key| key.0 == name).map(|key| key.1);
        let get = |name: &str| self.expand(written(name).unwrap_or_default());
        let (of, by, prefix, sort) = (get("of")?, get("by")?, get("name")?, get("sort by")?);
        let (first, second) =
            of.split_once(" and ").ok_or_else(|| unread!("`of` needs two paths"))?;
        let names = [first.trim(), second.trim()];
        let mut found = self.crossings_of(names)?;
        if let Some(path) = names.iter().position(|&name| name == sort) {
            found.sort_by(|a, b| a.times[path].total_cmp(&b.times[path]));
        }
        if let Some(total) = written("total") {
            self.macros.set(total, found.len().to_string());
        }
        let prefix = if prefix.is_empty() { "intersection" } else { &prefix };
        for (number, Crossing { place, .. }) in (1..).zip(&found) {
            self.canvas().name(&format!("{prefix}-{number}"), place.clone(), Outline::Point)?;
        }
        for (index, item) in self.items(&by)?.iter().enumerate() {
            let mut item = Scanner::new(unbraced(item));
            let (options, name) = (item.options()?, item.rest);
            if index >= found.len() {
                let count = found.len();
                return Err(unread!(
                    "{} cross {count} times, so {} is nowhere",
                    quoted(&of),
                    quoted(name)
                ));
            }
            self.run(&format!("\\coordinate[{options}] ({name}) at ({prefix}-{});", index + 1))?;
        }
        Ok(())
    }

    /// In TikZ's order: by the pieces of the first path, and then by those of the second.
    fn crossings_of(&self, names: [&str; 2]) -> Result<Vec<Crossing>> {
        let [first, second] = names.map(|name| {
            let path = self.canvas.as_ref().and_then(|canvas| canvas.paths.get(name));
            path.ok_or_else(|| unread!("no path is named {}", quoted(name)))
        });
        let (first, second, mut found) = (first?, second?, Vec::<Crossing>::new());
        for (i, a) in first.iter().enumerate() {
            for (j, b) in second.iter().enumerate() {
                let (p, q) = (a.points(), b.points());
                self.budget.spend(p.len() * q.len() / 2)?;
                for (at, [s, t]) in crossings(&p, &q) {
                    self.budget.spend(found.len())?;
                    if found.iter().any(|other| distance(other.place.at, at) < 2.0 * SLACK) {
                        continue;
                    }
                    let place = match (a, b) {
                        (Piece::Straight(a), Piece::Straight(b)) => {
                            Place::inter(a.each_ref(), b.each_ref())?
                        }
                        _ => at.into(),
                    };
                    found.push(Crossing { place, times: [i as f64 + s, j as f64 + t] });
                }
            }
        }
        Ok(found)
    }
}
