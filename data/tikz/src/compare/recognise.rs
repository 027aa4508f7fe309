//! Recognises a construction from where a point stands.
//!
//! Where the lines that a construction needs are drawn, the point may be off by rounding. Where
//! nothing but its place speaks for it, it must be ten times as near.

use geoint_engine::figure::plane::{
    crossing, distance, distance_to_line, foot, partway, reflection, share,
};
use geoint_engine::figure::vector::Vector;

use super::scene::{Known, Scene, line};
use crate::geometry::{CENTRES, bearing, centre, turned};
use crate::place::Place;

/// With more known points, three of them give nearly any place by chance.
const MOST_FOR_TRIPLES: usize = 20;

/// The place to explain, and what counts as evidence.
struct Search<'a> {
    scene: &'a Scene<'a>,
    at: Vector,
    needs_lines: bool,
}

fn ends([a, b]: [&Known; 2]) -> [Vector; 2] {
    [a.at, b.at]
}

impl Scene<'_> {
    pub(super) fn drawn(&self, place: &Place) -> Option<String> {
        let search = Search { scene: self, at: place.at, needs_lines: true };
        let ways = [
            Search::midpoint,
            Search::reflection,
            Search::foot,
            Search::plain_crossing,
            Search::second_crossing,
            Search::translation,
            Search::crossing,
            Search::foot_on_plane,
        ];
        ways.iter().find_map(|way| way(&search))
    }

    pub(super) fn exact(&self, place: &Place) -> Option<String> {
        let search = Search { scene: self, at: place.at, needs_lines: false };
        let ways = [
            Search::midpoint,
            Search::foot,
            Search::reflection,
            Search::centre,
            Search::translation,
            Search::crossing,
            Search::mirror_image,
            Search::copied_length,
            Search::rotation,
            Search::foot_on_plane,
            Search::piercing,
        ];
        ways.iter().find_map(|way| way(&search))
    }

    /// Another point that fixes the same line, for a point that is on one new line and no more.
    pub(super) fn on_new_line(&self, place: &Place) -> Option<String> {
        let [run] = self.runs_through(place.at)[..] else { return None };
        let is_on_circle = |&(centre, radius): &(Vector, f64)| {
            (distance(centre, place.at) - radius).abs() <= self.picture.near
        };
        if self.is_old([place.at; 2]) || self.picture.circles.iter().any(is_on_circle) {
            return None;
        }
        let on: Vec<_> = self
            .exact_points()
            .filter(|point| distance_to_line(point.at, run) <= self.picture.near)
            .collect();
        match on[..] {
            [only] => self.towards(only, place.at),
            _ => self.extension(place),
        }
    }

    /// A point past the end of a drawn segment, on the same side as a place on its extension.
    pub(super) fn extension(&self, place: &Place) -> Option<String> {
        let mut on: Vec<_> =
            self.exact_points().filter(|p| self.is_drawn(p.at, place.at)).collect();
        on.sort_by(|a, b| distance(a.at, place.at).total_cmp(&distance(b.at, place.at)));
        let (near, far) = (on.first()?, on.last()?);
        let is_past = on.iter().all(|p| share(p.at, [place.at, near.at]) >= 1.0 - 1e-9);
        (is_past && !self.is_same(near.at, far.at))
            .then(|| format!("reflect {} {}", far.name, near.name))
    }

    /// A point of the ray from a known point to a place, if that is parallel to a drawn line.
    pub(super) fn towards(&self, from: &Known, to: Vector) -> Option<String> {
        let [a, b] = self.drawn_lines().find(|[a, b]| self.is_along([from.at, to], b.at - a.at))?;
        let [a, b] = if (b.at - a.at).dot(to - from.at) > 0.0 { [a, b] } else { [b, a] };
        Some(format!("translate {} {} {}", from.name, a.name, b.name))
    }
}

impl Search<'_> {
    fn slack(&self) -> f64 {
        self.scene.picture.near * if self.needs_lines { 1.0 } else { 0.1 }
    }

    fn is_at(&self, at: Vector) -> bool {
        distance(at, self.at) <= self.slack()
    }

    /// Whether the place is at a point of the picture's own coordinates.
    fn is_truly_at(&self, at: Vector) -> bool {
        self.scene.is_to_scale && self.is_at(self.scene.picture.frame.apply(at))
    }

    fn is_joined(&self, point: &Known) -> bool {
        !self.is_at(point.at) && (!self.needs_lines || self.scene.is_drawn(point.at, self.at))
    }

    /// The known points that a construction may start from.
    fn starts(&self) -> Vec<&Known> {
        self.scene.exact_points().filter(|point| self.is_joined(point)).collect()
    }

    fn lines(&self) -> Vec<[&Known; 2]> {
        let others = self
            .scene
            .pairs()
            .filter(|_| !self.needs_lines && self.scene.known.len() <= MOST_FOR_TRIPLES);
        self.scene.drawn_lines().chain(others).collect()
    }

    fn lines_through(&self) -> Vec<[&Known; 2]> {
        let mut lines = self.lines();
        lines.retain(|&line| {
            distance_to_line(self.at, ends(line)) <= self.slack()
                && !line.iter().any(|end| self.is_at(end.at))
        });
        lines
    }

    fn triples(&self) -> Vec<[&Known; 3]> {
        let points: Vec<_> = self.scene.exact_points().take(MOST_FOR_TRIPLES).collect();
        let mut triples = Vec::new();
        for (k, &c) in points.iter().enumerate() {
            for (j, &b) in points[..k].iter().enumerate() {
                triples.extend(points[..j].iter().map(|&a| [a, b, c]));
            }
        }
        let is_wide = |[a, b, c]: &[&Known; 3]| {
            (b.at - a.at).unit().cross((c.at - a.at).unit()).norm() > 0.02
        };
        triples.into_iter().filter(is_wide).collect()
    }

    fn midpoint(&self) -> Option<String> {
        let halves = |pair: &[&Known; 2]| {
            self.is_at(partway([pair[0].at, pair[1].at], 0.5))
                && pair.iter().all(|end| self.is_joined(end))
        };
        let [a, b] = self.scene.pairs().find(halves)?;
        Some(format!("midpoint {} {}", a.name, b.name))
    }

    fn reflection(&self) -> Option<String> {
        let mut pairs = self.scene.pairs().flat_map(|[a, b]| [[a, b], [b, a]]);
        let [p, o] =
            pairs.find(|[p, o]| self.is_at(partway([p.at, o.at], 2.0)) && self.is_joined(p))?;
        Some(format!("reflect {} {}", p.name, o.name))
    }

    fn foot(&self) -> Option<String> {
        let (truly, lines) = (|at| self.scene.true_place(at), self.lines_through());
        self.starts().into_iter().find_map(|p| {
            let base =
                lines.iter().find(|&&l| self.is_truly_at(foot(truly(p.at), ends(l).map(truly))))?;
            Some(format!("foot {} ({})", p.name, line(*base)))
        })
    }

    fn crossing(&self) -> Option<String> {
        let mut lines: Vec<_> = match self.needs_lines {
            true => (self.scene.runs_through(self.at).into_iter())
                .filter_map(|run| Some((run, self.scene.line(run)?)))
                .collect(),
            false => self.lines_through().into_iter().map(|l| (ends(l), line(l))).collect(),
        };
        let meet = |a: [Vector; 2], b: [Vector; 2]| {
            let is_clear = (a[1] - a[0]).unit().cross((b[1] - b[0]).unit()).norm() > 0.03;
            let is_known =
                |at| self.scene.known.iter().any(|point| self.scene.is_same(point.at, at));
            is_clear && crossing(a, b).is_some_and(|[share, _]| !is_known(partway(a, share)))
        };
        // A projection makes lines look parallel that are not.
        lines.retain(|(_, text)| self.scene.is_to_scale || text.starts_with("line"));
        // Of several lines through the place, those of two known points are the plainest.
        lines.sort_by_cached_key(|(_, text)| (!text.starts_with("line"), text.clone()));
        lines.iter().enumerate().find_map(|(index, (b, second))| {
            let (_, first) = lines[..index].iter().find(|(a, _)| meet(*a, *b))?;
            Some(format!("inter ({first}) ({second})"))
        })
    }

    /// A crossing of two lines that each have two known points.
    fn plain_crossing(&self) -> Option<String> {
        self.crossing().filter(|text| text.starts_with("inter (line") && text.contains(") (line"))
    }

    fn second_crossing(&self) -> Option<String> {
        let (scene, lines) = (self.scene, self.lines_through());
        let circles = scene.picture.circles.iter().filter(|_| scene.is_plane).take(100);
        let mut circles =
            circles.filter(|(o, r)| (distance(*o, self.at) - r).abs() <= self.slack());
        circles.find_map(|&(middle, radius)| {
            let is_on = |p: &&Known| (distance(middle, p.at) - radius).abs() <= self.slack();
            let on: Vec<_> = scene.exact_points().filter(is_on).collect();
            let centre = match (scene.exact_points().find(|p| scene.is_same(p.at, middle)), &on[..])
            {
                (Some(centre), _) => centre.name.clone(),
                (None, [a, b, c, ..]) => format!("(circumcentre {} {} {})", a.name, b.name, c.name),
                _ => return None,
            };
            on.iter().filter(|a| self.is_joined(a)).find_map(|&a| {
                let chord =
                    lines.iter().find(|&&l| distance_to_line(a.at, ends(l)) <= self.slack())?;
                let b = chord.iter().find(|b| !scene.is_same(b.at, a.at))?;
                Some(format!("second_inter ({}) (circle {centre} {})", line([a, b]), a.name))
            })
        })
    }

    fn translation(&self) -> Option<String> {
        let is_side = |[a, b]: [&Known; 2]| match self.needs_lines {
            true => self.scene.is_drawn(a.at, b.at),
            false => self.scene.known.len() <= MOST_FOR_TRIPLES,
        };
        self.starts().into_iter().find_map(|p| {
            let mut steps = self.scene.pairs().flat_map(|[a, b]| [[a, b], [b, a]]);
            let [a, b] = steps.find(|&[a, b]| {
                self.is_at(p.at + b.at - a.at) && a.name != p.name && is_side([a, b])
            })?;
            Some(format!("translate {} {} {}", p.name, a.name, b.name))
        })
    }

    fn centre(&self) -> Option<String> {
        let triples = self.triples();
        CENTRES.iter().find_map(|&word| {
            let is_centre = |corners: &&[&Known; 3]| match word {
                "centroid" => self.is_at(centre(word, corners.map(|p| p.at))),
                _ => self.is_truly_at(centre(word, corners.map(|p| self.scene.true_place(p.at)))),
            };
            let [a, b, c] =
                triples.iter().filter(is_centre).find(|t| t.iter().all(|p| self.is_joined(p)))?;
            Some(format!("{word} {} {} {}", a.name, b.name, c.name))
        })
    }

    fn mirror_image(&self) -> Option<String> {
        let truly = |at| self.scene.true_place(at);
        self.starts().into_iter().find_map(|p| {
            let image = |l| reflection(truly(p.at), ends(l).map(truly));
            let mirror = self.scene.drawn_lines().find(|&l| self.is_truly_at(image(l)))?;
            Some(format!("reflect {} ({})", p.name, line(mirror)))
        })
    }

    /// A point of a drawn ray that is as far from its start as two joined points are apart.
    fn copied_length(&self) -> Option<String> {
        let (scene, truly) = (self.scene, |p: &Known| self.scene.true_place(p.at));
        let rays = scene.pairs().flat_map(|[a, b]| [[a, b], [b, a]]);
        let rays = rays.filter(|&ray| {
            distance_to_line(self.at, ends(ray)) <= self.slack()
                && scene.is_drawn(ray[0].at, self.at)
        });
        rays.take(40).find_map(|[a, b]| {
            let fits = |[c, d]: &[&Known; 2]| {
                self.is_truly_at(
                    truly(a) + (truly(b) - truly(a)).unit() * distance(truly(c), truly(d)),
                ) && scene.is_drawn(c.at, d.at)
            };
            let [c, d] = scene.pairs().find(fits)?;
            Some(format!("along {} {} (dist {} {})", a.name, b.name, c.name, d.name))
        })
    }

    /// A known point turned about another by a multiple of 15°.
    fn rotation(&self) -> Option<String> {
        let pairs = self.scene.pairs().filter(|_| self.scene.is_plane);
        pairs.flat_map(|[a, b]| [[a, b], [b, a]]).find_map(|[p, o]| {
            let turn =
                (bearing(self.at - o.at) - bearing(p.at - o.at) + 180.0).rem_euclid(360.0) - 180.0;
            let angle = (turn / 15.0).round() * 15.0;
            let fits = angle != 0.0 && self.is_at(o.at + turned(p.at - o.at, angle));
            (fits && self.scene.is_drawn(o.at, self.at))
                .then(|| format!("rotate {} {} ({angle}°)", p.name, o.name))
        })
    }

    /// The planes of three known points that hold the place, each with its true normal.
    fn planes(&self) -> Vec<(String, Vector)> {
        let (truly, mut planes) = (|at| self.scene.true_place(at), Vec::new());
        for [a, b, c] in if self.scene.picture.is_solid { self.triples() } else { Vec::new() } {
            let normal = (truly(b.at) - truly(a.at)).cross(truly(c.at) - truly(a.at)).unit();
            if self.is_truly_at(truly(self.at) - normal * normal.dot(truly(self.at) - truly(a.at)))
            {
                planes.push((format!("plane {} {} {}", a.name, b.name, c.name), normal));
            }
        }
        planes
    }

    fn foot_on_plane(&self) -> Option<String> {
        let (truly, planes) = (|at| self.scene.true_place(at), self.planes());
        self.starts().into_iter().find_map(|p| {
            let drop =
                |normal: Vector| truly(p.at) - normal * normal.dot(truly(p.at) - truly(self.at));
            let (plane, _) = planes.iter().find(|plane| self.is_truly_at(drop(plane.1)))?;
            Some(format!("foot {} ({plane})", p.name))
        })
    }

    /// Where a drawn line goes through a plane.
    fn piercing(&self) -> Option<String> {
        let (truly, planes) = (|at| self.scene.true_place(at), self.planes());
        self.lines_through()
            .into_iter()
            .filter(|[a, _]| self.scene.is_drawn(a.at, self.at))
            .find_map(|[a, b]| {
                let direction = (truly(b.at) - truly(a.at)).unit();
                let (plane, _) = planes.iter().find(|plane| plane.1.dot(direction).abs() > 0.05)?;
                Some(format!("inter ({}) ({plane})", line([a, b])))
            })
    }
}
