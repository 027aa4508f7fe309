//! Points that are made with circles and tangents.

use geoint_engine::figure::plane::{Circle, Line, circumcentre, distance, left, midpoint, wedge};
use geoint_engine::figure::vector::Vector;

use super::Place::{On, Together};
use super::{Branches, Construction};

pub(super) const TABLE: &[Construction] = &[
    Construction {
        name: "circle",
        parameters: "Xabc",
        facts: "ncoll abc, cong xaxb, cong xbxc",
        english: "$x is the circumcentre of triangle $a$b$c",
        place: On(|p| Branches::only(circumcentre([p[0], p[1], p[2]]))),
    },
    Construction {
        name: "circumcenter",
        parameters: "Xabc",
        facts: "ncoll abc, cong xaxb, cong xbxc",
        english: "$x is the circumcentre of triangle $a$b$c",
        place: On(|p| Branches::only(circumcentre([p[0], p[1], p[2]]))),
    },
    Construction {
        name: "on_circle",
        parameters: "Xoa",
        facts: "diff oa, cong oxoa",
        english: "$x lies on the circle with centre $o through $a",
        place: On(|p| Branches::only(Circle::new(p[0], p[1]))),
    },
    Construction {
        name: "on_circum",
        parameters: "Xabc",
        facts: "ncoll abc, cyclic abcx",
        english: "$x lies on the circle through $a, $b and $c",
        place: On(|p| Branches::only(Circle::through([p[0], p[1], p[2]]))),
    },
    Construction {
        name: "on_dia",
        parameters: "Xab",
        facts: "diff ab, perp xaxb",
        english: "$x lies on the circle with diameter $a$b",
        place: On(|p| Branches::only(Circle::new(midpoint(p[0], p[1]), p[0]))),
    },
    Construction {
        name: "intersection_cc",
        parameters: "Xowa",
        facts: "ncoll owa, cong oaox, cong wawx, diff xa",
        english: "$x is where the circles through $a with centres $o and $w meet again",
        place: On(|p| Branches::only(Line::new(p[0], p[1]).reflect(p[2]))),
    },
    Construction {
        name: "intersection_lc",
        parameters: "Xaob",
        facts: "diff ab, diff ob, nperp boba, coll xab, cong obox, diff xb",
        english: "$x is where line $a$b meets the circle with centre $o through $b again",
        place: On(|p| Branches::only(Line::normal(p[1], p[0], p[2]).reflect(p[2]))),
    },
    Construction {
        name: "lc_tangent",
        parameters: "Xao",
        facts: "diff ao, perp axao",
        english: "$x lies on the tangent at $a to the circle with centre $o",
        place: On(|p| Branches::only(Line::normal(p[0], p[0], p[1]))),
    },
    Construction {
        name: "tangent",
        parameters: "XYaob",
        facts: "diff oa, diff ob, diff ab, cong oxob, perp axox, cong oyob, perp ayoy, diff xy",
        english: "The tangents from $a touch the circle with centre $o through $b at $x and $y",
        place: Together(|p, _| {
            let tangents = common_tangents(Circle::new(p[1], p[2]), Circle::new(p[0], p[0]));
            let [[x, _], [y, _], ..] = tangents;
            Branches::any([[x, y], [y, x]])
        }),
    },
    Construction {
        name: "cc_tangent0",
        parameters: "XYoawb",
        facts: "diff oa, diff wb, diff ow, cong oxoa, cong wywb, perp xoxy, perp ywyx",
        english: "A common external tangent touches the circle with centre $o through $a at $x, \
            and the circle with centre $w through $b at $y",
        place: Together(|p, _| {
            Branches::first(2, common_tangents(Circle::new(p[0], p[1]), Circle::new(p[2], p[3])))
        }),
    },
    Construction {
        name: "cc_tangent",
        parameters: "XYZIoawb",
        facts: "diff oa, diff wb, diff ow, cong oxoa, cong wywb, perp xoxy, perp ywyx, cong \
            ozoa, cong wiwb, perp zozi, perp iwiz, diff xz",
        english: "The common external tangents $x$y and $z$i touch the circle with centre $o \
            through $a at $x and $z, and the circle with centre $w through $b at $y and $i",
        place: Together(|p, _| tangent_pairs(p, [0, 1, 2, 3])),
    },
    Construction {
        name: "cc_itangent",
        parameters: "XYZIoawb",
        facts: "diff oa, diff wb, diff ow, cong oxoa, cong wywb, perp xoxy, perp ywyx, cong \
            ozoa, cong wiwb, perp zozi, perp iwiz, diff xz",
        english: "The common internal tangents $x$y and $z$i touch the circle with centre $o \
            through $a at $x and $z, and the circle with centre $w through $b at $y and $i",
        place: Together(|p, _| tangent_pairs(p, [2, 3, 0, 1])),
    },
    Construction {
        name: "test_r20",
        parameters: "OABC",
        facts: "ncoll abc, cong oaob, cong oboc, coll oac",
        english: "$a$b$c is a triangle whose circumcentre $o lies on $a$c",
        place: Together(|_, dice| {
            let [o, a] = dice.free();
            Branches::only([o, a, dice.on(2, Circle::new(o, a)), o * 2.0 - a])
        }),
    },
    Construction {
        name: "2l1c",
        parameters: "XYZIabco",
        facts: "ncoll abc, coll xac, coll ybc, cong oaoz, coll ioz, cong ixiy, cong iyiz, perp \
            ixac, perp iybc",
        english: "A circle with centre $i within angle $a$c$b touches $c$a at $x and $c$b at $y, \
            and touches the circle with centre $o through $a internally at $z",
        place: Together(|p, _| {
            touching_arms_and_circle([p[0], p[2], p[1]], Circle::new(p[3], p[0]))
        }),
    },
    Construction {
        name: "e5128",
        parameters: "XYabcd",
        facts: "cong cbcx, coll yab, coll xyd, eqangle abadxaxy, diff xd",
        english: "A line through $d meets $a$b at $y and the circle with centre $c through $b \
            again at $x, so that the directed angles $b$a$d and $a$x$y are equal",
        place: Together(|p, _| {
            let y = midpoint(p[0], p[1]);
            Branches::only([Line::normal(p[2], p[3], y).reflect(p[3]), y])
        }),
    },
];

/// Where each common tangent touches the two circles, with the external tangents first. The points
/// of one that does not exist are not finite.
fn common_tangents(first: Circle, second: Circle) -> [[Vector; 2]; 4] {
    let axis = (second.centre - first.centre).unit();
    [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]].map(|[kind, side]| {
        let radius = kind * second.radius;
        let cosine = (first.radius - radius) / distance(first.centre, second.centre);
        let normal = axis * cosine + left(axis) * (side * (1.0 - cosine * cosine).sqrt());
        [first.centre + normal * first.radius, second.centre + normal * radius]
    })
}

/// The contacts of each two [`common_tangents`] of two circles, each given by its centre and a
/// point. The first two of `order` are the tangents that are meant.
fn tangent_pairs(p: &[Vector], order: [usize; 4]) -> Branches<Vec<Vector>> {
    let tangents = common_tangents(Circle::new(p[0], p[1]), Circle::new(p[2], p[3]));
    let tangents = order.map(|index| tangents[index]);
    let pairs = (1..4).flat_map(|j| (0..j).flat_map(move |i| [[i, j], [j, i]]));
    Branches::first(2, pairs.map(|[i, j]| [tangents[i], tangents[j]].concat()))
}

/// The circles that touch both arms of an angle and a circle: three contacts, then the centre.
/// The first is within the angle and within the circle.
fn touching_arms_and_circle([a, vertex, b]: [Vector; 3], circle: Circle) -> Branches<Vec<Vector>> {
    let arms = [a, b].map(|end| Line::new(vertex, end));
    let from_centre = vertex - circle.centre;
    let power = from_centre.dot(from_centre) - circle.radius * circle.radius;
    let mut found = Vec::new();
    for Line { direction, .. } in Line::bisectors(a, vertex, b) {
        let sine = wedge(arms[0].direction, direction).abs();
        for growth in [-sine, sine] {
            // A centre t along the bisector is |radius + growth · t| from the circle's centre.
            let square = 1.0 - sine * sine;
            let half = (direction.dot(from_centre) - growth * circle.radius) / square;
            let root = (half * half - power / square).sqrt();
            for t in [root - half, -root - half] {
                let centre = vertex + direction * t;
                let scale = circle.radius / (circle.radius + growth * t);
                let contact = circle.centre + (centre - circle.centre) * scale;
                found.push([arms[0].foot(centre), arms[1].foot(centre), contact, centre]);
            }
        }
    }
    Branches::first(1, found)
}
